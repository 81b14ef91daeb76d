package atlas

import (
	"cmp"
	"context"

	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/handover"
	"github.com/gobsp/gobsp/light/internal/shadow"
)

// None stands in place of the index of a sample, a texel or a face that is not there.
const None = -1

// Sample is a point in open space, just off a surface, at which the light of a texel or a vertex is measured.
type Sample struct {
	Position, Normal [3]float32
	// Links are the samples of the texels at -X, +X, -Y and +Y, or None where a wall or an edge is in the way.
	Links   [4]int32
	Surface int32
	// X and Y are the texel's column and row in its chart.
	X, Y uint16
}

// Samples is all the samples of a level. They are most of the stage's memory, and only shading needs them.
type Samples struct {
	*Placement
	Points []Sample
	Blocks []Block
}

// Placement says which sample, by its index in Samples.Points, belongs to each texel and vertex.
type Placement struct {
	*Layout
	// Rasters has an entry for each chart.
	Rasters []Raster
	// VertexSamples has, for a surface whose vertices are lit where they stand, the sample of each corner of its mesh, or None.
	VertexSamples [][]int32
}

// Raster is a chart with its samples.
type Raster struct {
	*Chart
	// SampleAt has the sample of each texel, row after row, or None.
	SampleAt []int32
	Bleeds   []Bleed
}

// Bleed says that bilinear filtering shows a share of texel From's light beyond a wall, on the side of texel To.
type Bleed struct {
	From, To int32
	Share    float32
}

// RasterOf returns the raster of a surface's chart, or nil for a surface without a lightmap.
func (p *Placement) RasterOf(surface int32) *Raster {
	if chart := p.ChartOf[surface]; chart != nil {
		return &p.Rasters[chart.Number]
	}
	return nil
}

// A batch is the samples of one chart, or of the vertices of one surface. One worker makes it, and numbers its
// samples from 0. They later move into Samples.Points, from index first on.
type batch struct {
	surface, first int32
	vertices       bool
	// most is how many samples there can be.
	most    int
	samples []Sample
	runs    []run
}

// Place finds the samples of all surfaces.
func (a *Layout) Place(ctx context.Context, env *handover.Env, scene *shadow.Scene) (*Samples, error) {
	// Batches are done in waves of about waveSize texels, so that a large map never holds all of its samples twice.
	const waveSize, mostSamples = 1 << 20, 1 << 27
	s := &Samples{Placement: &Placement{a, make([]Raster, len(a.Charts)), make([][]int32, len(a.Surfaces))}}
	batches, most := s.plan()
	if most > mostSamples {
		env.Log.Errorf("too-many-lightmaps", diag.Place{}, "raise _lightmapscale or the texel scale", "the map needs %d million texels, which is too many", most/1e6)
		return nil, diag.ErrReported
	}
	task, placers := env.Log.Start("light samples", most), make([]placer, env.Pool.Workers())
	for rest := batches; len(rest) > 0; {
		count := 0
		for size := 0; count < len(rest) && size < waveSize; count++ {
			size += rest[count].most
		}
		wave := rest[:count]
		rest = rest[count:]
		err := env.Pool.ForWorker(ctx, count, func(worker, i int) {
			p, b := &placers[worker], &wave[i]
			p.geometry, p.scene, p.chart = a.Geometry, scene, s.RasterOf(b.surface)
			if !b.vertices {
				p.placeChart(b)
			} else {
				s.VertexSamples[b.surface] = p.placeVertices(b)
			}
			task.Advance(b.most)
		})
		end := len(s.Points)
		for i := range wave {
			wave[i].first, end, most = int32(end), end+len(wave[i].samples), most-wave[i].most
		}
		if s.Points == nil {
			s.Points = make([]Sample, 0, end+most)
		}
		s.Points = s.Points[:end]
		err = cmp.Or(err, env.Pool.For(ctx, 1+count, func(job int) {
			if job > 0 {
				s.adopt(&wave[job-1])
			} else if len(rest) == 0 {
				s.Blocks = makeBlocks(batches, end)
			}
		}))
		if err != nil {
			return nil, err
		}
	}
	return s, nil
}

// plan returns the work to do, and the most samples that it can yield.
func (p *Placement) plan() (batches []batch, most int) {
	for i, chart := range p.Charts {
		p.Rasters[i].Chart = chart
		batches, most = append(batches, batch{surface: chart.Surfaces[0], most: chart.Width * chart.Height}), most+chart.Width*chart.Height
	}
	for i := range p.Surfaces {
		if s := &p.Surfaces[i]; s.Lit() && !s.Sky() && (p.ChartOf[i] == nil || p.unshadowedVertices) {
			batches, most = append(batches, batch{surface: int32(i), vertices: true, most: len(s.Corners)}), most+len(s.Corners)
		}
	}
	return batches, most
}

// adopt moves a batch's samples into Points, and corrects all that refers to them by number.
func (s *Samples) adopt(b *batch) {
	renumber := func(samples []int32) {
		for i, sample := range samples {
			if sample != None {
				samples[i] += b.first
			}
		}
	}
	for i := range b.samples {
		renumber(b.samples[i].Links[:])
	}
	copy(s.Points[b.first:], b.samples)
	b.samples = nil
	if b.vertices {
		renumber(s.VertexSamples[b.surface])
	} else {
		renumber(s.RasterOf(b.surface).SampleAt)
	}
}
