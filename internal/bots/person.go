package bots

import (
	"iter"
	"math"

	"github.com/gobsp/gobsp/internal/bots/area"
	"github.com/gobsp/gobsp/internal/bots/world"
	"github.com/gobsp/gobsp/internal/geom"
)

// A person makes jumps that no link offers to a bot. So a finding stands only if the rough and generous
// searches of this file see no way either.
const (
	// A person is taken to leap up to furthestLeap units, and the floor is sought every lookSpacing units.
	furthestLeap, lookSpacing = 392, 48
	// rocketSkill is how much more speed a person gets from a rocket than a bot, by a hit at full strength.
	rocketSkill = 1.25
)

// A neighbour is what lies beyond the edge of an area.
type neighbour struct {
	// area is 0 for the void or a steep slope.
	area int32
	// rise is negative for a place below the edge.
	rise float64
}

// neighbours yields the floors beside an area, and what lies beneath a leap from each of its edges.
func (r *reviewer) neighbours(a int32) iter.Seq[neighbour] {
	return func(yield func(neighbour) bool) {
		for _, b := range r.Areas[a].Borders {
			if b.Beyond != 0 {
				if !yield(neighbour{area: b.Beyond}) {
					return
				}
				continue
			}
			pieces := math.Ceil(b.Len() / (2 * lookSpacing))
			for i := range int(pieces) {
				if !r.lookOut(b.A.Lerp(b.B, (float64(i)+0.5)/pieces).AddScaled(b.Out, -0.1), b.Out, yield) {
					return
				}
			}
		}
	}
}

// lookOut yields what lies below a line out from an edge, at floor level and at the top of a jump.
func (r *reviewer) lookOut(edge, out geom.Vec, yield func(neighbour) bool) bool {
	for _, lift := range [2]float64{1, r.rise(r.World.Player.JumpSpeed)} {
		from := r.Trace(edge.Add(geom.Vec{Z: area.Hover}), edge.Add(geom.Vec{Z: lift}), world.Solid).End
		room := r.Trace(from, from.AddScaled(out, furthestLeap), world.Solid).Fraction * furthestLeap
		for distance := 2.0; distance < room; distance += lookSpacing {
			at, below := r.Ground(from.AddScaled(out, distance), from.Z-r.World.Bounds.Min.Z)
			if !yield(neighbour{below, at.Z - edge.Z}) {
				return false
			}
		}
	}
	return true
}

// rise returns how high a player gets who leaves the ground at some speed, with a step at the top.
func (r *reviewer) rise(speed float64) float64 {
	return speed*speed/(2*max(r.World.Gravity, 1)) + r.World.Player.Step
}

// personGetsTo reports whether a person may get to an area by jumps, rocket jumps or things that move. It
// searches backwards, and notes the areas of a search that fails in hopeless.
func (r *reviewer) personGetsTo(goal int32, sources [][]int32, hopeless map[int32]bool) bool {
	body := &r.World.Player
	highest := r.rise(body.JumpSpeed + float64(rocketSkill*body.RocketSpeed))
	seen, queue := map[int32]bool{0: true}, []int32(nil)
	add := func(a int32) {
		if !seen[a] && !hopeless[a] {
			seen[a], queue = true, append(queue, a)
		}
	}
	for add(goal); len(queue) > 0; queue = queue[1:] {
		a := queue[0]
		if r.played[a] || r.nearOtherWay(r.Areas[a].Bounds) {
			return true
		}
		for _, source := range sources[a] {
			add(source)
		}
		for n := range r.neighbours(a) {
			if -n.rise <= highest {
				add(n.area)
			}
		}
	}
	for a := range seen {
		hopeless[a] = true
	}
	return false
}

// trap returns the areas to which a person without weapons is confined from a start. It returns nil if
// they can get to a free area, or fall to where there is no floor.
func (r *reviewer) trap(start int32, free []bool) []int32 {
	body := &r.World.Player
	inside, seen := []int32{start}, map[int32]bool{start: true}
	add := func(a int32) {
		if !seen[a] {
			seen[a], inside = true, append(inside, a)
		}
	}
	for i := 0; i < len(inside); i++ {
		if free[inside[i]] {
			return nil
		}
		for _, l := range r.Out[inside[i]] {
			if l.Travel.Ordinary() {
				add(l.To)
			}
		}
		for n := range r.neighbours(inside[i]) {
			if n.area != 0 {
				add(n.area)
			} else if n.rise < -body.Step {
				return nil
			}
		}
	}
	return inside
}
