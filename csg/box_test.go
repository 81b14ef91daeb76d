package csg

import (
	"slices"
	"testing"

	"github.com/gobsp/gobsp/internal/geom"
)

func TestABoxGetsTheFacesThatCuttingGives(t *testing.T) {
	var sides []draftSide
	for axis, span := range [3][2]float64{{-3.5, 10}, {1000, 1000.25}, {-60000, -8}} {
		sides = append(sides, draftSide{plane: geom.Plane{Normal: geom.Axis(axis), Dist: span[1]}},
			draftSide{plane: geom.Plane{Normal: geom.Axis(axis), Dist: span[0]}.Flip()})
	}
	box, ok := boxOf(sides)
	if _, open := boxOf(sides[1:]); !ok || open {
		t.Fatalf("six sides make a box: %v; five do: %v", ok, open)
	}
	var s shaper
	for i := range sides {
		fast, plain := s.faceOfBox(box, sides[i].plane), s.faceOf(sides, i)
		start := slices.Index(plain, fast[0])
		if start < 0 || !slices.Equal(fast, slices.Concat(plain[start:], plain[:start])) {
			t.Errorf("side %d: got %v, want %v", i, fast, plain)
		}
	}
}
