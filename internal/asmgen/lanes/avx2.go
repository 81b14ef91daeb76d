package lanes

import (
	"bytes"
	"fmt"
	"os"
	"strings"

	"github.com/mmcloughlin/avo/attr"
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/pass"
	"github.com/mmcloughlin/avo/printer"
	"github.com/mmcloughlin/avo/reg"
)

// avx2 needs AVX2, BMI1 and BMI2. Register 0 of each kind stands for none.
type avx2 struct {
	c         *build.Context
	vectors   []reg.VecVirtual
	words     []reg.GPVirtual
	constants map[string]operand.Mem
	loops     int
}

func newAVX2() *avx2 {
	m := &avx2{c: build.NewContext(), vectors: []reg.VecVirtual{nil}, words: []reg.GPVirtual{nil}, constants: map[string]operand.Mem{}}
	m.c.ConstraintExpr("!purego")
	return m
}

// writeAvo allocates the registers of the functions in an avo context, and writes them as a Go
// assembly file.
func writeAvo(path string, c *build.Context) error {
	file, err := c.Result()
	if err != nil {
		return err
	}
	file.Includes = append(file.Includes, "go_asm.h")
	if err := pass.Compile.Execute(file); err != nil {
		return err
	}
	text, err := printer.NewGoAsm(printer.Config{}).Print(file)
	if err != nil {
		return err
	}
	_, text, _ = bytes.Cut(text, []byte("\n"))
	return os.WriteFile(path, append([]byte(header), text...), 0o644)
}

func (m *avx2) vector() (Vector, reg.VecVirtual) {
	m.vectors = append(m.vectors, m.c.YMM())
	return Vector(len(m.vectors) - 1), m.vectors[len(m.vectors)-1]
}

func (m *avx2) word() (Word, reg.GPVirtual) {
	m.words = append(m.words, m.c.GP64())
	return Word(len(m.words) - 1), m.words[len(m.words)-1]
}

func (m *avx2) memory(a Address) operand.Mem {
	mem := operand.Mem{Symbol: operand.Symbol{Name: a.Field}, Disp: a.Skip, Base: m.words[a.Base]}
	if a.Lane != 0 {
		mem = mem.Idx(m.words[a.Lane], 4)
	}
	return mem
}

func (m *avx2) data(values ...uint32) operand.Mem {
	name := "lanes" + strings.ReplaceAll(strings.Trim(fmt.Sprintf("%x", values), "[]"), " ", "_")
	if _, ok := m.constants[name]; !ok {
		m.constants[name] = m.c.StaticGlobal(name)
		m.c.DataAttributes(attr.RODATA | attr.NOPTR)
		for _, v := range values {
			m.c.AppendDatum(operand.U32(v))
		}
	}
	return m.constants[name]
}

func (m *avx2) Function(name, signature string, body func([]Word) Word) {
	names := parameterNames(signature)
	m.c.Function(name)
	m.c.Attributes(attr.NOSPLIT)
	m.c.SignatureExpr(plainSignature(signature))
	parameters := make([]Word, len(names))
	for i := range parameters {
		parameters[i], _ = m.word()
		m.c.Load(m.c.ParamIndex(i), m.words[parameters[i]])
	}
	if result := body(parameters); result != 0 {
		m.c.Store(m.words[result], m.c.ReturnIndex(0))
	}
	m.c.VZEROUPPER()
	m.c.RET()
}

func (m *avx2) Load(from Address) Vector {
	v, r := m.vector()
	m.c.VMOVUPS(m.memory(from), r)
	return v
}

func (m *avx2) Splat(from Address) Vector {
	v, r := m.vector()
	m.c.VBROADCASTSS(m.memory(from), r)
	return v
}

func (m *avx2) Constant(bits uint32) Vector {
	v, r := m.vector()
	m.c.VBROADCASTSS(m.data(bits), r)
	return v
}

func (m *avx2) Store(to Address, v Vector) { m.c.VMOVUPS(m.vectors[v], m.memory(to)) }

func (m *avx2) Do(op Op, a, b Vector) Vector {
	v, r := m.vector()
	m.emit(op, m.vectors[a], m.vectors[b], r)
	return v
}

