package tree

import (
	"math"
	"slices"

	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/handover/space"
)

// A buildNode is a node of a tree that is still being built. A nil child is a leaf.
type buildNode struct {
	plane    geom.Plane
	hint     bool
	children [2]*buildNode
}

// A pendingCell is a convex cell that has yet to be split. Its node will be stored through into.
type pendingCell struct {
	into   **buildNode
	faces  []face
	bounds geom.Box
	walls  *wall
}

// A wall is one of the planes that face out of a cell, in a list that sibling cells share.
type wall struct {
	plane  geom.Plane
	parent *wall
}

// partition splits the root cell until no face is left inside a leaf.
func (b *builder) partition(faces []face, rule splitRule) (*cells, error) {
	// The top of the tree is split level by level. A cell with few enough faces is finished by one job.
	const facesPerJob = 256
	splitters := make([]splitter, b.pool.Workers())
	var root *buildNode
	for pending := []pendingCell{{&root, faces, b.bounds, nil}}; len(pending) > 0; {
		next := make([][]pendingCell, len(pending))
		err := b.pool.ForWorker(b.ctx, len(pending), func(worker, i int) {
			s := &splitters[worker]
			s.planes, s.rule = b.scene.Planes, rule
			if len(pending[i].faces) <= facesPerJob {
				s.splitAll(pending[i])
			} else if children, ok := s.split(pending[i]); ok {
				next[i] = children[:]
			}
		})
		if err != nil {
			return nil, err
		}
		pending = slices.Concat(next...)
	}
	if root == nil {
		// The engine needs a node even for a single leaf.
		root = &buildNode{plane: geom.Plane{Normal: geom.Axis(0), Dist: b.bounds.Center().X}}
	}
	return b.cellsOf(root)
}

// cellsOf numbers the nodes and leaves below a root, and finds the portals between the leaves.
func (b *builder) cellsOf(root *buildNode) (*cells, error) {
	c := &cells{Tree: &space.Tree{}}
	c.number(root, -1)
	return c, c.findPortals(b.ctx, b.bounds, b.pool)
}

// A splitter splits cells on one goroutine.
type splitter struct {
	chooser
	arena      geom.Arena
	exactSides []geom.Side
}

func (s *splitter) splitAll(b pendingCell) {
	if children, ok := s.split(b); ok {
		s.splitAll(children[0])
		s.splitAll(children[1])
	}
}

func (s *splitter) split(b pendingCell) (children [2]pendingCell, ok bool) {
	plane, hint, ok := s.choose(b)
	if !ok {
		return children, false
	}
	node := &buildNode{plane: plane, hint: hint}
	*b.into = node
	front, back := s.divide(b.faces, plane)
	walls := &[2]wall{{plane.Flip(), b.walls}, {plane, b.walls}}
	children = [2]pendingCell{{&node.children[0], front, b.bounds, &walls[0]}, {&node.children[1], back, b.bounds, &walls[1]}}
	if axis, axial := plane.Axial(); axial {
		children[0].bounds.Min = b.bounds.Min.With(axis, plane.Dist)
		children[1].bounds.Max = b.bounds.Max.With(axis, plane.Dist)
	}
	return children, true
}

// divide sorts the faces to the two sides of a plane, and drops those that lie in it.
func (s *splitter) divide(faces []face, plane geom.Plane) (front, back []face) {
	s.sides = classify(s.sides[:0], faces, plane, geom.OnPlane)
	s.exactSides = classify(s.exactSides[:0], faces, plane, geom.SameDistance)
	count := tally(s.exactSides)
	front = make([]face, 0, count[geom.Front]+count[geom.Across])
	back = make([]face, 0, count[geom.Back]+count[geom.Across])
	for i, side := range s.sides {
		f, exact := &faces[i], s.exactSides[i]
		switch {
		case side == geom.On && (exact == geom.On || math.Abs(s.planes[f.plane].Normal.Dot(plane.Normal)) > nearlyParallel):
		case side == geom.Front && exact == side:
			front = append(front, *f)
		case side == geom.Back && exact == side:
			back = append(back, *f)
		default:
			inFront, behind := s.arena.Split(f.winding, plane, geom.SameDistance)
			front, back = appendPart(front, f, inFront, side&geom.Front == 0), appendPart(back, f, behind, side&geom.Back == 0)
		}
	}
	return front, back
}

func appendPart(faces []face, f *face, part geom.Winding, sliver bool) []face {
	switch {
	case part == nil:
		return faces
	case sliver:
		return append(faces, f.sliver(part))
	}
	return append(faces, f.with(part))
}

// classify appends the side that each face lies on. An axial plane must point along the positive
// axis, and only needs the face's bounding box.
func classify(sides []geom.Side, faces []face, plane geom.Plane, epsilon float64) []geom.Side {
	axis, axial := plane.Axial()
	for i := range faces {
		f, side := &faces[i], geom.On
		if !axial {
			sides = append(sides, f.winding.SideOf(plane, epsilon))
			continue
		}
		if f.high[axis]-plane.Dist > epsilon {
			side = geom.Front
		}
		if f.low[axis]-plane.Dist < -epsilon {
			side |= geom.Back
		}
		sides = append(sides, side)
	}
	return sides
}

func tally(sides []geom.Side) (count [4]int) {
	for _, side := range sides {
		count[side&geom.Across]++
	}
	return count
}

// number appends a subtree to Nodes and Leafs, depth first, and returns the index by which its parent refers to it.
func (c *cells) number(b *buildNode, parent int32) int32 {
	if b == nil {
		c.Leafs = append(c.Leafs, space.Leaf{Bounds: geom.EmptyBox(), Cluster: -1, Area: -1})
		return ^int32(len(c.Leafs) - 1)
	}
	at := int32(len(c.Nodes))
	c.Nodes = append(c.Nodes, space.Node{Plane: b.plane})
	c.origins = append(c.origins, nodeOrigin{parent, b.hint})
	for side, child := range b.children {
		number := c.number(child, at)
		c.Nodes[at].Children[side] = number
	}
	return at
}
