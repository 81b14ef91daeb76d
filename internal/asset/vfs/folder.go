package vfs

import (
	"io"
	"io/fs"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"
)

// folder is a layer of loose files. It lists only the folders that a name leads through, since a
// root may be somebody's whole home. A name only ever selects among listed entries, so it cannot
// reach a parent, a drive or a device.
type folder struct {
	files fs.FS
	// root is empty for files that are not on disk.
	root   string
	onFind func(path string)

	mutex    sync.Mutex
	listings map[string]*listing
	// asked holds the names and patterns that have been looked for, and the real paths of what was found.
	asked map[string]bool
}

// listing is one folder. On a disk that tells case apart, it joins those whose names differ only so.
type listing struct {
	paths []string
	// files and folders go from a lower-case entry to its real paths.
	files   map[string]string
	folders map[string][]string
}

func (c Config) newFolder(files fs.FS, root string) *folder {
	return &folder{files: files, root: root, onFind: c.OnFind, listings: map[string]*listing{}, asked: map[string]bool{}}
}

func (f *folder) find(name string) *File {
	f.note(name)
	if real, ok := f.listing(path.Dir(name)).files[path.Base(name)]; ok {
		return f.file(real)
	}
	return nil
}

func (f *folder) list(name, extension string) []*File {
	f.note(path.Join(name, "*"+extension))
	var files []*File
	entries := f.listing(name).files
	for _, key := range slices.Sorted(maps.Keys(entries)) {
		if path.Ext(key) == extension && !IsGeneratedScript(key) {
			files = append(files, f.file(entries[key]))
		}
	}
	return files
}

func (f *folder) note(name string) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	f.asked[name] = true
}

func (f *folder) listing(name string) *listing {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	current := f.remembered(".", []string{"."})
	if name == "." {
		return current
	}
	end := 0
	for part := range strings.SplitSeq(name, "/") {
		paths := current.folders[part]
		if paths == nil {
			return &listing{}
		}
		end += len(part) + 1
		current = f.remembered(name[:end-1], paths)
	}
	return current
}

func (f *folder) remembered(name string, paths []string) *listing {
	if known := f.listings[name]; known != nil {
		return known
	}
	l := &listing{paths: paths, files: map[string]string{}, folders: map[string][]string{}}
	for _, parent := range paths {
		entries, _ := fs.ReadDir(f.files, parent) // an unreadable folder is as good as empty
		for _, entry := range entries {
			real, key := path.Join(parent, entry.Name()), strings.ToLower(entry.Name())
			switch mode := f.modeOf(real, entry); {
			case mode.IsDir():
				l.folders[key] = append(l.folders[key], real)
			case mode.IsRegular() && !IsAppleDouble(key):
				l.files[key] = real
			}
		}
	}
	f.listings[name] = l
	return l
}

// modeOf follows links, which is how people put game data into a folder.
func (f *folder) modeOf(real string, entry fs.DirEntry) fs.FileMode {
	if entry.Type()&(fs.ModeSymlink|fs.ModeIrregular) != 0 {
		if info, err := fs.Stat(f.files, real); err == nil {
			return info.Mode()
		}
	}
	return entry.Type()
}

func (f *folder) file(real string) *File {
	f.note(real)
	if f.root != "" && f.onFind != nil {
		f.onFind(onDisk(f.root, real))
	}
	return &File{
		Name: real, Layer: f.root,
		open: func() (io.ReadCloser, error) { return f.files.Open(real) },
		size: func() int64 {
			if info, err := fs.Stat(f.files, real); err == nil {
				return info.Size()
			}
			return 0
		},
	}
}

// sought returns the disk paths at which the names asked for could appear: one for each existing folder on
// the way to a name.
func (f *folder) sought() []string {
	if f.root == "" {
		return nil
	}
	f.mutex.Lock()
	defer f.mutex.Unlock()
	var paths []string
	for name := range f.asked {
		paths = append(paths, onDisk(f.root, name))
		for folder := path.Dir(name); folder != "."; folder = path.Dir(folder) {
			if known := f.listings[folder]; known != nil {
				for _, real := range known.paths {
					paths = append(paths, onDisk(f.root, real+name[len(folder):]))
				}
			}
		}
	}
	return paths
}

func onDisk(root, name string) string { return filepath.Join(root, filepath.FromSlash(name)) }
