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
	base, roots := PossibleRoots(mapPath, profile)
	if info, err := os.Stat(base); err == nil && info.IsDir() {
		return append([]string{base}, roots...)
	}
	return roots
}

// PossibleRoots returns where DefaultRoots looks for the base game's folder, or "", and the other roots.
func PossibleRoots(mapPath string, profile *game.Profile) (base string, roots []string) {
	folder := filepath.Dir(mapPath)
	if !strings.EqualFold(nameOf(folder), "maps") {
		return "", []string{folder}
	}
	folder = filepath.Join(folder, "..")
	roots = []string{folder}
	for _, extension := range profile.Archives {
		if strings.EqualFold(filepath.Ext(nameOf(folder)), extension+"dir") {
			folder = filepath.Join(folder, "..")
			roots = []string{folder, roots[0]}
			break
		}
	}
	if strings.EqualFold(nameOf(folder), profile.BaseFolder) {
		return "", roots
	}
	return filepath.Join(folder, "..", profile.BaseFolder), roots
}

// ArtFolders returns the folders of the roots whose images are somebody's work, and never an output.
func ArtFolders(roots []string) []string {
	var folders []string
	for _, root := range roots {
		for _, name := range []string{"textures", "models", "env"} {
			folders = append(folders, filepath.Join(root, name))
		}
	}
	return folders
}

// nameOf returns a folder's own name, even if its path is "." or "..".
func nameOf(folder string) string {
	if absolute, err := filepath.Abs(folder); err == nil {
		folder = absolute
	}
	return filepath.Base(folder)
}
