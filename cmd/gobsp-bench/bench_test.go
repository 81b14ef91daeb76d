package main

import (
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func TestGeneratedMapsHaveTheirSize(t *testing.T) {
	for name, want := range map[string]int{"rooms-2000": 2000, "detail-4000": 4000, "arena-10": 100} {
		m, err := generated(name)
		if err != nil {
			t.Fatal(err)
		}
		if got := len(m.Parsed().Entities[0].Brushes); got < want*85/100 || got > want*125/100 {
			t.Errorf("%s has %d brushes", name, got)
		}
	}
}

func TestTheTableGivesStagesAsDifferences(t *testing.T) {
	after := func(seconds ...time.Duration) (c costs) {
		for i := range c {
			c[i] = cost{seconds[i] * time.Second, time.Second, 3 << 20}
		}
		return c
	}
	var text strings.Builder
	results := newTable(&text, true)
	results.add(row{"a", after(1, 3, 6), after(2, 8, 12)})
	results.add(row{"b", after(1, 1, 1), after(2, 4, 8)})
	results.end()
	for _, want := range []string{"| a | 1.00 | 2.00 | 3.00 | 6.00 | 1.00 | 3 | 2.00 | 6.00 | 4.00 | 12.00 | 1.00 | 3 | 2.0 |", "ratio: 4.0"} {
		if !strings.Contains(text.String(), want) {
			t.Errorf("%q is not in:\n%s", want, &text)
		}
	}
}

func TestEditsAreInOpenSpaceAndCompile(t *testing.T) {
	folder := t.TempDir()
	if err := generate(folder, []string{"rooms-40"}); err != nil {
		t.Fatal(err)
	}
	b, err := newBench(options{game: "quake3", preset: "normal", threads: 1, runs: 1}, filepath.Join(folder, "maps", "rooms-40.map"), t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	var text strings.Builder
	if err := (editTable{&text, newClock()}).measure(b); err != nil || !strings.HasPrefix(text.String(), "| rooms-40 | ") {
		t.Errorf("%v, after printing %q", err, &text)
	}
}
