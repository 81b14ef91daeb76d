package vis

import (
	"encoding/binary"
	"math/bits"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/vis/internal/beam"
)

// set has one bit for each cluster.
type set []uint64

func (s set) remove(i int32) { s[i>>6] &^= 1 << (i & 63) }
func (s set) add(i int32)    { s[i>>6] |= 1 << (i & 63) }

func (s set) addAll(other set) {
	for i, word := range other {
		s[i] |= word
	}
}

func (s set) removeAll(other set) {
	for i, word := range other {
		s[i] &^= word
	}
}

func (s set) count() int {
	n := 0
	for _, word := range s {
		n += bits.OnesCount64(word)
	}
	return n
}

// matrix is a list of sets of one size.
type matrix struct {
	rows int
	// stride is the words in a row: a multiple of beam.SetWords.
	stride int
	words  []uint64
}

func newMatrix(rows, columns int) matrix {
	stride := (columns + 64*beam.SetWords - 1) / (64 * beam.SetWords) * beam.SetWords
	return matrix{rows, stride, make([]uint64, rows*stride)}
}

func (m matrix) row(i int32) set { return m.words[int(i)*m.stride:][:m.stride] }

// tile is a square of 64 by 64 bits.
type tile [64]uint64

func (t *tile) transpose() {
	mask := uint64(1<<32 - 1)
	for step := 32; step > 0; step, mask = step/2, mask^mask<<(step/2) {
		for i := 0; i < 64; i = (i + step + 1) &^ step {
			a, b := &t[i&63], &t[(i+step)&63]
			swap := (*a>>(step&63) ^ *b) & mask
			*a ^= swap << (step & 63)
			*b ^= swap
		}
	}
}

// mutual returns a square matrix ANDed with its transpose. Each row is an upper bound, so a
// pair that either lacks is hidden.
func (m matrix) mutual() matrix {
	out := newMatrix(m.rows, m.rows)
	for top := 0; top < m.rows; top += 64 {
		for left := 0; left < m.rows; left += 64 {
			var mirror tile
			for i := range min(64, m.rows-left) {
				mirror[i] = m.words[(left+i)*m.stride+top/64]
			}
			mirror.transpose()
			for i := range min(64, m.rows-top) {
				at := (top+i)*m.stride + left/64
				out.words[at] = m.words[at] & mirror[i]
			}
		}
	}
	return out
}

// lump returns a square matrix as the engine reads it.
func (m matrix) lump() bsp.Visibility {
	words := (m.rows + 63) / 64
	out := make([]byte, 0, m.rows*words*8)
	for i := range int32(m.rows) {
		for _, word := range m.row(i)[:words] {
			out = binary.LittleEndian.AppendUint64(out, word)
		}
	}
	return bsp.Visibility{Clusters: int32(m.rows), RowBytes: int32(words * 8), Bits: out}
}
