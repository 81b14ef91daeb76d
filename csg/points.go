package csg

import (
	"cmp"

	"github.com/gobsp/gobsp/internal/entity"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/handover/scene"
)

// readPointEntities takes the seeds, decals, sky box and flares from the entities without a model.
func (b *builder) readPointEntities() {
	b.targets = b.namesBy("targetname", func(int) bool { return true })
	decalsFit := b.countDecals()
	for i := range b.entities {
		switch e := &b.entities[i]; {
		case e.inWorld, e.model > 0, e.class == "group_info":
		case e.class == "_decal":
			if decalsFit {
				b.addDecal(i)
			}
		case entity.LacksBrushes(b.scene.Entities[i]):
			b.log.Warnf("entity-without-brushes", b.keys(i).Place(), "give it a brush other than an origin brush (a small clip will do), or delete it",
				"this %s has no brushes, which would stop the game, so it is left out", e.class)
		case e.owner == nil || b.keys(i).Text(entity.KeyOrigin) != "":
			seed := entity.SeedOf(b.scene.Entities[i], b.log)
			b.scene.Seeds = append(b.scene.Seeds, seed)
			if e.class == "_skybox" {
				b.setSkybox(i, seed)
			} else if e.class == "light" && b.scene.Options.Flares {
				b.addFlare(i)
			}
		}
	}
}

// transformOf reads an entity's angles, to be applied between a scale and a move.
func transformOf(keys entity.KeyReader, scale, shift geom.Vec) geom.Transform {
	angles, given := keys.Vector(entity.KeyAngles)
	if !given {
		angles.Y = keys.NumberOr(entity.KeyAngle, 0)
	}
	return geom.NewTransform(scale, angles.X, angles.Y, angles.Z, shift)
}

// setSkybox notes the transform that brings the entity to the origin and enlarges its room.
func (b *builder) setSkybox(i int, seed entity.Seed) {
	keys := b.keys(i)
	if b.scene.Skybox != nil {
		b.log.Warnf("second-skybox", keys.Place(), "delete one of them", "a map can have one _skybox, so this one replaces the one before")
	}
	scale, given := keys.Scales(entity.KeySkyboxScale)
	if !given || scale.X <= 0 || scale.Y <= 0 || scale.Z <= 0 {
		scale = geom.V(64, 64, 64)
		if given {
			keys.WarnOfValue(entity.KeySkyboxScale, spell(scale), "give numbers above 0")
		}
	}
	transform := transformOf(keys, scale, geom.Vec{})
	transform.Shift = transform.Point(geom.FromArray(*seed.Place.Position)).Neg()
	b.scene.Skybox = &scene.Skybox{Seed: seed.Position, Place: seed.Place, Transform: transform}
}

// targetOf returns the origin of the entity that another is aimed at.
func (b *builder) targetOf(i int) (geom.Vec, bool) {
	j, found := b.targets.find(b.keys(i).Text(entity.KeyTarget))
	if !found {
		return geom.Vec{}, false
	}
	origin, _ := b.keys(j).Vector(entity.KeyOrigin)
	return origin, true
}

func (b *builder) addFlare(i int) {
	keys := b.keys(i)
	name := keys.Text(entity.KeyFlareShader)
	if name == "" && !keys.On(entity.KeyFlare) {
		return
	}
	flare := scene.Flare{Shader: b.assets.Shader(cmp.Or(name, b.scene.Game.FlareShader)), Normal: geom.Axis(2).Neg(), Color: colorOf(keys)}
	flare.Position, _ = keys.Vector(entity.KeyOrigin)
	if target, found := b.targetOf(i); found && target != flare.Position {
		flare.Normal = target.Sub(flare.Position).Unit()
	}
	b.scene.Flares = append(b.scene.Flares, flare)
}
