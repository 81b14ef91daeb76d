package asset

import (
	"os"
	"path/filepath"

	"github.com/gobsp/gobsp/internal/game"
)

// DefaultRoots returns the roots for a map whose user names none. A map in or below GAME/maps uses GAME,
// on top of the base game's folder if that stands beside it or above it; any other map uses its own folder. If
// GAME is an unpacked archive such as x.pk3dir, the folder that holds it takes its place, beneath it.
func DefaultRoots(mapPath string, profile *game.Profile) []string {
	base, roots := PossibleRoots(mapPath, profile)
	if isFolder(base) {
		return append([]string{base}, roots...)
	}
	return roots
}

// PossibleRoots returns where DefaultRoots looks for the base game's folder, or "", and the other roots.
func PossibleRoots(mapPath string, profile *game.Profile) (base string, roots []string) {
	folder, inMaps := game.MapsOwner(mapPath)
	if !inMaps {
		folder = filepath.Dir(mapPath)
	}
	roots = []string{folder}
	// Sources are often kept in a folder of their own inside the game's, such as baseoa/sources/maps.
	above := profile.Above(filepath.Join(folder, "x"))
	isMod := inMaps && isFolder(profile.BaseIn(filepath.Join(folder, "..")))
	switch {
	case above == "" && !inMaps:
		return "", roots
	case above != "" && above != folder && !isMod:
		folder, roots = above, []string{above, folder}
	}
	if profile.IsUnpacked(folder) {
		folder = filepath.Join(folder, "..")
		roots = append([]string{folder}, roots...)
	}
	if profile.NamesBase(game.NameOf(folder)) {
		return "", roots
	}
	return profile.BaseIn(filepath.Join(folder, "..")), roots
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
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
