// Package space divides a world into convex leaves, each of which has one fill throughout, and moves a
// point through them.
package space

import (
	"context"
	"slices"

	"github.com/gobsp/gobsp/internal/bots/world"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/par"
)

// Ref names a node if it is positive, solid space if it is 0, and otherwise minus a leaf.
type Ref int32

// Tree is a binary partition of space. Node 0 is a dummy, and leaf 0 stands for all that is solid.
type Tree struct {
	Root   Ref
	Nodes  []Node
	Leaves []Leaf
}

// Node divides space by a plane. Its children are the front and then the back.
type Node struct {
	Plane    geom.Plane
	Children [2]Ref
}

// Leaf is a convex piece of open space.
type Leaf struct {
	Fill   world.Fill
	Bounds geom.Box
	Center geom.Vec
	// Faces look into the leaf. A liquid has them all, and other leaves only those that could be floors.
	Faces []geom.Winding
}

// Build partitions a world. What lies outside its walls becomes solid.
func Build(ctx context.Context, w *world.World, pool par.Pool) (*Tree, error) {
	top := newBuilder(w)
	top.jobSize = max(len(w.Volumes)/jobsPerWorld, smallestJob)
	all := make([]part, len(w.Volumes))
	for i := range all {
		all[i].volume = int32(i)
	}
	if len(all) > 0 {
		top.Root = top.divide(boxCell(w.Bounds.Grow(rootMargin)), all, world.Fill{}, 0)
	}
	branches := make([]*Tree, len(top.jobs))
	err := pool.For(ctx, len(branches), func(i int) {
		b, job := newBuilder(w), top.jobs[i]
		b.Root = b.divide(job.cell, job.parts, job.fill, 0)
		branches[i] = &b.Tree
	})
	if err != nil {
		return nil, err
	}
	nodes, leaves := 0, 0
	for _, branch := range branches {
		nodes, leaves = nodes+len(branch.Nodes), leaves+len(branch.Leaves)
	}
	t := &Tree{top.Root, slices.Grow(top.Nodes, nodes), slices.Grow(top.Leaves, leaves)}
	for i, branch := range branches {
		root := t.graft(branch)
		t.Nodes[top.jobs[i].node].Children[top.jobs[i].side] = root
	}
	return t, nil
}

// graft appends the nodes and leaves of a branch, and returns its root.
func (t *Tree) graft(branch *Tree) Ref {
	nodes, leaves := Ref(len(t.Nodes)-1), Ref(len(t.Leaves)-1)
	moved := func(r Ref) Ref {
		switch {
		case r > 0:
			return r + nodes
		case r < 0:
			return r - leaves
		}
		return 0
	}
	for _, n := range branch.Nodes[1:] {
		t.Nodes = append(t.Nodes, Node{n.Plane, [2]Ref{moved(n.Children[0]), moved(n.Children[1])}})
	}
	t.Leaves = append(t.Leaves, branch.Leaves[1:]...)
	return moved(branch.Root)
}
