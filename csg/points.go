package csg

import (
	"cmp"
	"slices"

	"github.com/gobsp/gobsp/internal/entity"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/handover/scene"
)

// readPointEntities takes the seeds, decals, sky box and flares from the entities without a model.
func (b *builder) readPointEntities() {
	decalsFit := b.countDecals()
	b.scene.Seeds = slices.Clone(b.input.Seeds)
	for i := range b.entities {
		switch e := &b.entities[i]; {
		case e.inWorld, e.placed.Model > 0:
		case e.Class == "_decal":
			if decalsFit {
				b.addDecal(e)
			}
		case entity.NeedsBrushes(e.Class) && (!e.NamesModel || e.placed.LostModel):
			b.log.Warnf("entity-without-brushes", e.Place(), "give it a brush other than an origin brush (a small clip will do), or delete it",
				"this %s has no brushes, which the game needs it to have, so it is left out", e.Class)
		case e.owner == nil || !e.Nowhere || e.placed.Pivoted:
			seed := entity.NewSeed(e.Source, e.Label, e.placed.Origin, e.Nowhere && !e.placed.Pivoted)
			b.scene.Seeds = append(b.scene.Seeds, seed)
			if e.Skybox != nil {
				b.setSkybox(e, seed)
			} else if e.Flare != nil {
				b.addFlare(e)
			}
		}
	}
	// Of several seeds that leak, a message names the first in the file.
	slices.SortStableFunc(b.scene.Seeds, func(s, t entity.Seed) int { return *s.Place.Entity - *t.Place.Entity })
}

// setSkybox notes the transform that brings the entity to the origin and enlarges its room.
func (b *builder) setSkybox(e *part, seed entity.Seed) {
	if b.scene.Skybox != nil {
		b.log.Warnf("second-skybox", e.Place(), "delete one of them", "a map can have one _skybox, so this one replaces the one before")
	}
	angles := e.Skybox.Angles
	transform := geom.NewTransform(e.Skybox.Scale, angles.X, angles.Y, angles.Z, geom.Vec{})
	transform.Shift = transform.Point(e.placed.Origin).Neg()
	b.scene.Skybox = &scene.Skybox{Seed: seed.Position, Place: seed.Place, Transform: transform}
}

func (b *builder) addFlare(e *part) {
	flare := scene.Flare{Shader: b.assets.Shader(e.Flare.Shader), Position: e.placed.Origin, Normal: geom.Axis(2).Neg(), Color: e.Flare.Color, LightStyle: e.Flare.Style}
	if e.Target != nil {
		flare.Normal = cmp.Or(e.Target.In(b.scene.Placements.Shapes).Sub(flare.Position).Unit(), flare.Normal)
	}
	b.scene.Flares = append(b.scene.Flares, flare)
}
