package cli

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// The collector runs when the heap has grown by half over what was live, within these bounds. Go's own
// rule, doubling from 4 MB, collects a small heap far too often and lets a large one grow too far.
const leastSlack, mostSlack = 32 << 20, 192 << 20

// runtimeHeapFloor is the least heap at which the runtime collects, which it scales by the percentage.
const runtimeHeapFloor = 4 << 20

func tuneCollector() {
	if os.Getenv("GOGC") == "" {
		paceCollector(0)
	}
}

// paceCollector sets the next collection's goal, and runs again after that collection.
func paceCollector(int) {
	sample := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(sample)
	live := max(sample[0].Value.Uint64(), runtimeHeapFloor)
	slack := min(max(live/2, leastSlack), mostSlack)
	debug.SetGCPercent(int(100 * slack / live))
	runtime.AddCleanup(new([32]byte), paceCollector, 0)
}
