package writer

import (
	"math"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/handover/space"
	"github.com/gobsp/gobsp/internal/surface"
)

// addTree writes the nodes and the leaves. Leaf 0 is left empty, as other tools expect.
func (a *assembler) addTree(tree *space.Tree, world []surface.Surface) {
	f := a.file
	lists, bounds := make([][]int32, len(tree.Leafs)), make([]geom.Box, len(tree.Leafs))
	for i, leaf := range tree.Leafs {
		bounds[i] = leaf.Bounds
		if leaf.Rim && leaf.Open {
			bounds[i] = leaf.Bounds.Union(a.scene.World().Bounds)
		}
	}
	for i := range world {
		for _, leaf := range world[i].Leafs {
			lists[leaf] = append(lists[leaf], int32(i))
			// The engine draws nothing of a leaf whose box is out of view, nor beyond the farthest box.
			if world[i].Original >= 0 || tree.Leafs[leaf].Rim {
				bounds[leaf] = bounds[leaf].Union(world[i].Bounds())
			}
		}
	}
	f.Leafs = make([]bsp.Leaf, 1, len(tree.Leafs)+1)
	for i, leaf := range tree.Leafs {
		record := bsp.Leaf{
			Cluster: leaf.Cluster, Area: leaf.Area,
			Surfaces: bsp.Range{First: int32(len(f.LeafSurfaces)), Count: int32(len(lists[i]))},
			Brushes:  bsp.Range{First: int32(len(f.LeafBrushes)), Count: int32(len(leaf.Brushes))},
		}
		if bounds[i].Empty() {
			bounds[i] = geom.Box{Min: a.scene.World().Bounds.Center(), Max: a.scene.World().Bounds.Center()}
		}
		record.Min, record.Max = roundedOut(bounds[i])
		f.LeafSurfaces, f.LeafBrushes = append(f.LeafSurfaces, lists[i]...), append(f.LeafBrushes, leaf.Brushes...)
		f.Leafs = append(f.Leafs, record)
	}
	f.Nodes = make([]bsp.Node, len(tree.Nodes))
	var addNode func(at int32) (number int32, box geom.Box)
	addNode = func(at int32) (int32, geom.Box) {
		if at < 0 {
			return at - 1, bounds[^at]
		}
		node, record := &tree.Nodes[at], &f.Nodes[at]
		record.Plane = a.planes.ofNodes[at]
		front, frontBox := addNode(node.Children[0])
		back, backBox := addNode(node.Children[1])
		record.Children = [2]int32{front, back}
		record.Min, record.Max = roundedOut(frontBox.Union(backBox))
		return at, frontBox.Union(backBox)
	}
	addNode(0)
}

// addModelLeaf lists a brush entity's parts in a leaf that no node leads to. The engine makes its
// own, but id's compiler and its heirs all write one, and tools may look for it.
func (a *assembler) addModelLeaf(model bsp.Model, bounds geom.Box) {
	f := a.file
	leaf := bsp.Leaf{
		Cluster: -1, Area: -1,
		Surfaces: bsp.Range{First: int32(len(f.LeafSurfaces)), Count: model.Surfaces.Count},
		Brushes:  bsp.Range{First: int32(len(f.LeafBrushes)), Count: model.Brushes.Count},
	}
	leaf.Min, leaf.Max = roundedOut(bounds)
	for i := model.Surfaces.First; i < model.Surfaces.End(); i++ {
		f.LeafSurfaces = append(f.LeafSurfaces, i)
	}
	for i := model.Brushes.First; i < model.Brushes.End(); i++ {
		f.LeafBrushes = append(f.LeafBrushes, i)
	}
	f.Leafs = append(f.Leafs, leaf)
}

func roundedOut(box geom.Box) (low, high [3]int32) {
	const reach = 1 << 30
	box = box.Grow(-geom.Rounding)
	for axis := range 3 {
		low[axis] = int32(max(-reach, math.Floor(box.Min.At(axis))))
		high[axis] = int32(min(reach, math.Ceil(box.Max.At(axis))))
	}
	return low, high
}
