package vis

// This file holds the fitted numbers of vis. They trade time against how much is hidden, and never hide
// what can be seen. They were set by hand, with no measurement on record, and imitate nothing in q3map2.
// The tolerances that the beam kernels share are in internal/geom/tolerance.go.
const (
	// The sources are worked through in about this many rounds, of at least leastRound sources each. More rounds
	// prune better, and larger ones keep more cores busy. Neither may depend on the thread count.
	rounds, leastRound = 48, 32
	// mostSpread is the greatest ratio of the area of a shared outline to that of the coplanar portals in it.
	// Beyond that, too many lines would pass through the wall between the portals.
	mostSpread = 1.25
	// slowWork is the sum over the portals of the clusters that each might see, at which a full vis
	// takes roughly ten seconds of one core and earns a warning.
	slowWork = 25e6
)
