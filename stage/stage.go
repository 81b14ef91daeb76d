// Package stage lets a program run the compiler's stages one by one: csg.Build, tree.Build,
// writer.Assemble, vis.Compute and light.Bake. To compile a map in one call, use gobsp.Compile.
//
// An Env carries the game, its assets, the messages and the threads. What passes from one stage to
// the next is opaque; a Plan makes each stage's input, and puts their results together.
package stage

import (
	"context"
	"errors"
	"io/fs"
	"slices"

	"github.com/gobsp/gobsp/internal/asset"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/handover"
	"github.com/gobsp/gobsp/internal/par"
)

// Config says what an Env works with. The zero value is Quake III without assets, on all cores.
type Config struct {
	// Game is the name of a game profile, or the path of one in a .toml file.
	Game string
	// Assets lists folders and pk3 files, and AssetFS further trees of files. Later ones win.
	Assets  []string
	AssetFS []fs.FS
	// Threads is 0 or less for all cores. It has no effect on any result.
	Threads int
}

// Env is what the stages of one compile share. Once a stage has reported an error, the later ones fail too.
type Env handover.Sealed

// Open finds a game's assets. Close the Env when its stages are done.
func Open(ctx context.Context, config Config) (Env, error) {
	if ctx == nil || slices.Contains(config.AssetFS, nil) {
		return Env{}, errors.New("gobsp: stage.Open was given a nil context or file system")
	}
	profile, err := game.Load(config.Game)
	if err != nil {
		return Env{}, err
	}
	log, pool := &diag.Log{}, par.Pool{Threads: config.Threads}
	store, err := asset.Open(ctx, asset.Config{Roots: config.Assets, FS: config.AssetFS, Game: profile, Pool: pool})
	if err != nil {
		return Env{}, err
	}
	return Env(handover.Seal(&handover.Env{Assets: store.Library(log), Log: log, Pool: pool})), nil
}

// Close closes the game's archives.
func (e Env) Close() {
	if env := handover.Open[handover.Env](e); env != nil {
		env.Assets.Store().Close()
	}
}

// Messages returns what the stages have found so far, with the errors last.
func (e Env) Messages() []Message {
	if env := handover.Open[handover.Env](e); env != nil {
		return env.Log.Messages()
	}
	return nil
}

// What passes between the stages.
type (
	// Shapes is the input of csg.Build: the brushes, patches and models of a map.
	Shapes handover.Sealed
	// Scene is the result of csg.Build: the shapes of a map, with their faces worked out.
	Scene handover.Sealed
	// Tree is the result of tree.Build: a scene, and its space divided into leaves.
	Tree handover.Sealed
	// Geometry is the result of writer.Assemble: a level without entities, visibility or light.
	Geometry handover.Sealed
	// Portals is the input of vis.Compute.
	Portals handover.Sealed
	// Lights is the input of light.Bake: a level, and all that shines on it.
	Lights handover.Sealed
	// Lighting is the result of light.Bake.
	Lighting handover.Sealed
)
