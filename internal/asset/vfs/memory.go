package vfs

import (
	"bytes"
	"io"
)

// InMemory returns a file that lies in no layer.
func InMemory(name string, data []byte) *File {
	return &File{
		Name: name,
		open: func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(data)), nil },
		size: func() int64 { return int64(len(data)) },
	}
}
