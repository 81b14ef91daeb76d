package verify

import (
	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/query"
)

// checkTree adds to bsp.Read, which has ruled out cycles and shared nodes.
func checkTree(c *checker) {
	claimed := make([]bool, len(c.Leafs))
	reached := 0
	for pending := []int32{0}; len(pending) > 0; reached++ {
		index := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		c.checkNode(index)
		for _, child := range c.Nodes[index].Children {
			switch {
			case child >= 0:
				pending = append(pending, child)
			case claimed[-1-child]:
				c.fail("bsp-leaf-shared", at(c.childBounds(child).Center()), "leaf %d has two places in the tree", -1-child)
			default:
				claimed[-1-child] = true
			}
		}
	}
	if reached < len(c.Nodes) {
		c.fail("bsp-tree-form", nowhere(), "%d nodes cannot be reached from the root", len(c.Nodes)-reached)
	}
	if claimed[0] {
		c.fail("bsp-tree-form", nowhere(), "the tree uses leaf 0, which tools expect to be blank")
	}
}

func (c *checker) checkNode(index int32) {
	n := &c.Nodes[index]
	bounds := query.Box(n.Min, n.Max)
	if n.Plane%2 != 0 {
		c.fail("bsp-tree-form", at(bounds.Center()), "node %d uses the second plane of a pair", index)
	}
	for _, child := range n.Children {
		if child >= 0 && child < index {
			c.fail("bsp-tree-form", at(bounds.Center()), "node %d comes before its parent", child)
		}
		// Boxes are rounded to whole units. The renderer never looks at that of a solid leaf.
		if inner := c.childBounds(child); !inner.Empty() && !holds(bounds.Grow(1), inner) && (child >= 0 || c.Leafs[-1-child].Cluster >= 0) {
			c.fail("bsp-node-bounds", at(inner.Center()), "the box of node %d does not hold that of its child, so the renderer culls too much", index)
		}
	}
}

func (l *subject) childBounds(child int32) geom.Box {
	if child < 0 {
		return query.Box(l.Leafs[-1-child].Min, l.Leafs[-1-child].Max)
	}
	return query.Box(l.Nodes[child].Min, l.Nodes[child].Max)
}

// treeLeafs returns the leafs that hang from a node. The others are never used.
func (l *subject) treeLeafs() []int32 {
	var leafs []int32
	for i := range l.Nodes {
		for _, child := range l.Nodes[i].Children {
			if child < 0 {
				leafs = append(leafs, -1-child)
			}
		}
	}
	return leafs
}

func checkLeafs(c *checker) {
	for _, index := range c.treeLeafs() {
		leaf := &c.Leafs[index]
		where := at(query.Box(leaf.Min, leaf.Max).Center())
		switch {
		case leaf.Cluster < 0 && leaf.Surfaces.Count > 0:
			c.fail("bsp-solid-leaf", where, "leaf %d is solid, but lists %d surfaces", index, leaf.Surfaces.Count)
		case leaf.Cluster < 0 && leaf.Area >= 0:
			c.failAs(flaw, "bsp-solid-leaf", where, "leaf %d is solid, but lies in area %d", index, leaf.Area)
		case leaf.Cluster >= 0 && leaf.Area < 0:
			c.fail("bsp-leaf-area", where, "leaf %d is open, but lies in no area, so it is hidden from all others", index)
		}
		c.checkListsOnlyWorld(index, "brush", query.Part(c.LeafBrushes, leaf.Brushes), c.Models[0].Brushes)
		c.checkListsOnlyWorld(index, "surface", query.Part(c.LeafSurfaces, leaf.Surfaces), c.Models[0].Surfaces)
	}
}

func (c *checker) checkListsOnlyWorld(leaf int32, kind string, listed []int32, world bsp.Range) {
	for _, item := range listed {
		if !within(world, item) {
			c.fail("bsp-leaf-model", at(c.childBounds(-1-leaf).Center()), "leaf %d lists %s %d, which is not the world's", leaf, kind, item)
		}
	}
}

func checkLeafBounds(c *checker) {
	for i, cell := range c.cells() {
		leaf := &c.Leafs[i]
		if leaf.Cluster < 0 || !cell.hasVolume() {
			continue
		}
		// A sharp corner moves far when its planes are rounded, so the test stops short of each.
		bounds, center := query.Box(leaf.Min, leaf.Max).Grow(1), cell.center()
		inner := cell.bounds()
		if !holds(bounds, geom.Box{Min: inner.Min.Lerp(center, 0.25), Max: inner.Max.Lerp(center, 0.25)}) {
			c.fail("bsp-leaf-bounds", atPoint(center), "the box of leaf %d does not hold the space that the tree gives it", i)
		}
	}
}
