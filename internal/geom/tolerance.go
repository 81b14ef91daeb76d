package geom

// Every geometric tolerance is defined here, in map units unless it says otherwise.
const (
	// MaxCoord is the largest coordinate that the engine and the bot compiler handle.
	MaxCoord = 65535
)

// The tolerances of vis.
const (
	// VisEpsilon is how far a portal must reach past a plane for lines to get through there. It is
	// above the rounding of float32 at MaxCoord, and far below a pixel.
	VisEpsilon = 1.0 / 16
	// VisParallel is the cosine above which two portals lead the same way.
	VisParallel = 0.9
)
