package q3map2

import (
	"cmp"
	"fmt"
	"maps"
	"path/filepath"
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
		r.warnOfAny(words, "-subdivisions -fs_forbiddenpath -werror -bspfile -prtfile -srffile -linfile -lightmapdir")
		if lines[i], err = take(words, append(r.generalOptions(), needless("-connect", 1)), log); err != nil {
			return t, err
		}
	}
	t.Game, r.gameName = r.gameName, cmp.Or(r.gameName, gameName)
	if err := r.loadGame(); err != nil {
		return t, err
	}
	t.Assets = r.translatePaths()
	bare := r.settings
	if r.settings, err = settings.Resolve(r.profile, nil); err != nil {
		return t, err
	}
	// The light's line comes last, so that its -sRGB options win over those that the bsp stage also accepts.
	stageOf := func(words []string) int {
		return max(0, slices.IndexFunc(r.stages(), func(s stage) bool { return s.word == firstWord(words) }))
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
	r.settings.Light.External = r.settings.Light.External || r.pageFolder != ""
	// q3map2 builds a leaking map unless it is told not to, which is seldom anybody's choice.
	r.settings.Geometry.AllowLeak = false
	t.Choices = fewestChoices(r.settings, r.profile)
	return t, nil
}

// translatePaths returns the asset roots that the -fs_ options name, and warns of those options that lead to none.
func (r *run) translatePaths() (roots []string) {
	p := r.paths
	if len(p.bases) > 0 || len(p.extra) > 0 {
		roots = r.roots()
	} else if cmp.Or(p.homePath, p.home, p.homeBase) != "" {
		r.warnOfNoSetting("a home folder without -fs_basepath")
	}
	for _, folder := range append(slices.Clone(p.mods), p.baseGame) {
		isTaken := slices.ContainsFunc(roots, func(root string) bool { return filepath.Base(root) == filepath.Base(folder) })
		if folder != "" && !isTaken && !strings.EqualFold(folder, r.profile.BaseFolder) {
			r.log.Warnf("unsupported-option", diag.Place{}, "unless the maps lie in that folder, add -fs_basepath or name it with --assets",
				"no base path holds %s, so the -fs_game or -fs_basegame that names it is not taken over", folder)
		}
	}
	return roots
}

func (r *run) translateStage(s stage, words []string) error {
	if first := firstWord(words); isStage(first) && !slices.Contains([]string{"-bsp", "-vis", "-light"}, first) {
		r.warnOfNoSetting(first)
		return nil
	}
	if s.word == "-bsp" {
		stray, err := r.strayWords(words)
		if err != nil {
			return err
		}
		stray = slices.DeleteFunc(stray, func(word string) bool { return !strings.HasPrefix(word, "-") })
		if word, stage := r.misplacedStage(stray); word != "" {
			return fmt.Errorf("%s is no option of the bsp stage; start a line of its own with %s", word, stage)
		}
	}
	unnamed := "-celshader -onlyents -noob -globalflag -tempname -export"
	for _, o := range limitOptions(&game.Limits{}) {
		unnamed += " " + o.names
	}
	for _, alias := range r.settings.Aliases(s.word) {
		if !alias.IsNamed() {
			unnamed += " " + alias.Names
		}
	}
	r.warnOfAny(words, unnamed)
	table := append(s.options(), needless(s.word+" -vlight", 0))
	rest, err := take(words, table, r.log)
	if last := len(rest) - 1; last >= 0 && !strings.HasPrefix(rest[last], "-") {
		rest = rest[:last] // the map
	}
	return cmp.Or(err, takeAll(rest, table, r.log))
}

func (r *run) warnOfAny(words []string, names string) {
	for _, word := range words {
		if (option{names: names}).has(word) {
			r.warnOfNoSetting(word)
		}
	}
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
