package geom

import (
	"math"
	"slices"
)

// BoxTree finds, among many boxes, those that overlap another. It never changes once built, so any
// number of goroutines may search it.
type BoxTree struct {
	boxes []Box
	nodes []boxNode
	items []boxItem
	grid  boxGrid
}

// Nodes are stored depth first, so the next node is a child. A leaf has the items from first on, and its size counts them.
// Any other node has a first of -1, and its size counts all the nodes under it.
type boxNode struct {
	bounds      packedBox
	first, size int32
}

type boxItem struct {
	bounds packedBox
	index  int32
}

const boxesPerLeaf = 8

// NewBoxTree indexes n boxes by their numbers.
func NewBoxTree(n int, box func(index int) Box) *BoxTree { return NewBoxTreeOn(nil, n, box) }

// NewBoxTreeOn makes the same tree as NewBoxTree. Unless both is nil, it has that run the halves of a large one side by side.
func NewBoxTreeOn(both func(a, b func()), n int, box func(index int) Box) *BoxTree {
	t, bounds := &BoxTree{boxes: make([]Box, n), items: make([]boxItem, n)}, EmptyBox()
	if n == 0 {
		return t
	}
	for i := range t.boxes {
		t.boxes[i] = box(i)
		bounds = bounds.Union(t.boxes[i])
	}
	t.grid = gridOver(bounds)
	for i := range t.items {
		t.items[i] = boxItem{t.grid.pack(&t.boxes[i]), int32(i)}
	}
	t.nodes = slices.Concat(t.buildOn(both, 0, n)...)
	return t
}

// buildOn returns the nodes of a subtree, in runs.
func (t *BoxTree) buildOn(both func(a, b func()), first, end int) [][]boxNode {
	const boxesPerJob = 4096
	if both == nil || end-first <= boxesPerJob {
		return [][]boxNode{t.build(make([]boxNode, 0, (end-first)/2+1), first, end)}
	}
	var low, high [][]boxNode
	middle := first + divideBoxes(t.items[first:end])
	both(func() { low = t.buildOn(both, first, middle) }, func() { high = t.buildOn(both, middle, end) })
	top := boxNode{bounds: low[0][0].bounds.union(high[0][0].bounds), first: -1}
	runs := slices.Concat(low, high)
	for _, run := range runs {
		top.size += int32(len(run))
	}
	return slices.Insert(runs, 0, []boxNode{top})
}

// build appends the nodes of a subtree.
func (t *BoxTree) build(nodes []boxNode, first, end int) []boxNode {
	if end-first <= boxesPerLeaf {
		leaf := boxNode{t.items[first].bounds, int32(first), int32(end - first)}
		for _, item := range t.items[first+1 : end] {
			leaf.bounds = leaf.bounds.union(item.bounds)
		}
		return append(nodes, leaf)
	}
	at, middle := len(nodes), first+divideBoxes(t.items[first:end])
	nodes = t.build(append(nodes, boxNode{}), first, middle)
	second := len(nodes)
	nodes = t.build(nodes, middle, end)
	nodes[at] = boxNode{nodes[at+1].bounds.union(nodes[second].bounds), -1, int32(len(nodes) - at - 1)}
	return nodes
}

// divideBoxes moves the boxes below the middle of the longest axis to the front and counts them.
func divideBoxes(items []boxItem) int {
	const samples = 16
	centers := items[0].bounds.center()
	for i := 0; i < len(items); i += len(items)/samples + 1 {
		centers = centers.union(items[i].bounds.center())
	}
	shift := centers.longestAxis() * fieldBits
	middle, below := centers.center().low>>shift&fieldMax, 0
	// Every item is swapped, since a branch on its side could not be predicted.
	for i, item := range items {
		items[i], items[below] = items[below], item
		below += int(bit(item.bounds.center().low>>(shift&63)&fieldMax <= middle))
	}
	if below == 0 || below == len(items) {
		return len(items) / 2
	}
	return below
}

// Search appends the numbers of the boxes that overlap or touch box, in an order that depends only
// on the boxes.
func (t *BoxTree) Search(found []int32, box Box) []int32 {
	return t.SearchUpTo(found, box, math.MaxInt)
}

// SearchUpTo is Search that stops once found has a certain length.
func (t *BoxTree) SearchUpTo(found []int32, box Box, most int) []int32 {
	wanted := t.grid.pack(&box)
	for at := 0; at < len(t.nodes); at++ {
		switch node := &t.nodes[at]; {
		case !node.bounds.overlaps(wanted):
			at += int(node.size & (node.first >> 31))
		case node.first >= 0:
			for _, item := range t.items[node.first:][:node.size] {
				if item.bounds.overlaps(wanted) && overlap(&t.boxes[item.index], &box) {
					found = append(found, item.index)
				}
			}
			if len(found) >= most {
				return found[:most]
			}
		}
	}
	return found
}

// overlap is Box.Overlaps without the copies.
func overlap(a, b *Box) bool {
	return a.Min.X <= b.Max.X && b.Min.X <= a.Max.X &&
		a.Min.Y <= b.Max.Y && b.Min.Y <= a.Max.Y &&
		a.Min.Z <= b.Max.Z && b.Min.Z <= a.Max.Z
}
