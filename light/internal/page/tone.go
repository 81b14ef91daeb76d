package page

import (
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/settings"
	"github.com/gobsp/gobsp/light/internal/rgb"
)

// Tone turns light into bytes.
type Tone struct {
	settings.Tone
	// Most is the brightest byte.
	Most float32
}

// Levels returns light as it will be stored, but for the fractions. Overflow keeps its hue.
// gain applies after gamma and exposure.
func (t *Tone) Levels(c rgb.Color, gain float32) rgb.Color {
	if !(c.R >= 0 && c.G >= 0 && c.B >= 0 && c.R+c.G+c.B < huge) {
		c = rgb.Color{R: finite(c.R), G: finite(c.G), B: finite(c.B)}
	}
	if t.Gamma != 1 {
		c = c.Scale(1.0 / 255).Pow(1 / t.Gamma).Min(rgb.Gray(huge)).Scale(255)
	}
	if t.Exposure != 0 && c.Peak() > 0 {
		c = c.Full().Scale(float32(255 * (1 - geom.Exp(-float64(c.Peak())/t.Exposure))))
	}
	if c = c.Scale(gain / float32(t.Compensate)); c.R > t.Most || c.G > t.Most || c.B > t.Most {
		c = c.Full().Scale(t.Most)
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

// Bytes drops the fractions of some levels, as the compilers that maps were tuned with do.
func Bytes(c rgb.Color) [3]uint8 { return [3]uint8{toByte(c.R), toByte(c.G), toByte(c.B)} }

func toByte(x float32) uint8 {
	// A whole level must survive the rounding of a few sums.
	const slack = 1.0 / 1024
	return uint8(max(0, min(255, int32(x+slack))))
}
