package scene

import (
	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/handover"
)

// EntityText returns the entity lump for a map's entities, without those that only the compiler
// reads. It reports whatever the game could not load.
func EntityText(entities []handover.Entity, options Options, profile *game.Profile, log *diag.Log) string {
	keepLights := options.KeepLights || profile.Light.KeepLights || ReadKeys(entities[0], log).On(KeyKeepLights)
	var kept []bsp.Entity
	var all, models, sounds diag.Tally
	named := map[[2]string]bool{}
	for i, e := range entities {
		class, place := ClassOf(e), diag.Entity(e.Line, e.Number)
		if i > 0 && (IsForCompiler(class) || IsLight(class) && !keepLights || LacksBrushes(e)) {
			continue
		}
		if i == 0 && options.KeepLights {
			// A light stage that runs on its own looks here for its lights.
			e.Keys = e.Keys.With("_keeplights", "1")
		}
		kept = append(kept, e.Keys)
		checkEntity(e, log)
		// The game frees a light as soon as it has read it.
		if !IsLight(class) {
			all.Add(class, place)
		}
		for key, tally := range map[string]*diag.Tally{"model2": &models, "noise": &sounds} {
			if name := [2]string{key, e.Keys.Value(key)}; name[1] != "" && !named[name] {
				named[name] = true
				tally.Add(class, place)
			}
		}
	}
	const mostNamed = 255
	all.Check(log, "too-many-entities", "entities", profile.Limits.Entities, "remove some, or make brush entities that never move func_group")
	models.Check(log, "too-many-entity-models", "different model2 files", mostNamed, "use fewer different models, or misc_model")
	sounds.Check(log, "too-many-sounds", "different sounds", mostNamed, "use fewer different sounds")
	return bsp.FormatEntities(kept)
}

func checkEntity(e handover.Entity, log *diag.Log) {
	const mostPairs, mostBytes, longestText = 64, 4096, 1023
	place, size := diag.Entity(e.Line, e.Number), 0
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
