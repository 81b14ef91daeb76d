package cli

import (
	"cmp"
	"context"
	"time"

	"github.com/gobsp/gobsp/internal/build"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/prefab"
	"github.com/gobsp/gobsp/internal/settings"
)

// mapRun is one attempt to compile one map.
type mapRun struct {
	target
	// workspace is nil if the map could not be read. build is never nil.
	workspace *workspace
	result    *build.Result
	err       error
	duration  time.Duration
}

// request is what a caller adds to a map's own settings.
type request struct {
	overrides settings.Choices
	progress  func(diag.Progress)
	// show, unless nil, gets each message once, as the build goes.
	show    func([]diag.Message)
	keepMap bool
	// output, unless empty, is where the level will be saved.
	output string
	// lenient sets the project's message levels aside, so that no warning stops the build.
	lenient bool
}

// startBuilder readies the session for compileMap. A resident builder serves a series of builds.
func (s *session) startBuilder(resident bool) (err error) {
	s.stores.builder.Resident = resident
	if resident {
		collectSeldom()
	}
	if !s.noCache {
		s.stores.builder.Cache, err = s.openCache()
	}
	return err
}

// compileMap compiles a map in memory. It prints nothing itself, and may run beside other calls.
func (s *session) compileMap(ctx context.Context, source string, r request) *mapRun {
	start := time.Now()
	run := &mapRun{target: target{source: source}}
	log := &diag.Log{}
	job, err := s.prepare(ctx, run, r.overrides, log)
	if err != nil {
		run.result, run.err = &build.Result{Messages: log.Messages()}, err
		if r.show != nil {
			r.show(run.result.Messages)
		}
	} else {
		job.OnProgress, job.KeepMap, job.Output = r.progress, r.keepMap, r.output
		if r.lenient {
			job.Policy = diag.Policy{}
		}
		if r.show != nil {
			job.Feed = &diag.Feed{Policy: job.Policy, Show: r.show}
			// After Ctrl-C the process may end before the step under way does.
			defer context.AfterFunc(s.ctx, job.Feed.Flush)()
		}
		run.result, run.err = s.stores.builder.Build(ctx, job)
	}
	run.duration = time.Since(start)
	return run
}

func (s *session) prepare(ctx context.Context, run *mapRun, overrides settings.Choices, log *diag.Log) (job build.Job, err error) {
	job = build.Job{Name: run.source, Pool: s.pool()}
	if job.Source, err = build.ReadSource(run.source); err != nil {
		return job, err
	}
	w, err := s.configure(run.source, "", log)
	run.workspace = w
	if err != nil {
		return job, err
	}
	w.prefabs = prefab.Beside(run.source)
	job.Policy, job.Prefabs = w.config.Policy, w.prefabs
	if job.Settings, err = settings.Resolve(w.profile, overrides.Over(w.config.Choices)); err != nil {
		return job, usageError{err}
	}
	err = s.openAssets(ctx, w)
	job.Assets = w.assets
	return job, err
}

// compileAndSave is compileMap with the files written: the .bsp after a success, the .lin after a leak.
func (s *session) compileAndSave(ctx context.Context, t target, progress func(diag.Progress)) *mapRun {
	run := s.compileMap(ctx, t.source, request{output: t.output, progress: progress, show: s.show})
	start := time.Now()
	run.target, run.err = t, cmp.Or(ctx.Err(), run.err)
	if ctx.Err() == nil {
		run.err = cmp.Or(build.Save(s.guard, t.output, run.result.Outputs), run.err)
	}
	run.duration += time.Since(start)
	return run
}
