package vfs

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gobsp/gobsp/internal/savedtext"
)

// maxListSize bounds a DEPS or DELETED file.
const maxListSize = 1 << 20

// PackageName splits the name of one of Dæmon's packages, NAME_VERSION.dpk or NAME_VERSION.dpkdir. A third
// part, the checksum, is dropped. Any other archive has no version, which makes it older than all.
func PackageName(path string) (name, version string) {
	extension := filepath.Ext(path)
	name = strings.TrimSuffix(filepath.Base(path), extension)
	if strings.HasPrefix(strings.ToLower(extension), ".dpk") {
		name, version, _ = strings.Cut(name, "_")
		version, _, _ = strings.Cut(version, "_")
	}
	return name, version
}

// Dependencies returns the paths of the packages that the DEPS file of a root or a package brings in,
// directly or through other packages, with the winner first. Only Dæmon has them.
func (f *FS) Dependencies(path string) []string {
	start := filepath.Clean(path)
	found := []string{start}
	var visit func(path string)
	visit = func(path string) {
		for _, needed := range f.needs[path] {
			if clean := filepath.Clean(needed); !slices.Contains(found, clean) {
				found = append(found, clean)
				visit(clean)
			}
		}
	}
	visit(start)
	return found[1:]
}

// packageLoader stacks layers as Dæmon does: a package, then each line of its DEPS in turn. The first to
// have a file wins.
type packageLoader struct {
	files *FS
	// byName holds the versions of each package, with the newest first.
	byName map[string][]*mount
	loaded map[*mount]bool
	// deleted holds, by the name of a package, the files that a DELETED file has taken out of it.
	deleted map[string][]string
}

// stackPackages takes the mounts with the highest priority first. A package that no DEPS asks for is still
// loaded, in its newest version, since the game's own package needs no mention and a new map has no DEPS yet.
func (f *FS) stackPackages(mounts []*mount) {
	l := packageLoader{files: f, byName: map[string][]*mount{}, loaded: map[*mount]bool{}, deleted: map[string][]string{}}
	f.needs = map[string][]string{}
	for _, m := range mounts {
		if m.isPackage {
			name, _ := PackageName(m.path)
			l.byName[name] = append(l.byName[name], m)
			slices.SortStableFunc(l.byName[name], newerFirst)
		}
	}
	for _, m := range mounts {
		if m.named || !m.isPackage {
			l.load(m, true)
			continue
		}
		name, _ := PackageName(m.path)
		if versions := l.byName[name]; !slices.ContainsFunc(versions, func(v *mount) bool { return l.loaded[v] }) {
			l.load(versions[0], false)
		}
	}
}

// newerFirst puts an archive before a folder of the same version, as the engine does.
func newerFirst(a, b *mount) int {
	_, versionA := PackageName(a.path)
	_, versionB := PackageName(b.path)
	if order := compareVersions(versionB, versionA); order != 0 || a.packed == b.packed {
		return order
	}
	if a.packed {
		return -1
	}
	return 1
}

// load adds a layer and what it depends on. required says that the map cannot do without them.
func (l *packageLoader) load(m *mount, required bool) {
	if l.loaded[m] {
		return
	}
	l.loaded[m] = true
	name, _ := PackageName(m.path)
	if gone := l.deleted[name]; gone != nil {
		l.files.layers = append(l.files.layers, without{m.layer, gone})
	} else {
		l.files.layers = append(l.files.layers, m.layer)
	}
	for line := range strings.Lines(readList(m.layer.find("deleted"))) {
		if words := strings.Fields(line); len(words) > 1 {
			file, _ := clean(strings.Join(words[1:], " "))
			l.deleted[words[0]] = append(l.deleted[words[0]], file)
		}
	}
	deps, number := m.layer.find("deps"), 0
	for line := range strings.Lines(readList(deps)) {
		number++
		words := strings.Fields(line)
		if len(words) == 0 || len(words) > 2 {
			continue
		}
		if needed := l.choose(words); needed != nil {
			key := filepath.Clean(m.path)
			l.files.needs[key] = append(l.files.needs[key], needed.path)
			l.load(needed, required)
		} else if required {
			l.files.Missing = append(l.files.Missing, MissingPackage{strings.Join(words, " "), deps.Where(), number})
		}
	}
}

// choose finds the package for a line of DEPS, which is a name and perhaps a version.
func (l *packageLoader) choose(words []string) *mount {
	for _, m := range l.byName[words[0]] {
		if _, version := PackageName(m.path); len(words) == 1 || version == words[1] {
			return m
		}
	}
	return nil
}

// MissingPackage is a line of a DEPS file that no package answers.
type MissingPackage struct {
	Name, File string
	Line       int
}

func readList(file *File) string {
	if file == nil {
		return ""
	}
	data, _ := file.Read(maxListSize) // what cannot be read lists nothing
	return savedtext.Decode(data)
}

// without is a layer with some files taken out.
type without struct {
	layer
	names []string
}

func (w without) find(name string) *File {
	if slices.Contains(w.names, name) {
		return nil
	}
	return w.layer.find(name)
}

func (w without) list(folder, extension string) []*File {
	return slices.DeleteFunc(w.layer.list(folder, extension), func(f *File) bool {
		return slices.Contains(w.names, strings.ToLower(f.Name))
	})
}

// compareVersions follows Debian's policy: runs of digits compare as numbers, and the text between them
// by character, with a tilde before the end of the text, that before letters, and those before the rest.
func compareVersions(a, b string) int {
	for a != "" || b != "" {
		var textA, textB []int
		var numberA, numberB string
		textA, numberA, a = versionPart(a)
		textB, numberB, b = versionPart(b)
		if order := cmp.Or(slices.Compare(textA, textB), len(numberA)-len(numberB), cmp.Compare(numberA, numberB)); order != 0 {
			return order
		}
	}
	return 0
}

// versionPart cuts off a run of text, as ranks that end in 0, and the number after it, without leading zeros.
func versionPart(version string) (ranks []int, number, rest string) {
	const digits = "0123456789"
	for ; version != "" && !strings.Contains(digits, version[:1]); version = version[1:] {
		switch c := int(version[0]); {
		case c == '~':
			ranks = append(ranks, -1)
		case c|' ' >= 'a' && c|' ' <= 'z':
			ranks = append(ranks, c)
		default:
			ranks = append(ranks, c+256)
		}
	}
	rest = strings.TrimLeft(version, digits)
	return append(ranks, 0), strings.TrimLeft(version[:len(version)-len(rest)], "0"), rest
}
