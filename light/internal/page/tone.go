package page

import (
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/settings"
	"github.com/gobsp/gobsp/light/internal/rgb"
	"github.com/gobsp/gobsp/light/internal/source"
)

// toneMap returns light as it will be stored, but with fractions. A colour that overflows keeps its hue. The gain
// applies after gamma and exposure.
func (p *packer) toneMap(c rgb.Color, gain float32) rgb.Color {
	t, most := &p.Options.Tone, p.Fill.Most
	if t.Contrast != 0 {
		const middle = 128
		c = rgb.Gray(middle).AddScaled(c.Sub(rgb.Gray(middle)), float32(259*(t.Contrast+255)/(255*(259-t.Contrast))))
	}
	if !(c.R >= 0 && c.G >= 0 && c.B >= 0 && c.R+c.G+c.B < huge) {
		c = rgb.Color{R: finite(c.R), G: finite(c.G), B: finite(c.B)}
	}
	if t.Gamma != 1 {
		c = c.Scale(1.0 / 255).Pow(1 / t.Gamma).Min(rgb.Gray(huge)).Scale(255)
	}
	if t.Exposure != 0 && c.Peak() > 0 {
		c = c.Full().Scale(float32(255 * (1 - geom.Exp(-float64(c.Peak())/t.Exposure))))
	}
	if t.Saturation != 1 {
		gray := rgb.Gray(float32(c.Vec().Dot(geom.V(0.3086, 0.6094, 0.082))))
		c = gray.AddScaled(c.Sub(gray), float32(t.Saturation)).Max(rgb.Color{})
	}
	c = c.Scale(gain / float32(t.Compensate))
	if c.R > most || c.G > most || c.B > most {
		c = c.Full().Scale(most)
	}
	if t.SRGBLight {
		c = c.Scale(1.0 / 255).ToSRGB().Scale(255).Add(rgb.Gray(0.5))
	}
	return c
}

const huge = 1e12

func finite(x float32) float32 {
	if x > 0 {
		return min(x, huge)
	}
	return 0
}

// toBytes drops the fractions of some levels, as q3map2 does.
func toBytes(c rgb.Color) [3]uint8 { return [3]uint8{toByte(c.R), toByte(c.G), toByte(c.B)} }

func toByte(x float32) uint8 {
	// A whole level must survive the rounding of a few sums.
	const slack = 1.0 / 1024
	return uint8(max(0, min(255, int32(x+slack))))
}

// ToneMap replaces light by the levels that would be stored for it, with fractions.
func ToneMap(light []rgb.Color, fill *source.Fill, options *settings.Light) {
	p := &packer{Input: Input{Fill: fill, Options: options}}
	for i, color := range light {
		light[i] = p.toneMap(color.Max(fill.Least), float32(options.Brightness))
	}
}
