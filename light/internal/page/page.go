// Package page packs light for a file: it makes the lightmap pages, the vertex colours and the grid's cells.
//
// Each chart's samples become a lightmap, whose seams are stitched to its neighbours'. The rectangles of it that the
// surfaces use are then downsampled into tiles, and the tiles are placed on pages.
package page

import (
	"cmp"
	"context"
	"slices"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/handover"
	"github.com/gobsp/gobsp/internal/par"
	"github.com/gobsp/gobsp/internal/settings"
	"github.com/gobsp/gobsp/light/internal/atlas"
	"github.com/gobsp/gobsp/light/internal/direct"
	"github.com/gobsp/gobsp/light/internal/grid"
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
	// Layer is the steady light, which is the only style that IBSP has room for.
	Layer direct.Layer
}

// State is what lets a later Pack of the same geometry do without the light of whatever has not changed.
type State struct {
	PerChart     []chartState
	VertexColors [][4]uint8
	Grid         []bsp.GridCell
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

// Pack returns the lumps of a lit file. It takes over the state of an earlier call, which may be empty if the input
// has light for everything, and returns the new one.
func Pack(ctx context.Context, pool par.Pool, in Input, earlier State) (*handover.Lighting, State, error) {
	p := &packer{in, earlier}
	if p.VertexColors == nil {
		if err := p.start(ctx, pool); err != nil {
			return nil, State{}, err
		}
	}
	err := cmp.Or(
		pool.For(ctx, len(p.GridBlocks), p.encodeGrid),
		pool.For(ctx, len(p.Surfaces), p.colorVertexLit),
		pool.For(ctx, len(p.Rasters), p.makeLightmap))
	if err != nil {
		return nil, State{}, err
	}
	stitched, err := p.stitch(ctx, pool)
	if err := cmp.Or(err, pool.For(ctx, len(stitched), func(chart int) { p.makeTiles(chart, &stitched[chart]) })); err != nil {
		return nil, State{}, err
	}
	out := &handover.Lighting{Surfaces: slices.Clone(p.File.Surfaces), Vertices: slices.Clone(p.File.Vertices), Grid: p.Grid}
	for _, page := range p.drawPages(p.distinctTiles()) {
		if p.Options.PagesOutside() {
			out.Pages = append(out.Pages, tga(page, p.Options.PageSize))
		} else {
			out.Lightmaps = append(out.Lightmaps, bsp.Lightmap(page))
		}
	}
	p.setVertices(out)
	err = pool.For(ctx, len(p.PerChart), func(chart int) { p.setCoordinates(out, chart) })
	p.copyToSkybox(out)
	if p.Options.VertexSoups {
		makeSoups(out.Surfaces)
	}
	return out, p.State, err
}

// start fills in the parts of the state that do not depend on light.
func (p *packer) start(ctx context.Context, pool par.Pool) error {
	p.State = State{make([]chartState, len(p.Charts)), make([][4]uint8, len(p.File.Vertices)), make([]bsp.GridCell, p.GridCells)}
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

// distinctTiles makes pieces that look the same share a tile, and returns the tiles that remain.
func (p *packer) distinctTiles() (tiles []*tile) {
	known := make(map[string]*tile, len(p.PerChart))
	for _, c := range p.PerChart {
		for i, piece := range c.Pieces {
			if twin := known[string(piece.Tile.Bytes)]; twin != nil && twin.Width == piece.Tile.Width {
				c.Pieces[i].Tile = twin
			} else {
				known[string(piece.Tile.Bytes)], tiles = piece.Tile, append(tiles, piece.Tile)
			}
		}
	}
	return tiles
}

// drawPages places the tiles, and returns the pages as rows of RGB.
func (p *packer) drawPages(tiles []*tile) [][]byte {
	size := p.Options.PageSize
	tiles, count := placeTiles(tiles, size)
	pages := make([][]byte, p.images()*count)
	for i := range pages {
		pages[i] = make([]byte, 3*size*size)
	}
	for _, t := range tiles {
		for row := range p.images() * t.Height {
			page := pages[t.page*p.images()+row/t.Height]
			copy(page[3*((t.y+row%t.Height)*size+t.x):], t.Bytes[3*row*t.Width:][:3*t.Width])
		}
	}
	return pages
}

// setCoordinates points the surfaces of a chart at their tiles.
func (p *packer) setCoordinates(out *handover.Lighting, chart int) {
	var points []atlas.Point
	for _, piece := range p.PerChart[chart].Pieces {
		t := piece.Tile
		// onPage takes a coordinate in the piece to one in the tile, which may have fewer texels.
		onPage := func(x float64, from, count, to, kept int) float32 {
			share := max(0, min(1, (x-float64(from))/float64(max(1, count-1))))
			return float32((float64(to) + 0.5 + float64(share*float64(kept-1))) / float64(p.Options.PageSize))
		}
		for _, index := range piece.Surfaces {
			s := &out.Surfaces[index]
			s.Lightmap, s.LightmapRect = int32(t.page*p.images()), [4]int32{int32(t.x), int32(t.y), int32(t.Width), int32(t.Height)}
			points = p.Charts[chart].VertexCoordinates(points[:0], p.Geometry, &p.Surfaces[index])
			for v, at := range points {
				out.Vertices[int(s.Vertices.First)+v].Lightmap = [2]float32{
					onPage(at.X, piece.Rect.Min.X, piece.Rect.Dx(), t.x, t.Width), onPage(at.Y, piece.Rect.Min.Y, piece.Rect.Dy(), t.y, t.Height)}
			}
		}
	}
}

// tga returns a page as an image file, whose rows run from the bottom and whose texels are blue first.
func tga(page []byte, size int) []byte {
	const trueColor, bitsPerTexel = 2, 24
	file := append(make([]byte, 0, 18+len(page)), 0, 0, trueColor, 0, 0, 0, 0, 0, 0, 0, 0, 0, byte(size), byte(size>>8), byte(size), byte(size>>8), bitsPerTexel, 0)
	for y := size - 1; y >= 0; y-- {
		for texel := range slices.Chunk(page[3*y*size:][:3*size], 3) {
			file = append(file, texel[2], texel[1], texel[0])
		}
	}
	return file
}
