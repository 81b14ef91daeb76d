package atlas

import (
	"cmp"
	"context"
	"slices"

	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/handover"
	"github.com/gobsp/gobsp/light/internal/shadow"
)

// A batch is the samples of one chart, or of the vertices of one surface. One worker makes it, and numbers its
// samples from 0. They later move into Samples.Points, from index first on. The charts' batches come first, in order.
type batch struct {
	surface, first, count int32
	vertices              bool
	// most is how many samples there can be.
	most    int
	samples []Sample
	// slots has the sample of each texel or corner, or None.
	slots  []int32
	bleeds []Bleed
	runs   []run
	// extent holds all that was looked at to place the samples.
	extent geom.Box
	// longestLink is the most that two linked samples are apart along any axis.
	longestLink float32
	// kept is the batch of an earlier build that this one copies, until it has done so.
	kept *batch
}

// Place finds the samples of all surfaces, and their lattice if that is wanted. Given a History, which may be nil, it
// copies those that an edit has left alone, and completes the History.
func (a *Layout) Place(ctx context.Context, env *handover.Env, scene *shadow.Scene, spacing Spacing, history *History) (*Samples, error) {
	const mostSamples = 1 << 27
	s := &Samples{Placement: &Placement{a, make([]Raster, len(a.Charts)), make([][]int32, len(a.Surfaces))}}
	most := s.plan()
	if most > mostSamples {
		env.Log.Errorf("too-many-lightmaps", diag.Place{}, "raise _lightmapscale or the texel scale", "the map needs %d million texels, which is too many", most/1e6)
		return nil, diag.ErrReported
	}
	history.keepBatches(s)
	s.Points = make(Points, 0, min(most, s.likelyCount()))
	task, placers := env.Log.Start("light samples", most), make([]placer, env.Pool.Workers())
	memory := make([]Sample, min(most, len(placers)*samplesPerWorker))
	for rest := s.batches; len(rest) > 0; {
		wave := nextWave(rest, &memory)
		rest = rest[len(wave):]
		err := env.Pool.ForWorker(ctx, len(wave), func(worker, i int) {
			p, b := &placers[worker], &wave[i]
			p.geometry, p.scene, p.chart, p.batch, p.spacing = a.Geometry, scene, a.ChartOf[b.surface], b, spacing
			switch {
			case b.kept != nil:
			case b.vertices:
				p.placeVertices()
			default:
				p.placeChart()
			}
			task.Advance(b.most)
		})
		end := int32(len(s.Points))
		for i := range wave {
			b := &wave[i]
			b.first, b.count = end, int32(len(b.samples))
			end += b.count
		}
		s.Points = slices.Grow(s.Points, int(end)-len(s.Points))[:end]
		if err := cmp.Or(err, env.Pool.For(ctx, len(wave), func(i int) { s.adopt(&wave[i], history) })); err != nil {
			return nil, err
		}
	}
	err := s.makeBlocks(ctx, env.Pool)
	if err == nil && spacing != NoLattice {
		s.Lattice, err = newLattice(ctx, env.Pool, s)
	}
	if err == nil && history != nil {
		err = history.pairSamples(ctx, env.Pool, s)
	}
	return s, err
}

// plan lists the batches, and returns the most samples that they can yield.
func (s *Samples) plan() (most int) {
	s.batches = make([]batch, 0, len(s.Surfaces))
	for _, chart := range s.Charts {
		s.batches = append(s.batches, batch{surface: chart.Surfaces[0], most: chart.Width * chart.Height})
	}
	for i := range s.Surfaces {
		if surface := &s.Surfaces[i]; surface.Lit() && !surface.Sky() && (s.ChartOf[i] == nil || s.unshadowedVertices) {
			s.batches = append(s.batches, batch{surface: int32(i), vertices: true, most: len(surface.Corners)})
		}
	}
	for i := range s.batches {
		most += s.batches[i].most
	}
	return most
}

// likelyCount returns a little more than the number of samples that most maps end up with.
func (s *Samples) likelyCount() int {
	const perBatch = 8
	count := int(s.Texels) + perBatch*len(s.batches)
	for _, b := range s.batches[len(s.Charts):] {
		count += b.most
	}
	return count + count/16
}

// samplesPerWorker is each worker's share of a wave: two charts that fill a usual page.
const samplesPerWorker = 1 << 15

// nextWave returns the batches to place next, with room for their samples in memory that the last wave has left.
// Placing them in waves keeps a map from ever holding all of its samples twice.
func nextWave(batches []batch, memory *[]Sample) []batch {
	count, size := 0, 0
	for ; count < len(batches) && (size == 0 || size+batches[count].most <= len(*memory)); count++ {
		if batches[count].kept == nil {
			size += batches[count].most
		}
	}
	if size > len(*memory) {
		*memory = make([]Sample, size)
	}
	free := (*memory)[:size]
	for i := range batches[:count] {
		if b := &batches[i]; b.kept == nil {
			b.samples, free = free[:0:b.most], free[b.most:]
		}
	}
	return batches[:count]
}

// adopt moves a batch's samples into Points, and corrects all that refers to them by number.
func (s *Samples) adopt(b *batch, history *History) {
	samples, shift := s.Points[b.first:][:b.count], b.first
	copy(samples, b.samples)
	if b.kept != nil {
		b.slots, b.bleeds, b.runs, b.extent = slices.Clone(b.kept.slots), b.kept.bleeds, b.kept.runs, b.kept.extent
		shift -= b.kept.first
		for i := range samples {
			samples[i].Surface = history.Surfaces.After[samples[i].Surface]
		}
	}
	for i, sample := range b.slots {
		if sample != None {
			b.slots[i] += shift
		}
	}
	b.samples, b.kept = nil, nil
	if b.vertices {
		s.VertexSamples[b.surface] = b.slots
	} else {
		*s.RasterOf(b.surface) = Raster{s.ChartOf[b.surface], b.slots, b.first, b.first + b.count, b.bleeds}
	}
}
