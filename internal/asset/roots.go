package asset

import (
	"os"
	"path/filepath"
	"strings"

	"github.com/gobsp/gobsp/internal/game"
)

// DefaultRoots returns the roots for a map whose user names none. A map at GAME/maps/x.map uses GAME,
// on top of the base game's folder if that stands beside it; any other map uses its own folder. If
// GAME is an unpacked archive such as x.pk3dir, the folder that holds it takes its place, beneath it.
func DefaultRoots(mapPath string, profile *game.Profile) []string {
	folder := filepath.Dir(mapPath)
	if !strings.EqualFold(nameOf(folder), "maps") {
		return []string{folder}
	}
	folder = filepath.Join(folder, "..")
	roots := []string{folder}
	for _, extension := range profile.Archives {
		if strings.EqualFold(filepath.Ext(nameOf(folder)), extension+"dir") {
			folder = filepath.Join(folder, "..")
			roots = []string{folder, roots[0]}
			break
		}
	}
	base := filepath.Join(folder, "..", profile.BaseFolder)
	if info, err := os.Stat(base); err == nil && info.IsDir() && !strings.EqualFold(nameOf(folder), profile.BaseFolder) {
		return append([]string{base}, roots...)
	}
	return roots
}

// nameOf returns a folder's own name, even if its path is "." or "..".
func nameOf(folder string) string {
	if absolute, err := filepath.Abs(folder); err == nil {
		folder = absolute
	}
	return filepath.Base(folder)
}
