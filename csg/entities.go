package csg

import (
	"slices"

	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/entity"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/handover/scene"
	"github.com/gobsp/gobsp/internal/par"
	"github.com/gobsp/gobsp/parse"
)

// A part is one of the map's shapes while it is being built.
type part struct {
	*entity.Shape
	// placed is its entry in the scene's placements.
	placed *entity.Placement
	// inWorld marks the world and the groups.
	inWorld bool
	// owner is nil for an entity that was written without brushes or patches.
	owner *scene.Owner
	// shift moves the geometry from where it was written.
	shift   geom.Vec
	drafts  []draft
	patches []scene.Patch
}

func (b *builder) readEntities() error {
	if !b.patchesFit() {
		return diag.ErrReported
	}
	b.entities = make([]part, len(b.input.Shapes))
	b.scene.Placements.Shapes = make([]entity.Placement, len(b.entities))
	for i := range b.entities {
		shape, e := &b.input.Shapes[i], &b.entities[i]
		*e = part{Shape: shape, placed: &b.scene.Placements.Shapes[i], inWorld: i == 0 || shape.Class == "func_group"}
		e.placed.Origin = shape.Origin
		if i == 0 || shape.HasGeometry() {
			b.placeGeometry(i, e)
		}
	}
	if err := b.draftGeometry(); err != nil {
		return err
	}
	for i := range b.entities {
		if e := &b.entities[i]; e.owner != nil {
			b.chooseGeometry(i, e)
		}
	}
	return nil
}

func (b *builder) placeGeometry(i int, e *part) {
	e.owner, e.shift = b.newOwner(i, e.inWorld, nil), e.Origin
	if !e.inWorld && e.Class != "_decal" {
		e.shift = b.takePivot(e).Neg()
		e.owner.Shift = e.shift
	}
}

// draftGeometry gives each brush of each entity a draft, and reads the patches. One that is left out has no Owner.
func (b *builder) draftGeometry() error {
	// An entity's patches are counted after its brushes.
	type place struct{ entity, index int }
	var all []place
	for i := range b.entities {
		e := &b.entities[i]
		e.drafts = make([]draft, len(e.Brushes))
		if !b.scene.Options.NoPatches {
			e.patches = make([]scene.Patch, len(e.Patches))
		}
		for j := range len(e.drafts) + len(e.patches) {
			all = append(all, place{i, j})
		}
	}
	return par.ForSmall(b.ctx, b.pool, len(all), func(_ *struct{}, i int) {
		e, j := &b.entities[all[i].entity], all[i].index
		if j < len(e.drafts) {
			e.drafts[j] = b.newDraft(&e.Brushes[j], e.owner, e.shift)
		} else if patch, ok := b.newPatch(&e.Patches[j-len(e.drafts)], e.owner, e.shift); ok {
			e.patches[j-len(e.drafts)] = patch
		}
	})
}

// chooseGeometry drops the drafts and the patches that are not to be built.
func (b *builder) chooseGeometry(i int, e *part) {
	all := e.drafts
	e.drafts = all[:0]
	for _, d := range all {
		switch {
		case d.Compile.Has(game.Origin) && i == 0:
			b.log.Warnf("origin-in-world", d.place(), "make it part of the entity that should turn about it",
				"an origin brush belongs to the world, so it is left out")
		case d.Compile.Has(game.AreaPortal) && !e.inWorld:
			b.log.Warnf("areaportal-in-entity", d.place(), "move it to the world, inside the door",
				"an areaportal belongs to a %s, so it is left out", e.Class)
		case !d.Compile.Has(game.Origin) && !d.leftOut(b.scene.Options):
			e.drafts = append(e.drafts, d)
		}
	}
	e.patches = slices.DeleteFunc(e.patches, func(p scene.Patch) bool { return p.Owner == nil })
}

// takePivot returns the centre of an entity's last origin brush, and adds it to the entity's origin.
func (b *builder) takePivot(e *part) geom.Vec {
	isOrigin := func(side parse.Side) bool { return b.materials[side.Shader].shader.Compile.Has(game.Origin) }
	for j := len(e.Brushes) - 1; j >= 0; j-- {
		if !slices.ContainsFunc(e.Brushes[j].Sides, isOrigin) {
			continue
		}
		if d := b.newDraft(&e.Brushes[j], e.owner, geom.Vec{}); b.shape(&d, new(shaper).facesOf(d.sides)) {
			pivot := geom.FromArray(d.Bounds.Center().Array32())
			e.placed.Origin, e.placed.Pivoted = entity.AsSpelt(e.Origin.Add(pivot)), true
			return pivot
		}
	}
	return geom.Vec{}
}

