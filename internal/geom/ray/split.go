package ray

import (
	"math"
	"math/bits"
)

const (
	// ticks is the number of steps per map unit in the builder's boxes. Integers
	// compare without branches, and alike on every machine.
	ticks = 256
	// sample is the most items that are looked at to choose a split.
	sample = 256
	// largeLeaf is the most triangles in a leaf.
	largeLeaf = 8
	// A part of more than sizeSplit items may be split by their size.
	sizeSplit = 32
)

// cell is a box, in ticks.
type cell struct{ low, high [3]int32 }

func emptyCell() cell {
	const far = math.MaxInt32 / 2
	return cell{[3]int32{far, far, far}, [3]int32{-far, -far, -far}}
}

func (c *cell) add(o *cell) {
	c.low[0], c.low[1], c.low[2] = min(c.low[0], o.low[0]), min(c.low[1], o.low[1]), min(c.low[2], o.low[2])
	c.high[0], c.high[1], c.high[2] = max(c.high[0], o.high[0]), max(c.high[1], o.high[1]), max(c.high[2], o.high[2])
}

// area is half the surface, which is in proportion to the chance that a ray meets the box.
func (c *cell) area() float64 {
	x, y, z := int64(c.high[0]-c.low[0]), int64(c.high[1]-c.low[1]), int64(c.high[2]-c.low[2])
	return float64(x*y + y*z + z*x)
}

// middle is twice the centre along an axis.
func (c *cell) middle(axis int) int32 { return c.low[axis] + c.high[axis] }

// bySize is a fourth axis to split along. A level mixes long walls with fine trim, and a few walls among the trim
// would swell all the boxes around them.
const bySize = 3

// place is the middle along an axis, or for bySize a number that grows as the logarithm of the box's length.
func (c *cell) place(axis int) int32 {
	if axis == bySize {
		return int32(bits.Len32(uint32(c.high[0] - c.low[0] + c.high[1] - c.low[1] + c.high[2] - c.low[2])))
	}
	return c.middle(axis)
}

// item is a leaf while the tree is built.
type item struct {
	box  cell
	leaf link
	mask uint32
}

func boundsOf(items []item) cell {
	box := emptyCell()
	for i := range items {
		box.add(&items[i].box)
	}
	return box
}

// part is a run of the builder's items that will become one child of a node.
type part struct {
	start, end int
	box        cell
}

func (p part) size() int { return p.end - p.start }

// split reorders a part's items into two parts, by the surface area heuristic.
func (b *builder) split(p part) (left, right part) {
	items := b.items[p.start:p.end]
	best := cut{cost: math.Inf(1)}
	stride := 1 + len(items)/sample
	low, high := middles(items, stride)
	for axis := range 3 {
		if len(items) > width || high[axis]-low[axis] >= max(high[0]-low[0], high[1]-low[1], high[2]-low[2]) {
			b.improve(&best, items, stride, axis, low[axis], high[axis])
		}
	}
	if len(items) > sizeSplit {
		least, most := int32(math.MaxInt32), int32(0)
		for i := 0; i < len(items); i += stride {
			size := items[i].box.place(bySize)
			least, most = min(least, size), max(most, size)
		}
		b.improve(&best, items, stride, bySize, least, most)
	}
	n := len(items) / 2
	if !math.IsInf(best.cost, 1) {
		n = best.partition(items)
	}
	left = part{start: p.start, end: p.start + n, box: boundsOf(items[:n])}
	right = part{start: p.start + n, end: p.end, box: boundsOf(items[n:])}
	return left, right
}

// middles returns the bounds of the middles of every stride-th item.
func middles(items []item, stride int) (low, high [3]int32) {
	x0, y0, z0 := items[0].box.middle(0), items[0].box.middle(1), items[0].box.middle(2)
	x1, y1, z1 := x0, y0, z0
	for i := stride; i < len(items); i += stride {
		x, y, z := items[i].box.middle(0), items[i].box.middle(1), items[i].box.middle(2)
		x0, y0, z0, x1, y1, z1 = min(x0, x), min(y0, y), min(z0, z), max(x1, x), max(y1, y), max(z1, z)
	}
	return [3]int32{x0, y0, z0}, [3]int32{x1, y1, z1}
}

// cut sends to the left the items whose places are below a value.
type cut struct {
	axis  int
	below int32
	cost  float64
}

// bin gathers the items whose places lie in one stretch of an axis.
type bin struct {
	box   cell
	count int32
	// onward is the cost of a part made of this bin and all above it.
	onward float64
}

// improve sorts the items into bins along an axis, and replaces best if a cut between two bins costs less.
func (b *builder) improve(best *cut, items []item, stride, axis int, low, high int32) {
	if low == high {
		return
	}
	n := min(len(b.bins), 2+len(items)/4)
	scale := int64(n) << 32 / int64(high-low+1)
	bins := b.bins[:n]
	for i := range bins {
		bins[i].box, bins[i].count = emptyCell(), 0
	}
	for i := 0; i < len(items); i += stride {
		box := &items[i].box
		into := &bins[int64(box.place(axis)-low)*scale>>32]
		into.box.add(box)
		into.count++
	}
	box, count := emptyCell(), int32(0)
	for i := n - 1; i > 0; i-- {
		box.add(&bins[i].box)
		count += bins[i].count
		bins[i].onward = box.area() * float64(count)
	}
	box, right, left := bins[0].box, count, bins[0].count
	for i := 1; right > 0; i++ {
		if cost := float64(box.area()*float64(left)) + bins[i].onward; cost < best.cost {
			*best = cut{axis, low + int32((int64(i)<<32+scale-1)/scale), cost}
		}
		box.add(&bins[i].box)
		left, right = left+bins[i].count, right-bins[i].count
	}
}

// partition moves the left items to the front and counts them.
func (c cut) partition(items []item) int {
	n, end := 0, len(items)-1
	for {
		for items[n].box.place(c.axis) < c.below {
			n++
		}
		for items[end].box.place(c.axis) >= c.below {
			end--
		}
		if n > end {
			return n
		}
		items[n], items[end] = items[end], items[n]
	}
}
