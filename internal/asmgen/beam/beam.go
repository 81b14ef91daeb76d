package main

import (
	"math"

	"github.com/gobsp/gobsp/internal/asmgen/lanes"
)

// These repeat constants of internal/geom and vis/internal/beam, whose tests fail if they differ.
const (
	epsilon      = 1.0 / 16
	parallel     = 0.9
	slack        = 4
	slopeEpsilon = 1.0 / 65536
	tiny         = 1e-20
	huge         = math.MaxFloat32
	sourceWall   = 8
)

// polygon is a beam.polygon in registers.
type polygon struct {
	corners triple
	used    word
}

func (g generator) loadPolygon(at address) polygon {
	return polygon{g.rows(at, row).all(), g.LoadWord(at.Plus(3*row), 4)}
}

// heights measures corners against a plane whose four numbers lie some bytes apart.
func (g generator) heights(corners components, plane address, apart int) vector {
	return g.sub(g.dot(g.splats(plane, apart), corners), g.splat(plane.Plus(3*apart)))
}

// eachCorner runs body for the usual number of corners, and for the rest if the polygon has any of them.
func (g generator) eachCorner(used word, usual int, body func(offset int)) {
	for lane := range usual {
		body(4 * lane)
	}
	g.If(g.With(lanes.ShiftRight, used, int32(usual)), func() {
		for lane := usual; lane < 8; lane++ {
			body(4 * lane)
		}
	})
}

func (g generator) cut(p polygon, heights vector) {
	index := g.Calculate(lanes.Add, g.and(g.below(g.number(0), heights), p.used), p.used)
	ends := g.own("beam_table+cutTable_ends").At(g.Calculate(lanes.Add, index, index))
	g.Assign(p.used, g.LoadWord(field(g.Calculate(lanes.Add, g.self, index), "beam_table+cutTable_used"), 1))
	var cut triple
	for part := range heights {
		kept, removed := g.Picker(ends.Plus(part*g.Lanes()), 0), g.Picker(ends.Plus(part*g.Lanes()), 3)
		low := kept(heights)
		along := g.Do(lanes.Div, low, g.Min(g.Sub(low, removed(heights)), g.Number(-tiny)))
		for axis, values := range p.corners {
			from := kept(values)
			cut[axis] = append(cut[axis], g.Add(g.Mul(g.Sub(removed(values), from), along), from))
		}
	}
	for axis := range cut {
		g.move(p.corners[axis], cut[axis])
	}
}

// spill stores the corners and the inverses of their depths, so that each can be spread over a register.
func (g generator) spill(p polygon, heights vector) (corners, inverses address) {
	corners, inverses = g.own("beam_spilled"), g.own("beam_spilled").Plus(3*row)
	for axis, values := range p.corners {
		g.store(corners.Plus(axis*row), values)
	}
	g.store(inverses, g.div(g.number(1), g.min(heights, g.number(-epsilon))))
	return corners, inverses
}

func (g generator) narrow(parameters []word) word {
	pass, plane, w := parameters[0], field(parameters[1], ""), parameters[2]
	source := g.loadPolygon(g.own("beam_source+Shape_outline"))
	heights := g.heights(source.corners.component, plane, 4)
	g.If(g.below(g.number(epsilon), heights), func() {
		g.cut(source, g.sub(heights, g.number(epsilon)))
		g.move(heights, g.heights(source.corners.component, plane, 4))
	})
	corners, inverses := g.spill(source, heights)

	outward, reach := g.rows(field(pass, "Shape_outward"), row).all(), g.load(field(w, "window_reach"))
	lean := g.variable(-huge)
	g.eachCorner(source.used, 4, func(offset int) {
		beyond := g.sub(g.dot(outward.component, g.splats(corners.Plus(offset), row)), reach)
		g.update(lanes.Max, lean, g.mul(beyond, g.splat(inverses.Plus(offset))))
	})
	scale := g.div(g.number(1), g.add(g.max(lean, g.sub(g.number(0), lean)), g.number(1)))
	for i, values := range append(outward[:], reach) {
		g.store(g.own("beam_walls").Plus(2*row*i), g.mul(g.sub(values, g.mul(lean, g.splat(plane.Plus(4*i)))), scale))
	}
	g.store(g.own("beam_slope"), g.load(field(w, "window_slope")))
	g.StoreWord(g.own("beam_cutting"), g.LoadWord(field(pass, "Shape_outline+polygon_used"), 4), 4)
	return 0
}

