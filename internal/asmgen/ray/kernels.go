package main

import (
	"math"

	"github.com/gobsp/gobsp/internal/asmgen/lanes"
)

// Each of these follows its twin in kernel.go or shaft.go step by step.

// slackPerUnit repeats the constant of the package, whose tests fail if they differ.
const slackPerUnit = 0x1p-22

func (g generator) prepare(active word) {
	sign, tiny, one := g.Constant(signBit), g.Number(0x1p-60), g.Number(1)
	abs := func(v vector) vector { return g.Do(lanes.AndNot, v, sign) }
	magnitude := func(v triple) vector { return g.Add(abs(v[0]), abs(v[1]), abs(v[2])) }
	slack := g.Number(slackPerUnit)
	g.Rows(active, func(lane word) vector {
		o, d := g.Load3(g.rays("Origin").At(lane)), g.Load3(g.rays("Direction").At(lane))
		for axis := range 3 {
			inverse := g.reciprocal(d[axis], sign, tiny, one)
			g.Store(g.rays("inverse").At(lane).Plus(axis*component), inverse)
			g.Store(g.rays("scaled").At(lane).Plus(axis*component), g.Mul(o[axis], inverse))
		}
		g.Store(g.rays("length").At(lane), magnitude(d))
		g.Store(g.rays("slack").At(lane), g.Mul(magnitude(o), slack))
		return 0
	})
	g.bound(active, "Near", g.rays("ends"))
	g.bound(active, "Far", g.rays("ends").Plus(6*4))
	g.narrow().setShaft()
}

func (g generator) reciprocal(x, sign, tiny, one vector) vector {
	return g.Do(lanes.Div, one, g.Do(lanes.Or, g.Max(g.Do(lanes.AndNot, x, sign), tiny), g.and(x, sign)))
}

// bound stores the box around one end of the active rays.
func (g generator) bound(active word, end string, box lanes.Address) {
	var low, high triple
	for axis := range 3 {
		low[axis], high[axis] = g.Number(math.MaxFloat32), g.Number(-math.MaxFloat32)
	}
	g.Rows(active, func(lane word) vector {
		widen, t := g.Bounder(g.Members(active, lane)), g.Load(g.rays(end).At(lane))
		for axis := range 3 {
			ray := func(name string) vector { return g.Load(g.rays(name).At(lane).Plus(axis * component)) }
			widen(low[axis], high[axis], g.Add(g.Mul(ray("Direction"), t), ray("Origin")))
		}
		return 0
	})
	for axis := range 3 {
		g.StoreAcross(lanes.Min, box.Plus(4*axis), low[axis])
		g.StoreAcross(lanes.Max, box.Plus(4*axis+12), high[axis])
	}
}

// setShaft has the same number in every lane.
func (g generator) setShaft() {
	sign, tiny, one, infinity := g.Constant(signBit), g.Number(0x1p-60), g.Number(1), g.Number(float32(math.Inf(1)))
	at := func(end, i int) vector { return g.Splat(g.rays("ends").Plus(4 * (6*end + i))) }
	var margin [2]vector
	for end := range margin {
		sum := g.Do(lanes.AndNot, at(end, 0), sign)
		for i := 1; i < 6; i++ {
			sum = g.Add(sum, g.Do(lanes.AndNot, at(end, i), sign))
		}
		margin[end] = g.Add(g.Mul(sum, g.Number(8*slackPerUnit)), g.Number(1.0/64))
	}
	for i := range 6 {
		outward, opposite := lanes.Add, (i+3)%6
		if i >= 3 {
			outward = lanes.Sub
		}
		start := g.Do(outward, at(0, opposite), margin[0])
		inverse := g.reciprocal(g.Sub(g.Do(outward, at(1, opposite), margin[1]), start), sign, tiny, one)
		limit := g.Do(lanes.Or, infinity, g.and(inverse, sign))
		if i >= 3 {
			limit = g.Do(lanes.Xor, limit, sign)
		}
		for k, v := range []vector{start, inverse, limit} {
			g.StoreFirst(g.rays("shaft").Plus(12*i+4*k), v)
		}
	}
}

// meetShaft tests a vector's worth of a node's children, which begins at an address. It returns the s at
// which each meets the shaft, and whether it does.
func (g generator) meetShaft(children lanes.Address) (from, met vector) {
	sides := children
	sides.Field = "node_sides"
	var froms, tos [6]vector
	for i := range 6 {
		s := g.Splat3(g.rays("shaft").Plus(12*i), 4)
		start, inverse, limit := s[0], s[1], s[2]
		at := g.Mul(g.Sub(g.Load(sides.Plus(i*side)), start), inverse)
		froms[i], tos[i] = g.Min(at, limit), g.Max(at, limit)
		if i%2 == 1 {
			froms[i], tos[i] = g.Max(froms[i-1], froms[i]), g.Min(tos[i-1], tos[i])
		}
	}
	zero := g.Number(0)
	from = g.Max(g.Max(zero, froms[1]), g.Max(froms[3], froms[5]))
	to := g.Min(g.Min(g.Number(1), tos[1]), g.Min(tos[3], tos[5]))
	return from, g.wanted(children, g.atMost(from, to))
}

