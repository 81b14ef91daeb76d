package main

import "github.com/gobsp/gobsp/internal/asmgen/lanes"

// The sizes of a Shape, a window and a target, as shifts. The package's tests hold them.
const shapeShift, windowShift, targetShift = 8, 6, 4

// element returns the address of an element of a slice in the Walker.
func (g generator) element(slice string, index word, shift int32) word {
	return g.Calculate(lanes.Add, g.With(lanes.ShiftLeft, index, shift), g.LoadWord(g.own(slice), 8))
}

func (g generator) shapeOf(portal word) word {
	return g.element("Walker_graph+Graph_Shapes", g.With(lanes.ShiftRight, portal, 1), shapeShift)
}

// set returns the address of a set of clusters in a slice of them.
func (g generator) set(slice string, index word) word {
	return g.element(slice, g.Calculate(lanes.Mul, index, g.LoadWord(g.own("Walker_graph+Graph_Words"), 8)), 3)
}

// eachTarget runs body for some targets, of which there is at least one.
func (g generator) eachTarget(targets, count word, body func(target word)) {
	target := g.Plus(targets, 0)
	g.Repeat(func() word {
		body(target)
		g.Advance(target, 1<<targetShift)
		g.Advance(count, -1)
		return count
	})
}

func (g generator) sift(parameters []word) word {
	targets, kept := parameters[0], g.Plus(parameters[0], 0)
	g.eachTarget(targets, parameters[1], func(target word) {
		portal := g.LoadWord(field(target, "target_portal"), 4)
		shape, side := g.shapeOf(portal), g.With(lanes.ShiftLeft, g.With(lanes.And, portal, 1), 2)
		walls, out := g.wallsAcross(shape, field(shape, "Shape_sides").At(side))
		g.StoreWord(field(kept, "target_portal"), portal, 4)
		g.StoreWord(field(kept, "target_walls"), walls, 4)
		in := g.isZero(out)
		g.Change(lanes.Add, kept, g.With(lanes.ShiftLeft, in, targetShift))
		// arrive will need the might-see set of a portal that is in, and a large level's sets do not fit the cache.
		set := g.set("Walker_graph+Graph_MightSee", g.Calculate(lanes.Mul, portal, in))
		for line := range 4 {
			g.Prefetch(field(set, "").Plus(64 * line))
		}
	})
	return g.With(lanes.ShiftRight, g.Calculate(lanes.Sub, kept, targets), targetShift)
}

func (g generator) arrive(parameters []word) word {
	g.eachTarget(parameters[0], parameters[1], func(target word) {
		portal := func() word { return g.LoadWord(field(target, "target_portal"), 4) }
		old := func() word { return g.LoadWord(field(g.LoadWord(g.own("Walker_slotOf"), 8), "").At(portal()), 4) }
		spare := func() word { return g.LoadWord(field(target, "target_spare"), 4) }
		misses, widens := g.cast(g.shapeOf(portal()), g.LoadWord(field(target, "target_walls"), 4), func() (word, word) {
			return g.element("Walker_windows", old(), windowShift), g.element("Walker_windows", spare(), windowShift)
		})
		useful, fresh := g.carry(parameters[2], g.set("Walker_graph+Graph_MightSee", portal()), g.set("Walker_beyond", old()), g.set("Walker_beyond", spare()))
		hit := g.isZero(misses)
		g.StoreWord(field(target, "target_hit"), hit, 1)
		g.StoreWord(field(target, "target_grew"), g.Calculate(lanes.AndNot, hit, g.or(g.isZero(useful), g.isZero(g.or(widens, fresh)))), 1)
	})
	return 0
}

// carry takes the addresses of four sets. Its results are not zero for true.
func (g generator) carry(path, next, old, merged word) (useful, fresh word) {
	wanted, lane := g.LoadWord(g.own("Walker_wanted"), 8), g.With(lanes.ShiftLeft, g.LoadWord(g.own("Walker_graph+Graph_Words"), 8), 1)
	at := func(set word) address { return field(set, "").At(lane) }
	anyUseful, anyFresh := g.variable(0), g.variable(0)
	g.Repeat(func() word {
		g.Advance(lane, -row/4)
		arriving, before := g.do(lanes.And, g.load(at(path)), g.load(at(next))), g.load(at(old))
		g.store(at(merged), g.do(lanes.Or, arriving, before))
		arriving = g.do(lanes.And, arriving, g.load(at(wanted)))
		g.update(lanes.Or, anyUseful, arriving)
		g.update(lanes.Or, anyFresh, g.do(lanes.AndNot, arriving, before))
		return lane
	})
	notEmpty := func(v vector) word { return g.Plus(g.bits(g.do(lanes.Same, v, g.number(0))), -255) }
	return g.With(lanes.And, notEmpty(anyUseful), 255), g.With(lanes.And, notEmpty(anyFresh), 255)
}
