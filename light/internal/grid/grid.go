// Package grid lights the lattice of points from which the engine lights players and items.
//
// It lights every fourth point each way, then every second, then the rest. Where the points
// around a new one agree, as in open sky they mostly do, it blends them instead.
package grid

import (
	"context"
	"fmt"
	"github.com/gobsp/gobsp/light/internal/memo"
	"slices"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/par"
	"github.com/gobsp/gobsp/internal/ray"
	"github.com/gobsp/gobsp/light/internal/direct"
	"github.com/gobsp/gobsp/light/internal/gather"
	"github.com/gobsp/gobsp/light/internal/level"
	"github.com/gobsp/gobsp/light/internal/page"
	"github.com/gobsp/gobsp/light/internal/source"
)

// Lighter makes the light grid. Set its exported fields, then call Light.
type Lighter struct {
	Direct   *direct.Engine
	Gatherer *gather.Gatherer
	Tone     *page.Tone
	// Coarseness, usually 1, scales how far apart points may be and still be blended.
	Coarseness float64
	// Changes limits the work to what they touch, once Transfer has restored the rest.
	Changes *direct.Changes

	layout bsp.Grid
	cells  []cell
	lamps  []bool
}

type place [3]int

func (l *Lighter) index(p place) int { return (p[2]*l.layout.Size[1]+p[1])*l.layout.Size[0] + p[0] }

func (l *Lighter) position(p place) geom.Vec {
	return geom.FromArray(l.layout.Origin).Add(geom.FromArray(l.layout.Step).Mul(geom.V(float64(p[0]), float64(p[1]), float64(p[2]))))
}

const widestStride = 4

// Light returns the grid's lump.
func (l *Lighter) Light(ctx context.Context, log *diag.Log) ([]bsp.GridCell, error) {
	const mostCells = 1 << 25
	var err error
	if l.layout, err = l.Direct.Level.File.Grid(); err != nil {
		return nil, err
	}
	if l.layout.Len() > mostCells {
		return nil, fmt.Errorf("the light grid has %d points: raise the world's gridsize key", l.layout.Len())
	}
	if l.layout.Len() == 0 {
		log.Warnf("no-light-grid", diag.Place{}, "enlarge the lightgrid brush, or lower the world's gridsize key",
			"the light grid has no points, so players and items are not lit")
		return nil, nil
	}
	if l.cells == nil || l.Changes == nil {
		l.cells = make([]cell, l.layout.Len())
	}
	l.markLamps()
	task := log.Start("light grid", len(l.bricks(4))+len(l.bricks(2))+len(l.bricks(1)))
	for stride := widestStride; stride > 0; stride /= 2 {
		// Bricks go a few at a time, which bounds the memory of their points.
		const together = 256
		for bricks := range slices.Chunk(l.bricks(stride), together) {
			if err := l.lightBricks(ctx, bricks, stride); err != nil {
				return nil, err
			}
			task.Advance(len(bricks))
		}
	}
	lump := make([]bsp.GridCell, len(l.cells))
	layer := l.layout.Size[0] * l.layout.Size[1]
	return lump, l.Direct.Pool.For(ctx, l.layout.Size[2], func(z int) {
		for i := z * layer; i < (z+1)*layer; i++ {
			lump[i] = l.cells[i].record()
		}
	})
}

// Transfer saves or restores the points.
func (l *Lighter) Transfer(t *memo.Tape) { memo.Slice(t, &l.cells) }

// markLamps keeps the points around each lamp from being blended, as a dim one may reach no others.
func (l *Lighter) markLamps() {
	l.lamps = make([]bool, len(l.cells))
	for i := range l.Direct.Lights {
		light := &l.Direct.Lights[i]
		if light.Kind == source.Sun || light.NoGrid {
			continue
		}
		for corner := range 8 {
			var p place
			inside := true
			for axis := range p {
				at := (light.Origin.At(axis)-float64(l.layout.Origin[axis]))/float64(l.layout.Step[axis]) + float64(corner>>axis&1)
				if inside = inside && at >= 0 && at < float64(l.layout.Size[axis]); inside {
					p[axis] = int(at)
				}
			}
			if inside {
				l.lamps[l.index(p)] = true
			}
		}
	}
}

// A brick is a cube of brickSide points each way, at some stride, and is named by its first point.
const brickSide = 8

