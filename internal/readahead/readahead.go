// Package readahead lets the builder, and no program outside this module, speed up package parse.
package readahead

import (
	"sync/atomic"

	"github.com/gobsp/gobsp/internal/par"
)

// Options has the brushes and patches of a map read on several cores, before the rest of it.
type Options struct {
	Pool par.Pool
	// Kept, unless nil, holds those of the last map, which are not parsed again if their text is the same. The maps then
	// share their sides and control points, so nothing may change those. Any number of goroutines may share one.
	Kept *atomic.Value
}
