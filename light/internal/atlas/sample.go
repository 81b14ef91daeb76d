package atlas

import (
	"context"
	"math"

	"github.com/gobsp/gobsp/internal/par"

	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/light/internal/match"
)

// None stands in place of the index of a sample, a texel or a face that is not there.
const None = match.None

// Sample is a point in open space, just off a surface, at which the light of a texel or a vertex is measured. It is
// kept to 32 bytes, as a large map has millions.
type Sample struct {
	Position [3]float32
	Surface  int32
	// links has what to add to the sample's index for those of the texels at -X, +X, -Y and +Y. It is 0 where a wall
	// or an edge is in the way.
	links  [4]int16
	normal [3]int16
	// between is 0 for a node. Any other sample lies between two links, and has 1 plus the way to the nearer one.
	between uint8
	// covered says that something stands within a texel above the sample.
	covered bool
}

// normalSteps is the length of a stored normal. As a power of two, it keeps those along the axes exact.
const normalSteps = 1 << 14

// add appends a sample without links. It writes each field in place: building the value first and then copying it
// would make the processor wait for the small stores.
func (b *batch) add(position, normal geom.Vec, surface int32) {
	round := func(x float64) int16 { return int16(math.Floor(float64(x*normalSteps) + 0.5)) }
	b.samples = append(b.samples, Sample{})
	s := &b.samples[len(b.samples)-1]
	s.Position[0], s.Position[1], s.Position[2], s.Surface = float32(position.X), float32(position.Y), float32(position.Z), surface
	s.normal[0], s.normal[1], s.normal[2] = round(normal.X), round(normal.Y), round(normal.Z)
}

// Normal returns the way that the sample faces.
func (s *Sample) Normal() [3]float32 {
	return [3]float32{s.NormalAlong(0), s.NormalAlong(1), s.NormalAlong(2)}
}

// NormalAlong returns one component of Normal, which is quicker than copying all three out of an array.
func (s *Sample) NormalAlong(axis int) float32 {
	return float32(float32(s.normal[axis]) * (1.0 / normalSteps))
}

// Points is all the samples of a level.
type Points []Sample

// Link returns the sample of the next texel one way, or None. Ways 0 to 3 are -X, +X, -Y and +Y.
func (p Points) Link(sample int32, way int) int32 {
	if step := p[sample].links[way]; step != 0 {
		return sample + int32(step)
	}
	return None
}

// Samples is all the samples of a level, with the groups in which they are lit. It never changes once it is made.
type Samples struct {
	*Placement
	Points Points
	Blocks []Block
	// Lattice is nil unless it was asked for.
	*Lattice
	batches []batch
}

// EachSpan calls visit, on several threads, with ranges of samples that together are all of them.
func (s *Samples) EachSpan(ctx context.Context, pool par.Pool, visit func(first, end int32)) error {
	return EachSpan(ctx, pool, len(s.Points), visit)
}

// EachBatch is like EachSpan, but keeps each chart's samples in one range.
func (s *Samples) EachBatch(ctx context.Context, pool par.Pool, visit func(first, end int32)) error {
	return pool.For(ctx, len(s.batches), func(i int) { visit(s.batches[i].first, s.batches[i].first+s.batches[i].count) })
}

// EachSpan hands out ranges of any n items, each of which is too little work to hand out alone.
func EachSpan(ctx context.Context, pool par.Pool, n int, visit func(first, end int32)) error {
	const span = 2048
	return pool.For(ctx, (n+span-1)/span, func(i int) { visit(int32(i*span), int32(min(n, (i+1)*span))) })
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
	// SampleAt has the sample of each texel, row after row, or None. They are those from First up to End.
	SampleAt   []int32
	First, End int32
	Bleeds     []Bleed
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
