// Package hull holds the single-precision shapes that engines collide with, and turns a patch into
// its collision facets.
//
// Collision must round as the engine does, so this package cannot use geom's double precision. Each
// product is rounded by an explicit conversion, which keeps Go from fusing it with an add.
package hull

import (
	"math"

	"github.com/gobsp/gobsp/internal/geom"
)

// Vec is a point or a direction.
type Vec struct{ X, Y, Z float32 }

// V converts the form that a file stores.
func V(a [3]float32) Vec { return Vec{a[0], a[1], a[2]} }

// Array returns the components in order.
func (a Vec) Array() [3]float32 { return [3]float32{a.X, a.Y, a.Z} }

// Add returns a + b.
func (a Vec) Add(b Vec) Vec { return Vec{a.X + b.X, a.Y + b.Y, a.Z + b.Z} }

// Sub returns a - b.
func (a Vec) Sub(b Vec) Vec { return Vec{a.X - b.X, a.Y - b.Y, a.Z - b.Z} }

// Neg returns -a, without negative zeros.
func (a Vec) Neg() Vec { return Vec{}.Sub(a) }

// Scale returns a times k.
func (a Vec) Scale(k float32) Vec { return Vec{float32(a.X * k), float32(a.Y * k), float32(a.Z * k)} }

// Lerp returns the point at fraction t from a to b.
func (a Vec) Lerp(b Vec, t float32) Vec {
	return Vec{a.X + float32((b.X-a.X)*t), a.Y + float32((b.Y-a.Y)*t), a.Z + float32((b.Z-a.Z)*t)}
}

// Mid returns the point halfway between a and b.
func (a Vec) Mid(b Vec) Vec { return a.Add(b).Scale(0.5) }

// Dot returns the scalar product.
func (a Vec) Dot(b Vec) float32 { return float32(a.X*b.X) + float32(a.Y*b.Y) + float32(a.Z*b.Z) }

// Cross returns the vector product.
func (a Vec) Cross(b Vec) Vec {
	return Vec{
		float32(a.Y*b.Z) - float32(a.Z*b.Y),
		float32(a.Z*b.X) - float32(a.X*b.Z),
		float32(a.X*b.Y) - float32(a.Y*b.X),
	}
}

// Len returns the length.
func (a Vec) Len() float32 { return float32(math.Sqrt(float64(a.Dot(a)))) }

// Unit returns a at length 1, and the length that it had. The zero vector stays as it is.
func (a Vec) Unit() (unit Vec, length float32) {
	length = a.Len()
	if length == 0 {
		return Vec{}, 0
	}
	return a.Scale(1 / length), length
}

// Abs returns the components without their signs.
func (a Vec) Abs() Vec { return Vec{abs(a.X), abs(a.Y), abs(a.Z)} }

func abs(x float32) float32 { return math.Float32frombits(math.Float32bits(x) &^ (1 << 31)) }

// Min returns the smaller of each pair of components.
func (a Vec) Min(b Vec) Vec {
	return Vec{geom.Lesser(a.X, b.X), geom.Lesser(a.Y, b.Y), geom.Lesser(a.Z, b.Z)}
}

// Max returns the larger of each pair of components.
func (a Vec) Max(b Vec) Vec {
	return Vec{geom.Greater(a.X, b.X), geom.Greater(a.Y, b.Y), geom.Greater(a.Z, b.Z)}
}

// Box is an axial bounding box.
type Box struct{ Min, Max Vec }

// EmptyBox returns a box that overlaps nothing and grows to the first thing added.
func EmptyBox() Box {
	const far = math.MaxFloat32
	return Box{Vec{far, far, far}, Vec{-far, -far, -far}}
}

// BoxOf returns the bounds of some points.
func BoxOf(points ...Vec) Box {
	b := EmptyBox()
	for _, p := range points {
		b = b.Union(Box{p, p})
	}
	return b
}

// Union returns the smallest box around both.
func (b Box) Union(o Box) Box { return Box{b.Min.Min(o.Min), b.Max.Max(o.Max)} }

// Grow moves each side out by the margin of its axis.
func (b Box) Grow(margin Vec) Box { return Box{b.Min.Sub(margin), b.Max.Add(margin)} }

// Pad moves every side out by the same margin.
func (b Box) Pad(margin float32) Box { return b.Grow(Vec{margin, margin, margin}) }

// Overlaps reports whether the boxes share a point; touching counts.
func (b *Box) Overlaps(o *Box) bool {
	return b.Min.X <= o.Max.X && o.Min.X <= b.Max.X &&
		b.Min.Y <= o.Max.Y && o.Min.Y <= b.Max.Y &&
		b.Min.Z <= o.Max.Z && o.Min.Z <= b.Max.Z
}

// Plane is the set of points p with Normal·p = Dist.
type Plane struct {
	Normal Vec
	Dist   float32
}

// Distance returns how far v is in front of the plane; it is negative behind.
func (p Plane) Distance(v Vec) float32 { return v.Dot(p.Normal) - p.Dist }

// Flip returns the same plane facing the other way.
func (p Plane) Flip() Plane { return Plane{p.Normal.Neg(), 0 - p.Dist} }

// Side is a plane that faces out of a convex hull.
type Side struct {
	Plane
	// Spread is the normal without its signs. A box of half-size h meets the side Spread·h early.
	Spread Vec
	// Closed says that a line which starts exactly on a facet's side is outside it.
	Closed bool
}

// NewSide returns the side that a plane makes.
func NewSide(p Plane) Side { return Side{Plane: p, Spread: p.Normal.Abs()} }
