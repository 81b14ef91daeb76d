// Package finish completes a level from the results of the stages. The builder and package stage both end here, so
// that they give the same files.
package finish

import (
	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/asset"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/entity"
	"github.com/gobsp/gobsp/internal/handover"
	"github.com/gobsp/gobsp/internal/lightscript"
	"github.com/gobsp/gobsp/internal/settings"
	"github.com/gobsp/gobsp/internal/version"
)

// Input is what completes a file that has its geometry, its entity lump and its visibility.
type Input struct {
	// Name is what the game calls the level, such as mp/ffa1.
	Name string
	// Lighting is nil if the light stage has not run.
	Lighting *handover.Lighting
	// Entities are those of the source, with the world first.
	Entities []entity.Entity
	Settings settings.Settings
	Assets   *asset.Store
	// Resumed says that another process made the geometry.
	Resumed bool
}

// Level adds the light, the record of the settings and the advertisements to a file, replacing the slices that it
// changes. It returns the script of the shaders that the light needs, or nil.
func Level(file *bsp.File, in *Input, log *diag.Log) (script []byte, err error) {
	if in.Lighting != nil {
		in.Lighting.AddTo(file)
		if script, err = lightscript.Generate(file, in.Lighting.Scripted, in.Name, in.Entities[0], in.Assets.Library(nil), log); err != nil {
			return nil, err
		}
	}
	entities, err := file.Entities()
	if err != nil {
		return nil, err
	}
	if !in.Resumed || in.Lighting != nil {
		entities[0] = in.stamped(entities[0])
		file.EntityText = bsp.FormatEntities(entities)
	}
	if in.Assets.Game().Advertisements {
		in.listAdvertisements(file, entities, log)
	}
	return script, log.Err()
}

// stamped returns the world with the keys that say how the level was built.
func (in *Input) stamped(world bsp.Entity) bsp.Entity {
	if words := in.engineWords(world.Value(engineKey)); words != world.Value(engineKey) {
		world = world.With(engineKey, words)
	}
	key := "_gobsp"
	if in.Resumed {
		key = "_gobsp_light"
	}
	return world.With(key, version.Current()+" "+in.Settings.Flags(in.Assets.Game()))
}
