// Package vis finds which clusters of a level may see which, so that the engine can skip the rest.
package vis

import (
	"context"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/handover"
	"github.com/gobsp/gobsp/stage"
)

// Compute returns the visibility lump for a level's portals. Clusters that a line joins are marked as
// seeing each other, unless the world's far plane parts them. Package stage shows it among the other stages.
func Compute(ctx context.Context, env stage.Env, portals stage.Portals) (bsp.Visibility, error) {
	result, err := handover.Run(ctx, env, portals, compute)
	if err != nil {
		return bsp.Visibility{}, err
	}
	return *handover.Open[bsp.Visibility](result), nil
}

func compute(ctx context.Context, env *handover.Env, in *handover.VisInput) (*bsp.Visibility, error) {
	portals, log, pool := &in.Portals, env.Log, env.Pool
	if !fitsMemory(portals, log) {
		return nil, diag.ErrReported
	}
	if portals.Clusters == 0 {
		return &bsp.Visibility{}, nil
	}
	g := newGraph(portals)
	mightSee, err := flood(ctx, g, farPlane(in.FarPlane), pool)
	if err != nil {
		return nil, err
	}
	warnIfSlow(g, mightSee, log)
	if !in.Options.FloodOnly {
		if err := refine(ctx, g, mightSee, pool, log); err != nil {
			return nil, err
		}
	}
	return new(g.clusterRows(mightSee).mutual().lump()), nil
}
