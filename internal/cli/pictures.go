package cli

import (
	"fmt"
	"image"
	"image/jpeg"
	"image/png"
	"io"
	"path/filepath"
	"strings"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/asset"
	"github.com/gobsp/gobsp/internal/atomicfile"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/render"
	"github.com/gobsp/gobsp/internal/render/drawable"
)

// openScene reads a level to draw it.
func openScene(path string, assets *asset.Store, log *diag.Log) (*drawable.Scene, error) {
	file, err := bsp.Open(path)
	if err != nil {
		return nil, err
	}
	scene, err := drawable.New(file, path, assets, log)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return scene, nil
}

// changedView is one view of gobsp diff --images.
type changedView struct {
	Name string `json:"name"`
	// Changed is the share of the pixels that differ.
	Changed float64  `json:"changed"`
	Files   []string `json:"files"`
}

// drawChanges writes pictures of two builds into a folder. Both are drawn with the newer one's assets.
func (s *session) drawChanges(before, after, folder string) (views []changedView, err error) {
	w, err := s.open(onDisk(after))
	if err != nil {
		return nil, err
	}
	log := &diag.Log{File: after}
	var renderers [2]*render.Renderer
	for i, path := range [2]string{before, after} {
		scene, err := openScene(path, w.assets, log)
		if err != nil {
			return nil, err
		}
		renderers[i] = render.New(scene, s.pool())
	}
	changes, err := render.Compare(s.ctx, renderers[0], renderers[1], 800, 450)
	if err != nil {
		return nil, err
	}
	for _, c := range changes {
		view := changedView{Name: c.Name, Changed: c.Share}
		for i, picture := range []image.Image{c.Before, c.After, c.Difference} {
			view.Files = append(view.Files, filepath.Join(folder, c.Name+[]string{".before.png", ".after.png", ".difference.png"}[i]))
			if err := writePicture(view.Files[i], picture); err != nil {
				return nil, err
			}
		}
		s.remarkf("%s: %.1f%% of the pixels changed", view.Files[2], 100*c.Share)
		views = append(views, view)
	}
	return views, s.report(log.Messages())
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
	return atomicfile.WriteWith(path, func(w io.Writer) error { return pictureEncoder(path)(w, picture) })
}