// wallsAcross returns the walls that cut the target, and a word that is not zero if it is out.
func (g generator) wallsAcross(target word, plane address) (walls, out word) {
	outline, from := field(target, "Shape_outline"), g.own("beam_walls").Plus(4*sourceWall)
	normal, fromNormal := g.splats(plane, 4).all(), g.splats(from, 2*row).all()
	cosine := g.Dot(lanes.Triple{normal[0][0], normal[1][0], normal[2][0]}, lanes.Triple{fromNormal[0][0], fromNormal[1][0], fromNormal[2][0]})
	less, more := g.number(-epsilon), g.number(epsilon)
	margin := g.everywhere(g.Do(lanes.Xor, less[0], g.Do(lanes.And, g.Do(lanes.Below, cosine, g.Number(-parallel)), g.Constant(1<<31))))
	behind := g.sub(g.dot(normal.component, g.rows(g.own("beam_source+Shape_outline"), row)), g.splat(plane.Plus(12)))
	ahead := g.sub(g.dot(fromNormal.component, g.rows(outline, row)), g.splat(from.Plus(6*row)))
	out = g.or(g.inAll(g.atMost(margin, behind)), g.inAll(g.atMost(margin, ahead)))
	walls = g.and(g.inAny(g.below(ahead, less)), g.inAny(g.below(more, ahead)))

	normals, low, high := g.rows(g.own("beam_walls"), 2*row).all(), g.variable(huge), g.variable(-huge)
	g.eachCorner(g.LoadWord(outline.Plus(3*row), 4), 4, func(offset int) {
		along := g.dot(normals.component, g.splats(outline.Plus(offset), row))
		g.update(lanes.Min, low, along)
		g.update(lanes.Max, high, along)
	})
	dist := g.load(g.own("beam_walls").Plus(6 * row))
	out = g.or(out, g.atMost(less, g.sub(low, dist)))
	return g.or(walls, g.and(g.below(g.number(slack), g.sub(high, dist)), g.LoadWord(g.own("beam_cutting"), 4))), out
}

// cast returns two words that are not zero if the beam misses and if it widens the window. It goes on
// after a miss, since a branch on that could not be predicted.
func (g generator) cast(target, walls word, windows func() (old, merged word)) (misses, widens word) {
	p := g.loadPolygon(field(target, "Shape_outline"))
	misses = g.Integer(0)
	g.If(walls, func() {
		g.Repeat(func() word {
			heights := g.heights(p.corners.component, g.own("beam_walls").At(g.Lowest(walls)), 2*row)
			g.Change(lanes.Or, misses, g.inAll(g.atMost(g.number(-epsilon), heights)))
			g.cut(p, heights)
			g.Change(lanes.And, walls, g.Plus(walls, -1))
			return walls
		})
	})
	reach, steepest, flattest := g.measure(target, p)
	slope := g.load(g.own("beam_slope"))
	misses, steepest = g.or(misses, g.atMost(slope, flattest)), g.min(steepest, slope)
	old, merged := windows()
	oldReach, oldSlope := g.load(field(old, "window_reach")), g.load(field(old, "window_slope"))
	g.store(field(merged, "window_reach"), g.max(reach, oldReach))
	g.store(field(merged, "window_slope"), g.max(steepest, oldSlope))
	wider := g.do(lanes.Below, g.add(oldReach, g.number(epsilon)), reach)
	return misses, g.bits(g.do(lanes.Or, wider, g.do(lanes.Below, g.add(oldSlope, g.number(slopeEpsilon)), steepest)))
}

func (g generator) measure(target word, p polygon) (reach, steepest, flattest vector) {
	corners, inverses := g.spill(p, g.heights(p.corners.component, g.own("beam_walls").Plus(4*sourceWall), 2*row))
	outward, fromSource := g.rows(field(target, "Shape_outward"), row).all(), g.rows(g.own("beam_source+Shape_outward"), row).all()
	reach, steepest, flattest = g.variable(-huge), g.variable(-huge), g.variable(huge)
	rim := g.load(g.own("beam_rim"))
	g.eachCorner(p.used, 5, func(offset int) {
		corner := g.splats(corners.Plus(offset), row).all()
		g.update(lanes.Max, reach, g.dot(corner.component, outward.component))
		slope := g.mul(g.sub(g.dot(corner.component, fromSource.component), rim), g.splat(inverses.Plus(offset)))
		g.update(lanes.Max, steepest, slope)
		g.update(lanes.Min, flattest, slope)
	})
	return reach, steepest, flattest
}
