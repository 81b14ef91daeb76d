// Package atlas decides where light is sampled.
//
// A chart is a lattice of texels over surfaces that touch in one plane, or over one patch. As the surfaces share their
// texels, they meet without a seam. Each texel gets a sample: a point in open space just off the surface.
package atlas

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/gobsp/gobsp/internal/par"
	"github.com/gobsp/gobsp/internal/settings"
	"github.com/gobsp/gobsp/light/internal/level"
)

// Layout is the charts of a level. It depends on the geometry alone, and never changes once it is made.
type Layout struct {
	*level.Geometry
	// Charts has the largest first. ChartOf has the chart of each surface, or nil for one without a lightmap.
	Charts, ChartOf []*Chart
	// Borders has, for each surface, the edges at which its chart ends.
	Borders [][]Edge
	// Texels is about how many the surfaces cover, without the waste of packing.
	Texels float64
	// unshadowedVertices gives the vertices of a surface with a chart samples too.
	unshadowedVertices bool
}

// NewLayout gives a chart to each surface that takes a lightmap. finer, unless nil, has for each surface the factor by
// which its texels are smaller than was asked for.
func NewLayout(ctx context.Context, pool par.Pool, g *level.Geometry, options *settings.Light, finer []float64) (*Layout, error) {
	a := &Layout{Geometry: g, ChartOf: make([]*Chart, len(g.Surfaces)), Borders: make([][]Edge, len(g.Surfaces)), unshadowedVertices: options.UnshadowedVertices}
	if !options.VertexOnly {
		if err := a.makeCharts(ctx, pool, options, finer); err != nil {
			return nil, err
		}
	}
	slices.SortStableFunc(a.Charts, func(s, t *Chart) int { return cmp.Compare(t.Width*t.Height, s.Width*s.Height) })
	for i, chart := range a.Charts {
		chart.Number = int32(i)
	}
	texels := make([]float64, len(g.Surfaces))
	err := g.EachSurface(ctx, pool, func(i int32) { texels[i] = a.countTexels(i) })
	for _, count := range texels {
		a.Texels += count
	}
	return a, err
}

func (a *Layout) countTexels(surface int32) (texels float64) {
	chart, mesh := a.ChartOf[surface], &a.Surfaces[surface].Mesh
	if chart == nil {
		return 0
	}
	for t := range mesh.Triangles {
		c := chart.Corners(mesh, t)
		b := c[1].sub(c[0])
		texels += float64(math.Abs(c[2].sub(c[0]).dot(Point{b.Y, -b.X})) / 2)
	}
	// The renderer's bilinear filter reads half a texel beyond each border.
	for _, edge := range a.Borders[surface] {
		from, to := edge.Ends(mesh)
		along := chart.Coordinates(to).sub(chart.Coordinates(from))
		texels += float64(max(math.Abs(along.X), math.Abs(along.Y)) / 2)
	}
	return texels
}
