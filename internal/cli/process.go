package cli

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime"
	"runtime/pprof"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"github.com/gobsp/gobsp/internal/atomicfile"
)

// Main runs the command as a whole process, and returns the exit status.
func Main() int {
	TuneMemory()
	// The help keeps the order of the command table, and Windows Explorer may start the program.
	cobra.EnableCommandSorting, cobra.MousetrapHelpText = false, ""
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	endProfiles := startProfiles()
	status := make(chan int, 1)
	go func() { status <- Run(ctx, os.Args, System{Stdout: os.Stdout, Stderr: os.Stderr, Getenv: os.Getenv}) }()
	code := await(ctx, status)
	if err := endProfiles(); err != nil {
		fmt.Fprintln(os.Stderr, "gobsp:", err)
		return max(code, exitFailed)
	}
	return code
}

// interruptGrace is how long a command has to end by itself after Ctrl-C. After that the process exits,
// which is safe because files are replaced atomically.
const interruptGrace = 800 * time.Millisecond

func await(ctx context.Context, status <-chan int) int {
	select {
	case code := <-status:
		return code
	case <-ctx.Done():
	}
	select {
	case code := <-status:
		return code
	case <-time.After(interruptGrace):
		fmt.Fprintln(os.Stderr, "\ngobsp: interrupted")
		return exitInterrupted
	}
}

// startProfiles serves GOBSP_CPU_PROFILE and GOBSP_HEAP_PROFILE, which name files for go tool pprof.
func startProfiles() (end func() error) {
	cpuPath, heapPath := os.Getenv("GOBSP_CPU_PROFILE"), os.Getenv("GOBSP_HEAP_PROFILE")
	if heapPath == "" {
		runtime.MemProfileRate = 0 // sampling allocations costs a hundredth of the bsp stage
	}
	var cpu bytes.Buffer
	var err error
	if cpuPath != "" {
		err = pprof.StartCPUProfile(&cpu)
	}
	return func() error {
		var guard atomicfile.Guard
		if cpuPath != "" {
			pprof.StopCPUProfile()
			err = errors.Join(err, guard.Write(profileFile(cpuPath), cpu.Bytes()))
		}
		if heapPath != "" {
			runtime.GC() // the profile ends at the last collection
			err = errors.Join(err, guard.WriteWith(profileFile(heapPath), func(w io.Writer) error { return pprof.Lookup("allocs").WriteTo(w, 0) }))
		}
		return err
	}
}
