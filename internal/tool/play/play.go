// Package play works out how to start a game on a level.
//
// The engine gets a home folder that belongs to gobsp, with the level in it as an archive. An engine
// prefers that folder to its others and writes nowhere else, so the game's own folders stay as they are.
package play

import (
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/tool/pack"
)

// MaxOpponents leaves room on ioquake3's command line, which holds 31 commands.
const MaxOpponents = 15

// Launch is one start of a game.
type Launch struct {
	Game *game.Profile
	// Level is the level's name, without folder or extension.
	Level string
	// Home is the whole path of the engine's home folder.
	Home string
	// PlayerHome, unless empty, is the engine's usual home folder, from which it should still read.
	PlayerHome string
	// Mod is the name of a mod's folder, or empty.
	Mod string
	// Opponents is the number of bots, and BotNames those that the game is known to have.
	Opponents int
	BotNames  []string
	// Extra holds the user's own words for the engine.
	Extra []string
}

// unquotable holds the characters that end a word or a command in an engine's console.
const unquotable = "+;\"\r\n"

// Check reports what the engine could not be told.
func (l Launch) Check() error {
	// Engines cut a file's name at 63 bytes.
	const longestName = 63 - len("maps/.bsp")
	switch {
	case l.Game.Engine == game.Qfusion:
		return fmt.Errorf("gobsp cannot start %s; make an archive with gobsp pack, and load that in the game", l.Game.Name)
	case l.Opponents > 0 && l.Game.Bots.AAS == 0:
		return fmt.Errorf("gobsp cannot add the bots of %s; put the game's own command for that after --", l.Game.Name)
	case !isPlain(l.Level) || len(l.Level) > longestName:
		return fmt.Errorf("the engine cannot load a level named %q; rename the map, with at most %d letters, digits and hyphens", l.Level, longestName)
	case l.Game.Engine == game.Daemon && strings.Contains(l.Level, "_"):
		return fmt.Errorf("the engine cannot find a level with an underscore in its name; rename %s, with hyphens", l.Level)
	case l.Mod != "" && !isPlain(l.Mod):
		return fmt.Errorf("the engine cannot load a mod named %q; rename its folder, with letters, digits and hyphens", l.Mod)
	case !filepath.IsLocal(filepath.Join(l.Game.BaseFolder, "maps")):
		return fmt.Errorf("the profile's base-folder %q would lead out of the engine's home; give only the folder's name", l.Game.BaseFolder)
	case strings.ContainsAny(l.Home, unquotable):
		return fmt.Errorf("the engine cannot be given the path %s; set GOBSP_CACHE to one without a plus, a semicolon or a quote", l.Home)
	}
	return nil
}

// isPlain reports whether a name passes through a console as one word that is no option.
func isPlain(name string) bool {
	return name != "" && name[0] != '-' && !strings.ContainsAny(name, unquotable+"$") && !strings.ContainsFunc(name, func(r rune) bool { return r < ' ' })
}

// Archive returns where the level's archive goes. Dæmon wants a package for each level, and takes the highest
// version. For the others there is one name, so that no earlier level's assets stay in use.
func (l Launch) Archive() string {
	if l.Game.Engine == game.Daemon {
		return filepath.Join(l.Home, "pkg", pack.ArchiveName(l.Level+".bsp", l.Game, "99999999"))
	}
	folder := l.Game.BaseFolder
	if l.Mod != "" {
		folder = l.Mod
	}
	// Of the archives in a folder, the last in the alphabet wins.
	return filepath.Join(l.Home, folder, "zzz-gobsp.pk3")
}

// Arguments returns the engine's command line. The user's options come before the first
// command, as Dæmon demands, and the user's commands after the level has loaded.
func (l Launch) Arguments() []string {
	first := slices.IndexFunc(l.Extra, func(word string) bool { return strings.HasPrefix(word, "+") })
	if first < 0 {
		first = len(l.Extra)
	}
	options, commands := l.engineWords()
	return slices.Concat(options, l.Extra[:first], commands, l.Extra[first:])
}

func (l Launch) engineWords() (options, commands []string) {
	switch l.Game.Engine {
	case game.DarkPlaces:
		options = []string{"-userdir", l.Home}
		if l.Mod != "" {
			options = append(options, "-game", l.Mod)
		}
		return options, []string{"+map", l.Level}
	case game.Daemon:
		options = []string{"-homepath", l.Home}
		if l.PlayerHome != "" {
			options = append(options, "-pakpath", filepath.Join(l.PlayerHome, "pkg"))
		}
		return options, []string{"+devmap", l.Level}
	}
	return nil, l.quake3Commands()
}

// quake3Commands serves ioquake3 and the engines that have kept its console.
func (l Launch) quake3Commands() (words []string) {
	set := func(name, value string) { words = append(words, "+set", name, value) }
	set("fs_homepath", l.Home)
	if l.Game.Engine == game.IOQuake3 {
		set("com_basegame", l.Game.BaseFolder)
	}
	// These are further folders, which the engine only reads, and after all others.
	spare := map[game.Engine]string{game.IOQuake3: "fs_steampath", game.OpenJK: "fs_cdpath"}[l.Game.Engine]
	if spare != "" && l.PlayerHome != "" && !strings.ContainsAny(l.PlayerHome, unquotable) {
		set(spare, l.PlayerHome)
	}
	if l.Mod != "" {
		set("fs_game", l.Mod)
	}
	// A pure server would not read a mapper's loose files.
	set("sv_pure", "0")
	const usualSlots = 8
	players := l.Opponents + 1
	if players > usualSlots {
		set("sv_maxclients", strconv.Itoa(players))
	}
	if l.Opponents > 0 && len(l.BotNames) == 0 {
		set("bot_minplayers", strconv.Itoa(players))
	}
	words = append(words, "+devmap", l.Level)
	if l.Opponents > 0 && len(l.BotNames) > 0 {
		// The game's own menu also waits three frames before it adds bots.
		words = append(words, "+wait", "3")
		for i := range l.Opponents {
			const skill = "3" // from 1 to 5
			words = append(words, "+addbot", l.BotNames[i%len(l.BotNames)], skill)
		}
	}
	return words
}
