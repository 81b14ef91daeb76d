//go:build !purego

package beam

import "golang.org/x/sys/cpu"

//go:generate go run -C ../../../internal/asmgen ./beam

func hasVectors() bool { return cpu.X86.HasAVX2 }

//go:noescape
func narrowVector(b *beam, pass *Shape, p *plane, w *window)

//go:noescape
func siftVector(w *Walker, targets *target, count int) int

//go:noescape
func arriveVector(w *Walker, targets *target, count int, path *uint64)
