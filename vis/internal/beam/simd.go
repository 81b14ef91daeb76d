//go:build !purego && (amd64 || arm64)

package beam

import (
	"runtime"

	"golang.org/x/sys/cpu"
)

//go:generate go run -C ../../../internal/asmgen ./beam

func hasVectors() bool {
	return cpu.X86.HasAVX2 && cpu.X86.HasBMI1 && cpu.X86.HasBMI2 || runtime.GOARCH == "arm64"
}

//go:noescape
func narrowVector(b *beam, pass *Shape, p *plane, w *window)

//go:noescape
func siftVector(w *Walker, targets *target, count int) int

//go:noescape
func arriveVector(w *Walker, targets *target, count int, path *uint64)
