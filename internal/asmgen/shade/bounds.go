package main

import "github.com/gobsp/gobsp/internal/asmgen/lanes"

func (g generator) mayReach(p []word) word {
	target := func(name string) lanes.Address { return lanes.Address{Base: p[0], Field: "Target_" + name} }
	return g.Rows(p[2], func(lane word) vector {
		light := func(name string) lanes.Address { return lanes.Address{Base: p[1], Field: "Bounds_" + name, Lane: lane} }
		zero, half := g.Number(0), g.Splat3(target("half"), 4)
		offset := g.each(lanes.Sub, g.Load3(light("origin")), g.Splat3(target("center"), 4))
		var outside triple
		for axis := range outside {
			outside[axis] = g.Max(g.Sub(g.abs(offset[axis]), half[axis]), zero)
		}
		square := g.Dot(outside, outside)
		axis := g.Load3(light("axis"))
		ahead := g.Sub(g.Dot(triple{g.abs(axis[0]), g.abs(axis[1]), g.abs(axis[2])}, half), g.Dot(axis, offset))
		height := g.Add(g.Dot(g.Splat3(target("normal"), 4), offset), g.Splat(target("aboveFloor")))
		inSight := g.and(g.atMost(square, g.Load(light("reachSquared"))), g.and(g.atMost(g.Splat(target("lowest")), height), g.atMost(g.Number(-1), ahead)))

		margin := g.Load(light("margin"))
		gap := g.Sub(g.Sqrt(square), margin)
		atLight := g.Min(gap, g.Add(g.Max(ahead, g.Number(areaLift)), g.Load(light("depth"))))
		atPoint := g.Min(gap, g.Add(g.Max(g.Add(height, margin), zero), g.Mul(g.Splat(target("spread")), gap)))
		gapSquared := g.Mul(gap, gap)
		bright := g.atMost(g.Mul(gapSquared, gapSquared), g.Mul(g.Load(light("strength")), g.Mul(atLight, atPoint)))
		return g.and(inSight, g.Do(lanes.Or, g.atMost(gap, g.Number(1)), bright))
	})
}
