package cli

import (
	"os"
	"runtime/debug"
)

// gcPercent lets the heap triple between collections. At Go's default of 100, a small map takes about
// a sixth more CPU time.
const gcPercent = 200

// TuneMemory sets the process up for compiling.
func TuneMemory() {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(gcPercent)
	}
	askForHugePages()
}
