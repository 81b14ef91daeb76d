package page

import (
	"context"
	"math"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/par"
	"github.com/gobsp/gobsp/light/internal/atlas"
	"github.com/gobsp/gobsp/light/internal/level"
	"github.com/gobsp/gobsp/light/internal/tuning"
)

// A span is three control points in a row along the rim of a patch.
type span struct {
	surface int32
	// number is its place along the rim.
	number   int
	controls [3]geom.Vertex
}

// rim returns a patch's spans, all the way round.
func rim(surface int32, g geom.Grid) (spans []span) {
	x, y := 0, 0
	for _, side := range [4]struct{ dx, dy, length int }{{1, 0, g.Width}, {0, 1, g.Height}, {-1, 0, g.Width}, {0, -1, g.Height}} {
		for range side.length / 2 {
			spans = append(spans, span{surface, len(spans), [3]geom.Vertex{*g.At(x, y), *g.At(x+side.dx, y+side.dy), *g.At(x+2*side.dx, y+2*side.dy)}})
			x, y = x+2*side.dx, y+2*side.dy
		}
	}
	return spans
}

// A spanIndex has the rim of each surface that is a patch with a chart, and all their spans by their control points.
type spanIndex struct {
	rims  [][]span
	byKey map[[3][3]int32][]*span
}

func (s *span) key() [3][3]int32 {
	return [3][3]int32{atlas.Snap(s.controls[0].Position), atlas.Snap(s.controls[1].Position), atlas.Snap(s.controls[2].Position)}
}

func (p *packer) indexSpans(ctx context.Context, pool par.Pool) (*spanIndex, error) {
	index := &spanIndex{make([][]span, len(p.Surfaces)), map[[3][3]int32][]*span{}}
	err := p.EachSurface(ctx, pool, func(i int32) {
		if p.ChartOf[i] != nil && p.Surfaces[i].Record.Type == bsp.Patch {
			index.rims[i] = rim(i, p.Controls(&p.Surfaces[i]))
		}
	})
	for _, spans := range index.rims {
		for i := range spans {
			const most = 4
			if key := spans[i].key(); key[0] != key[2] && len(index.byKey[key]) < most {
				index.byKey[key] = append(index.byKey[key], &spans[i])
			}
		}
	}
	return index, err
}

// stitchSpans joins a patch to the earlier ones that share a span with it. Rays can miss those where a patch is
// narrow, folded, or cut into other triangles than its neighbour.
func (f *seamFinder) stitchSpans(surface int32) {
	for i := range f.spans.rims[surface] {
		s := &f.spans.rims[surface][i]
		key := s.key()
		for _, other := range f.spans.byKey[[3][3]int32{key[2], key[1], key[0]}] {
			if other.surface < surface || other.surface == surface && other.number < i {
				f.stitchSpan(s, other)
			}
		}
	}
}

// stitchSpan joins two spans that run opposite ways.
func (f *seamFinder) stitchSpan(a, b *span) {
	if a.controls[1].Normal.Unit().Dot(b.controls[1].Normal.Unit()) < tuning.SmoothCosine {
		return
	}
	steps := max(stitchCount(f.onSpan(a, 0).at, f.onSpan(a, 1).at), stitchCount(f.onSpan(b, 0).at, f.onSpan(b, 1).at))
	for step := range steps {
		t := (float64(step) + 0.5) / float64(steps)
		f.join(f.onSpan(a, t), f.onSpan(b, 1-t))
	}
}

func (f *seamFinder) onSpan(s *span, t float64) *borderPoint {
	v := geom.Bezier(s.controls[0], s.controls[1], s.controls[2], t)
	corner := level.Corner{Position: v.Position, Control: [2]float32{float32(v.Lightmap[0]), float32(v.Lightmap[1])}}
	return &borderPoint{surface: s.surface, at: f.ChartOf[s.surface].Coordinates(&corner), position: v.Position, normal: v.Normal.Unit()}
}

// stitchCount puts three stitches in every two texels.
func stitchCount(from, to atlas.Point) int {
	return int(math.Ceil(float64(1.5 * max(math.Abs(to.X-from.X), math.Abs(to.Y-from.Y)))))
}
