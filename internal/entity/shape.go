package entity

import (
	"cmp"
	"math"
	"strconv"
	"strings"

	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/settings"
	"github.com/gobsp/gobsp/parse"
)

// Shape is an entity that adds to the geometry, or that the geometry stage checks.
type Shape struct {
	Source
	// Class is in lower case, and Label is the same as it was written.
	Class, Label string
	// Nowhere marks an entity without an origin.
	Origin  geom.Vec
	Nowhere bool
	Brushes []parse.Brush
	Patches []parse.Patch
	// Surfaces is nil for an entity with nothing to draw.
	Surfaces *Surfaces
	// Name is what a misc_model targets it by, CloneName what clones call it, and CloneOf the
	// CloneName of the entity whose model it shares.
	Name, CloneName, CloneOf string
	// NamesModel says that a class which needs a brush model has a model key. BrushModel is the number
	// in such a key, as a decompiled map has them: 0 for none, and -1 if it is no model's number.
	NamesModel bool
	BrushModel int
	// Target is what a decal or a flare is aimed at.
	Target *Anchor

	// Each of these is nil for the entities of other kinds.
	Terrain *Terrain
	Model   *Model
	Skybox  *Skybox
	Flare   *Flare
}

// Surfaces is how an entity's faces, patches and models are drawn and lit.
type Surfaces struct {
	// CastShadows and ReceiveShadows are shadow groups, or nil for the default.
	CastShadows, ReceiveShadows *float64
	// SampleSize, LightmapScale and ShadeAngle are 0 where the entity does not set them.
	SampleSize, LightmapScale, ShadeAngle float64
	Ambient                               geom.Vec
	// PatchError is how closely triangles replace the patches, or 0 to keep them as curves.
	PatchError float64
	CelShader  string
}

// Terrain is an index map: an image whose pixels choose among layers of shaders.
type Terrain struct {
	Image, Shader string
	Layers        int
	// Min and Max replace corners of the entity's bounds, and Raise lifts the vertices of each layer.
	Min, Max *geom.Vec
	Raise    []float64
}

// MaxLayers is how many layers an index map can choose among.
const MaxLayers = 256

// Skybox is how a _skybox enlarges and turns its room.
type Skybox struct{ Scale, Angles geom.Vec }

// Flare is a glow that a light asks for.
type Flare struct {
	Shader string
	Color  geom.Vec
	Style  uint8
}

// unbounded is the top of a range that has none.
const unbounded = math.MaxFloat64

func (r *resolver) shape(i int, written *parse.Entity, options settings.Geometry, profile *game.Profile) Shape {
	e, keys := r.entities[i], r.keys(i)
	s := Shape{
		Source: e.Source, Class: ClassOf(e), Label: labelOf(e), Brushes: written.Brushes, Patches: written.Patches,
		Origin: r.anchors[i].Position, Nowhere: keys.Text(KeyOrigin) == "",
		Name: keys.name(KeyTargetName), CloneName: keys.name(KeyCloneName), CloneOf: keys.name(KeyClone),
	}
	if i == 0 || s.HasGeometry() || s.Class == "misc_model" {
		s.Surfaces = readSurfaces(keys, i == 0, options, profile)
	}
	if s.HasGeometry() {
		s.Terrain = readTerrain(keys)
	}
	switch {
	case NeedsBrushes(s.Class):
		s.NamesModel = keys.Text(KeyModel) != ""
		if number, inline := BrushModelOf(e); inline {
			s.BrushModel = cmp.Or(number, -1)
		}
	case s.Class == "misc_model":
		s.Model = readModel(keys, written, options)
	case s.Class == "_decal":
		s.Target = r.target(keys)
	case s.Class == "_skybox":
		s.Skybox = readSkybox(keys)
	case hasFlare(s.Class, keys, options):
		s.Flare, s.Target = &Flare{cmp.Or(keys.Text(KeyFlareShader), profile.FlareShader), colorOf(keys), styleOf(keys)}, r.target(keys)
	}
	return s
}

// HasGeometry reports whether the entity was written with brushes or patches.
func (s *Shape) HasGeometry() bool { return len(s.Brushes)+len(s.Patches) > 0 }

