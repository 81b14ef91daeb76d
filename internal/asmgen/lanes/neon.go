package lanes

import (
	"errors"
	"fmt"
	"os"
	"strings"
)

// neon records a function's instructions, then gives each word and vector a register.
// Go's assembler has no names for the float operations, so those are encoded here.
type neon struct {
	text    strings.Builder
	steps   []step
	vectors int
	words   int
	loops   int
	err     error
}

// step is an instruction. Its format has a verb for the register of each of its vectors,
// unless it has an opcode: then they are the result and the two operands.
type step struct {
	format  string
	opcode  uint32
	vectors []Vector
}

func writeNEON(path string, describe func(Kernel)) error {
	m := &neon{}
	m.text.WriteString(header + `
//go:build !purego

#include "go_asm.h"
#include "textflag.h"

DATA laneBits<>+0(SB)/8, $0x200000001
DATA laneBits<>+8(SB)/8, $0x800000004
GLOBL laneBits<>(SB), RODATA|NOPTR, $16
`)
	describe(Kernel{m})
	if m.err != nil {
		return m.err
	}
	return os.WriteFile(path, []byte(m.text.String()), 0o644)
}

// String stands for a word in a step, until it has a register.
func (w Word) String() string { return fmt.Sprint("w#", int(w)) }

func (m *neon) word() Word {
	m.words++
	return Word(m.words)
}

func (m *neon) vector() Vector {
	m.vectors++
	return Vector(m.vectors)
}

func (m *neon) add(s step) { m.steps = append(m.steps, s) }

func (m *neon) emit(format string, vectors ...Vector) { m.add(step{format: format, vectors: vectors}) }

func (m *neon) scalar(format string, values ...any) { m.emit(fmt.Sprintf(format, values...)) }

func (m *neon) Function(name, signature string, body func([]Word) Word) {
	m.steps, m.vectors, m.words = nil, 0, 0
	var parameters []Word
	for i, parameter := range parameterNames(signature) {
		parameters = append(parameters, m.word())
		m.scalar("MOVD %s+%d(FP), %s", parameter, 8*i, parameters[i])
	}
	size := 8 * len(parameters)
	if result := body(parameters); result != 0 {
		m.scalar("MOVD %s, ret+%d(FP)", result, size)
		size += 8
	}
	m.emit("RET")
	fmt.Fprintf(&m.text, "\n// func %s%s\nTEXT ·%s(SB), NOSPLIT, $0-%d\n", name, signature, name, size)
	m.flush()
}

// flush writes the steps with their registers.
func (m *neon) flush() {
	vectors, vectorErr := allocate(m.steps, vectorRegisters(), func(s step) []Vector { return s.vectors })
	words, wordErr := allocate(m.steps, wordRegisters(), func(s step) []string { return wordName.FindAllString(s.format, -1) })
	m.err = errors.Join(m.err, vectorErr, wordErr)
	for _, s := range m.steps {
		var numbers []any
		for _, v := range s.vectors {
			numbers = append(numbers, vectors[v])
		}
		line := wordName.ReplaceAllStringFunc(fmt.Sprintf(s.format, numbers...), func(w string) string { return fmt.Sprint("R", words[w]) })
		if s.opcode != 0 {
			code := s.opcode
			for i, v := range s.vectors {
				code |= vectors[v] << [3]int{0, 5, 16}[i]
			}
			line = fmt.Sprintf("WORD $%#08x // %s", code, line)
		}
		if !strings.HasSuffix(line, ":") {
			line = "\t" + line
		}
		m.text.WriteString(line + "\n")
	}
}

// memory returns an address as an operand, which may use R15.
func (m *neon) memory(a Address) string {
	base := a.Base.String()
	if a.Lane != 0 {
		m.scalar("ADD %s<<2, %s, R15", a.Lane, a.Base)
		base = "R15"
	}
	return fmt.Sprintf("(%s+%d)(%s)", a.Field, a.Skip, base)
}

func (m *neon) Load(from Address) Vector {
	v := m.vector()
	m.emit("FMOVQ "+m.memory(from)+", F%d", v)
	return v
}

func (m *neon) Splat(from Address) Vector {
	v := m.vector()
	m.scalar("MOVD $%s, R15", m.memory(from))
	m.emit("VLD1R (R15), [V%d.S4]", v)
	return v
}

func (m *neon) Constant(bits uint32) Vector {
	v := m.vector()
	m.scalar("MOVD $%#x, R15", bits)
	m.emit("VDUP R15, V%d.S4", v)
	return v
}

