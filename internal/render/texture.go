package render

import (
	"image"
	"math"
	"sync"

	"github.com/gobsp/gobsp/internal/render/drawable"
)

// mip is an image at one size.
type mip struct {
	width, height, stride int
	pixels                []uint8
}

func mipOf(img *image.NRGBA) mip { return mip{img.Rect.Dx(), img.Rect.Dy(), img.Stride, img.Pix} }

func (m *mip) texel(x, y int) *[4]uint8 { return (*[4]uint8)(m.pixels[y*m.stride+4*x:]) }

func (m *mip) halved() mip {
	half := mipOf(image.NewNRGBA(image.Rect(0, 0, max(1, m.width/2), max(1, m.height/2))))
	for y := range half.height {
		for x := range half.width {
			right, below := min(2*x+1, m.width-1), min(2*y+1, m.height-1)
			a, b, c, d, out := m.texel(2*x, 2*y), m.texel(right, 2*y), m.texel(2*x, below), m.texel(right, below), half.texel(x, y)
			for i := range out {
				out[i] = uint8((int(a[i]) + int(b[i]) + int(c[i]) + int(d[i]) + 2) / 4)
			}
		}
	}
	return half
}

// at blends the four texels around a point.
func (m *mip) at(s, t float64, clamp bool) rgba {
	left, right, across := neighbours(s, m.width, clamp)
	top, bottom, down := neighbours(t, m.height, clamp)
	upper := rgbaOf(m.texel(left, top)).toward(rgbaOf(m.texel(right, top)), across)
	lower := rgbaOf(m.texel(left, bottom)).toward(rgbaOf(m.texel(right, bottom)), across)
	return upper.toward(lower, down).scaled(1.0 / 255)
}

// neighbours returns the texels on each side of a coordinate, and the share of the second.
func neighbours(coordinate float64, size int, clamp bool) (first, second int, share float32) {
	if !clamp {
		coordinate -= math.Floor(coordinate)
	}
	at := float32(unit(float32(coordinate))*float32(size)) + 0.5
	second = int(at)
	first, share = second-1, at-float32(second)
	switch {
	case clamp:
		return max(first, 0), min(second, size-1), share
	case first < 0 || second == size:
		return size - 1, 0, share
	}
	return first, second, share
}

// texture is an image at each half size down to one texel.
type texture struct{ mips []mip }

// lazyTextures defers decoding, as a view shows only some of a level's images.
func lazyTextures(scene *drawable.Scene) []func() *texture {
	textures := make([]func() *texture, len(scene.Images))
	for i := range textures {
		textures[i] = sync.OnceValue(func() *texture {
			mips := []mip{mipOf(scene.Image(i))}
			for last := &mips[0]; last.width > 1 || last.height > 1; last = &mips[len(mips)-1] {
				mips = append(mips, last.halved())
			}
			return &texture{mips}
		})
	}
	return textures
}

// sized returns the size at which a pixel covers about one texel, given the area that it covers in coordinates.
func (t *texture) sized(area float64) *mip {
	level := 0
	for texels := area * float64(t.mips[0].width*t.mips[0].height); texels > 1.5 && level < len(t.mips)-1; texels /= 4 {
		level++
	}
	return &t.mips[level]
}
