package asset

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"image"
	"path"
	"strings"

	"github.com/gobsp/gobsp/internal/asset/picture"
	"github.com/gobsp/gobsp/internal/asset/shader"
	"github.com/gobsp/gobsp/internal/asset/vfs"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/game"
)

// defaultSide is the width and height of the white image that stands in for a missing one.
const defaultSide = 64

// FindImage returns the file of an image, whatever extension the name has, or nil.
func (s *Store) FindImage(name string) *vfs.File { return s.findImage(shader.CleanName(name)) }

func (s *Store) findImage(stem string) *vfs.File {
	if stem == "" {
		return nil
	}
	for _, extension := range picture.Extensions() {
		if file := s.files.Find(stem + extension); file != nil {
			return file
		}
	}
	if file := cmp.Or(s.findEmbedded(stem), s.findPage(stem)); file != nil {
		return file
	}
	return s.files.Find("dds/" + stem + ".dds") // where DarkPlaces keeps compressed copies
}

func (s *Store) size(name string) loaded[image.Point] {
	return s.sizes.get(strings.ToLower(name), func() loaded[image.Point] {
		result := loaded[image.Point]{file: s.findImage(name)}
		if result.file != nil {
			result.value, result.err = s.recallSize(result.file)
			result.sum = fmt.Sprint(result.file.Name, " ", result.value)
		}
		return result
	})
}

// recallSize spares the inflating of a packed file's header. The sum of a loose file would cost more than its header.
func (s *Store) recallSize(file *vfs.File) (image.Point, error) {
	if !file.Packed {
		return readSize(file)
	}
	sum := fileSum(file)
	if old, found := recall[image.Point](s, useSize, file.Name, func() string { return sum }); found {
		return old.value, nil
	}
	size, err := readSize(file)
	if err == nil {
		retain(s, useSize, file.Name, size, sum)
	}
	return size, err
}

func readSize(file *vfs.File) (image.Point, error) {
	reader, err := file.Open()
	if err != nil {
		return image.Point{}, err
	}
	defer func() { _ = reader.Close() }()
	return picture.Size(reader)
}

// AlphaOf returns the grey JPEG that holds the alpha of a JPEG, or nil. DarkPlaces games have them.
func (s *Store) AlphaOf(color *vfs.File) *vfs.File {
	if color == nil || !strings.EqualFold(path.Ext(color.Name), ".jpg") {
		return nil
	}
	return s.files.Find(shader.CleanName(color.Name) + "_alpha.jpg")
}

// loadImage decodes an image and its alpha. kind tells apart the decoders.
func loadImage[V any](s *Store, kind, name string, decode func([]byte) (V, error), join func(color, alpha V) V) loaded[V] {
	if earlier, found := recall[V](s, kind, name, func() string { return s.Sum(useImage + ":" + name) }); found {
		earlier.file = s.findImage(name)
		return earlier
	}
	color := loadPixels(&s.decoding, s.findImage(name), decode)
	alpha := loadPixels(&s.decoding, s.AlphaOf(color.file), decode)
	color.sum += alpha.sum
	switch {
	case color.ok() && alpha.ok():
		color.value = join(color.value, alpha.value)
	case color.ok() && alpha.err != nil:
		color.file, color.err = alpha.file, alpha.err
	}
	if color.ok() {
		retain(s, kind, name, color.value, color.sum)
	}
	return color
}

// recorded returns a loaded image, after recording its use and reporting any fault in it.
func recorded[V any](l *Library, kind, name string, result loaded[V]) (V, bool) {
	l.record(kind, name, result.sum)
	switch {
	case errors.Is(result.err, picture.ErrSizeOnly):
		l.report(diag.Message{
			ID: "unsupported-image", Severity: diag.Warning, Place: diag.Line(result.file.Where(), 0),
			Text:   "gobsp reads only the size of Crunch, KTX and the newer DDS formats, so light treats such an image as white",
			Remedy: "compile against the images' sources, or put a PNG or TGA of the same name among the assets",
		})
	case result.err != nil:
		l.report(unreadable(result.file, "image", result.err))
	}
	return result.value, result.ok()
}

func (l *Library) size(name string) (image.Point, bool) {
	if name == "" {
		return image.Point{}, false
	}
	return recorded(l, useSize, name, l.store.size(name))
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
	return defaultSide, defaultSide, s.Compile.Has(game.NoDraw) || len(s.DrawnImages()) == 0
}

// Image returns an image's pixels, top row first, and false if it is absent or cannot be read.
func (l *Library) Image(name string) (*image.NRGBA, bool) { return l.image(shader.CleanName(name)) }

// kindPixels is the kind of a whole image among the Decoded.
const kindPixels = "pixels"

// image is Image for a name whose extension is gone already.
func (l *Library) image(name string) (*image.NRGBA, bool) {
	return recorded(l, useImage, name, l.store.images.get(strings.ToLower(name), func() loaded[*image.NRGBA] {
		return loadImage(l.store, kindPixels, name, picture.Decode, picture.SetAlpha)
	}))
}

// Thumbnail returns side by side of an image's pixels, at even steps from its top left corner, and keeps no others.
func (l *Library) Thumbnail(name string, side int) (*image.NRGBA, bool) {
	name, kind := shader.CleanName(name), fmt.Sprint("thumbnail", side)
	return recorded(l, useImage, name, l.store.thumbnails.get(kind+":"+strings.ToLower(name), func() loaded[*image.NRGBA] {
		decode := func(data []byte) (*image.NRGBA, error) { return picture.DecodeThumbnail(data, side) }
		return loadImage(l.store, kind, name, decode, picture.SetAlpha)
	}))
}

// IndexImage returns the palette indices of a PCX or BMP file, whose name has its extension.
func (l *Library) IndexImage(name string) (*image.Paletted, bool) {
	return recorded(l, useFile, name, load(l.store.files.Find(name), picture.DecodeIndexed))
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
	if img, ok := l.image(l.LightImageName(s)); ok {
		return img
	}
	return &image.NRGBA{
		Pix:    bytes.Repeat([]byte{255}, 4*defaultSide*defaultSide),
		Stride: 4 * defaultSide, Rect: image.Rect(0, 0, defaultSide, defaultSide),
	}
}

// LightMean returns the mean red, green, blue and alpha of a shader's light image, from 0 to 255, or
// white. It keeps no pixels. For a shader that only reflects light it may be a few levels off.
func (l *Library) LightMean(s *shader.Shader) [4]float64 {
	kind, decode := "estimated mean", picture.EstimateMean
	if s.SurfaceLight != 0 {
		kind, decode = "mean", picture.DecodeMean
	}
	return l.mean(s, kind, decode, func(color, alpha [4]float64) [4]float64 {
		color[3] = alpha[2]
		return color
	})
}

// mean returns one kind of mean of a shader's light image, or white. The other arguments are those of loadImage.
func (l *Library) mean(s *shader.Shader, kind string, decode func([]byte) ([4]float64, error), join func(color, alpha [4]float64) [4]float64) [4]float64 {
	name := l.LightImageName(s)
	mean, ok := recorded(l, useImage, name, l.store.means.get(kind+":"+strings.ToLower(name), func() loaded[[4]float64] {
		return loadImage(l.store, kind, name, decode, join)
	}))
	if !ok {
		return [4]float64{255, 255, 255, 255}
	}
	return mean
}
