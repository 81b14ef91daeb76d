// Package vis finds which clusters of a level may see which, so that the engine can skip the rest.
package vis

import (
	"context"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/handover"
	"github.com/gobsp/gobsp/internal/par"
	"github.com/gobsp/gobsp/internal/settings"
)

// Compute returns the visibility lump for a level and its portals. Clusters that a line joins are
// marked as seeing each other, unless the world's far plane parts them.
func Compute(ctx context.Context, file *bsp.File, portals *handover.Portals, options settings.Vis,
	pool par.Pool, log *diag.Log) (bsp.Visibility, error) {
	if !fitsFile(file, portals, log) || !fitsMemory(portals, log) {
		return bsp.Visibility{}, diag.ErrReported
	}
	far, err := readFarPlane(file, log)
	if err != nil || portals.Clusters == 0 {
		return bsp.Visibility{}, err
	}
	g := newGraph(portals)
	mightSee, err := flood(ctx, g, far, pool)
	if err != nil {
		return bsp.Visibility{}, err
	}
	warnIfSlow(g, mightSee, log)
	if !options.FloodOnly {
		if err := refine(ctx, g, mightSee, pool, log); err != nil {
			return bsp.Visibility{}, err
		}
	}
	return g.clusterRows(mightSee).mutual().lump(), nil
}
