// Package vfs joins folders and archives into the one tree of files that a game sees. Names ignore
// case and the direction of slashes, and none reaches outside the roots.
package vfs

import (
	"bytes"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"path"
	"slices"
	"strings"
)

// MaxFileSize bounds a file, after unpacking.
const MaxFileSize = 256 << 20

// FS is a stack of folders and archives. It is safe for use from many goroutines. It remembers each
// folder as it first saw it, so it does not notice files that come or go later.
type FS struct {
	// layers is ordered from the highest priority to the lowest.
	layers []layer
	// opened also holds the packages that a newer version has put out of use.
	opened []layer
	// needs goes from the path of a package to those of the packages in its DEPS.
	needs map[string][]string
	// Missing holds what the roots depend on and lack.
	Missing []MissingPackage
	// Skipped holds an error for each archive inside a root that could not be read.
	Skipped []error
}

type layer interface {
	// find and list take a cleaned name.
	find(name string) *File
	list(folder, extension string) []*File
}

// Find returns the file of a name, or nil.
func (f *FS) Find(name string) *File {
	if name, ok := clean(name); ok {
		for _, l := range f.layers {
			if file := l.find(name); file != nil {
				return file
			}
		}
	}
	return nil
}

// FindAll returns every layer's file of a name, the winner first.
func (f *FS) FindAll(name string) []*File {
	var files []*File
	if name, ok := clean(name); ok {
		for _, l := range f.layers {
			if file := l.find(name); file != nil {
				files = append(files, file)
			}
		}
	}
	return files
}

// List returns the winning files directly in a folder that have an extension. As in the engine, the
// winning layer's come first, and an archive's are in its own order.
func (f *FS) List(folder, extension string) []*File {
	var files []*File
	seen := map[string]bool{}
	if folder, ok := clean(folder); ok {
		for _, l := range f.layers {
			for _, file := range l.list(folder, extension) {
				if key := strings.ToLower(file.Name); !seen[key] {
					seen[key] = true
					files = append(files, file)
				}
			}
		}
	}
	return files
}

// Sought returns the paths on disk that have been looked at so far, whether or not a file was there.
// Those that were not found are in lower case. One that ends like "*.shader" stands for all such files
// in its folder.
func (f *FS) Sought() []string {
	var paths []string
	for _, l := range f.opened {
		if loose, ok := l.(*folder); ok {
			paths = append(paths, loose.sought()...)
		}
	}
	slices.Sort(paths)
	return slices.Compact(paths)
}

// Layers returns the paths of the archives and the folders, the winner last.
func (f *FS) Layers() []string {
	var paths []string
	for _, l := range slices.Backward(f.layers) {
		if partial, ok := l.(without); ok {
			l = partial.layer
		}
		switch l := l.(type) {
		case *archive:
			paths = append(paths, l.path)
		case *folder:
			paths = append(paths, l.root)
		}
	}
	return paths
}

// Close closes the archives.
func (f *FS) Close() {
	for _, l := range f.opened {
		if packed, ok := l.(*archive); ok {
			_ = packed.file.Close() // nothing was written
		}
	}
}

// clean returns a name's canonical form, and false if it leads outside the roots.
func clean(name string) (string, bool) {
	name = spelling(name)
	return strings.ToLower(name), name != ".." && !strings.HasPrefix(name, "../")
}

// spelling normalises a name as clean does, but keeps its letter case.
func spelling(name string) string {
	return path.Clean(strings.TrimLeft(strings.ReplaceAll(name, `\`, "/"), "/"))
}

// File is a file in one layer.
type File struct {
	// Name is spelt as the layer has it.
	Name string
	// Layer is the path of the folder or archive, or empty for files that are not on disk.
	Layer string
	// Packed says that Layer is an archive.
	Packed bool

	open func() (io.ReadCloser, error)
	size func() int64
	// stamp comes from the archive's directory, and is set only for a packed file.
	stamp Stamp
	// isLink marks a symbolic link in an archive, and target is the file that it has been followed to.
	isLink bool
	target *File
}

// Where names the file for people.
func (f *File) Where() string {
	switch {
	case f.Packed:
		return f.Layer + ":" + f.Name
	case f.Layer == "":
		return f.Name
	}
	return onDisk(f.Layer, f.Name)
}

// Open is for reading the start of a file.
func (f *File) Open() (io.ReadCloser, error) {
	if f.Size() > maxPointerSize {
		return f.open()
	}
	data, err := f.Read(maxPointerSize)
	return io.NopCloser(bytes.NewReader(data)), err
}

// Size returns the length of the contents, or 0 if the file has gone.
func (f *File) Size() int64 { return f.size() }

// Read returns the file's contents, if they are no longer than limit.
func (f *File) Read(limit int64) ([]byte, error) {
	if f.target != nil {
		return f.target.Read(limit)
	}
	size := f.Size()
	if size > limit {
		return nil, fmt.Errorf("its %d bytes are over the limit of %d", size, limit)
	}
	reader, err := f.open()
	if err != nil {
		return nil, err
	}
	defer func() { _ = reader.Close() }()
	data := make([]byte, size)
	if _, err := io.ReadFull(reader, data); err != nil {
		return nil, err
	}
	if f.Packed && StampOf(data) != f.stamp {
		return nil, errors.New("its checksum is wrong")
	}
	return data, CheckNotPointer(data)
}

// maxPointerSize is the most that Git LFS allows a pointer.
const maxPointerSize = 1024

// CheckNotPointer returns an error for the text that stands in for a file which Git LFS has not downloaded.
func CheckNotPointer(data []byte) error {
	if len(data) <= maxPointerSize && bytes.HasPrefix(data, []byte("version https://git-lfs.github.com/spec/")) {
		return errors.New("it is a Git LFS pointer, not the file itself; run git lfs pull")
	}
	return nil
}

// IsAppleDouble reports whether a name is that of the file in which macOS keeps another file's attributes on a
// foreign disk.
func IsAppleDouble(name string) bool { return strings.HasPrefix(path.Base(name), "._") }

// Stamp identifies a file's contents, the same way whether it is packed or loose.
type Stamp struct {
	Size int64
	CRC  uint32
}

// StampOf returns the stamp of a file with these contents.
func StampOf(data []byte) Stamp { return Stamp{int64(len(data)), crc32.ChecksumIEEE(data)} }

// Stamp reads a loose file, but takes a packed file's stamp from the archive's directory.
func (f *File) Stamp() (Stamp, error) {
	if f.target != nil {
		return f.target.Stamp()
	}
	if f.Packed {
		return f.stamp, nil
	}
	data, err := f.Read(MaxFileSize)
	return StampOf(data), err
}

// GeneratedScript returns the name of the file that holds the shaders which a compile has generated for a level.
func GeneratedScript(level string) string { return "q3map2_" + level + ".shader" }

// IsGeneratedScript reports whether a file has such a name. A loose one is an output, so [FS.List] leaves it out.
func IsGeneratedScript(name string) bool {
	matches, _ := path.Match(GeneratedScript("*"), strings.ToLower(name))
	return matches
}
