package main

import "github.com/gobsp/gobsp/internal/asmgen/lanes"

type (
	// A vector is eight floats, in one register or in two.
	vector  []lanes.Vector
	triple  [3]vector
	word    = lanes.Word
	address = lanes.Address
)

// row is the bytes in a vector.
const row = 32

// generator writes arithmetic on eight lanes by name.
type generator struct {
	lanes.Kernel
	// self points to the beam, and so to the Walker that starts with it.
	self word
}

// field is the address of a field that go_asm.h names.
func field(base word, name string) address { return address{Base: base, Field: name} }

func (g generator) own(name string) address { return field(g.self, name) }

// each makes a vector of its registers. offset is the bytes before that register's lanes.
func (g generator) each(register func(part, offset int) lanes.Vector) vector {
	v := make(vector, 8/g.Lanes())
	for part := range v {
		v[part] = register(part, 4*part*g.Lanes())
	}
	return v
}

func (g generator) everywhere(r lanes.Vector) vector {
	return g.each(func(int, int) lanes.Vector { return r })
}

func (g generator) number(x float32) vector   { return g.everywhere(g.Number(x)) }
func (g generator) splat(from address) vector { return g.everywhere(g.Splat(from)) }

// variable is a number that update may change.
func (g generator) variable(x float32) vector {
	return g.each(func(int, int) lanes.Vector { return g.Number(x) })
}

func (g generator) load(from address) vector {
	return g.each(func(_, offset int) lanes.Vector { return g.Load(from.Plus(offset)) })
}

func (g generator) store(to address, v vector) {
	for part := range v {
		g.Store(to.Plus(4*part*g.Lanes()), v[part])
	}
}

func (g generator) do(op lanes.Op, a, b vector) vector {
	return g.each(func(part, _ int) lanes.Vector { return g.Do(op, a[part], b[part]) })
}

func (g generator) update(op lanes.Op, a, b vector) {
	for part := range a {
		g.Update(op, a[part], b[part])
	}
}

func (g generator) move(to, from vector) {
	for part := range to {
		g.Move(to[part], from[part])
	}
}

func (g generator) add(a, b vector) vector { return g.do(lanes.Add, a, b) }
func (g generator) sub(a, b vector) vector { return g.do(lanes.Sub, a, b) }
func (g generator) mul(a, b vector) vector { return g.do(lanes.Mul, a, b) }
func (g generator) div(a, b vector) vector { return g.do(lanes.Div, a, b) }
func (g generator) min(a, b vector) vector { return g.do(lanes.Min, a, b) }
func (g generator) max(a, b vector) vector { return g.do(lanes.Max, a, b) }

// components gives the X, Y and Z of some vectors when they are needed, so that they hold few registers.
type components func(axis int) vector

func (t triple) component(axis int) vector { return t[axis] }

// rows loads from three addresses, each some bytes after the last, and splats spreads one float from each.
func (g generator) rows(first address, apart int) components {
	return func(axis int) vector { return g.load(first.Plus(axis * apart)) }
}

func (g generator) splats(first address, apart int) components {
	return func(axis int) vector { return g.splat(first.Plus(axis * apart)) }
}

func (c components) all() triple { return triple{c(0), c(1), c(2)} }

func (g generator) dot(a, b components) vector {
	return g.add(g.add(g.mul(a(0), b(0)), g.mul(a(1), b(1))), g.mul(a(2), b(2)))
}

// bits returns a word with a bit for each lane that a comparison has set.
func (g generator) bits(v vector) word {
	bits := g.Bits(v[0])
	for _, high := range v[1:] {
		bits = g.or(bits, g.With(lanes.ShiftLeft, g.Bits(high), 4))
	}
	return bits
}

func (g generator) below(a, b vector) word  { return g.bits(g.do(lanes.Below, a, b)) }
func (g generator) atMost(a, b vector) word { return g.bits(g.do(lanes.AtMost, a, b)) }

func (g generator) and(a, b word) word { return g.Calculate(lanes.And, a, b) }
func (g generator) or(a, b word) word  { return g.Calculate(lanes.Or, a, b) }

// inAll and inAny turn a word of eight lane bits into 256 or 0, by a carry.
func (g generator) inAll(w word) word { return g.With(lanes.And, g.Plus(w, 1), 256) }
func (g generator) inAny(w word) word { return g.With(lanes.And, g.Plus(w, 255), 256) }

// isZero returns 1 or 0 without a branch.
func (g generator) isZero(w word) word { return g.With(lanes.ShiftRight, g.Plus(w, -1), 63) }
