package parse

// MaxSize is the size in bytes of the largest file that Read takes.
const MaxSize = 256 << 20

// The other limits, like MaxSize, lie far above real use. They bound time and memory.
const (
	maxEntities     = 1 << 17
	maxKeys         = 1 << 20
	maxBodies       = 1 << 19
	maxSides        = 1 << 21
	maxSidesOfBrush = 1024
	// maxMagnitude keeps products of coordinates finite, and their differences meaningful.
	maxMagnitude = 1e9
	// maxPatchSide is the engine's.
	maxPatchSide = 31
	// maxFaults ends the reading of a file that is no map at all.
	maxFaults = 100
)
