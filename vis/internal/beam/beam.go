package beam

import (
	"math"
	"math/bits"

	"github.com/gobsp/gobsp/internal/geom"
)

const (
	epsilon = geom.VisEpsilon
	huge    = math.MaxFloat32
)

// window bounds the lines from the source that cross a Shape.
type window struct {
	// reach is how far their crossings lie in each of the shape's outward directions.
	reach lanes
	// slope bounds, for each outward direction of the source, how steeply the lines lean inward as seen from the
	// source's edge. That slope only decreases along a line, so the bound also holds at all later portals.
	slope lanes
}

// emptyWindow returns the window that no line crosses.
func emptyWindow() window {
	var w window
	for k := range width {
		w.reach[k], w.slope[k] = -huge, -huge
	}
	return w
}

// planes holds the eight walls of a beam, and then the source's own plane. All face outward.
type planes struct{ x, y, z, dist [2 * width]float32 }

const sourceWall = width

func (w *planes) at(k int) plane { return plane{w.x[k], w.y[k], w.z[k], w.dist[k]} }

func (w *planes) set(k int, p plane) { w.x[k], w.y[k], w.z[k], w.dist[k] = p.x, p.y, p.z, p.dist }

// beam bounds the lines that leave a source portal and pass a window on another.
type beam struct {
	walls planes
	// rim is how far the source reaches in each of its outward directions.
	rim, slope lanes
	// spilled is scratch for the vector kernels.
	spilled [4]lanes //nolint:unused // Only the assembly reads it.
	source  Shape
	table   cutTable
	// cutting has a bit for each wall that runs along a real edge of the portal. The other walls seldom clip
	// much, so they are used only to reject whole polygons.
	cutting uint32
}

// start makes the beam hold all lines through a source, from the back of one of its two sides to the front.
func (b *beam) start(source *Shape, side int32) {
	b.source, b.cutting = *source, 0
	b.walls.set(sourceWall, source.sides[side&1^1])
	c := &source.outline.corners
	for k := range width {
		b.walls.set(k, plane{dist: 1})
		b.rim[k], b.slope[k] = -huge, huge
		for i := range source.outline.count() {
			b.rim[k] = max(b.rim[k], source.outward.dot(k, c.x[i], c.y[i], c.z[i]))
		}
	}
}

// narrow makes the beam hold the lines from its source through a window on a shape in the plane p. Each
// wall is a separating plane: it passes through one edge of the window and touches the source.
func (b *beam) narrow(pass *Shape, p *plane, w *window) {
	g := b.source.outline
	var h lanes
	if _, high := g.heights(*p, &h); high > epsilon {
		for i := range h {
			h[i] -= epsilon
		}
		b.table.cut(&g, &h)
		g.heights(*p, &h)
	}
	c, out := &g.corners, &pass.outward
	for i := range g.count() {
		h[i] = 1 / min(h[i], -epsilon)
	}
	for k := range width {
		lean := float32(-huge)
		for i := range g.count() {
			lean = max(lean, (out.dot(k, c.x[i], c.y[i], c.z[i])-w.reach[k])*h[i])
		}
		scale := 1 / (max(lean, -lean) + 1)
		b.walls.set(k, plane{
			(out.x[k] - float32(lean*p.x)) * scale, (out.y[k] - float32(lean*p.y)) * scale,
			(out.z[k] - float32(lean*p.z)) * scale, (w.reach[k] - float32(lean*p.dist)) * scale,
		})
	}
	b.slope, b.cutting = w.slope, pass.outline.used
}

// cast finds where the beam crosses a target, after cutting it by some walls. Unless it misses, it
// sets merged to a window that holds both that place and the old window.
func (b *beam) cast(target *Shape, walls uint32, old, merged *window) (hits, widens bool) {
	g := target.outline
	for ; walls != 0; walls &= walls - 1 {
		var h lanes
		if low, _ := g.heights(b.walls.at(bits.TrailingZeros32(walls)), &h); low >= -epsilon {
			return false, false
		}
		b.table.cut(&g, &h)
	}
	return b.measure(&g, &target.outward, old, merged)
}

// wallsAcross returns the walls that are worth cutting the target with, unless it is out of the beam.
func (b *beam) wallsAcross(target *Shape, p *plane) (walls uint32, ok bool) {
	// The target must lie ahead of the source and lead away from it. The far side of a paper-thin
	// cell does neither, but leads the same way.
	from, margin := b.walls.at(sourceWall), float32(-epsilon)
	if float32(p.x*from.x)+float32(p.y*from.y)+float32(p.z*from.z) < -geom.VisParallel {
		margin = epsilon
	}
	var h lanes
	behind, _ := b.source.outline.heights(*p, &h)
	low, high := target.outline.heights(from, &h)
	if behind >= margin || low >= margin {
		return 0, false
	}
	if low < -epsilon && high > epsilon {
		walls = 1 << sourceWall
	}
	for k := range width {
		low, high = target.outline.heights(b.walls.at(k), &h)
		if low >= -epsilon {
			return 0, false
		}
		if high > geom.VisSlack {
			walls |= b.cutting & (1 << k)
		}
	}
	return walls, true
}

// measure finds the window around the part of a target that is inside the walls.
func (b *beam) measure(g *polygon, outward *vectors, old, merged *window) (hits, widens bool) {
	var h lanes
	g.heights(b.walls.at(sourceWall), &h)
	for i := range g.count() {
		h[i] = 1 / min(h[i], -epsilon)
	}
	c := &g.corners
	for k := range width {
		reach, steepest, flattest := float32(-huge), float32(-huge), float32(huge)
		for i := range g.count() {
			reach = max(reach, outward.dot(k, c.x[i], c.y[i], c.z[i]))
			slope := (b.source.outward.dot(k, c.x[i], c.y[i], c.z[i]) - b.rim[k]) * h[i]
			steepest, flattest = max(steepest, slope), min(flattest, slope)
		}
		if flattest >= b.slope[k] {
			return false, false
		}
		steepest = min(steepest, b.slope[k])
		if reach > old.reach[k]+epsilon || steepest > old.slope[k]+geom.VisSlopeEpsilon {
			widens = true
		}
		merged.reach[k], merged.slope[k] = max(reach, old.reach[k]), max(steepest, old.slope[k])
	}
	return true, widens
}
