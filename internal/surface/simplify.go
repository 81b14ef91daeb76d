package surface

import (
	"slices"

	"github.com/gobsp/gobsp/internal/geom"
)

// dropNeedlessPoints removes the points that are neither pinned nor a corner of a region. Every outline
// loses the same ones, so neighbours still meet.
func (b *builder) dropNeedlessPoints(regions []*region, points []geom.Vec, pinned []int32) {
	needed := make([]bool, len(points))
	for _, number := range pinned {
		needed[number] = true
	}
	for _, r := range regions {
		if !b.repairsJunctions(r.face) {
			continue
		}
		if emits(r.face.style.Shader) {
			for _, number := range r.outline {
				needed[number] = true
			}
		}
		markCorners(needed, r.outline, points)
	}
	for _, r := range regions {
		if b.repairsJunctions(r.face) {
			r.outline = slices.DeleteFunc(r.outline, func(number int32) bool { return !needed[number] })
		}
	}
}

// markCorners marks the points without which an outline would change its shape.
func markCorners(needed []bool, outline []int32, points []geom.Vec) {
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
	needed[outline[first]] = true
	var refine func(from, to int, tolerance float64)
	refine = func(from, to int, tolerance float64) {
		farthest, most := -1, tolerance
		for i := from + 1; i < to; i++ {
			if d := distanceToSegment(at(i), at(from), at(to)); d > most+geom.Rounding {
				farthest, most = i, d
			}
		}
		if farthest >= 0 {
			needed[outline[farthest%n]] = true
			refine(from, farthest, geom.OnPlane)
			refine(farthest, to, geom.OnPlane)
		}
	}
	refine(first, first+n, 0)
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
