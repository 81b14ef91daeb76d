// Package pack makes the archive in which a level is released: the level, and whatever it needs that
// the base game lacks.
package pack

import (
	"context"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/asset"
	"github.com/gobsp/gobsp/internal/asset/vfs"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/par"
	"github.com/gobsp/gobsp/internal/query"
)

// Request says what to pack.
type Request struct {
	// Level is the path of a .bsp, which may be in an archive.
	Level string
	Game  *game.Profile
	// Assets are the roots that the level was compiled with.
	Assets []string
	// Base are the roots that every player has. If there are none, they are the game's stock archives
	// among the assets.
	Base []string
	// Extra names further files among the assets.
	Extra []string
	// Output is where the archive will go. An earlier archive of the level that lies there does not count as an asset.
	Output string
	// OnFind, unless nil, hears the path of each archive and loose file that serves as an asset.
	OnFind func(path string)
}

// Entry is a file of the archive.
type Entry struct {
	Name string
	Data []byte
}

// packer gathers the entries of one archive.
type packer struct {
	// name is what the game calls the level, such as mp/ffa1.
	name      string
	own, base *asset.Store
	// library is over own, and reports the faults of the shaders that are packed.
	library *asset.Library
	log     *diag.Log
	// entries and scripts are by lower-case name. effects gives the files that define a particle or trail system.
	entries map[string]Entry
	scripts map[string]string
	effects map[string][]string
	// seen holds the kind and the name of all that is dealt with.
	seen map[[2]string]bool
	size int64
	// stockUnknown says that neither the request nor the game names what players have.
	stockUnknown bool
}

// Gather returns the files to pack, sorted by name. What is missing is named in warnings. If a file
// cannot be read, the error is diag.ErrReported.
func Gather(ctx context.Context, r Request, pool par.Pool, log *diag.Log) ([]Entry, error) {
	data, err := bsp.ReadBytes(r.Level)
	if err != nil {
		return nil, err
	}
	level, err := bsp.Read(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", r.Level, err)
	}
	entities, err := level.Entities()
	if err != nil {
		return nil, fmt.Errorf("%s: %w", r.Level, err)
	}
	p := &packer{log: log, entries: map[string]Entry{}, scripts: map[string]string{}, seen: map[[2]string]bool{}}
	p.stockUnknown = len(r.Base)+len(r.Game.StockArchives) == 0
	p.own, p.base, err = r.open(ctx, pool)
	if err != nil {
		return nil, err
	}
	defer p.own.Close()
	defer p.base.Close()
	p.library, p.name = p.own.Library(log), p.packedName(r.Level, level)

	if err := p.addLevel(ctx, r.Level, data, query.ExternalPages(level)); err != nil {
		return nil, err
	}
	p.addSurfaces(level)
	for number, entity := range entities {
		p.addEntity(entity, diag.Entity(0, number))
	}
	p.addMenuFiles()
	p.addGameFiles()
	p.copy("DEPS", r.findDeps(p.own.Files()))
	r.checkName(log)
	p.addExtras(r.Extra)
	p.addScript()
	return sortedValues(p.entries), log.Err()
}

func (r Request) open(ctx context.Context, pool par.Pool) (own, base *asset.Store, err error) {
	config := asset.Config{Roots: slices.Concat(r.Base, r.Assets), Game: r.Game, Pool: pool, Skip: r.isEarlierOutput, OnFind: r.OnFind}
	own, err = asset.Open(ctx, config)
	if err != nil {
		return nil, nil, err
	}
	config.Roots = r.Base
	if len(r.Base) == 0 {
		config.Roots = r.stockAmong(own.Files())
	}
	if r.Game.Engine == game.Daemon {
		config.Roots = r.loadedPackages(own.Files(), config.Roots)
	}
	base, err = asset.Open(ctx, config)
	if err != nil {
		own.Close()
		return nil, nil, err
	}
	return own, base, nil
}

func (r Request) isEarlierOutput(archive string) bool {
	candidate, err := os.Stat(archive)
	output, outputErr := os.Stat(r.Output)
	if err != nil || outputErr != nil || !os.SameFile(candidate, output) || r.isStock(archive) {
		return false
	}
	files, err := vfs.Mount(context.Background(), par.Pool{}, vfs.Config{Roots: []string{archive}})
	if err != nil {
		return true // what cannot be read supplies no asset
	}
	defer files.Close()
	return len(r.findLevel(files, ".bsp")) > 0
}

// findLevel returns the files that may be the level or its map, by their extension.
func (r Request) findLevel(files *vfs.FS, extension string) []*vfs.File {
	found := files.FindAll("maps/" + levelName(r.Level) + extension)
	if _, name := game.InMaps(r.Level); strings.Contains(name, "/") {
		found = append(found, files.FindAll("maps/"+name+extension)...)
	}
	return found
}

