package q3map2

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/gobsp/gobsp/internal/asset"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/game"
)

// paths holds the -fs_ options.
type paths struct {
	bases, mods, extra, forbidden      []string
	baseGame, homePath, home, homeBase string
	// noBase, noHome and noGuess leave out the base paths, the home folder and the folders around the map.
	noBase, noHome, noGuess bool
}

func (r *run) openAssets() (*asset.Store, error) {
	return asset.Open(r.ctx, asset.Config{
		Roots: r.roots(), Skip: r.paths.forbids, Game: r.profile, ListedScriptsOnly: true, Pool: r.pool, OnFind: r.guard.Protect,
		PackedLast: len(r.paths.extra) > 0,
	})
}

// possibleRoots lists the asset folders, with the highest priority first. A mod beats the base game, and
// within each the home folder beats the base paths, of which the first is the strongest.
func (r *run) possibleRoots() []string {
	p := r.paths
	games := append(slices.Clone(p.mods), cmp.Or(p.baseGame, r.profile.BaseFolder))
	var bases []string
	if !p.noHome {
		bases = p.homeFolder(r.profile, r.Getenv)
	}
	if !p.noBase {
		bases = append(bases, p.bases...)
	}
	var roots []string
	for _, folder := range games {
		for _, base := range bases {
			roots = append(roots, filepath.Join(base, folder))
		}
	}
	if len(p.bases) == 0 && !p.noBase && !p.noGuess {
		around := asset.DefaultRoots(r.file, r.profile)
		slices.Reverse(around)
		roots = append(roots, around...)
	}
	return append(roots, p.extra...)
}

// roots returns the folders that exist, with the strongest last.
func (r *run) roots() []string {
	roots := r.possibleRoots()
	var found []string
	for _, root := range roots {
		if _, err := os.Stat(root); err == nil && !r.paths.forbids(root) && !slices.Contains(found, root) {
			found = append(found, root)
		}
	}
	if len(found) == 0 {
		r.log.Warnf("no-game-data", diag.Place{}, "check -fs_basepath and -fs_game",
			"none of the game's folders exists: %s", strings.Join(roots, ", "))
	} else if r.verbose {
		r.remarkf("game data, strongest first: %s", strings.Join(found, ", "))
	}
	slices.Reverse(found)
	return found
}

// homeFolder returns where the game keeps a user's own files, if that is known.
func (p paths) homeFolder(profile *game.Profile, getenv func(string) string) []string {
	name := cmp.Or(p.homeBase, cmp.Or(profile.HomeFolders...), ".q3a")
	switch {
	case p.homePath != "":
		return []string{p.homePath}
	case p.home != "":
		return []string{filepath.Join(p.home, strings.TrimPrefix(name, "."))}
	case getenv("HOME") != "":
		return []string{filepath.Join(getenv("HOME"), name)}
	}
	return nil
}

func (p paths) forbids(path string) bool {
	return slices.ContainsFunc(p.forbidden, func(pattern string) bool {
		matches, _ := doublestar.PathMatch(strings.ToLower(pattern), strings.ToLower(filepath.Base(path)))
		return matches
	})
}

// detectGame stands in for a missing -game. With -fs_basepath, the line is read as q3map2 reads it, since
// another game would send it to another base folder.
func (r *run) detectGame(words []string) {
	r.file = words[len(words)-1]
	var level []byte
	if isStage(words[0]) && !strings.EqualFold(words[0], "-bsp") || slices.ContainsFunc(words, option{names: "-onlyents"}.has) {
		level, _ = os.ReadFile(r.beside(".bsp")) // the stage reports a level that cannot be read
	}
	guess := game.DetectLevel(r.file, nil, level)
	if len(r.paths.bases) == 0 && guess.Profile.Name != game.Default {
		r.gameName = guess.Profile.Name
		r.remarkf("the game is %s, %s", r.gameName, strings.ReplaceAll(guess.Why, "--game", "-game"))
	}
}
