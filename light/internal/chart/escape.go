package chart

import (
	"cmp"
	"math"
	"slices"

	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/light/internal/level"
)

// An exit is a way along a face and out of a brush.
type exit struct {
	way   geom.Vec
	depth float64
}

// escape slides a sample along its surface and out of a brush, as long as it stays in reach of
// its texel. It leaves some room if it can, as the very foot of a wall is darker than the texel's area.
func (p *placer) escape(t *texel, cell int, obstacle *level.Obstacle) bool {
	const leastRoom, mostBrushes = 0.5, 3
	return p.leave(t, cell, obstacle, p.sheet.Step/4, mostBrushes) || p.leave(t, cell, obstacle, leastRoom, mostBrushes-1)
}

// leave tries the nearest sides of a brush, and goes on through at most a number of brushes.
func (p *placer) leave(t *texel, cell int, obstacle *level.Obstacle, room float64, brushes int) bool {
	var memory [8]exit
	for _, e := range p.exits(memory[:0], t, obstacle) {
		moved := *t
		if !p.slide(&moved, cell, e.way.Scale(e.depth+room)) {
			continue
		}
		open, next := p.surroundings.Open(moved.position)
		if open && p.findFace(&moved, cell) {
			p.lift(&moved)
			// On a curve, lifting moves it again.
			open, _ = p.surroundings.Open(moved.position)
		} else {
			open = next != nil && next != obstacle && brushes > 1 && p.leave(&moved, cell, next, room, brushes-1)
		}
		if open {
			*t = moved
			return true
		}
	}
	return false
}

func (p *placer) exits(exits []exit, t *texel, obstacle *level.Obstacle) []exit {
	const steepest, reach, most = 0.2, 1.2, 4
	up := p.faces[t.face].up
	for i := range obstacle.Sides {
		side := &obstacle.Sides[i]
		inside := level.Clearance - side.Distance(t.position)
		if inside > reach*p.sheet.Step {
			continue
		}
		way := side.Normal.AddScaled(up, -side.Normal.Dot(up))
		if slope := way.Len(); slope > steepest && inside < reach*p.sheet.Step*slope {
			exits = append(exits, exit{way.Scale(1 / slope), inside / slope})
		}
	}
	slices.SortStableFunc(exits, func(a, b exit) int { return cmp.Compare(a.depth, b.depth) })
	return exits[:min(len(exits), most)]
}

// slide moves a sample in the plane of its face. It reports false if that leaves the sheet or the texel's neighbourhood.
func (p *placer) slide(t *texel, cell int, by geom.Vec) bool {
	const farthest = 1.3
	step, ok := p.faces[t.face].onSheet(by)
	if !ok {
		return false
	}
	t.at, t.position = Point{t.at.X + step.X, t.at.Y + step.Y}, t.position.Add(by)
	return t.at.X >= 0 && t.at.Y >= 0 && t.at.X <= float64(p.sheet.Width-1) && t.at.Y <= float64(p.sheet.Height-1) &&
		math.Abs(t.at.X-float64(cell%p.sheet.Width)) <= farthest && math.Abs(t.at.Y-float64(cell/p.sheet.Width)) <= farthest
}

// findFace looks for the face under a sample: among those of the texels around, then in its own surface.
func (p *placer) findFace(t *texel, cell int) bool {
	if p.faces[t.face].holds(t.at) {
		return true
	}
	width := p.sheet.Width
	for i := range 9 {
		if near := cell + (i/3-1)*width + i%3 - 1; near >= 0 && near < len(p.texels) {
			if f := p.texels[near].face; f != None && p.faces[f].holds(t.at) {
				t.face = f
				return true
			}
		}
	}
	surface := p.faces[t.face].surface
	for _, step := range [2]int32{-1, 1} {
		for f := t.face + step; f >= 0 && int(f) < len(p.faces) && p.faces[f].surface == surface; f += step {
			if p.faces[f].holds(t.at) {
				t.face = f
				return true
			}
		}
	}
	return false
}
