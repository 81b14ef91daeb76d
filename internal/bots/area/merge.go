package area

import (
	"cmp"
	"math"
	"slices"

	"github.com/gobsp/gobsp/internal/bots/world"
	"github.com/gobsp/gobsp/internal/geom"
)

// groups holds sets of leaves whose floors form a convex whole. A set's figures are those of its root.
type groups struct {
	parents []int32
	shapes  []shape
	plan    planner
}

type shape struct {
	outline         geom.Winding
	size, perimeter float64
	// round is the last one in which the set grew.
	round int
}

func (g *groups) find(leaf int32) int32 {
	for g.parents[leaf] != leaf {
		g.parents[leaf] = g.parents[g.parents[leaf]]
		leaf = g.parents[leaf]
	}
	return leaf
}

// A seam is where two sets meet. Its length counts what can be walked across, once for each direction.
type seam struct {
	a, b   int32
	length float64
}

// merge joins neighbouring leaves, along the longest seams first, for as long as their floors stay convex.
func (m *Map) merge(floors []floor, borders [][]Border) *groups {
	g := &groups{parents: make([]int32, len(m.Leaves)), shapes: make([]shape, len(m.Leaves))}
	for i := range g.parents {
		g.parents[i] = int32(i)
	}
	var seams []seam
	for i, f := range floors {
		s, fill := &g.shapes[f.leaf], m.fillOf(f.leaf)
		if s.outline != nil {
			f.outline = slices.Clone(g.joined(s.outline, f.outline))
		}
		*s = shape{outline: f.outline, size: s.size + f.size, perimeter: perimeter(f.outline)}
		for _, b := range borders[i] {
			if m.fillOf(b.Beyond) == fill && !fill.Has(world.Liquid) {
				seams = append(seams, seam{f.leaf, b.Beyond, b.Len()})
			}
		}
	}
	for round, grew := 1, true; grew; round++ {
		seams, grew = g.gather(seams), false
		fresh := slices.DeleteFunc(slices.Clone(seams), func(s seam) bool { return max(g.shapes[s.a].round, g.shapes[s.b].round) < round-1 })
		slices.SortFunc(fresh, func(x, y seam) int {
			if x.length != y.length {
				return cmp.Compare(y.length, x.length)
			}
			return comparePairs(x, y)
		})
		for _, s := range fresh {
			grew = g.join(s, round) || grew
		}
	}
	return g
}

func comparePairs(x, y seam) int {
	return cmp.Compare(int64(x.a)<<32|int64(x.b), int64(y.a)<<32|int64(y.b))
}

// gather returns one seam for each pair of sets, in the memory of the given ones.
func (g *groups) gather(seams []seam) []seam {
	places, gathered := make(map[[2]int32]int32, len(seams)/2), seams[:0]
	for _, s := range seams {
		a, b := g.find(s.a), g.find(s.b)
		if a == b {
			continue
		}
		pair := [2]int32{min(a, b), max(a, b)}
		if place, known := places[pair]; known {
			gathered[place].length += s.length
		} else {
			places[pair] = int32(len(gathered))
			gathered = append(gathered, seam{pair[0], pair[1], s.length})
		}
	}
	return gathered
}

func (g *groups) joined(a, b geom.Winding) geom.Winding {
	g.plan.points = append(append(g.plan.points[:0], a...), b...)
	return g.plan.hull()
}

// join merges the sets at a seam if their outline is filled with floor, and no cliff runs between them.
func (g *groups) join(s seam, round int) bool {
	s.a, s.b = g.find(s.a), g.find(s.b)
	if s.a == s.b {
		return false
	}
	a, b := &g.shapes[s.a], &g.shapes[s.b]
	outline := g.joined(a.outline, b.outline)
	if len(outline) < 3 || math.Abs(outline.AreaVector().Z-a.size-b.size) > areaDent {
		return false
	}
	length := perimeter(outline)
	if a.perimeter+b.perimeter-length > s.length+seamSlack || length > longestOutline {
		return false
	}
	g.parents[s.b], *a = s.a, shape{slices.Clone(outline), a.size + b.size, length, round}
	return true
}
