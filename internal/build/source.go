package build

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"github.com/gobsp/gobsp/internal/entity"
	"github.com/gobsp/gobsp/internal/prefab"
	"github.com/gobsp/gobsp/internal/readahead"
	"github.com/gobsp/gobsp/parse"
)

// ReadSource reads a map's text, without reading much of a file that is too large to be one.
func ReadSource(path string) ([]byte, error) {
	text, err := readSource(path)
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		err = cause.Err
	}
	if err != nil {
		return nil, fmt.Errorf("cannot read %s: %w", path, err)
	}
	return text, nil
}

func readSource(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	info, err := file.Stat()
	switch {
	case err != nil:
		return nil, err
	case info.IsDir():
		return nil, errors.New("it is a folder; name the .map files in it")
	case info.Size() > parse.MaxSize:
		return nil, fmt.Errorf("it is larger than %d MiB, the limit for a map", parse.MaxSize>>20)
	}
	text := bytes.NewBuffer(make([]byte, 0, info.Size()+bytes.MinRead))
	_, err = text.ReadFrom(io.LimitReader(file, parse.MaxSize+1))
	return text.Bytes(), err
}

// readMap parses the map on all cores, and takes in its prefabs.
func (r *run) readMap() (*parse.Map, error) {
	options := &readahead.Options{Pool: r.Pool}
	if r.Resident {
		options.Kept = &r.brushes
	}
	m, err := entity.ReadMapWith(func(name string, data []byte) (*parse.Map, error) { return parse.ReadAhead(name, data, options) }, r.log, r.Source)
	if err != nil {
		return nil, err
	}
	return prefab.Expand(m, cmp.Or[prefab.Files](r.Prefabs, prefab.Assets{Store: r.Assets}), r.log)
}
