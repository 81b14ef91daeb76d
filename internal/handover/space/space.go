// Package space holds a finished partition of the world into convex leaves, and finds the leaves
// that points, polygons and brushes lie in.
package space

import (
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/handover"
)

// Tree is a BSP tree. Node 0 is its root, and children follow their parents.
type Tree struct {
	Nodes []Node
	Leafs []Leaf
	// Portals is nil for a map that is built in spite of a leak.
	Portals *handover.Portals
	// Leak is the way from the void in to an entity, or nil.
	Leak []geom.Vec
}

// Node divides space by a plane.
type Node struct {
	Plane geom.Plane
	// Children are the front and the back. A negative child c is leaf ^c.
	Children [2]int32
}

// Leaf is a convex cell.
type Leaf struct {
	Bounds geom.Box
	// Open is false inside walls and outside the map. Cluster and Area are then -1.
	Open          bool
	Cluster, Area int32
	// Rim marks a leaf that goes on without end, beyond its Bounds.
	Rim bool
	// Brushes lists the world's brushes that reach into the leaf.
	Brushes []int32
}

// LeafAt returns the leaf that holds a point. A point on a plane goes to its front.
func (t *Tree) LeafAt(p geom.Vec) int32 {
	at := int32(0)
	for at >= 0 {
		node := &t.Nodes[at]
		if node.Plane.Distance(p) >= 0 {
			at = node.Children[0]
		} else {
			at = node.Children[1]
		}
	}
	return ^at
}

// Fingerprint covers all of the tree that finding a leaf, and whether it is open, depends on. It is zero without a memory.
func (t *Tree) Fingerprint(m *handover.Memory) handover.Fingerprint {
	if m == nil {
		return handover.Fingerprint{}
	}
	var h handover.Hasher
	for i := range t.Nodes {
		handover.Hash(&h, t.Nodes[i].Plane)
		handover.Hash(&h, t.Nodes[i].Children[:]...)
		h.Fold(m)
	}
	for i := range t.Leafs {
		handover.Hash(&h, t.Leafs[i].Bounds)
		handover.Hash(&h, t.Leafs[i].Open, t.Leafs[i].Rim)
		h.Fold(m)
	}
	return h.Sum(m)
}
