package parse

import (
	"encoding/binary"
	"os"
	"reflect"
	"regexp"
	"strings"
	"testing"
	"unicode/utf16"
)

// sample has every syntax, spelt as Format spells it.
func sample(t testing.TB) string {
	t.Helper()
	text, err := os.ReadFile("testdata/every.map")
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func mustRead(t testing.TB, text string) *Map {
	t.Helper()
	m, err := Read("a.map", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestEverySyntaxKeepsItsNumbersAndLines(t *testing.T) {
	m := mustRead(t, sample(t))
	world, door := m.Entities[0], m.Entities[1]
	classic, valve, primitive, patch := world.Brushes[0], world.Brushes[1], door.Brushes[0], world.Patches[0]
	for _, c := range []struct{ got, want any }{
		{world.Keys[1], Key{4, "message", "Hall {1} // east"}},
		{[]int{door.Number, door.Line, valve.Number, valve.Line, patch.Number, patch.Line, primitive.Number}, []int{1, 29, 2, 24, 1, 11, 0}},
		{[]Syntax{classic.Syntax, valve.Syntax, primitive.Syntax}, []Syntax{Classic, Valve220, Primitives}},
		{classic.Sides[0], Side{7, [3][3]float64{{0, 0, 64.5}, {0, 64, 64.5}, {64, 0, 64.5}}, "base/wall",
			Texture{Offset: [2]float64{1, 2}, Rotation: 30, Scale: [2]float64{0.5, -0.25}}, [3]uint32{detailBit, 4, 0}}},
		{[]bool{classic.Sides[0].Detail(), classic.Sides[1].Detail()}, []bool{true, false}},
		{classic.Sides[1].Shader, "{fence"},
		{valve.Sides[0].Texture, Texture{Offset: [2]float64{8, 16}, Rotation: 45, Scale: [2]float64{2, 4}, Axes: [2][3]float64{{1, 0, 0}, {0, -1, 0}}}},
		{primitive.Sides[0].Texture, Texture{Matrix: [2][3]float64{{1, 2, 3}, {4, 5, 6}}}},
		{patch.Points[3*patch.Width+1], ControlPoint{[3]float64{1, 3, 8}, [2]float64{0.5, 0.75}}},
		{door.Value("ClassName"), "func_door"},
		{string(Format(m)), sample(t)},
	} {
		if !reflect.DeepEqual(c.got, c.want) {
			t.Errorf("got %v, want %v", c.got, c.want)
		}
	}
}

func inUTF16(text string, order binary.AppendByteOrder) string {
	var data []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		data = order.AppendUint16(data, unit)
	}
	return string(data)
}

func TestFilesAsPeopleSaveThemGiveTheSameMap(t *testing.T) {
	clean := sample(t)
	replace := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(clean) }
	for name, text := range map[string]string{
		"BOM":             "\uFEFF" + clean,
		"UTF-16":          inUTF16("\uFEFF"+replace("\n", "\r\n"), binary.LittleEndian),
		"UTF-16BE":        inUTF16("\uFEFF"+clean, binary.BigEndian),
		"CR":              replace("\n", "\r"),
		"CRLF":            replace("\n", "\r\n"),
		"padded":          clean + "\x1a\x00\x00",
		"no last newline": strings.TrimSpace(clean),
		"tabs":            replace(" ( ", "\t(\t", " base", "\tbase", "\n", " \t\n\t", `" "`, "\"\t\""),
		"tight brackets":  replace("( ", "(", " ) ", ") ", "[ ", "[", " ]", "]"),
		"keyword case":    replace("patchDef2", "PATCHDEF2", "brushDef", "brushdef"),
		"quoted textures": regexp.MustCompile(`base/\w+`).ReplaceAllString(clean, `"$0"`),
		"backslashes":     replace("base/", `base\`),
		"exponents":       replace("64.5", "6.45E+01", "0.25", "25e-2", " 30 ", " +30. ", "134217728", "1.34217728e8", " 0.5", " .5"),
		"no flags":        replace(" 1 1 0 0 0\n", " 1 1\n", "2 4 0 0 0", "2 4"),
		"unsigned flags":  replace("-2147483648", "2147483648"),
		"comments":        replace("0 0 0\n", "0 0 0 // } (\n", "// brush 1", "/* { */", "// brush 2", "; {", "// entity 1", "# }"),
		"grouping keys":   replace("brushDef\n{", `brushDef`+"\n"+`{ "group" "a"`, ")\n}\n}\n// brush 2", ") \"group\" \"a\"\n}\n}\n// brush 2"),
	} {
		if m, err := Read("a.map", []byte(text)); err != nil || !reflect.DeepEqual(m, mustRead(t, clean)) {
			t.Errorf("%s: error %v, map %+v", name, err, m)
		}
	}
}

func TestValuesKeepTheirBytes(t *testing.T) {
	for written, want := range map[string]string{
		"Caf\xe9 \xfc":           "Caf\xe9 \xfc",
		`D:\maps\new\`:           `D:\maps\new\`,
		`a /* b`:                 `a /* b`,
		`Take the \"red\" door`:  `Take the 'red' door`,
		`say \"hi\"`:             `say 'hi'`,
		"first line\r\nand next": "first line\nand next",
	} {
		m := mustRead(t, "{\n\"message\" \""+written+"\"\n\"next\" \"kept\"\n}")
		if e := m.Entities[0]; e.Value("message") != want || e.Value("next") != "kept" {
			t.Errorf("%q reads as %+v", written, e.Keys)
		}
		if warned := len(m.Warnings) == 1 && m.Warnings[0].Line == 2; warned != strings.Contains(want, "'") {
			t.Errorf("%q gives the warnings %v", written, m.Warnings)
		}
	}
}

func TestTextureThatIsNotANumberOnlyWarns(t *testing.T) {
	m := mustRead(t, strings.NewReplacer("1 2 30", "-nan 2 30", "( 0 1 0 0 0.25 )", "( 0 1 0 0 -1.#IND00 )").Replace(sample(t)))
	if len(m.Warnings) != 2 || m.Entities[0].Brushes[0].Sides[0].Texture.Offset != [2]float64{0, 2} {
		t.Errorf("got %+v", m)
	}
}

func BenchmarkRead(b *testing.B) {
	m := mustRead(b, sample(b))
	world := &m.Entities[0]
	for range 14 {
		world.Brushes = append(world.Brushes, world.Brushes[:len(world.Brushes)/2+1]...)
	}
	for range 1000 {
		m.Entities = append(m.Entities, m.Entities[1])
	}
	text := Format(m)
	b.SetBytes(int64(len(text)))
	for b.Loop() {
		if _, err := Read("a.map", text); err != nil {
			b.Fatal(err)
		}
	}
}
