package trace

import (
	"iter"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/geom/hull"
)

// LeafAt returns the index of the leaf that holds a point. A point on a plane is in front of it.
func (w *World) LeafAt(point [3]float32) int {
	nodes, p, index := w.orEmpty().nodes, hull.V(point), int32(0)
	for index >= 0 {
		n := &nodes[index]
		index = n.children[sideAt(n.Distance(p))]
	}
	return int(-1 - index)
}

// PointContents returns the contents of all the world's brushes that hold a point, ORed. Patches
// have no inside, and the space outside the level is empty.
func (w *World) PointContents(point [3]float32) bsp.Contents {
	w = w.orEmpty()
	return w.contentsAt(&w.leafs[w.LeafAt(point)], hull.V(point))
}

func (w *World) contentsAt(g *group, p hull.Vec) bsp.Contents {
	var contents bsp.Contents
	at := sweep{from: p, bounds: hull.Box{Min: p, Max: p}}
	for _, i := range g.brushes {
		if b := &w.brushes[i]; b.bounds.Overlaps(&at.bounds) && at.startsInside(w.sidesOf(b)) {
			contents |= b.contents
		}
	}
	return contents
}

func (w *World) sidesOf(b *brush) []hull.Side { return w.sides[b.sides.First:b.sides.End()] }

// LeafsAlong yields the leafs that the line from one point to another crosses, in order, solid ones
// too. Nothing stops the line.
func (w *World) LeafsAlong(from, to [3]float32) iter.Seq[int] {
	return func(yield func(int) bool) { w.orEmpty().walkLine(0, hull.V(from), hull.V(to), yield) }
}

func (w *World) walkLine(index int32, from, to hull.Vec, yield func(int) bool) bool {
	for index >= 0 {
		n := &w.nodes[index]
		d1, d2 := n.Distance(from), n.Distance(to)
		if side := sideAt(d1); side != sideAt(d2) {
			crossing := from.Lerp(to, d1/(d1-d2))
			if !w.walkLine(n.children[side], from, crossing, yield) {
				return false
			}
			from = crossing
		}
		index = n.children[sideAt(d2)]
	}
	return yield(int(-1 - index))
}

// sideAt returns the child that holds a point at some distance from its parent's plane.
func sideAt(distance float32) int {
	if distance < 0 {
		return 1
	}
	return 0
}

// LeafsInBox yields the leafs that a box may touch, front children first. It is the engine's test,
// which can name a leaf that only comes near a corner of the box.
func (w *World) LeafsInBox(low, high [3]float32) iter.Seq[int] {
	return func(yield func(int) bool) {
		w.orEmpty().walkBox(0, hull.Box{Min: hull.V(low), Max: hull.V(high)}, yield)
	}
}

func (w *World) walkBox(index int32, box hull.Box, yield func(int) bool) bool {
	center, half := box.Min.Mid(box.Max), box.Max.Sub(box.Min).Scale(0.5)
	for index >= 0 {
		n := &w.nodes[index]
		d, reach := n.Distance(center), n.Normal.Abs().Dot(half)
		if d >= reach {
			index = n.children[0]
			continue
		}
		if d > -reach && !w.walkBox(n.children[0], box, yield) {
			return false
		}
		index = n.children[1]
	}
	return yield(int(-1 - index))
}
