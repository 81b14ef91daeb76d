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
func prepareSIMD(b *Batch, active Set)

//go:noescape
func childrenSIMD(b *Batch, n *node) Set

//go:noescape
func enterSIMD(b *Batch, active Set, n *node, child int) Set

//go:noescape
func crossSIMD(b *Batch, active Set, f *facet) Set

// blockedSIMD is the whole of Blocked, but returns the rays that are not.
//
//go:noescape
func blockedSIMD(b *Batch, active Set, t *Tree) Set

// closestSIMD is the whole of Closest.
//
//go:noescape
func closestSIMD(b *Batch, active Set, t *Tree) Set

// alongBeamSIMD returns the active rays whose direction has the bits of the beam's.
//
//go:noescape
func alongBeamSIMD(b *Batch, active Set) Set

// blockedBeamSIMD and closestBeamSIMD are the same walks for parallel rays.
//
//go:noescape
func blockedBeamSIMD(b *Batch, active Set, t *Tree) Set

//go:noescape
func closestBeamSIMD(b *Batch, active Set, t *Tree) Set
