package beam

import (
	"math"
	"slices"

	"github.com/gobsp/gobsp/internal/geom"
)

// Shape is the outline of an opening, ready for the kernels.
type Shape struct {
	// outward holds eight directions in the plane: the normals of the edges, then some between them.
	outward vectors
	outline polygon
	// sides holds the plane facing forward, and then backward.
	sides  [2]plane
	center [3]float32
	_      [16]byte // fills the last cache line
}

// NewShape returns the shape of a convex winding in a plane, measured from an origin that keeps the
// numbers small. One with more than eight corners grows a little.
func NewShape(w geom.Winding, p geom.Plane, origin geom.Vec) Shape {
	s := Shape{center: w.Center().Sub(origin).Array32()}
	w = enclose(w, p.Normal)
	s.outline.used = 1<<len(w) - 1
	for lane := range width {
		s.outline.corners.set(lane, w[0].Sub(origin))
	}
	for lane, corner := range w {
		s.outline.corners.set(lane, corner.Sub(origin))
	}
	for lane, direction := range outwardDirections(w, p.Normal) {
		s.outward.set(lane, direction)
	}
	p.Dist = -p.Distance(origin)
	for i, side := range []geom.Plane{p, p.Flip()} {
		s.sides[i] = plane{float32(side.Normal.X), float32(side.Normal.Y), float32(side.Normal.Z), float32(side.Dist)}
	}
	return s
}

// squaredDistance measures between the centres of two shapes.
func (s *Shape) squaredDistance(other *Shape) float32 {
	x, y, z := s.center[0]-other.center[0], s.center[1]-other.center[1], s.center[2]-other.center[2]
	return float32(x*x) + float32(y*y) + float32(z*z)
}

// enclose returns a winding of at most eight corners around w. Until few enough are left, it drops the
// edge that adds the least area when the edges beside it are drawn on to meet.
func enclose(w geom.Winding, normal geom.Vec) geom.Winding {
	if len(w) > width {
		w = slices.Clone(w)
	}
	for len(w) > width {
		best, least, corner := 0, math.Inf(1), w[1]
		for i := range w {
			b, c := w[i], w[(i+1)%len(w)]
			point, ok := meeting(w[(i+len(w)-1)%len(w)], b, c, w[(i+2)%len(w)], normal)
			if area := c.Sub(b).Cross(point.Sub(b)).Len(); ok && area < least {
				best, least, corner = i, area, point
			}
		}
		w[(best+1)%len(w)] = corner
		w = slices.Delete(w, best, best+1)
	}
	return w
}

// meeting returns the one corner that can stand for b and c in the outline a, b, c, d.
func meeting(a, b, c, d, normal geom.Vec) (point geom.Vec, ok bool) {
	in, edge, out := b.Sub(a), c.Sub(b), d.Sub(c)
	if math.Abs(in.Cross(edge).Dot(normal)) <= geom.VisStraight*c.Sub(a).Len() {
		return c, true
	}
	along := edge.Cross(out).Dot(normal) / in.Cross(out).Dot(normal)
	return b.AddScaled(in, along), along >= 0 && along < geom.MaxCoord
}

// outwardDirections returns the normals of the edges, and then fills the widest gaps between them.
func outwardDirections(w geom.Winding, normal geom.Vec) (all [width]geom.Vec) {
	if w.AreaVector().Dot(normal) > 0 {
		normal = normal.Neg()
	}
	// The corners, and so the directions, now turn anticlockwise about the normal.
	around := make([]geom.Vec, 0, width)
	for i, corner := range w {
		if out := w[(i+1)%len(w)].Sub(corner).Cross(normal).Unit(); out != (geom.Vec{}) {
			around = append(around, out)
		}
	}
	for lane := copy(all[:], around); lane < width && len(around) > 0; lane++ {
		widest, cosine := 0, 2.0
		for i, d := range around {
			if c := d.Dot(around[(i+1)%len(around)]); c < cosine {
				widest, cosine = i, c
			}
		}
		a, b := around[widest], around[(widest+1)%len(around)]
		all[lane] = a.Add(b).Add(b.Sub(a).Cross(normal)).Unit()
		around = slices.Insert(around, widest+1, all[lane])
	}
	return all
}