// wanted returns those of some children that match the mask.
func (g generator) wanted(children lanes.Address, met vector) vector {
	children.Field = "node_mask"
	return g.Do(lanes.AndNot, met, g.Do(lanes.Same, g.and(g.Load(children), g.Splat(g.rays("mask"))), g.Number(0)))
}

func (g generator) children(node word, meet func(lanes.Address) (from, met vector)) word {
	return g.Rows(g.Integer(1<<width-1), func(lane word) vector {
		_, met := meet(field(node, "").At(lane))
		return met
	})
}

// boxTest returns the test of a row of rays against a box, given the address of its low X side.
func (g generator) boxTest(sides lanes.Address) func(lane word) vector {
	lowSide, highSide := g.Splat3(sides, side), g.Splat3(sides.Plus(3*side), side)
	return g.slabTest(func(lane word, axis int, scaled vector) (from, to vector) {
		inverse := g.Load(g.rays("inverse").At(lane).Plus(axis * component))
		low, high := g.Sub(g.Mul(lowSide[axis], inverse), scaled), g.Sub(g.Mul(highSide[axis], inverse), scaled)
		return g.Min(low, high), g.Max(low, high)
	})
}

// slabTest returns a box test, given the stretch of t in which a row lies between the box's sides on one axis.
func (g generator) slabTest(slab func(lane word, axis int, scaled vector) (from, to vector)) func(lane word) vector {
	return func(lane word) vector {
		var from, to triple
		for axis := range 3 {
			from[axis], to[axis] = slab(lane, axis, g.Load(g.rays("scaled").At(lane).Plus(axis*component)))
			if axis == 0 {
				from[0], to[0] = g.Max(g.Load(g.rays("Near").At(lane)), from[0]), g.Min(g.Load(g.rays("Far").At(lane)), to[0])
			}
		}
		entry := g.Max(from[0], g.Max(from[1], from[2]))
		if !g.skipEntry {
			g.Store(g.rays("entry").At(lane), entry)
		}
		return g.atMost(entry, g.Min(to[0], g.Min(to[1], to[2])))
	}
}

func (g generator) cross(active, f word) word {
	return g.Rows(active, func(lane word) vector {
		row := g.row(lane)
		t, hit := g.crossRow(row, f, g.Load(field(row, "Batch_Far")))
		g.Store(field(row, "Batch_crossing"), t)
		return hit
	})
}

// row returns a pointer from which the batch's fields start at a lane.
func (g generator) row(lane word) word { return g.AddressOf(field(g.batch, "").At(lane)) }

// crossRow returns where a row of rays crosses the plane of a facet, and which of them hit it.
func (g generator) crossRow(row, f word, far vector) (t, hit vector) {
	var o, d triple
	for i := range 3 {
		axis := g.LoadWord(field(f, "facet_axes").Plus(i), 1)
		o[i], d[i] = g.Load(field(row, "Batch_Origin").At(axis)), g.Load(field(row, "Batch_Direction").At(axis))
	}
	plane := g.Splat3(field(f, "facet_plane"), 4)
	slope := g.Add(g.Add(g.Mul(plane[0], d[0]), g.Mul(plane[1], d[1])), d[2])
	t = g.Do(lanes.Div, g.Sub(g.Sub(plane[2], o[2]), g.Add(g.Mul(plane[0], o[0]), g.Mul(plane[1], o[1]))), slope)
	u, v := g.Add(g.Mul(d[0], t), o[0]), g.Add(g.Mul(d[1], t), o[1])
	var outside triple
	for e := range outside {
		edge := g.Splat3(field(f, "facet_edges").Plus(12*e), 4)
		outside[e] = g.Sub(g.Add(g.Mul(edge[0], u), g.Mul(edge[1], v)), edge[2])
	}
	miss := g.Mul(g.Max(outside[0], outside[1:]...), g.Do(lanes.AndNot, slope, g.Constant(signBit)))
	allowed := g.Mul(g.Add(g.Splat(field(f, "facet_slack")), g.Load(field(row, "Batch_slack"))), g.Load(field(row, "Batch_length")))
	inReach := g.and(g.atMost(g.Load(field(row, "Batch_Near")), t), g.atMost(t, far))
	return t, g.and(inReach, g.atMost(miss, allowed))
}
