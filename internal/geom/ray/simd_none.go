//go:build purego || !(amd64 || arm64)

package ray

// HasSIMD reports whether this build and this processor can run the kernels that internal/asmgen writes.
func HasSIMD() bool { return false }

const noSIMD = "ray: this build has no vector kernels"

func prepareSIMD(*Batch, Set)                { panic(noSIMD) }
func childrenSIMD(*Batch, *node) Set         { panic(noSIMD) }
func enterSIMD(*Batch, Set, *node, int) Set  { panic(noSIMD) }
func crossSIMD(*Batch, Set, *facet) Set      { panic(noSIMD) }
func blockedSIMD(*Batch, Set, *Tree) Set     { panic(noSIMD) }
func closestSIMD(*Batch, Set, *Tree) Set     { panic(noSIMD) }
func blockedBeamSIMD(*Batch, Set, *Tree) Set { panic(noSIMD) }
func closestBeamSIMD(*Batch, Set, *Tree) Set { panic(noSIMD) }
func alongBeamSIMD(*Batch, Set) Set          { panic(noSIMD) }
