package csg

import (
	"cmp"
	"math"

	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/scene"
)

// newOwner reads the keys that an entity's surfaces take. A misc_model falls back on the shadow
// groups of its host, the entity that it joins.
func (b *builder) newOwner(i int, inWorld bool, host *scene.Owner) *scene.Owner {
	keys, e := b.keys(i), b.scene.Entities[i]
	o := &scene.Owner{Class: scene.ClassOf(e), Number: e.Number, Line: e.Line, ReceiveShadows: 1}
	if host != nil {
		o.CastShadows, o.ReceiveShadows = host.CastShadows, host.ReceiveShadows
	} else if inWorld {
		o.CastShadows = 1
	}
	o.CastShadows = int(keys.NumberOr(scene.KeyCastShadows, float64(o.CastShadows)))
	o.ReceiveShadows = int(keys.NumberOr(scene.KeyReceiveShadows, float64(o.ReceiveShadows)))
	o.SampleSize = max(0, math.Trunc(keys.NumberOr(scene.KeySampleSize, 0)))
	o.LightmapScale = max(0, keys.NumberOr(scene.KeyLightmapScale, 0))
	o.ShadeAngle = max(0, keys.NumberOr(scene.KeyShadeAngle, 0))
	if i > 0 {
		o.Ambient = colorOf(keys).Scale(keys.NumberOr(scene.KeyAmbient, 0))
	}
	if keys.On(scene.KeyPatchMeta) || b.scene.Options.PatchTriangles {
		const finest = 0.25
		quality := max(1, keys.NumberOr(scene.KeyPatchQuality, 1))
		o.PatchError = max(finest, keys.NumberOr(scene.KeyPatchSubdivide, b.scene.Game.PatchError/quality))
	}
	if name := keys.Text(scene.KeyCelShader); name == "" && i > 0 {
		o.CelShader = b.entities[0].owner.CelShader
	} else if name = cmp.Or(name, b.scene.Options.CelShader); name != "" {
		o.CelShader = b.assets.Shader("textures/" + name)
		b.checkShader(o.CelShader, keys.Place())
	}
	return o
}

// colorOf takes an entity with no colour, or with black, as white.
func colorOf(keys scene.KeyReader) geom.Vec {
	if color, _ := keys.Vector(scene.KeyColor); color != (geom.Vec{}) {
		return color
	}
	return geom.V(1, 1, 1)
}
