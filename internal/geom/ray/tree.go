// Package ray finds where rays meet triangles.
//
// Rays travel in batches of 64 through a bounding volume hierarchy with eight children to a node. The children are
// first tested against one volume around the whole batch, so rays that start and end near each other cost little more
// than one. Parallel rays have a walk of their own, in which a box costs a third less.
//
// A ray's result depends on that ray and the triangles that it meets alone: not on the other triangles, the rest of its
// batch, the order of queries, the thread count or the processor.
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
	// simd says that vector kernels are used, and wide that the walks take sixteen rays at once.
	simd, wide bool
}

// width is the number of children of a node, and of rays in a row of a batch.
const width = 8

// node keeps its children's boxes side by side, so that one instruction reads a side of all.
type node struct {
	// sides is the low X, Y and Z, then the high X, Y and Z.
	sides [6][width]float32
	links [width]link
	// mask is the union of the masks of a child's triangles, and 0 where there is no child.
	mask [width]uint32
}

// A link is a leaf's first facet, above the number of its facets. For any other child it is its node, above 0.
type link uint32

const countBits = 4

func newLink(first, count int) link { return link(first<<countBits | count) }
func (l link) first() int           { return int(l >> countBits) }
func (l link) count() int           { return int(l & (1<<countBits - 1)) }

// facet is a triangle in the form that the kernels read, in one cache line. It has axes u, v and w of its own: the
// world's, turned so that it faces most along w.
type facet struct {
	// plane holds the points with plane.at(u, v) + w = plane.dist, and each edge those with at(u, v) = dist. An edge's
	// normal has length 1 and points out.
	plane line
	edges [3]line
	// slack is how far outside an edge a ray still hits.
	slack float32
	mask  uint32
	// index is the triangle's place in the slice that Build was given.
	index int32
	// axes has the world's axis for u, v and w, times Size.
	axes [3]uint8
}

type line struct{ u, v, dist float32 }

func (l line) at(u, v float32) float32 { return float32(l.u*u) + float32(l.v*v) }

// turn returns the components of some vectors in the order of the facet's axes.
func (f *facet) turn(v *[3][Size]float32) [3]*[Size]float32 {
	return [3]*[Size]float32{&v[f.axes[0]/Size], &v[f.axes[1]/Size], &v[f.axes[2]/Size]}
}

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
	normal := areaVector(a, b, c)
	w := normal.MajorAxis()
	u, v := (w+1)%3, (w+2)%3
	f := facet{slack: t.reach() * slackPerUnit, mask: t.Mask, index: index, axes: [3]uint8{uint8(u * Size), uint8(v * Size), uint8(w * Size)}}
	through := func(p geom.Vec, du, dv, height float64) line {
		l := line{u: float32(du), v: float32(dv)}
		l.dist = float32(float64(float64(l.u)*p.At(u)) + float64(float64(l.v)*p.At(v)) + height)
		return l
	}
	f.plane = through(a, normal.At(u)/normal.At(w), normal.At(v)/normal.At(w), a.At(w))
	for e, ends := range [3][2]geom.Vec{{a, b}, {b, c}, {c, a}} {
		along := ends[1].Sub(ends[0]).With(w, 0)
		length := math.Copysign(along.Len(), normal.At(w))
		f.edges[e] = through(ends[0], -along.At(v)/length, along.At(u)/length, 0)
	}
	return f
}

func abs(x float32) float32 { return math.Float32frombits(math.Float32bits(x) &^ signBit) }

const signBit = 1 << 31
