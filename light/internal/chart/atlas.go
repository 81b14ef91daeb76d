// Package chart decides where light is sampled.
//
// Surfaces that touch in one plane share a sheet: a lattice of texels of any size, from which each
// later takes its own rectangle. They therefore meet without a seam, wherever they are packed.
package chart

import (
	"cmp"
	"context"
	"slices"

	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/lighting"
	"github.com/gobsp/gobsp/internal/par"
	"github.com/gobsp/gobsp/light/internal/level"
	"github.com/gobsp/gobsp/light/internal/shadow"
)

// None stands for no sample or no sheet.
const None = -1

// Sample is a point in open space, just off a surface, that stands for a texel or a vertex.
type Sample struct {
	Position, Normal [3]float32
	// Links are the neighbours at -X, +X, -Y and +Y on the sheet. A wall or an edge leaves None.
	Links   [4]int32
	Surface int32
	// X and Y are the texel on the sheet.
	X, Y uint16
}

// Atlas is all the samples of a level.
type Atlas struct {
	Level  *level.Level
	Sheets []*Sheet
	// SheetOf has the sheet of each surface, or nil for one without a lightmap.
	SheetOf []*Sheet
	// VertexSamples has, for a lit surface without a sheet, the sample of each corner of its mesh, or None.
	VertexSamples [][]int32
	// Samples has the texels of each sheet in turn and then, from FirstVertex on, the vertices.
	Samples     []Sample
	FirstVertex int32
	// Blocks shares the samples out into groups of neighbours that are lit together.
	Blocks []Block
	// Borders has, for each surface, the edges at which its sheet ends.
	Borders [][]Edge
}

// Lay makes the sheets, without their samples.
func Lay(l *level.Level, options *lighting.Options) *Atlas {
	a := &Atlas{Level: l, SheetOf: make([]*Sheet, len(l.Surfaces)), Borders: make([][]Edge, len(l.Surfaces))}
	if !options.VertexOnly {
		a.makeSheets(options)
	}
	return a
}

// A batch is the samples of one sheet or one surface, numbered from 0 until they join the atlas.
type batch struct {
	samples []Sample
	runs    []run
}

// Place finds the samples.
func (a *Atlas) Place(ctx context.Context, scene *shadow.Scene, pool par.Pool) error {
	var plain []int32
	for i := range a.Level.Surfaces {
		if s := &a.Level.Surfaces[i]; s.Lit() && !s.Sky() && a.SheetOf[i] == nil {
			plain = append(plain, int32(i))
		}
	}
	slices.SortStableFunc(a.Sheets, func(s, t *Sheet) int { return cmp.Compare(t.Width*t.Height, s.Width*s.Height) })
	a.VertexSamples = make([][]int32, len(a.Level.Surfaces))
	batches := make([]batch, len(a.Sheets)+len(plain))
	err := par.ForScratch(ctx, pool, len(batches), func(p *placer, i int) {
		p.level, p.scene = a.Level, scene
		if i < len(a.Sheets) {
			batches[i] = p.placeSheet(a.Sheets[i])
		} else {
			surface := plain[i-len(a.Sheets)]
			batches[i], a.VertexSamples[surface] = p.placeVertices(surface)
		}
	})
	if err != nil {
		return err
	}
	firsts := make([]int32, len(batches)+1)
	for i, b := range batches {
		firsts[i+1] = firsts[i] + int32(len(b.samples))
	}
	a.Samples, a.FirstVertex = make([]Sample, firsts[len(batches)]), firsts[len(a.Sheets)]
	return pool.For(ctx, 1+len(batches), func(job int) {
		if job == 0 {
			a.Blocks = makeBlocks(batches, firsts)
			return
		}
		i := job - 1
		first, end := firsts[i], firsts[job]
		copy(a.Samples[first:], batches[i].samples)
		if i >= len(a.Sheets) {
			renumber(a.VertexSamples[plain[i-len(a.Sheets)]], first)
			return
		}
		a.Sheets[i].First, a.Sheets[i].End = first, end
		renumber(a.Sheets[i].Cells, first)
		for s := first; s < end; s++ {
			renumber(a.Samples[s].Links[:], first)
		}
	})
}

func renumber(samples []int32, first int32) {
	for i, s := range samples {
		if s != None {
			samples[i] = s + first
		}
	}
}

// placeVertices looks for open space near each corner, moving into its triangle if need be.
func (p *placer) placeVertices(index int32) (b batch, samples []int32) {
	s := &p.level.Surfaces[index]
	samples = slices.Repeat([]int32{None}, len(s.Corners))
	p.region.Survey(p.level, s.Bounds().Grow(s.Shader.SampleOffset+1))
	for t, corners := range s.Triangles {
		p0, p1, p2 := s.Points(t)
		center := p0.Add(p1).Add(p2).Scale(1.0 / 3)
		for _, c := range corners {
			if samples[c] != None {
				continue
			}
			corner := &s.Corners[c]
			normal, inward := cmp.Or(corner.Normal.Unit(), s.AreaVector(t).Unit(), geom.Axis(2)), center.Sub(corner.Position)
			for _, distance := range [...]float64{0, 2, 8, 32} {
				at := corner.Position.AddScaled(inward.Unit(), min(distance, inward.Len())).AddScaled(normal, s.Shader.SampleOffset)
				if open, _ := p.region.Open(at); open {
					samples[c] = int32(len(b.samples))
					b.add(Sample{at.Array32(), normal.Array32(), [4]int32{None, None, None, None}, index, 0, 0}, classOf(s, true), false)
					break
				}
			}
		}
	}
	return b, samples
}
