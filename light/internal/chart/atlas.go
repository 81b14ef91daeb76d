// Package chart decides where light is sampled.
//
// Surfaces that touch in one plane share a sheet: a lattice of texels of any size, from which each
// later takes its own rectangle. They therefore meet without a seam, wherever they are packed.
package chart

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/par"
	"github.com/gobsp/gobsp/internal/settings"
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
	Samples       []Sample
	// Blocks shares the samples out into groups of neighbours that are lit together.
	Blocks []Block
	// Borders has, for each surface, the edges at which its sheet ends.
	Borders [][]Edge
	// Wanted marks the surfaces that are to be lit.
	Wanted []bool
}

// Lay makes the sheets, the largest first, without their samples.
func Lay(l *level.Level, options *settings.Light) *Atlas {
	n := len(l.Surfaces)
	a := &Atlas{Level: l, SheetOf: make([]*Sheet, n), VertexSamples: make([][]int32, n), Borders: make([][]Edge, n), Wanted: slices.Repeat([]bool{true}, n)}
	if !options.VertexOnly {
		a.makeSheets(options)
	}
	slices.SortStableFunc(a.Sheets, func(s, t *Sheet) int { return cmp.Compare(t.Width*t.Height, s.Width*s.Height) })
	for i, sheet := range a.Sheets {
		sheet.Number = int32(i)
	}
	return a
}

// Texels returns about how many texels the surfaces cover, without the waste of packing.
func (a *Atlas) Texels() (texels float64) {
	for i, sheet := range a.SheetOf {
		if sheet == nil {
			continue
		}
		mesh := &a.Level.Surfaces[i].Mesh
		for t := range mesh.Triangles {
			c := sheet.Corners(mesh, t)
			b := c[1].sub(c[0])
			texels += float64(math.Abs(c[2].sub(c[0]).dot(Point{b.Y, -b.X})) / 2)
		}
		// The filter reads half a texel beyond each border.
		for _, edge := range a.Borders[i] {
			from, to := edge.Ends(mesh)
			along := sheet.Coordinates(to).sub(sheet.Coordinates(from))
			texels += float64(max(math.Abs(along.X), math.Abs(along.Y)) / 2)
		}
	}
	return texels
}

// Narrow leaves out of the build all but some surfaces, and those that share a sheet with one.
func (a *Atlas) Narrow(wanted []bool) {
	a.Wanted = wanted
	for _, sheet := range a.Sheets {
		if slices.ContainsFunc(sheet.Surfaces, func(i int32) bool { return wanted[i] }) {
			for _, i := range sheet.Surfaces {
				wanted[i] = true
			}
		}
	}
}

// A batch is the samples of one sheet, or of one surface without a sheet. They are numbered from 0
// until they join the atlas at first.
type batch struct {
	surface, first int32
	// most is how many samples there can be.
	most    int
	samples []Sample
	runs    []run
}

// batches returns the work to do, and the most samples that it can yield.
func (a *Atlas) batches() (batches []batch, most int) {
	batches = make([]batch, 0, len(a.Sheets))
	for _, sheet := range a.Sheets {
		if a.Wanted[sheet.Surfaces[0]] {
			batches = append(batches, batch{surface: sheet.Surfaces[0], most: sheet.Width * sheet.Height})
		}
	}
	for i := range a.Level.Surfaces {
		if s := &a.Level.Surfaces[i]; a.Wanted[i] && s.Lit() && !s.Sky() && a.SheetOf[i] == nil {
			batches = append(batches, batch{surface: int32(i), most: len(s.Corners)})
		}
	}
	for i := range batches {
		most += batches[i].most
	}
	return batches, most
}

