// Package cut chooses planes that divide clusters, as a mapper's hint brushes do, so that fewer triangles
// are in view. It only adds nodes to the tree, so vis stays conservative whatever it chooses.
//
// The cost of a level is the sum, over the pairs of clusters that see each other, of the players in one
// times the triangles in the other. Random lines of sight tell which part of a cluster sees which other
// cluster, and so how much a cut would save.
package cut

import (
	"cmp"
	"context"
	"slices"

	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/handover/scene"
	"github.com/gobsp/gobsp/internal/handover/space"
	"github.com/gobsp/gobsp/internal/par"
)

// A Cut divides a leaf. The part in front of the plane keeps the leaf's number, and the part behind it
// takes the next new one.
type Cut struct {
	Leaf  int32
	Plane geom.Plane
}

// An Opening is a portal between two open leaves.
type Opening struct {
	Winding geom.Winding
	Leafs   [2]int32
}

// Choose returns the cuts for a tree, in order.
func Choose(ctx context.Context, s *scene.Scene, tree *space.Tree, openings []Opening, pool par.Pool) ([]Cut, error) {
	allowed := mostClusters
	for _, leaf := range tree.Leafs {
		if leaf.Open {
			allowed--
		}
	}
	if len(openings) == 0 || allowed <= 0 {
		return nil, nil
	}
	l := &level{tree: tree, cells: make([]cell, len(tree.Leafs))}
	var players []mass
	var points []surfacePoint
	err := pool.Do(ctx, func() { players = playerMasses(s, tree) }, func() { l.surfaces, points = estimateSurfaces(s) })
	if err != nil {
		return nil, err
	}
	for _, p := range players {
		l.cells[tree.LeafAt(p.at)].addPlayers(p)
	}
	for _, m := range points {
		if leaf := tree.LeafAt(m.at); tree.Leafs[leaf].Open {
			l.addPoint(&l.cells[leaf], m)
		}
	}
	l.sight, err = traceLines(ctx, l, openings, pool)
	if err != nil {
		return nil, err
	}
	return l.cutInRounds(ctx, allowed, pool)
}

// A level is the estimate of who sees what, as the cuts go on.
type level struct {
	// tree is as it was before the cuts.
	tree     *space.Tree
	sight    *sight
	surfaces []surface
	// cells has an entry for each leaf.
	cells []cell
}

// A cell is a leaf with what lies in it.
type cell struct {
	players []mass
	// weight is that of all its players.
	weight float64
	points []surfacePoint
	// surfaces lists those of the points, once each.
	surfaces []int32
	// best is valid once proposed is set.
	best     proposal
	proposed bool
}

func (c *cell) addPlayers(m mass) { c.players, c.weight = append(c.players, m), c.weight+m.weight }

// addPoint must be given the points of one surface after another.
func (l *level) addPoint(c *cell, m surfacePoint) {
	if len(c.points) == 0 || c.points[len(c.points)-1].surface != m.surface {
		c.surfaces = append(c.surfaces, m.surface)
		l.surfaces[m.surface].cells++
	}
	c.points = append(c.points, m)
}

// cutInRounds makes the cuts that pay best, and then looks at the new cells, until none pays enough or a bound is met.
func (l *level) cutInRounds(ctx context.Context, most int, pool par.Pool) (cuts []Cut, err error) {
	var cost, players float64
	pairs := mostNewPairs
	for round := range rounds {
		if err := l.proposeCuts(ctx, pool); err != nil {
			return nil, err
		}
		for i := 0; round == 0 && i < len(l.cells); i++ {
			cost, players = cost+l.cells[i].best.cost, players+l.cells[i].weight
		}
		// Each round leaves most of the allowance to the halves that it makes.
		chosen, added := l.bestCuts(max(cost*leastSaving, players*leastTriangles), pairs/min(spread, rounds-round), most-len(cuts))
		if len(chosen) == 0 {
			break
		}
		cuts, pairs = append(cuts, l.divide(chosen)...), pairs-added
	}
	return cuts, nil
}

// bestCuts returns the cells whose cuts save most for the work that they give vis, and the pairs that they add.
func (l *level) bestCuts(leastSaving float64, mostPairs, most int) (cells []int32, pairs int) {
	for i := range l.cells {
		if l.cells[i].best.saving > leastSaving {
			cells = append(cells, int32(i))
		}
	}
	worth := func(cell int32) float64 { return l.cells[cell].best.saving / float64(l.cells[cell].best.pairs) }
	slices.SortStableFunc(cells, func(a, b int32) int { return cmp.Compare(worth(b), worth(a)) })
	for i, cell := range cells {
		if i >= most || pairs >= mostPairs {
			return cells[:i], pairs
		}
		pairs += l.cells[cell].best.pairs
	}
	return cells, pairs
}

func (l *level) proposeCuts(ctx context.Context, pool par.Pool) error {
	crossings := l.sight.byCell(len(l.cells))
	return par.ForScratch(ctx, pool, len(l.cells), func(ch *chooser, i int) {
		if c := &l.cells[i]; !c.proposed {
			c.best, c.proposed = ch.propose(l, int32(i), crossings[i]), true
		}
	})
}

// divide cuts each of the cells by its best plane.
func (l *level) divide(leafs []int32) (cuts []Cut) {
	halves := make([]half, len(l.cells))
	for _, leaf := range leafs {
		whole := l.cells[leaf]
		var front, back cell
		sideOf := func(p geom.Vec) *cell {
			if whole.best.plane.Distance(p) >= 0 {
				return &front
			}
			return &back
		}
		for _, p := range whole.players {
			sideOf(p.at).addPlayers(p)
		}
		for _, surface := range whole.surfaces {
			l.surfaces[surface].cells--
		}
		for _, m := range whole.points {
			l.addPoint(sideOf(m.at), m)
		}
		halves[leaf] = half{whole.best.plane, int32(len(l.cells))}
		l.cells[leaf] = front
		l.cells = append(l.cells, back)
		cuts = append(cuts, Cut{leaf, whole.best.plane})
	}
	l.sight.divide(halves)
	return cuts
}
