package build

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"github.com/gobsp/gobsp/internal/entity"
	"github.com/gobsp/gobsp/internal/prefab"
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
	reader := new(parse.Reader)
	if r.Resident {
		reader = &r.reader
	}
	// After a cancellation the reader would only do the rest of the work alone.
	forEach := func(n int, job func(int)) { _ = r.Pool.For(context.WithoutCancel(r.ctx), n, job) }
	m, err := entity.ReadMapWith(func(name string, data []byte) (*parse.Map, error) { return reader.Read(name, data, forEach) }, r.log, r.Source)
	if err != nil {
		return nil, err
	}
	return prefab.Expand(m, cmp.Or[prefab.Files](r.Prefabs, prefab.Assets{Store: r.Assets}), r.log)
}
