package lanes

import "fmt"

func (m *neon) Lanes() int { return 4 }

func (m *neon) Integer(value int32) Word {
	w := m.word()
	m.scalar("MOVD $%d, %s", value, w)
	return w
}

func (m *neon) Calculate(op Op, a, b Word) Word {
	w := m.word()
	name := map[Op]string{Add: "ADD", Sub: "SUB", And: "AND", AndNot: "BIC", Or: "ORR", Mul: "MUL", ShiftLeft: "LSL", ShiftRight: "LSR"}[op]
	m.scalar("%s %s, %s, %s", name, b, a, w)
	return w
}

func (m *neon) Assign(to, from Word) { m.scalar("MOVD %s, %s", from, to) }

func (m *neon) Lowest(set Word) Word {
	w := m.word()
	m.scalar("RBIT %s, %s", set, w)
	m.scalar("CLZ %s, %s", w, w)
	return w
}

func (m *neon) AddressOf(a Address) Word {
	w := m.word()
	m.scalar("MOVD $%s, %s", m.memory(a), w)
	return w
}

func (m *neon) LoadWord(from Address, bytes int) Word {
	w := m.word()
	m.scalar("%s %s, %s", map[int]string{1: "MOVBU", 4: "MOVWU", 8: "MOVD"}[bytes], m.memory(from), w)
	return w
}

func (m *neon) StoreWord(to Address, w Word, bytes int) {
	m.scalar("%s %s, %s", map[int]string{1: "MOVB", 4: "MOVW", 8: "MOVD"}[bytes], w, m.memory(to))
}

func (m *neon) Prefetch(a Address) { m.scalar("PRFM (%s), PLDL1KEEP", m.AddressOf(a)) }

func (m *neon) Move(to, from Vector) { m.operate(Or, to, from, from) }

// Picker looks bytes up in each half of the table. An index that is past a half gives zero there.
func (m *neon) Picker(from Address, shift int) func([]Vector) Vector {
	numbers, low := m.vector(), m.vector()
	m.emit("FMOVS "+m.memory(from)+", F%d", numbers)
	m.emit("VUXTL V%d.B8, V%d.H8", numbers, numbers)
	m.emit("VUXTL V%d.H4, V%d.S4", numbers, numbers)
	if shift > 0 {
		m.emit(fmt.Sprintf("VUSHR $%d, V%%d.S4, V%%d.S4", shift), numbers, numbers)
	}
	m.add(step{"mul v%d, v%d, v%d", 0x4ea09c00, []Vector{low, m.Do(And, numbers, m.Constant(7)), m.Constant(0x04040404)}})
	m.Update(Or, low, m.Constant(0x03020100))
	high := m.Do(Xor, low, m.Constant(0x10101010))
	return func(table []Vector) Vector {
		halves := [2]Vector{m.vector(), m.vector()}
		for i, indices := range [2]Vector{low, high} {
			m.add(step{"tbl v%d, {v%d}, v%d", 0x4e000000, []Vector{halves[i], table[i], indices}})
		}
		return m.Do(Or, halves[0], halves[1])
	}
}

func (m *neon) StoreFirst(to Address, v Vector) { m.emit("FMOVS F%d, "+m.memory(to), v) }

func (m *neon) Bits(v Vector) Word {
	w, row := m.word(), m.Do(And, v, m.laneBits())
	m.emit("VADDV V%d.S4, V%d", row, row)
	m.emit("VMOV V%d.S[0], "+w.String(), row)
	return w
}

func (m *neon) Count(first uint32) Vector {
	v, low := m.vector(), uint64(first)|uint64(first+1)<<32
	m.emit(fmt.Sprintf("VMOVQ $%#x, $%#x, V%%d", low, low+2+2<<32), v)
	return v
}

func (m *neon) Label(name string) { m.scalar("%s:", name) }

func (m *neon) Jump(label string) { m.scalar("B %s", label) }

func (m *neon) JumpIfZero(w Word, label string) { m.scalar("CBZ %s, %s", w, label) }

func (m *neon) JumpIfAny(w Word, label string) { m.scalar("CBNZ %s, %s", w, label) }

func (m *neon) NewLabel(stem string) string {
	m.loops++
	return fmt.Sprint(stem, m.loops)
}
