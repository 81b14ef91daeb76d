package parse

import (
	"fmt"
	"strings"
)

// MaxSize is the size in bytes of the largest file that Read takes.
const MaxSize = 256 << 20

// The other limits, like MaxSize, lie far above real use. They bound time and memory.
const (
	// maxBlocks and maxKeys together stay below the million repeats that participle allows.
	maxBlocks       = 400_000
	maxKeys         = 500_000
	maxPoints       = 4_000_000
	maxSidesOfBrush = 1024
	// maxMagnitude keeps products of coordinates finite, and their differences meaningful.
	maxMagnitude = 1e9
	// maxPatchSide is the engine's.
	maxPatchSide = 31
	// maxFaults ends the reading of a file that is no map at all.
	maxFaults = 100
)

// tooMuch estimates the numbers of blocks and keys from punctuation alone, so that a file is refused
// before it has cost any memory.
func tooMuch(text string) (Fault, bool) {
	for _, limit := range []struct {
		things      string
		count, most int
	}{
		{"entities, brushes and patches", strings.Count(text, "{"), maxBlocks},
		{"keys", strings.Count(text, `"`) / 4, maxKeys},
		{"points of brush sides and patches", strings.Count(text, "("), maxPoints},
	} {
		if limit.count > limit.most {
			return fileFault(idLimit, 0, fmt.Sprint("about ", limit.count, " ", limit.things), fmt.Sprint("at most ", limit.most),
				"simplify the map, or split it"), true
		}
	}
	return Fault{}, false
}
