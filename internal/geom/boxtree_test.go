package geom

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestBoxTreeFindsWhatAPlainSearchDoes(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(1, 2))
	box := func() Box {
		corner := V(float64(random.IntN(40)), float64(random.IntN(40)), float64(random.IntN(4)))
		return Box{corner, corner.Add(V(float64(random.IntN(6)), float64(random.IntN(6)), 0))}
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
