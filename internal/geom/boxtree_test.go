package geom

import (
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
)

func TestBoxTreeFindsWhatAPlainSearchDoes(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(1, 2))
	box := func() Box {
		corner := V(float64(random.IntN(40)), float64(random.IntN(40)), float64(random.IntN(4)))
		// Some boxes miss by far less than a step of the tree's grid, and some are empty or without end.
		switch random.IntN(100) {
		case 0:
			return EmptyBox()
		case 1:
			return Box{corner, corner.With(0, math.Inf(1))}
		}
		return Box{corner, corner.Add(V(float64(random.IntN(6)), float64(random.IntN(6)), 0))}.Moved(V(1e-9, 0, 0).Scale(float64(random.IntN(2))))
	}
	boxes := make([]Box, 2000)
	for i := range boxes {
		boxes[i] = box()
	}
	tree := NewBoxTree(len(boxes), func(i int) Box { return boxes[i] })
	for range 200 {
		var want []int32
		query := box()
		for i, b := range boxes {
			if b.Overlaps(query) {
				want = append(want, int32(i))
			}
		}
		if got := slices.Sorted(slices.Values(tree.Search(nil, query))); !slices.Equal(got, want) {
			t.Fatalf("for %v: got %v, want %v", query, got, want)
		}
	}
}

func TestABoxTreeBuiltInHalvesIsTheSame(t *testing.T) {
	random := rand.New(rand.NewPCG(8, 8))
	boxes := make([]Box, 20_000)
	for i := range boxes {
		corner := V(random.Float64(), random.Float64(), random.Float64()).Scale(1000)
		boxes[i] = Box{corner, corner}.Grow(random.Float64())
	}
	box, halves := func(i int) Box { return boxes[i] }, 0
	split := NewBoxTreeOn(func(a, b func()) { b(); a(); halves++ }, len(boxes), box)
	if halves < 3 || !reflect.DeepEqual(split, NewBoxTree(len(boxes), box)) {
		t.Errorf("the tree was halved %d times, or differs", halves)
	}
}
