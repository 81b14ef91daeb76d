package cli

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// The collector runs when the heap has grown by the larger of these over what was live. Go's own rule,
// doubling from 4 MB, collects a small heap far too often and lets a large one grow too far.
const (
	heapSlack        = 48 << 20
	heapSlackPercent = 50
	// runtimeHeapFloor is the least heap at which the runtime collects, which it scales by the percentage.
	runtimeHeapFloor = 4 << 20
)

func tuneCollector() {
	if os.Getenv("GOGC") == "" {
		paceCollector(0)
	}
}

// paceCollector sets the next collection's goal, and runs again after that collection.
func paceCollector(int) {
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	debug.SetGCPercent(max(heapSlackPercent, int(100*heapSlack/max(live[0].Value.Uint64(), runtimeHeapFloor))))
	runtime.AddCleanup(new([32]byte), paceCollector, 0)
}
