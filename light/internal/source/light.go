// Package source turns light entities, emitting shaders and skies into one list of lights.
package source

import (
	"context"
	"math"
	"slices"

	"github.com/gobsp/gobsp/internal/asset/shader"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/handover"
	"github.com/gobsp/gobsp/internal/par"
	"github.com/gobsp/gobsp/internal/settings"
	"github.com/gobsp/gobsp/light/internal/level"
	"github.com/gobsp/gobsp/light/internal/rgb"
	"github.com/gobsp/gobsp/light/internal/tuning"
)

// Kind is the law by which a light shines.
type Kind uint8

// With d the distance, at least tuning.Nearest, and c the cosine at the receiver:
const (
	Point     Kind = iota // Power × c / d²
	Linear                // Power × c - Fade × d
	Spot                  // as Point, inside a cone
	Area                  // Power × the form factor of a polygon
	AreaPoint             // as Point, times the cosine at the emitter: a stand-in for an area light
	Sun                   // Power × c, from the sky
)

// Everywhere is the reach of a light without a limit.
const Everywhere = 4 * geom.MaxCoord

// These bound power and colour, which keeps the sums finite in float32 whatever the keys say.
const brightest, deepest = 1e18, 1e6

// Light is one light.
type Light struct {
	Kind Kind
	// Style is 0 for a steady light.
	Style uint8
	// NoSurfaces and NoGrid keep the light from one kind of receiver.
	NoSurfaces, NoGrid bool
	// NoCosine lights all that faces the light alike.
	NoCosine bool
	// Translucent marks an area light that can be seen through. Only such a one lights the back of a two-sided surface.
	Translucent bool
	// Dome marks a sun of a sky dome that has enough of them to cast soft shadows.
	Dome bool
	// FilterRadius, in units, blurs its light on lightmaps.
	FilterRadius float64
	// Origin is where shadow rays end; an area light's is one unit in front of it.
	Origin geom.Vec
	// Axis is the way a spot or area light faces, or the way to a sun.
	Axis geom.Vec
	// Color is negative for a light that darkens.
	Color rgb.Color
	Power float64
	// An amount of at most Cutoff is dropped, and so is any beyond Reach.
	Cutoff, Reach float64
	// The distance counts as its hypotenuse with ExtraDistance. AngleScale, unless 0, divides the cosine.
	ExtraDistance, AngleScale, Fade float64
	// Cone is a spot's radius at one unit along its axis.
	Cone float64
	// Corners is an area light's outline.
	Corners geom.Winding
	// Sky names the only shader that lets a sun in, or is empty for any.
	Sky     string
	Cluster int32
}

type collector struct {
	geometry *level.Geometry
	options  *settings.Light
	log      *diag.Log
	ctx      context.Context
	pool     par.Pool
}

// Entities returns the lights of the entities that stand in open space. It reads no assets.
func Entities(ctx context.Context, env *handover.Env, l *level.Geometry, in *handover.LightInput) ([]Light, error) {
	c := collector{l, &in.Options, env.Log, ctx, env.Pool}
	var jobs []func() []Light
	for i := range in.Lights {
		jobs = append(jobs, func() []Light { return c.entityLight(&in.Lights[i]) })
	}
	return c.run(jobs)
}

// Emitters returns the lights that emitting surfaces and skies make.
func Emitters(ctx context.Context, env *handover.Env, l *level.Geometry, in *handover.LightInput) ([]Light, error) {
	c := collector{l, &in.Options, env.Log, ctx, env.Pool}
	var jobs []func() []Light
	seen := map[*shader.Shader]bool{}
	for i := range l.Surfaces {
		s := &l.Surfaces[i]
		if !s.Lit() {
			continue
		}
		if !seen[s.Shader] && len(s.Shader.Suns)+len(s.Shader.SkyLights) > 0 {
			seen[s.Shader] = true
			jobs = append(jobs, func() []Light { return c.skyLights(s.Shader, !in.Ambient.NoShaderSun) })
		}
		if s.Shader.SurfaceLight > 0 {
			jobs = append(jobs, func() []Light { return c.surfaceLights(s) })
		}
	}
	return c.run(jobs)
}

// run joins the lights of some jobs in their order, so that an edit to one light leaves that of the others alone.
func (c *collector) run(jobs []func() []Light) ([]Light, error) {
	lists := make([][]Light, len(jobs))
	err := c.pool.For(c.ctx, len(jobs), func(i int) { lists[i] = jobs[i]() })
	return slices.DeleteFunc(slices.Concat(lists...), func(l Light) bool { return c.options.OnlySun && l.Kind != Sun }), err
}

// emitterStyle returns the style that a sun, a sky or an emitting surface gets, given the one that it asks for.
func (c *collector) emitterStyle(asked uint8) uint8 {
	if c.options.SteadyEmitters {
		return 0
	}
	return asked
}

// Cutoff returns the amount of light that is stored as a byte of 1.
func Cutoff(options *settings.Light) float64 {
	if options.SRGBLight {
		return float64(rgb.Gray(1.0 / 255).FromSRGB().Scale(255).R)
	}
	return 1
}

// Color reads a colour from a key or a script.
func Color(v geom.Vec, options *settings.Light) rgb.Color {
	if options.SRGBColors {
		return rgb.Of(v).FromSRGB()
	}
	return rgb.Of(v)
}

// clamp moves the sign of a light's power to its colour, bounds both, and rounds its filter radius.
func (l *Light) clamp() {
	// Each radius costs a pass over the map, and whole units tell apart all that a blur can.
	if l.FilterRadius > 0 {
		l.FilterRadius = max(1, math.Floor(l.FilterRadius))
	} else {
		l.FilterRadius = 0
	}
	if l.Power < 0 {
		l.Power, l.Color = -l.Power, l.Color.Scale(-1)
	}
	l.Power, l.Color = min(l.Power, brightest), l.Color.Min(rgb.Gray(deepest)).Max(rgb.Gray(-deepest))
}

// place moves a light out of a wall that it touches, and sets its cluster and reach. It reports false if it is deep
// inside.
func (c *collector) place(light *Light, region *level.Region) bool {
	const nudge = 2
	light.clamp()
	region.Load(c.geometry, geom.Box{Min: light.Origin, Max: light.Origin}.Grow(nudge))
	origin, open := region.Nearest(light.Origin, geom.V(nudge, nudge, nudge))
	light.Origin, light.Cluster = origin, c.geometry.ClusterAt(origin)
	switch light.Kind {
	case Linear:
		light.Reach = Everywhere
		if light.Fade > 0 {
			light.Reach = min(Everywhere, (light.Power-light.Cutoff)/light.Fade)
		}
	case Area:
		light.Reach = areaReach(light)
		if c.options.AreaAsPoints {
			light.Kind, light.Power, light.ExtraDistance = AreaPoint, min(brightest, light.Power*light.Corners.Area()*tuning.AreaPointPower), c.options.ExtraDistance
		}
	default:
		light.Reach = min(Everywhere, math.Sqrt(light.Power/light.Cutoff))
	}
	return open
}
