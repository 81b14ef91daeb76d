package lanes

import (
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// avx512 has sixteen lanes. It needs AVX-512 F and DQ, and takes its integer instructions from avx2. The
// result of a comparison stays in a mask register until it is used as a number.
type avx512 struct {
	*avx2
	masks map[Vector]reg.OpmaskVirtual
}

func (m *avx512) Lanes() int { return 16 }

func (m *avx512) Narrow() Machine { return m.avx2 }

func (m *avx512) vector() (Vector, reg.VecVirtual) {
	m.vectors = append(m.vectors, m.c.ZMM())
	return Vector(len(m.vectors) - 1), m.vectors[len(m.vectors)-1]
}

func (m *avx512) mask() (Vector, reg.OpmaskVirtual) {
	v, _ := m.vector()
	m.masks[v] = m.c.K()
	return v, m.masks[v]
}

// asVector and asMask return a value in the one kind of register or the other.
func (m *avx512) asVector(v Vector) reg.VecVirtual {
	if k := m.masks[v]; k != nil {
		r := m.c.ZMM()
		m.c.VPMOVM2D(k, r)
		return r
	}
	return m.vectors[v]
}

func (m *avx512) asMask(v Vector) reg.OpmaskVirtual {
	k := m.masks[v]
	if k == nil {
		k = m.c.K()
		m.c.VPMOVD2M(m.vectors[v], k)
	}
	return k
}

func (m *avx512) Load(from Address) Vector {
	v, r := m.vector()
	m.c.VMOVUPS(m.memory(from), r)
	return v
}

func (m *avx512) Splat(from Address) Vector {
	v, r := m.vector()
	m.c.VBROADCASTSS(m.memory(from), r)
	return v
}

func (m *avx512) Constant(bits uint32) Vector {
	v, r := m.vector()
	m.c.VBROADCASTSS(m.data(bits), r)
	return v
}

func (m *avx512) NoLanes() Vector {
	v, k := m.mask()
	m.c.KXORW(reg.K0, reg.K0, k)
	return v
}

func (m *avx512) Store(to Address, v Vector) { m.c.VMOVUPS(m.asVector(v), m.memory(to)) }

func (m *avx512) Sqrt(v Vector) Vector {
	root, r := m.vector()
	m.c.VSQRTPS(m.vectors[v], r)
	return root
}

func (m *avx512) Do(op Op, a, b Vector) Vector {
	compares := op == AtMost || op == Below || op == Same
	if compares || m.masks[a] != nil && m.masks[b] != nil {
		v, k := m.mask()
		if compares {
			m.emit(op, m.asVector(a), m.asVector(b), k)
		} else {
			m.emitMasks(op, m.masks[a], m.masks[b], k)
		}
		return v
	}
	v, r := m.vector()
	if op == And && m.masks[b] != nil {
		m.c.VMOVAPS_Z(m.vectors[a], m.masks[b], r)
	} else {
		m.emit(op, m.asVector(a), m.asVector(b), r)
	}
	return v
}

func (m *avx512) Update(op Op, a, b Vector) {
	if k := m.masks[a]; k != nil {
		m.emitMasks(op, k, m.asMask(b), k)
	} else {
		m.emit(op, m.vectors[a], m.asVector(b), m.vectors[a])
	}
}

func (m *avx512) emitMasks(op Op, a, b, to operand.Op) {
	if op == AndNot {
		a, b = b, a
	}
	map[Op]func(b, a, to operand.Op){And: m.c.KANDW, AndNot: m.c.KANDNW, Or: m.c.KORW}[op](b, a, to)
}

func (m *avx512) Replace(to, where, from Vector) {
	m.c.VMOVAPS(m.vectors[from], m.asMask(where), m.vectors[to])
}

func (m *avx512) Bounder(members Vector) func(low, high, v Vector) {
	k := m.asMask(members)
	return func(low, high, v Vector) {
		m.c.VMINPS(m.vectors[v], m.vectors[low], k, m.vectors[low])
		m.c.VMAXPS(m.vectors[v], m.vectors[high], k, m.vectors[high])
	}
}

func (m *avx512) StoreAcross(op Op, to Address, v Vector) {
	half, r := m.avx2.vector()
	m.c.VEXTRACTF32X8(operand.U8(1), m.vectors[v], r)
	m.emit(op, m.vectors[v].AsY(), r, r)
	m.avx2.StoreAcross(op, to, half)
}

func (m *avx512) Members(set, lane Word) Vector {
	v, k := m.mask()
	m.c.KMOVW(m.words[m.Calculate(ShiftRight, set, lane)].As32(), k)
	return v
}

func (m *avx512) Bits(v Vector) Word {
	w, r := m.word()
	m.c.KMOVW(m.asMask(v), r.As32())
	return w
}

func (m *avx512) Rows(set Word, body func(Word) Vector) Word { return m.rows(m, set, body) }

// The rest of Flow serves only vectors of eight.

func (m *avx512) Move(Vector, Vector)                       { panic(onlyNarrow) }
func (m *avx512) Picker(Address, int) func([]Vector) Vector { panic(onlyNarrow) }
func (m *avx512) Count(uint32) Vector                       { panic(onlyNarrow) }

const onlyNarrow = "lanes: only the machine that Narrow returns has this instruction"
