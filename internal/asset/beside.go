package asset

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/game"
)

// OpenBeside opens the folder or archive that holds a level. stem is the level's name there, without its extension.
func OpenBeside(ctx context.Context, level string, profile *game.Profile) (s *Store, stem string, err error) {
	root, inside := bsp.SplitPath(level)
	if root == "" {
		root, inside = filepath.Dir(inside), filepath.Base(inside)
	}
	s, err = Open(ctx, Config{Roots: []string{root}, Game: profile, Skip: func(archive string) bool { return archive != root }})
	return s, strings.TrimSuffix(inside, path.Ext(inside)), err
}

// LevelName returns what the game calls the level at a path, which may lead into an archive. The folders between maps
// and the level are part of the name, as in mp/ffa1. But people also keep their projects in a folder called maps, so on
// disk any folder but mp counts only if maps lies in one of the store's own.
func (s *Store) LevelName(level string) string {
	archive, file := bsp.SplitPath(level)
	if archive != "" {
		stem := strings.TrimSuffix(strings.ReplaceAll(file, `\`, "/"), path.Ext(file))
		if folder, name, _ := strings.Cut(stem, "/"); strings.EqualFold(folder, "maps") && fs.ValidPath(name) {
			return name
		}
		return path.Base(stem)
	}
	owner, name := game.InMaps(file)
	if folder, _, below := strings.Cut(name, "/"); below && (strings.EqualFold(folder, "mp") || s.hasLayer(owner)) {
		return name
	}
	return strings.TrimSuffix(filepath.Base(file), filepath.Ext(file))
}

func (s *Store) hasLayer(folder string) bool {
	wanted, err := os.Stat(folder)
	return err == nil && slices.ContainsFunc(s.files.Layers(), func(layer string) bool {
		found, err := os.Stat(layer)
		return err == nil && os.SameFile(wanted, found)
	})
}

// PageName returns the name of an external lightmap, without an extension, for a level's name without one.
func PageName(stem string, page int) string { return fmt.Sprintf("%s/lm_%04d", stem, page) }

// HasLoose reports whether an image is a loose file in some format. That tells the pages of a build from those in
// an earlier release of the level.
func (s *Store) HasLoose(image string) bool {
	file := s.EngineImage(image)
	if file == nil {
		file = s.FindImage(image)
	}
	return file != nil && !file.Packed
}