func (m *neon) Store(to Address, v Vector) { m.emit("FMOVQ F%d, "+m.memory(to), v) }

func (m *neon) Do(op Op, a, b Vector) Vector {
	v := m.vector()
	m.operate(op, v, a, b)
	return v
}

func (m *neon) Sqrt(v Vector) Vector {
	root := m.vector()
	m.add(step{"fsqrt v%d, v%d", 0x6ea1f800, []Vector{root, v}})
	return root
}

func (m *neon) Update(op Op, a, b Vector) { m.operate(op, a, a, b) }

func (m *neon) operate(op Op, to, a, b Vector) {
	form := map[Op]step{
		Add: {format: "fadd", opcode: 0x4e20d400}, Sub: {format: "fsub", opcode: 0x4ea0d400},
		Mul: {format: "fmul", opcode: 0x6e20dc00}, Div: {format: "fdiv", opcode: 0x6e20fc00},
		Min: {format: "fmin", opcode: 0x4ea0f400}, Max: {format: "fmax", opcode: 0x4e20f400},
		And: {format: "and", opcode: 0x4e201c00}, AndNot: {format: "bic", opcode: 0x4e601c00},
		Or: {format: "orr", opcode: 0x4ea01c00}, Xor: {format: "eor", opcode: 0x6e201c00},
		AtMost: {format: "fcmge", opcode: 0x6e20e400}, Below: {format: "fcmgt", opcode: 0x6ea0e400},
		Same:        {format: "cmeq", opcode: 0x6ea08c00},
		AddIntegers: {format: "add", opcode: 0x4ea08400}, ShiftLeft: {format: "ushl", opcode: 0x6ea04400},
	}[op]
	if op == AtMost || op == Below {
		a, b = b, a
	}
	m.add(step{form.format + " v%d, v%d, v%d", form.opcode, []Vector{to, a, b}})
}

func (m *neon) StoreAcross(op Op, to Address, v Vector) {
	one := m.vector()
	form := map[Op]step{
		Min: {format: "fminv", opcode: 0x6eb0f800}, Max: {format: "fmaxv", opcode: 0x6e30f800}, AddIntegers: {format: "addv", opcode: 0x4eb1b800},
	}[op]
	m.add(step{form.format + " s%d, v%d", form.opcode, []Vector{one, v}})
	m.emit("FMOVS F%d, "+m.memory(to), one)
}

func (m *neon) laneBits() Vector {
	v := m.vector()
	m.emit("MOVD $laneBits<>(SB), R15")
	m.emit("FMOVQ (R15), F%d", v)
	return v
}

func (m *neon) Members(set, lane Word) Vector {
	v, bits := m.vector(), m.laneBits()
	m.scalar("LSR %s, %s, R15", lane, set)
	m.emit("VDUP R15, V%d.S4", v)
	m.emit("VCMTST V%d.S4, V%d.S4, V%d.S4", bits, v, v)
	return v
}

func (m *neon) Rows(set Word, body func(Word) Vector) Word {
	m.loops++
	loop, kept, lane, rest, bits := m.loops, m.word(), m.word(), m.word(), m.laneBits()
	m.scalar("MOVD ZR, %s", kept)
	m.scalar("MOVD %s, %s", set, rest)
	m.scalar("CBZ %s, end%d", rest, loop)
	m.scalar("row%d:", loop)
	m.scalar("RBIT %s, %s", rest, lane)
	m.scalar("CLZ %s, %s", lane, lane)
	m.scalar("AND $60, %s", lane)
	passed := body(lane)
	if passed != 0 {
		row := m.Do(And, passed, bits)
		m.emit("VADDV V%d.S4, V%d", row, row)
		m.emit("VMOV V%d.S[0], R15", row)
		m.scalar("LSL %s, R15", lane)
		m.scalar("ORR R15, %s", kept)
	}
	m.emit("MOVD $-16, R15")
	m.scalar("LSL %s, R15", lane)
	m.scalar("AND R15, %s", rest)
	m.scalar("CBNZ %s, row%d", rest, loop)
	m.scalar("end%d:", loop)
	if passed == 0 {
		return 0
	}
	m.scalar("AND %s, %s", set, kept)
	return kept
}

func (m *neon) NoLanes() Vector { return m.Constant(0) }

func (m *neon) Replace(to, where, from Vector) { replace(m, to, where, from) }

func (m *neon) Bounder(members Vector) func(low, high, v Vector) { return bounder(m, members) }

func (m *neon) Narrow() Machine { return m }
