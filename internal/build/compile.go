// Package build runs the stages of a compile in order, and skips those whose results are cached.
package build

import (
	"cmp"
	"context"
	"time"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/asset"
	"github.com/gobsp/gobsp/internal/build/cache"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/entity"
	"github.com/gobsp/gobsp/internal/par"
	"github.com/gobsp/gobsp/internal/settings"
	"github.com/gobsp/gobsp/internal/verify"
	"github.com/gobsp/gobsp/parse"
	"github.com/gobsp/gobsp/writer"
)

// Job is one map to compile.
type Job struct {
	// Name is what messages call the map, and Source is its text.
	Name     string
	Source   []byte
	Assets   *asset.Store
	Settings settings.Settings
	Policy   diag.Policy
	// Cache may be nil, as may OnProgress and Feed.
	Cache      *cache.Store
	OnProgress func(diag.Progress)
	Feed       *diag.Feed
	Pool       par.Pool
	// KeepMap asks for the Build's Map, whose memory is otherwise free for vis and light.
	KeepMap bool
}

// Build is what a compile made, as far as it got.
type Build struct {
	Map *parse.Map
	// Level is the geometry, before vis and light. It is there after a leak too.
	Level *Level
	// File is the finished level, and Data its bytes.
	File *bsp.File
	Data []byte
	// Pages are the external lightmaps, as TGA files.
	Pages    [][]byte
	Messages []diag.Message
	Stages   []Stage
}

// Stage tells how one stage went.
type Stage struct {
	Name     string
	Duration time.Duration
	Reused   bool
	// Reason says why a stage that the cache could have held was run.
	Reason string
}

// compilation is a Job under way.
type compilation struct {
	Job
	Build
	ctx context.Context
	log *diag.Log
	// shared is what every cached stage depends on.
	shared        []input
	cacheReadOnly bool
	// onlySeeds marks the entities that the bsp stage reads only to flood from.
	onlySeeds []bool
	// geometryKey and visKey stand for the results of those stages.
	geometryKey, visKey cache.Key
}

// Compile runs a job. The Build is never nil. The error is diag.ErrReported if the Build's messages
// hold the cause, and a *par.Panic for a fault in gobsp itself.
func Compile(ctx context.Context, job Job) (*Build, error) {
	c := &compilation{Job: job, ctx: ctx, log: &diag.Log{File: job.Name, OnProgress: job.OnProgress, Feed: job.Feed}}
	err := par.Catch(c.runStages)
	c.closeCache()
	c.Feed.Flush()
	messages, verdict := c.Policy.Apply(c.log.Messages())
	c.Messages = messages
	return &c.Build, cmp.Or(err, verdict)
}

func (c *compilation) runStages() error {
	c.openCache()
	for _, stage := range []struct {
		name   string
		run    func() error
		wanted bool
	}{
		{"parse", c.parse, true},
		{"bsp", c.geometry, true},
		{"vis", c.vis, c.Settings.StopAfter != "bsp"},
		{"light", c.light, c.Settings.StopAfter == "light"},
		{"verify", c.finish, true},
	} {
		if !stage.wanted {
			continue
		}
		start := time.Now()
		c.Stages = append(c.Stages, Stage{Name: stage.name})
		err := stage.run()
		c.stage().Duration = time.Since(start)
		c.Feed.Flush()
		// What fails the build in the end may as well fail it before the slow stages.
		_, verdict := c.Policy.Apply(c.log.Messages())
		if err := cmp.Or(c.ctx.Err(), err, verdict); err != nil {
			return err
		}
	}
	return nil
}

func (c *compilation) stage() *Stage { return &c.Stages[len(c.Stages)-1] }

func (c *compilation) parse() error {
	var err error
	jobs := []func(){func() { c.Map, err = entity.ReadMap(c.log, c.Source) }, c.Assets.Preload}
	interrupt := c.Pool.Do(c.ctx, jobs...)
	c.Source = nil
	return cmp.Or(interrupt, err)
}

// finish records the settings in the file, encodes it, and checks the bytes as a reader would meet them.
func (c *compilation) finish() error {
	entities, err := c.File.Entities()
	if err != nil {
		return err
	}
	entities[0] = entities[0].With("_gobsp", Version()+" "+c.Settings.Flags(c.Assets.Game()))
	c.File.EntityText = bsp.FormatEntities(entities)
	if c.Data, err = writer.Encode(c.File); err != nil {
		return err
	}
	if err := verify.Quick(c.ctx, verify.Input{Name: c.Name, Data: c.Data, Game: c.Assets.Game()}, c.log, c.Pool); err != nil {
		return err
	}
	return c.checkBudget()
}
