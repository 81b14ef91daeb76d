package lint

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/gobsp/gobsp/internal/build"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/entity"
	"github.com/gobsp/gobsp/internal/handover"
	"github.com/gobsp/gobsp/internal/handover/scene"
	"github.com/gobsp/gobsp/internal/query"
	"github.com/gobsp/gobsp/internal/settings"
	"github.com/gobsp/gobsp/trace"
)

func checkDetail(c *checker) {
	c.eachBrush(func(model int, b *scene.Brush) {
		if model == 0 && c.betterAsDetail(b) {
			c.advise("better-as-detail", b.Place(), "make it detail, which shortens vis",
				"a small structural brush splits the tree, yet seals nothing and hides little")
		}
	})
}

// betterAsDetail is true of posts, beams, steps and trim that stand in the level's air and touch nothing of the void.
func (c *checker) betterAsDetail(b *scene.Brush) bool {
	const slender = 32
	size := b.Bounds.Size().Array()
	slices.Sort(size[:])
	if !b.Seals() || size[1] > slender {
		return false
	}
	exposed := 0
	for _, side := range b.Sides {
		pieces, crowded := c.world.unsealed(side.Winding, c.Planes[side.Plane].Normal)
		if crowded {
			return false
		}
		for _, piece := range pieces {
			if !c.inside(piece.Center()) {
				return false
			}
		}
		if len(pieces) > 0 {
			exposed++
		}
	}
	return exposed >= 2
}

// measureDetail builds the level with cut clusters, as it is and as checkDetail advises, and reports the difference.
func measureDetail(ctx context.Context, env handover.Env, c *checker, far entity.FarPlane) error {
	asItIs := *c.Scene
	asItIs.Options.CutClusters = true
	advised := asItIs
	advised.Models = slices.Clone(asItIs.Models)
	advised.World().Brushes = slices.Clone(asItIs.World().Brushes)
	count := 0
	for i := range advised.World().Brushes {
		if b := &advised.World().Brushes[i]; b.Number >= 0 && c.betterAsDetail(b) {
			b.Detail = true
			count++
		}
	}
	if count == 0 {
		return nil
	}
	before, beforeErr := measureView(ctx, env, &asItIs, far)
	after, afterErr := measureView(ctx, env, &advised, far)
	if cmp.Or(beforeErr, afterErr) != nil || before.portals == 0 || after.portals == 0 {
		// A level that cannot be built has no figures, and a compile says why.
		return ctx.Err()
	}
	c.advise("detail-gain", diag.Place{}, "", fmt.Sprintf(
		"making the advised brushes detail, %d in all, takes the portals from %d to %d, and the mean triangles in view from %d to %d",
		count, before.portals, after.portals, before.triangles, after.triangles))
	return nil
}

// viewCost is what a level costs vis, and the mean of the triangles in view from its spawn points and items.
type viewCost struct{ portals, triangles int }

func measureView(ctx context.Context, env handover.Env, s *scene.Scene, far entity.FarPlane) (viewCost, error) {
	env.Log = &diag.Log{}
	level, err := build.Assemble(ctx, &env, s)
	if err != nil || level.Portals == nil {
		return viewCost{}, err
	}
	visibility, err := build.Vis(ctx, &env, handover.NewVisInput(level.Portals, far, settings.Vis{}))
	if err != nil {
		return viewCost{}, err
	}
	level.File.Visibility = *visibility
	counts, world := query.TrianglesInView(level.File), trace.New(level.File)
	sum, places := 0, 0
	for _, seed := range s.Seeds {
		cluster := level.File.Leafs[world.LeafAt(seed.Position.Array32())].Cluster
		if cluster >= 0 && seed.IsForPlayers() {
			sum, places = sum+counts[cluster], places+1
		}
	}
	return viewCost{len(level.Portals.Portals), sum / max(1, places)}, nil
}
