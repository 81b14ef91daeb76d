package parse

import (
	"errors"
	"slices"
	"strings"
	"testing"
)

func faultsOf(t *testing.T, text string) Faults {
	t.Helper()
	var faults Faults
	if m, err := Read("a.map", []byte(text)); !errors.As(err, &faults) || m != nil {
		t.Fatalf("got the error %v for %.200q", err, text)
	}
	return faults
}

func TestOneMistakeMakesOneFaultOnItsLine(t *testing.T) {
	for _, c := range []struct {
		old, new, id string
		line         int
		says         string
	}{
		{"64.5", "64,5", idDecimalComma, 7, `found "64,5", with a decimal comma`},
		{"0 0.25 )", "0 0,25 )", idDecimalComma, 17, "0,25"},
		{"64.5", "12abc", idSyntax, 7, `found "12abc", expected a number`},
		{"64.5", "nan", idSyntax, 7, "expected a number"},
		{"64.5", "0x10", idSyntax, 7, "expected a number"},
		{"64.5", "1e999", idLimit, 7, "±1e9"},
		{" 0.5 -0.25 134217728", " 1e39 -0.25 134217728", idLimit, 7, "1e39"},
		{" 0.5 -0.25 134217728 4 0", "", idSyntax, 7, "found the end of the line"},
		{"{fence 0 0 0 1 1 0 0 0", "", idSyntax, 8, "a texture name"},
		{"134217728", "1.5", idSyntax, 7, "whole number"},
		{"( 3 5 0", "( 4 5 0", idPatchSize, 15, "4 by 5"},
		{"( 3 5 0", "( 33 5 0", idPatchSize, 15, "3 to 31"},
		{"( 3 5 0", "( 3 3 0", idSyntax, 17, "as the patch's size says"},
		{"patchDef2", "patchDef3", idForeign, 12, "patchDef3"},
		{"brushDef", "brushDef3", idForeign, 33, "Doom 3"},
		{`east"`, `east`, idSyntax, 4, "a closing quote"},
		{` "func_door"`, ``, idSyntax, 30, `"classname" alone`},
		{`"func_door"`, `func_door`, idSyntax, 30, "each in quotes"},
		{`Hall {1}`, `a "b" c`, idSyntax, 4, "each in quotes"},
		{"}\n// entity 1", "\n// entity 1", idSyntax, 29, "} to end the entity"},
		{"}\n// brush 1", "\n// brush 1", idSyntax, 11, "} to end the brush"},
		{"// brush 0\n{", "\n", idSyntax, 7, "{ to start a brush"},
		{"// entity 1\n{", "\n", idSyntax, 30, "outside any entity"},
		{"// entity 1", "}", idSyntax, 28, "{ to start an entity"},
		{"// entity 1", "/*", idSyntax, 28, "never ends"},
		{"// entity 1", "\x00", idEncoding, 28, "NUL"},
	} {
		faults := faultsOf(t, strings.Replace(sample(t), c.old, c.new, 1))
		if f := faults[0]; len(faults) != 1 || f.ID != c.id || f.Line != c.line || !strings.Contains(f.Error(), c.says) {
			t.Errorf("%q for %q: got %s %v, want %s on line %d, saying %q", c.new, c.old, f.ID, faults, c.id, c.line, c.says)
		}
	}
}

func TestOneRunReportsEveryFault(t *testing.T) {
	text := strings.NewReplacer("64.5", "64,5", "{fence 0", "{fence x", "( 1 1 8", "( 1 1", "16 ]", "16", "( 4 5 6 )", "( 4 5 )").Replace(sample(t))
	var got [][3]int
	for _, f := range faultsOf(t, text) {
		got = append(got, [3]int{f.Line, f.Entity, f.Brush})
	}
	if want := [][3]int{{7, 0, 0}, {8, 0, 0}, {18, 0, 1}, {25, 0, 2}, {35, 1, 0}}; !slices.Equal(got, want) {
		t.Errorf("got lines, entities and brushes %v, want %v", got, want)
	}
}

func TestFileCutShortIsNeverTakenForWhole(t *testing.T) {
	text := sample(t)
	start := strings.Index(text, "// entity 1\n{") + len("// entity 1\n{")
	for end := len("// entity 0\n{"); end < len(text)-1; end++ {
		if betweenEntities := end < start && end >= start-len("\n// entity 1\n{"); !betweenEntities {
			_ = faultsOf(t, text[:end])
		}
	}
}

func TestOtherFilesAreNamed(t *testing.T) {
	const brush = "{\n( 0 0 0 ) ( 1 0 0 ) ( 0 1 0 ) NAME 0 0 0 1 1\n}\n}"
	for text, says := range map[string]string{
		"versioninfo\n{\n\t\"editorversion\" \"400\"\n}":                  ".vmf",
		"Version 2\n// entity 0\n{":                                       "Doom 3",
		"IBSP.\x00\x00\x00":                                               "compiled .bsp",
		"PK\x03\x04\x00":                                                  "pk3",
		"version https://git-lfs.github.com/spec/v1\n":                    "git lfs pull",
		"{\n\"wad\" \"gfx/base.wad\"\n" + brush:                           "Quake or Half-Life",
		"{\n\"a\" \"b\"\n" + strings.Replace(brush, "NAME", "e1u1/ox", 1): "Quake 2",
		"// Game: Quake\r\n{\n\"a\" \"b\"\n" + brush:                      "a Quake map",
	} {
		if f := faultsOf(t, text)[0]; f.ID != idForeign || !strings.Contains(f.Error(), says) {
			t.Errorf("%q gives %v, want %q", text, f, says)
		}
	}
	// A map that was brought over from Quake may keep its key.
	mustRead(t, "{\n\"wad\" \"gfx/base.wad\"\n"+strings.Replace(brush, "NAME", "base/wall", 1))
}

func TestLimits(t *testing.T) {
	for says, text := range map[string]string{
		"at most 400000":  strings.Repeat("{}", maxBlocks+1),
		"at most 500000":  "{" + strings.Repeat(`"a" "b"`, maxKeys+1) + "}",
		"at most 4000000": strings.Repeat("(", maxPoints+1),
		"at most 1024":    "{\"a\" \"b\" {" + strings.Repeat("(0 0 0) (0 0 0) (0 0 0) a 0 0 0 1 1\n", maxSidesOfBrush+1) + "}}",
	} {
		if faults := faultsOf(t, text); len(faults) != 1 || faults[0].ID != idLimit || !strings.Contains(faults.Error(), says) {
			t.Errorf("got %.300v, want %q", faults, says)
		}
	}
	if faults := faultsOf(t, strings.Repeat("prose\n", 1000)); len(faults) != maxFaults {
		t.Errorf("prose gives %d faults", len(faults))
	}
}
