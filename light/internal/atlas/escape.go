package atlas

import (
	"cmp"
	"math"
	"slices"

	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/light/internal/level"
)

// An exit is a direction in a face's plane that leads out of a brush, and the distance to go.
type exit struct {
	way   geom.Vec
	depth float64
}

// escape slides a sample along its surface and out of a brush, and reports whether that worked. It leaves a quarter of
// a texel of room if it can, as the very foot of a wall is darker than most of the texel's area.
func (p *placer) escape(t *texelState, texel int, obstacle *level.Obstacle) bool {
	const leastRoom, mostBrushes = 0.5, 3
	moved, open := p.leave(*t, texel, obstacle, p.chart.Step/4, mostBrushes)
	if !open {
		moved, open = p.leave(*t, texel, obstacle, leastRoom, mostBrushes-1)
	}
	*t = moved
	return open
}

// leave tries each exit of a brush. Where one leads into another brush it goes on, through a number of brushes in all.
// It returns the sample in open space, or else as it was.
func (p *placer) leave(t texelState, texel int, obstacle *level.Obstacle, room float64, brushes int) (_ texelState, open bool) {
	var memory [8]exit
	for _, e := range p.exits(memory[:0], &t, obstacle) {
		moved := t
		if !p.slide(&moved, texel, e.way.Scale(e.depth+room)) {
			continue
		}
		free, next := p.surroundings.Obstacle(moved.position)
		if free && p.findFace(&moved, texel) {
			p.toWorld(&moved)
			// On a curve, toWorld moves the sample again, so it must be tested again.
			open = p.surroundings.Open(moved.position)
		} else if next != nil && next != obstacle && brushes > 1 {
			moved, open = p.leave(moved, texel, next, room, brushes-1)
		}
		if open {
			return moved, true
		}
	}
	return t, false
}

// exits appends the nearest ways out of a brush, leaving out sides that are over a texel away or lie flat on the face.
func (p *placer) exits(exits []exit, t *texelState, obstacle *level.Obstacle) []exit {
	const steepest, reach, most = 0.2, 1.2, 4
	up := p.faces[t.face].up
	for i := range obstacle.Sides {
		side := &obstacle.Sides[i]
		inside := level.Clearance - side.Distance(t.position)
		if inside > reach*p.chart.Step {
			continue
		}
		way := side.Normal.AddScaled(up, -side.Normal.Dot(up))
		if slope := way.Len(); slope > steepest && inside < reach*p.chart.Step*slope {
			exits = append(exits, exit{way.Scale(1 / slope), inside / slope})
		}
	}
	slices.SortStableFunc(exits, func(a, b exit) int { return cmp.Compare(a.depth, b.depth) })
	return exits[:min(len(exits), most)]
}

// slide moves a sample in the plane of its face. It reports false if that leaves the chart or the texel's neighbourhood.
func (p *placer) slide(t *texelState, texel int, by geom.Vec) bool {
	const farthest = 1.3
	step, ok := p.faces[t.face].onChart(by)
	if !ok {
		return false
	}
	t.at, t.position = Point{t.at.X + step.X, t.at.Y + step.Y}, t.position.Add(by)
	return t.at.X >= 0 && t.at.Y >= 0 && t.at.X <= float64(p.chart.Width-1) && t.at.Y <= float64(p.chart.Height-1) &&
		math.Abs(t.at.X-float64(texel%p.chart.Width)) <= farthest && math.Abs(t.at.Y-float64(texel/p.chart.Width)) <= farthest
}

// findFace finds the face under a sample that has moved: first among those of the texels around, then in its own
// surface.
func (p *placer) findFace(t *texelState, texel int) bool {
	if p.faces[t.face].holds(t.at) {
		return true
	}
	width := p.chart.Width
	for i := range 9 {
		if near := texel + (i/3-1)*width + i%3 - 1; near >= 0 && near < len(p.texels) {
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
