package vfs

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"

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
	// Skip, unless nil, is asked about the path of each archive inside a folder, packed or unpacked.
	Skip func(path string) bool
	// OnFind, unless nil, hears the path of each archive and loose file on disk, before it is read.
	OnFind func(path string)
}

// mount is a layer, or an archive that is still to be opened.
type mount struct {
	layer   layer
	archive string
	// named says that the user asked for this very archive.
	named bool
	err   error
}

// Mount opens the roots. Inside a folder, loose files beat unpacked archives such as x.pk3dir, which
// beat archives, and of those the one whose name sorts last wins.
func Mount(ctx context.Context, pool par.Pool, config Config) (*FS, error) {
	mounts, err := config.mounts()
	if err != nil {
		return nil, err
	}
	for _, m := range mounts {
		if m.archive != "" && config.OnFind != nil {
			config.OnFind(m.archive)
		}
	}
	inflaters := newInflaters()
	err = pool.For(ctx, len(mounts), func(i int) {
		if m := &mounts[i]; m.layer == nil {
			var opened *archive
			opened, m.err = openArchive(m.archive, inflaters)
			if m.err == nil {
				m.layer = opened
			}
		}
	})
	files := &FS{}
	for _, m := range slices.Backward(mounts) {
		switch {
		case m.layer != nil:
			files.layers = append(files.layers, m.layer)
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
	return files, nil
}

// mounts is ordered from the lowest priority to the highest.
func (c Config) mounts() ([]mount, error) {
	var mounts []mount
	for _, root := range c.Roots {
		info, err := os.Stat(root)
		switch {
		case err != nil:
			return nil, fmt.Errorf("cannot open the assets at %s: %w", root, errors.Unwrap(err))
		case info.IsDir():
			mounts = append(mounts, c.folderMounts(root)...)
		case info.Mode().IsRegular():
			mounts = append(mounts, mount{archive: root, named: true})
		default:
			return nil, fmt.Errorf("assets are neither a folder nor an archive: %s", root)
		}
	}
	for _, tree := range c.Trees {
		mounts = append(mounts, mount{layer: c.newFolder(tree, "")})
	}
	return mounts, nil
}

func (c Config) folderMounts(root string) []mount {
	loose := c.newFolder(os.DirFS(root), root)
	top := loose.listing(".")
	for _, extension := range c.Archives {
		loose.note("*" + extension)
		loose.note("*" + extension + "dir")
	}
	var mounts []mount
	for _, name := range withExtension(top.files, c.Archives, "") {
		if packed := onDisk(root, top.files[name]); !c.skips(packed) {
			loose.note(top.files[name])
			mounts = append(mounts, mount{archive: packed})
		}
	}
	for _, name := range withExtension(top.folders, c.Archives, "dir") {
		for _, real := range top.folders[name] {
			if unpacked := onDisk(root, real); !c.skips(unpacked) {
				mounts = append(mounts, mount{layer: c.newFolder(os.DirFS(unpacked), unpacked)})
			}
		}
	}
	return append(mounts, mount{layer: loose})
}

func (c Config) skips(path string) bool { return c.Skip != nil && c.Skip(path) }

func withExtension[V any](entries map[string]V, extensions []string, suffix string) []string {
	var names []string
	for name := range entries {
		if slices.ContainsFunc(extensions, func(e string) bool { return path.Ext(name) == e+suffix }) {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}
