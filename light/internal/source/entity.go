package source

import (
	"cmp"
	"math"

	"github.com/gobsp/gobsp/internal/entity"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/light/internal/level"
	"github.com/gobsp/gobsp/light/internal/rgb"
)

func (c *collector) entityLights(entities []entity.Light) (lights []Light) {
	var region level.Region
	for i := range entities {
		lights = append(lights, c.entityLight(&entities[i], &region)...)
	}
	return lights
}

func (c *collector) entityLight(e *entity.Light, region *level.Region) []Light {
	light := Light{
		Origin: e.Origin.Position, Power: e.Intensity, Color: rgb.Gray(1), Fade: e.Fade, FilterRadius: e.FilterRadius,
		NoSurfaces: e.NoSurfaces, NoGrid: e.NoGrid, NoCosine: e.NoCosine, AngleScale: e.AngleScale,
		ExtraDistance: *cmp.Or(e.ExtraDistance, &c.options.ExtraDistance),
	}
	if e.Linear {
		light.Kind = Linear
	}
	if e.Color != nil && e.RawColor {
		light.Color = Color(*e.Color, c.options)
	} else if e.Color != nil {
		light.Color = Color(*e.Color, c.options).Full()
	}
	scale, spread, samples := c.options.PointScale, e.Spread, e.Samples
	if e.Target != nil {
		aim(&light, e.Target.Position, e.Radius)
		scale = c.options.SpotScale
	}
	if e.Sun {
		return c.suns(Light{Axis: light.Axis.Neg(), Color: light.Color, Power: light.Power}, spread, samples)
	}
	light.Power *= pointPower * scale * c.options.Scale / float64(samples)
	if light.Kind == Linear {
		light.Power *= linearPower
	}
	light.Cutoff = c.cutoff() / float64(samples)
	var lights []Light
	center := light
	centerOpen := c.settle(&center, region)
	for i := range samples {
		sample := light
		sample.Origin = light.Origin.AddScaled(scatter(i), spread)
		// The spread must not carry light through a wall. A light in a wall belongs to neither side.
		if c.settle(&sample, region) && !(centerOpen && c.level.Sealed(center.Origin, sample.Origin)) {
			lights = append(lights, sample)
		}
	}
	if lights == nil {
		c.log.Infof("light-in-solid", e.Place().At(light.Origin.Array()), "a light is inside a brush or outside the map, and lights nothing")
	}
	return lights
}

// aim makes a light a spot.
func aim(light *Light, target geom.Vec, radius float64) {
	const rim, defaultDistance = 16, 64
	way := target.Sub(light.Origin)
	light.Kind, light.NoCosine, light.Axis = Spot, false, cmp.Or(way.Unit(), geom.V(0, 0, -1))
	light.Cone = (radius + rim) / cmp.Or(way.Len(), defaultDistance)
}

// scatter fills the cube from -1 to 1 evenly, starting at its middle, by steps that never line up.
func scatter(i int) geom.Vec {
	wrap := func(step float64) float64 { return float64(2*math.Mod(0.5+float64(step*float64(i)), 1)) - 1 }
	return geom.V(wrap(0.8191725134), wrap(0.6710436067), wrap(0.5497004779))
}
