package atlas

import (
	"cmp"
	"math"

	"github.com/gobsp/gobsp/internal/geom"
)

// tilted returns a sample's normal, as its surface's normal image turns it. Red leans it toward rising s, and green
// toward rising t.
func (p *placer) tilted(t *texelState) geom.Vec {
	f := &p.faces[t.face]
	s := &p.geometry.Surfaces[f.surface]
	if s.NormalImage == nil {
		return t.normal
	}
	var st [3]Point
	for i, corner := range s.Triangles[f.triangle] {
		st[i] = Point{float64(s.Corners[corner].ST[0]), float64(s.Corners[corner].ST[1])}
	}
	b, c := st[1].sub(st[0]), st[2].sub(st[0])
	area := b.dot(Point{c.Y, -c.X})
	u, v := f.weights(t.at)
	at := st[0].Blend(st[1], st[2], u, v)
	if area == 0 || !(math.Abs(at.X)+math.Abs(at.Y) < math.MaxFloat32) {
		return t.normal
	}
	sign := math.Copysign(1, area)
	alongS := f.toB.Scale(c.Y).AddScaled(f.toC, -b.Y).Unit().Scale(sign)
	alongT := f.toC.Scale(b.X).AddScaled(f.toB, -c.X).Unit().Scale(sign)
	nearest := func(x float64, size int) int { return int(float64((x-math.Floor(x))*float64(size))+0.5) % size }
	pixel := s.NormalImage.NRGBAAt(nearest(at.X, s.NormalImage.Rect.Dx()), nearest(at.Y, s.NormalImage.Rect.Dy()))
	lean := func(channel uint8) float64 { return (float64(channel) - 127) / 127.5 }
	return cmp.Or(t.normal.Scale(1+lean(pixel.B)).AddScaled(alongS, lean(pixel.R)).AddScaled(alongT, lean(pixel.G)).Unit(), t.normal)
}

// SmoothNormal returns the way that a sample faces, but without the tilt of a normal image on a flat face. A
// hemisphere of rays about a tilted normal would strike the face itself.
func (a *Layout) SmoothNormal(sample *Sample) [3]float32 {
	if s := &a.Surfaces[sample.Surface]; s.NormalImage != nil && s.Plane() != (geom.Vec{}) {
		return s.Plane().Array32()
	}
	return sample.Normal()
}
