package cli

import (
	"fmt"
	"image"
	"image/jpeg"
	"image/png"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/atomicfile"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/render/drawable"
)

// openScene reads a level, and finds its assets, to draw it.
func (s *session) openScene(path string, log *diag.Log) (*drawable.Scene, error) {
	file, err := bsp.Open(path)
	if err != nil {
		return nil, err
	}
	w, err := s.open(onDisk(path))
	if err != nil {
		return nil, err
	}
	scene, err := drawable.New(file, path, w.assets, log)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return scene, nil
}

// pictureEncoder returns the encoder for a file's extension, or nil.
func pictureEncoder(path string) func(io.Writer, image.Image) error {
	switch strings.ToLower(filepath.Ext(path)) {
	case ".png":
		return png.Encode
	case ".jpg", ".jpeg":
		return func(w io.Writer, picture image.Image) error {
			return jpeg.Encode(w, picture, &jpeg.Options{Quality: 90})
		}
	}
	return nil
}

func writePicture(path string, picture image.Image) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	return atomicfile.WriteWith(path, func(w io.Writer) error { return pictureEncoder(path)(w, picture) })
}
