package space

import (
	"github.com/gobsp/gobsp/internal/bots/world"
	"github.com/gobsp/gobsp/internal/geom"
)

// LeafAt returns the index of the leaf that holds a point, which is 0 in solid.
func (t *Tree) LeafAt(p geom.Vec) int32 {
	at := t.Root
	for at > 0 {
		n := &t.Nodes[at]
		at = n.Children[1]
		if n.Plane.Distance(p) > 0 {
			at = n.Children[0]
		}
	}
	return int32(-at)
}

// Hit says how a move ended.
type Hit struct {
	// Fraction is the share of the move that was made. It is below 1 if something was hit.
	Fraction float64
	End      geom.Vec
	// Normal is that of the surface that was hit. It is zero if there is none, or if the move began in solid.
	Normal geom.Vec
	// Leaf is the last open leaf on the way, or 0 if the move began in solid.
	Leaf int32
}

// Trace moves a player's origin until it would enter some contents. It stops a little short of them.
func (t *Tree) Trace(from, to geom.Vec, stop world.Contents) Hit {
	// A stretch is the rest of the move beyond a plane, which is taken up once the near side is done.
	type stretch struct {
		node Ref
		side int32
		end  float64
	}
	var room [16]stretch
	waiting, hit := room[:0], Hit{Fraction: 1, End: to}
	at, start, end, entered := t.Root, 0.0, 1.0, stretch{}
	for {
		for at > 0 {
			n := &t.Nodes[at]
			d0, d1 := n.Plane.Distance(from), n.Plane.Distance(to)
			near := int32(1)
			if d0 > 0 {
				near = 0
			}
			if d0 > 0 != (d1 > 0) {
				if crossing := d0 / (d0 - d1); crossing < start {
					near ^= 1
				} else if crossing <= end {
					waiting, end = append(waiting, stretch{at, near ^ 1, end}), crossing
				}
			}
			at = n.Children[near&1]
		}
		if at == 0 || t.Leaves[-at].Fill.Has(stop) {
			if hit.Leaf == 0 {
				return Hit{End: from}
			}
			return hit.against(t.Nodes[entered.node].Plane, from, to)
		}
		hit.Leaf = int32(-at)
		if len(waiting) == 0 {
			return hit
		}
		entered, waiting = waiting[len(waiting)-1], waiting[:len(waiting)-1]
		at, start, end = t.Nodes[entered.node].Children[entered.side], end, entered.end
	}
}

// against ends a move at a plane that it crosses.
func (h Hit) against(plane geom.Plane, from, to geom.Vec) Hit {
	d0, d1 := plane.Distance(from), plane.Distance(to)
	if d0 <= 0 {
		plane, d0, d1 = plane.Flip(), -d0, -d1
	}
	h.Fraction = max((d0-standOff)/(d0-d1), 0)
	h.End, h.Normal = from.Lerp(to, h.Fraction), plane.Normal
	return h
}

// Clip cuts a polygon by the tree, and visits the piece in each leaf.
func (t *Tree) Clip(arena *geom.Arena, w geom.Winding, visit func(leaf int32, piece geom.Winding)) {
	t.clip(t.Root, arena, w, visit)
}

func (t *Tree) clip(at Ref, arena *geom.Arena, w geom.Winding, visit func(int32, geom.Winding)) {
	for at > 0 && w != nil {
		n := &t.Nodes[at]
		switch w.SideOf(n.Plane, geom.Rounding) {
		case geom.Front:
			at = n.Children[0]
		case geom.Across:
			front, back := arena.Split(w, n.Plane, geom.Rounding)
			t.clip(n.Children[0], arena, front, visit)
			at, w = n.Children[1], back
		default:
			at = n.Children[1]
		}
	}
	if w != nil {
		visit(int32(-at), w)
	}
}

// OrBox returns the hit, or that of the same move against a solid box if that comes sooner.
func (h Hit) OrBox(box geom.Box, from, to geom.Vec) Hit {
	enter, leave, first := -1.0, 1.0, geom.Plane{}
	for _, side := range box.Planes() {
		switch d0, d1 := side.Distance(from), side.Distance(to); {
		case d0 > 0 && d1 > 0:
			return h
		case d0 > 0 && d0/(d0-d1) > enter:
			enter, first = d0/(d0-d1), side
		case d1 > 0:
			leave = min(leave, d0/(d0-d1))
		}
	}
	if enter < 0 || enter > leave || enter >= h.Fraction {
		return h
	}
	return h.against(first, from, to)
}
