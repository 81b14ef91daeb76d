package main

import (
	"math"

	"github.com/gobsp/gobsp/internal/asmgen/lanes"
)

// The sizes of a node, a facet and a frame, and the bits of a link that count its facets. The package's
// tests hold them.
const nodeShift, facetShift, frameSize, countBits = 8, 6, 256, 4

// A walk goes down the tree depth first, with one of the batch's frames for each node on its way.
type walk struct {
	generator
	// parallel says that a beam stands in for the shaft.
	parallel    bool
	tree, frame word
	// open holds the rays that need further hits.
	open word
	// list returns a node's children that meet the shaft, and take removes the next from such a list.
	list func(node word) word
	take func(list word) (child word)
	// leaf tests the rays that enter a leaf. slot is its node, moved on by as many floats as its number there.
	leaf func(inside, slot, link word)
	// inner takes from some rays those that need not go down into a child.
	inner func(rays word, test func(lane word) vector)
}

func (w *walk) prepareRays() {
	if w.parallel {
		w.prepareBeam(w.open)
	} else {
		w.prepare(w.open)
	}
}

func (w *walk) meet(children lanes.Address) (from, met vector) {
	if w.parallel {
		return w.narrow().meetBeam(children, w.frame)
	}
	return w.narrow().meetShaft(children)
}

// childTest returns the box test for a child of the frame's node.
func (w *walk) childTest(slot, child word) func(lane word) vector {
	if !w.parallel {
		return w.boxTest(field(slot, "node_sides"))
	}
	spans := field(w.frame, "frame_spans").At(child)
	return w.spanTest(w.Splat3(spans, side), w.Splat3(spans.Plus(3*side), side))
}

// slotTest returns the box test for a child of any node.
func (w *walk) slotTest(slot word) func(lane word) vector {
	sides := field(slot, "node_sides")
	if !w.parallel {
		return w.boxTest(sides)
	}
	var lesser, greater triple
	for axis := range 3 {
		lesser[axis], greater[axis] = w.span(w.Splat(sides.Plus(axis*side)), w.Splat(sides.Plus((axis+3)*side)), axis)
	}
	return w.spanTest(lesser, greater)
}

// run ends at the label "done".
func (w *walk) run() {
	w.frame = w.AddressOf(w.rays("frames").Plus(-frameSize))
	node, inside := w.LoadWord(field(w.tree, "Tree_nodes"), 8), w.Integer(0)
	w.Assign(inside, w.open)

	w.Label("descend")
	w.Advance(w.frame, frameSize)
	w.StoreWord(field(w.frame, "frame_node"), node, 8)
	w.StoreWord(field(w.frame, "frame_rays"), inside, 8)
	w.StoreWord(field(w.frame, "frame_children"), w.list(node), 8)

	w.Label("next")
	list := w.LoadWord(field(w.frame, "frame_children"), 8)
	w.JumpIfZero(list, "ascend")
	w.Assign(inside, w.Calculate(lanes.And, w.LoadWord(field(w.frame, "frame_rays"), 8), w.open))
	w.JumpIfZero(inside, "ascend")
	child := w.take(list)
	w.StoreWord(field(w.frame, "frame_children"), list, 8)
	w.Assign(node, w.AddressOf(field(w.LoadWord(field(w.frame, "frame_node"), 8), "").At(child)))
	link := w.LoadWord(field(node, "node_links"), 4)
	test := w.childTest(node, child)
	w.JumpIfZero(w.With(lanes.And, link, 1<<countBits-1), "inner")
	w.Assign(inside, w.Rows(inside, test))
	w.JumpIfZero(inside, "next")
	w.leaf(inside, node, link)
	w.Jump("next")

	w.Label("inner")
	w.inner(inside, test)
	w.JumpIfZero(inside, "next")
	w.Assign(node, w.Calculate(lanes.Add, w.With(lanes.ShiftLeft, link, nodeShift-countBits), w.LoadWord(field(w.tree, "Tree_nodes"), 8)))
	w.Jump("descend")

	w.Label("ascend")
	w.JumpIfZero(w.Calculate(lanes.Sub, w.frame, w.AddressOf(w.rays("frames"))), "done")
	w.Advance(w.frame, -frameSize)
	w.Jump("next")
	w.Label("done")
}

