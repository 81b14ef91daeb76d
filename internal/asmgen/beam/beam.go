package main

import (
	"math"

	"github.com/mmcloughlin/avo/operand"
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

func (g *generator) loadPolygon(at operand.Mem) polygon {
	p := polygon{g.loadAll(rows(at, row)), g.GP64()}
	g.MOVL(at.Offset(3*row), p.used.As32())
	return p
}

// heights measures corners against a plane whose four numbers lie some bytes apart.
func (g *generator) heights(corners triple, plane operand.Mem, apart int) vector {
	return g.sub(g.dot(g.splatAll(rows(plane, apart), 0), corners), g.splat(plane.Offset(3*apart)))
}

// eachCorner runs body for the usual number of lanes, and for the rest if the polygon uses any of them.
func (g *generator) eachCorner(used word, usual int, body func(lane int)) {
	done := g.newLabel("fewCorners")
	for lane := range 8 {
		if lane == usual {
			g.CMPL(used.As32(), operand.U8(1<<usual))
			g.JCS(operand.LabelRef(done))
		}
		body(lane)
	}
	g.Label(done)
}

func (g *generator) cut(b word, p polygon, heights vector) {
	index := g.where(heights, above, g.number(0))
	g.ANDL(p.used.As32(), index.As32())
	g.ADDL(p.used.As32(), index.As32())
	kept, removed := g.YMM(), g.YMM()
	g.VPMOVZXBD(field(b, "beam_table+cutTable_ends").Idx(index, 8), kept)
	g.MOVBLZX(field(b, "beam_table+cutTable_used").Idx(index, 1), p.used.As32())
	g.VPSRLD(operand.U8(3), kept, removed)
	low := g.do(g.VPERMPS, kept, heights)
	along := g.div(low, g.min(g.sub(low, g.do(g.VPERMPS, removed, heights)), g.number(-tiny)))
	for _, axis := range p.corners {
		from := g.do(g.VPERMPS, kept, axis)
		g.VADDPS(from, g.mul(g.sub(g.do(g.VPERMPS, removed, axis), from), along), axis)
	}
}

// spill stores the corners and the inverses of their depths, so that each can be spread over a register.
func (g *generator) spill(p polygon, heights vector) (corners triple, inverses operand.Mem) {
	room := g.AllocLocal(4 * row)
	corners, inverses = rows(room, row), room.Offset(3*row)
	for axis, values := range p.corners {
		g.VMOVUPS(values, corners[axis])
	}
	g.VMOVUPS(g.div(g.number(1), g.min(heights, g.number(-epsilon))), inverses)
	return corners, inverses
}

func (g *generator) narrow() {
	b, pass, w := g.parameter("b"), g.parameter("pass"), g.parameter("w")
	plane := operand.Mem{Base: g.parameter("p")}
	source := g.loadPolygon(field(b, "beam_source+Shape_outline"))
	heights := g.heights(source.corners, plane, 4)
	g.jumpIfNone(g.where(heights, above, g.number(epsilon)), "behind")
	g.cut(b, source, g.sub(heights, g.number(epsilon)))
	g.VMOVAPS(g.heights(source.corners, plane, 4), heights)
	g.Label("behind")
	corners, inverses := g.spill(source, heights)

	outward, reach := g.loadAll(rows(field(pass, "Shape_outward"), row)), g.load(field(w, "window_reach"))
	lean := g.load(g.number(-huge))
	g.eachCorner(source.used, 4, func(lane int) {
		beyond := g.sub(g.dot(outward, g.splatAll(corners, lane)), reach)
		g.VMAXPS(g.mul(beyond, g.splat(inverses.Offset(4*lane))), lean, lean)
	})
	scale := g.div(g.number(1), g.add(g.max(lean, g.sub(g.number(0), lean)), g.number(1)))
	for i, values := range append(outward[:], reach) {
		wall := g.mul(g.sub(values, g.mul(lean, g.splat(plane.Offset(4*i)))), scale)
		g.VMOVUPS(wall, field(b, "beam_walls").Offset(2*row*i))
	}
	g.VMOVUPS(g.load(field(w, "window_slope")), field(b, "beam_slope"))
	edges := g.GP32()
	g.MOVL(field(pass, "Shape_outline+polygon_used"), edges)
	g.MOVL(edges, field(b, "beam_cutting"))
	g.VZEROUPPER()
	g.RET()
}

// wallsAcross returns the walls that cut the target, and a word that is not zero if it is out.
func (g *generator) wallsAcross(b, target word, plane operand.Mem) (walls, out word) {
	p, from := g.loadPolygon(field(target, "Shape_outline")), field(b, "beam_walls").Offset(4*sourceWall)
	normal, fromNormal := g.splatAll(rows(plane, 4), 0), g.splatAll(rows(from, 2*row), 0)
	margin := g.YMM()
	g.VBLENDVPS(g.compare(g.dot(normal, fromNormal), below, g.number(-parallel)), g.number(epsilon), g.load(g.number(-epsilon)), margin)
	behind := g.sub(g.dot(normal, rows(field(b, "beam_source+Shape_outline"), row)), g.splat(plane.Offset(12)))
	ahead := g.sub(g.dot(fromNormal, p.corners), g.splat(from.Offset(6*row)))
	out = g.inAll(g.where(behind, atLeast, margin))
	g.ORL(g.inAll(g.where(ahead, atLeast, margin)).As32(), out.As32())
	walls = g.inAny(g.where(ahead, below, g.number(-epsilon)))
	g.ANDL(g.inAny(g.where(ahead, above, g.number(epsilon))).As32(), walls.As32())

	normals, low, high := g.loadAll(rows(field(b, "beam_walls"), 2*row)), g.load(g.number(huge)), g.load(g.number(-huge))
	g.eachCorner(p.used, 4, func(lane int) {
		along := g.dot(normals, g.splatAll(rows(field(target, "Shape_outline"), row), lane))
		g.VMINPS(along, low, low)
		g.VMAXPS(along, high, high)
	})
	dist := field(b, "beam_walls").Offset(6 * row)
	g.ORL(g.where(g.sub(low, dist), atLeast, g.number(-epsilon)).As32(), out.As32())
	cutting := g.where(g.sub(high, dist), above, g.number(slack))
	g.ANDL(field(b, "beam_cutting"), cutting.As32())
	g.ORL(cutting.As32(), walls.As32())
	return walls, out
}

// cast returns two words that are not zero if the beam misses and if it widens the window. It goes on
// after a miss, since a branch on that could not be predicted.
func (g *generator) cast(b, target, walls word, windows func() (old, merged word)) (misses, widens word) {
	p := g.loadPolygon(field(target, "Shape_outline"))
	misses = g.zero()
	g.jumpIfNone(walls, "inside")
	g.Label("clip")
	wall, rest := g.GP64(), g.GP64()
	g.TZCNTL(walls.As32(), wall.As32())
	heights := g.heights(p.corners, field(b, "beam_walls").Idx(wall, 4), 2*row)
	g.ORL(g.inAll(g.where(heights, atLeast, g.number(-epsilon))).As32(), misses.As32())
	g.cut(b, p, heights)
	g.LEAL(operand.Mem{Base: walls, Disp: -1}, rest.As32())
	g.ANDL(rest.As32(), walls.As32())
	g.JNE(operand.LabelRef("clip"))
	g.Label("inside")

	reach, steepest, flattest := g.measure(b, target, p)
	g.ORL(g.where(flattest, atLeast, field(b, "beam_slope")).As32(), misses.As32())
	steepest = g.min(steepest, field(b, "beam_slope"))
	old, merged := windows()
	oldReach, oldSlope := g.load(field(old, "window_reach")), g.load(field(old, "window_slope"))
	g.VMOVUPS(g.max(reach, oldReach), field(merged, "window_reach"))
	g.VMOVUPS(g.max(steepest, oldSlope), field(merged, "window_slope"))
	widens = g.where(reach, above, g.add(oldReach, g.number(epsilon)))
	g.ORL(g.where(steepest, above, g.add(oldSlope, g.number(slopeEpsilon))).As32(), widens.As32())
	return misses, widens
}

func (g *generator) measure(b, target word, p polygon) (reach, steepest, flattest vector) {
	corners, inverses := g.spill(p, g.heights(p.corners, field(b, "beam_walls").Offset(4*sourceWall), 2*row))
	outward, fromSource := g.loadAll(rows(field(target, "Shape_outward"), row)), g.loadAll(rows(field(b, "beam_source+Shape_outward"), row))
	reach, steepest, flattest = g.load(g.number(-huge)), g.load(g.number(-huge)), g.load(g.number(huge))
	g.eachCorner(p.used, 5, func(lane int) {
		corner := g.splatAll(corners, lane)
		g.VMAXPS(g.dot(corner, outward), reach, reach)
		slope := g.mul(g.sub(g.dot(corner, fromSource), field(b, "beam_rim")), g.splat(inverses.Offset(4*lane)))
		g.VMAXPS(slope, steepest, steepest)
		g.VMINPS(slope, flattest, flattest)
	})
	return reach, steepest, flattest
}
