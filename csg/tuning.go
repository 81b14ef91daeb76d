package csg

// This file holds the fitted numbers of csg. Its tolerances are in internal/geom/tolerance.go.
const (
	// An edge shorter than shortestEdge units has no reliable direction, and gets no bevel. q3map2 has the same limit.
	shortestEdge = 0.5
	// A face whose normal has a cosine over parallelFace with a bevel's may stand in for it. It was set by hand.
	parallelFace = 0.999
	// mostDecalSteps bounds the pieces into which each curve of a _decal's patch is cut, as in q3map2.
	mostDecalSteps = 8
	// A light grid of over mostGridPoints points has its step widened by gridWidening units, one axis at
	// a time. Both are q3map2's.
	mostGridPoints, gridWidening = 1 << 20, 16
)
