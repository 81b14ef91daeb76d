package cli

import (
	"cmp"
	"context"
	"path/filepath"
	"time"

	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/pipeline"
	"github.com/gobsp/gobsp/internal/project"
	"github.com/gobsp/gobsp/internal/settings"
	"github.com/gobsp/gobsp/internal/watch"
)

// mapRun is one attempt to compile one map.
type mapRun struct {
	target
	// workspace is nil if the map's settings could not be read. build is never nil.
	workspace *workspace
	build     *pipeline.Build
	err       error
	duration  time.Duration
}

// request is what a caller adds to a map's own settings.
type request struct {
	overrides settings.Choices
	progress  func(diag.Progress)
	keepMap   bool
	// lenient sets the project's message levels aside, so that no warning stops the build.
	lenient bool
}

// compileMap compiles a map in memory. It prints nothing, and may run beside other calls.
func (s *session) compileMap(ctx context.Context, source string, r request) *mapRun {
	start, log := time.Now(), &diag.Log{}
	run := &mapRun{target: target{source: source}}
	job, err := s.prepare(ctx, run, r.overrides, log)
	if err != nil {
		run.build, run.err = &pipeline.Build{Messages: log.Messages()}, err
	} else {
		job.OnProgress, job.KeepMap = r.progress, r.keepMap
		if r.lenient {
			job.Policy = diag.Policy{}
		}
		run.build, run.err = pipeline.Compile(ctx, job)
	}
	run.duration = time.Since(start)
	return run
}

func (s *session) prepare(ctx context.Context, run *mapRun, overrides settings.Choices, log *diag.Log) (job pipeline.Job, err error) {
	job = pipeline.Job{Name: run.source, Pool: s.pool()}
	if job.Source, err = pipeline.ReadSource(run.source); err != nil {
		return job, err
	}
	w, err := s.configure(run.source, log)
	if err != nil {
		return job, err
	}
	run.workspace, job.Policy = w, w.config.Policy
	if job.Settings, err = settings.Resolve(w.profile, overrides.Over(w.config.Choices)); err != nil {
		return job, usageError{err}
	}
	if !s.noCache {
		if job.Cache, err = s.openCache(); err != nil {
			return job, err
		}
	}
	err = s.openAssets(ctx, w)
	job.Assets = w.assets
	return job, err
}

// compileAndSave is compileMap with the files written: the .bsp after a success, the .lin after a leak.
func (s *session) compileAndSave(ctx context.Context, t target, progress func(diag.Progress)) *mapRun {
	run := s.compileMap(ctx, t.source, request{progress: progress})
	start := time.Now()
	run.target, run.err = t, cmp.Or(ctx.Err(), run.err)
	if run.err == nil {
		run.err = pipeline.Save(t.output, run.build.Data, run.build.Pages)
	}
	if level := run.build.Level; level != nil && ctx.Err() == nil {
		if err := pipeline.SaveLeak(t.leakFile(), level.Leak); err != nil && (run.err == nil || len(level.Leak) > 0) {
			run.err = err
		}
	}
	run.duration += time.Since(start)
	return run
}

func (t target) leakFile() string { return pipeline.Stem(t.output) + ".lin" }

// inputs lists what the run read, or looked for.
func (r *mapRun) inputs() watch.Inputs {
	beside := filepath.Join(filepath.Dir(r.source), project.FileName)
	inputs := watch.Inputs{Files: []string{r.source, beside, cmp.Or(project.Find(r.source), beside)}}
	if w := r.workspace; w != nil {
		inputs.Files = append(inputs.Files, w.roots...)
		if game.IsFile(w.gameName) {
			inputs.Files = append(inputs.Files, w.gameName)
		}
		if w.assets != nil {
			inputs.Folders = w.assets.Folders()
		}
	}
	return inputs
}
