package ray

import (
	"math"

	"github.com/gobsp/gobsp/internal/geom"
)

// The four kernels in plain Go. The vector kernels do the same operations in
// the same order, and so give the same bits.

// prepareGo works out what the other kernels need of each active ray, and the shaft around them.
func prepareGo(b *Batch, active Set) {
	const far = math.MaxFloat32
	e := &b.ends
	*e = ends{{far, far, far, -far, -far, -far}, {far, far, far, -far, -far, -far}}
	for i := range In(active) {
		for axis := range 3 {
			o, d := b.Origin[axis][i], b.Direction[axis][i]
			b.inverse[axis][i] = reciprocal(d)
			b.scaled[axis][i] = o * b.inverse[axis][i]
			for end, at := range [2]float32{float32(d*b.Near[i]) + o, float32(d*b.Far[i]) + o} {
				e[end][axis], e[end][axis+3] = geom.Lesser(e[end][axis], at), geom.Greater(e[end][axis+3], at)
			}
		}
		b.length[i] = magnitude(&b.Direction, i)
		b.slack[i] = magnitude(&b.Origin, i) * slackPerUnit
	}
	b.shaft.set(e)
}

// childrenGo returns the children that match the mask and whose boxes meet the shaft, and sets the s at which each
// first does.
func childrenGo(b *Batch, n *node, begins *[width]float32) (met Set) {
	s := &b.shaft
	for child := range width {
		if n.mask[child]&b.mask == 0 {
			continue
		}
		from, to := float32(0), float32(1)
		for side := range s {
			at := (n.sides[side][child] - s[side].start) * s[side].inverse
			from, to = geom.Greater(from, geom.Lesser(at, s[side].limit)), geom.Lesser(to, geom.Greater(at, s[side].limit))
		}
		begins[child] = from
		if from <= to {
			met |= 1 << child
		}
	}
	return met
}

// enterGo returns the rays that meet a child's box, by the slab test, and sets their entry.
func enterGo(b *Batch, active Set, n *node, child int) (met Set) {
	for i := range In(active) {
		from, to := b.Near[i], b.Far[i]
		for axis := range 3 {
			low := float32(n.sides[axis][child]*b.inverse[axis][i]) - b.scaled[axis][i]
			high := float32(n.sides[axis+3][child]*b.inverse[axis][i]) - b.scaled[axis][i]
			from, to = geom.Greater(from, geom.Lesser(low, high)), geom.Lesser(to, geom.Greater(low, high))
		}
		b.entry[i] = from
		if from <= to {
			met |= 1 << i
		}
	}
	return met
}

// crossGo returns the rays that hit a facet, and sets their crossing.
func crossGo(b *Batch, active Set, f *facet) (hit Set) {
	origin, direction := f.turn(&b.Origin), f.turn(&b.Direction)
	for i := range In(active) {
		slope := f.plane.at(direction[0][i], direction[1][i]) + direction[2][i]
		t := (f.plane.dist - origin[2][i] - f.plane.at(origin[0][i], origin[1][i])) / slope
		if inReach := b.Near[i] <= t && t <= b.Far[i]; !inReach {
			continue
		}
		u, v := float32(direction[0][i]*t)+origin[0][i], float32(direction[1][i]*t)+origin[1][i]
		outside := float32(math.Inf(-1))
		for _, edge := range &f.edges {
			outside = geom.Greater(outside, edge.at(u, v)-edge.dist)
		}
		// The flatter a ray comes in, the further rounding moves its crossing, and the more slack it needs.
		if outside*abs(slope) <= (f.slack+b.slack[i])*b.length[i] {
			b.crossing[i] = t
			hit |= 1 << i
		}
	}
	return hit
}

func magnitude(v *[3][Size]float32, i int) float32 { return abs(v[0][i]) + abs(v[1][i]) + abs(v[2][i]) }
