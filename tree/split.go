package tree

import (
	"math"
	"slices"

	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/handover/space"
)

// A branch is a node while the tree grows. A leaf is a nil child.
type branch struct {
	plane    geom.Plane
	hint     bool
	children [2]*branch
}

// A bud is a cell that has yet to be split, with the place for the result.
type bud struct {
	into   **branch
	faces  []face
	bounds geom.Box
	walls  *wall
}

// A wall is one of the planes that face out of a cell, in a list that sibling cells share.
type wall struct {
	plane geom.Plane
	older *wall
}

// partition splits the root cell until no face is left inside a leaf.
func (b *builder) partition(faces []face, rule splitRule) (*cells, error) {
	// The top of the tree grows level by level, and each small enough cell as one job.
	const facesPerJob = 256
	growers := make([]grower, b.pool.Workers())
	var root *branch
	for buds := []bud{{&root, faces, b.bounds, nil}}; len(buds) > 0; {
		next := make([][]bud, len(buds))
		err := b.pool.ForWorker(b.ctx, len(buds), func(worker, i int) {
			g := &growers[worker]
			g.planes, g.rule = b.scene.Planes, rule
			if len(buds[i].faces) <= facesPerJob {
				g.growAll(buds[i])
			} else if children, ok := g.grow(buds[i]); ok {
				next[i] = children[:]
			}
		})
		if err != nil {
			return nil, err
		}
		buds = slices.Concat(next...)
	}
	if root == nil {
		// The engine needs a node even for a single leaf.
		root = &branch{plane: geom.Plane{Normal: geom.Axis(0), Dist: b.bounds.Center().X}}
	}
	c := &cells{Tree: &space.Tree{}}
	c.number(root, -1)
	return c, c.findPortals(b.ctx, b.bounds, b.pool)
}

// A grower splits cells on one goroutine.
type grower struct {
	chooser
	arena      geom.Arena
	exactSides []geom.Side
}

func (g *grower) growAll(b bud) {
	if children, ok := g.grow(b); ok {
		g.growAll(children[0])
		g.growAll(children[1])
	}
}

func (g *grower) grow(b bud) (children [2]bud, ok bool) {
	plane, hint, ok := g.choose(b)
	if !ok {
		return children, false
	}
	node := &branch{plane: plane, hint: hint}
	*b.into = node
	front, back := g.divide(b.faces, plane)
	walls := &[2]wall{{plane.Flip(), b.walls}, {plane, b.walls}}
	children = [2]bud{{&node.children[0], front, b.bounds, &walls[0]}, {&node.children[1], back, b.bounds, &walls[1]}}
	if axis, axial := plane.Axial(); axial {
		children[0].bounds.Min = b.bounds.Min.With(axis, plane.Dist)
		children[1].bounds.Max = b.bounds.Max.With(axis, plane.Dist)
	}
	return children, true
}

// divide hands the faces to the two sides of a plane. Those in it have done their work.
func (g *grower) divide(faces []face, plane geom.Plane) (front, back []face) {
	g.sides = classify(g.sides[:0], faces, plane, geom.OnPlane)
	g.exactSides = classify(g.exactSides[:0], faces, plane, geom.SameDistance)
	count := tally(g.exactSides)
	front = make([]face, 0, count[geom.Front]+count[geom.Across])
	back = make([]face, 0, count[geom.Back]+count[geom.Across])
	for i, side := range g.sides {
		f, exact := &faces[i], g.exactSides[i]
		switch {
		case side == geom.On && (exact == geom.On || math.Abs(g.planes[f.plane].Normal.Dot(plane.Normal)) > nearlyParallel):
		case side == geom.Front && exact == side:
			front = append(front, *f)
		case side == geom.Back && exact == side:
			back = append(back, *f)
		default:
			inFront, behind := g.arena.Split(f.winding, plane, geom.SameDistance)
			front, back = appendPart(front, f, inFront, side&geom.Front == 0), appendPart(back, f, behind, side&geom.Back == 0)
		}
	}
	return front, back
}

// nearlyParallel is the cosine above which a node's plane can stand in for that of a face within it.
const nearlyParallel = 0.9

func appendPart(faces []face, f *face, part geom.Winding, sliver bool) []face {
	switch {
	case part == nil:
		return faces
	case sliver:
		return append(faces, f.sliver(part))
	}
	return append(faces, f.with(part))
}

// classify appends the side that each face lies on. For an axial plane, which must face up its axis,
// the face's box tells.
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

// number lays a branch out depth first, and returns its number as a child.
func (c *cells) number(b *branch, parent int32) int32 {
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
