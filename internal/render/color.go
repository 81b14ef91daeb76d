package render

import "github.com/gobsp/gobsp/internal/asset/shader"

// rgba is a colour with channels from 0 to 1.
type rgba struct{ r, g, b, a float32 }

func grey(v float32) rgba { return rgba{v, v, v, v} }

func rgbaOf[T uint8 | float32](c *[4]T) rgba {
	return rgba{float32(c[0]), float32(c[1]), float32(c[2]), float32(c[3])}
}

func (c rgba) plus(o rgba) rgba { return rgba{c.r + o.r, c.g + o.g, c.b + o.b, c.a + o.a} }

func (c rgba) times(o rgba) rgba {
	return rgba{float32(c.r * o.r), float32(c.g * o.g), float32(c.b * o.b), float32(c.a * o.a)}
}

func (c rgba) scaled(k float32) rgba { return c.times(grey(k)) }

func (c rgba) inverse() rgba { return rgba{1 - c.r, 1 - c.g, 1 - c.b, 1 - c.a} }

func (c rgba) toward(o rgba, share float32) rgba { return c.scaled(1 - share).plus(o.scaled(share)) }

func (c rgba) clamped() rgba { return rgba{unit(c.r), unit(c.g), unit(c.b), unit(c.a)} }

// unit holds x between 0 and 1. NaN gives 0.
func unit(x float32) float32 {
	if x > 1 {
		return 1
	}
	if x > 0 {
		return x
	}
	return 0
}

// factor is the weight that a blendFunc gives one of its two colours. The screen has no alpha of its own.
func factor(kind shader.Blend, source, behind rgba) rgba {
	switch kind {
	case shader.One, shader.DstAlpha:
		return grey(1)
	case shader.SrcColor:
		return source
	case shader.OneMinusSrcColor:
		return source.inverse()
	case shader.DstColor:
		return behind
	case shader.OneMinusDstColor:
		return behind.inverse()
	case shader.SrcAlpha:
		return grey(source.a)
	case shader.OneMinusSrcAlpha:
		return grey(1 - source.a)
	}
	return rgba{}
}