// stockAmong returns the game's own archives, packed or not. An unpacked one that holds the level or its map is the
// mapper's, whatever its name.
func (r Request) stockAmong(files *vfs.FS) []string {
	level, _ := filepath.Abs(r.Level)
	sources := append(r.findLevel(files, ".map"), r.findLevel(files, ".bsp")...)
	return slices.DeleteFunc(files.Layers(), func(layer string) bool {
		if !r.Game.IsUnpacked(layer) {
			return !r.isStock(layer)
		}
		folder, _ := filepath.Abs(layer)
		return !r.isStock(folder[:len(folder)-len("dir")]) || strings.HasPrefix(level, folder+string(filepath.Separator)) ||
			slices.ContainsFunc(sources, func(f *vfs.File) bool { return f.Layer == layer })
	})
}

// doubtOrigin warns of a file from an archive that may be the game's own, if nothing says which those are.
func (p *packer) doubtOrigin(file *vfs.File) {
	if p.stockUnknown && file.Packed && p.own.Game().IsBase(filepath.Dir(file.Layer)) && p.first("origin", file.Layer) {
		p.log.Warnf("pack-no-base", diag.Line(file.Layer, 0), "name the archives that players have with --base",
			"gobsp does not know which archives come with %s, so it packs files from this one, such as %s", p.own.Game().Name, file.Name)
	}
}

func (r Request) isStock(archive string) bool {
	return slices.ContainsFunc(r.Game.StockArchives, func(pattern string) bool {
		matched, _ := doublestar.Match(pattern, strings.ToLower(filepath.Base(archive)))
		return matched
	})
}

func (p *packer) put(name string, data []byte) { p.entries[strings.ToLower(name)] = Entry{name, data} }

// first reports whether a thing of some kind comes up for the first time.
func (p *packer) first(kind, name string) bool {
	key := [2]string{kind, strings.ToLower(name)}
	again := p.seen[key]
	p.seen[key] = true
	return !again
}

// largestScript bounds the text files that are read only to look something up.
const largestScript = 4 << 20

// maxSize bounds the contents of an archive: engines read offsets as 32 bits with a sign.
const maxSize = 2000 << 20

// copy packs a file, which may be nil, under a name.
func (p *packer) copy(name string, file *vfs.File) {
	if _, done := p.entries[strings.ToLower(name)]; done || file == nil {
		return
	}
	p.size += file.Size()
	if p.size > maxSize {
		p.log.Errorf("pack-size", diag.Place{}, "name the archives that players have already with --base",
			"the files are over the limit of %d bytes", maxSize)
		return
	}
	data, err := file.Read(vfs.MaxFileSize)
	if err != nil {
		p.log.Errorf("pack-unreadable", diag.Line(file.Where(), 0), "replace it", "%s cannot be read: %v", file.Name, err)
		return
	}
	p.put(name, data)
}

// supply makes sure that players have a file, and reports whether either side has it.
func (p *packer) supply(find func(*asset.Store) *vfs.File) bool {
	own, stock := find(p.own), find(p.base)
	switch {
	case own == nil:
		return stock != nil
	case stock == nil:
		p.doubtOrigin(own)
		p.copy(own.Name, own)
	case sameContents(own, stock):
	case p.own.Game().Engine == game.Daemon: // it loads a level's package for that level alone
		p.copy(own.Name, own)
	default:
		p.shadowed(diag.Line(own.Where(), 0), own.Name)
	}
	return true
}

func sameContents(a, b *vfs.File) bool {
	left, leftErr := a.Stamp()
	right, rightErr := b.Stamp()
	return leftErr == nil && rightErr == nil && left == right
}

func (p *packer) shadowed(at diag.Place, name string) {
	p.log.Warnf("pack-shadowed", at, "give yours a name of its own",
		"%s differs from the base game's, and is left out because it would change every other map", name)
}

func (p *packer) missing(at diag.Place, kind, name, user string) {
	p.log.Warnf("pack-missing", at, "add the folder or archive that holds it with --assets",
		"the %s %s is missing, and %s needs it", kind, name, user)
}

func sortedValues[V any](byName map[string]V) []V {
	var values []V
	for _, name := range slices.Sorted(maps.Keys(byName)) {
		values = append(values, byName[name])
	}
	return values
}

// anyOf finds the first of some files.
func anyOf(names ...string) func(*asset.Store) *vfs.File {
	return func(s *asset.Store) *vfs.File { return s.FindFirst(names...) }
}

func sound(name string) func(*asset.Store) *vfs.File {
	return func(s *asset.Store) *vfs.File { return s.FindSound(name) }
}
