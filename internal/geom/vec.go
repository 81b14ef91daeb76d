// Package geom holds the vectors, planes, windings and curves that every stage shares.
//
// Each product here is rounded by an explicit conversion. Go would otherwise fuse a multiply with
// the add after it on some processors, and the output would differ between machines.
package geom

import "math"

// Vec is a point or a direction in map units. It is a struct because Go keeps structs in
// registers and arrays in memory.
type Vec struct{ X, Y, Z float64 }

// V makes a Vec.
func V(x, y, z float64) Vec { return Vec{x, y, z} }

// FromArray converts the form that the public packages use.
func FromArray[T float32 | float64 | int32](a [3]T) Vec {
	return Vec{float64(a[0]), float64(a[1]), float64(a[2])}
}

// Axis returns the unit vector along axis 0, 1 or 2.
func Axis(axis int) Vec { return Vec{}.With(axis, 1) }

// Array returns the components in order.
func (a Vec) Array() [3]float64 { return [3]float64{a.X, a.Y, a.Z} }

// Array32 returns the components as a .bsp stores them.
func (a Vec) Array32() [3]float32 { return [3]float32{float32(a.X), float32(a.Y), float32(a.Z)} }

// At returns the component on axis 0, 1 or 2.
func (a Vec) At(axis int) float64 {
	switch axis {
	case 0:
		return a.X
	case 1:
		return a.Y
	}
	return a.Z
}

// With returns a with one component replaced.
func (a Vec) With(axis int, value float64) Vec {
	switch axis {
	case 0:
		a.X = value
	case 1:
		a.Y = value
	default:
		a.Z = value
	}
	return a
}

// Add returns a + b.
func (a Vec) Add(b Vec) Vec { return Vec{a.X + b.X, a.Y + b.Y, a.Z + b.Z} }

// Sub returns a - b.
func (a Vec) Sub(b Vec) Vec { return Vec{a.X - b.X, a.Y - b.Y, a.Z - b.Z} }

// Neg returns -a, without negative zeros.
func (a Vec) Neg() Vec { return Vec{0 - a.X, 0 - a.Y, 0 - a.Z} }

// Scale returns a times k.
func (a Vec) Scale(k float64) Vec {
	return Vec{float64(a.X * k), float64(a.Y * k), float64(a.Z * k)}
}

// Mul multiplies component by component.
func (a Vec) Mul(b Vec) Vec {
	return Vec{float64(a.X * b.X), float64(a.Y * b.Y), float64(a.Z * b.Z)}
}

// AddScaled returns a + b times k.
func (a Vec) AddScaled(b Vec, k float64) Vec {
	return Vec{a.X + float64(b.X*k), a.Y + float64(b.Y*k), a.Z + float64(b.Z*k)}
}

// Lerp returns the point at fraction t from a to b.
func (a Vec) Lerp(b Vec, t float64) Vec { return a.AddScaled(b.Sub(a), t) }

// Dot returns the scalar product.
func (a Vec) Dot(b Vec) float64 { return float64(a.X*b.X) + float64(a.Y*b.Y) + float64(a.Z*b.Z) }

// Cross returns the vector product.
func (a Vec) Cross(b Vec) Vec {
	return Vec{
		float64(a.Y*b.Z) - float64(a.Z*b.Y),
		float64(a.Z*b.X) - float64(a.X*b.Z),
		float64(a.X*b.Y) - float64(a.Y*b.X),
	}
}

// Len returns the length.
func (a Vec) Len() float64 { return math.Sqrt(a.Dot(a)) }

// Unit returns a at length 1, or the zero vector for the zero vector.
func (a Vec) Unit() Vec {
	length := a.Len()
	if length == 0 {
		return Vec{}
	}
	return Vec{a.X / length, a.Y / length, a.Z / length}
}

// Abs returns the components without their signs.
func (a Vec) Abs() Vec { return Vec{math.Abs(a.X), math.Abs(a.Y), math.Abs(a.Z)} }

// Min returns the smaller of each pair of components. Neither vector may hold a NaN.
func (a Vec) Min(b Vec) Vec { return Vec{Lesser(a.X, b.X), Lesser(a.Y, b.Y), Lesser(a.Z, b.Z)} }

// Max returns the larger of each pair of components. Neither vector may hold a NaN.
func (a Vec) Max(b Vec) Vec { return Vec{Greater(a.X, b.X), Greater(a.Y, b.Y), Greater(a.Z, b.Z)} }

// Lesser is the built-in min without its costly care for NaN and signed zeros.
func Lesser[T float32 | float64](a, b T) T {
	if a < b {
		return a
	}
	return b
}

// Greater is to max what Lesser is to min.
func Greater[T float32 | float64](a, b T) T {
	if a > b {
		return a
	}
	return b
}

// MajorAxis returns the axis of the component with the largest magnitude; the first wins a tie.
func (a Vec) MajorAxis() int {
	a = a.Abs()
	switch {
	case a.X >= a.Y && a.X >= a.Z:
		return 0
	case a.Y >= a.Z:
		return 1
	}
	return 2
}

// Perpendicular returns a unit vector at right angles to the unit vector a.
func (a Vec) Perpendicular() Vec {
	up := Vec{Z: 1}
	if a.MajorAxis() == 2 {
		up = Vec{X: 1}
	}
	return up.AddScaled(a, -up.Dot(a)).Unit()
}

// Compare orders vectors by X, then Y, then Z.
func (a Vec) Compare(b Vec) int {
	switch {
	case a == b:
		return 0
	case a.X < b.X, a.X == b.X && (a.Y < b.Y || a.Y == b.Y && a.Z < b.Z):
		return -1
	}
	return 1
}
