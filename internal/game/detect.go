package game

import (
	"cmp"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/gobsp/gobsp/bsp"
)

// maxDepth is how many folders above a map are searched, so that a far one cannot name the game by chance.
const maxDepth = 5

// Guess is what the folders say about the game.
type Guess struct {
	Profile *Profile
	// Why completes a sentence that starts with the game's name.
	Why string
	// Unclear says that the folders fit several games.
	Unclear bool
	// firm says that the file or an asset root lies in the game's own folder or archive, and not only near one.
	firm bool
}

// Detect tells the game from the folders around a map, a .bsp or an archive. Where they say nothing, it asks
// the same of the asset roots, of which later ones win.
func Detect(file string, roots []string) Guess {
	if guess, found := detectAmong(builtIn(), file, roots); found {
		return guess
	}
	return byDefault()
}

func byDefault() Guess {
	return Guess{Profile: Quake3(), Why: "by default, as the folders name no game; choose another with --game"}
}

// DetectLevel is Detect for a file that goes with a compiled level. Of the games that load that level, it takes
// the one in whose folder the file lies, else the one that gobsp built it for, else the one that the folders
// nearby name, else the first that has its format.
func DetectLevel(file string, roots []string, level []byte) Guess {
	format, err := bsp.FormatOf(level)
	if err != nil {
		return Detect(file, roots)
	}
	profiles := slices.DeleteFunc(builtIn(), func(p *Profile) bool { return !p.Loads(format) })
	guess, found := detectAmong(profiles, file, roots)
	if guess.firm {
		return guess
	}
	if p := builtFor(level); p != nil && p.Format == format {
		return Guess{Profile: p, Why: "since the level was built for it"}
	}
	switch {
	case found:
		return guess
	case format == bsp.IBSP46:
		return byDefault()
	}
	return Guess{Profile: firstWith(format), Why: fmt.Sprintf("since the level is %v; choose another with --game", format)}
}

// builtFor returns the game that a level's stamps name, or nil. The default game does not count, since nobody need
// have chosen it.
func builtFor(level []byte) *Profile {
	for _, stamp := range slices.Backward(regexp.MustCompile(`"_gobsp(?:_light)?" "[^"]* --game=(\w+) `).FindAllSubmatch(level, -1)) {
		if p, err := Lookup(string(stamp[1])); err == nil && p.Name != Default {
			return p
		}
	}
	return nil
}

func detectAmong(profiles []*Profile, file string, roots []string) (Guess, bool) {
	place, inMaps := MapsOwner(file)
	if !inMaps {
		place = file
	}
	for i, place := range slices.Backward(append(slices.Clone(roots), place)) {
		subject := "the assets are"
		if i == len(roots) {
			subject = "the file is"
		}
		if guess, found := detectAt(profiles, place, subject, inMaps || i < len(roots)); found {
			return guess, true
		}
	}
	return Guess{}, false
}

// MapsOwner returns the folder that holds the "maps" folder in or below which a file lies.
func MapsOwner(file string) (folder string, found bool) {
	folder, _ = InMaps(file)
	return folder, folder != ""
}

// InMaps returns the MapsOwner of a file, and the file's path from "maps" with forward slashes and without its
// extension, such as mp/ffa1. Both are empty if there is no such folder.
func InMaps(file string) (owner, name string) {
	owner, name = filepath.Dir(file), filepath.Base(file)
	for range maxDepth {
		folder := NameOf(owner)
		owner = filepath.Join(owner, "..")
		if strings.EqualFold(folder, "maps") {
			return owner, strings.TrimSuffix(name, filepath.Ext(file))
		}
		name = folder + "/" + name
	}
	return "", ""
}

