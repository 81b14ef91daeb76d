// Package entity reads the entities of a map, and resolves their keys into typed values.
package entity

import (
	"errors"
	"slices"
	"strings"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/parse"
)

// Source is where an entity is written. It is no part of a cache key, so an edit above an entity
// does not change what the stages receive.
type Source struct {
	// File is empty for the map that is being compiled.
	File string `key:"file"`
	// Line counts from 1, and is 0 for an entity that was read back from a .bsp.
	Line int `key:"line"`
	// Number counts from 0 in file order.
	Number int `key:"entity"`
}

// Place returns the entity as a message names it.
func (s Source) Place() diag.Place { return diag.Place{File: s.File, Line: s.Line, Entity: &s.Number} }

// Brush returns a line in one of the entity's brushes or patches as a message names it.
func (s Source) Brush(from *parse.Prefab, line, number int) diag.Place {
	if from != nil {
		s.File, s.Number = from.File, from.Entity
	}
	return diag.Place{File: s.File, Line: line, Entity: &s.Number, Brush: &number}
}

// Entity is an entity's keys as text, for the entity lump.
type Entity struct {
	Source
	Keys bsp.Entity
}

// Seed is a point from which open space is flooded.
type Seed struct {
	Position geom.Vec
	Class    string
	Place    diag.Place
	// Nowhere marks an entity without an origin, which stands at 0 0 0 for want of a place.
	Nowhere bool
}

// IsForPlayers reports whether players may be where the seed is. Lights and their targets stand anywhere.
func (s Seed) IsForPlayers() bool {
	class := strings.ToLower(s.Class)
	return !s.Nowhere && !IsLight(class) && !IsForCompiler(class) && class != "info_null"
}

// EntityOf returns an entity's keys as written, with only the first of each name.
func EntityOf(e *parse.Entity) Entity {
	keys := make(bsp.Entity, 0, len(e.Keys))
	seen := map[string]bool{}
	for _, key := range e.Keys {
		if name := strings.ToLower(key.Name); name != "" && key.Value != "" && !seen[name] {
			seen[name] = true
			keys = append(keys, bsp.Pair{Key: key.Name, Value: key.Value})
		}
	}
	return Entity{Source{e.File, e.Line, e.Number}, keys}
}

// PlaceOfKey returns the line of one of an entity's keys as a message names it.
func PlaceOfKey(e *parse.Entity, key parse.Key) diag.Place {
	return Source{e.File, key.Line, e.Number}.Place()
}

// OfFile returns the entities of a finished file, which must start with the world.
func OfFile(file *bsp.File) ([]Entity, error) {
	lump, err := file.Entities()
	if err != nil {
		return nil, err
	}
	entities := make([]Entity, len(lump))
	for i, keys := range lump {
		entities[i] = Entity{Source{Number: i}, keys}
	}
	if len(entities) == 0 || ClassOf(entities[0]) != "worldspawn" {
		return nil, errors.New("the first entity is not worldspawn")
	}
	return entities, nil
}

// ClassOf returns the classname in lower case.
func ClassOf(e Entity) string { return strings.ToLower(e.Keys.Value("classname")) }

// IsLight reports whether a class in lower case is that of a light.
func IsLight(class string) bool { return strings.HasPrefix(class, "light") }

// IsForCompiler reports whether a class in lower case has done its work once the map is compiled.
func IsForCompiler(class string) bool {
	return slices.Contains([]string{"func_group", "group_info", "misc_model", "_decal", "_skybox"}, class)
}

// IsPortalSurface reports whether a class makes the mirror or portal beside it work. The second
// name is Unvanquished's.
func IsPortalSurface(class string) bool {
	return strings.EqualFold(class, "misc_portal_surface") || strings.EqualFold(class, "gfx_portal_surface")
}

// LacksBrushes reports whether an entity has no model though its class needs one. The game stops
// when it meets such an entity.
func LacksBrushes(e Entity) bool {
	return e.Keys.Value("model") == "" && NeedsBrushes(ClassOf(e))
}

// NeedsBrushes reports whether the game asks for a brush model on a class in lower case.
func NeedsBrushes(class string) bool {
	return slices.Contains([]string{
		"func_bobbing", "func_button", "func_door", "func_pendulum", "func_plat", "func_rotating", "func_static", "func_train",
		"trigger_hurt", "trigger_multiple", "trigger_push", "trigger_teleport",
	}, class)
}

// NewSeed returns the point from which an entity without brushes floods. It is raised by a unit, so
// that an entity that stands on a floor is above it.
func NewSeed(source Source, name string, origin geom.Vec, nowhere bool) Seed {
	return Seed{Position: origin.Add(geom.Axis(2)), Class: name, Place: source.Place().At(origin.Array()), Nowhere: nowhere}
}
