package csg

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gobsp/gobsp/internal/entity"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/handover/scene"
	"github.com/gobsp/gobsp/parse"
)

// A part is what the builder knows of an entity beyond its keys.
type part struct {
	class string
	// inWorld marks the world and the groups.
	inWorld bool
	// owner is nil for an entity that was written without brushes or patches.
	owner   *scene.Owner
	drafts  []draft
	patches []scene.Patch
	// model is an index of the scene's models, or 0.
	model int
}

func (b *builder) keys(i int) entity.KeyReader { return entity.ReadKeys(b.scene.Entities[i], b.log) }

func (b *builder) setKey(i int, key, value string) {
	b.scene.Entities[i].Keys = b.scene.Entities[i].Keys.With(key, value)
}

func spell(v geom.Vec) string {
	number := func(x float64) string { return strconv.FormatFloat(x+0, 'f', -1, 32) }
	return number(v.X) + " " + number(v.Y) + " " + number(v.Z)
}

func (b *builder) readEntities() {
	b.entities = make([]part, len(b.source.Entities))
	for i := range b.source.Entities {
		source, e := &b.source.Entities[i], &b.entities[i]
		b.scene.Entities = append(b.scene.Entities, entity.EntityOf(source))
		e.class = entity.ClassOf(b.scene.Entities[i])
		e.inWorld = i == 0 || e.class == "func_group"
		if i == 0 || len(source.Brushes)+len(source.Patches) > 0 && e.class != "group_info" {
			b.readGeometry(i, source, e)
		}
	}
}

func (b *builder) readGeometry(i int, source *parse.Entity, e *part) {
	e.owner = b.newOwner(i, e.inWorld, nil)
	var shift geom.Vec
	if i > 0 && (e.inWorld || e.class == "_decal") {
		shift, _ = b.keys(i).Vector(entity.KeyOrigin)
	} else if i > 0 {
		shift = b.takePivot(i, source, e.owner).Neg()
		e.owner.Shift = shift
	}
	e.drafts = make([]draft, 0, len(source.Brushes))
	for j := range source.Brushes {
		switch d := b.newDraft(&source.Brushes[j], e.owner, shift); {
		case d.Compile.Has(game.Origin) && i == 0:
			b.log.Warnf("origin-in-world", d.place(), "make it part of the entity that should turn about it",
				"an origin brush belongs to the world, so it is left out")
		case d.Compile.Has(game.AreaPortal) && !e.inWorld:
			b.log.Warnf("areaportal-in-entity", d.place(), "move it to the world, inside the door",
				"an areaportal belongs to a %s, so it is left out", e.class)
		case !d.Compile.Has(game.Origin) && !d.leftOut(b.scene.Options):
			e.drafts = append(e.drafts, d)
		}
	}
	for j := range source.Patches {
		if patch, ok := b.newPatch(&source.Patches[j], e.owner, shift); ok {
			e.patches = append(e.patches, patch)
		}
	}
}

// takePivot returns the centre of an entity's last origin brush, and adds it to the origin key.
func (b *builder) takePivot(i int, source *parse.Entity, owner *scene.Owner) geom.Vec {
	isOrigin := func(side parse.Side) bool { return b.materials[side.Shader].shader.Compile.Has(game.Origin) }
	for j := len(source.Brushes) - 1; j >= 0; j-- {
		if !slices.ContainsFunc(source.Brushes[j].Sides, isOrigin) {
			continue
		}
		if d := b.newDraft(&source.Brushes[j], owner, geom.Vec{}); b.shape(&shaper{}, &d) {
			origin, _ := b.keys(i).Vector(entity.KeyOrigin)
			pivot := geom.FromArray(d.Bounds.Center().Array32())
			b.setKey(i, "origin", spell(origin.Add(pivot)))
			return pivot
		}
	}
	return geom.Vec{}
}

// gatherModels puts the groups into the world, and gives each brush entity a model of its own.
func (b *builder) gatherModels() {
	b.scene.Models = []scene.Model{{Owner: b.entities[0].owner}}
	b.originals = b.namesBy(entity.KeyCloneName, func(i int) bool {
		return b.keys(i).Text(entity.KeyClone) == "" && !b.entities[i].inWorld && b.entities[i].owner != nil
	})
	for i := range b.entities {
		e := &b.entities[i]
		e.drafts = slices.DeleteFunc(e.drafts, func(d draft) bool { return d.Sides == nil })
		if len(e.drafts)+len(e.patches) == 0 || e.class == "_decal" || b.originalOf(i) >= 0 {
			continue
		}
		if !e.inWorld {
			origin, _ := b.keys(i).Vector(entity.KeyOrigin)
			e.model = len(b.scene.Models)
			b.scene.Models = append(b.scene.Models, scene.Model{Owner: e.owner, Origin: origin})
			b.setKey(i, "model", fmt.Sprint("*", e.model))
		}
		model := &b.scene.Models[e.model]
		first := len(model.Brushes)
		model.Brushes = slices.Grow(model.Brushes, len(e.drafts))
		for j := range e.drafts {
			model.Brushes = append(model.Brushes, e.drafts[j].Brush)
		}
		model.Patches = append(model.Patches, e.patches...)
		e.owner.Terrain = b.readTerrain(i, boundsOf(model.Brushes[first:], e.patches))
	}
}

// originalOf returns the entity whose model a clone asks to share, or -1.
func (b *builder) originalOf(i int) int {
	if j, found := b.originals.find(b.keys(i).Text(entity.KeyClone)); found && !b.entities[i].inWorld {
		return j
	}
	return -1
}

func (b *builder) shareClonedModels() {
	for i := range b.entities {
		if j := b.originalOf(i); j >= 0 && b.entities[j].model > 0 {
			b.entities[i].model = b.entities[j].model
			b.setKey(i, "model", fmt.Sprint("*", b.entities[j].model))
		} else if name := b.keys(i).Text(entity.KeyClone); name != "" {
			b.log.Warnf("missing-clone", b.keys(i).Place(), "give the original brush entity that _clonename",
				"no brush entity has the _clonename %.60q, so nothing is cloned", name)
		}
	}
}

// dropStaleModelKeys clears the "*n" that a decompiled or pasted entity has kept, where that model does
// not exist, or belongs to another entity while this one has lost its own brushes.
func (b *builder) dropStaleModelKeys() {
	for i := range b.entities {
		e := &b.entities[i]
		text, inline := strings.CutPrefix(b.keys(i).Text(entity.KeyModel), "*")
		if !inline || e.model > 0 || !entity.NeedsBrushes(e.class) {
			continue
		}
		if number, err := strconv.Atoi(text); err != nil || number < 1 || number >= len(b.scene.Models) || e.owner != nil {
			b.setKey(i, "model", "")
		}
	}
}
