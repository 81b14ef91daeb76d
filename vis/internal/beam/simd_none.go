//go:build purego || !(amd64 || arm64)

package beam

func hasVectors() bool { return false }

const noVectors = "beam: this build has no vector kernels"

func narrowVector(*beam, *Shape, *plane, *window) { panic(noVectors) }
func siftVector(*Walker, *target, int) int        { panic(noVectors) }
func arriveVector(*Walker, *target, int, *uint64) { panic(noVectors) }
