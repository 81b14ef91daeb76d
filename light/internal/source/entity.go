package source

import (
	"cmp"
	"math"
	"strings"

	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/entity"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/light/internal/level"
	"github.com/gobsp/gobsp/light/internal/rgb"
)

// The spawnflags of a light.
const (
	flagLinear   = 1
	flagNoCosine = 2
	flagNoGrid   = 16
	flagRawColor = 32
)

// mostSamples bounds the lights that one soft light or sun becomes.
const mostSamples = 1024

func (c *collector) entityLights(entities []entity.Entity) (lights []Light) {
	targets := map[string]geom.Vec{}
	for i := len(entities) - 1; i >= 0; i-- {
		if name := entities[i].Keys.Value("targetname"); name != "" {
			targets[strings.ToLower(name)], _ = entity.ReadKeys(entities[i], new(diag.Log)).Vector(entity.KeyOrigin)
		}
	}
	var region level.Region
	for _, e := range entities {
		if entity.IsLight(entity.ClassOf(e)) {
			lights = append(lights, c.entityLight(e, targets, &region)...)
		}
	}
	return lights
}

func (c *collector) entityLight(e entity.Entity, targets map[string]geom.Vec, region *level.Region) []Light {
	keys := entity.ReadKeys(e, c.log)
	light := c.readLight(keys)
	place := keys.Place().At(light.Origin.Array())
	if keys.On(entity.KeyStyle) {
		c.log.Warnf("light-style", place, "remove the style key", "light styles are not supported; the light is steady")
	}
	spread := keys.NumberWithin(entity.KeyDeviance, 0, 0, geom.MaxCoord)
	samples := max(1, int(keys.NumberWithin(entity.KeySamples, 1, 0, mostSamples)))
	scale := c.options.PointScale
	if name := keys.Text(entity.KeyTarget); name != "" {
		if target, found := targets[strings.ToLower(name)]; !found {
			c.log.Warnf("light-target", place, "add an info_null with that targetname, or remove the target key",
				"the light's target %q does not exist; it shines all round", name)
		} else if aim(&light, target, keys); keys.On(entity.KeySun) {
			return c.suns(Light{Axis: light.Axis.Neg(), Color: light.Color, Power: light.Power}, spread, samples)
		} else {
			scale = c.options.SpotScale
		}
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
		c.log.Infof("light-in-solid", place, "a light is inside a brush or outside the map, and lights nothing")
	}
	return lights
}

// readLight leaves the intensity as the Power.
func (c *collector) readLight(keys entity.KeyReader) Light {
	const defaultIntensity = 300
	flags := int64(keys.NumberOr(entity.KeySpawnFlags, 0))
	junior := strings.EqualFold(keys.Text("classname"), "lightJunior")
	light := Light{
		NoSurfaces: junior, NoGrid: flags&flagNoGrid != 0 && !junior,
		Color:         rgb.Gray(1),
		Power:         cmp.Or(keys.NumberOr(entity.KeyLight, 0), defaultIntensity) * cmp.Or(keys.NumberOr(entity.KeyLightScale, 0), 1),
		ExtraDistance: keys.NumberOr(entity.KeyExtraDistance, c.options.ExtraDistance),
		AngleScale:    keys.NumberOr(entity.KeyAngleScale, 0),
		FilterRadius:  keys.NumberWithin(entity.KeyFilterRadius, 0, 0, geom.MaxCoord),
	}
	light.Origin, _ = keys.Vector(entity.KeyOrigin)
	light.NoCosine = flags&(flagLinear|flagNoCosine) != 0 && light.AngleScale == 0
	if flags&flagLinear != 0 {
		light.Kind, light.Fade = Linear, cmp.Or(keys.NumberOr(entity.KeyFade, 0), 1)
	}
	if color, given := keys.Vector(entity.KeyColor); given {
		if light.Color = Color(color, c.options); flags&flagRawColor == 0 {
			light.Color = light.Color.Full()
		}
	}
	return light
}

// aim makes a light a spot.
func aim(light *Light, target geom.Vec, keys entity.KeyReader) {
	const defaultRadius, rim, defaultDistance = 64, 16, 64
	way := target.Sub(light.Origin)
	light.Kind, light.NoCosine, light.Axis = Spot, false, cmp.Or(way.Unit(), geom.V(0, 0, -1))
	light.Cone = (cmp.Or(keys.NumberOr(entity.KeyRadius, 0), defaultRadius) + rim) / cmp.Or(way.Len(), defaultDistance)
}

// scatter fills the cube from -1 to 1 evenly, starting at its middle, by steps that never line up.
func scatter(i int) geom.Vec {
	wrap := func(step float64) float64 { return float64(2*math.Mod(0.5+float64(step*float64(i)), 1)) - 1 }
	return geom.V(wrap(0.8191725134), wrap(0.6710436067), wrap(0.5497004779))
}
