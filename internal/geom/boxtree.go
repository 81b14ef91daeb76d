package geom

import "slices"

// BoxTree finds, among many boxes, those that overlap another. It never changes once built, so any
// number of goroutines may search it.
type BoxTree struct {
	nodes []boxNode
	items []boxItem
}

// Nodes are stored depth first: the next node is a child, and below counts all that are under this one.
type boxNode struct {
	bounds              Box
	first, count, below int32
}

type boxItem struct {
	bounds Box
	index  int32
}

const boxesPerLeaf = 6

// NewBoxTree indexes n boxes by their numbers.
func NewBoxTree(n int, box func(index int) Box) *BoxTree { return NewBoxTreeOn(nil, n, box) }

// NewBoxTreeOn makes the same tree as NewBoxTree. Unless both is nil, it has that run the halves of a large one side by side.
func NewBoxTreeOn(both func(a, b func()), n int, box func(index int) Box) *BoxTree {
	t := &BoxTree{items: make([]boxItem, n)}
	for i := range t.items {
		t.items[i] = boxItem{box(i), int32(i)}
	}
	if n > 0 {
		runs := t.buildOn(both, 0, n)
		t.nodes = runs[0]
		if len(runs) > 1 {
			t.nodes = slices.Concat(runs...)
		}
	}
	return t
}

// buildOn returns the nodes of a subtree, in runs.
func (t *BoxTree) buildOn(both func(a, b func()), first, end int) [][]boxNode {
	const boxesPerJob = 2048
	if both == nil || end-first <= boxesPerJob {
		return [][]boxNode{t.build(make([]boxNode, 0, (end-first)/2+1), first, end)}
	}
	var low, high [][]boxNode
	middle := first + divideBoxes(t.items[first:end])
	both(func() { low = t.buildOn(both, first, middle) }, func() { high = t.buildOn(both, middle, end) })
	top := boxNode{bounds: low[0][0].bounds.Union(high[0][0].bounds), below: 2 + low[0][0].below + high[0][0].below}
	return slices.Concat([][]boxNode{{top}}, low, high)
}

// build appends the nodes of a subtree.
func (t *BoxTree) build(nodes []boxNode, first, end int) []boxNode {
	if end-first <= boxesPerLeaf {
		leaf := boxNode{bounds: EmptyBox(), first: int32(first), count: int32(end - first)}
		for i := first; i < end; i++ {
			leaf.bounds = leaf.bounds.Union(t.items[i].bounds)
		}
		return append(nodes, leaf)
	}
	at, middle := len(nodes), first+divideBoxes(t.items[first:end])
	nodes = t.build(append(nodes, boxNode{}), first, middle)
	second := len(nodes)
	nodes = t.build(nodes, middle, end)
	nodes[at] = boxNode{bounds: nodes[at+1].bounds.Union(nodes[second].bounds), below: int32(len(nodes) - at - 1)}
	return nodes
}

// divideBoxes moves the boxes below the middle of the longest axis to the front and counts them.
func divideBoxes(items []boxItem) int {
	const samples = 16
	centers := EmptyBox()
	for i := 0; i < len(items); i += len(items)/samples + 1 {
		centers = centers.Add(items[i].bounds.Center())
	}
	axis := centers.Size().MajorAxis()
	twiceMiddle := centers.Min.At(axis) + centers.Max.At(axis)
	below := 0
	for i := range items {
		if b := &items[i].bounds; b.Min.At(axis)+b.Max.At(axis) < twiceMiddle {
			items[i], items[below] = items[below], items[i]
			below++
		}
	}
	if below == 0 || below == len(items) {
		return len(items) / 2
	}
	return below
}

// Search appends the numbers of the boxes that overlap or touch box, in an order that depends only
// on the boxes.
func (t *BoxTree) Search(found []int32, box Box) []int32 {
	for at := 0; at < len(t.nodes); {
		node := &t.nodes[at]
		if !overlap(&node.bounds, &box) {
			at += 1 + int(node.below)
			continue
		}
		for i := node.first; i < node.first+node.count; i++ {
			if item := &t.items[i]; overlap(&item.bounds, &box) {
				found = append(found, item.index)
			}
		}
		at++
	}
	return found
}

// overlap is Box.Overlaps without the copies, and with fewer branches, as these cannot be predicted.
func overlap(a, b *Box) bool {
	return bit(a.Min.X <= b.Max.X)&bit(b.Min.X <= a.Max.X)&bit(a.Min.Y <= b.Max.Y)&bit(b.Min.Y <= a.Max.Y) != 0 &&
		a.Min.Z <= b.Max.Z && b.Min.Z <= a.Max.Z
}
