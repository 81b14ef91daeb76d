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
	"github.com/gobsp/gobsp/light/internal/level"
)

// Block is up to 64 grid points that lie near each other and are lit together.
type Block struct {
	// Points are in open space, at or near their cells' positions. Cells has the index of each in the grid's lump.
	Points [][3]float32
	Cells  []int32
	Bounds geom.Box
}

// One worker places a cube of cubeSide cells each way, an octant of 64 cells at a time.
const cubeSide, octantSide = 8, 4

// A placer is one worker's memory. octant holds the solids of an octant, and around those near one point.
type placer struct {
	geometry       *level.Geometry
	grid           bsp.Grid
	octant, around level.Region
}

// Place finds a point for each cell that is in or near open space.
func Place(ctx context.Context, env *handover.Env, g *level.Geometry, grid bsp.Grid) ([]Block, error) {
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
	err := par.ForScratch(ctx, env.Pool, len(blocks), func(p *placer, i int) {
		p.geometry, p.grid = g, grid
		for octant := range 8 {
			var low [3]int
			for axis, cube := range [3]int{i % cubes(0), i / cubes(0) % cubes(1), i / cubes(0) / cubes(1)} {
				low[axis] = cube*cubeSide + octant>>axis&1*octantSide
			}
			blocks[i] = p.placeOctant(blocks[i], low)
		}
	})
	return slices.Concat(blocks...), err
}

// placeOctant appends the points of the octant that starts at a cell. It visits them along a Z-order curve, which
// keeps the rays of a block close together.
func (p *placer) placeOctant(blocks []Block, low [3]int) []Block {
	size, step := p.grid.Size, geom.FromArray(p.grid.Step)
	position := func(x, y, z int) geom.Vec {
		return geom.FromArray(p.grid.Origin).Add(step.Mul(geom.V(float64(x), float64(y), float64(z))))
	}
	last := position(min(low[0]+octantSide, size[0])-1, min(low[1]+octantSide, size[1])-1, min(low[2]+octantSide, size[2])-1)
	bounds := geom.Box{Min: position(low[0], low[1], low[2]).AddScaled(step, -0.5), Max: last.AddScaled(step, 0.5)}
	if low[0] >= size[0] || low[1] >= size[1] || low[2] >= size[2] {
		return blocks
	}
	p.octant.Load(p.geometry, bounds)
	for i := 0; i < ray.Size && len(p.octant.Clusters) > 0; i++ {
		x, y, z := low[0]+(i&1|i>>2&2), low[1]+(i>>1&1|i>>3&2), low[2]+(i>>2&1|i>>4&2)
		if x >= size[0] || y >= size[1] || z >= size[2] {
			continue
		}
		if at, open := p.findRoom(position(x, y, z)); open {
			if len(blocks) == 0 || len(blocks[len(blocks)-1].Cells) == ray.Size {
				blocks = append(blocks, Block{make([][3]float32, 0, ray.Size), make([]int32, 0, ray.Size), geom.EmptyBox()})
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
	p.around.Load(p.geometry, geom.Box{Min: at.Sub(most), Max: at.Add(most)})
	return p.around.Nearest(at, geom.V(0.5, 0.5, 0.5), most.Scale(0.125), most.Scale(0.25), most.Scale(0.5), most)
}