func (w *walk) dropMisses(rays word, test func(lane word) vector) { w.Assign(rays, w.Rows(rays, test)) }

// dropLeadingMisses tests rows of rays against a box only until one enters it. The rest go down untested, which
// changes no result, since a ray that misses a box misses every leaf in it.
func (w *walk) dropLeadingMisses(rays word, test func(lane word) vector) {
	w.Repeat(func() word {
		lane := w.With(lanes.And, w.Lowest(rays), int32(-w.Lanes()))
		missed := w.Calculate(lanes.ShiftLeft, w.Calculate(lanes.AndNot, w.Integer(1<<w.Lanes()-1), w.Bits(test(lane))), lane)
		w.Change(lanes.AndNot, rays, missed)
		w.JumpIfAny(w.Calculate(lanes.And, rays, w.Calculate(lanes.ShiftLeft, w.Integer(1<<w.Lanes()-1), lane)), "entered")
		return rays
	})
	w.Label("entered")
}

// facets returns a function that runs body for each facet of a leaf that matches the mask.
func (w *walk) facets(link word) func(body func(f word)) {
	offset := w.With(lanes.ShiftLeft, w.With(lanes.ShiftRight, link, countBits), facetShift)
	first := w.Calculate(lanes.Add, offset, w.LoadWord(field(w.tree, "Tree_facets"), 8))
	end := w.Calculate(lanes.Add, first, w.With(lanes.ShiftLeft, w.With(lanes.And, link, 1<<countBits-1), facetShift))
	return func(body func(word)) {
		f := w.Plus(first, 0)
		w.Repeat(func() word {
			w.If(w.Calculate(lanes.And, w.LoadWord(field(f, "facet_mask"), 4), w.LoadWord(w.rays("mask"), 4)), func() { body(f) })
			w.Advance(f, 1<<facetShift)
			return w.Calculate(lanes.Sub, end, f)
		})
	}
}

// blocked returns the rays that are not blocked.
func (w *walk) blocked() word {
	g, active, tree := w.generator, w.open, w.tree
	w.prepareRays()
	w.list = func(node word) word { return g.narrow().children(node, w.meet) }
	w.inner = w.dropLeadingMisses
	if w.parallel {
		w.inner = w.dropMisses // a row costs them less
	}
	w.take = func(list word) word {
		child := g.Lowest(list)
		g.Change(lanes.And, list, g.Plus(list, -1))
		return child
	}
	w.leaf = func(inside, slot, link word) {
		g.StoreWord(field(w.frame, "frame_leaf"), slot, 8)
		hit := w.blockedByLeaf(inside, link)
		g.JumpIfZero(hit, "next")
		g.StoreWord(g.rays("blocker"), g.Calculate(lanes.Sub, g.LoadWord(field(w.frame, "frame_leaf"), 8), g.LoadWord(field(tree, "Tree_nodes"), 8)), 8)
		g.Change(lanes.AndNot, w.open, hit)
		g.JumpIfZero(w.open, "done")
	}
	slot := g.Calculate(lanes.Add, g.LoadWord(g.rays("blocker"), 8), g.LoadWord(field(tree, "Tree_nodes"), 8))
	link := g.LoadWord(field(slot, "node_links"), 4)
	g.JumpIfZero(g.With(lanes.And, link, 1<<countBits-1), "root")
	g.Change(lanes.AndNot, w.open, w.blockedByLeaf(g.Rows(active, w.slotTest(slot)), link))
	g.JumpIfZero(w.open, "done")
	g.Label("root")
	w.run()
	return w.open
}

