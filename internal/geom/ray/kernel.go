package ray

import (
	"math"
	"math/bits"

	"github.com/gobsp/gobsp/internal/geom"
)

// The four kernels in plain Go. The vector kernels do the same operations in
// the same order, and so give the same bits.

// prepareGo works out what the other kernels need of each active ray, and the bounds of their ends.
func prepareGo(b *Batch, active Set, e *ends) {
	const far = math.MaxFloat32
	*e = ends{{far, far, far, -far, -far, -far}, {far, far, far, -far, -far, -far}}
	for i := range In(active) {
		for axis := range 3 {
			o, d := b.Origin[axis][i], b.Direction[axis][i]
			b.inverse[axis][i] = reciprocal(d)
			next, last := (axis+1)%3, (axis+2)%3
			b.moment[axis][i] = float32(b.Origin[next][i]*b.Direction[last][i]) - float32(b.Origin[last][i]*b.Direction[next][i])
			for end, at := range [2]float32{float32(d*b.Near[i]) + o, float32(d*b.Far[i]) + o} {
				e[end][axis], e[end][axis+3] = geom.Lesser(e[end][axis], at), geom.Greater(e[end][axis+3], at)
			}
		}
		b.length[i] = magnitude(&b.Direction, i)
		b.slack[i] = magnitude(&b.Origin, i) * slackPerUnit
	}
}

// childrenGo returns the children whose boxes meet the shaft, and sets the s at which each first does.
func childrenGo(s *shaft, n *node, used Set, begins *[width]float32) (met Set) {
	for ; used != 0; used &= used - 1 {
		child := bits.TrailingZeros64(used) % width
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
			low := (n.sides[axis][child] - b.Origin[axis][i]) * b.inverse[axis][i]
			high := (n.sides[axis+3][child] - b.Origin[axis][i]) * b.inverse[axis][i]
			from, to = geom.Greater(from, geom.Lesser(low, high)), geom.Lesser(to, geom.Greater(low, high))
		}
		b.entry[i] = from
		if from <= to {
			met |= 1 << i
		}
	}
	return met
}

// crossGo returns the rays that hit a facet, and notes their crossing.
func crossGo(b *Batch, active Set, f *facet) (hit Set) {
	for i := range In(active) {
		b.slope[i] = dot(&f.normal, &b.Direction, i)
		t := (f.dist - dot(&f.normal, &b.Origin, i)) / b.slope[i]
		if inReach := b.Near[i] <= t && t <= b.Far[i]; !inReach {
			continue
		}
		// A ray that hits passes all three edges on the same side. The Plücker product says which side it passes, and
		// the sign of the slope which side is the inside.
		outside := float32(math.Inf(-1))
		for e := range f.edges {
			hand := dot(&f.edges[e].moment, &b.Direction, i) + dot(&f.edges[e].along, &b.moment, i)
			outside = geom.Greater(outside, math.Float32frombits(math.Float32bits(hand)^math.Float32bits(b.slope[i])&signBit))
		}
		if outside <= (f.slack+b.slack[i])*b.length[i] {
			b.crossing[i] = t
			hit |= 1 << i
		}
	}
	return hit
}

func dot(a *[3]float32, v *[3][Size]float32, i int) float32 {
	return float32(a[0]*v[0][i]) + float32(a[1]*v[1][i]) + float32(a[2]*v[2][i])
}

func magnitude(v *[3][Size]float32, i int) float32 { return abs(v[0][i]) + abs(v[1][i]) + abs(v[2][i]) }
