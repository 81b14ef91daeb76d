// Package q3map2 runs one stage from q3map2's command line, so that editors and build scripts can use
// gobsp by changing one path.
package q3map2

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/gobsp/gobsp/internal/atomicfile"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/par"
	"github.com/gobsp/gobsp/internal/settings"
	"github.com/gobsp/gobsp/internal/tool/minimap"
)

// Console is what a run takes from the command.
type Console struct {
	// Print writes a result, and Remark a line on how the work goes.
	Print, Remark func(text string)
	Show          func([]diag.Message)
	Progress      func(diag.Progress)
	Getenv        func(name string) string
	MaxThreads    int
}

// run is one command line under way.
type run struct {
	Console
	ctx    context.Context
	log    *diag.Log
	editor *editor
	pool   par.Pool
	// guard writes every file.
	guard atomicfile.Guard
	// leak is the way out of a map that leaks.
	leak [][3]float64
	// summary says what was written. It follows the messages.
	summary string

	file, gameName string
	paths          paths
	// elsewhere holds the paths that options give to files, by their usual extension.
	elsewhere       map[string]string
	pageFolder      string
	patchError      float64
	verbose, strict bool
	profile         *game.Profile
	settings        settings.Settings

	// Each of these belongs to one stage.
	onlyEntities, keepPortals, readBSP bool
	exportPages, markUndrawn           bool
	tempName, output, format           string
	minimap                            minimap.Options
	model                              modelRequest
}

// Run does what the words say. The error is diag.ErrReported if the cause has been shown.
func Run(ctx context.Context, words []string, console Console) error {
	r := &run{Console: console, ctx: ctx, log: &diag.Log{OnProgress: console.Progress}}
	r.log.Feed = &diag.Feed{Show: r.report}
	// The connection is made first, so that faults in the other options reach the editor too.
	words, err := take(words, []option{text("-connect", r.connect)}, r.log)
	defer r.editor.close()
	// After Ctrl-C the process may end before the step under way does.
	defer context.AfterFunc(ctx, r.log.Feed.Flush)()
	if err == nil {
		err = par.Catch(func() error { return r.dispatch(words) })
	}
	r.log.Feed.Flush()
	if r.summary != "" {
		r.remarkf("%s", r.summary)
	}
	if len(r.leak) > 0 {
		r.editor.leak(r.leak)
	}
	if err != nil {
		r.editor.fail("the build stopped: " + diag.Plain(err.Error()))
	}
	return err
}

func (r *run) connect(address string) {
	r.editor.close()
	var err error
	if r.editor, err = connect(r.ctx, address); err != nil {
		r.log.Warnf("no-editor", diag.Place{}, "start the build from the editor, or leave out -connect",
			"the stage runs unwatched: %v", err)
	}
}

func (r *run) report(messages []diag.Message) {
	// The stages word their remedies for gobsp compile.
	for i, m := range messages {
		messages[i].Remedy = strings.ReplaceAll(m.Remedy, "--assets", "-fs_pakpath")
	}
	r.Show(messages)
	for _, m := range messages {
		r.editor.show(m)
	}
}

func (r *run) remarkf(format string, args ...any) {
	line := diag.Plain(fmt.Sprintf(format, args...))
	r.Remark(line)
	r.editor.say(levelInfo, line)
}

func (r *run) wrote(path, format string, args ...any) {
	r.summary = "wrote " + path + ": " + fmt.Sprintf(format, args...)
}

// stage is chosen by the first word that is no general option.
type stage struct {
	word string
	// options sets the stage's defaults, which are q3map2's, and returns the words that change them.
	options func() []option
	run     func() error
}

// stages lists the stages. The first is the default.
func (r *run) stages() []stage {
	return []stage{
		{"-bsp", r.bspOptions, r.runBSP},
		{"-vis", r.visOptions, r.runVis},
		{"-light", r.lightOptions, r.runLight},
		{"-minimap", r.minimapOptions, r.runMinimap},
		{"-convert", r.convertOptions, r.runConvert},
		{"-pk3", r.packOptions, r.runPack},
	}
}

// firstWord returns the word that may choose the stage, as the list of stages spells it.
func firstWord(words []string) string {
	first := strings.ToLower(cmp.Or(words...))
	if first == "-vlight" {
		return "-light"
	}
	return first
}

func (r *run) dispatch(words []string) error {
	words, err := take(words, r.generalOptions(), r.log)
	if r.gameName == "" && len(words) > 0 {
		r.detectGame(words)
	}
	if err = cmp.Or(err, r.loadGame()); err != nil {
		return err
	}
	r.log.Feed.Policy.Strict = r.strict
	if len(words) == 0 || strings.HasPrefix(words[len(words)-1], "-") {
		return errors.New("the last word must name the map")
	}
	first := firstWord(words)
	switch first {
	case "-info":
		return r.runInfo(words[1:])
	case "-scale":
		return r.runScale(words[1:])
	case "-exportents":
		return r.runExportEntities(words[1:])
	}
	r.file, words = words[len(words)-1], words[:len(words)-1]
	stages := r.stages()
	chosen := slices.IndexFunc(stages, func(s stage) bool { return s.word == first })
	if chosen <= 0 {
		if err := r.checkBSPIsMeant(words); err != nil {
			return err
		}
	}
	if chosen >= 0 {
		words = words[1:]
	}
	s := stages[max(chosen, 0)]
	if err := takeAll(words, s.options(), r.log); err != nil {
		return err
	}
	if err := r.verdict(); err != nil {
		return err
	}
	// The sources must never be overwritten. The .bsp is not protected, since vis and light replace it.
	for _, source := range []string{r.mapPath(), r.tempName, r.beside(".ent")} {
		r.guard.Protect(source)
	}
	return s.run()
}

// verdict returns diag.ErrReported if a message so far is an error, as a warning is under -werror. A stage asks before it writes.
func (r *run) verdict() error {
	_, err := r.log.Feed.Policy.Apply(r.log.Messages())
	return err
}

func (r *run) loadGame() (err error) {
	if r.profile, err = game.Load(r.gameName); err != nil {
		return err
	}
	r.profile.PatchError = cmp.Or(r.patchError, r.profile.PatchError)
	r.settings = settings.Bare(r.profile)
	return nil
}
