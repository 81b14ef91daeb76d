package geom

// Affine is a linear map followed by a move. Unlike a Transform it can shear, so any two compose.
type Affine struct {
	// Axes are what the X, Y and Z axes become.
	Axes  [3]Vec
	Shift Vec
}

// Translation returns the map that only moves.
func Translation(shift Vec) Affine { return Affine{[3]Vec{Axis(0), Axis(1), Axis(2)}, shift} }

// Affine returns the transform in the form that composes.
func (t Transform) Affine() Affine {
	return Affine{[3]Vec{t.Axes[0].Scale(t.Scale.X), t.Axes[1].Scale(t.Scale.Y), t.Axes[2].Scale(t.Scale.Z)}, t.Shift}
}

// After returns the map that applies inner first, and then a.
func (a Affine) After(inner Affine) Affine {
	return Affine{[3]Vec{a.Vector(inner.Axes[0]), a.Vector(inner.Axes[1]), a.Vector(inner.Axes[2])}, a.Point(inner.Shift)}
}

// Point transforms a position.
func (a Affine) Point(p Vec) Vec { return a.Vector(p).Add(a.Shift) }

// Vector transforms the difference of two positions.
func (a Affine) Vector(v Vec) Vec {
	return a.Axes[0].Scale(v.X).AddScaled(a.Axes[1], v.Y).AddScaled(a.Axes[2], v.Z)
}

// Determinant is the factor by which volumes grow. It is negative for a map that mirrors.
func (a Affine) Determinant() float64 { return a.Axes[0].Dot(a.Axes[1].Cross(a.Axes[2])) }

// Gradient transforms a normal or a texture axis, so that its dot product with any transformed vector
// stays as it was. It is zero if the map flattens space.
func (a Affine) Gradient(g Vec) Vec {
	determinant := a.Determinant()
	if determinant == 0 {
		return Vec{}
	}
	x, y, z := a.Axes[0], a.Axes[1], a.Axes[2]
	sum := y.Cross(z).Scale(g.X).AddScaled(z.Cross(x), g.Y).AddScaled(x.Cross(y), g.Z)
	return Vec{sum.X / determinant, sum.Y / determinant, sum.Z / determinant}
}

// Projection returns the projection that keeps a texture in place on a transformed face.
func (a Affine) Projection(m Projection) Projection {
	m.Axes = [2]Vec{a.Gradient(m.Axes[0]), a.Gradient(m.Axes[1])}
	return m.Moved(a.Shift)
}
