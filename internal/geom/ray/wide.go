//go:build !purego && amd64

package ray

import "golang.org/x/sys/cpu"

// HasWide reports whether the kernels of sixteen lanes can run. VBMI2 is not used: it rules out the first
// processors with AVX-512, which lower their clock for it.
func HasWide() bool {
	return HasSIMD() && cpu.X86.HasAVX512F && cpu.X86.HasAVX512DQ && cpu.X86.HasAVX512VL && cpu.X86.HasAVX512VBMI2
}

// These are the walks of simd.go, for AVX-512.

//go:noescape
func blockedWide(b *Batch, active Set, t *Tree) Set

//go:noescape
func closestWide(b *Batch, active Set, t *Tree) Set

//go:noescape
func blockedBeamWide(b *Batch, active Set, t *Tree) Set

//go:noescape
func closestBeamWide(b *Batch, active Set, t *Tree) Set
