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
	name := map[Op]string{Add: "ADD", Sub: "SUB", And: "AND", AndNot: "BIC", Or: "ORR", ShiftLeft: "LSL", ShiftRight: "LSR"}[op]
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

func (m *neon) StoreWord(to Address, w Word) { m.scalar("MOVD %s, %s", w, m.memory(to)) }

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

func (m *neon) Repeat(body func() Word) {
	m.loops++
	again, start, outer := fmt.Sprint("again", m.loops), len(m.steps), len(m.lastUse)
	m.Label(again)
	m.Scope(func() { m.scalar("CBNZ %s, %s", body(), again) })
	m.keepThroughLoop(start, outer)
}

// keepThroughLoop makes the vectors below outer that a loop has read since its start last through every turn.
func (m *neon) keepThroughLoop(start, outer int) {
	for v, last := range m.lastUse[:outer] {
		if last >= start {
			m.lastUse[v] = len(m.steps)
		}
	}
}

func (m *neon) Scope(body func()) {
	words := m.words
	body()
	m.words = words
}
