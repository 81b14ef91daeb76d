// Package settings names every choice that a compile takes. The same names serve as flags, as keys
// of gobsp.toml and as keys of the library's options.
package settings

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/gobsp/gobsp/internal/game"
)

// Settings has a value for every setting.
type Settings struct {
	Preset string
	// StopAfter is the last stage to run: "bsp", "vis" or "light".
	StopAfter string
	// KeepLights leaves the light entities in the file.
	KeepLights bool
	// Bots adds the navigation file, where the game's bots read it.
	Bots     bool
	Geometry Geometry
	Vis      Vis
	Light    Light
	Budget   Budget
}

// Budget holds the figures above which a build fails. Zero sets no bound.
type Budget struct {
	TrianglesInView, LightmapPages int
	FileSize                       Size
}

// Choices holds the settings that someone has set, by name and as text. The rest are unset.
type Choices map[string]string

// Over returns the choices with those of a weaker source filling the gaps.
func (c Choices) Over(weaker Choices) Choices {
	merged := Choices{}
	maps.Copy(merged, weaker)
	maps.Copy(merged, c)
	return merged
}

// Resolve lays choices over the preset that they name, and that over the game's defaults.
func Resolve(profile *game.Profile, choices Choices) (Settings, error) {
	s, err := gamePreset(cmp.Or(choices["preset"], profile.Settings["preset"], "normal"), profile)
	if err != nil {
		return Settings{}, fmt.Errorf("in the game profile %s, %w", profile.Name, err)
	}
	// Large pages are always external, so whoever asks for internal ones does not want the game's large ones.
	if external, err := strconv.ParseBool(choices["external-lightmaps"]); err == nil && !external {
		s.Light.PageSize = profile.Light.LightmapSize
	}
	if err := s.apply(choices); err != nil {
		return Settings{}, err
	}
	if s.Light.FineTexels {
		s.Light.FinestTexel, s.Light.MostPages = float64(s.Geometry.MinSampleSize), s.Budget.LightmapPages
	}
	return s, nil
}

// Bare returns the normal preset without the defaults that the game gives to settings by name. q3map2's
// command line starts from it, since that line spells out all that it wants.
func Bare(profile *game.Profile) Settings { return preset("normal", profile) }

func gamePreset(name string, profile *game.Profile) (Settings, error) {
	s := preset(name, profile)
	choices := Choices(profile.Presets[name])
	if name == "release" {
		choices = choices.Over(profile.Presets["final"])
	}
	err := s.apply(choices.Over(profile.Settings))
	s.Preset = name
	return s, err
}

func (s *Settings) apply(choices Choices) error {
	var faults []error
	for _, name := range slices.Sorted(maps.Keys(choices)) {
		faults = append(faults, s.set(name, choices[name]))
	}
	return cmp.Or(errors.Join(faults...), errors.Join(rangeFaults(s.Table())...), s.Light.Check())
}

// Check says what is wrong with one choice, if anything.
func Check(name, value string) error {
	_, err := Resolve(game.Quake3(), Choices{name: value})
	return err
}

func preset(name string, profile *game.Profile) Settings {
	s := Settings{Preset: name}
	for _, setting := range s.table(profile.Light) {
		if value := cmp.Or(setting.defaults[name], setting.defaults["normal"]); value != nil {
			setting.assign(value)
		}
	}
	s.Bots = s.Bots && profile.Bots.AAS == game.Quake3().Bots.AAS // a preset asks only for the files that gobsp can write
	return s
}

// Flags returns the shortest command line that gives the same file as these settings.
func (s Settings) Flags(profile *game.Profile) string {
	words := []string{"--game=" + profile.Name, "--preset=" + s.Preset}
	for name, value := range s.Changes(profile) {
		words = append(words, fmt.Sprintf("--%s=%s", name, value))
	}
	return strings.Join(words, " ")
}

// Changes yields the settings that bear on the file and differ from the game's preset, in the table's order.
func (s Settings) Changes(profile *game.Profile) iter.Seq2[string, string] {
	plain, _ := gamePreset(s.Preset, profile) // Resolve reports a fault in the profile
	s.Budget, s.Bots = plain.Budget, plain.Bots
	s.Budget.LightmapPages = cmp.Or(s.Light.MostPages, plain.Budget.LightmapPages)
	defaults := plain.Table()
	return func(yield func(name, value string) bool) {
		for i, setting := range s.Table() {
			if value := setting.String(); value != defaults[i].String() && !yield(setting.Name, value) {
				return
			}
		}
	}
}
