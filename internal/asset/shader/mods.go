package shader

import "github.com/gobsp/gobsp/internal/geom"

// TCMatrix is an affine map of texture coordinates: a row for s and one for t, each holding the
// weights of s and t and a shift.
type TCMatrix [2][3]float64

// Apply transforms a pair of texture coordinates.
func (m *TCMatrix) Apply(s, t float64) (float64, float64) {
	in := geom.V(s, t, 1)
	return geom.FromArray(m[0]).Dot(in), geom.FromArray(m[1]).Dot(in)
}

// ColorOp is what a ColorMod does to a channel.
type ColorOp uint8

const (
	// ColorSet replaces the channel.
	ColorSet ColorOp = iota
	// ColorScale multiplies it.
	ColorScale
	// ColorDot multiplies it by the dot product of the vertex normal and Value.
	ColorDot
	// ColorDotSquared multiplies it by the square of that product.
	ColorDotSquared
)

// ColorMod is one q3map_alphaMod or q3map_rgbMod.
type ColorMod struct {
	Op ColorOp
	// Alpha changes alpha instead of red, green and blue.
	Alpha bool
	// Value is a direction for the dot products. Otherwise it is one number for each colour, or for
	// Alpha the same number three times, where 1 is full.
	Value geom.Vec
	// Low and High are the dot products that stand for 0 and 1.
	Low, High float64
}

// Apply returns a vertex's colour after the change.
func (m ColorMod) Apply(color [4]uint8, normal geom.Vec) [4]uint8 {
	factor := m.Value
	if m.Op == ColorDot || m.Op == ColorDotSquared {
		dot := normal.Dot(m.Value)
		if m.Op == ColorDotSquared {
			dot = float64(dot * dot)
		}
		dot = (dot - m.Low) / (m.High - m.Low)
		factor = geom.V(dot, dot, dot)
	}
	channels := color[:3]
	if m.Alpha {
		channels = color[3:]
	}
	for i, old := range channels {
		if m.Op == ColorSet {
			old = 255
		}
		channels[i] = uint8(min(max(float64(old)*factor.At(i), 0), 255))
	}
	return color
}
