// Package entity reads the entities of a map, and resolves their keys into typed values.
package entity

import (
	"slices"
	"strings"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/parse"
)

// Entity is an entity of the .map with its place there, as light reads it.
type Entity struct {
	Keys bsp.Entity
	// Number counts from 0 in file order. Line is 0 for an entity read back from a .bsp.
	Number, Line int
}

// Seed is a point from which open space is flooded.
type Seed struct {
	Position geom.Vec
	Class    string
	Place    diag.Place
	// Nowhere marks an entity without an origin, which stands at 0 0 0 for want of a place.
	Nowhere bool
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
	return Entity{Keys: keys, Number: e.Number, Line: e.Line}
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

// SeedOf returns the point from which an entity without brushes floods. It is raised by a unit, so
// that an entity that stands on a floor is above it.
func SeedOf(e Entity, log *diag.Log) Seed {
	keys := ReadKeys(e, log)
	origin, _ := keys.Vector(KeyOrigin)
	class := e.Keys.Value("classname")
	if class == "" {
		class = "nameless entity"
	}
	return Seed{Position: origin.Add(geom.Axis(2)), Class: class, Place: keys.Place().At(origin.Array()), Nowhere: keys.Text(KeyOrigin) == ""}
}

// OnlySeeds marks the entities that shape the geometry in no way but by their seeds.
func OnlySeeds(m *parse.Map) []bool {
	shapes := make([]bool, len(m.Entities))
	aimedAt := map[string]bool{}
	for i := range m.Entities {
		e := EntityOf(&m.Entities[i])
		keys := ReadKeys(e, &diag.Log{})
		shapes[i] = i == 0 || len(m.Entities[i].Brushes)+len(m.Entities[i].Patches) > 0 || IsForCompiler(ClassOf(e)) ||
			NeedsBrushes(ClassOf(e)) || IsPortalSurface(ClassOf(e)) || keys.Text(KeyOrigin) == "" ||
			keys.Text(KeyFlare+" "+KeyFlareShader+" "+KeyClone+" "+KeyCloneName) != ""
		if target := keys.Text(KeyTarget); target != "" && (ClassOf(e) == "_decal" || shapes[i] && IsLight(ClassOf(e))) {
			aimedAt[strings.ToLower(target)] = true
		}
	}
	only := make([]bool, len(m.Entities))
	for i := range m.Entities {
		only[i] = !shapes[i] && !aimedAt[strings.ToLower(m.Entities[i].Value("targetname"))]
	}
	return only
}
