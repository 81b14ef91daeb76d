package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/gobsp/gobsp/internal/build"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/settings"
	"github.com/gobsp/gobsp/internal/tool/pack"
	"github.com/gobsp/gobsp/internal/tool/play"
)

func playCommand() command {
	return command{
		name:     "play",
		operands: "MAP [WORD...]",
		summary:  "build a map, and start the game on it",
		details: "The level goes into a folder of gobsp's cache, which the engine takes as its home, so nothing is written\n" +
			"into the game's folders. With --bots, three bots join. Words after -- go to the engine.",
		examples: []string{
			"gobsp play maps/level.map --bots",
			"gobsp play maps/level.map --engine ~/quake3/ioquake3.x86_64 -- +set r_fullscreen 0",
		},
		findings: true,
		compiles: true,
		setup: func(flags *pflag.FlagSet) action {
			var r playRequest
			flags.StringVar(&r.engine, "engine", "", "start this `PROGRAM` (default: $GOBSP_ENGINE, engine in gobsp.toml, or the game's own)")
			flags.IntVar(&r.opponents, "opponents", 0, "let `N` bots join (default 3 with --bots)")
			flags.BoolVar(&r.dryRun, "dry-run", false, "build and pack, but only print the engine's command")
			return func(s *session, operands []string) error {
				if dash := flags.ArgsLenAtDash(); len(operands) > 1 && (dash < 0 || dash > 1) {
					return usagef("%q is one operand too many; words for the engine go after --", operands[1])
				}
				if flags.Changed("bots") && s.choices["bots"] == "true" && !flags.Changed("opponents") {
					r.opponents = 3
				}
				r.source, r.extra = operands[0], operands[1:]
				return s.play(r)
			}
		},
	}
}

type playRequest struct {
	source, engine string
	opponents      int
	dryRun         bool
	extra          []string
}

type playResult struct {
	mapsResult
	Archive string   `json:"archive,omitempty"`
	Command []string `json:"command_line,omitempty"`
}

// play checks all that it can before the build, which may be long.
func (s *session) play(r playRequest) error {
	if _, err := os.Stat(r.source); err != nil {
		return err
	}
	if err := cmp.Or(target{source: r.source}.check(), s.startBuilder(false)); err != nil {
		return err
	}
	w, err := s.openGame(r.source)
	if err != nil {
		return err
	}
	launch, err := s.planLaunch(r, w)
	if err != nil {
		return err
	}
	engine, err := s.findEngine(r.engine, w)
	if err != nil {
		return err
	}
	run, err := s.buildForPlay(r.source, launch)
	if run == nil {
		return err
	}
	result := playResult{mapsResult: mapsResult{[]mapSummary{s.summarize(run)}}}
	s.messages, s.value = run.result.Messages, &result
	if run.err != nil {
		return exitCause(run.err)
	}
	if err := s.packForPlay(run, launch.Archive()); err != nil {
		return err
	}
	launch.BotNames = play.BotNames(run.workspace.assets.Files())
	s.closeAssets()
	result.Archive, result.Command = launch.Archive(), append([]string{engine}, launch.Arguments()...)
	if r.dryRun {
		s.result(result, func(out io.Writer) { fmt.Fprintln(out, commandText(result.Command)) })
		return nil
	}
	return s.runEngine(result.Command)
}

func (s *session) planLaunch(r playRequest, w *workspace) (play.Launch, error) {
	launch := play.Launch{Game: w.profile, Level: filepath.Base(build.Stem(r.source)), Opponents: r.opponents, Extra: r.extra}
	if r.opponents < 0 || r.opponents > play.MaxOpponents {
		return launch, usagef("--opponents must be from 0 to %d, not %d", play.MaxOpponents, r.opponents)
	}
	store, err := s.openCache()
	if store == nil {
		return launch, cmp.Or(err, errors.New("there is no cache folder for the level; name one in GOBSP_CACHE"))
	}
	if launch.Home, err = filepath.Abs(filepath.Join(store.Dir, "play-"+w.profile.Name)); err != nil {
		return launch, err
	}
	// The base game's folder comes first among the roots of a mod.
	if len(w.roots) > 1 && w.roots[0] == w.base {
		launch.Mod = game.NameOf(w.roots[1])
	}
	if home := s.Getenv("HOME"); home != "" && len(w.profile.HomeFolders) > 0 && isFolder(filepath.Join(home, w.profile.HomeFolders[0])) {
		launch.PlayerHome = filepath.Join(home, w.profile.HomeFolders[0])
	}
	if err := launch.Check(); err != nil {
		return launch, usageError{err}
	}
	return launch, nil
}

