package q3map2

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/settings"
)

// Translation is what some of q3map2's command lines ask for, in gobsp's own terms.
type Translation struct {
	// Game is empty, and Assets nil, unless the lines name them. Later assets win.
	Game    string
	Assets  []string
	Choices settings.Choices
}

// Translate turns the command lines of one map's stages into settings. A line may start with the program's name
// and end with the map's. Stages without a line keep gobsp's defaults. What no setting says gets a warning.
func Translate(lines [][]string, gameName string, log *diag.Log) (t Translation, err error) {
	r := &run{log: log, Console: Console{Getenv: func(string) string { return "" }}}
	lines = slices.Clone(lines)
	for i, words := range lines {
		for len(words) > 0 && !strings.HasPrefix(words[0], "-") {
			words = words[1:]
		}
		if lines[i], err = take(words, append(r.generalOptions(), needless("-connect", 1)), log); err != nil {
			return t, err
		}
	}
	t.Game, r.gameName = r.gameName, cmp.Or(r.gameName, gameName)
	if err := r.loadGame(); err != nil {
		return t, err
	}
	if len(r.paths.bases) > 0 || len(r.paths.extra) > 0 {
		t.Assets = r.roots()
	}
	if r.patchError != 0 {
		r.warnOfNoSetting("-subdivisions")
	}
	bare := r.settings
	if r.settings, err = settings.Resolve(r.profile, nil); err != nil {
		return t, err
	}
	// Lines for the light come last, since the other stages take its words for colour too.
	stageOf := func(words []string) int {
		return max(0, slices.IndexFunc(r.stages(), func(s stage) bool { return len(words) > 0 && strings.EqualFold(s.word, words[0]) }))
	}
	slices.SortStableFunc(lines, func(a, b []string) int { return stageOf(a) - stageOf(b) })
	for _, words := range lines {
		s := r.stages()[stageOf(words)]
		if s.word == "-light" {
			r.settings.Light = bare.Light
		}
		if err := r.translateStage(s, words); err != nil {
			return t, err
		}
	}
	// q3map2 builds a leaking map unless it is told not to, which is seldom anybody's choice.
	r.settings.Scene.AllowLeak = false
	t.Choices = fewestChoices(r.settings, r.profile)
	return t, nil
}

func (r *run) translateStage(s stage, words []string) error {
	if !slices.Contains([]string{"-bsp", "-vis", "-light"}, s.word) {
		r.warnOfNoSetting(s.word)
		return nil
	}
	unnamed := option{names: "-celshader -onlyents -noob -globalflag"}
	for _, alias := range r.settings.Aliases(s.word) {
		if !alias.IsNamed() {
			unnamed.names += " " + alias.Names
		}
	}
	for _, word := range words {
		if unnamed.has(word) {
			r.warnOfNoSetting(word)
		}
	}
	table := append(s.options(), needless(s.word, 0))
	rest, err := take(words, table, r.log)
	if last := len(rest) - 1; last >= 0 && !strings.HasPrefix(rest[last], "-") {
		rest = rest[:last] // the map
	}
	return cmp.Or(err, takeAll(rest, table, r.log))
}

func (r *run) warnOfNoSetting(word string) {
	r.log.Warnf("unsupported-option", diag.Place{}, "if the map needs it, go on building with gobsp q3map2",
		"no setting stands for %s, so it is not taken over", word)
}

// fewestChoices starts from the preset that is nearest to the settings.
func fewestChoices(s settings.Settings, profile *game.Profile) settings.Choices {
	s.Preset = "normal"
	normal := maps.Collect(s.Changes(profile))
	s.Preset = "final"
	final := maps.Collect(s.Changes(profile))
	final["preset"] = s.Preset
	if len(final) < len(normal) {
		return final
	}
	return normal
}
