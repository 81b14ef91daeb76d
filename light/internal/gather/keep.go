package gather

import (
	"cmp"
	"context"
	"slices"

	"github.com/gobsp/gobsp/internal/geom/ray"
	"github.com/gobsp/gobsp/internal/par"
	"github.com/gobsp/gobsp/light/internal/atlas"
)

// keepGroups takes over each earlier group that tracing would only give again, and marks those.
func (v *Views) keepGroups(ctx context.Context, pool par.Pool, earlier *Views, history *atlas.History) ([]bool, error) {
	before, err := history.PairBlocks(ctx, pool, earlier.Samples.Groups, v.Samples.Groups)
	kept := make([]bool, len(v.groups))
	return kept, cmp.Or(err, par.ForScratch(ctx, pool, len(kept), func(t *tracer, index int) {
		if before[index] == atlas.None {
			return
		}
		block, old := &v.Samples.Groups[index], &earlier.groups[before[index]]
		if v.seesEdit(t, block, old, history) {
			return
		}
		v.groups[index], kept[index] = old.renumbered(history)
		for _, sample := range block.Samples {
			node, was := v.Samples.NodeOf[sample], earlier.Samples.NodeOf[history.Before[sample]]
			v.unoccluded[node] = earlier.unoccluded[was]
			if v.flooded != nil {
				v.flooded[node] = earlier.flooded[was]
			}
		}
	}))
}

// seesEdit reports whether a group's rays may end otherwise than they did.
func (v *Views) seesEdit(t *tracer, block *atlas.Block, old *group, history *atlas.History) bool {
	// A ray that ended on a changed triangle must reach it again, however its length was rounded.
	const slack = 1
	if !history.Touches(block.Bounds.Grow(float64(slices.Max(old.lengths)) + slack)) {
		return false
	}
	v.load(t, block)
	for i, length := range old.lengths {
		if !history.Touches(block.Bounds.Grow(float64(length) + slack)) {
			continue
		}
		t.aim(v.hemisphere.directions[i], length+slack)
		if history.Meets(&t.rays, ray.First(t.count)) {
			return true
		}
	}
	return false
}

// renumbered returns a group with the present numbers of its nodes and surfaces. It fails if a texel that a ray has hit
// may now belong to another node.
func (g *group) renumbered(history *atlas.History) (group, bool) {
	now := group{make([]uint32, len(g.hits)), g.starts, g.lengths, make([]int32, len(g.holes))}
	for i, surface := range g.holes {
		now.holes[i] = history.Surfaces.After[surface]
		if now.holes[i] == atlas.None || history.Filled[now.holes[i]] {
			return group{}, false
		}
	}
	for i, hit := range g.hits {
		node := history.NodeAfter[hit>>8]
		if node == atlas.None {
			return group{}, false
		}
		now.hits[i] = uint32(node)<<8 | hit&255
	}
	return now, true
}
