// Package page packs light for a file: it makes the lightmap pages, the vertex colours and the grid's cells.
//
// Each chart's samples become a lightmap, whose seams are stitched to its neighbours'. The rectangles of it that the
// surfaces use are then downsampled into tiles, and the tiles are placed on pages.
package page

import (
	"cmp"
	"context"
	"image"
	"slices"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/handover"
	"github.com/gobsp/gobsp/internal/par"
	"github.com/gobsp/gobsp/internal/settings"
	"github.com/gobsp/gobsp/light/internal/atlas"
	"github.com/gobsp/gobsp/light/internal/direct"
	"github.com/gobsp/gobsp/light/internal/grid"
	"github.com/gobsp/gobsp/light/internal/level"
	"github.com/gobsp/gobsp/light/internal/rgb"
	"github.com/gobsp/gobsp/light/internal/shadow"
	"github.com/gobsp/gobsp/light/internal/source"
)

// Input is the light to pack, and where it was measured.
type Input struct {
	*atlas.Placement
	GridBlocks []grid.Block
	GridCells  int
	Scene      *shadow.Scene
	Fill       *source.Fill
	Options    *settings.Light
	Log        *diag.Log
	// Layer is the steady light for Pack, and that of another style for AddStyle.
	Layer direct.Layer
	// Budget is nil unless some texels are finer than usual.
	Budget *Budget
	// Earlier may be nil. History leads from its geometry to this one, and is nil if they are the same.
	Earlier *Memory
	History *atlas.History
}

// State is what AddStyle hands on to Pack. Its zero value holds no styles.
type State struct {
	PerChart     []chartState
	VertexColors [][4]uint8
	// groups are the sets of charts that stitches connect.
	groups [][]int32
	// Styled has the styles that reach each surface, and StyledGrid those that reach each block of the grid. Both are
	// in the order in which they were added.
	Styled     [][]styledLight
	StyledGrid [][]styledProbes
}

// A chartState is a chart's seams and pieces, and its lightmap until their tiles are made.
type chartState struct {
	Lightmap lightmap
	Stitches []stitch
	Pieces   []piece
}

type packer struct {
	Input
	State
}

// Pack returns the lumps of a lit file, and what a later build can use again. It takes over the state.
func Pack(ctx context.Context, pool par.Pool, in Input, styled State) (*handover.Lighting, *Memory, error) {
	p := &packer{in, styled}
	if err := p.start(ctx, pool); err != nil {
		return nil, nil, err
	}
	out := &handover.Lighting{Grid: make([]bsp.GridCell, p.GridCells)}
	hasStyles := p.Styled != nil && p.File.Format.HasStyles()
	if hasStyles {
		out.GridStyles = slices.Repeat([]bsp.GridStyles{{Styles: noStyles}}, p.GridCells)
	}
	p.chooseStyles()
	err := cmp.Or(pool.For(ctx, len(p.GridBlocks), func(block int) { p.encodeGrid(out, block) }), p.keepTiles(ctx, pool), p.makeAllTiles(ctx, pool, nil))
	if err != nil {
		return nil, nil, err
	}
	if err := pool.Do(ctx, func() { p.storePages(out) }, func() { p.setVertices(out) }); err != nil {
		return nil, nil, err
	}
	if hasStyles {
		p.setVertexStyles(out)
	}
	err = pool.For(ctx, len(p.PerChart), func(chart int) { p.setCoordinates(out, chart) })
	p.listScripted(out)
	p.copyToSkybox(out)
	if p.Options.VertexSoups {
		makeSoups(out.Surfaces)
	}
	return out, p.remember(in.Placement, out), err
}

// makeAllTiles colours the vertices, and makes the tiles of each chart that has samples. look, unless nil, is shown each
// such chart's finished lightmap.
func (p *packer) makeAllTiles(ctx context.Context, pool par.Pool, look func(chart int, m *lightmap)) error {
	if err := cmp.Or(pool.For(ctx, len(p.Surfaces), p.colorVertexLit), pool.For(ctx, len(p.Rasters), p.makeLightmap)); err != nil {
		return err
	}
	return cmp.Or(pool.For(ctx, len(p.groups), p.stitch), p.spendBudget(ctx, pool), par.ForScratch(ctx, pool, len(p.PerChart), func(f *fitter, chart int) {
		m := &p.PerChart[chart].Lightmap
		p.makeTiles(f, chart)
		if look != nil && m.Color != nil {
			look(chart, m)
		}
		*m = lightmap{}
	}))
}

// start fills in the parts of the state that do not depend on light, unless they are there.
func (p *packer) start(ctx context.Context, pool par.Pool) error {
	if p.PerChart != nil {
		return nil
	}
	p.PerChart, p.VertexColors = make([]chartState, len(p.Charts)), make([][4]uint8, len(p.File.Vertices))
	for i := range p.VertexColors {
		p.VertexColors[i] = p.File.Vertices[i].Color
	}
	kept := make([]bool, len(p.Charts))
	if err := pool.For(ctx, len(kept), func(chart int) { kept[chart] = p.keepSeams(int32(chart)) }); err != nil {
		return err
	}
	if slices.Contains(kept, false) {
		spans, err := p.indexSpans(ctx, pool)
		err = cmp.Or(err, par.ForScratch(ctx, pool, len(kept), func(f *seamFinder, chart int) {
			if !kept[chart] {
				f.packer, f.spans = p, spans
				p.PerChart[chart] = chartState{Stitches: f.find(p.Charts[chart]), Pieces: p.cut(p.Charts[chart])}
			}
		}))
		if err != nil {
			return err
		}
	}
	p.groups = p.connectedCharts()
	return nil
}

// images returns how many pages one set of coordinates serves: with a deluxemap, a page of directions follows each.
func (p *packer) images() int {
	if p.Options.Deluxe {
		return 2
	}
	return 1
}

// ambientOf returns the ambient light on a surface, which only the steady layer has.
func (p *packer) ambientOf(s *level.Surface) rgb.Color {
	if p.Layer.Style != 0 {
		return rgb.Color{}
	}
	return p.Fill.AmbientOf(s)
}

// setCoordinates points the surfaces of a chart at their tiles.
func (p *packer) setCoordinates(out *handover.Lighting, chart int) {
	var points []atlas.Point
	for _, piece := range p.PerChart[chart].Pieces {
		for _, index := range piece.Surfaces {
			s, t := &out.Surfaces[index], piece.Tile
			s.LightmapRect = [4]int32{int32(t.x), int32(t.y), int32(t.Width), int32(t.Height)}
			if !t.page.scripted {
				s.Lightmap = t.page.number
			}
			points = p.Charts[chart].VertexCoordinates(points[:0], p.Geometry, &p.Surfaces[index])
			for v, at := range points {
				out.Vertices[int(s.Vertices.First)+v].Lightmap = t.onPage(piece.Rect, at)
			}
			if out.SurfaceStyles != nil {
				p.setStyleCoordinates(out, index, piece.Rect, points)
			}
		}
	}
}

// onPage takes a point in the rectangle of a chart that a tile shows, perhaps with fewer texels, to its page.
func (t *tile) onPage(rect image.Rectangle, at atlas.Point) [2]float32 {
	along := func(x float64, from, count, to, kept int) float32 {
		share := max(0, min(1, (x-float64(from))/float64(max(1, count-1))))
		return float32((float64(to) + 0.5 + float64(share*float64(kept-1))) / float64(t.page.size))
	}
	return [2]float32{along(at.X, rect.Min.X, rect.Dx(), t.x, t.Width), along(at.Y, rect.Min.Y, rect.Dy(), t.y, t.Height)}
}
