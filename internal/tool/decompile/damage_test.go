package decompile

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/testkit/maptest"
	"github.com/gobsp/gobsp/parse"
	"github.com/gobsp/gobsp/writer"
)

func TestDamagedFileThatStillReadsGivesAMapThatParses(t *testing.T) {
	t.Parallel()
	m := room()
	m.Add(maptest.Wedge(0, 0, 32, 64, 96, 96, maptest.East, maptest.Floor).Moved(20, maptest.Top.Normal()).Detail())
	m.Add(maptest.Hump(-64, -64, 8, 0, 0, 32, maptest.Wall))
	whole, err := writer.Encode(compile(t, m.Parsed()))
	if err != nil {
		t.Fatal(err)
	}
	assets, random := library(t), rand.New(rand.NewPCG(7, 7))
	for trial := range 1500 {
		data := slices.Clone(whole)
		for range 3 {
			data[random.IntN(len(data))] = byte(random.Uint32())
		}
		file, err := bsp.Read(data)
		if err != nil {
			continue
		}
		back, err := Map(t.Context(), file, Options{Syntax: parse.Syntax(trial % 3), Assets: assets}, &diag.Log{})
		if err != nil {
			continue
		}
		if _, err := parse.Read("back.map", parse.Format(back)); err != nil {
			t.Errorf("trial %d: %v", trial, err)
		}
	}
}
