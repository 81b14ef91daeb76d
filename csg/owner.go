package csg

import (
	"cmp"
	"math"

	"github.com/gobsp/gobsp/internal/entity"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/handover/scene"
)

// unbounded is the top of a range that has none.
const unbounded = math.MaxFloat64

// newOwner reads the keys that an entity's surfaces take. A misc_model falls back on the shadow
// groups of its host, the entity that it joins.
func (b *builder) newOwner(i int, inWorld bool, host *scene.Owner) *scene.Owner {
	keys, e := b.keys(i), b.scene.Entities[i]
	o := &scene.Owner{Class: entity.ClassOf(e), Number: e.Number, Line: e.Line, ReceiveShadows: 1}
	if host != nil {
		o.CastShadows, o.ReceiveShadows = host.CastShadows, host.ReceiveShadows
	} else if inWorld {
		o.CastShadows = 1
	}
	o.CastShadows = int(keys.NumberOr(entity.KeyCastShadows, float64(o.CastShadows)))
	o.ReceiveShadows = int(keys.NumberOr(entity.KeyReceiveShadows, float64(o.ReceiveShadows)))
	o.SampleSize = math.Trunc(keys.NumberWithin(entity.KeySampleSize, 0, 0, unbounded))
	if o.SampleSize == 0 && keys.NumberOr(entity.KeySampleSize, 0) > 0 {
		keys.WarnOfValue(entity.KeySampleSize, "not set", "give at least 1")
	}
	o.LightmapScale = keys.NumberWithin(entity.KeyLightmapScale, 0, 0, unbounded)
	o.ShadeAngle = keys.NumberWithin(entity.KeyShadeAngle, 0, 0, 180)
	if i > 0 {
		o.Ambient = colorOf(keys).Scale(keys.NumberOr(entity.KeyAmbient, 0))
	}
	if keys.On(entity.KeyPatchMeta) || b.scene.Options.PatchTriangles {
		const finest = 0.25
		usual := max(finest, b.scene.Game.PatchError)
		quality := keys.NumberWithin(entity.KeyPatchQuality, 1, 1, usual/finest)
		o.PatchError = keys.NumberWithin(entity.KeyPatchSubdivide, usual/quality, finest, unbounded)
	} else if keys.Text(entity.KeyPatchQuality+" "+entity.KeyPatchSubdivide) != "" {
		keys.WarnOfValue(entity.KeyPatchQuality+" "+entity.KeyPatchSubdivide, "not set", "set _patchmeta to 1, since the engine divides other patches itself")
	}
	if name := keys.Text(entity.KeyCelShader); name == "" && i > 0 {
		o.CelShader = b.entities[0].owner.CelShader
	} else if name = cmp.Or(name, b.scene.Options.CelShader); name != "" {
		o.CelShader = b.assets.Shader("textures/" + name)
		b.checkShader(o.CelShader, keys.Place())
	}
	return o
}

// colorOf takes an entity with no colour, or with black, as white.
func colorOf(keys entity.KeyReader) geom.Vec {
	if color, _ := keys.Vector(entity.KeyColor); color != (geom.Vec{}) {
		return color
	}
	return geom.V(1, 1, 1)
}