// blockedByLeaf does not stop at a hit, since a branch on that could not be predicted.
func (w *walk) blockedByLeaf(inside, link word) word {
	each := w.facets(link)
	return w.Rows(inside, func(lane word) vector {
		row, blocked := w.row(lane), w.NoLanes()
		far := w.Load(field(row, "Batch_Far"))
		each(func(f word) {
			_, hit := w.crossRow(row, f, far)
			w.Update(lanes.Or, blocked, hit)
		})
		return blocked
	})
}

// closest returns the rays that hit.
func (w *walk) closest() word {
	g, active := w.generator, w.open
	w.prepareRays()
	none := g.Constant(math.MaxInt32)
	g.Rows(active, func(lane word) vector {
		triangles := g.Load(g.rays("Triangle").At(lane))
		g.Replace(triangles, g.Members(active, lane), none)
		g.Store(g.rays("Triangle").At(lane), triangles)
		return 0
	})
	w.list = w.childrenInOrder
	// These rays spread more than those to one light, so it pays to test them all.
	w.inner = w.dropMisses
	w.take = func(list word) word {
		child := g.With(lanes.And, list, width-1)
		g.Change(lanes.ShiftRight, list, g.Integer(4))
		return child
	}
	w.leaf = func(inside, _, link word) { w.shortenInLeaf(inside, link) }
	w.run()
	return g.Rows(active, func(lane word) vector {
		missed := g.Do(lanes.Same, g.Load(g.rays("Triangle").At(lane)), g.Constant(math.MaxInt32))
		return g.Do(lanes.Same, missed, g.Number(0))
	})
}

// childrenInOrder lists the children that meet the shaft from near to far, each as 8 plus its number in four bits.
// It sorts without a branch: a child's place is the number of lesser keys.
func (w *walk) childrenInOrder(node word) word {
	g := w.narrow()
	keys, parts := field(w.frame, "frame_keys"), width/g.Lanes()
	own, digits := make([]vector, parts), make([]vector, parts)
	for part := range parts {
		first := part * g.Lanes()
		from, met := w.meet(field(node, "").Plus(4 * first))
		numbers := g.Count(uint32(width + first))
		// The number in the low bits tells equal keys apart.
		key := g.Do(lanes.Or, g.Do(lanes.AndNot, g.Add(from, g.Number(1)), g.Constant(2*width-1)), numbers)
		own[part], digits[part] = g.Max(key, g.Do(lanes.AndNot, g.Number(math.MaxFloat32), met)), g.and(numbers, met)
		g.Store(keys.Plus(4*first), own[part])
	}
	list, four := g.Number(0), g.Constant(4)
	for part := range parts {
		place := g.Number(0)
		for other := range width {
			g.Update(lanes.AddIntegers, place, g.Do(lanes.AndNot, four, g.atMost(own[part], g.Splat(keys.Plus(4*other)))))
		}
		g.Update(lanes.Or, list, g.Do(lanes.ShiftLeft, digits[part], place))
	}
	g.StoreAcross(lanes.AddIntegers, keys, list)
	return g.LoadWord(keys, 4)
}

// shortenInLeaf follows Batch.shorten.
func (w *walk) shortenInLeaf(inside, link word) {
	each := w.facets(link)
	w.Rows(inside, func(lane word) vector {
		row, members := w.row(lane), w.Members(inside, lane)
		far, triangles := w.Load(field(row, "Batch_Far")), w.Load(field(row, "Batch_Triangle"))
		each(func(f word) {
			t, hit := w.crossRow(row, f, far)
			at, index := w.Max(t, w.Load(field(row, "Batch_entry"))), w.Splat(field(f, "facet_index"))
			// Indices compare as floats do. That of no triangle is a NaN, and so loses.
			better := w.Do(lanes.AndNot, w.and(hit, members), w.and(w.atMost(far, at), w.atMost(triangles, index)))
			w.Replace(far, better, at)
			w.Replace(triangles, better, index)
		})
		w.Store(field(row, "Batch_Far"), far)
		w.Store(field(row, "Batch_Triangle"), triangles)
		return 0
	})
}
