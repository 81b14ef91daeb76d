//go:build purego || !amd64

package ray

// HasWide reports whether the kernels of sixteen lanes can run.
func HasWide() bool { return false }

const noWide = "ray: this build has no AVX-512 kernels"

func blockedWide(*Batch, Set, *Tree) Set     { panic(noWide) }
func closestWide(*Batch, Set, *Tree) Set     { panic(noWide) }
func blockedBeamWide(*Batch, Set, *Tree) Set { panic(noWide) }
func closestBeamWide(*Batch, Set, *Tree) Set { panic(noWide) }
