package parse

import (
	"bytes"
	"math"
	"math/rand/v2"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
)

func FuzzRead(f *testing.F) {
	f.Add([]byte(sample(f)))
	f.Add([]byte("\uFEFF{\r\"a\" \"b \\\"c\\\"\"\r/* */{(0 0 1e1)(0 1 0)(1 0 0) \"a b\" nan 0 0 1 1}}"))
	f.Fuzz(func(t *testing.T, data []byte) {
		var kept atomic.Value
		checkReadAhead(t, &kept, data, 16)
		checkReadAhead(t, &kept, append([]byte("\n"), data...), 1024)
		m, err := Read("a.map", data)
		if err != nil {
			return
		}
		text := Format(m)
		again, err := Read("a.map", text)
		if err != nil || !bytes.Equal(Format(again), text) {
			t.Fatalf("the map changes when written and read again: %v\n%s", err, text)
		}
	})
}

func TestShortDecimalAgreesWithThePlainReader(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	taken := 0
	for range 20000 {
		text := strconv.FormatFloat(random.NormFloat64()*math.Pow10(random.IntN(14)-4), 'f', random.IntN(14), 64)
		if random.IntN(2) == 0 {
			text = strings.TrimPrefix(text, "0")
		}
		fast, length := shortDecimal(text)
		if length == 0 {
			continue
		}
		taken++
		if plain := newLexer(text).anyNumber(); length != len(text) || math.Float64bits(fast) != math.Float64bits(plain) {
			t.Fatalf("%s reads as %v and as %v", text, fast, plain)
		}
	}
	if taken < 10000 {
		t.Errorf("only %d numbers took the fast path", taken)
	}
}
