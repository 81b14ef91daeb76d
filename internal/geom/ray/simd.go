//go:build !purego && (amd64 || arm64)

package ray

import (
	"runtime"

	"golang.org/x/sys/cpu"
)

//go:generate go run -C ../../asmgen ./ray

// HasSIMD reports whether this build and this processor can run the kernels that internal/asmgen writes.
func HasSIMD() bool {
	return cpu.X86.HasAVX2 && cpu.X86.HasBMI1 && cpu.X86.HasBMI2 || runtime.GOARCH == "arm64"
}

//go:noescape
func prepareSIMD(b *Batch, active Set, e *ends)

//go:noescape
func childrenSIMD(s *shaft, n *node, used Set, begins *[width]float32) Set

//go:noescape
func enterSIMD(b *Batch, active Set, n *node, child int) Set

//go:noescape
func crossSIMD(b *Batch, active Set, f *facet) Set
