package page

import (
	"slices"

	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/light/internal/atlas"
	"github.com/gobsp/gobsp/light/internal/rgb"
	"github.com/gobsp/gobsp/light/internal/tuning"
)

// A lightmap has the texels of a chart, or of a part of one, row after row. They are in levels, with fractions.
type lightmap struct {
	Width, Height int
	// Direction is the deluxemap, or nil.
	Color, Direction []rgb.Color
	Marks            []uint8
}

// The marks are bits that say how much a texel matters.
const (
	used   = 1 << iota // The renderer reads it. Any other texel may be given to another tile.
	shown              // It can be seen. One that is hidden in a wall may have any colour.
	shared             // It lies in two pieces or on a seam, so it must stay much as it is.
	walled             // A thin wall lies between it and a neighbour.
)

// makeLightmap turns the light at a chart's samples into levels, and colours its surfaces' vertices.
func (p *packer) makeLightmap(chart int) {
	raster := &p.Rasters[chart]
	if raster.SampleAt == nil {
		return
	}
	first := &p.Surfaces[raster.Surfaces[0]]
	m := lightmap{raster.Width, raster.Height, dilate(raster, p.Layer.Color, p.ambientOf(first)), nil, make([]uint8, len(raster.SampleAt))}
	if p.Options.DarkEdges {
		darkenEdges(raster, p.Layer.Color, m.Color, p.ambientOf(first))
	}
	m.limitBleed(raster.Bleeds)
	if !p.Options.UnshadowedVertices {
		p.colorFromLightmap(raster, m.Color)
	}
	gain, floored := float32(p.Options.Brightness*first.Shader.LightmapBrightness), p.Fill.Least != rgb.Color{}
	for i, color := range m.Color {
		if floored {
			color = color.Max(p.Fill.Least)
		}
		m.Color[i] = p.toneMap(color, gain)
		if raster.SampleAt[i] != atlas.None {
			m.Marks[i] |= shown
		}
	}
	if p.Layer.Direction != nil {
		m.Direction = dilate(raster, p.Layer.Direction, rgb.Color{})
		for i, direction := range m.Direction {
			m.Direction[i] = rgb.Of(direction.Vec().Unit().Scale(127.5).Add(geom.V(128, 128, 128)))
		}
	}
	m.markShared(p.PerChart[chart].Pieces)
	p.PerChart[chart].Lightmap = m
}

// dilate returns the value of each texel's sample. A texel without one takes after its neighbours, or is of colour
// fallback if the chart has no samples at all.
func dilate(raster *atlas.Raster, values []rgb.Color, fallback rgb.Color) []rgb.Color {
	texels := make([]rgb.Color, len(raster.SampleAt))
	var empty []int
	for y := range raster.Height {
		for x, sample := range raster.SampleAt[y*raster.Width:][:raster.Width] {
			texel := y*raster.Width + x
			if sample != atlas.None {
				texels[texel] = values[sample]
			} else if mean, count := meanAround(raster, values, x, y, 1); count > 0 {
				texels[texel] = mean
			} else {
				texels[texel], empty = fallback, append(empty, texel)
			}
		}
	}
	if len(empty) > 0 {
		fillEmpty(texels, raster.Width, empty)
	}
	return texels
}

// meanAround returns the mean value of the samples within a radius of a texel, and how many they are.
func meanAround(raster *atlas.Raster, values []rgb.Color, x, y, radius int) (mean rgb.Color, count int) {
	left, right := max(0, x-radius), min(x+radius+1, raster.Width)
	for row := max(0, y-radius); row <= min(y+radius, raster.Height-1); row++ {
		for _, sample := range raster.SampleAt[row*raster.Width+left : row*raster.Width+right] {
			if sample != atlas.None {
				mean, count = mean.Add(values[sample]), count+1
			}
		}
	}
	if count > 1 {
		mean = mean.Scale(1 / float32(count))
	}
	return mean, count
}

// darkenEdges blends each texel that has no sample with the ambient light, as if two more of its neighbours were unlit.
func darkenEdges(raster *atlas.Raster, values, texels []rgb.Color, ambient rgb.Color) {
	for texel, sample := range raster.SampleAt {
		if sample == atlas.None {
			_, count := meanAround(raster, values, texel%raster.Width, texel/raster.Width, 1)
			texels[texel] = texels[texel].AddScaled(ambient.Sub(texels[texel]), 2/float32(count+2))
		}
	}
}

// fillEmpty copies into the empty texels from above or the left, and then from below or the right.
func fillEmpty(texels []rgb.Color, width int, empty []int) {
	waiting := make([]bool, len(texels))
	for _, texel := range empty {
		waiting[texel] = true
	}
	for _, way := range [2]int{-1, 1} {
		for _, texel := range empty {
			for _, from := range [2]int{texel + way*width, texel + way} {
				if waiting[texel] && from >= 0 && from < len(waiting) && !waiting[from] {
					texels[texel], waiting[texel] = texels[from], false
				}
			}
		}
		slices.Reverse(empty)
	}
}

// limitBleed dims the texels that a thin wall splits, until next to nothing of them shows on its far side.
func (m *lightmap) limitBleed(bleeds []atlas.Bleed) {
	for _, bleed := range bleeds {
		far := m.Color[bleed.To].Max(rgb.Color{})
		most := far.AddScaled(rgb.Gray(tuning.BleedLevels+float32(tuning.BleedShare*far.Peak())), 1/bleed.Share)
		if near := &m.Color[bleed.From]; near.Peak() > most.Peak() {
			*near = near.Scale(most.Peak() / near.Peak())
		}
		m.Marks[bleed.From] |= shown | walled
		m.Marks[bleed.To] |= walled
	}
}

// markShared marks the texels that lie in two pieces.
func (m *lightmap) markShared(pieces []piece) {
	for i, a := range pieces {
		for _, b := range pieces[:i] {
			both := a.Rect.Intersect(b.Rect)
			for k := range area(both) {
				m.Marks[(both.Min.Y+k/both.Dx())*m.Width+both.Min.X+k%both.Dx()] |= shared
			}
		}
	}
}

// taps is the four texels that the renderer's bilinear filter blends for a point, and their weights.
type taps struct {
	Texels  [4]int32
	Weights [4]float32
}

func tapsAt(chart *atlas.Chart, at atlas.Point) taps {
	x, y := max(0, min(at.X, float64(chart.Width-1))), max(0, min(at.Y, float64(chart.Height-1)))
	left, top := int(x), int(y)
	right, bottom := min(left+1, chart.Width-1), min(top+1, chart.Height-1)
	u, v := float32(x-float64(left)), float32(y-float64(top))
	return taps{
		[4]int32{int32(top*chart.Width + left), int32(top*chart.Width + right), int32(bottom*chart.Width + left), int32(bottom*chart.Width + right)},
		[4]float32{(1 - u) * (1 - v), u * (1 - v), (1 - u) * v, u * v},
	}
}

func (t *taps) blend(texels []rgb.Color) (sum rgb.Color) {
	for i, texel := range t.Texels {
		sum = sum.AddScaled(texels[texel], t.Weights[i])
	}
	return sum
}
