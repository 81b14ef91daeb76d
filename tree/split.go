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

func (n *buildNode) count() int {
	if n == nil {
		return 0
	}
	return 1 + n.children[0].count() + n.children[1].count()
}

// A pendingCell is a convex cell that has yet to be split. Its node will be stored through into.
type pendingCell struct {
	into **buildNode
	// faces is the cell's own list, which splitting it overwrites.
	faces  []*face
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
	all := make([]*face, len(faces))
	for i := range faces {
		all[i] = &faces[i]
	}
	for pending := []pendingCell{{&root, all, b.bounds, nil}}; len(pending) > 0; {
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
	nodes := root.count()
	c := &cells{Tree: &space.Tree{Nodes: make([]space.Node, 0, nodes), Leafs: make([]space.Leaf, 0, nodes+1)}, origins: make([]nodeOrigin, 0, nodes)}
	c.number(root, -1)
	return c, c.findPortals(b.ctx, b.bounds, b.pool)
}

// A splitter splits cells on one goroutine.
type splitter struct {
	chooser
	arena geom.Arena
	// back is scratch, and parts is room for the faces that cuts make.
	back  []*face
	parts []face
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
func (s *splitter) divide(faces []*face, plane geom.Plane) (front, back []*face) {
	front, back = faces[:0], s.back[:0]
	axis, axial := plane.Axial()
	for _, f := range faces {
		var low, high float64
		if axial {
			low, high = f.low[axis]-plane.Dist, f.high[axis]-plane.Dist
		} else {
			low, high = f.span(plane)
		}
		switch side, exact := sideOfSpan(low, high, geom.OnPlane), sideOfSpan(low, high, geom.SameDistance); {
		case side == geom.Front && exact == side:
			front = append(front, f)
		case side == geom.Back && exact == side:
			back = append(back, f)
		case side == geom.On && (exact == geom.On || math.Abs(s.planes[f.plane].Normal.Dot(plane.Normal)) > nearlyParallel):
		default:
			inFront, behind := s.arena.Split(f.winding, plane, geom.SameDistance)
			front, back = s.appendPart(front, f, inFront, side&geom.Front == 0), s.appendPart(back, f, behind, side&geom.Back == 0)
		}
	}
	s.back = back
	return front, slices.Clone(back)
}

func (s *splitter) appendPart(faces []*face, f *face, part geom.Winding, sliver bool) []*face {
	const partsPerBlock = 128
	if part == nil {
		return faces
	}
	if len(s.parts) == 0 {
		s.parts = make([]face, partsPerBlock)
	}
	made := &s.parts[0]
	*made, s.parts = f.with(part), s.parts[1:]
	if sliver {
		made.rank = rankSliver
	}
	return append(faces, made)
}

// span returns the least and the greatest distance of a face's corners from a plane.
func (f *face) span(plane geom.Plane) (low, high float64) {
	low, high = math.Inf(1), math.Inf(-1)
	for _, corner := range f.winding {
		d := plane.Distance(corner)
		low, high = geom.Lesser(low, d), geom.Greater(high, d)
	}
	return low, high
}

// sideOfSpan is Winding.SideOf, given the least and the greatest distance. It reads signs, which needs no branch.
func sideOfSpan(low, high, epsilon float64) geom.Side {
	return geom.Side(math.Float64bits(epsilon-high)>>63 | math.Float64bits(low+epsilon)>>63<<1)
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
