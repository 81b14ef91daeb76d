// Package minimap draws the overhead picture that some games show: each pixel says how much of the
// level's height is solid there.
package minimap

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/par"
	"github.com/gobsp/gobsp/internal/query"
)

// Ink says how density becomes a pixel.
type Ink int

// Grey is opaque, from black to white. Black and White have the density as their alpha.
const (
	Grey Ink = iota
	Black
	White
)

// Options steer the picture. Start from Defaults.
type Options struct {
	// Size is the side in pixels, and Samples the number of points measured in each.
	Size, Samples int
	// Bounds is the space to show; the zero value is the whole world. Square widens it to a square,
	// and Border then adds that share of the picture at each edge.
	Bounds geom.Box
	Square bool
	Border float64
	// These apply to the density in order. Boost lifts the low values; AutoLevel stretches all to fill
	// 0 to 1; Contrast multiplies; Brightness adds; Sharpen, if positive, brings out edges.
	Boost                         float64
	AutoLevel                     bool
	Contrast, Brightness, Sharpen float64
	Ink                           Ink
}

// Defaults returns the options that a game expects.
func Defaults(m game.Minimap) Options {
	o := Options{Size: 512, Samples: 1, Square: true, Border: m.Border, Boost: 1, Contrast: 1, Sharpen: 1}
	if m.White {
		o.Ink = White
	}
	return o
}

const maxSize, maxSamples = 4096, 256

func (o Options) check() error {
	switch {
	case o.Size < 1 || o.Size > maxSize:
		return fmt.Errorf("a minimap's size must be from 1 to %d, not %d", maxSize, o.Size)
	case o.Samples < 1 || o.Samples > maxSamples:
		return fmt.Errorf("a minimap's samples must be from 1 to %d, not %d", maxSamples, o.Samples)
	case o.Border < 0 || o.Border >= 0.5:
		return fmt.Errorf("a minimap's border must be at least 0 and below 0.5, not %v", o.Border)
	case o.Boost <= 0:
		return fmt.Errorf("a minimap's boost must be above 0, not %v", o.Boost)
	}
	return nil
}

// Picture is a finished minimap.
type Picture struct {
	// Bounds is the space that it shows.
	Bounds geom.Box
	size   int
	ink    Ink
	// density runs along X, and then along Y.
	density []float64
}

// Draw measures the world's solid brushes, those with a sky face aside.
func Draw(ctx context.Context, file *bsp.File, o Options, pool par.Pool) (*Picture, error) {
	if err := o.check(); err != nil {
		return nil, err
	}
	p := &Picture{Bounds: frame(file, o), size: o.Size, ink: o.Ink, density: make([]float64, o.Size*o.Size)}
	if size := p.Bounds.Size(); min(size.X, size.Y, size.Z) <= 0 {
		return nil, errors.New("a minimap's bounds must have width, depth and height")
	}
	solids := solidsOf(file)
	if err := pool.For(ctx, o.Size, func(row int) { p.measureRow(solids, row, o.Samples) }); err != nil {
		return nil, err
	}
	p.tone(o)
	if o.Sharpen > 0 {
		p.sharpen(o.Sharpen)
	}
	return p, nil
}

func frame(file *bsp.File, o Options) geom.Box {
	b := o.Bounds
	if b == (geom.Box{}) && len(file.Models) > 0 {
		b = query.Box(file.Models[0].Min, file.Models[0].Max)
	}
	size := b.Size()
	side := max(size.X, size.Y)
	if o.Square && min(size.X, size.Y) > 0 {
		size.X, size.Y = side, side
	}
	half := size.Scale(0.5 / (1 - float64(2*o.Border)))
	return geom.Box{Min: b.Center().Sub(half), Max: b.Center().Add(half)}
}

func (p *Picture) tone(o Options) {
	for i, d := range p.density {
		p.density[i] = float64(d*o.Boost) / (float64((o.Boost-1)*min(d, 1)) + 1)
	}
	low, span := 0.0, 1.0
	if least, most := slices.Min(p.density), slices.Max(p.density); o.AutoLevel && most > least {
		low, span = least, most-least
	}
	for i, d := range p.density {
		p.density[i] = float64((d-low)/span*o.Contrast) + o.Brightness
	}
}

func (p *Picture) sharpen(strength float64) {
	old := slices.Clone(p.density)
	for i, d := range old {
		x, y, around := i%p.size, i/p.size, 0.0
		for row := max(y-1, 0); row <= min(y+1, p.size-1); row++ {
			for column := max(x-1, 0); column <= min(x+1, p.size-1); column++ {
				around += old[row*p.size+column]
			}
		}
		p.density[i] = d + float64(strength*(float64(9*d)-around))
	}
}
