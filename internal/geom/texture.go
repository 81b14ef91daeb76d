package geom

// Projection gives the texture coordinates of points on a face: S or T is Axes·p + Offsets.
type Projection struct {
	Axes    [2]Vec
	Offsets [2]float64
}

// At returns the coordinates of a point.
func (m Projection) At(p Vec) [2]float64 {
	return [2]float64{m.Axes[0].Dot(p) + m.Offsets[0], m.Axes[1].Dot(p) + m.Offsets[1]}
}

// Divided turns coordinates in texels into repeats of an image.
func (m Projection) Divided(width, height float64) Projection {
	return Projection{
		[2]Vec{m.Axes[0].Scale(1 / width), m.Axes[1].Scale(1 / height)},
		[2]float64{m.Offsets[0] / width, m.Offsets[1] / height},
	}
}

// Moved returns the projection that keeps the texture in place on a face that moves by shift.
func (m Projection) Moved(shift Vec) Projection {
	m.Offsets = m.At(shift.Neg())
	return m
}

// ClassicAxes returns the two world axes that the classic syntax projects a face on.
func ClassicAxes(normal Vec) (u, v Vec) {
	// A later axis must win clearly, so that a slope of 45 degrees does not depend on rounding.
	const margin = 0.0001
	n := normal.Abs()
	u, v = Axis(0), Axis(1)
	best := n.Z
	if n.X > best+margin {
		u, v, best = Axis(1), Axis(2), n.X
	}
	if n.Y > best+margin {
		u, v = Axis(0), Axis(2)
	}
	return u, v
}

// ClassicProjection is the classic syntax's mapping, in texels.
func ClassicProjection(normal Vec, offsets [2]float64, degrees float64, scales [2]float64) Projection {
	u, v := ClassicAxes(normal)
	sin, cos := SinCosDegrees(degrees)
	return ValveProjection([2]Vec{u.Scale(cos).AddScaled(v, sin), u.Scale(sin).AddScaled(v, -cos)}, offsets, scales)
}

// ValveProjection is the Valve 220 syntax's mapping, in texels. A scale of 0 means 1.
func ValveProjection(axes [2]Vec, offsets, scales [2]float64) Projection {
	for i, scale := range scales {
		if scale != 0 {
			axes[i] = axes[i].Scale(1 / scale)
		}
	}
	return Projection{axes, offsets}
}

// PrimitiveAxes returns the two directions in a face that a brush primitive's matrix applies to.
func PrimitiveAxes(normal Vec) (s, t Vec) {
	s = Axis(2).Cross(normal).Unit()
	if s == (Vec{}) {
		s = Axis(1)
	}
	return s, s.Cross(normal)
}

// PrimitiveProjection is the brush primitive syntax's mapping, in repeats.
func PrimitiveProjection(normal Vec, matrix [2][3]float64) Projection {
	s, t := PrimitiveAxes(normal)
	var m Projection
	for i, row := range matrix {
		m.Axes[i], m.Offsets[i] = s.Scale(row[0]).AddScaled(t, row[1]), row[2]
	}
	return m
}
