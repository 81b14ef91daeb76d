// Package vis finds which clusters of a level may see which, so that the engine can skip the rest.
package vis

import (
	"context"
	"fmt"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/handover"
	"github.com/gobsp/gobsp/internal/par"
)

// Compute returns the visibility lump for a level and its portals. Clusters that a line joins are
// marked as seeing each other, unless the world's far plane parts them.
func Compute(ctx context.Context, file *bsp.File, portals *handover.Portals, options handover.VisOptions,
	pool par.Pool, log *diag.Log) (bsp.Visibility, error) {
	if err := checkFit(file, portals, log); err != nil || portals.Clusters == 0 {
		return bsp.Visibility{}, err
	}
	far, err := readFarPlane(file, log)
	if err != nil {
		return bsp.Visibility{}, err
	}
	g := newGraph(portals)
	mightSee, err := flood(ctx, g, far, pool)
	if err != nil {
		return bsp.Visibility{}, err
	}
	return g.clusterRows(mightSee).mutual().lump(), nil
}

// checkFit refuses portals that were made for another build of the level.
func checkFit(file *bsp.File, portals *handover.Portals, log *diag.Log) error {
	if len(file.Leafs) == 0 {
		return nil
	}
	clusters := 0
	for _, leaf := range file.Leafs {
		clusters = max(clusters, int(leaf.Cluster)+1)
	}
	if clusters == portals.Clusters {
		return nil
	}
	log.Add(diag.Message{
		ID: "stale-portals", Severity: diag.Error,
		Text:   fmt.Sprintf("the portals are for %d clusters, but the .bsp has %d", portals.Clusters, clusters),
		Remedy: "run the bsp stage again, so that the .prt and the .bsp come from one build",
	})
	return diag.ErrReported
}
