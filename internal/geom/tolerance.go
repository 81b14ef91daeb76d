package geom

// Every geometric tolerance is defined here, in map units unless it says otherwise.
const (
	// MaxCoord is the largest coordinate that the engine and the bot compiler handle.
	MaxCoord = 65535
)
