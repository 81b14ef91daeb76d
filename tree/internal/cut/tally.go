package cut

import "math/bits"

// A tally sets what lies in a cell against what lies in the cells that it sees. Parting a run of slabs from the
// rest of the cell saves the weight that lies within the run, times the weight that is not seen from it.
type tally [directions]struct{ within, unseen byRun }

// byRun is indexed by the first slab of a run and by its last.
type byRun [slabs][slabs]float64

// addOwn takes the extent of something in the cell.
func (b *tally) addOwn(e *extent, weight float64) {
	for d := range b {
		b[d].within[bits.TrailingZeros16(e.along(d))][bits.Len16(e.along(d))-1] += weight
	}
}

// addOther takes the extent from which something is seen.
func (b *tally) addOther(e *extent, weight float64) {
	for d := range b {
		for blind := uint(^e.along(d)); blind != 0; {
			// Adding the lowest bit carries through the lowest run of ones.
			carried := blind + blind&-blind
			b[d].unseen[bits.TrailingZeros(blind)%slabs][(bits.TrailingZeros(carried)-1)&(slabs-1)] += weight
			blind &= carried
		}
	}
}

// addSavings adds what parting each run in one direction would save.
func (b *tally) addSavings(savings *byRun, d int) {
	// What is within a run is within all that hold it, and what is unseen from one is unseen from all that it holds.
	var within byRun
	var sums [slabs]float64
	for first := slabs - 1; first >= 0; first-- {
		sum := 0.0
		for last := first; last < slabs; last++ {
			sum += b[d].within[first][last]
			sums[last] += sum
			within[first][last] = sums[last]
		}
	}
	clear(sums[:])
	for first := range slabs {
		sum := 0.0
		for last := slabs - 1; last >= first; last-- {
			sum += b[d].unseen[first][last]
			sums[last] += sum
			savings[first][last] += float64(within[first][last] * sums[last])
		}
	}
}
