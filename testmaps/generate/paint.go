package main

import (
	"image"
	"image/color"
	"math"

	"github.com/gobsp/gobsp/internal/geom"
)

// rgb is a colour, with channels from 0 to 1.
type rgb = geom.Vec

// painter gives the colour at a point of an image; u and v run from 0 to 1, v downward.
type painter func(u, v float64) rgb

func picture(size int, paint painter) image.Image {
	picture := image.NewRGBA(image.Rect(0, 0, size, size))
	level := func(x float64) uint8 { return uint8(255 * clamp(x)) }
	for y := range size {
		for x := range size {
			c := paint((float64(x)+0.5)/float64(size), (float64(y)+0.5)/float64(size))
			picture.SetRGBA(x, y, color.RGBA{level(c.X), level(c.Y), level(c.Z), 255})
		}
	}
	return picture
}

func hex(code int) rgb {
	return geom.V(float64(code>>16), float64(code>>8&255), float64(code&255)).Scale(1.0 / 255)
}

func clamp(x float64) float64 { return min(max(x, 0), 1) }

// ramp rises smoothly from 0 to 1 as x goes from one value to the other.
func ramp(from, to, x float64) float64 {
	t := clamp((x - from) / (to - from))
	return t * t * (3 - 2*t)
}

func fraction(x float64) float64 { return x - math.Floor(x) }

// random returns a fixed value from 0 to 1 for each point of a lattice.
func random(x, y, seed int) float64 {
	h := uint32(x)*0x9e3779b1 ^ uint32(y)*0x85ebca77 ^ uint32(seed)*0xc2b2ae3d
	h = (h ^ h>>15) * 0x2c1b3c6d
	h = (h ^ h>>12) * 0x297a2d39
	return float64(h^h>>15) / (1 << 32)
}

// noise tiles, and has that many bumps across and down.
func noise(u, v float64, across, down, seed int) float64 {
	x, y := fraction(u)*float64(across), fraction(v)*float64(down)
	at := func(dx, dy int) float64 { return random((int(x)+dx)%across, (int(y)+dy)%down, seed) }
	s, t := ramp(0, 1, fraction(x)), ramp(0, 1, fraction(y))
	return (at(0, 0)*(1-s)+at(1, 0)*s)*(1-t) + (at(0, 1)*(1-s)+at(1, 1)*s)*t
}

// clouds is noise with finer and finer detail.
func clouds(u, v float64, bumps, seed int) float64 {
	sum, weight := 0.0, 0.41
	for octave := range 5 {
		sum += weight * noise(u, v, bumps<<octave, bumps<<octave, seed+octave)
		weight *= 0.62
	}
	return sum
}
