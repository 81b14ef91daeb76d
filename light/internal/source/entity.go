package source

import (
	"cmp"
	"math"

	"github.com/gobsp/gobsp/internal/entity"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/light/internal/level"
	"github.com/gobsp/gobsp/light/internal/rgb"
	"github.com/gobsp/gobsp/light/internal/tuning"
)

// entityLight returns the light of an entity, or one for each of its _samples.
func (c *collector) entityLight(e *entity.Light) []Light {
	linear, noCosine := e.Law(c.options.WolfLights)
	light := Light{
		Origin: e.Origin.Position, Power: e.Intensity, Color: rgb.Gray(1), Fade: e.Fade, FilterRadius: e.FilterRadius,
		NoSurfaces: e.NoSurfaces, NoGrid: e.NoGrid, NoCosine: noCosine, AngleScale: e.AngleScale,
		ExtraDistance: *cmp.Or(e.ExtraDistance, &c.options.ExtraDistance),
	}
	if c.geometry.Assets.Game().PlaysStyles() {
		light.Style = e.Style
	} else if e.Style != 0 {
		c.log.Warnf("light-style", e.Place().At(light.Origin.Array()), "remove the style key",
			"the game %s has no light styles in its lightmaps, so the light is steady", c.geometry.Assets.Game().Name)
	}
	if linear {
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
		return c.suns(Light{Style: light.Style, Axis: light.Axis.Neg(), Color: light.Color, Power: light.Power}, spread, samples)
	}
	light.Power *= tuning.PointPower * scale * c.options.Scale / float64(samples)
	if light.Kind == Linear {
		light.Power *= tuning.LinearPower
	}
	light.Cutoff = Cutoff(c.options) / float64(samples)
	var lights []Light
	region := new(level.Region)
	center := light
	centerOpen := c.place(&center, region)
	for i := range samples {
		sample := light
		sample.Origin = light.Origin.AddScaled(scatter(i), spread)
		// A sample that _deviance has moved through a wall is dropped. If the entity itself is in a wall, any side will
		// do.
		if c.place(&sample, region) && (!centerOpen || !c.geometry.Sealed(center.Origin, sample.Origin)) {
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
	const defaultDistance = 64
	way := target.Sub(light.Origin)
	light.Kind, light.NoCosine, light.Axis = Spot, false, cmp.Or(way.Unit(), geom.V(0, 0, -1))
	light.Cone = (radius + tuning.ConeRim) / cmp.Or(way.Len(), defaultDistance)
}

// scatter returns point i of a low-discrepancy sequence in the cube from -1 to 1. Point 0 is the middle.
func scatter(i int) geom.Vec {
	wrap := func(step float64) float64 { return float64(2*math.Mod(0.5+float64(step*float64(i)), 1)) - 1 }
	return geom.V(wrap(0.8191725134), wrap(0.6710436067), wrap(0.5497004779))
}
