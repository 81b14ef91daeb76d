package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/gobsp/gobsp/internal/asset"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/settings"
	"github.com/gobsp/gobsp/internal/tool/view"
)

// liveView feeds the viewer with one build after another.
type liveView struct {
	*session
	path   string
	server *view.Server
	// held are the assets of the level on show, whose images the page may still ask for.
	held *asset.Store
	// drawing holds what drawing that level has found, which stays true after a build that fails.
	drawing []diag.Message
	// quick says that the last full build made a level in so short a time that the next needs no draft.
	quick bool
}

// hold keeps a store open in place of the last.
func (v *liveView) hold(store *asset.Store) {
	if v.held != nil && v.held != store {
		v.held.Close()
	}
	v.held = store
}

// forgetAssets makes the next build read the files afresh, but leaves the held ones open.
func (v *liveView) forgetAssets() {
	maps.DeleteFunc(v.stores.open, func(_ string, store *asset.Store) bool { return store == v.held })
	v.closeAssets()
}

// publish shows an outcome in the page, and its summary in the terminal.
func (v *liveView) publish(o view.Outcome, err error) {
	o.Failed = err != nil
	if o.Failed && !errors.Is(err, diag.ErrReported) {
		o.Messages = append(slices.Clip(o.Messages), diag.Message{Severity: diag.Error, Place: diag.Line(v.path, 0), Text: errorText(err)})
	}
	v.server.Show(o)
	if o.Level != nil {
		v.hold(o.Level.Assets.Store())
		// The page fetches its images later, but they must be among what the build looked for.
		for _, name := range o.Level.Images {
			v.held.AlphaOf(v.held.FindImage(name))
		}
	}
	v.remarkf("%s: %s", v.path, o.Summary)
}

// read opens a .bsp. The workspace may be nil after an error.
func (v *liveView) read() (view.Outcome, *workspace, error) {
	failure := view.Outcome{Summary: "cannot be read"}
	w, err := v.open(v.path)
	if err != nil {
		return failure, w, err
	}
	log := &diag.Log{File: v.path}
	scene, err := openScene(v.ctx, v.path, w.assets, log)
	if err != nil {
		return failure, w, err
	}
	return view.Outcome{Level: view.NewLevel(scene, nil), Summary: "loaded", Messages: log.Messages()}, w, nil
}

func (v *liveView) reload(context.Context) []string {
	defer v.forgetAssets()
	outcome, w, err := v.read()
	v.publish(outcome, err)
	return w.sought(onDisk(v.path))
}

// draftWorthwhile is how long a full build must take for a draft to be shown before it.
const draftWorthwhile = time.Second

// compile builds a draft, which no leak or warning stops so that they can be seen, and then the map as it is
// set up. While full builds are quick, a draft is made only if one fails.
func (v *liveView) compile(ctx context.Context) []string {
	defer v.forgetAssets()
	if v.quick {
		run := v.build(ctx, "building", request{})
		if run.result.Data != nil || ctx.Err() != nil {
			v.showFull(ctx, run)
			return run.workspace.sought(v.path)
		}
		v.quick = false
	}
	run := v.build(ctx, "draft", request{overrides: draftChoices(), lenient: true})
	v.showBuild(ctx, "draft", run)
	// A draft that met no finding needs no second verdict.
	if run.result.Data != nil && ctx.Err() == nil && (presetOf(run) != "draft" || len(run.result.Messages) > 0) {
		run = v.build(ctx, presetOf(run), request{})
		v.showFull(ctx, run)
	}
	return run.workspace.sought(v.path)
}

func presetOf(run *mapRun) string {
	if run.workspace == nil {
		return "normal"
	}
	return cmp.Or(run.workspace.config.Choices["preset"], "normal")
}

func (v *liveView) build(ctx context.Context, name string, r request) *mapRun {
	v.server.Progress(name, diag.Progress{Step: "reading"})
	r.keepMap = true
	r.progress = func(p diag.Progress) { v.server.Progress(name, p) }
	return v.compileMap(ctx, v.path, r)
}

func (v *liveView) showFull(ctx context.Context, run *mapRun) {
	if ctx.Err() == nil {
		v.quick = run.result.Data != nil && run.duration < draftWorthwhile
	}
	v.showBuild(ctx, presetOf(run), run)
}

func (v *liveView) showBuild(ctx context.Context, name string, run *mapRun) {
	if ctx.Err() != nil {
		return
	}
	b, err := run.result, run.err
	outcome := view.Outcome{Summary: fmt.Sprintf("%s built in %.1f s", name, run.duration.Seconds())}
	// A level that is whole is worth seeing, even if a budget or a check has failed it.
	if b.Data != nil {
		scene, messages, fault := run.drawable(v.path)
		err = cmp.Or(err, fault)
		if fault == nil {
			outcome.Level, v.drawing = view.NewLevel(scene, b.Map), messages
		}
	}
	outcome.Messages = slices.Concat(b.Messages, v.drawing)
	if err != nil {
		outcome.Summary = name + " failed"
	}
	v.publish(outcome, err)
}

// draftChoices overrides all that the presets differ in, so that a map's own choice of bounces does not slow its draft.
func draftChoices() settings.Choices {
	choices := settings.Choices{"allow-leak": "true"}
	draft, _ := settings.Resolve(game.Quake3(), settings.Choices{"preset": "draft"}) // the presets always resolve
	release, _ := settings.Resolve(game.Quake3(), settings.Choices{"preset": "release"})
	for i, setting := range draft.Table() {
		if setting.String() != release.Table()[i].String() {
			choices[setting.Name] = setting.String()
		}
	}
	return choices
}
