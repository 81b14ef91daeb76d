package vfs

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/par"
)

// Config says what to mount.
type Config struct {
	// Roots are folders and archives. Later ones win.
	Roots []string
	// Trees are loose files that are not on disk. They beat the roots, and later ones win.
	Trees []fs.FS
	// Archives lists the extensions of the archives to look for directly inside each folder.
	Archives []string
	// Engine decides the order of archives, and what a link inside one means. The default is ioquake3.
	Engine game.Engine
	// PackedLast lets loose files in any root beat the packed archives of all roots, as q3map2 does.
	PackedLast bool
	// Skip, unless nil, is asked about the path of each archive inside a folder, packed or unpacked.
	Skip func(path string) bool
	// OnFind, unless nil, hears the path of each archive and loose file on disk, before it is read.
	OnFind func(path string)
}

// mount is a layer, or an archive that is still to be opened.
type mount struct {
	layer layer
	path  string
	// isPackage marks an archive, whether packed or unpacked. named says that it is one of the roots.
	isPackage, packed, named bool
	err                      error
}

// Mount opens the roots. Inside a folder, loose files beat archives, packed or unpacked, and of those the one
// whose name sorts last wins. For Dæmon, versions and DEPS files order the archives.
func Mount(ctx context.Context, pool par.Pool, config Config) (*FS, error) {
	mounts, err := config.mounts()
	if err != nil {
		return nil, err
	}
	for _, m := range mounts {
		if m.packed && config.OnFind != nil {
			config.OnFind(m.path)
		}
	}
	files, inflaters := &FS{}, newInflaters()
	err = pool.For(ctx, len(mounts), func(i int) {
		if m := mounts[i]; m.packed {
			var opened *archive
			opened, m.err = openArchive(m.path, inflaters)
			if m.err == nil {
				opened.engine, opened.whole, m.layer = config.Engine, files, opened
			}
		}
	})
	var usable []*mount
	for _, m := range mounts {
		switch {
		case m.layer != nil:
			usable, files.opened = append(usable, m), append(files.opened, m.layer)
		case m.named && m.err != nil:
			err = fmt.Errorf("assets are neither a folder nor an archive: %w", m.err)
		case m.err != nil:
			files.Skipped = append(files.Skipped, m.err)
		}
	}
	if err != nil {
		files.Close()
		return nil, err
	}
	if config.Engine == game.Daemon {
		files.stackPackages(usable)
	} else {
		files.layers = files.opened
	}
	return files, nil
}

// mounts is ordered from the highest priority to the lowest. What is reached twice keeps its higher place.
func (c Config) mounts() ([]*mount, error) {
	var mounts []*mount
	for _, tree := range slices.Backward(c.Trees) {
		mounts = append(mounts, &mount{layer: c.newFolder(tree, "")})
	}
	for _, root := range slices.Backward(c.Roots) {
		info, err := os.Stat(root)
		var more []*mount
		switch {
		case err != nil:
			return nil, fmt.Errorf("cannot open the assets at %s: %w", root, errors.Unwrap(err))
		case info.IsDir():
			more = c.folderMounts(root)
		case info.Mode().IsRegular():
			more = []*mount{{path: root, isPackage: true, packed: true, named: true}}
		default:
			return nil, fmt.Errorf("assets are neither a folder nor an archive: %s", root)
		}
		for _, m := range more {
			if i := slices.IndexFunc(mounts, func(other *mount) bool { return other.path == m.path }); i >= 0 {
				mounts[i].named = mounts[i].named || m.named
			} else {
				mounts = append(mounts, m)
			}
		}
	}
	if c.PackedLast {
		loose := slices.DeleteFunc(slices.Clone(mounts), func(m *mount) bool { return m.packed })
		mounts = append(loose, slices.DeleteFunc(mounts, func(m *mount) bool { return !m.packed })...)
	}
	return mounts, nil
}

func (c Config) folderMounts(root string) []*mount {
	loose := c.newFolder(os.DirFS(root), root)
	top := loose.listing(".")
	for _, extension := range c.Archives {
		loose.note("*" + extension)
		loose.note("*" + extension + "dir")
	}
	var mounts []*mount
	for _, real := range top.files {
		if packed := onDisk(root, real); c.isArchive(real, "") && !c.skips(packed) {
			loose.note(real)
			mounts = append(mounts, &mount{path: packed, isPackage: true, packed: true})
		}
	}
	for _, spellings := range top.folders {
		for _, real := range spellings {
			if unpacked := onDisk(root, real); c.isArchive(real, "dir") && !c.skips(unpacked) {
				mounts = append(mounts, &mount{path: unpacked, isPackage: true, layer: c.newFolder(os.DirFS(unpacked), unpacked)})
			}
		}
	}
	// The case to which an engine folds names decides whether an underscore sorts before or after the letters.
	fold := strings.ToUpper
	if c.Engine == game.DarkPlaces {
		fold = strings.ToLower
	}
	slices.SortFunc(mounts, func(a, b *mount) int { return strings.Compare(fold(b.path)+"\x00"+b.path, fold(a.path)+"\x00"+a.path) })
	return slices.Insert(mounts, 0, &mount{path: root, layer: loose, named: true, isPackage: c.isArchive(filepath.Clean(root), "dir")})
}

func (c Config) skips(path string) bool { return c.Skip != nil && c.Skip(path) }

// isArchive reports whether a name ends in an archive's extension and then the suffix.
func (c Config) isArchive(name, suffix string) bool {
	return slices.ContainsFunc(c.Archives, func(e string) bool { return strings.EqualFold(filepath.Ext(name), e+suffix) })
}
