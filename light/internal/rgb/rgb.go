// Package rgb holds amounts of light, in lightmap levels, where 255 is the brightest byte.
package rgb

import "github.com/gobsp/gobsp/internal/geom"

// Color is an amount of red, green and blue. It also serves for the directions of a deluxemap,
// which are summed, filtered and stored in the same way.
type Color struct{ R, G, B float32 }

// Of narrows a vector.
func Of(v geom.Vec) Color { return Color{float32(v.X), float32(v.Y), float32(v.Z)} }

// Gray returns the colour with every channel at level.
func Gray(level float32) Color { return Color{level, level, level} }

// Vec widens the colour.
func (c Color) Vec() geom.Vec { return geom.V(float64(c.R), float64(c.G), float64(c.B)) }

// Add returns c + o.
func (c Color) Add(o Color) Color { return Color{c.R + o.R, c.G + o.G, c.B + o.B} }

// Sub returns c - o.
func (c Color) Sub(o Color) Color { return Color{c.R - o.R, c.G - o.G, c.B - o.B} }

// Scale returns c times k.
func (c Color) Scale(k float32) Color {
	return Color{float32(c.R * k), float32(c.G * k), float32(c.B * k)}
}

// AddScaled returns c + o times k.
func (c Color) AddScaled(o Color, k float32) Color { return c.Add(o.Scale(k)) }

// Mul multiplies channel by channel.
func (c Color) Mul(o Color) Color {
	return Color{float32(c.R * o.R), float32(c.G * o.G), float32(c.B * o.B)}
}

// Max returns the larger of each pair of channels.
func (c Color) Max(o Color) Color { return Color{max(c.R, o.R), max(c.G, o.G), max(c.B, o.B)} }

// Min returns the smaller of each pair of channels.
func (c Color) Min(o Color) Color { return Color{min(c.R, o.R), min(c.G, o.G), min(c.B, o.B)} }

// Peak returns the largest channel.
func (c Color) Peak() float32 { return max(c.R, c.G, c.B) }

// Magnitude returns the largest channel, ignoring signs.
func (c Color) Magnitude() float32 { return max(c.Peak(), -min(c.R, c.G, c.B)) }

// Near reports whether no channel of c is further than tolerance from o's.
func (c Color) Near(o Color, tolerance float32) bool {
	d, square := c.Sub(o), tolerance*tolerance
	return d.R*d.R <= square && d.G*d.G <= square && d.B*d.B <= square
}

// Full returns the hue of c with its largest channel at 1. Black gives white.
func (c Color) Full() Color {
	peak := c.Peak()
	if peak <= 0 {
		return Gray(1)
	}
	return Color{c.R / peak, c.G / peak, c.B / peak}
}

// FromSRGB decodes a colour whose channels run from 0 to 1.
func (c Color) FromSRGB() Color { return c.each(geom.FromSRGB) }

// ToSRGB encodes a colour whose channels run from 0 to 1.
func (c Color) ToSRGB() Color {
	return c.each(func(x float64) float64 {
		if x < 0.0031308 {
			return float64(x * 12.92)
		}
		return float64(1.055*geom.Pow(x, 1/2.4)) - 0.055
	})
}

// Pow raises each channel to a power.
func (c Color) Pow(power float64) Color {
	return c.each(func(x float64) float64 { return geom.Pow(x, power) })
}

func (c Color) each(f func(float64) float64) Color {
	return Color{float32(f(float64(c.R))), float32(f(float64(c.G))), float32(f(float64(c.B)))}
}
