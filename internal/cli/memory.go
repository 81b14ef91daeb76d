package cli

import (
	"math"
	"os"
	"runtime"
	"runtime/debug"
	"time"
)

// Between collections the heap grows by gcPercent of itself and of a ballast. So a small heap is seldom collected, and a
// large one stays near its live size. That costs little, as most of it is arrays without pointers.
const gcPercent, ballastBytes, headStartBytes = 16, 64 << 20, 48 << 20

// TuneMemory sets the process up for compiling.
func TuneMemory() {
	if os.Getenv("GOGC") == "" {
		// A block that overlaps freed memory would be cleared, and so take memory. Nothing is freed until the ballast
		// and the block for huge pages are made.
		debug.SetGCPercent(-1)
		defer debug.SetGCPercent(gcPercent)
		// Nothing touches the ballast, so it takes no memory. A timer that never fires keeps it alive.
		ballast := make([]byte, ballastBytes)
		time.AfterFunc(math.MaxInt64, func() { runtime.KeepAlive(ballast) })
	}
	askForHugePages()
	// The heap is far from its peak at first, so a block that lives through only this collection puts off the next.
	headStart := make([]byte, headStartBytes)
	runtime.GC()
	runtime.KeepAlive(headStart)
}

// collectSeldom suits a series of small builds, each of which would otherwise pay for a collection of all that is kept.
func collectSeldom() {
	const residentPercent = 75
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(residentPercent)
	}
}
