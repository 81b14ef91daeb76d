// Package picture reads the image formats that games use. It tells them apart by their contents,
// since files are often misnamed.
package picture

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"image"
	"io"
	"strings"

	"golang.org/x/image/webp"
)

// The largest image that is read: 256 MiB of pixels.
const (
	maxSide   = 16384
	maxPixels = 8192 * 8192
)

// ErrSizeOnly says that a format's size can be read, but not its pixels.
var ErrSizeOnly = errors.New("gobsp reads the size of this format, but not its pixels")

// Extensions returns the extensions of image files, in the order in which they are tried.
func Extensions() []string {
	return []string{".tga", ".png", ".jpg", ".jpeg", ".dds", ".ktx", ".crn", ".webp"}
}

type format struct {
	name, magic string
	config      func(io.Reader) (image.Config, error)
	// decode is nil if the pixels cannot be read.
	decode func([]byte) (image.Image, error)
}

const (
	jpegMagic    = "\xff\xd8"
	longestMagic = 4
)

func formatOf(start []byte) format {
	for _, f := range []format{
		{"JPEG", jpegMagic, jpegConfig, decodeJPEG},
		{"PNG", "\x89PNG", pngConfig, decodePNG},
		{"WebP", "RIFF", webp.DecodeConfig, decodeWebP},
		{"DDS", "DDS ", ddsConfig, decodeDDS},
		{"KTX", "\xabKTX", ktxConfig, nil},
		{"Crunch", "Hx", crunchConfig, nil},
	} {
		if strings.HasPrefix(string(start[:min(len(start), longestMagic)]), f.magic) {
			return f
		}
	}
	return format{"TGA", "", tgaConfig, decodeTGA}
}

// Size reads no more of an image than it takes to learn its width and height.
func Size(r io.Reader) (image.Point, error) {
	buffered := bufio.NewReaderSize(r, 512)
	start, err := buffered.Peek(longestMagic)
	if err != nil {
		return image.Point{}, fmt.Errorf("no image header: %w", err)
	}
	f := formatOf(start)
	config, err := f.config(buffered)
	if err != nil {
		return image.Point{}, fmt.Errorf("bad %s header: %w", f.name, err)
	}
	if err := checkSize(config.Width, config.Height); err != nil {
		return image.Point{}, err
	}
	return image.Pt(config.Width, config.Height), nil
}

func checkSize(width, height int) error {
	switch {
	case width <= 0 || height <= 0:
		return errors.New("it is empty")
	case width > maxSide || height > maxSide || width*height > maxPixels:
		return fmt.Errorf("%d by %d pixels is over the limit of %d a side and %d in all", width, height, maxSide, maxPixels)
	}
	return nil
}

// Decode returns an image's pixels, top row first, with no padding between rows.
func Decode(data []byte) (*image.NRGBA, error) {
	if _, err := Size(bytes.NewReader(data)); err != nil {
		return nil, err
	}
	f := formatOf(data)
	if f.decode == nil {
		return nil, ErrSizeOnly
	}
	decoded, err := f.decode(data)
	if err != nil {
		return nil, fmt.Errorf("as %s: %w", f.name, err)
	}
	return flatten(decoded), nil
}

// EstimateMean is DecodeMean, but several times faster for JPEG. It misses the clipping of single
// pixels, so a saturated colour can be a few levels off.
func EstimateMean(data []byte) ([4]float64, error) {
	if bytes.HasPrefix(data, []byte(jpegMagic)) {
		if quick, ok := jpegMean(data); ok {
			return quick, nil
		}
	}
	return DecodeMean(data)
}

// DecodeMean returns the mean red, green, blue and alpha of an image, from 0 to 255.
func DecodeMean(data []byte) ([4]float64, error) {
	if plain, ok := openPlainPNG(data); ok {
		if streamed, ok := plain.mean(); ok {
			return streamed, nil
		}
	}
	img, err := Decode(data)
	if err != nil {
		return [4]float64{}, err
	}
	return mean(img), nil
}

func mean(img *image.NRGBA) [4]float64 {
	var sum pixelSum
	sum.add(img.Pix, 4)
	return sum.mean()
}

type pixelSum struct{ r, g, b, a, count uint64 }

// add takes pixels of four channels, or opaque ones of three.
func (s *pixelSum) add(pixels []byte, channels int) {
	r, g, b, a, count := s.r, s.g, s.b, s.a, uint64(len(pixels)/channels)
	if channels == 4 {
		for p := pixels; len(p) >= 4; p = p[4:] {
			r, g, b, a = r+uint64(p[0]), g+uint64(p[1]), b+uint64(p[2]), a+uint64(p[3])
		}
	} else {
		for p := pixels; len(p) >= 3; p = p[3:] {
			r, g, b = r+uint64(p[0]), g+uint64(p[1]), b+uint64(p[2])
		}
		a += 255 * count
	}
	*s = pixelSum{r, g, b, a, s.count + count}
}

func (s *pixelSum) mean() [4]float64 {
	count := float64(s.count)
	return [4]float64{float64(s.r) / count, float64(s.g) / count, float64(s.b) / count, float64(s.a) / count}
}

// DecodeThumbnail returns side by side of an image's pixels, at even steps from its top left corner.
func DecodeThumbnail(data []byte, side int) (*image.NRGBA, error) {
	if plain, ok := openPlainPNG(data); ok {
		if streamed, ok := plain.thumbnail(side); ok {
			return streamed, nil
		}
	}
	img, err := Decode(data)
	if err != nil {
		return nil, err
	}
	return thumbnail(img, side), nil
}

func thumbnail(img *image.NRGBA, side int) *image.NRGBA {
	small := image.NewNRGBA(image.Rect(0, 0, side, side))
	for y := range side {
		for x := range side {
			small.SetNRGBA(x, y, img.NRGBAAt(x*img.Rect.Dx()/side, y*img.Rect.Dy()/side))
		}
	}
	return small
}

// SetAlpha takes an image's alpha from the blue of a second one of the same size, and returns it.
func SetAlpha(img, alpha *image.NRGBA) *image.NRGBA {
	if img.Rect == alpha.Rect {
		for i := 3; i < len(img.Pix); i += 4 {
			img.Pix[i] = alpha.Pix[i-1]
		}
	}
	return img
}
