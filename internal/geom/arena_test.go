package geom

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestSplitInOnePassGivesThePartsOfTwoCuts(t *testing.T) {
	random := rand.New(rand.NewPCG(9, 9))
	// Small whole numbers put many corners exactly on the planes, and make many planes axial.
	point := func() Vec { return V(float64(random.IntN(3)-1), float64(random.IntN(3)-1), float64(random.IntN(3)-1)) }
	var arena Arena
	var got, want []Winding
	for range 2000 {
		w := Winding{V(-1, -1, 0), V(-1, 1, 0), V(1, 1, 0), V(1, -1, 0)}
		for plane, ok := PlaneThrough(point(), point(), point()); ok && w != nil; plane, ok = PlaneThrough(point(), point(), point()) {
			front, back := arena.Split(w, plane, Rounding)
			plainFront, plainBack := w.Split(plane, Rounding)
			got, want, w = append(got, front, back), append(want, plainFront, plainBack), back
		}
	}
	// Comparing at the end also shows that no later part has overwritten an earlier one.
	if !slices.EqualFunc(got, want, slices.Equal) {
		t.Error("the parts differ")
	}
}