// Place finds the samples.
func (a *Atlas) Place(ctx context.Context, scene *shadow.Scene, log *diag.Log, pool par.Pool) error {
	// Batches go in waves, so that a large map never holds all of its samples twice.
	const waveSize, mostSamples = 1 << 20, 1 << 27
	batches, most := a.batches()
	if most > mostSamples {
		log.Errorf("too-many-lightmaps", diag.Place{}, "raise _lightmapscale or the texel scale", "the map needs %d million texels, which is too many", most/1e6)
		return diag.ErrReported
	}
	task, placers := log.Start("light samples", most), make([]placer, pool.Workers())
	for rest := batches; len(rest) > 0; {
		count := 0
		for size := 0; count < len(rest) && size < waveSize; count++ {
			size += rest[count].most
		}
		wave := rest[:count]
		rest = rest[count:]
		err := pool.ForWorker(ctx, count, func(worker, i int) {
			p, b := &placers[worker], &wave[i]
			if p.level, p.scene, p.sheet = a.Level, scene, a.SheetOf[b.surface]; p.sheet != nil {
				p.placeSheet(b)
			} else {
				a.VertexSamples[b.surface] = p.placeVertices(b)
			}
			task.Advance(b.most)
		})
		if err != nil {
			return err
		}
		end := len(a.Samples)
		for i := range wave {
			wave[i].first, end, most = int32(end), end+len(wave[i].samples), most-wave[i].most
		}
		if a.Samples == nil {
			a.Samples = make([]Sample, 0, end+most)
		}
		a.Samples = a.Samples[:end]
		err = pool.For(ctx, 1+count, func(job int) {
			if job > 0 {
				a.adopt(&wave[job-1])
			} else if len(rest) == 0 {
				a.Blocks = makeBlocks(batches, end)
			}
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func (a *Atlas) adopt(b *batch) {
	own := a.Samples[b.first:][:len(b.samples)]
	copy(own, b.samples)
	b.samples = nil
	for i := range own {
		renumber(own[i].Links[:], b.first)
	}
	if renumber(a.VertexSamples[b.surface], b.first); a.SheetOf[b.surface] != nil {
		renumber(a.SheetOf[b.surface].Cells, b.first)
	}
}

func renumber(samples []int32, first int32) {
	for i, s := range samples {
		if s != None {
			samples[i] = s + first
		}
	}
}

// VertexBlindness is where the rays from a vertex's sample start. A vertex lies on every face that
// meets there, and those must not darken it.
const VertexBlindness = 1.5

// vertexNudge is the step by which a vertex is moved out of a wall, once or twice.
const vertexNudge = 4

func (p *placer) placeVertices(b *batch) (samples []int32) {
	s := &p.level.Surfaces[b.surface]
	samples = slices.Repeat([]int32{None}, len(s.Corners))
	p.region.Survey(p.level, s.Bounds().Grow(max(s.Shader.SampleOffset, -s.Shader.SampleOffset)+2*vertexNudge))
	for t, corners := range s.Triangles {
		p0, p1, p2 := s.Points(t)
		center := p0.Add(p1).Add(p2).Scale(1.0 / 3)
		for _, c := range corners {
			if samples[c] != None {
				continue
			}
			corner := &s.Corners[c]
			normal := cmp.Or(corner.Normal.Unit(), s.AreaVector(t).Unit(), geom.Axis(2))
			if at, open := p.roomNear(corner.Position.AddScaled(normal, s.Shader.SampleOffset), center.Sub(corner.Position)); open {
				samples[c] = int32(len(b.samples))
				b.add(Sample{at.Array32(), normal.Array32(), [4]int32{None, None, None, None}, b.surface, 0, 0}, classOf(s, true), false)
			}
		}
	}
	return samples
}

// roomNear looks for open space a little way into a vertex's triangle, then all around, then in the triangle's middle.
func (p *placer) roomNear(vertex, inward geom.Vec) (geom.Vec, bool) {
	for _, distance := range [...]float64{0, 2, 2 * vertexNudge} {
		at := vertex.AddScaled(inward.Unit(), min(distance, inward.Len()))
		if open, _ := p.region.Open(at); open {
			return at, true
		}
	}
	step := geom.V(vertexNudge, vertexNudge, vertexNudge)
	if at, open := p.region.Nearest(vertex, step, step.Scale(2)); open {
		return at, true
	}
	return p.region.Nearest(vertex.Add(inward))
}
