package prefab

import (
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/entity"
	"github.com/gobsp/gobsp/parse"
)

// The limits are for a map with all the copies of its prefabs. The first three are those of one file.
const (
	maxBlocks = 400_000
	maxKeys   = 500_000
	maxPoints = 4_000_000
	// maxBytes bounds the keys and the shader names as they are written, and maxText what instances rewrite in them.
	maxBytes     = 64 << 20
	maxText      = 32 << 20
	maxDepth     = 16
	maxVariables = 100
)

// A file is a map that has been read, once for all its copies.
type file struct {
	// path is empty for the map that is being compiled.
	path     string
	entities []parse.Entity
	// prefabs holds the file that each entity takes in, by the entity's index.
	prefabs map[int]*file
	size    size
	// depth counts the levels of prefabs below this file.
	depth int
}

// size counts what a file becomes with its prefabs.
type size struct{ blocks, keys, points, bytes int }

func (s size) plus(o size) size {
	return size{s.blocks + o.blocks, s.keys + o.keys, s.points + o.points, s.bytes + o.bytes}
}

func (s size) fits() bool {
	return s.blocks <= maxBlocks && s.keys <= maxKeys && s.points <= maxPoints && s.bytes <= maxBytes
}

func sizeOf(entities []parse.Entity) (s size) {
	for _, e := range entities {
		s = s.plus(size{blocks: 1 + len(e.Brushes) + len(e.Patches), keys: len(e.Keys)})
		for _, key := range e.Keys {
			s.bytes += len(key.Name) + len(key.Value)
		}
		for _, brush := range e.Brushes {
			s.points += 3 * len(brush.Sides)
			for i := range brush.Sides {
				s.bytes += len(brush.Sides[i].Shader)
			}
		}
		for _, patch := range e.Patches {
			s.points, s.bytes = s.points+len(patch.Points), s.bytes+len(patch.Shader)
		}
	}
	return s
}

// A loader reads and measures all the files before any is copied, so that a runaway map costs no memory.
type loader struct {
	files Files
	log   *diag.Log
	// loaded holds nil for a file whose fault has been reported.
	loaded map[string]*file
	// open lists the prefabs that are being loaded, from the outermost in.
	open []string
	// read is the size of the files, each counted once. stopped says that a limit has been passed.
	read    size
	stopped bool
}

func (l *loader) loadPrefabs(f *file) (ok bool) {
	f.prefabs, f.size, ok = map[int]*file{}, sizeOf(f.entities), true
	l.read = l.read.plus(f.size)
	for i := 0; i < len(f.entities) && !l.stopped; i++ {
		e := &f.entities[i]
		if fileKey(e) == "" {
			continue
		}
		inner := l.load(f, e)
		if inner == nil {
			ok = false
			continue
		}
		f.prefabs[i], f.size, f.depth = inner, f.size.plus(inner.size), max(f.depth, inner.depth+1)
		if !f.size.fits() || !l.read.fits() {
			l.stopped = true
			l.log.Errorf("prefab-limit", entity.EntityOf(e).Place(), "place fewer copies, or make the prefab simpler",
				"with this copy of %s the map has over %d entities, brushes and patches, %d keys, %d points or %d MiB of keys and shader names, which is the limit",
				inner.path, maxBlocks, maxKeys, maxPoints, maxBytes>>20)
		}
	}
	return ok && !l.stopped
}

// load returns the file that an entity takes in, or nil after an error.
func (l *loader) load(from *file, e *parse.Entity) *file {
	key, given := e.Key(string(fileKey(e)))
	if !given {
		l.log.Errorf("missing-prefab", entity.EntityOf(e).Place(), "set its "+string(fileKey(e))+" key to a .map file, or delete it",
			"a %s names no prefab", classOf(e))
		return nil
	}
	at := entity.PlaceOfKey(e, key)
	found := l.find(from.path, strings.ReplaceAll(strings.TrimSpace(key.Value), `\`, "/"), at)
	if found == "" {
		return nil
	}
	if i := slices.Index(l.open, found); i >= 0 {
		l.log.Errorf("prefab-cycle", at, "delete this entity, or name another file",
			"a prefab takes in itself, in a cycle: %s, %s", strings.Join(l.open[i:], ", "), found)
		return nil
	}
	f, known := l.loaded[found]
	if len(l.open) == maxDepth || f != nil && len(l.open)+f.depth >= maxDepth {
		l.stopped = true
		l.log.Errorf("prefab-limit", at, "place the inner prefabs in an outer map", "prefabs are nested over %d deep, which is the limit", maxDepth)
		return nil
	}
	if !known {
		l.open = append(l.open, found)
		f = l.parse(found, at)
		l.open, l.loaded[found] = l.open[:len(l.open)-1], f
	}
	return f
}

// find returns "" after an error.
func (l *loader) find(from, name string, at diag.Place) string {
	found, err := l.files.Find(from, name)
	switch {
	case errors.Is(err, errOutside):
		l.log.Errorf("prefab-outside", at, "copy it into the project, or put a gobsp.toml in a folder that holds both files",
			"the prefab %.200s is %v", name, err)
	case errors.Is(err, fs.ErrNotExist):
		l.log.Errorf("missing-prefab", at, "give its path from the folder of this map, with the extension", "the prefab %.200s is not found", name)
	case err != nil:
		l.log.Errorf("bad-prefab", at, "name a .map file that can be read", "the prefab %.200s cannot be read: %v", name, err)
	case !strings.EqualFold(path.Ext(found), ".map"):
		l.log.Errorf("bad-prefab", at, "save it as a .map file, and name that", "the prefab %.200s is not a .map file", name)
	default:
		return found
	}
	return ""
}

func (l *loader) parse(path string, at diag.Place) *file {
	text, err := l.files.Read(path)
	if err != nil {
		l.log.Errorf("bad-prefab", at, "name a .map file that can be read", "the prefab %s cannot be read: %v", path, err)
		return nil
	}
	own := &diag.Log{File: path}
	m, err := entity.ReadMap(own, text)
	for _, message := range own.Messages() {
		l.log.Add(message)
	}
	if err != nil {
		return nil
	}
	f := &file{path: path, entities: m.Entities}
	for i := range f.entities {
		f.entities[i].File = path
	}
	if !l.loadPrefabs(f) {
		return nil
	}
	return f
}
