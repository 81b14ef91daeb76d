package geom

// BoxTree finds, among many boxes, those that overlap another. It never changes once built, so any
// number of goroutines may search it.
type BoxTree struct {
	nodes []boxNode
	items []boxItem
}

// Nodes are stored depth first: the next node is a child, and after names the first that is not.
type boxNode struct {
	bounds              Box
	first, count, after int32
}

type boxItem struct {
	bounds Box
	index  int32
}

const boxesPerLeaf = 6

// NewBoxTree indexes n boxes by their numbers.
func NewBoxTree(n int, box func(index int) Box) *BoxTree {
	t := &BoxTree{nodes: make([]boxNode, 0, n/2+1), items: make([]boxItem, n)}
	for i := range t.items {
		t.items[i] = boxItem{box(i), int32(i)}
	}
	if n > 0 {
		t.build(0, n)
	}
	return t
}

func (t *BoxTree) build(first, end int) Box {
	at := len(t.nodes)
	t.nodes = append(t.nodes, boxNode{})
	node := boxNode{bounds: EmptyBox()}
	if end-first <= boxesPerLeaf {
		node.first, node.count = int32(first), int32(end-first)
		for i := first; i < end; i++ {
			node.bounds = node.bounds.Union(t.items[i].bounds)
		}
	} else {
		middle := first + divideBoxes(t.items[first:end])
		node.bounds = t.build(first, middle).Union(t.build(middle, end))
	}
	node.after = int32(len(t.nodes))
	t.nodes[at] = node
	return node.bounds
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
			at = int(node.after)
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

// overlap is Box.Overlaps without the copies.
func overlap(a, b *Box) bool {
	return a.Min.X <= b.Max.X && b.Min.X <= a.Max.X &&
		a.Min.Y <= b.Max.Y && b.Min.Y <= a.Max.Y &&
		a.Min.Z <= b.Max.Z && b.Min.Z <= a.Max.Z
}
