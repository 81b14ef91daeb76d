package lanes

import (
	"fmt"

	"github.com/mmcloughlin/avo/operand"
)

func (m *avx2) Lanes() int { return 8 }

func (m *avx2) Integer(value int32) Word {
	w, r := m.word()
	m.c.MOVQ(operand.I32(value), r)
	return w
}

func (m *avx2) Calculate(op Op, a, b Word) Word {
	w, r := m.word()
	switch op {
	case AndNot:
		m.c.ANDNQ(m.words[a], m.words[b], r)
	case ShiftLeft:
		m.c.SHLXQ(m.words[b], m.words[a], r)
	case ShiftRight:
		m.c.SHRXQ(m.words[b], m.words[a], r)
	default:
		m.c.MOVQ(m.words[a], r)
		map[Op]func(from, to operand.Op){Add: m.c.ADDQ, Sub: m.c.SUBQ, And: m.c.ANDQ, Or: m.c.ORQ, Mul: func(from, to operand.Op) { m.c.IMULQ(from, to) }}[op](m.words[b], r)
	}
	return w
}

func (m *avx2) Assign(to, from Word) { m.c.MOVQ(m.words[from], m.words[to]) }

func (m *avx2) Lowest(set Word) Word {
	w, r := m.word()
	m.c.TZCNTQ(m.words[set], r)
	return w
}

func (m *avx2) AddressOf(a Address) Word {
	w, r := m.word()
	m.c.LEAQ(m.memory(a), r)
	return w
}

func (m *avx2) LoadWord(from Address, bytes int) Word {
	w, r := m.word()
	switch bytes {
	case 1:
		m.c.MOVBLZX(m.memory(from), r.As32())
	case 4:
		m.c.MOVL(m.memory(from), r.As32())
	default:
		m.c.MOVQ(m.memory(from), r)
	}
	return w
}

func (m *avx2) StoreWord(to Address, w Word, bytes int) {
	switch bytes {
	case 1:
		m.c.MOVB(m.words[w].As8L(), m.memory(to))
	case 4:
		m.c.MOVL(m.words[w].As32(), m.memory(to))
	default:
		m.c.MOVQ(m.words[w], m.memory(to))
	}
}

func (m *avx2) Prefetch(a Address) { m.c.PREFETCHT0(m.memory(a)) }

func (m *avx2) Move(to, from Vector) { m.c.VMOVAPS(m.vectors[from], m.vectors[to]) }

func (m *avx2) Picker(from Address, shift int) func([]Vector) Vector {
	indices := m.c.YMM()
	m.c.VPMOVZXBD(m.memory(from), indices)
	if shift > 0 {
		m.c.VPSRLD(operand.U8(shift), indices, indices)
	}
	return func(table []Vector) Vector {
		v, r := m.vector()
		m.c.VPERMPS(m.vectors[table[0]], indices, r)
		return v
	}
}

func (m *avx2) StoreFirst(to Address, v Vector) { m.c.VMOVSS(m.vectors[v].AsX(), m.memory(to)) }

func (m *avx2) Bits(v Vector) Word {
	w, r := m.word()
	m.c.VMOVMSKPS(m.vectors[v], r.As32())
	return w
}

func (m *avx2) Count(first uint32) Vector {
	v, r := m.vector()
	m.c.VMOVUPS(m.data(first, first+1, first+2, first+3, first+4, first+5, first+6, first+7), r)
	return v
}

func (m *avx2) Label(name string) { m.c.Label(name) }

func (m *avx2) Jump(label string) { m.c.JMP(operand.LabelRef(label)) }

func (m *avx2) JumpIfZero(w Word, label string) {
	m.c.TESTQ(m.words[w], m.words[w])
	m.c.JZ(operand.LabelRef(label))
}

func (m *avx2) JumpIfAny(w Word, label string) {
	m.c.TESTQ(m.words[w], m.words[w])
	m.c.JNZ(operand.LabelRef(label))
}

func (m *avx2) NewLabel(stem string) string {
	m.loops++
	return fmt.Sprint(stem, m.loops)
}