func (s *session) findEngine(given string, w *workspace) (string, error) {
	var installed []string
	for _, root := range w.roots {
		installed = append(installed, filepath.Join(root, ".."))
	}
	searchPath := filepath.SplitList(s.Getenv("PATH"))
	names := w.profile.Programs
	if given = cmp.Or(given, s.Getenv("GOBSP_ENGINE"), w.config.Engine); given != "" {
		folder, name := filepath.Split(given)
		names = []string{name}
		if folder != "" {
			installed, searchPath = []string{folder}, nil
		}
	}
	if path := play.Find(names, installed, searchPath); path != "" {
		return path, nil
	}
	remedy := "name the game's program with --engine, in GOBSP_ENGINE, or as engine in " + settings.ProjectFile
	if given != "" {
		return "", usagef("the engine %s is no program that can be run; %s", given, remedy)
	}
	return "", fmt.Errorf("no program for %s is beside its base folder or on PATH; %s", w.profile.Name, remedy)
}

// buildForPlay compiles into a folder of the engine's home, which it empties first.
func (s *session) buildForPlay(source string, launch play.Launch) (*mapRun, error) {
	folder := filepath.Join(launch.Home, "gobsp-build")
	t := target{source, filepath.Join(folder, "maps", launch.Level+".bsp")}
	if whole, _ := filepath.Abs(source); strings.HasPrefix(whole, folder+string(filepath.Separator)) {
		return nil, usagef("%s lies in a folder that each play empties; move it elsewhere", source)
	}
	if err := cmp.Or(os.RemoveAll(folder), s.claimBuilds([]target{t}, ""), s.claim(typedFile(launch.Archive()))); err != nil {
		return nil, err
	}
	if launch.Opponents > 0 {
		s.choices["bots"] = "true"
	}
	return s.compileAndSave(s.ctx, t, s.showProgress), nil
}

// packForPlay leaves out pack's remarks, which are about a release.
func (s *session) packForPlay(run *mapRun, archive string) error {
	r := pack.Request{Level: run.output, Game: run.workspace.profile, Assets: run.workspace.roots, Output: archive, OnFind: s.guard.Protect}
	log := &diag.Log{File: run.source}
	entries, err := pack.Gather(s.ctx, r, s.pool(), log)
	faults := slices.DeleteFunc(log.Messages(), func(m diag.Message) bool { return m.Severity == diag.Info })
	if err := cmp.Or(err, s.report(faults)); err != nil {
		return err
	}
	return s.guard.WriteWith(typedFile(archive), func(out io.Writer) error { return pack.Write(s.ctx, out, entries, s.pool()) })
}

// runEngine waits for the game to end. Its console goes to standard error, which keeps JSON clean.
func (s *session) runEngine(words []string) error {
	s.remarkf("starting %s", commandText(words))
	engine := exec.CommandContext(s.ctx, words[0], words[1:]...)
	// Some engines look for their data in the current folder.
	engine.Dir, engine.Stdout, engine.Stderr = filepath.Dir(words[0]), s.Stderr, s.Stderr
	// An engine that is asked to stop gives the screen its old mode back. Windows has no such signal.
	engine.Cancel = func() error {
		if engine.Process.Signal(os.Interrupt) != nil {
			return engine.Process.Kill()
		}
		return nil
	}
	engine.WaitDelay = interruptGrace / 2
	if err := engine.Run(); err != nil && !errors.Is(err, exec.ErrWaitDelay) {
		return cmp.Or(s.ctx.Err(), fmt.Errorf("the engine %s failed: %w", words[0], err))
	}
	return nil
}

// commandText spells a command line for a person to read.
func commandText(words []string) string {
	quoted := slices.Clone(words)
	for i, word := range words {
		if word == "" || strings.ContainsAny(word, " '&()") {
			quoted[i] = `"` + word + `"`
		}
	}
	return diag.Plain(strings.Join(quoted, " "))
}