// newOwner gives an entity's surfaces their defaults. A misc_model takes the shadow groups of its
// host, the entity that it joins.
func (b *builder) newOwner(i int, inWorld bool, host *scene.Owner) *scene.Owner {
	e := &b.entities[i]
	s := e.Surfaces
	o := &scene.Owner{Source: e.Source, Shape: i, Class: e.Class, ReceiveShadows: 1,
		SampleSize: s.SampleSize, LightmapScale: s.LightmapScale, ShadeAngle: s.ShadeAngle, Ambient: s.Ambient, PatchError: s.PatchError}
	if host != nil {
		o.CastShadows, o.ReceiveShadows = host.CastShadows, host.ReceiveShadows
	} else if inWorld {
		o.CastShadows = 1
	}
	if s.CastShadows != nil {
		o.CastShadows = int(*s.CastShadows)
	}
	if s.ReceiveShadows != nil {
		o.ReceiveShadows = int(*s.ReceiveShadows)
	}
	if s.CelShader != "" {
		o.CelShader = b.assets.Shader("textures/" + s.CelShader)
		b.checkShader(o.CelShader, e.Place())
	} else if i > 0 {
		o.CelShader = b.entities[0].owner.CelShader
	}
	return o
}

// gatherModels puts the groups into the world, and gives each brush entity a model of its own.
func (b *builder) gatherModels() {
	b.scene.Models = []scene.Model{{Owner: b.entities[0].owner}}
	inWorld := 0
	for i := range b.entities {
		if b.entities[i].inWorld {
			inWorld += len(b.entities[i].drafts)
		}
	}
	b.scene.World().Brushes = slices.Grow([]scene.Brush(nil), inWorld)
	b.originals = b.namesBy(func(e *part) string {
		if e.CloneOf != "" || e.inWorld || e.owner == nil {
			return ""
		}
		return e.CloneName
	})
	for i := range b.entities {
		e := &b.entities[i]
		e.drafts = slices.DeleteFunc(e.drafts, func(d draft) bool { return d.Sides == nil })
		if len(e.drafts)+len(e.patches) == 0 || e.Class == "_decal" || b.originalOf(e) != nil {
			continue
		}
		if !e.inWorld {
			e.placed.Model = len(b.scene.Models)
			b.scene.Models = append(b.scene.Models, scene.Model{Owner: e.owner, Origin: e.placed.Origin})
		}
		model := &b.scene.Models[e.placed.Model]
		first := len(model.Brushes)
		model.Brushes = slices.Grow(model.Brushes, len(e.drafts))
		for j := range e.drafts {
			model.Brushes = append(model.Brushes, e.drafts[j].Brush)
		}
		model.Patches = append(model.Patches, e.patches...)
		if e.Terrain != nil {
			e.owner.Terrain = b.loadTerrain(e, boundsOf(model.Brushes[first:], e.patches))
		}
	}
}

// originalOf returns the entity whose model a clone asks to share, or nil.
func (b *builder) originalOf(clone *part) *part {
	if i, found := b.originals[clone.CloneOf]; found && !clone.inWorld {
		return &b.entities[i]
	}
	return nil
}

func (b *builder) shareClonedModels() {
	for i := range b.entities {
		e := &b.entities[i]
		if original := b.originalOf(e); original != nil && original.placed.Model > 0 {
			e.placed.Model = original.placed.Model
		} else if e.CloneOf != "" {
			b.log.Warnf("missing-clone", e.Place(), "give the original brush entity that _clonename",
				"no brush entity has the _clonename %.60q, so nothing is cloned", e.CloneOf)
		}
	}
}

// dropStaleModelKeys clears the "*n" that a decompiled or pasted entity has kept, where that model does
// not exist, or belongs to another entity while this one has lost its own brushes.
func (b *builder) dropStaleModelKeys() {
	for _, e := range b.entities {
		if e.BrushModel != 0 && e.placed.Model == 0 {
			e.placed.LostModel = e.BrushModel < 0 || e.BrushModel >= len(b.scene.Models) || e.owner != nil
		}
	}
}
