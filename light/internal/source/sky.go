package source

import (
	"image"
	"math"
	"slices"

	"github.com/gobsp/gobsp/light/internal/tuning"

	"github.com/gobsp/gobsp/internal/asset/shader"
	"github.com/gobsp/gobsp/internal/entity"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/settings"
	"github.com/gobsp/gobsp/light/internal/level"
	"github.com/gobsp/gobsp/light/internal/rgb"
)

// GoldenAngle, in degrees, is the turn between points that fill a disc most evenly.
const GoldenAngle = 137.50776405

// Direction returns the unit vector at a yaw and an elevation, in degrees.
func Direction(yaw, elevation float64) geom.Vec {
	y, x := geom.SinCosDegrees(yaw)
	z, across := geom.SinCosDegrees(elevation)
	return geom.V(float64(x*across), float64(y*across), z)
}

// anglesOf is the inverse of Direction.
func anglesOf(direction geom.Vec) (yaw, elevation float64) {
	const degrees = 180 / math.Pi
	return float64(geom.Atan2(direction.Y, direction.X) * degrees), 90 - float64(geom.Acos(direction.Z)*degrees)
}

func (c *collector) skyLights(sky *shader.Shader, withSuns bool) (lights []Light) {
	for _, sun := range sky.Suns {
		if withSuns {
			light := Light{Style: sun.Style, Axis: sun.Direction, Color: Color(sun.Color, c.options).Full(), Power: sun.Intensity, Sky: sky.Name, FilterRadius: sun.FilterRadius}
			samples := max(1, min(entity.MaxLightSamples, sun.Samples))
			if c.options.SmoothSky && 1 < samples && samples < tuning.SmoothSun {
				// The samples share the filter radius, which is to stay as it was.
				light.FilterRadius, samples = light.FilterRadius*tuning.SmoothSun/float64(samples), tuning.SmoothSun
			}
			lights = append(lights, c.suns(light, sun.Spread, samples)...)
		}
	}
	for _, dome := range sky.SkyLights {
		directions := domeDirections(dome)
		parts := partsOfSun(len(directions), c.options)
		suns := parts * len(directions)
		light := Light{Style: sky.Style, Sky: sky.Name, FilterRadius: sky.EmitFilterRadius, Dome: suns >= tuning.SoftDome,
			Power: dome.Intensity / float64(suns) * max(0.25, (dome.Highest-dome.Lowest)/90)}
		for i, color := range c.domeColors(sky, dome, directions) {
			for _, axis := range spreadOverCell(dome, directions[i], i, parts) {
				light.Axis, light.Color = axis, color
				lights = append(lights, c.suns(light, 0, 1)...)
			}
		}
	}
	return lights
}

// HasDome reports whether any of a level's lights is marked as part of a dome.
func HasDome(g *level.Geometry, options *settings.Light) bool {
	soft := func(dome shader.SkyLight) bool {
		suns := len(domeDirections(dome))
		return suns*partsOfSun(suns, options) >= tuning.SoftDome
	}
	return slices.ContainsFunc(g.Surfaces, func(s level.Surface) bool { return s.Lit() && slices.ContainsFunc(s.Shader.SkyLights, soft) })
}

// suns returns a sun as several samples, spread over a disc with a radius in degrees, which softens its shadows.
func (c *collector) suns(sun Light, spread float64, samples int) []Light {
	sun.Kind, sun.Reach, sun.Style = Sun, Everywhere, c.emitterStyle(sun.Style)
	sun.Power *= c.options.SkyScale * c.options.Scale / float64(samples)
	sun.FilterRadius /= float64(samples)
	sun.clamp()
	if c.options.OneSky {
		sun.Sky = ""
	}
	if samples == 1 {
		return []Light{sun}
	}
	yaw, elevation := anglesOf(sun.Axis)
	lights := make([]Light, samples)
	for i := range lights {
		offset := Direction(float64(i)*GoldenAngle, 0).Scale(spread * math.Sqrt((float64(i)+0.5)/float64(samples)))
		sun.Axis = Direction(yaw+offset.X, elevation+offset.Y)
		lights[i] = sun
	}
	return lights
}

