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
}

// State is what AddStyle hands on to Pack. Its zero value holds no styles.
type State struct {
	PerChart     []chartState
	VertexColors [][4]uint8
	// Styled has the styles that reach each surface, and StyledGrid those that reach each block of the grid. Both are
	// in the order in which they were added.
	Styled     [][]styledLight
	StyledGrid [][]styledProbes
}

// A chartState is a chart's lightmap as it was before stitching, its seams, and its finished pieces.
type chartState struct {
	Lightmap lightmap
	Stitches []stitch
	Pieces   []piece
}

type packer struct {
	Input
	State
}

// Pack returns the lumps of a lit file. It takes over the state.
func Pack(ctx context.Context, pool par.Pool, in Input, styled State) (*handover.Lighting, error) {
	p := &packer{in, styled}
	if err := p.start(ctx, pool); err != nil {
		return nil, err
	}
	out := &handover.Lighting{Surfaces: slices.Clone(p.File.Surfaces), Vertices: slices.Clone(p.File.Vertices), Grid: make([]bsp.GridCell, p.GridCells)}
	hasStyles := p.Styled != nil && p.File.Format.HasStyles()
	if hasStyles {
		out.GridStyles = slices.Repeat([]bsp.GridStyles{{Styles: noStyles}}, p.GridCells)
	}
	p.chooseStyles()
	err := cmp.Or(pool.For(ctx, len(p.GridBlocks), func(block int) { p.encodeGrid(out, block) }), p.makeAllTiles(ctx, pool, nil))
	if err != nil {
		return nil, err
	}
	p.storePages(out)
	p.setVertices(out)
	if hasStyles {
		p.setVertexStyles(out)
	}
	err = pool.For(ctx, len(p.PerChart), func(chart int) { p.setCoordinates(out, chart) })
	p.listScripted(out)
	p.copyToSkybox(out)
	if p.Options.VertexSoups {
		makeSoups(out.Surfaces)
	}
	return out, err
}

// makeAllTiles colours the vertices, and makes the tiles of each chart that has samples. look, unless nil, is shown each
// such chart's finished lightmap.
func (p *packer) makeAllTiles(ctx context.Context, pool par.Pool, look func(chart int, m *lightmap)) error {
	if err := cmp.Or(pool.For(ctx, len(p.Surfaces), p.colorVertexLit), pool.For(ctx, len(p.Rasters), p.makeLightmap)); err != nil {
		return err
	}
	stitched, err := p.stitch(ctx, pool)
	return cmp.Or(err, pool.For(ctx, len(stitched), func(chart int) {
		p.makeTiles(chart, &stitched[chart])
		if look != nil && stitched[chart].Color != nil {
			look(chart, &stitched[chart])
		}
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
	var spans []stitch
	err := par.ForScratch(ctx, pool, 1+len(p.Charts), func(f *seamFinder, job int) {
		f.packer = p
		if job == 0 {
			spans = f.stitchSpans()
		} else {
			p.PerChart[job-1] = chartState{Stitches: f.find(p.Charts[job-1]), Pieces: p.cut(p.Charts[job-1])}
		}
	})
	for _, s := range spans {
		p.PerChart[s.Charts[0]].Stitches = append(p.PerChart[s.Charts[0]].Stitches, s)
	}
	return err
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
