package cli

import (
	"context"
	"fmt"
	"image"
	"image/jpeg"
	"image/png"
	"io"
	"path/filepath"
	"strings"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/asset"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/render"
	"github.com/gobsp/gobsp/internal/render/drawable"
)

// openScene reads a level to draw it.
func openScene(ctx context.Context, path string, assets *asset.Store, log *diag.Log) (*drawable.Scene, error) {
	file, err := bsp.Open(path)
	if err != nil {
		return nil, err
	}
	pages, err := readLightBeside(ctx, path, file, assets)
	if err != nil {
		return nil, err
	}
	scene, err := drawable.New(file, path, assets, log, pages...)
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
	w, err := s.open(after)
	if err != nil {
		return nil, err
	}
	log := &diag.Log{File: after}
	var renderers [2]*render.Renderer
	for i, path := range [2]string{before, after} {
		scene, err := openScene(s.ctx, path, w.assets, log)
		if err != nil {
			return nil, err
		}
		renderers[i] = render.New(scene, s.pool())
	}
	changes, err := render.Compare(s.ctx, renderers[0], renderers[1], 800, 450)
	if err != nil {
		return nil, s.reportFailure(log, err)
	}
	for _, c := range changes {
		view := changedView{Name: c.Name, Changed: c.Share}
		for _, ending := range []string{".before.png", ".after.png", ".difference.png"} {
			view.Files = append(view.Files, filepath.Join(folder, c.Name+ending))
		}
		if err := s.claimPictures(w, view.Files...); err != nil {
			return nil, err
		}
		for i, picture := range []image.Image{c.Before, c.After, c.Difference} {
			if err := s.writePicture(view.Files[i], picture); err != nil {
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

// claimPictures keeps pictures off the game's art, even where this level does not use it.
func (s *session) claimPictures(w *workspace, paths ...string) error {
	for _, folder := range asset.ArtFolders(w.roots) {
		s.guard.Protect(folder)
	}
	for _, path := range paths {
		if err := s.claim(typedFile(path)); err != nil {
			return err
		}
	}
	return nil
}

func (s *session) writePicture(path string, picture image.Image) error {
	return s.guard.WriteWith(typedFile(path), func(w io.Writer) error { return pictureEncoder(path)(w, picture) })
}
