package main

import "github.com/mmcloughlin/avo/operand"

// A Walker starts with its beam, so one pointer serves for both.

// The sizes of a Shape, a window and a target, as shifts. The package's tests hold them.
const shapeShift, windowShift, targetShift = 8, 6, 4

// element returns the address of an element of a slice in the Walker.
func (g *generator) element(w word, slice string, index word, shift uint8) word {
	at := g.load64(index)
	g.SHLQ(operand.U8(shift), at)
	g.ADDQ(field(w, slice), at)
	return at
}

func (g *generator) shapeOf(w, portal word) word {
	opening := g.load64(portal)
	g.SHRL(operand.U8(1), opening.As32())
	return g.element(w, "Walker_graph+Graph_Shapes", opening, shapeShift)
}

// eachTarget runs body for the targets that the parameters give, of which there is at least one.
func (g *generator) eachTarget(body func(target word)) {
	target, end := g.parameter("targets"), g.parameter("count")
	g.SHLQ(operand.U8(targetShift), end)
	g.ADDQ(target, end)
	g.Label("nextTarget")
	body(target)
	g.ADDQ(operand.U8(1<<targetShift), target)
	g.CMPQ(target, end)
	g.JCS(operand.LabelRef("nextTarget"))
	g.VZEROUPPER()
}

func (g *generator) sift() {
	w, kept := g.parameter("w"), g.parameter("targets")
	g.eachTarget(func(target word) {
		portal := g.load32(field(target, "target_portal"))
		shape, side := g.shapeOf(w, portal), g.load64(portal)
		g.ANDL(operand.U8(1), side.As32())
		g.ADDL(side.As32(), side.As32())
		walls, out := g.wallsAcross(w, shape, field(shape, "Shape_sides").Idx(side, 8))
		g.MOVL(portal.As32(), field(kept, "target_portal"))
		g.MOVL(walls.As32(), field(kept, "target_walls"))
		next := g.GP64()
		g.LEAQ(operand.Mem{Base: kept, Disp: 1 << targetShift}, next)
		g.TESTL(out.As32(), out.As32())
		g.CMOVQEQ(next, kept)
		g.prefetchSet(w, portal, out)
	})
	g.SUBQ(g.parameter("targets"), kept)
	g.SHRQ(operand.U8(targetShift), kept)
	g.Store(kept, g.ReturnIndex(0))
	g.RET()
}

// prefetchSet asks for the start of a portal's might-see set, which arrive will need unless the portal is
// out. A large level's sets do not fit the cache.
func (g *generator) prefetchSet(w, portal, out word) {
	g.TESTL(out.As32(), out.As32())
	g.CMOVLNE(g.zero().As32(), portal.As32())
	g.IMULQ(field(w, "Walker_graph+Graph_Words"), portal)
	set := g.element(w, "Walker_graph+Graph_MightSee", portal, 3)
	for line := range 4 {
		g.PREFETCHT0(operand.Mem{Base: set, Disp: 64 * line})
	}
}

func (g *generator) arrive() {
	w := g.parameter("w")
	g.eachTarget(func(target word) {
		portal := func() word { return g.load32(field(target, "target_portal")) }
		old := func() word { return g.load32(operand.Mem{Base: g.element(w, "Walker_slotOf", portal(), 2)}) }
		spare := func() word { return g.load32(field(target, "target_spare")) }
		misses, widens := g.cast(w, g.shapeOf(w, portal()), g.load32(field(target, "target_walls")), func() (word, word) {
			return g.element(w, "Walker_windows", old(), windowShift), g.element(w, "Walker_windows", spare(), windowShift)
		})
		useful, fresh := g.carry(w, portal(), old(), spare())
		g.TESTL(misses.As32(), misses.As32())
		g.SETEQ(field(target, "target_hit"))
		g.VPTEST(fresh, fresh)
		g.CMOVLNE(g.load32(operand.U32(1)).As32(), widens.As32())
		zero := g.zero()
		g.VPTEST(useful, useful)
		g.CMOVLEQ(zero.As32(), widens.As32())
		g.TESTL(misses.As32(), misses.As32())
		g.CMOVLNE(zero.As32(), widens.As32())
		g.TESTL(widens.As32(), widens.As32())
		g.SETNE(field(target, "target_grew"))
	})
	g.RET()
}

func (g *generator) carry(w, portal, oldSlot, spareSlot word) (useful, fresh vector) {
	i := g.load64(field(w, "Walker_graph+Graph_Words"))
	at := func(base word) operand.Mem { return operand.Mem{Base: base, Index: i, Scale: 8, Disp: -row} }
	set := func(slice string, index word) operand.Mem {
		g.IMULQ(i, index)
		return at(g.element(w, slice, index, 3))
	}
	merged, old, next := set("Walker_beyond", spareSlot), set("Walker_beyond", oldSlot), set("Walker_graph+Graph_MightSee", portal)
	path, wanted := at(g.parameter("path")), at(g.load64(field(w, "Walker_wanted")))
	useful, fresh = g.load(g.number(0)), g.load(g.number(0))
	g.Label("nextWords")
	arriving, before := g.do(g.VANDPS, path, next), g.load(old)
	g.VMOVUPS(g.do(g.VORPS, arriving, before), merged)
	arriving = g.do(g.VANDPS, arriving, wanted)
	g.VORPS(arriving, useful, useful)
	g.VORPS(g.do(g.VANDNPS, before, arriving), fresh, fresh)
	g.SUBQ(operand.U8(row/8), i)
	g.JGT(operand.LabelRef("nextWords"))
	return useful, fresh
}
