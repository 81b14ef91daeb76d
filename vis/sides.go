package vis

import (
	"slices"

	"github.com/gobsp/gobsp/internal/geom"
)

// sides says, with one bit each, which of 64 things reach in front of a plane and which behind.
type sides struct{ front, back uint64 }

// facing returns the sides as seen by a portal, given those of its opening's plane.
func (s sides) facing(p portal) sides {
	if p&1 != 0 {
		return sides{s.back, s.front}
	}
	return s
}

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
	bounds   geom.Box
}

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
		bounds := geom.EmptyBox()
		for i := range run {
			bounds = bounds.Union(run[i].bounds)
		}
		index.blocks = append(index.blocks, block{run, bounds})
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
	var s sides
	for i := range b.openings {
		side := b.openings[i].sideOf(plane)
		s.front |= uint64(side&geom.Front) << i
		s.back |= uint64(side&geom.Back) >> 1 << i
	}
	return s
}

func (o *opening) sideOf(plane geom.Plane) geom.Side {
	switch distance := plane.Distance(o.center); {
	case distance > o.radius+geom.VisEpsilon:
		return geom.Front
	case distance < -o.radius-geom.VisEpsilon:
		return geom.Back
	}
	return o.winding.SideOf(plane, geom.VisEpsilon)
}
