package settings

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"strconv"

	"github.com/pelletier/go-toml/v2"

	"github.com/gobsp/gobsp/internal/game"
)

// ProjectDraft is a project's settings file that is still to be written.
type ProjectDraft struct {
	// Game and Assets hold paths that work from the current folder.
	Game    string
	Assets  []string
	Choices Choices
	maps    map[string]any
}

// AddMap adds a table by which one map gets the given choices, and none of those for all maps. The name is its
// path from the project's folder, without the extension.
func (d *ProjectDraft) AddMap(name string, choices Choices) error {
	profile, err := game.Load(d.Game)
	if err != nil {
		return err
	}
	wanted, err := resolveUsable(profile, choices)
	if err != nil {
		return err
	}
	choices = maps.Clone(choices)
	for _, setting := range wanted.Table() {
		if shared, given := d.Choices[setting.Name]; given && shared != setting.String() {
			choices[setting.Name] = setting.String()
		}
	}
	if d.maps == nil {
		d.maps = map[string]any{}
	}
	d.maps[regexp.MustCompile(`[*?\[\]{}\\]`).ReplaceAllString(name, `\$0`)] = choices.typed()
	return nil
}

// Text returns the file as it will stand in a folder.
func (d *ProjectDraft) Text(folder string) ([]byte, error) {
	profile, err := game.Load(d.Game)
	if err != nil {
		return nil, err
	}
	if _, err := resolveUsable(profile, d.Choices); err != nil {
		return nil, err
	}
	table := d.Choices.typed()
	table["game"] = profile.Name
	if game.IsFile(d.Game) {
		table["game"] = seenFrom(folder, d.Game)
	}
	var assets []string
	for _, root := range d.Assets {
		if _, err := os.Stat(root); err != nil {
			return nil, fmt.Errorf("cannot open the assets at %s: %w", root, errors.Unwrap(err))
		}
		assets = append(assets, seenFrom(folder, root))
	}
	if assets != nil {
		table["assets"] = assets
	}
	if d.maps != nil {
		table["maps"] = d.maps
	}
	text, err := toml.Marshal(table)
	const heading = "# Settings for the maps in and below this folder. Each setting of gobsp compile, such as preset, is a key here.\n"
	return append([]byte(heading), text...), err
}

// resolveUsable also refuses the choices that would fail every compile for the game.
func resolveUsable(profile *game.Profile, choices Choices) (Settings, error) {
	s, err := Resolve(profile, choices)
	if err == nil && !s.Light.PagesLoad(profile, profile.Format) {
		err = fmt.Errorf("the game %s cannot load lightmaps from outside the .bsp; leave out the options for external pages and their size", profile.Name)
	}
	return s, err
}

// typed gives each value the type that a person would write.
func (c Choices) typed() map[string]any {
	table := map[string]any{}
	for name, text := range c {
		if whole, err := strconv.Atoi(text); err == nil {
			table[name] = whole
		} else if number, err := strconv.ParseFloat(text, 64); err == nil {
			table[name] = number
		} else if on, err := strconv.ParseBool(text); err == nil {
			table[name] = on
		} else {
			table[name] = text
		}
	}
	return table
}

// seenFrom spells a path from a folder, so that a project can be moved. One on another drive stays whole.
func seenFrom(folder, path string) string {
	folder, _ = filepath.Abs(folder)
	path, _ = filepath.Abs(path)
	if relative, err := filepath.Rel(folder, path); err == nil {
		path = relative
	}
	return filepath.ToSlash(path)
}
