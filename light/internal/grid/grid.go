// Package grid lights the lattice of points from which the engine lights players and items.
package grid

import (
	"context"
	"fmt"
	"slices"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/geom/ray"
	"github.com/gobsp/gobsp/internal/par"
	"github.com/gobsp/gobsp/light/internal/direct"
	"github.com/gobsp/gobsp/light/internal/gather"
	"github.com/gobsp/gobsp/light/internal/level"
	"github.com/gobsp/gobsp/light/internal/memo"
	"github.com/gobsp/gobsp/light/internal/page"
)

// Lighter makes the light grid. Set its exported fields, then call Light.
type Lighter struct {
	Direct   *direct.Engine
	Gatherer *gather.Gatherer
	Tone     *page.Tone
	// Changes limits the work to what they touch, once Transfer has restored the rest.
	Changes *direct.Changes

	layout bsp.Grid
	cells  []bsp.GridCell
}

type place [3]int

func (l *Lighter) index(p place) int { return (p[2]*l.layout.Size[1]+p[1])*l.layout.Size[0] + p[0] }

func (l *Lighter) position(p place) geom.Vec {
	return geom.FromArray(l.layout.Origin).Add(geom.FromArray(l.layout.Step).Mul(geom.V(float64(p[0]), float64(p[1]), float64(p[2]))))
}

// Light returns the grid's lump.
func (l *Lighter) Light(ctx context.Context, layout bsp.Grid, log *diag.Log) ([]bsp.GridCell, error) {
	const mostCells = 1 << 25
	l.layout = layout
	if l.layout.Len() > mostCells {
		return nil, fmt.Errorf("the light grid has %d points: raise the world's gridsize key", l.layout.Len())
	}
	if l.layout.Len() == 0 {
		log.Warnf("no-light-grid", diag.Place{}, "enlarge the lightgrid brush, or lower the world's gridsize key",
			"the light grid has no points, so players and items are not lit")
		return nil, nil
	}
	if l.cells == nil || l.Changes == nil {
		l.cells = make([]bsp.GridCell, l.layout.Len())
	}
	bricks := l.bricks()
	task := log.Start("light grid", len(bricks))
	// Bricks go a few at a time, which bounds the memory of their points.
	const together = 256
	for some := range slices.Chunk(bricks, together) {
		if err := l.lightBricks(ctx, some); err != nil {
			return nil, err
		}
		task.Advance(len(some))
	}
	return l.cells, nil
}

// Transfer saves or restores the points.
func (l *Lighter) Transfer(t *memo.Tape) { memo.Slice(t, &l.cells) }

// A brick is a cube of brickSide points each way, and is named by its first point.
const brickSide = 8

func (l *Lighter) bricks() (bricks []place) {
	size := l.layout.Size
	for z := 0; z < size[2]; z += brickSide {
		for y := 0; y < size[1]; y += brickSide {
			for x := 0; x < size[0]; x += brickSide {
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

func (l *Lighter) lightBricks(ctx context.Context, bricks []place) error {
	pool, chores := l.Direct.Pool, make([]chore, len(bricks))
	err := par.ForScratch(ctx, pool, len(bricks), func(p *planner, i int) { chores[i] = l.plan(p, bricks[i]) })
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
			l.cells[index] = l.expose(&chores[i].glows[k])
		}
	})
}

// A planner is one worker's memory.
type planner struct {
	octant, around level.Region
	target         direct.Target
}

// plan finds open space at or near each point of a brick. It goes through each octant along a
// Z-order curve, which keeps the rays of a cloud close together.
func (l *Lighter) plan(memory *planner, first place) (c chore) {
	const half = brickSide / 2
	step := geom.FromArray(l.layout.Step)
	for octant := range 8 {
		var low, high place
		for axis := range low {
			low[axis] = first[axis] + octant>>axis&1*half
			high[axis] = min(low[axis]+half, l.layout.Size[axis]) - 1
		}
		if high[0] < low[0] || high[1] < low[1] || high[2] < low[2] {
			continue
		}
		bounds := geom.Box{Min: l.position(low).AddScaled(step, -0.5), Max: l.position(high).AddScaled(step, 0.5)}
		if !l.Changes.TouchBox(&memory.target, bounds) {
			continue
		}
		memory.octant.Survey(l.Direct.Level, bounds)
		if len(memory.octant.Clusters) == 0 {
			continue
		}
		for i := range half * half * half {
			p := place{low[0] + (i&1 | i>>2&2), low[1] + (i>>1&1 | i>>3&2), low[2] + (i>>2&1 | i>>4&2)}
			if p[0] > high[0] || p[1] > high[1] || p[2] > high[2] {
				continue
			}
			if at, open := l.findRoom(memory, l.position(p)); open {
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
	return memory.around.Nearest(at, geom.V(0.5, 0.5, 0.5), most.Scale(0.125), most.Scale(0.25), most.Scale(0.5), most)
}