// detectAt tries the kinds of evidence in turn, from the nearest to the farthest. The archives at a place count
// only if it is a root of assets, since any folder of downloads or outputs may hold one.
func detectAt(profiles []*Profile, place, subject string, isRoot bool) (Guess, bool) {
	place, _ = filepath.Abs(place)
	type clue struct {
		why  string
		fits func(*Profile) bool
	}
	inside := func(folder string) clue {
		return clue{subject + " in " + filepath.Base(folder), func(p *Profile) bool { return p.IsBase(folder) || p.isSign(filepath.Base(folder)) }}
	}
	clues := []clue{inside(place)}
	// From a file or an unpacked archive, the search goes on at the folder that holds it.
	if info, err := os.Stat(place); err != nil || !info.IsDir() || strings.HasSuffix(filepath.Ext(place), "dir") {
		place = filepath.Dir(place)
		clues = append(clues, inside(place))
	}
	firmClues := len(clues)
	top, entries := filepath.Dir(place), entriesOf(place)
	neighbours := entriesOf(top)
	clues = append(clues,
		clue{"its archives are in " + filepath.Base(place), func(p *Profile) bool { return isRoot && slices.ContainsFunc(entries, p.isSign) }},
		clue{"its base folder is beside " + filepath.Base(place), func(p *Profile) bool {
			return slices.ContainsFunc(neighbours, func(name string) bool {
				base := filepath.Join(top, name)
				return p.IsBase(base) && len(entriesOf(base)) > 0
			})
		}})
	for folder, i := top, 0; i < maxDepth; folder, i = filepath.Dir(folder), i+1 {
		clues = append(clues, inside(folder), clue{subject + " in " + filepath.Base(folder), func(p *Profile) bool { return p.isHome(folder) }})
	}
	for i, c := range clues {
		fitting := slices.DeleteFunc(slices.Clone(profiles), func(p *Profile) bool { return !c.fits(p) })
		if len(fitting) == 0 {
			continue
		}
		if at := slices.DeleteFunc(slices.Clone(fitting), func(p *Profile) bool { return !p.isHome(top) }); len(at) > 0 {
			fitting = at
		}
		fitting = withMostSigns(fitting, func(p *Profile) []string {
			return slices.Concat(entries, entriesOf(p.BaseIn(top)), entriesOf(cmp.Or(p.Above(filepath.Join(place, "x")), place)))
		})
		if len(fitting) == 1 {
			return Guess{Profile: fitting[0], Why: "since " + c.why, firm: i < firmClues}, true
		}
		var others []string
		for _, p := range fitting[1:] {
			others = append(others, p.Name)
		}
		return Guess{Profile: fitting[0], Unclear: true, Why: "as a guess, since the folders also fit " + strings.Join(others, " and ") + "; choose with --game"}, true
	}
	return Guess{}, false
}

// withMostSigns tells apart the games that share a base folder's name, and some of the archives in it.
func withMostSigns(profiles []*Profile, near func(*Profile) []string) (best []*Profile) {
	most := 0
	for _, p := range profiles {
		if !strings.EqualFold(p.BaseFolder, profiles[0].BaseFolder) {
			return profiles
		}
		switch signs := len(slices.DeleteFunc(near(p), func(name string) bool { return !p.isSign(name) })); {
		case signs > most:
			most, best = signs, []*Profile{p}
		case signs == most:
			best = append(best, p)
		}
	}
	return best
}

// IsBase reports whether a folder is the game's base folder.
func (p *Profile) IsBase(folder string) bool {
	if !p.NamesBase(NameOf(folder)) {
		return false
	}
	if info, err := os.Stat(folder); err == nil && !info.IsDir() {
		return false
	}
	return len(p.Signs) == 0 || !strings.EqualFold(NameOf(folder), p.BaseFolder) || slices.ContainsFunc(entriesOf(folder), p.isSign)
}

// NamesBase reports whether the game's base folder may have a name.
func (p *Profile) NamesBase(name string) bool {
	return strings.EqualFold(name, p.BaseFolder) || slices.Contains(p.NamedBases, strings.ToLower(name))
}

func (p *Profile) isSign(name string) bool {
	return slices.ContainsFunc(p.Signs, func(pattern string) bool {
		matches, _ := path.Match(pattern, strings.ToLower(name))
		return matches
	})
}

func (p *Profile) isHome(folder string) bool {
	return slices.ContainsFunc(p.HomeFolders, func(home string) bool { return strings.EqualFold(path.Base(home), filepath.Base(folder)) })
}

// BaseIn returns the path that the game's base folder has, or would have, in a folder. Its case is the disk's.
func (p *Profile) BaseIn(folder string) string {
	names := entriesOf(folder)
	i := slices.IndexFunc(names, p.NamesBase)
	if i < 0 || slices.Contains(names, p.BaseFolder) {
		return filepath.Join(folder, p.BaseFolder)
	}
	return filepath.Join(folder, names[i])
}

func entriesOf(folder string) []string {
	entries, _ := os.ReadDir(folder) // an unreadable folder says nothing
	var names []string
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return names
}

// NameOf returns a folder's own name, even if its path is "." or "..".
func NameOf(folder string) string {
	if absolute, err := filepath.Abs(folder); err == nil {
		folder = absolute
	}
	return filepath.Base(folder)
}

// Above returns the nearest folder above a file that is the game's base folder or one of its unpacked
// archives, or "".
func (p *Profile) Above(file string) string {
	folder := filepath.Dir(file)
	for range maxDepth + 1 {
		if p.IsUnpacked(folder) || p.NamesBase(NameOf(folder)) {
			return folder
		}
		folder = filepath.Join(folder, "..")
	}
	return ""
}

// IsUnpacked reports whether a folder has the name of an unpacked archive, such as x.pk3dir.
func (p *Profile) IsUnpacked(folder string) bool {
	return slices.ContainsFunc(p.Archives, func(e string) bool { return strings.EqualFold(filepath.Ext(NameOf(folder)), e+"dir") })
}
