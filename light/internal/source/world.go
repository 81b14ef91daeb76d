package source

import (
	"cmp"

	"github.com/gobsp/gobsp/internal/asset/shader"
	"github.com/gobsp/gobsp/internal/entity"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/settings"
	"github.com/gobsp/gobsp/light/internal/level"
	"github.com/gobsp/gobsp/light/internal/rgb"
	"github.com/gobsp/gobsp/light/internal/tuning"
)

// Fill is the light that the world's keys add everywhere, and the limits that they set.
type Fill struct {
	Ambient                       rgb.Color
	Least, LeastVertex, LeastGrid rgb.Color
	// Most is the brightest byte.
	Most  float32
	Flood Flood
}

// Flood is light that grows with the distance to the surfaces in view, up to Range.
type Flood struct {
	Color rgb.Color
	Range float32
}

// ReadFill gives the world's levels of light their colour.
func ReadFill(world entity.Ambient, options *settings.Light) Fill {
	color := rgb.Gray(1)
	if world.Color != (geom.Vec{}) {
		color = Color(world.Color, options)
	}
	fill := Fill{
		Ambient: color.Scale(float32(world.Level)), Least: color.Scale(float32(world.Least)), Most: float32(world.Most),
		LeastVertex: color.Scale(float32(world.LeastVertex)), LeastGrid: color.Scale(float32(world.LeastGrid)),
	}
	if given := world.Flood; len(given) > 0 || options.FloodLight {
		var n [5]float64
		copy(n[:], given)
		if n[4] < 1 {
			n[4] = tuning.FloodIntensity
		}
		fill.Flood = FloodOf(&shader.Flood{Color: cmp.Or(geom.V(n[0], n[1], n[2]), geom.V(0.94, 0.94, 1)), Distance: n[3], Intensity: n[4]}, options)
	}
	return fill
}

// FloodOf converts a shader's flood light, which may be nil.
func FloodOf(given *shader.Flood, options *settings.Light) Flood {
	if given == nil {
		return Flood{}
	}
	flood := Flood{Color(given.Color, options).Full().Scale(float32(given.Intensity)), float32(given.Distance)}
	if flood.Range < 1 {
		flood.Range = tuning.FloodRange
	}
	return flood
}

// AmbientOf returns the ambient light on a surface: its entity's, or else the world's.
func (f *Fill) AmbientOf(s *level.Surface) rgb.Color {
	return cmp.Or(rgb.Of(s.Note.Ambient), f.Ambient)
}

// Dark reports whether the world's keys add no light to surfaces.
func (f *Fill) Dark() bool { return max(f.Ambient.Peak(), f.Least.Peak(), f.Flood.Color.Peak()) <= 0 }
