package vis

import (
	"math"
	"math/bits"
	"slices"

	"github.com/gobsp/gobsp/internal/geom"
)

// sides says, with one bit each, which of 64 openings reach in front of a plane and which behind.
type sides struct{ front, back uint64 }

func (s sides) on() uint64 { return ^(s.front | s.back) }

// sideIndex holds the openings in blocks of 64, and their distinct planes.
type sideIndex struct {
	blocks  []block
	planes  []geom.Plane
	planeOf []int32
}

// block is a run of openings. They come in the order of the tree, so they lie close together.
type block struct {
	openings []opening
	boxes    []box
	bounds   geom.Box
}

type box struct{ center, half geom.Vec }

func newSideIndex(openings []opening) *sideIndex {
	index := &sideIndex{planeOf: make([]int32, len(openings))}
	known := map[geom.Plane]int32{}
	for i := range openings {
		plane := openings[i].plane
		number, ok := known[plane]
		if !ok {
			number = int32(len(index.planes))
			known[plane] = number
			index.planes = append(index.planes, plane)
		}
		index.planeOf[i] = number
	}
	for run := range slices.Chunk(openings, 64) {
		b := block{run, make([]box, len(run)), geom.EmptyBox()}
		for i := range run {
			bounds := run[i].bounds
			b.boxes[i], b.bounds = box{bounds.Center(), bounds.Size().Scale(0.5)}, b.bounds.Union(bounds)
		}
		index.blocks = append(index.blocks, b)
	}
	return index
}

func (b *block) sidesOf(plane geom.Plane) sides {
	all := ^uint64(0) >> (64 - len(b.openings))
	switch low, high := b.bounds.Span(plane); {
	case low > geom.VisEpsilon:
		return sides{front: all}
	case high < -geom.VisEpsilon:
		return sides{back: all}
	}
	// Most are settled by their boxes, and all are against an axial plane.
	var s sides
	n, size := plane.Normal, plane.Normal.Abs()
	for i := len(b.boxes) - 1; i >= 0; i-- {
		middle, reach := n.Dot(b.boxes[i].center)-plane.Dist, size.Dot(b.boxes[i].half)
		s.front, s.back = s.front<<1|isNegative(geom.VisEpsilon-reach-middle), s.back<<1|isNegative(middle-reach+geom.VisEpsilon)
	}
	if _, axial := plane.Axial(); axial {
		return s
	}
	for across := s.front & s.back; across != 0; across &= across - 1 {
		side := b.openings[bits.TrailingZeros64(across)].winding.SideOf(plane, geom.VisEpsilon)
		if side&geom.Front == 0 {
			s.front &^= across & -across
		}
		if side&geom.Back == 0 {
			s.back &^= across & -across
		}
	}
	return s
}

func isNegative(x float64) uint64 { return math.Float64bits(x) >> 63 }
