package query

import (
	"testing"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/geom"
)

func TestAnOriginIsReadAsFarAsItIsNumbers(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]geom.Vec{
		"1 -2.5 3e1 4": geom.V(1, -2.5, 30), "1 2": geom.V(1, 2, 0), "1 2,5 3": geom.V(1, 2, 0), "nan 1 2": {}, "1e300 1 2": {}, "": {},
	} {
		if got := Origin(bsp.Entity{{Key: "origin", Value: text}}); got != want {
			t.Errorf("%q: got %v, want %v", text, got, want)
		}
	}
}

func TestOnlyAModelOfTheFileIsFound(t *testing.T) {
	t.Parallel()
	c := Compiled{File: &bsp.File{Models: make([]bsp.Model, 3)}}
	for text, want := range map[string]int{"*2": 2, "*0": 0, "*3": -1, "*-1": -1, "2": -1, "*": -1, "models/a.md3": -1} {
		if got, ok := c.ModelOf(bsp.Entity{{Key: "model", Value: text}}); got != max(want, 0) || ok != (want >= 0) {
			t.Errorf("%q: got %d, %v", text, got, ok)
		}
	}
}