// domeDirections returns rings of suns at even steps of elevation, and one at each pole that the dome includes.
func domeDirections(dome shader.SkyLight) (directions []geom.Vec) {
	if dome.Intensity <= 0 || dome.Lowest > dome.Highest {
		return nil
	}
	iterations := dome.Iterations
	step := 90 / float64(iterations)
	low, high := dome.Lowest+float64(step*0.5), dome.Highest-float64(step*0.5)
	if dome.Lowest <= -90 {
		low, directions = low+step, append(directions, geom.V(0, 0, -1))
	}
	if dome.Highest >= 90 {
		high, directions = high-step, append(directions, geom.V(0, 0, 1))
	}
	rings, around := int(math.Round(1+max(0, (high-low)/step))), 4*(iterations-1)
	for ring := range rings {
		for i := range around {
			turn := (float64(i) + float64(ring)/float64(rings)) / float64(around)
			directions = append(directions, Direction(360*turn, min(low, dome.Highest)+float64(step*float64(ring))))
		}
	}
	return directions
}

// domeColors gives each direction the sky box's colour around it, or else the shader's own.
func (c *collector) domeColors(sky *shader.Shader, dome shader.SkyLight, directions []geom.Vec) []rgb.Color {
	colors := make([]rgb.Color, len(directions))
	var cells []skyCell
	if dome.Tinted {
		cells = c.skyCells(sky, dome)
	}
	var peak float32
	for i, direction := range directions {
		var weights float32
		for _, cell := range cells {
			if weight := float32(cell.direction.Dot(direction)); weight > 0 {
				colors[i], weights = colors[i].AddScaled(cell.color, weight), weights+weight
			}
		}
		if weights > 0 {
			colors[i] = colors[i].Scale(1 / weights)
		}
		peak = max(peak, colors[i].Peak())
	}
	for i := range colors {
		if cells == nil {
			colors[i] = c.emitted(sky)
		} else if peak > 0 {
			colors[i] = colors[i].Scale(1 / peak)
		}
	}
	return colors
}

type skyCell struct {
	direction geom.Vec
	color     rgb.Color
}

// skyCells cuts the dome's half of the sky box into coarse cells. It returns nil if an image is missing.
func (c *collector) skyCells(sky *shader.Shader, dome shader.SkyLight) (cells []skyCell) {
	const side = 12
	x, y, z := geom.Axis(0), geom.Axis(1), geom.Axis(2)
	faces := [6]struct{ ahead, left, up geom.Vec }{
		{x, y, z}, {x.Neg(), y.Neg(), z}, {y, x.Neg(), z}, {y.Neg(), x, z}, {z, y, x.Neg()}, {z.Neg(), y, x},
	}
	beyond := func(v geom.Vec) bool { return dome.Lowest >= 0 && v.Z < 0 || dome.Highest <= 0 && v.Z > 0 }
	names := sky.SkyImages()
	pictures := make([]*image.NRGBA, len(names))
	// A cancelled build leaves some of them nil, and its result is not used.
	_ = c.pool.For(c.ctx, len(names), func(i int) {
		if !beyond(faces[i].ahead) {
			pictures[i], _ = c.geometry.Assets.Thumbnail(names[i], side*cellTaps)
		}
	})
	for i, picture := range pictures {
		face := faces[i]
		if beyond(face.ahead) {
			continue
		}
		if picture == nil {
			return nil
		}
		for cell := range side * side {
			column, row := cell%side, cell/side
			way := face.ahead.AddScaled(face.left, 1-float64(2*column+1)/side).AddScaled(face.up, 1-float64(2*row+1)/side).Unit()
			if !beyond(way) {
				cells = append(cells, skyCell{way, cellMean(picture, column, row).Scale(float32(way.Dot(face.ahead)))})
			}
		}
	}
	return cells
}

// cellTaps is the number of pixels that are read along each side of a cell.
const cellTaps = 8

func cellMean(picture *image.NRGBA, column, row int) (sum rgb.Color) {
	for tap := range cellTaps * cellTaps {
		pixel := picture.NRGBAAt(column*cellTaps+tap%cellTaps, row*cellTaps+tap/cellTaps)
		sum = sum.Add(rgb.Color{R: float32(pixel.R), G: float32(pixel.G), B: float32(pixel.B)})
	}
	return sum.Scale(1.0 / (cellTaps * cellTaps))
}
