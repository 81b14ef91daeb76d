package asset

import (
	"bytes"
	"fmt"
	"image"
	"strings"

	"github.com/gobsp/gobsp/internal/asset/picture"
	"github.com/gobsp/gobsp/internal/asset/shader"
	"github.com/gobsp/gobsp/internal/asset/vfs"
	"github.com/gobsp/gobsp/internal/game"
)

// defaultSide is the width and height of the white image that stands in for a missing one.
const defaultSide = 64

type (
	imageSize = image.Point
	pixels    = image.NRGBA
)

// FindImage returns the file of an image, whatever extension the name has, or nil.
func (s *Store) FindImage(name string) *vfs.File { return s.findImage(shader.CleanName(name)) }

func (s *Store) findImage(stem string) *vfs.File {
	for _, extension := range picture.Extensions() {
		if file := s.files.Find(stem + extension); file != nil {
			return file
		}
	}
	return s.files.Find("dds/" + stem + ".dds") // where DarkPlaces keeps compressed copies
}

func (s *Store) size(name string) loaded[imageSize] {
	return s.sizes.get(strings.ToLower(name), func() loaded[imageSize] {
		result := loaded[imageSize]{file: s.findImage(name)}
		if result.file != nil {
			result.value, result.err = readSize(result.file)
			result.sum = fmt.Sprint(result.file.Name, " ", result.value)
		}
		return result
	})
}

func readSize(file *vfs.File) (imageSize, error) {
	reader, err := file.Open()
	if err != nil {
		return imageSize{}, err
	}
	defer func() { _ = reader.Close() }()
	return picture.Size(reader)
}

// noted records the use of an image and reports its fault, if it has one.
func noted[V any](l *Library, kind, name string, result loaded[V]) (V, bool) {
	l.record(kind, name, result.sum)
	if result.err != nil {
		l.report(unreadable(result.file, "image", result.err))
	}
	return result.value, result.ok()
}

func (l *Library) size(name string) (imageSize, bool) {
	if name == "" {
		return imageSize{}, false
	}
	return noted(l, useSize, name, l.store.size(name))
}

// sizeImage returns the name of the image that gives a shader its size, or "".
func (l *Library) sizeImage(s *shader.Shader) string {
	if s.Compile.Has(game.NoDraw) {
		return ""
	}
	for _, name := range []string{s.EditorImage, s.Name, s.ImplicitImage, s.LightImage} {
		if _, ok := l.size(name); ok {
			return name
		}
	}
	return ""
}

// TextureSize returns the size in texels that a shader's texture coordinates refer to, from an image
// header. If the shader needs an image and has none, the size is 64 by 64 and found is false.
func (l *Library) TextureSize(s *shader.Shader) (width, height int, found bool) {
	if s.TextureSize != [2]int{} {
		return s.TextureSize[0], s.TextureSize[1], true
	}
	if size, ok := l.size(l.sizeImage(s)); ok {
		return size.X, size.Y, true
	}
	return defaultSide, defaultSide, s.Compile.Has(game.NoDraw)
}

// Image returns an image's pixels, top row first, and false if it is absent or cannot be read.
func (l *Library) Image(name string) (*image.NRGBA, bool) {
	name = shader.CleanName(name)
	return noted(l, useImage, name, l.store.images.get(strings.ToLower(name), func() loaded[*pixels] {
		return load(l.store.findImage(name), picture.Decode)
	}))
}

// Mean returns an image's mean red, green, blue and alpha, from 0 to 255, without keeping its pixels.
func (l *Library) Mean(name string) ([4]float64, bool) {
	name = shader.CleanName(name)
	return noted(l, useImage, name, l.store.means.get(strings.ToLower(name), func() loaded[[4]float64] {
		return load(l.store.findImage(name), picture.DecodeMean)
	}))
}

// LightImageName returns the name of the image that colours a shader's emitted light, its bounce and
// its shadows, or "" if it has none.
func (l *Library) LightImageName(s *shader.Shader) string {
	if s.Compile.Has(game.NoDraw) {
		return ""
	}
	if _, ok := l.size(s.LightImage); ok {
		return s.LightImage
	}
	return l.sizeImage(s)
}

// LightImage returns the pixels of a shader's light image, or a white image.
func (l *Library) LightImage(s *shader.Shader) *image.NRGBA {
	if img, ok := l.Image(l.LightImageName(s)); ok {
		return img
	}
	return &image.NRGBA{
		Pix:    bytes.Repeat([]byte{255}, 4*defaultSide*defaultSide),
		Stride: 4 * defaultSide, Rect: image.Rect(0, 0, defaultSide, defaultSide),
	}
}

// LightMean returns the Mean of a shader's light image, or white.
func (l *Library) LightMean(s *shader.Shader) [4]float64 {
	if mean, ok := l.Mean(l.LightImageName(s)); ok {
		return mean
	}
	return [4]float64{255, 255, 255, 255}
}
