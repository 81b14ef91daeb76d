package entity

import (
	"cmp"
	"strings"

	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/geom"
)

// Lighting is what the entities tell the light stage.
type Lighting struct {
	Lights  []Light
	Ambient Ambient
}

// Light is a light entity.
type Light struct {
	Source
	Origin Anchor
	// Target makes the light a spot, or a sun if Sun is set. It is nil for one that shines all round.
	Target *Anchor
	Sun    bool
	// Intensity is negative for a light that darkens.
	Intensity float64
	// Color is nil for white. Unless RawColor is set, it is scaled so that its largest channel is 1.
	Color    *geom.Vec
	RawColor bool
	// OtherFalloff and OtherCosine are spawnflags 1 and 2, which [Light.Law] reads.
	OtherFalloff, OtherCosine bool
	// Fade is how much a linear light falls for each unit.
	Fade float64
	// AngleScale, unless 0, divides the cosine.
	AngleScale float64
	// NoSurfaces and NoGrid keep the light from one kind of receiver.
	NoSurfaces, NoGrid bool
	// Radius is that of a spot's circle at its target.
	Radius float64
	// ExtraDistance is nil where the settings decide it.
	ExtraDistance *float64
	// The light is split into Samples lights, which stand up to Spread from its origin.
	Samples      int
	Spread       float64
	FilterRadius float64
	// Style is 0 for a steady light.
	Style uint8
}

// Law says whether the light falls linearly, instead of by the inverse square, and whether it lights all that faces it
// alike. Quake III's spawnflags turn these on, and Wolfenstein's turn them off.
func (l *Light) Law(wolf bool) (linear, noCosine bool) {
	return l.OtherFalloff != wolf, (l.OtherFalloff || l.OtherCosine) != wolf && l.AngleScale == 0
}

// Ambient is the light that the world's keys add everywhere, and the limits that they set.
type Ambient struct {
	// Color multiplies Level and the three floors. It is zero for white.
	Color                                geom.Vec
	Level, Least, LeastVertex, LeastGrid float64
	// Most is the brightest byte.
	Most float64
	// Flood is the colour, range and intensity of flood light as far as they are given, or nil.
	Flood       []float64
	NoShaderSun bool
}

// DefaultSpotRadius is the Radius of a spot without that key.
const DefaultSpotRadius = 64

// MaxLightSamples bounds the lights that one soft light becomes.
const MaxLightSamples = 1024

// maxSoftSamples bounds those of all soft lights together, each of which takes memory and time as a light does.
const maxSoftSamples = 1 << 18

// ReadLighting reads the lights among some entities that start with the world.
func ReadLighting(entities []Entity, log *diag.Log) Lighting {
	return newResolver(entities, log).lighting()
}

func (r *resolver) lighting() (l Lighting) {
	world := r.keys(0)
	least := world.NumberOr(KeyMinLight, 0)
	l.Ambient = Ambient{
		Level: world.NumberOr(KeyAmbient, 0), Least: least,
		LeastVertex: world.NumberOr(KeyMinVertexLight, least), LeastGrid: world.NumberOr(KeyMinGridLight, least),
		Most: world.NumberWithin(KeyMaxLight, 255, 0, 255), Flood: world.Numbers(KeyFloodLight, 5), NoShaderSun: world.On(KeyNoShaderSun),
	}
	l.Ambient.Color, _ = world.Vector(KeyColor)
	soft := 0
	for i, e := range r.entities {
		if !IsLight(ClassOf(e)) {
			continue
		}
		light := r.light(i)
		if light.Samples > 1 {
			soft += light.Samples
		}
		if soft > maxSoftSamples {
			r.log.Errorf("map-limit", e.Place(), "lower _samples, or use fewer soft lights",
				"with this light the _samples of the map come to over %d, which is the limit", maxSoftSamples)
			break
		}
		l.Lights = append(l.Lights, light)
	}
	return l
}

func (r *resolver) light(i int) Light {
	const otherFalloff, otherCosine, noGrid, rawColor = 1, 2, 16, 32
	const defaultIntensity = 300
	keys := r.keys(i)
	flags, junior := int64(keys.NumberOr(KeySpawnFlags, 0)), strings.EqualFold(keys.Text("classname"), "lightJunior")
	l := Light{
		Source: r.entities[i].Source, Origin: r.anchors[i], Target: r.target(keys),
		Intensity: cmp.Or(keys.NumberOr(KeyLight, 0), defaultIntensity) * cmp.Or(keys.NumberOr(KeyLightScale, 0), 1),
		Color:     keys.optionalVector(KeyColor), RawColor: flags&rawColor != 0,
		OtherFalloff: flags&otherFalloff != 0, OtherCosine: flags&otherCosine != 0, Fade: cmp.Or(keys.NumberOr(KeyFade, 0), 1),
		NoSurfaces: junior, NoGrid: flags&noGrid != 0 && !junior,
		AngleScale: keys.NumberOr(KeyAngleScale, 0), ExtraDistance: keys.optional(KeyExtraDistance),
		Samples:      max(1, int(keys.NumberWithin(KeySamples, 1, 0, MaxLightSamples))),
		Spread:       keys.NumberWithin(KeyDeviance, 0, 0, geom.MaxCoord),
		FilterRadius: keys.NumberWithin(KeyFilterRadius, 0, 0, geom.MaxCoord),
		Style:        styleOf(keys),
	}
	place := keys.Place().At(l.Origin.Position.Array())
	if l.Target != nil {
		l.Sun, l.Radius = keys.On(KeySun), cmp.Or(keys.NumberOr(KeyRadius, 0), DefaultSpotRadius)
	} else if name := keys.Text(KeyTarget); name != "" {
		r.log.Warnf("light-target", place, "add an info_null with that targetname, or remove the target key",
			"the light's target %q does not exist; it shines all round", name)
	}
	return l
}

// Placed returns the lighting with every anchor final, so that it no longer refers to any shape.
func (l Lighting) Placed(placed []Placement) Lighting {
	lights := make([]Light, len(l.Lights))
	for i, light := range l.Lights {
		light.Origin = Anchor{Position: light.Origin.In(placed)}
		if light.Target != nil {
			light.Target = &Anchor{Position: light.Target.In(placed)}
		}
		lights[i] = light
	}
	return Lighting{lights, l.Ambient}
}

// ModelOrigins returns where each of a file's brush models is lit: at the entity that was written with
// it. Where others use the model too, that is taken to be the first which the game moves and is no clone.
func ModelOrigins(entities []Entity, models int) []geom.Vec {
	origins, ranks := make([]geom.Vec, models), make([]int, models)
	for _, e := range entities {
		keys, rank := ReadKeys(e, &diag.Log{}), 1
		if NeedsBrushes(ClassOf(e)) || strings.HasPrefix(ClassOf(e), "func_") {
			rank++
		}
		if keys.Text(KeyClone) == "" {
			rank += 2
		}
		if model, _ := BrushModelOf(e); model > 0 && model < models && rank > ranks[model] {
			origins[model], _ = keys.Vector(KeyOrigin)
			ranks[model] = rank
		}
	}
	return origins
}
