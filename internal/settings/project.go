package settings

import (
	"cmp"
	"maps"
	"os"
	"path/filepath"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/gobsp/gobsp/internal/diag"
)

// ProjectFile is the name of a project's settings file.
const ProjectFile = "gobsp.toml"

// Project is what a project says of one map. The zero value says nothing.
type Project struct {
	// Path is the settings file, or empty.
	Path string
	// Game and Assets hold paths that work from the current folder.
	Game string
	// Engine is the program that starts the game: a whole path, or a bare name.
	Engine  string
	Assets  []string
	Choices Choices
	Policy  diag.Policy
}

// ProjectPaths returns the paths at which FindProject looks, from the nearest up to the one that it finds.
func ProjectPaths(file string) []string {
	var paths []string
	whole, _ := filepath.Abs(file)
	for folder := filepath.Dir(whole); ; folder = filepath.Dir(folder) {
		paths = append(paths, filepath.Join(folder, ProjectFile))
		if isFile(paths[len(paths)-1]) || folder == filepath.Dir(folder) {
			return paths
		}
	}
}

// FindProject returns the nearest settings file in or above the folder of a file, or "".
func FindProject(file string) string {
	paths := ProjectPaths(file)
	if last := paths[len(paths)-1]; isFile(last) {
		return last
	}
	return ""
}

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}

// LoadProject returns the settings for a map or a .bsp, from the nearest settings file above it. Faults in
// that file go to the log, and the error is then diag.ErrReported.
func LoadProject(file string, log *diag.Log) (Project, error) {
	nearest := FindProject(file)
	if nearest == "" {
		return Project{}, nil
	}
	text, err := os.ReadFile(nearest)
	if err != nil {
		return Project{}, err
	}
	return merge(nearest, read(nearest, text, log), file), log.Err()
}

// section is the top of the file, or one [maps.PATTERN] table.
type section struct {
	pattern, game, engine string
	assets                []string
	strict                *bool
	choices               Choices
	levels                map[string]string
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
	return s.pattern == "" || doublestar.MatchUnvalidated(pattern, name)
}

func merge(settingsPath string, sections []section, file string) Project {
	config := Project{Path: settingsPath, Policy: diag.Policy{Levels: map[string]string{}}}
	for _, s := range sections {
		if !s.covers(filepath.Dir(settingsPath), file) {
			continue
		}
		config.Game, config.Engine = cmp.Or(s.game, config.Game), cmp.Or(s.engine, config.Engine)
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
