package geom

import "math"

// Plane is the set of points p with Normal·p = Dist. Its front is the side that Normal points to.
type Plane struct {
	Normal Vec
	Dist   float64
}

// PlaneThrough returns the plane from whose front a, b and c run clockwise, as in .map files and
// in the engine's triangles. It reports false where the three lie in one line.
func PlaneThrough(a, b, c Vec) (Plane, bool) {
	normal := c.Sub(a).Cross(b.Sub(a)).Unit()
	return Plane{normal, normal.Dot(a)}, normal != Vec{}
}

// Distance returns how far v is in front of the plane; it is negative behind.
func (p Plane) Distance(v Vec) float64 { return p.Normal.Dot(v) - p.Dist }

// Flip returns the same plane facing the other way.
func (p Plane) Flip() Plane { return Plane{p.Normal.Neg(), 0 - p.Dist} }

// Axial returns the axis that the normal lies along, if it lies along one.
func (p Plane) Axial() (axis int, ok bool) {
	switch n := p.Normal; {
	case n.Y == 0 && n.Z == 0:
		return 0, true
	case n.X == 0 && n.Z == 0:
		return 1, true
	case n.X == 0 && n.Y == 0:
		return 2, true
	}
	return 0, false
}

// SnapNormal clears the components that only rounding keeps from zero.
func SnapNormal(n Vec) Vec {
	major := n.MajorAxis()
	if rest := n.With(major, 0).Abs(); rest.X < NearlyAxial && rest.Y < NearlyAxial && rest.Z < NearlyAxial {
		return Vec{}.With(major, math.Copysign(1, n.At(major)))
	}
	snapped := n
	for axis := range 3 {
		if math.Abs(n.At(axis)) < SameNormal {
			snapped = snapped.With(axis, 0)
		}
	}
	if snapped == n {
		return snapped
	}
	return snapped.Unit()
}
