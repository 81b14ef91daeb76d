package render

import (
	"math"

	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/render/drawable"
)

// sky returns the colour in a direction.
func (f *frame) sky(m *drawable.Material, direction geom.Vec) (color rgba) {
	side, s, t := boxSide(direction)
	if len(m.Sky.Box) > 0 {
		color = f.textures[m.Sky.Box[side]]().mips[0].at(s, t, true)
	}
	const bottom = 5
	if len(m.Stages) == 0 || side == bottom {
		return color
	}
	s, t = cloudCoordinates(direction.Unit(), m.Sky.CloudHeight)
	for i := range m.Stages {
		stage := &m.Stages[i]
		source := rgbaOf(&stage.Color).plus(rgbaOf(&stage.ByVertex))
		if stage.Image >= 0 {
			source = source.times(f.textures[stage.Image]().mips[0].at(float64(s*stage.Scale[0]), float64(t*stage.Scale[1]), stage.Clamp))
		}
		if stage.Shows(unit(source.a)) {
			color = blend(stage, source, color)
		}
	}
	return color
}

// boxSide returns the side of the sky box that a direction meets, and the coordinates there.
func boxSide(d geom.Vec) (side int, s, t float64) {
	axis := d.MajorAxis()
	d = d.Scale(1 / math.Abs(d.At(axis)))
	side = 2 * axis
	if d.At(axis) < 0 {
		side++
	}
	at := [6][2]float64{{-d.Y, -d.Z}, {d.Y, -d.Z}, {d.X, -d.Z}, {-d.X, -d.Z}, {-d.Y, d.X}, {-d.Y, -d.X}}[side]
	return side, (1 + at[0]) / 2, (1 + at[1]) / 2
}

// cloudCoordinates puts the clouds on a sphere, at a height above a small planet on which the eye stands.
func cloudCoordinates(direction geom.Vec, height float64) (s, t float64) {
	const planet = 4096
	rise, radius := float64(direction.Z*planet), planet+math.Abs(height)
	reach := math.Sqrt(float64(rise*rise)+float64(radius*radius)-planet*planet) - rise
	return geom.Acos(direction.X * reach / radius), geom.Acos(direction.Y * reach / radius)
}
