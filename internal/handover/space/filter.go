package space

import (
	"math"

	"github.com/gobsp/gobsp/internal/geom"
)

// Part is the piece of a polygon that lies in one leaf.
type Part struct {
	Leaf    int32
	Winding geom.Winding
}

// Cutter cuts polygons along a tree. It serves one goroutine.
type Cutter struct {
	Tree *Tree
	// Epsilon is how far a polygon may reach over a plane without being cut.
	Epsilon float64
	Arena   geom.Arena
}

// Cut appends the parts of w below the node or leaf at. A polygon that lies in a node's plane goes
// to the side that facing points to, or to both for the zero vector.
func (c *Cutter) Cut(parts []Part, at int32, w geom.Winding, facing geom.Vec) []Part {
	center, radius := sphereAround(w)
	radius += c.Epsilon + geom.OnPlane // far more than any rounding error
	for at >= 0 {
		node := &c.Tree.Nodes[at]
		// Most planes pass far from a polygon.
		if d := node.Plane.Distance(center); math.Abs(d) > radius {
			at = node.Children[math.Float64bits(d)>>63]
			continue
		}
		side := w.SideOf(node.Plane, c.Epsilon)
		if side == geom.On {
			side = sideFaced(node.Plane.Normal.Dot(facing))
			if side == geom.Across {
				parts, side = c.Cut(parts, node.Children[0], w, facing), geom.Back
			}
		}
		switch side {
		case geom.Front:
			at = node.Children[0]
		case geom.Back:
			at = node.Children[1]
		default:
			front, back := c.Arena.SplitAcross(w, node.Plane, c.Epsilon)
			parts = c.Cut(parts, node.Children[0], front, facing)
			at, w = node.Children[1], back
		}
	}
	return append(parts, Part{^at, w})
}

// sphereAround returns a sphere that holds a polygon, and is close to the smallest for a rectangle.
func sphereAround(w geom.Winding) (center geom.Vec, radius float64) {
	center = w.Center()
	for _, p := range w {
		radius = geom.Greater(radius, p.Sub(center).Dot(p.Sub(center)))
	}
	return center, math.Sqrt(radius)
}

func sideFaced(cosine float64) geom.Side {
	switch {
	case cosine > 0:
		return geom.Front
	case cosine < 0:
		return geom.Back
	}
	return geom.Across
}

// LeafsAround appends every leaf that the convex hull of some points reaches into, and perhaps a
// few that it passes closely. The hull counts as larger by margin; a negative margin makes a hull
// that only touches a leaf stay out of it.
func (t *Tree) LeafsAround(leafs []int32, points []geom.Vec, margin float64) []int32 {
	search := hullSearch{t, points, geom.BoxOf(points), margin}
	return search.below(leafs, 0)
}

type hullSearch struct {
	tree   *Tree
	points geom.Winding
	bounds geom.Box
	margin float64
}

func (s *hullSearch) below(leafs []int32, at int32) []int32 {
	for at >= 0 {
		node := &s.tree.Nodes[at]
		switch s.sideOf(node.Plane) {
		case geom.Front:
			at = node.Children[0]
		case geom.Back:
			at = node.Children[1]
		default:
			leafs, at = s.below(leafs, node.Children[0]), node.Children[1]
		}
	}
	if leaf := &s.tree.Leafs[^at]; leaf.Rim || leaf.Bounds.Overlaps(s.bounds.Grow(max(s.margin, geom.Rounding))) {
		leafs = append(leafs, ^at)
	}
	return leafs
}

func (s *hullSearch) sideOf(p geom.Plane) geom.Side {
	low, high := s.bounds.Span(p)
	if reach := max(s.margin, 0); low > reach {
		return geom.Front
	} else if high < -reach {
		return geom.Back
	}
	side := geom.On
	for _, v := range s.points {
		d := p.Distance(v)
		if d > -s.margin {
			side |= geom.Front
		}
		if d < s.margin {
			side |= geom.Back
		}
		if side == geom.Across {
			break
		}
	}
	return side
}
