// Package verify proves a finished .bsp right, by reading it back and tracing through it as an
// engine will. It shares no code with the stages that made the file.
package verify

import (
	"context"
	"errors"
	"math/rand/v2"
	"sync"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/asset"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/par"
	"github.com/gobsp/gobsp/internal/query"
	"github.com/gobsp/gobsp/parse"
)

// Input is a file to verify, and what to compare it with.
type Input struct {
	// Name is the file's path, for messages.
	Name string
	Data []byte
	Game *game.Profile
	// Seed chooses the sample points. The same seed gives the same findings.
	Seed uint64

	// Assets, unless nil, must hold the file's shaders and images.
	Assets *asset.Library
	// AAS, unless nil, is the bot file that goes with the level.
	AAS []byte
	// Source, unless nil, is the map whose brushes the file must match. It needs Assets.
	Source     *parse.Map
	SourceName string
}

// Quick runs the checks that are exact and cheap, and logs only errors and a shortage of engine memory. It
// returns diag.ErrReported if there is an error.
func Quick(ctx context.Context, in Input, log *diag.Log, pool par.Pool) error {
	return run(ctx, &subject{Input: in}, quickPasses(), log, pool)
}

// Full runs every check, and logs one message for each kind of finding. It returns diag.ErrReported
// if one is an error.
func Full(ctx context.Context, in Input, log *diag.Log, pool par.Pool) error {
	return run(ctx, &subject{Input: in, full: true}, append(slowPasses(), quickPasses()...), log, pool)
}

// A pass is a part of one check. Passes run side by side.
type pass func(*checker)

func quickPasses() []pass {
	return []pass{
		checkLayout, checkFloats, checkLoading, checkMemory, checkPlanes, checkTree, checkLeafs, checkBrushSides,
		checkBrushListing, checkModels, checkSurfaceRecords, checkLightmaps, checkGrid, checkVisRows,
		checkStyles, checkAdvertisements, checkFogs, checkEntities, checkTraces,
	}
}

func slowPasses() []pass {
	return []pass{
		checkSightLines, checkSource, checkSurfaceListing, checkBrushShapes, checkAssets, checkLeafBounds,
		checkTriangles, checkPatchGroups, checkAreaPortals, checkSpawns, checkMovers, checkBots, checkExternalPages,
	}
}

// A subject is the file under test, with all else that the passes share. No pass changes it.
type subject struct {
	Input
	query.Compiled
	rules    map[string]rule
	lumps    []bsp.Lump
	repairs  []bsp.Repair
	entities []bsp.Entity
	// ours says that gobsp made the file, which is held to a higher standard.
	ours, full bool
	// cells returns the shape of each leaf, and shapes that of each brush.
	cells, shapes func() []polytope
	countPatch    patchCounter
}

func run(ctx context.Context, l *subject, passes []pass, log *diag.Log, pool par.Pool) error {
	l.rules = rules()
	loader := &checker{subject: l}
	if !loader.load() {
		return loader.flush(log)
	}
	checkers := make([]checker, len(passes))
	if err := pool.For(ctx, len(passes), func(i int) {
		checkers[i] = checker{subject: l, random: rand.New(rand.NewPCG(l.Seed, 0))}
		passes[i](&checkers[i])
	}); err != nil {
		return err
	}
	var failed error
	for i := range checkers {
		if err := checkers[i].flush(log); err != nil {
			failed = err
		}
	}
	return failed
}

// load reports false for a file that is not safe to walk.
func (c *checker) load() bool {
	refuse := func(id, prefix string, err error) bool {
		c.fail(id, nowhere(), "%s%v", prefix, err)
		return false
	}
	var err error
	c.lumps, err = bsp.Lumps(c.Data)
	if errors.As(err, new(*bsp.UnsupportedError)) {
		return refuse("bsp-format", "", err)
	} else if err != nil {
		return refuse("bsp-layout", "", err)
	}
	c.File, c.repairs, err = bsp.Salvage(c.Data)
	if err != nil {
		return refuse("bsp-record", "", err)
	}
	c.entities, err = c.Entities()
	if err != nil {
		return refuse("bsp-entity-syntax", "the game cannot read the entities: ", err)
	}
	c.ours = c.worldspawn().Value("_gobsp") != ""
	c.Compiled, c.countPatch = query.New(c.File), newPatchCounter(c.File)
	c.cells, c.shapes = sync.OnceValue(c.leafCells), sync.OnceValue(c.brushShapes)
	return true
}

func (l *subject) worldspawn() bsp.Entity {
	if len(l.entities) == 0 {
		return nil
	}
	return l.entities[0]
}

func within(r bsp.Range, index int32) bool { return index >= r.First && index < r.End() }
