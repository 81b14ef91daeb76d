package match

import (
	"math/rand/v2"
	"testing"
)

// longestCommon is the textbook table for the length of the longest common subsequence.
func longestCommon(a, b []int) int {
	row := make([]int, len(b)+1)
	for _, x := range a {
		diagonal := 0
		for j, y := range b {
			best := max(row[j], row[j+1])
			if x == y {
				best = diagonal + 1
			}
			diagonal, row[j+1] = row[j+1], best
		}
	}
	return row[len(b)]
}

func TestPairsAreEqualInOrderAndAsManyAsCanBe(t *testing.T) {
	for seed := range uint64(300) {
		random := rand.New(rand.NewPCG(seed, 0))
		before, after := random.Perm(12)[:random.IntN(12)], random.Perm(12)[:random.IntN(12)]
		p := InOrder(before, after, func(x *int) int { return *x }, func(x, y *int) bool { return *x == *y })
		count, last := 0, int32(None)
		for i, old := range p.Before {
			if old == None {
				continue
			}
			if old <= last || before[old] != after[i] || p.After[old] != int32(i) {
				t.Fatalf("%v and %v gave %v", before, after, p)
			}
			count, last = count+1, old
		}
		if want := longestCommon(before, after); count != want {
			t.Fatalf("%v and %v gave %d pairs, want %d", before, after, count, want)
		}
	}
}
