// Package project reads gobsp.toml, the settings that the maps of one project share.
package project

import (
	"cmp"
	"maps"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/settings"
)

// FileName is the name of a project's settings file.
const FileName = "gobsp.toml"

// Config is what a project says of one map. The zero value says nothing.
type Config struct {
	// Path is the settings file, or empty.
	Path string
	// Game and Assets hold paths that work from the current folder.
	Game    string
	Assets  []string
	Choices settings.Choices
	Policy  diag.Policy
}

// Sought returns the paths at which Find looks, from the nearest up to the one that it finds.
func Sought(file string) []string {
	var paths []string
	whole, _ := filepath.Abs(file)
	for folder := filepath.Dir(whole); ; folder = filepath.Dir(folder) {
		paths = append(paths, filepath.Join(folder, FileName))
		if isFile(paths[len(paths)-1]) || folder == filepath.Dir(folder) {
			return paths
		}
	}
}

// Find returns the nearest settings file in or above the folder of a file, or "".
func Find(file string) string {
	paths := Sought(file)
	if last := paths[len(paths)-1]; isFile(last) {
		return last
	}
	return ""
}

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}

// Load returns the settings for a map or a .bsp, from the nearest settings file above it. Faults in
// that file go to the log, and the error is then diag.ErrReported.
func Load(file string, log *diag.Log) (Config, error) {
	nearest := Find(file)
	if nearest == "" {
		return Config{}, nil
	}
	text, err := os.ReadFile(nearest)
	if err != nil {
		return Config{}, err
	}
	return merge(nearest, read(nearest, text, log), file), log.Err()
}

// section is the top of the file, or one [maps.PATTERN] table.
type section struct {
	pattern, game string
	assets        []string
	strict        *bool
	choices       settings.Choices
	levels        map[string]string
}

// covers matches a pattern against the map's name without its extension, or, if it holds a slash,
// against its path from the project's folder.
func (s section) covers(folder, file string) bool {
	name, pattern := filepath.Base(file), strings.TrimSuffix(strings.ToLower(s.pattern), ".map")
	if strings.Contains(pattern, "/") {
		whole, _ := filepath.Abs(file)
		name, _ = filepath.Rel(folder, whole)
	}
	name = strings.ToLower(filepath.ToSlash(strings.TrimSuffix(name, filepath.Ext(name))))
	matched, _ := path.Match(pattern, name)
	return matched || s.pattern == ""
}

func merge(settingsPath string, sections []section, file string) Config {
	config := Config{Path: settingsPath, Policy: diag.Policy{Levels: map[string]string{}}}
	for _, s := range sections {
		if !s.covers(filepath.Dir(settingsPath), file) {
			continue
		}
		config.Game = cmp.Or(s.game, config.Game)
		if s.assets != nil {
			config.Assets = s.assets
		}
		if s.strict != nil {
			config.Policy.Strict = *s.strict
		}
		config.Choices = s.choices.Over(config.Choices)
		maps.Copy(config.Policy.Levels, s.levels)
	}
	return config
}
