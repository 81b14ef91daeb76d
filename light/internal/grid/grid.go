// Package grid places the points of the light grid, from which the engine lights players and items.
package grid

import (
	"context"
	"fmt"
	"slices"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/geom/ray"
	"github.com/gobsp/gobsp/internal/handover"
	"github.com/gobsp/gobsp/internal/par"
	"github.com/gobsp/gobsp/light/internal/edit"
	"github.com/gobsp/gobsp/light/internal/level"
)

// Block is up to 64 grid points that lie near each other and are lit together.
type Block struct {
	// Points are in open space, at or near their cells' positions. Cells has the index of each in the grid's lump.
	Points [][3]float32
	Cells  []int32
	Bounds geom.Box
	// cube is the number of the cube that its cells lie in.
	cube int
}

// One worker places a cube of cubeSide cells each way, an octant of 64 cells at a time.
const cubeSide, octantSide = 8, 4

// A placer is one worker's memory. octant holds the solids of an octant, and around those near one point.
type placer struct {
	geometry       *level.Geometry
	grid           bsp.Grid
	octant, around level.Region
}

// Place finds a point for each cell that is in or near open space. Given an edit, which may be nil, it takes over
// the earlier blocks that are far from it.
func Place(ctx context.Context, env *handover.Env, g *level.Geometry, grid bsp.Grid, earlier []Block, change *edit.Edit) ([]Block, error) {
	const mostCells = 1 << 25
	if grid.Len() > mostCells {
		return nil, fmt.Errorf("the light grid has %d points: raise the world's gridsize key", grid.Len())
	}
	if grid.Len() == 0 {
		env.Log.Warnf("no-light-grid", diag.Place{}, "enlarge the lightgrid brush, or lower the world's gridsize key",
			"the light grid has no points, so players and items are not lit")
		return nil, nil
	}
	cubes := func(axis int) int { return (grid.Size[axis] + cubeSide - 1) / cubeSide }
	blocks := make([][]Block, cubes(0)*cubes(1)*cubes(2))
	for i := 0; change != nil && i < len(earlier); i++ {
		blocks[earlier[i].cube] = append(blocks[earlier[i].cube], earlier[i])
	}
	err := par.ForScratch(ctx, env.Pool, len(blocks), func(p *placer, i int) {
		p.geometry, p.grid = g, grid
		corner := [3]int{i % cubes(0) * cubeSide, i / cubes(0) % cubes(1) * cubeSide, i / cubes(0) / cubes(1) * cubeSide}
		if change != nil && !change.Touches(p.boundsOf(corner, cubeSide)) {
			return
		}
		blocks[i] = nil
		for octant := range 8 {
			low := corner
			for axis := range low {
				low[axis] += octant >> axis & 1 * octantSide
			}
			blocks[i] = p.placeOctant(blocks[i], low)
		}
		for k := range blocks[i] {
			blocks[i][k].cube = i
		}
	})
	return slices.Concat(blocks...), err
}

func (p *placer) position(x, y, z int) geom.Vec {
	return geom.FromArray(p.grid.Origin).Add(geom.FromArray(p.grid.Step).Mul(geom.V(float64(x), float64(y), float64(z))))
}

// boundsOf returns the space of a cube of cells, as far as it lies in the grid.
func (p *placer) boundsOf(low [3]int, side int) geom.Box {
	size, step := p.grid.Size, geom.FromArray(p.grid.Step)
	last := p.position(min(low[0]+side, size[0])-1, min(low[1]+side, size[1])-1, min(low[2]+side, size[2])-1)
	return geom.Box{Min: p.position(low[0], low[1], low[2]).AddScaled(step, -0.5), Max: last.AddScaled(step, 0.5)}
}

// placeOctant appends the points of the octant that starts at a cell. It visits them along a Z-order curve, which
// keeps the rays of a block close together.
func (p *placer) placeOctant(blocks []Block, low [3]int) []Block {
	size := p.grid.Size
	if low[0] >= size[0] || low[1] >= size[1] || low[2] >= size[2] {
		return blocks
	}
	p.octant.Load(p.geometry, p.boundsOf(low, octantSide))
	for i := 0; i < ray.Size && len(p.octant.Clusters) > 0; i++ {
		x, y, z := low[0]+(i&1|i>>2&2), low[1]+(i>>1&1|i>>3&2), low[2]+(i>>2&1|i>>4&2)
		if x >= size[0] || y >= size[1] || z >= size[2] {
			continue
		}
		if at, open := p.findRoom(p.position(x, y, z)); open {
			if len(blocks) == 0 || len(blocks[len(blocks)-1].Cells) == ray.Size {
				blocks = append(blocks, Block{Points: make([][3]float32, 0, ray.Size), Cells: make([]int32, 0, ray.Size), Bounds: geom.EmptyBox()})
			}
			b := &blocks[len(blocks)-1]
			b.Points, b.Cells = append(b.Points, at.Array32()), append(b.Cells, int32((z*size[1]+y)*size[0]+x))
			b.Bounds = b.Bounds.Add(geom.FromArray(at.Array32()))
		}
	}
	return blocks
}

// findRoom moves a point out of a solid by the least distance that frees it, up to half a cell.
func (p *placer) findRoom(at geom.Vec) (geom.Vec, bool) {
	if p.octant.Open(at) {
		return at, true
	}
	most := geom.FromArray(p.grid.Step).Scale(0.48)
	p.around.Narrow(&p.octant, geom.Box{Min: at.Sub(most), Max: at.Add(most)})
	return p.around.Nearest(at, geom.V(0.5, 0.5, 0.5), most.Scale(0.125), most.Scale(0.25), most.Scale(0.5), most)
}
