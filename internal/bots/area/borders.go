package area

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/par"
)

// A stretch is a part of an edge, between two shares of its length, and the leaf whose floor goes on there.
type stretch struct {
	from, to float64
	leaf     int32
}

// keep narrows the stretch to where a quantity is at most 0, given its values at the ends of the edge.
func (s *stretch) keep(first, last float64) {
	switch {
	case first > 0 && last > 0:
		s.to = -1
	case first > 0:
		s.from = geom.Greater(s.from, first/(first-last))
	case last > 0:
		s.to = geom.Lesser(s.to, first/(first-last))
	}
}

// findBorders divides the edges of each floor by what lies beyond them. Beyond is still a leaf here.
func (m *Map) findBorders(ctx context.Context, floors []floor, pool par.Pool) ([][]Border, error) {
	type scratch struct {
		near      []int32
		stretches []stretch
		borders   []Border
	}
	boxes := make([]geom.Box, len(floors))
	for i := range floors {
		boxes[i] = floors[i].outline.Bounds()
	}
	index := geom.NewBoxTree(len(floors), func(i int) geom.Box { return boxes[i] })
	reach := geom.V(2*across, 2*across, m.World.Player.Step+1)
	around := func(box geom.Box) geom.Box { return geom.Box{Min: box.Min.Sub(reach), Max: box.Max.Add(reach)} }
	borders := make([][]Border, len(floors))
	err := par.ForScratch(ctx, pool, len(floors), func(s *scratch, i int) {
		outline := floors[i].outline
		s.near, s.borders = index.Search(s.near[:0], around(boxes[i])), s.borders[:0]
		for k, a := range outline {
			edge := Border{A: a, B: outline[(k+1)%len(outline)]}
			if edge.Len() < shortestBorder {
				continue
			}
			edge.Out, s.stretches = outward(edge.B.Sub(a)), s.stretches[:0]
			box := around(geom.Box{Min: a.Min(edge.B), Max: a.Max(edge.B)})
			for _, other := range s.near {
				if int(other) == i || !box.Overlaps(boxes[other]) {
					continue
				}
				if shared, ok := m.stepOnto(&edge, &floors[other]); ok {
					s.stretches = append(s.stretches, shared)
				}
			}
			s.borders = appendBorders(s.borders, edge, s.stretches)
		}
		borders[i] = slices.Clone(s.borders)
	})
	return borders, err
}

// stepOnto returns the stretch of an edge from which one step leads onto a floor.
func (m *Map) stepOnto(edge *Border, f *floor) (stretch, bool) {
	s, a, b := stretch{0, 1, f.leaf}, edge.A.AddScaled(edge.Out, across), edge.B.AddScaled(edge.Out, across)
	p := f.outline[len(f.outline)-1]
	for _, q := range f.outline {
		if out := (geom.Vec{X: p.Y - q.Y, Y: q.X - p.X}); out.Dot(out) > geom.Rounding {
			s.keep(out.Dot(a.Sub(p)), out.Dot(b.Sub(p)))
		}
		if s.to <= s.from {
			return s, false
		}
		p = q
	}
	step, riseA, riseB := m.World.Player.Step+geom.OnPlane, f.heightAt(edge.A)-a.Z, f.heightAt(edge.B)-b.Z
	s.keep(riseA-step, riseB-step)
	s.keep(-riseA-step, -riseB-step)
	if (s.to-s.from)*edge.Len() < shortestBorder {
		return s, false
	}
	// The lower side needs headroom for the height of the step.
	middle := edge.A.Lerp(edge.B, float64((s.from+s.to)/2))
	rise := f.heightAt(middle) - middle.Z
	above := middle.AddScaled(edge.Out, -math.Copysign(across, rise)).Add(geom.Vec{Z: max(rise, 0) + Hover})
	return s, math.Abs(rise) < 1 || m.LeafAt(above) != 0
}

// appendBorders appends the stretches of an edge, and the gaps between them.
func appendBorders(borders []Border, edge Border, stretches []stretch) []Border {
	slices.SortFunc(stretches, func(a, b stretch) int { return cmp.Or(cmp.Compare(a.from, b.from), cmp.Compare(a.leaf, b.leaf)) })
	least, done := shortestBorder/edge.Len(), 0.0
	add := func(s stretch) {
		if s.to-s.from >= least {
			borders = append(borders, Border{edge.A.Lerp(edge.B, s.from), edge.A.Lerp(edge.B, s.to), edge.Out, s.leaf})
		}
	}
	for _, s := range stretches {
		add(stretch{from: done, to: s.from})
		add(s)
		done = max(done, s.to)
	}
	add(stretch{from: done, to: 1})
	return borders
}