func (m *avx2) Sqrt(v Vector) Vector {
	root, r := m.vector()
	m.c.VSQRTPS(m.vectors[v], r)
	return root
}

func (m *avx2) Update(op Op, a, b Vector) { m.emit(op, m.vectors[a], m.vectors[b], m.vectors[a]) }

func (m *avx2) emit(op Op, a, b, to operand.Op) {
	const less, lessOrEqual = 1, 2
	switch op {
	case Below:
		m.c.VCMPPS(operand.U8(less), b, a, to)
	case AtMost:
		m.c.VCMPPS(operand.U8(lessOrEqual), b, a, to)
	case AndNot:
		m.c.VANDNPS(a, b, to)
	default:
		map[Op]func(...operand.Op){
			Add: m.c.VADDPS, Sub: m.c.VSUBPS, Mul: m.c.VMULPS, Div: m.c.VDIVPS, Min: m.c.VMINPS, Max: m.c.VMAXPS,
			And: m.c.VANDPS, Or: m.c.VORPS, Xor: m.c.VXORPS,
			Same: m.c.VPCMPEQD, AddIntegers: m.c.VPADDD, ShiftLeft: m.c.VPSLLVD,
		}[op](b, a, to)
	}
}

func (m *avx2) StoreAcross(op Op, to Address, v Vector) {
	all, other := m.c.XMM(), m.c.XMM()
	m.c.VEXTRACTF128(operand.U8(1), m.vectors[v], other)
	m.emit(op, m.vectors[v].AsX(), other, all)
	for _, shuffle := range []operand.U8{0b01_00_11_10, 0b10_11_00_01} {
		m.c.VPERMILPS(shuffle, all, other)
		m.emit(op, all, other, all)
	}
	m.c.VMOVSS(all, m.memory(to))
}

func (m *avx2) Members(set, lane Word) Vector {
	v, r := m.vector()
	row, bits := m.c.GP64(), m.data(1, 2, 4, 8, 16, 32, 64, 128)
	m.c.SHRXQ(m.words[lane], m.words[set], row)
	m.c.VMOVD(row.As32(), r.AsX())
	m.c.VPBROADCASTD(r.AsX(), r)
	m.c.VPAND(bits, r, r)
	m.c.VPCMPEQD(bits, r, r)
	return v
}

func (m *avx2) NoLanes() Vector { return m.Constant(0) }

func (m *avx2) Replace(to, where, from Vector) { replace(m, to, where, from) }

func (m *avx2) Bounder(members Vector) func(low, high, v Vector) { return bounder(m, members) }

func (m *avx2) Narrow() Machine { return m }

func (m *avx2) Rows(set Word, body func(Word) Vector) Word { return m.rows(m, set, body) }

// rows is Rows for a machine of either width.
func (m *avx2) rows(vectors Flow, set Word, body func(Word) Vector) Word {
	m.loops++
	again, end := fmt.Sprint("row", m.loops), fmt.Sprint("end", m.loops)
	result, kept := m.word()
	lane, first := m.word()
	rest, scratch := m.c.GP64(), m.c.GP64()
	m.c.XORL(kept.As32(), kept.As32())
	m.c.MOVQ(m.words[set], rest)
	m.c.TESTQ(rest, rest)
	m.c.JZ(operand.LabelRef(end))
	m.c.Label(again)
	m.c.TZCNTQ(rest, first)
	m.c.ANDL(operand.U8(64-vectors.Lanes()), first.As32())
	passed := body(lane)
	if passed != 0 {
		m.c.SHLXQ(first, m.words[vectors.Bits(passed)], scratch)
		m.c.ORQ(scratch, kept)
	}
	m.c.MOVQ(operand.I32(-1<<vectors.Lanes()), scratch)
	m.c.SHLXQ(first, scratch, scratch)
	m.c.ANDQ(scratch, rest)
	m.c.JNZ(operand.LabelRef(again))
	m.c.Label(end)
	if passed == 0 {
		return 0
	}
	m.c.ANDQ(m.words[set], kept)
	return result
}
