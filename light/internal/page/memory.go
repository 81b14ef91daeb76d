package page

import (
	"context"
	"slices"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/handover"
	"github.com/gobsp/gobsp/internal/par"
	"github.com/gobsp/gobsp/internal/query"
	"github.com/gobsp/gobsp/light/internal/atlas"
	"github.com/gobsp/gobsp/light/internal/direct"
	"github.com/gobsp/gobsp/light/internal/rgb"
)

// Memory is the seams and the tiles that one build leaves for the next, with the light that they show. The next only
// reads it.
type Memory struct {
	*atlas.Placement
	color, direction []rgb.Color
	perChart         []chartState
	vertexColors     [][4]uint8
	// grid was made from the blocks of probes that start at the keys of probes. Both are nil if the grid has styles.
	grid   []bsp.GridCell
	probes map[*direct.Probe]bool
	// groupOf has, for each chart, all that its stitches connect it to.
	groupOf [][]int32
}

// remember returns the memory of a packer that has made all its tiles and the grid.
func (p *packer) remember(placement *atlas.Placement, out *handover.Lighting) *Memory {
	m := &Memory{Placement: placement, color: p.Layer.Color, direction: p.Layer.Direction, perChart: p.PerChart,
		vertexColors: p.VertexColors, groupOf: make([][]int32, len(p.Charts))}
	if out.GridStyles == nil {
		m.grid, m.probes = out.Grid, make(map[*direct.Probe]bool, len(p.Layer.Probes))
		for _, probes := range p.Layer.Probes {
			m.probes[&probes[0]] = true
		}
	}
	for _, group := range p.groups {
		for _, chart := range group {
			m.groupOf[chart] = group
		}
	}
	return m
}

// keepsCells reports whether a block of the grid has the very probes that it had in the earlier build.
func (p *packer) keepsCells(block int) bool {
	return p.Earlier != nil && p.Earlier.probes[&p.Layer.Probes[block][0]]
}

// earlierChart returns the number that a chart had in the earlier build, or None if anything on it or near it is new.
func (p *packer) earlierChart(chart int32) int32 {
	switch {
	case p.Earlier == nil || p.History != nil && !p.History.Kept[chart]:
		return atlas.None
	case p.History != nil:
		return p.History.Charts.Before[chart]
	}
	return chart
}

// keepSeams takes over a chart's stitches and pieces from the earlier build, and reports whether they still hold.
func (p *packer) keepSeams(chart int32) bool {
	before := p.earlierChart(chart)
	if before == atlas.None {
		return false
	}
	old := &p.Earlier.perChart[before]
	now := chartState{Stitches: old.Stitches, Pieces: make([]piece, len(old.Pieces))}
	for i, part := range old.Pieces {
		now.Pieces[i] = piece{Surfaces: part.Surfaces, Rect: part.Rect}
	}
	if p.History != nil && !now.renumber(p.History) {
		return false
	}
	p.PerChart[chart] = now
	return true
}

// renumber gives the stitches and pieces the present numbers of their charts and surfaces, if they all have one.
func (c *chartState) renumber(history *atlas.History) bool {
	c.Stitches = slices.Clone(c.Stitches)
	for i := range c.Stitches {
		charts := &c.Stitches[i].Charts
		*charts = [2]int32{history.Charts.After[charts[0]], history.Charts.After[charts[1]]}
		if charts[1] == atlas.None {
			return false
		}
	}
	for i, part := range c.Pieces {
		c.Pieces[i].Surfaces = make([]int32, len(part.Surfaces))
		for k, surface := range part.Surfaces {
			c.Pieces[i].Surfaces[k] = history.Surfaces.After[surface]
		}
	}
	return true
}

// keepTiles takes over the tiles and vertex colours of each group of charts whose light is as it was. It takes the
// samples from their rasters, so that no later step works on them.
func (p *packer) keepTiles(ctx context.Context, pool par.Pool) error {
	if p.Earlier == nil {
		return nil
	}
	p.Placement = new(*p.Placement)
	p.Rasters = slices.Clone(p.Rasters)
	return pool.For(ctx, len(p.groups), func(g int) {
		group := p.groups[g]
		if first := p.earlierChart(group[0]); first == atlas.None || !slices.EqualFunc(group, p.Earlier.groupOf[first], p.looksAsBefore) {
			return
		}
		for _, chart := range group {
			p.copyTiles(chart, p.earlierChart(chart))
			p.Rasters[chart].SampleAt = nil
		}
	})
}

// looksAsBefore reports whether a chart is an earlier one, with the same light and the same styles' claims on its texels.
func (p *packer) looksAsBefore(chart, before int32) bool {
	now, old := &p.Rasters[chart], &p.Earlier.Rasters[before]
	same := func(values, earlier []rgb.Color) bool {
		return values == nil || slices.Equal(values[now.First:now.End], earlier[old.First:old.End])
	}
	return p.earlierChart(chart) == before && same(p.Layer.Color, p.Earlier.color) && same(p.Layer.Direction, p.Earlier.direction) &&
		slices.EqualFunc(p.PerChart[chart].Pieces, p.Earlier.perChart[before].Pieces, func(a, b piece) bool { return a.Parallel == b.Parallel })
}

func (p *packer) copyTiles(chart, before int32) {
	for i, part := range p.Earlier.perChart[before].Pieces {
		t := part.Tile
		p.PerChart[chart].Pieces[i].Tile = &tile{Width: t.Width, Height: t.Height, Bytes: t.Bytes, hash: t.hash, Holes: t.Holes}
	}
	for i, surface := range p.Charts[chart].Surfaces {
		old := &p.Earlier.Surfaces[p.Earlier.Charts[before].Surfaces[i]]
		copy(query.Part(p.VertexColors, p.Surfaces[surface].Record.Vertices), query.Part(p.Earlier.vertexColors, old.Record.Vertices))
	}
}
