package asset

import (
	"context"
	"fmt"
	"path"
	"path/filepath"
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
