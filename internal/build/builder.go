// Package build runs the stages of a compile in order. A Builder keeps their results, and skips a
// stage whose input it has met before. Every command and the library compile through it.
package build

import (
	"cmp"
	"context"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/aas"
	"github.com/gobsp/gobsp/internal/asset"
	"github.com/gobsp/gobsp/internal/build/cache"
	"github.com/gobsp/gobsp/internal/codec"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/entity"
	"github.com/gobsp/gobsp/internal/handover"
	"github.com/gobsp/gobsp/internal/par"
	"github.com/gobsp/gobsp/internal/prefab"
	"github.com/gobsp/gobsp/internal/settings"
	"github.com/gobsp/gobsp/parse"
)

// Builder compiles maps, any number at once. The zero value keeps nothing from one build to the next.
type Builder struct {
	// Resident keeps the latest results and the decoded images in memory.
	Resident bool
	// Cache, unless nil, is the second level: a folder that outlives the process.
	Cache *cache.Store

	decoded asset.Decoded
	brushes atomic.Value
	steps   handover.Memory
	keys    codec.Memo
	mutex   sync.Mutex
	// recent holds the entries in memory by their kind, with the latest first.
	recent map[string][]keptEntry
}

// OpenAssets reads the list of a game's files afresh. A resident builder decodes no image again
// whose file is as it was, so it need not be told what has changed.
func (b *Builder) OpenAssets(ctx context.Context, config asset.Config) (*asset.Store, error) {
	if b.Resident {
		config.Decoded = &b.decoded
	}
	return asset.Open(ctx, config)
}

// Job is one map to compile.
type Job struct {
	// Name is what messages call the map, and Source is its text.
	Name   string
	Source []byte
	// Prefabs finds the maps that it takes in. If it is nil, they come from the Assets.
	Prefabs prefab.Files
	// Resume, unless nil, stands in for the Source.
	Resume   *Resume
	Assets   *asset.Store
	Settings settings.Settings
	Policy   diag.Policy
	// OnProgress and Feed may be nil.
	OnProgress func(diag.Progress)
	Feed       *diag.Feed
	Pool       par.Pool
	// Output, unless empty, is where the level will be saved. The build looks there for an .aas that it outdates.
	Output string
	// KeepMap asks for the Result's Map, whose memory is otherwise free for vis and light.
	KeepMap bool
	// SideFiles adds the .prt and the .srf to the outputs, for stages that will run as other processes.
	SideFiles bool
}

// Resume is a level that another process has compiled. Vis runs on it if there are Portals, and light
// if there is Lighting. Either way it is verified.
type Resume struct {
	File     *bsp.File
	Portals  *handover.Portals
	Notes    []handover.SurfaceNote
	Lighting *entity.Lighting
	// Path is that of the file, if the Job's Name is another.
	Path string
}

// Result is what a build made, as far as it got.
type Result struct {
	Map *parse.Map
	// Entities counts those of the map.
	Entities int
	// Geometry is there after a leak too.
	Geometry *handover.Geometry
	// File is the finished level, and Data its bytes.
	File *bsp.File
	Data []byte
	// Pages are the external lightmaps, as TGA files.
	Pages [][]byte
	// Script defines the shaders that were generated to draw some of them, and is nil if there are none.
	Script []byte
	// Images are the files that were taken out of models, by their path from the level's folder.
	Images map[string][]byte
	// AAS is the bot navigation file, or nil.
	AAS []byte
	// Outputs are the files to save, after a failure too.
	Outputs  []Output
	Messages []diag.Message
	Stages   []Stage
}

// Stage tells how one stage went.
type Stage struct {
	Name     string
	Duration time.Duration
	Reused   bool
	// Reason says why a stage that could have been reused was run.
	Reason string
}

// A run is a Job under way.
type run struct {
	*Builder
	Job
	Result
	ctx context.Context
	log *diag.Log
	// entities holds the typed entities that the later stages read.
	entities *entity.Map
	// navigation still lacks its checksum.
	navigation *aas.File
	// lighting is nil until the light stage has run.
	lighting *handover.Lighting
	// savedOnSuccess joins the Outputs only if the build succeeds.
	savedOnSuccess []Output
	// disk is the Cache, unless it cannot serve this program, and readOnly says that writing to it has failed.
	disk     *cache.Store
	readOnly bool
	identity string
	// lightScene is what light has prepared beside vis, or nil. overrun is how long that went on after vis had ended.
	lightScene *lightScene
	overrun    time.Duration
}

// Build runs a job. The Result is never nil. The error is diag.ErrReported if the Result's messages
// hold the cause, and a *par.Panic for a fault in gobsp itself.
func (b *Builder) Build(ctx context.Context, job Job) (*Result, error) {
	r := &run{Builder: b, Job: job, ctx: ctx, log: &diag.Log{File: job.Name, OnProgress: job.OnProgress, Feed: job.Feed}}
	r.Assets.ReportGaps(r.log)
	r.openCache()
	err := par.Catch(r.runStages)
	r.closeCache()
	r.Feed.Flush()
	messages, verdict := r.Policy.Apply(r.log.Messages())
	r.Messages, err = messages, cmp.Or(err, verdict)
	if err == nil {
		r.Outputs = append(r.Outputs, r.savedOnSuccess...)
	}
	return new(r.Result), err
}

func (r *run) runStages() error {
	whole, last := r.Resume == nil, r.Settings.StopAfter
	if !whole {
		if err := r.resume(); err != nil {
			return err
		}
	}
	for _, stage := range []struct {
		name   string
		run    func() error
		wanted bool
	}{
		{"parse", r.parse, whole},
		{"bsp", r.geometry, whole},
		{"vis", r.vis, whole && last != "bsp" || !whole && r.Resume.Portals != nil},
		{"bots", r.bots, whole && r.Settings.Bots},
		{"light", r.light, r.lights()},
		{"verify", r.finish, true},
	} {
		if !stage.wanted {
			continue
		}
		start := time.Now().Add(-r.overrun)
		r.overrun = 0
		r.Stages = append(r.Stages, Stage{Name: stage.name})
		err := stage.run()
		r.stage().Duration = time.Since(start) - r.overrun
		r.Feed.Flush()
		// What fails the build in the end may as well fail it before the slow stages.
		_, verdict := r.Policy.Apply(r.log.Messages())
		if err := cmp.Or(r.ctx.Err(), err, verdict); err != nil {
			return err
		}
	}
	return nil
}

// lights reports whether the job includes the light stage.
func (r *run) lights() bool {
	if r.Resume != nil {
		return r.Resume.Lighting != nil
	}
	return r.Settings.StopAfter == "light"
}

func (r *run) stage() *Stage { return &r.Stages[len(r.Stages)-1] }
