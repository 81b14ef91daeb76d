package entity

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/geom"
)

// Placements is what the geometry stage decides about the entities.
type Placements struct {
	// Shapes has one entry for each of the map's shapes.
	Shapes []Placement
	// GridStep is the step of the light grid.
	GridStep geom.Vec
}

// Placement says where a shape's geometry has gone.
type Placement struct {
	// Model is the brush model that the entity uses, or 0.
	Model int
	// Origin differs from the entity's key if Pivoted is set, which an origin brush does.
	Origin  geom.Vec
	Pivoted bool
	// LostModel says that the entity's key names a brush model that it may not use.
	LostModel bool
}

// Spell writes a vector as the entity lump holds it.
func Spell(v geom.Vec) string {
	number := func(x float64) string { return strconv.FormatFloat(x+0, 'f', -1, 32) }
	return number(v.X) + " " + number(v.Y) + " " + number(v.Z)
}

// AsSpelt returns the vector that a reader of the entity lump gets.
func AsSpelt(v geom.Vec) geom.Vec {
	read, _ := ReadKeys(Entity{Keys: bsp.Entity{{Key: "origin", Value: Spell(v)}}}, &diag.Log{}).Vector(KeyOrigin)
	return read
}

// Placed returns the entities with the keys that the geometry stage sets.
func (m *Map) Placed(placed Placements) []Entity {
	entities := slices.Clone(m.Entities)
	for shape, p := range placed.Shapes {
		keys := &entities[m.entityOf[shape]].Keys
		if p.Pivoted {
			*keys = keys.With("origin", Spell(p.Origin))
		}
		if p.Model > 0 {
			*keys = keys.With("model", fmt.Sprint("*", p.Model))
		} else if p.LostModel {
			*keys = keys.With("model", "")
		}
	}
	if placed.GridStep != m.World.GridStep || m.respellGrid {
		entities[0].Keys = entities[0].Keys.With("gridsize", Spell(placed.GridStep))
	}
	return entities
}

// Lump returns the entity lump for a map's entities, without those that only the compiler reads. It
// reports whatever the game could not load.
func Lump(entities []Entity, alwaysKeepLights bool, profile *game.Profile, log *diag.Log) string {
	keepLights := alwaysKeepLights || ReadKeys(entities[0], log).On(KeyKeepLights)
	keepModels := ReadKeys(entities[0], log).On(KeyKeepModels)
	var kept []bsp.Entity
	var all, models, sounds diag.Tally
	named := map[[2]string]bool{}
	for i, e := range entities {
		class, place := ClassOf(e), e.Place()
		asked := keepLights && IsLight(class) || IsSwitchedLight(e.Keys, profile.Format) || keepModels && class == "misc_model"
		if i > 0 && !asked && (IsForCompiler(class) || IsLight(class) || LacksBrushes(e)) {
			continue
		}
		if i == 0 && alwaysKeepLights {
			// A light stage that runs on its own looks here for its lights.
			e.Keys = e.Keys.With("_keeplights", "1")
		}
		if !fits(e.Keys, profile.Limits.EntityKeys) {
			e.Keys = slices.DeleteFunc(slices.Clone(e.Keys), isEditorNote)
		}
		kept = append(kept, e.Keys)
		checkEntity(e, profile.Limits.EntityKeys, log)
		if alwaysAlive(class, e.Keys) {
			all.Add(class, place)
		}
		countFile := func(tally *diag.Tally, key string) {
			if name := [2]string{key, e.Keys.Value(key)}; name[1] != "" && !named[name] {
				named[name] = true
				tally.Add(class, place)
			}
		}
		countFile(&models, "model2")
		countFile(&sounds, "noise")
	}
	const mostNamed = 255
	all.Check(log, "too-many-entities", "entities that stay in the game", profile.Limits.Entities, "remove some, or make brush entities that never move func_group")
	models.Check(log, "too-many-entity-models", "different model2 files", mostNamed, "use fewer different models, or misc_model")
	sounds.Check(log, "too-many-sounds", "different sounds", mostNamed, "use fewer different sounds")
	return bsp.FormatEntities(kept)
}

// alwaysAlive is false for what the game frees as soon as it has read it, or does in some game types.
func alwaysAlive(class string, keys bsp.Entity) bool {
	conditional := slices.ContainsFunc([]string{"gametype", "notfree", "notteam", "notq3a", "notta"}, func(key string) bool { return keys.Value(key) != "" })
	return !conditional && !IsLight(class) && class != "info_null" && class != "misc_model"
}

// isEditorNote is true of TrenchBroom's own keys. Its list of texture folders alone can pass a limit.
func isEditorNote(pair bsp.Pair) bool { return strings.HasPrefix(pair.Key, "_tb_") }

func fits(keys bsp.Entity, mostPairs int) bool {
	var log diag.Log
	checkEntity(Entity{Keys: keys}, mostPairs, &log)
	return log.Err() == nil
}

// checkEntity takes 0 for a game that keeps no table of an entity's keys, and so has none of its limits.
func checkEntity(e Entity, mostPairs int, log *diag.Log) {
	const mostBytes, longestText = 4096, 1023
	if mostPairs == 0 {
		return
	}
	place, size := e.Place(), 0
	for _, pair := range e.Keys {
		size += len(pair.Key) + len(pair.Value) + 2
		if len(pair.Key) > longestText || len(pair.Value) > longestText {
			log.Errorf("value-too-long", place, "shorten it", "the key %.40q has %d bytes, and the engine takes %d",
				pair.Key, max(len(pair.Key), len(pair.Value)), longestText)
		}
	}
	if len(e.Keys) > mostPairs || size > mostBytes {
		log.Errorf("entity-too-large", place, "remove or shorten some of its keys",
			"an entity has %d keys in %d bytes, and the game takes %d keys in %d bytes", len(e.Keys), size, mostPairs, mostBytes)
	}
}
