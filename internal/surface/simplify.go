package surface

import (
	"slices"
	"sync/atomic"

	"github.com/gobsp/gobsp/internal/geom"
)

// dropNeedlessPoints removes the points that are neither pinned nor a corner of a region. Every outline
// loses the same ones, so neighbours still meet.
func (b *builder) dropNeedlessPoints(regions []*region, points []geom.Vec, pinned []int32) {
	// Several workers may mark one point.
	needed := make([]atomic.Bool, len(points))
	for _, number := range pinned {
		needed[number].Store(true)
	}
	each(b, len(regions), func(room *[]int32, i int) {
		r := regions[i]
		if !b.repairsJunctions(r.face) {
			return
		}
		kept := r.outline
		if !emits(r.face.style.Shader) {
			if cap(*room)-len(*room) < len(r.outline) {
				*room = make([]int32, 0, 1024+len(r.outline))
			}
			r.shaping = appendShapingPoints((*room)[len(*room):], r.outline, points)
			kept, *room = r.shaping, r.shaping
		}
		for _, number := range kept {
			if !needed[number].Load() {
				needed[number].Store(true)
			}
		}
	})
	for _, r := range regions {
		if b.repairsJunctions(r.face) {
			r.outline = slices.DeleteFunc(r.outline, func(number int32) bool { return !needed[number].Load() })
		}
	}
}

// appendShapingPoints appends the points without which an outline would change its shape.
func appendShapingPoints(needed, outline []int32, points []geom.Vec) []int32 {
	n := len(outline)
	at := func(i int) geom.Vec { return points[outline[i%n]] }
	// This is Douglas-Peucker simplification. It starts at the lexically lowest point, which must be a corner,
	// and each stretch keeps the point farthest from its chord until all are near the chord.
	first := 0
	for i := range outline {
		if at(i).Compare(at(first)) < 0 {
			first = i
		}
	}
	needed = append(needed, outline[first])
	var refine func(from, to int, tolerance float64)
	refine = func(from, to int, tolerance float64) {
		farthest, most := -1, tolerance
		for i := from + 1; i < to; i++ {
			if d := distanceToSegment(at(i), at(from), at(to)); d > most+geom.Rounding {
				farthest, most = i, d
			}
		}
		if farthest >= 0 {
			needed = append(needed, outline[farthest%n])
			refine(from, farthest, geom.OnPlane)
			refine(farthest, to, geom.OnPlane)
		}
	}
	refine(first, first+n, 0)
	return needed
}

func distanceToSegment(p, from, to geom.Vec) float64 {
	edge, offset := to.Sub(from), p.Sub(from)
	if along, length := offset.Dot(edge), edge.Dot(edge); along >= length {
		offset = p.Sub(to)
	} else if along > 0 {
		offset = offset.AddScaled(edge, -along/length)
	}
	return offset.Len()
}
