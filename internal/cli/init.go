package cli

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
	"github.com/spf13/pflag"

	"github.com/gobsp/gobsp/internal/asset/vfs"
	"github.com/gobsp/gobsp/internal/atomicfile"
	"github.com/gobsp/gobsp/internal/build"
	"github.com/gobsp/gobsp/internal/cli/q3map2"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/savedtext"
	"github.com/gobsp/gobsp/internal/settings"
)

func initCommand() command {
	return command{
		name:     "init",
		operands: "[FOLDER]",
		summary:  "write a gobsp.toml, with the options that q3map2 was given",
		details: "It names the game that the folders tell, and has a table for each NAME.map.options in the folder or its maps.\n" +
			"A gobsp.toml that is already there is never replaced.",
		examples: []string{"gobsp init", `gobsp init mymod --q3map2 "-meta -samplesize 8" --q3map2 "-light -fast -bounce 4"`},
		setup: func(flags *pflag.FlagSet) action {
			lines := flags.StringArray("q3map2", nil, "take over the options of this command `LINE`; give one for each stage")
			return func(s *session, operands []string) error {
				return s.initProject(cmp.Or(append(operands, ".")...), *lines)
			}
		},
	}
}

func (s *session) initProject(folder string, lines []string) error {
	path := filepath.Join(folder, settings.ProjectFile)
	if !isFolder(folder) {
		return usagef("%s is no folder; name the one that holds the maps", folder)
	}
	if _, err := os.Lstat(path); err == nil {
		return usagef("%s is there already; edit it, or remove it first", path)
	}
	log := &diag.Log{File: path}
	draft, reason, err := s.draftProject(folder, lines, log)
	if err != nil {
		return usageError{err}
	}
	messages := log.Messages()
	optionFiles, _ := doublestar.Glob(os.DirFS(folder), "{*,maps/**/*}.map.options") // the pattern is sound
	slices.Sort(optionFiles)
	for _, name := range slices.DeleteFunc(optionFiles, vfs.IsAppleDouble) {
		log := &diag.Log{File: filepath.Join(folder, name)}
		text, err := build.ReadSource(log.File)
		if err != nil {
			return err
		}
		t, err := q3map2.Translate(q3map2.ReadMapOptions(savedtext.Decode(text), log), draft.Game, log)
		if err == nil {
			err = draft.AddMap(strings.TrimSuffix(name, ".map.options"), t.Choices)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", log.File, err)
		}
		messages = append(messages, log.Messages()...)
	}
	text, err := draft.Text(folder)
	if err := cmp.Or(err, s.report(messages)); err != nil {
		return err
	}
	if err := s.guard.Write(atomicfile.Output{Path: path, Kind: atomicfile.Kind{Name: "empty"}}, text); err != nil {
		return err
	}
	s.result(struct {
		Output string `json:"output"`
		Game   string `json:"game"`
	}{path, draft.Game}, func(io.Writer) { s.remarkf("wrote %s; the game is %s, %s", path, draft.Game, reason) })
	return nil
}

// draftProject returns what holds for all maps, and why it is that game.
func (s *session) draftProject(folder string, lines []string, log *diag.Log) (draft *settings.ProjectDraft, reason string, err error) {
	var words [][]string
	for _, line := range lines {
		words = append(words, splitWords(line))
	}
	const anyMap = "level.map"
	sample := filepath.Join(folder, "maps", anyMap)
	if strings.EqualFold(game.NameOf(folder), "maps") {
		sample = filepath.Join(folder, anyMap)
	}
	guess := game.Detect(sample, s.assetPaths)
	t, err := q3map2.Translate(words, cmp.Or(s.gameName, guess.Profile.Name), log)
	if err != nil {
		return nil, "", err
	}
	if s.gameName != "" && t.Game != "" && !strings.EqualFold(s.gameName, t.Game) {
		return nil, "", fmt.Errorf("--game is %s, but the command line has -game %s; leave one out", s.gameName, t.Game)
	}
	draft, reason = &settings.ProjectDraft{Game: cmp.Or(s.gameName, t.Game), Choices: t.Choices}, "from the command line"
	if draft.Game == "" {
		if guess.Unclear {
			return nil, "", fmt.Errorf("the game would be %s, %s", guess.Profile.Name, guess.Why)
		}
		draft.Game, reason = guess.Profile.Name, guess.Why
	}
	draft.Assets = slices.Concat(t.Assets, s.assetPaths)
	return draft, reason, nil
}

// splitWords divides a command line at its spaces, except between quotes. A backslash is part of a path.
func splitWords(line string) (words []string) {
	for _, parts := range regexp.MustCompile(`"([^"]*)"|'([^']*)'|(\S+)`).FindAllStringSubmatch(line, -1) {
		words = append(words, strings.Join(parts[1:], ""))
	}
	return words
}