// BrushModelOf returns the n of a model key "*n". It is 0 if what follows the star is no model's number.
func BrushModelOf(e Entity) (number int, inline bool) {
	digits, inline := strings.CutPrefix(e.Keys.Value("model"), "*")
	if number, err := strconv.Atoi(digits); inline && err == nil && number > 0 {
		return number, true
	}
	return 0, inline
}

func hasFlare(class string, keys KeyReader, options settings.Geometry) bool {
	return options.Flares && class == "light" && (keys.Text(KeyFlareShader) != "" || keys.On(KeyFlare))
}

func readSurfaces(keys KeyReader, isWorld bool, options settings.Geometry, profile *game.Profile) *Surfaces {
	s := &Surfaces{
		CastShadows: keys.optional(KeyCastShadows), ReceiveShadows: keys.optional(KeyReceiveShadows),
		SampleSize:    math.Trunc(keys.NumberWithin(KeySampleSize, 0, 0, unbounded)),
		LightmapScale: keys.NumberWithin(KeyLightmapScale, 0, 0, unbounded),
		ShadeAngle:    keys.NumberWithin(KeyShadeAngle, 0, 0, 180),
		CelShader:     keys.Text(KeyCelShader),
	}
	if s.SampleSize == 0 && keys.NumberOr(KeySampleSize, 0) > 0 {
		keys.WarnOfValue(KeySampleSize, "not set", "give at least 1")
	}
	if isWorld {
		s.CelShader = cmp.Or(s.CelShader, options.CelShader)
	} else {
		s.Ambient = colorOf(keys).Scale(keys.NumberOr(KeyAmbient, 0))
	}
	if keys.On(KeyPatchMeta) || options.PatchTriangles {
		const finest = 0.25
		usual := max(finest, profile.PatchError)
		quality := keys.NumberWithin(KeyPatchQuality, 1, 1, usual/finest)
		s.PatchError = keys.NumberWithin(KeyPatchSubdivide, usual/quality, finest, unbounded)
	} else if either := KeyPatchQuality + " " + KeyPatchSubdivide; keys.Text(either) != "" {
		keys.WarnOfValue(either, "not set", "set _patchmeta to 1, since the engine divides other patches itself")
	}
	return s
}

// colorOf takes an entity with no colour, or with black, as white.
func colorOf(keys KeyReader) geom.Vec {
	color, _ := keys.Vector(KeyColor)
	return cmp.Or(color, geom.V(1, 1, 1))
}

func readTerrain(keys KeyReader) *Terrain {
	t := &Terrain{Image: keys.Text(KeyIndexMap), Shader: keys.Text(KeyLayerShader)}
	if t.Image == "" {
		return nil
	}
	t.Layers = int(keys.NumberWithin(KeyLayers, 0, -unbounded, MaxLayers))
	if t.Layers < 1 || t.Shader == "" {
		keys.log.Warnf("incomplete-terrain", keys.Place(), "set _layers to the number of layers, and _shader to the stem of their shaders",
			"an entity has an index map but not the keys that go with it, so the map is ignored")
		return nil
	}
	t.Min, t.Max, t.Raise = keys.optionalVector(KeyTerrainMin), keys.optionalVector(KeyTerrainMax), keys.Leading(KeyLayerOffsets, MaxLayers)
	for layer, raise := range t.Raise {
		t.Raise[layer] = max(-geom.MaxCoord, min(raise, geom.MaxCoord))
		if t.Raise[layer] != raise {
			keys.WarnOfValue(KeyLayerOffsets, "reaching to the edge of the world", "give smaller offsets")
		}
	}
	return t
}

// AnglesOf returns an entity's pitch, yaw and roll.
func AnglesOf(keys KeyReader) geom.Vec {
	angles, given := keys.Vector(KeyAngles)
	if !given {
		angles.Y = keys.NumberOr(KeyAngle, 0)
	}
	return angles
}

func readSkybox(keys KeyReader) *Skybox {
	scale, given := keys.Scales(KeySkyboxScale)
	if !given || scale.X <= 0 || scale.Y <= 0 || scale.Z <= 0 {
		scale = geom.V(64, 64, 64)
		if given {
			keys.WarnOfValue(KeySkyboxScale, Spell(scale), "give numbers above 0")
		}
	}
	return &Skybox{scale, AnglesOf(keys)}
}
