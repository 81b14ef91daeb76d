package parse

import (
	"bytes"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/gobsp/gobsp/internal/readahead"
)

// checkReadAhead holds ReadAhead, with sections so short that they end at every kind of place, against Read.
func checkReadAhead(t *testing.T, kept *atomic.Value, data []byte, sectionSize int) {
	t.Helper()
	want, wantErr := Read("a.map", data)
	got, err := readNamed("a.map", data, func(text string) []readBody { return readBodies(text, sectionSize, &readahead.Options{Kept: kept}) })
	if !reflect.DeepEqual(got, want) || !reflect.DeepEqual(err, wantErr) {
		t.Fatalf("in sections of %d the reader gives\n%v, %v; want\n%v, %v for\n%s", sectionSize, got, err, want, wantErr, data)
	}
}

func TestReadAheadAgreesWithReadAfterAnyEdit(t *testing.T) {
	random, whole := rand.New(rand.NewPCG(4, 5)), []byte(sample(t))
	insertions := []string{"", "\n", "\r", "\r\n", " ", "{", "}", "/*", "*/", "/* { */", "// }\n", `"`, `"a" "{"`, "nan", "1"}
	var kept atomic.Value
	for range 600 {
		data := slices.Clone(whole)
		for range random.IntN(3) {
			at := random.IntN(len(data))
			if random.IntN(2) == 0 {
				at = bytes.LastIndexByte(data[:at], '\n') + 1
			}
			data = slices.Replace(data, at, at+random.IntN(2), []byte(insertions[random.IntN(len(insertions))])...)
		}
		checkReadAhead(t, &kept, data, 1<<random.IntN(13))
	}
}

func TestReadAheadDoesNotParseAnUnchangedBrushAgain(t *testing.T) {
	side := "( 0 0 128 ) ( 0 128 128 ) ( 128 0 128 ) base/wall 0 0 0 0.5 0.5 0 0 0\n"
	world := "{\n\"classname\" \"worldspawn\"\n{\n" + strings.Repeat(side, 6) + "}\n}\n"
	var kept atomic.Value
	sidesOf := func(text string) []Side {
		m, err := ReadAhead("a.map", []byte(text), &readahead.Options{Kept: &kept})
		if err != nil {
			t.Fatal(err)
		}
		return m.Entities[0].Brushes[0].Sides
	}
	before, after := sidesOf(world), sidesOf(world+"{\n\"classname\" \"light\"\n}\n")
	if &before[0] != &after[0] {
		t.Error("the brush was read again")
	}
	if moved := sidesOf("\n\n" + world); moved[0].Line != 6 || before[0].Line != 4 {
		t.Errorf("the side is on line %d, and was on line %d; want 6 and 4", moved[0].Line, before[0].Line)
	}
}
