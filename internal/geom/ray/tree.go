// Package ray finds where rays meet triangles.
//
// Rays travel in batches of 64 through a bounding volume hierarchy with eight children to a node. The children are
// first tested against one volume around the whole batch, so rays that start and end near each other cost little more
// than one.
//
// A ray's result depends on that ray and the tree alone: not on the rest of its batch, the order of queries, the thread
// count or the processor.
//
// Triangles are two-sided and a little larger than drawn, by about a millionth of their distance from the world's
// origin. That is more than any rounding error, so no ray slips between neighbours, even at a T-junction.
package ray

import (
	"math"

	"github.com/gobsp/gobsp/internal/geom"
)

// All is the mask that matches every triangle with any mask bit.
const All = ^uint32(0)

// Triangle is what a Tree is built from.
type Triangle struct {
	// Corners run clockwise when seen from the front.
	Corners [3][3]float32
	// Mask must share a bit with a query's mask for the query to meet the triangle.
	Mask uint32
}

// Tree is a bounding volume hierarchy. Any number of goroutines may query it.
type Tree struct {
	source []Triangle
	nodes  []node // the root is first, and always there
	facets []facet
	simd   bool
}

// width is the number of children of a node, and of rays in a row of a batch.
const width = 8

// node keeps its children's boxes side by side, so that one instruction reads a side of all.
type node struct {
	// sides is the low X, Y and Z, then the high X, Y and Z.
	sides [6][width]float32
	// For a leaf, first and count give its facets. For any other child, count is 0 and first is its node. mask is the
	// union of the masks of a child's triangles.
	first [width]int32
	mask  [width]uint32
	count [width]uint8
	// used has a bit for each child that is there.
	used Set
	_    [48]byte // to a whole number of cache lines
}

// facet is a triangle in the form that the kernels read.
type facet struct {
	normal [3]float32
	dist   float32
	mask   uint32
	// index is the triangle's place in the slice that Build was given.
	index int32
	// slack is how far outside an edge a ray still hits.
	slack float32
	edges [3]line
}

// line is an edge in Plücker coordinates, with a unit direction.
type line struct{ along, moment [3]float32 }

const (
	// slackPerUnit bounds the rounding error of an edge test, per unit of the
	// summed coordinates of the triangle and of the ray's origin.
	slackPerUnit = 1.0 / (1 << 22)
	// maxCoord is far outside any map, and keeps the builder's integers in range.
	maxCoord = 1 << 20
)

func (t *Triangle) corners() (a, b, c geom.Vec) {
	return geom.FromArray(t.Corners[0]), geom.FromArray(t.Corners[1]), geom.FromArray(t.Corners[2])
}

// areaVector points out of the front of the triangle.
func areaVector(a, b, c geom.Vec) geom.Vec { return c.Sub(a).Cross(b.Sub(a)) }

// reach is an upper bound on |x| + |y| + |z| over the triangle, to which rounding errors are in proportion.
func (t *Triangle) reach() float32 {
	var most float32
	for i := range t.Corners {
		p := &t.Corners[i]
		most = max(most, abs(p[0])+abs(p[1])+abs(p[2]))
	}
	return most
}

func newFacet(t *Triangle, index int32) facet {
	a, b, c := t.corners()
	normal := geom.FromArray(areaVector(a, b, c).Unit().Array32())
	return facet{
		normal: normal.Array32(),
		dist:   float32(normal.Dot(a)),
		mask:   t.Mask,
		index:  index,
		slack:  t.reach() * slackPerUnit,
		edges:  [3]line{lineThrough(a, b), lineThrough(b, c), lineThrough(c, a)},
	}
}

func lineThrough(from, to geom.Vec) line {
	along := to.Sub(from).Unit()
	return line{along.Array32(), from.Cross(along).Array32()}
}

func abs(x float32) float32 { return math.Float32frombits(math.Float32bits(x) &^ signBit) }

const signBit = 1 << 31