func (l *Lighter) bricks(stride int) (bricks []place) {
	// The last point of an axis belongs to every stride, so it may lie a step beyond the others.
	size := l.layout.Size
	for z := 0; z < size[2]+stride-1; z += brickSide * stride {
		for y := 0; y < size[1]+stride-1; y += brickSide * stride {
			for x := 0; x < size[0]+stride-1; x += brickSide * stride {
				bricks = append(bricks, place{x, y, z})
			}
		}
	}
	return bricks
}

// A chore is the points of a brick that must be lit.
type chore struct {
	cells  []int32
	points [][3]float32
	glows  []direct.Glow
}

func (l *Lighter) lightBricks(ctx context.Context, bricks []place, stride int) error {
	pool, chores := l.Direct.Pool, make([]chore, len(bricks))
	err := par.ForScratch(ctx, pool, len(bricks), func(p *planner, i int) { chores[i] = l.plan(p, bricks[i], stride) })
	if err != nil {
		return err
	}
	var clouds []direct.Cloud
	for _, c := range chores {
		for first := 0; first < len(c.points); first += ray.Size {
			end := min(first+ray.Size, len(c.points))
			clouds = append(clouds, direct.Cloud{Points: c.points[first:end], Glows: c.glows[first:end]})
		}
	}
	if err := l.Direct.Points(ctx, clouds, slices.Max(l.layout.Step[:])/2); err != nil {
		return err
	}
	if err := l.Gatherer.Points(ctx, clouds); err != nil {
		return err
	}
	return pool.For(ctx, len(chores), func(i int) {
		for k, index := range chores[i].cells {
			l.expose(&l.cells[index], &chores[i].glows[k])
		}
	})
}

// A planner is one worker's memory.
type planner struct {
	octant, around level.Region
	target         direct.Target
}

// plan blends the points of a brick that can be, and finds open space near the others.
func (l *Lighter) plan(memory *planner, first place, stride int) (c chore) {
	const half = brickSide / 2
	step := geom.FromArray(l.layout.Step)
	for octant := range 8 {
		var low, high place
		for axis := range low {
			low[axis] = first[axis] + octant>>axis&1*half*stride
			high[axis] = low[axis] + (half-1)*stride
		}
		// The last point of an axis may lie short of its stride, and a blended point depends on others around it.
		bounds := geom.Box{Min: l.position(low).AddScaled(step, -float64(stride)), Max: l.position(high).Add(step)}
		reach := step.Scale(float64(widestStride - stride))
		if !l.Changes.TouchBox(&memory.target, geom.Box{Min: bounds.Min.Sub(reach), Max: bounds.Max.Add(reach)}) {
			continue
		}
		if memory.octant.Survey(l.Direct.Level, bounds); len(memory.octant.Clusters) == 0 {
			continue
		}
		for i := range half * half * half {
			p, fresh := l.point(low, i, stride)
			if !fresh || stride < widestStride && l.blend(p, 2*stride) {
				continue
			}
			at, open := l.findRoom(memory, l.position(p))
			if l.cells[l.index(p)] = (cell{moved: at != l.position(p)}); open {
				c.cells, c.points = append(c.cells, int32(l.index(p))), append(c.points, at.Array32())
			}
		}
	}
	c.glows = make([]direct.Glow, len(c.points))
	return c
}

// findRoom moves a point out of a solid, by up to half a step.
func (l *Lighter) findRoom(memory *planner, at geom.Vec) (geom.Vec, bool) {
	if open, _ := memory.octant.Open(at); open {
		return at, true
	}
	most := geom.FromArray(l.layout.Step).Scale(0.48)
	memory.around.Survey(l.Direct.Level, geom.Box{Min: at.Sub(most), Max: at.Add(most)})
	return memory.around.Nearest(at, most.Scale(0.125), most.Scale(0.5), most)
}

// point returns point i of an octant along a Z-order curve, and whether it first appears at this stride.
func (l *Lighter) point(low place, i, stride int) (p place, fresh bool) {
	fresh = stride == widestStride
	for axis := range p {
		last := l.layout.Size[axis] - 1
		if p[axis] = low[axis] + (i>>axis&1|i>>(axis+2)&2)*stride; p[axis] >= last+stride {
			return p, false
		}
		p[axis] = min(p[axis], last)
		fresh = fresh || p[axis]&stride != 0 && p[axis] != last
	}
	return p, fresh
}
