package vfs

import (
	"archive/zip"
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"os"
	"path"
	"strings"
	"sync"

	"github.com/klauspost/compress/flate"

	"github.com/gobsp/gobsp/internal/game"
)

// maxExpansion is the most that deflate can expand its input. An entry that claims more is refused
// before memory is set aside for it.
const maxExpansion = 1040

// archive is a layer that is a zip file.
type archive struct {
	path string
	file *os.File
	// names has the keys of entries in the archive's order.
	names     []string
	entries   map[string]*zip.File
	inflaters *sync.Pool
	// engine and whole serve to follow symbolic links.
	engine game.Engine
	whole  *FS
}

func openArchive(path string, inflaters *sync.Pool) (*archive, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	a := &archive{path: path, file: file, inflaters: inflaters}
	info, err := file.Stat()
	if err == nil {
		err = a.readDirectory(file, info.Size())
	}
	if err != nil {
		start, _ := io.ReadAll(io.LimitReader(file, maxPointerSize))
		_ = file.Close()
		return nil, fmt.Errorf("%s: %w", path, cmp.Or(CheckNotPointer(start), err))
	}
	return a, nil
}

func (a *archive) readDirectory(contents io.ReaderAt, size int64) error {
	directory, err := zip.NewReader(contents, size)
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return err
	}
	a.names = make([]string, 0, len(directory.File))
	a.entries = make(map[string]*zip.File, len(directory.File))
	for _, entry := range directory.File {
		name, ok := clean(entry.Name)
		if ok && !IsAppleDouble(name) && !strings.HasSuffix(entry.Name, "/") && entry.CompressedSize64 <= uint64(size) {
			a.names, a.entries[name] = append(a.names, name), entry
		}
	}
	return nil
}

func (a *archive) find(name string) *File {
	file := a.entry(name)
	if file != nil && file.isLink {
		return a.follow(file)
	}
	return file
}

// entry is find without following links.
func (a *archive) entry(name string) *File {
	entry := a.entries[name]
	if entry == nil {
		return nil
	}
	size := int64(min(entry.UncompressedSize64, math.MaxInt64))
	return &File{
		Name: spelling(entry.Name), Layer: a.path, Packed: true, stamp: Stamp{size, entry.CRC32},
		isLink: entry.Mode()&fs.ModeSymlink != 0,
		open:   func() (io.ReadCloser, error) { return a.unpack(entry) },
		size:   func() int64 { return size },
	}
}

func (a *archive) list(folder, extension string) []*File {
	var files []*File
	prefix := folder + "/"
	if folder == "." {
		prefix = ""
	}
	for _, name := range a.names {
		if rest, ok := strings.CutPrefix(name, prefix); ok && !strings.Contains(rest, "/") && path.Ext(rest) == extension {
			files = append(files, a.find(name))
		}
	}
	return files
}

func (a *archive) unpack(entry *zip.File) (io.ReadCloser, error) {
	if entry.UncompressedSize64/maxExpansion > entry.CompressedSize64 {
		return nil, fmt.Errorf("it claims to expand from %d to %d bytes", entry.CompressedSize64, entry.UncompressedSize64)
	}
	raw, err := entry.OpenRaw()
	switch {
	case err != nil:
		return nil, err
	case entry.Method == zip.Store:
		return io.NopCloser(raw), nil
	case entry.Method != zip.Deflate:
		return nil, fmt.Errorf("it is packed by method %d, and engines read only store and deflate", entry.Method)
	}
	state := a.inflaters.Get().(*inflater)
	state.input.Reset(raw)
	if err := state.output.(flate.Resetter).Reset(state.input, nil); err != nil {
		return nil, err
	}
	return &inflating{io.LimitReader(state.output, int64(min(entry.UncompressedSize64, MaxFileSize))), state, a.inflaters}, nil
}

// inflater is a deflate decompressor. Its buffers are large, so it is reused.
type inflater struct {
	input  *bufio.Reader
	output io.Reader
}

func newInflaters() *sync.Pool {
	return &sync.Pool{New: func() any {
		input := bufio.NewReaderSize(nil, 16<<10)
		return &inflater{input, flate.NewReader(input)}
	}}
}

type inflating struct {
	io.Reader
	state *inflater
	home  *sync.Pool
}

func (i *inflating) Close() error {
	if i.state != nil {
		i.home.Put(i.state)
		i.state = nil
	}
	return nil
}
