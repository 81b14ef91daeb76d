package main

import (
	"math"

	"github.com/gobsp/gobsp/internal/asmgen/lanes"
)

// These stand in for the kernels of the shaft where all rays are parallel. Rounding keeps the order of numbers, so taking
// the lesser side before the subtraction gives the same bits, and bounds on the rays need no margin.

func (g generator) beam(name string) lanes.Address { return g.rays("beam+beam_" + name) }

func (g generator) alongBeam(active word) word {
	shared := g.Splat3(g.beam("direction"), 4)
	return g.Rows(active, func(lane word) vector {
		d := g.Load3(g.rays("Direction").At(lane))
		return g.and(g.Do(lanes.Same, d[0], shared[0]), g.and(g.Do(lanes.Same, d[1], shared[1]), g.Do(lanes.Same, d[2], shared[2])))
	})
}

func (g generator) prepareBeam(active word) {
	// The fourth of each bounds the rays' Near and Far.
	var low, high [4]vector
	for i := range low {
		low[i], high[i] = g.Number(math.MaxFloat32), g.Number(-math.MaxFloat32)
	}
	g.Rows(active, func(lane word) vector {
		widen := g.Bounder(g.Members(active, lane))
		var magnitude vector
		for axis := range 3 {
			o := g.Load(g.rays("Origin").At(lane).Plus(axis * component))
			scaled := g.Mul(o, g.Splat(g.beam("inverse").Plus(4*axis)))
			g.Store(g.rays("scaled").At(lane).Plus(axis*component), scaled)
			widen(low[axis], high[axis], scaled)
			size := g.Do(lanes.AndNot, o, g.Constant(signBit))
			if axis > 0 {
				size = g.Add(magnitude, size)
			}
			magnitude = size
		}
		g.Store(g.rays("slack").At(lane), g.Mul(magnitude, g.Number(slackPerUnit)))
		g.Store(g.rays("length").At(lane), g.Splat(g.beam("length")))
		widen(low[3], high[3], g.Load(g.rays("Near").At(lane)))
		widen(low[3], high[3], g.Load(g.rays("Far").At(lane)))
		return 0
	})
	for axis := range 3 {
		g.StoreAcross(lanes.Min, g.beam("low").Plus(4*axis), low[axis])
		g.StoreAcross(lanes.Max, g.beam("high").Plus(4*axis), high[axis])
	}
	g.StoreAcross(lanes.Min, g.beam("near"), low[3])
	g.StoreAcross(lanes.Max, g.beam("far"), high[3])
}

// span multiplies two opposite sides by the beam's inverse, and puts them in order.
func (g generator) span(lowSide, highSide vector, axis int) (lesser, greater vector) {
	inverse := g.Splat(g.beam("inverse").Plus(4 * axis))
	low, high := g.Mul(lowSide, inverse), g.Mul(highSide, inverse)
	return g.Min(low, high), g.Max(low, high)
}

// meetBeam is meetShaft, with t in place of s. It leaves the children's spans in a frame.
func (g generator) meetBeam(children lanes.Address, frame word) (from, met vector) {
	sides, spans := children, children
	sides.Field, spans.Base, spans.Field = "node_sides", frame, "frame_spans"
	from, to := g.Splat(g.beam("near")), g.Splat(g.beam("far"))
	for axis := range 3 {
		lesser, greater := g.span(g.Load(sides.Plus(axis*side)), g.Load(sides.Plus((axis+3)*side)), axis)
		g.Store(spans.Plus(axis*side), lesser)
		g.Store(spans.Plus((axis+3)*side), greater)
		from = g.Max(from, g.Sub(lesser, g.Splat(g.beam("high").Plus(4*axis))))
		to = g.Min(to, g.Sub(greater, g.Splat(g.beam("low").Plus(4*axis))))
	}
	return from, g.wanted(children, g.atMost(from, to))
}

// spanTest is boxTest, given a box's spans.
func (g generator) spanTest(lesser, greater triple) func(lane word) vector {
	return g.slabTest(func(_ word, axis int, scaled vector) (from, to vector) {
		return g.Sub(lesser[axis], scaled), g.Sub(greater[axis], scaled)
	})
}
