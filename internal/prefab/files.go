package prefab

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gobsp/gobsp/internal/asset"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/settings"
	"github.com/gobsp/gobsp/parse"
)

// Files is where a map's prefabs are.
type Files interface {
	// Find returns the path of the file that the map at the path from means by a name with forward
	// slashes. from is empty for the map that is being compiled. One file has one path.
	Find(from, name string) (string, error)
	Read(path string) ([]byte, error)
}

var errOutside = errors.New("outside the project")

// Assets finds the prefabs of a map that is not on disk, as if it lay in the maps folder of the assets.
type Assets struct{ Store *asset.Store }

// Find implements Files.
func (a Assets) Find(from, name string) (string, error) {
	found := path.Join(path.Dir(cmp.Or(from, "maps/")), name)
	if isRooted(name) || !fs.ValidPath(found) {
		return "", errOutside
	}
	if file := a.Store.Files().Find(found); file != nil {
		return file.Name, nil
	}
	return "", fs.ErrNotExist
}

// Read implements Files.
func (a Assets) Read(path string) ([]byte, error) {
	return a.Store.Files().Find(path).Read(parse.MaxSize)
}

// isRooted is true of a path that is absolute on any system.
func isRooted(name string) bool {
	return strings.HasPrefix(name, "/") || len(name) > 1 && name[1] == ':'
}

// Disk finds the prefabs of a map on disk, and none outside its project.
type Disk struct {
	mapPath string
	// root is the project's folder, spelt like the map's path, and realRoot is its absolute path without
	// links. Both are empty until a prefab is asked for.
	root, realRoot string
	// Sought lists the files that have been read, or looked for in vain.
	Sought []string
	// spellings has the names in each folder that has been listed, by their lower case.
	spellings map[string]map[string]string
}

// Beside returns the prefabs of the map at a path.
func Beside(mapPath string) *Disk {
	return &Disk{mapPath: mapPath, spellings: map[string]map[string]string{}}
}

// findRoot takes the map's folder, the game's folder above maps, or that of gobsp.toml, whichever is outermost.
func (d *Disk) findRoot() (err error) {
	d.root = filepath.Dir(d.mapPath)
	folder := absolute(d.root)
	outermost := folder
	if owner, inMaps := game.MapsOwner(absolute(d.mapPath)); inMaps {
		outermost = owner
	}
	if project := settings.FindProject(d.mapPath); project != "" && len(filepath.Dir(project)) < len(outermost) {
		outermost = filepath.Dir(project)
	}
	up, _ := filepath.Rel(folder, outermost) // the one lies in the other
	d.root = filepath.Join(d.root, up)
	d.realRoot, err = filepath.EvalSymlinks(outermost)
	return err
}

// Find implements Files. Like the names of assets, a name may be in any case.
func (d *Disk) Find(from, name string) (string, error) {
	if d.realRoot == "" {
		if err := d.findRoot(); err != nil {
			return "", err
		}
	}
	outside := fmt.Errorf("%w, whose folder is %s", errOutside, absolute(d.root))
	wanted := filepath.FromSlash(name)
	if !isRooted(name) {
		wanted = absolute(filepath.Join(filepath.Dir(cmp.Or(from, d.mapPath)), wanted))
	}
	inside, ok := within(absolute(d.root), wanted)
	if !ok {
		return "", outside
	}
	found := d.inAnyCase(inside)
	d.Sought = append(d.Sought, found)
	found, err := filepath.EvalSymlinks(found)
	if err != nil {
		return "", err
	}
	if inside, ok = within(d.realRoot, found); !ok {
		return "", outside
	}
	return filepath.Join(d.root, inside), nil
}

// Read implements Files.
func (d *Disk) Read(path string) ([]byte, error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, errors.New("it is not a file")
	case info.Size() > parse.MaxSize:
		return nil, fmt.Errorf("it is larger than %d MiB, the limit for a map", parse.MaxSize>>20)
	}
	return os.ReadFile(path)
}

func absolute(path string) string {
	whole, _ := filepath.Abs(path)
	return cmp.Or(whole, path)
}

func within(folder, path string) (inside string, ok bool) {
	inside, err := filepath.Rel(folder, path)
	return inside, err == nil && filepath.IsLocal(inside)
}

// inAnyCase spells a path in the project as the disk does, as far as it exists.
func (d *Disk) inAnyCase(inside string) string {
	folder := d.realRoot
	for name := range strings.SplitSeq(inside, string(filepath.Separator)) {
		if _, err := os.Lstat(filepath.Join(folder, name)); err != nil {
			name = cmp.Or(d.namesIn(folder)[strings.ToLower(name)], name)
		}
		folder = filepath.Join(folder, name)
	}
	return folder
}

func (d *Disk) namesIn(folder string) map[string]string {
	if d.spellings[folder] == nil {
		d.spellings[folder] = map[string]string{}
		entries, _ := os.ReadDir(folder) // Find meets the same error
		for _, entry := range slices.Backward(entries) {
			d.spellings[folder][strings.ToLower(entry.Name())] = entry.Name()
		}
	}
	return d.spellings[folder]
}
