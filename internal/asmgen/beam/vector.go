package main

import (
	"fmt"
	"math"

	"github.com/mmcloughlin/avo/attr"
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

type (
	vector = reg.VecVirtual
	word   = reg.GPVirtual
	triple [3]operand.Op
)

// row is the bytes in a vector of eight floats.
const row = 32

// generator writes AVX2 arithmetic by name. It uses no fused or approximate operation.
type generator struct {
	*build.Context
	constants map[float32]operand.Mem
	labels    int
}

// field is the address of a field that go_asm.h names.
func field(base word, name string) operand.Mem {
	return operand.Mem{Base: base, Symbol: operand.Symbol{Name: name}}
}

// rows returns three addresses, each some bytes after the last.
func rows(first operand.Mem, apart int) triple {
	return triple{first, first.Offset(apart), first.Offset(2 * apart)}
}

func (g *generator) parameter(name string) word {
	w := g.GP64()
	g.Load(g.Param(name), w)
	return w
}

func (g *generator) newLabel(name string) string {
	g.labels++
	return fmt.Sprint(name, g.labels)
}

// number returns the address of a constant with the same value in each lane.
func (g *generator) number(x float32) operand.Mem {
	if _, ok := g.constants[x]; !ok {
		g.constants[x] = g.StaticGlobal(fmt.Sprintf("lanes%08x", math.Float32bits(x)))
		g.DataAttributes(attr.RODATA | attr.NOPTR)
		for range row / 8 {
			g.AppendDatum(operand.U64(uint64(math.Float32bits(x)) * (1<<32 + 1)))
		}
	}
	return g.constants[x]
}

// load returns a register with the value, which is the value itself if it is one.
func (g *generator) load(from operand.Op) vector {
	if v, ok := from.(vector); ok {
		return v
	}
	v := g.YMM()
	g.VMOVUPS(from, v)
	return v
}

func (g *generator) loadAll(from triple) triple {
	return triple{g.load(from[0]), g.load(from[1]), g.load(from[2])}
}

func (g *generator) splat(from operand.Op) vector {
	v := g.YMM()
	g.VBROADCASTSS(from, v)
	return v
}

// splatAll spreads one lane of three rows in memory over three registers.
func (g *generator) splatAll(from triple, lane int) (out triple) {
	for axis := range out {
		out[axis] = g.splat(from[axis].(operand.Mem).Offset(4 * lane))
	}
	return out
}

func (g *generator) do(instruction func(...operand.Op), a, b operand.Op) vector {
	v := g.YMM()
	instruction(b, g.load(a), v)
	return v
}

func (g *generator) add(a, b operand.Op) vector { return g.do(g.VADDPS, a, b) }
func (g *generator) sub(a, b operand.Op) vector { return g.do(g.VSUBPS, a, b) }
func (g *generator) mul(a, b operand.Op) vector { return g.do(g.VMULPS, a, b) }
func (g *generator) div(a, b operand.Op) vector { return g.do(g.VDIVPS, a, b) }
func (g *generator) min(a, b operand.Op) vector { return g.do(g.VMINPS, a, b) }
func (g *generator) max(a, b operand.Op) vector { return g.do(g.VMAXPS, a, b) }

func (g *generator) dot(a, b triple) vector {
	return g.add(g.add(g.mul(a[0], b[0]), g.mul(a[1], b[1])), g.mul(a[2], b[2]))
}

// The conditions of VCMPPS.
const (
	below   = 0x01
	atLeast = 0x0d
	above   = 0x0e
)

func (g *generator) compare(a operand.Op, condition uint8, b operand.Op) vector {
	v := g.YMM()
	g.VCMPPS(operand.U8(condition), b, g.load(a), v)
	return v
}

// where returns a word with a bit for each lane in which the condition holds.
func (g *generator) where(a operand.Op, condition uint8, b operand.Op) word {
	w := g.GP64()
	g.VMOVMSKPS(g.compare(a, condition, b), w.As32())
	return w
}

func (g *generator) jumpIfNone(w word, label string) {
	g.TESTL(w.As32(), w.As32())
	g.JEQ(operand.LabelRef(label))
}

// inAll and inAny turn a word of eight lane bits into 256 or 0, by a carry.
func (g *generator) inAll(w word) word { return g.carryOut(w, 1) }
func (g *generator) inAny(w word) word { return g.carryOut(w, 255) }

func (g *generator) carryOut(w word, add uint32) word {
	g.ADDL(operand.U32(add), w.As32())
	g.ANDL(operand.U32(256), w.As32())
	return w
}

func (g *generator) zero() word { return g.load32(operand.U32(0)) }

func (g *generator) load32(from operand.Op) word {
	w := g.GP64()
	g.MOVL(from, w.As32())
	return w
}

func (g *generator) load64(from operand.Op) word {
	w := g.GP64()
	g.MOVQ(from, w)
	return w
}
