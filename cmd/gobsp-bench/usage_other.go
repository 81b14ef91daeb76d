//go:build !unix

package main

import (
	"os"
	"time"
)

// peakBytes is 0 where the system does not say.
func peakBytes(*os.ProcessState) int64 { return 0 }

// newClock returns a clock of wall time, since CPU time comes here in steps that are too coarse.
func newClock() func() time.Duration {
	start := time.Now()
	return func() time.Duration { return time.Since(start) }
}
