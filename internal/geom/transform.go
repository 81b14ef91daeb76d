package geom

// Transform scales a point, turns it and then moves it.
type Transform struct {
	// Axes are where the X, Y and Z axes point after the turn.
	Axes         [3]Vec
	Scale, Shift Vec
}

// NewTransform takes an entity's angles in degrees, and applies them as roll, pitch and then yaw.
func NewTransform(scale Vec, pitch, yaw, roll float64, shift Vec) Transform {
	t := Transform{Scale: scale, Shift: shift}
	for i := range t.Axes {
		t.Axes[i] = turn(turn(turn(Axis(i), 0, roll), 1, pitch), 2, yaw)
	}
	return t
}

func turn(v Vec, axis int, degrees float64) Vec {
	sin, cos := SinCosDegrees(degrees)
	i, j := (axis+1)%3, (axis+2)%3
	a, b := v.At(i), v.At(j)
	return v.With(i, float64(a*cos)-float64(b*sin)).With(j, float64(a*sin)+float64(b*cos))
}

// Point transforms a position.
func (t Transform) Point(p Vec) Vec { return t.rotate(p.Mul(t.Scale)).Add(t.Shift) }

// Normal transforms a surface's unit normal.
func (t Transform) Normal(n Vec) Vec {
	return t.rotate(Vec{n.X / t.Scale.X, n.Y / t.Scale.Y, n.Z / t.Scale.Z}).Unit()
}

// Mirrors reports whether the transform turns clockwise triangles anticlockwise.
func (t Transform) Mirrors() bool { return t.Scale.X*t.Scale.Y*t.Scale.Z < 0 }

func (t Transform) rotate(v Vec) Vec {
	return t.Axes[0].Scale(v.X).AddScaled(t.Axes[1], v.Y).AddScaled(t.Axes[2], v.Z)
}
