package ray

import "math"

const (
	// ticks is the number of steps per map unit in the builder's boxes. Integers
	// compare without branches, and alike on every machine.
	ticks = 256
	// bins is the most places along an axis at which a split is tried.
	bins = 16
	// A part of up to smallLeaf triangles may be a leaf without a search for a split,
	// and one above largeLeaf is always split.
	smallLeaf, largeLeaf = 4, 8
	// boxCost is the cost of testing a box, against 1 for a triangle.
	boxCost = 1.0
)

// cell is a box, in ticks.
type cell struct{ x0, y0, z0, x1, y1, z1 int32 }

func emptyCell() cell {
	const far = math.MaxInt32 / 2
	return cell{far, far, far, -far, -far, -far}
}

func (c cell) union(o cell) cell {
	return cell{min(c.x0, o.x0), min(c.y0, o.y0), min(c.z0, o.z0), max(c.x1, o.x1), max(c.y1, o.y1), max(c.z1, o.z1)}
}

func (c cell) grown(by int32) cell {
	return cell{c.x0 - by, c.y0 - by, c.z0 - by, c.x1 + by, c.y1 + by, c.z1 + by}
}

// area is half the surface, which is in proportion to the chance that a ray meets the box.
func (c cell) area() float64 {
	x, y, z := int64(c.x1-c.x0), int64(c.y1-c.y0), int64(c.z1-c.z0)
	return float64(x*y + y*z + z*x)
}

// middle is twice the centre along an axis.
func (c *cell) middle(axis int) int32 {
	switch axis {
	case 0:
		return c.x0 + c.x1
	case 1:
		return c.y0 + c.y1
	}
	return c.z0 + c.z1
}

// item is a triangle while the tree is built.
type item struct {
	box   cell
	index int32
}

func boundsOf(items []item) cell {
	box := emptyCell()
	for i := range items {
		box = box.union(items[i].box)
	}
	return box
}

// part is a run of items.
type part struct {
	start, end int
	box        cell
	// leaf says that no split is worth its cost.
	leaf bool
}

func (p part) size() int { return p.end - p.start }

// split reorders a part's items into two parts, by the surface area heuristic.
func split(all []item, p part) (left, right part, ok bool) {
	items := all[p.start:p.end]
	if len(items) <= 2 {
		return left, right, false
	}
	best := cut{cost: math.Inf(1)}
	for axis := range 3 {
		best = best.orBetter(items, axis)
	}
	if len(items) <= largeLeaf && best.cost >= p.box.area()*(float64(len(items))-boxCost) {
		return left, right, false
	}
	n := len(items) / 2
	if best.bin > 0 {
		n = best.partition(items)
	}
	left = part{start: p.start, end: p.start + n, box: boundsOf(items[:n])}
	right = part{start: p.start + n, end: p.end, box: boundsOf(items[n:])}
	return left, right, true
}

// cut sends the items whose centres lie below a bin to the left.
type cut struct {
	axis  int
	low   int32
	scale int64
	bin   int
	cost  float64
}

func (c *cut) binOf(box *cell) int { return int(int64(box.middle(c.axis)-c.low) * c.scale >> 32) }

// orBetter returns the cheapest of c and the cuts along an axis.
func (c cut) orBetter(items []item, axis int) cut {
	low, high := int32(math.MaxInt32), int32(math.MinInt32)
	for i := range items {
		m := items[i].box.middle(axis)
		low, high = min(low, m), max(high, m)
	}
	if low == high {
		return c
	}
	n := min(bins, len(items))
	try := cut{axis: axis, low: low, scale: int64(n) << 32 / int64(high-low+1)}
	var boxes [bins]cell
	var counts [bins]int
	for i := range n {
		boxes[i] = emptyCell()
	}
	for i := range items {
		bin := try.binOf(&items[i].box)
		boxes[bin] = boxes[bin].union(items[i].box)
		counts[bin]++
	}
	var above [bins]float64
	box, count := emptyCell(), 0
	for bin := n - 1; bin > 0; bin-- {
		box, count = box.union(boxes[bin]), count+counts[bin]
		above[bin] = box.area() * float64(count)
	}
	box, count = boxes[0], counts[0]
	for try.bin = 1; try.bin < n && count < len(items); try.bin++ {
		if try.cost = float64(box.area()*float64(count)) + above[try.bin]; try.cost < c.cost {
			c = try
		}
		box, count = box.union(boxes[try.bin]), count+counts[try.bin]
	}
	return c
}

// partition moves the left items to the front and counts them.
func (c *cut) partition(items []item) int {
	n := 0
	for i := range items {
		if c.binOf(&items[i].box) < c.bin {
			items[i], items[n] = items[n], items[i]
			n++
		}
	}
	return n
}
