package space

import (
	"slices"

	"github.com/gobsp/gobsp/internal/bots/world"
	"github.com/gobsp/gobsp/internal/geom"
)

// A builder makes one branch of the tree.
type builder struct {
	Tree
	world *world.World
	// A branch with at most jobSize parts is put off as a job, to be built in parallel.
	jobSize int
	jobs    []job
	knife   knife
	arena   geom.Arena
	// levels holds the memory of each depth of the recursion.
	levels []*level
}

type level struct {
	cell  cell
	parts []part
}

// A job is a branch that is yet to be built, and the child of a node that it will be.
type job struct {
	cell  cell
	parts []part
	fill  world.Fill
	node  Ref
	side  int
}

// A part is a volume that reaches into a cell.
type part struct {
	volume int32
	// passed has a bit for each of the first 64 sides that the whole cell is known to lie behind.
	passed uint64
}

// pending stands for the root of a job. It keeps its parent from being merged away.
const pending = Ref(1<<31 - 1)

func newBuilder(w *world.World) *builder {
	return &builder{world: w, Tree: Tree{Nodes: make([]Node, 1), Leaves: []Leaf{{Fill: world.Fill{Contents: world.Solid}}}}}
}

// divide builds the branch for a cell, given the parts that may reach into it and the fill of those that cover it.
func (b *builder) divide(c cell, given []part, fill world.Fill, depth int) Ref {
	if len(c) == 0 {
		return 0
	}
	if depth == len(b.levels) {
		b.levels = append(b.levels, new(level))
	}
	own, s := b.levels[depth], survey{cell: c, bounds: c.bounds(), fill: fill, crowded: len(given) > crowd}
	if s.crowded && !b.world.PartlyInside(s.bounds) {
		return 0
	}
	own.parts = s.sift(own.parts[:0], given, b.world.Volumes)
	switch {
	case s.fill.Has(world.Solid):
		return 0
	case len(own.parts) == 0:
		return b.addLeaf(c, s.bounds, s.fill)
	}
	plane := s.choose(own.parts, b.world.Volumes)
	node := Ref(len(b.Nodes))
	b.Nodes = append(b.Nodes, Node{Plane: plane})
	var children [2]Ref
	for side, facing := range [2]geom.Plane{plane.Flip(), plane} {
		if side == 1 && s.backIsSolid {
			break
		}
		own.cell = b.knife.behind(own.cell, c, facing)
		if len(own.parts) <= b.jobSize {
			b.jobs = append(b.jobs, job{slices.Clone(own.cell), slices.Clone(own.parts), s.fill, node, side})
			children[side] = pending
			continue
		}
		children[side] = b.divide(own.cell, own.parts, s.fill, depth+1)
	}
	switch front, back := children[0], children[1]; {
	case front == 0 && back == 0:
		b.Nodes = b.Nodes[:node]
		return 0
	case front < 0 && back < 0 && b.Leaves[-front].Fill == b.Leaves[-back].Fill:
		// The volume that the plane came from did not reach the cell after all.
		same := b.Leaves[-front].Fill
		b.Nodes, b.Leaves = b.Nodes[:node], b.Leaves[:-front]
		return b.addLeaf(c, s.bounds, same)
	}
	b.Nodes[node].Children = children
	return node
}

func (b *builder) addLeaf(c cell, bounds geom.Box, fill world.Fill) Ref {
	leaf := Leaf{Fill: fill, Bounds: bounds, Center: c.center()}
	if !b.world.Inside(leaf.Center) && !slices.ContainsFunc(c, func(k corner) bool { return b.world.Inside(k.at) }) {
		return 0
	}
	c.eachFace(func(face geom.Winding) {
		normal := face.AreaVector()
		size := normal.Len()
		if size > smallestFace && (fill.Has(world.Liquid) || normal.Z >= b.world.Player.FloorNormal*size) {
			leaf.Faces = append(leaf.Faces, b.arena.Copy(face))
		}
	})
	b.Leaves = append(b.Leaves, leaf)
	return Ref(1 - len(b.Leaves))
}
