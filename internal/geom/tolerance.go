package geom

// These are the tolerances that the stages share, in map units unless they say otherwise. A stage's own
// fitted numbers are in its tuning.go.
const (
	// MaxCoord is the largest coordinate that the engine and the bot compiler handle.
	MaxCoord = 65535

	// Existing maps rely on the next three having q3map2's values. Planes are the same within
	// SameNormal in each component of the normal and within SameDistance, and a normal with two
	// components below NearlyAxial lies along the third axis.
	SameNormal   = 0.00005
	SameDistance = 0.005
	NearlyAxial  = 0.00025

	// Rounding absorbs the error of float64 arithmetic at map scale, where a cut is meant exactly.
	Rounding = 1e-5

	// OnPlane is how near a point must be to count as lying in a plane. Near misses between
	// brushes, which editors leave behind, then make neither slivers nor leaks.
	OnPlane = 0.1

	// ShortEdge is the longest edge that does not count: a polygon needs three longer ones to be
	// an opening.
	ShortEdge = 0.2

	// VertexGrid is the grid that drawn corners are rounded to, so that neighbours meet exactly.
	VertexGrid = 0.125

	// OnEdge is how near a rounded corner must be to an edge to become one of its points. Rounding
	// can move both the corner and the edge by a tenth.
	OnEdge = 0.2

	// SameTexture is how far, in repeats, two faces' texture coordinates may differ and still merge.
	SameTexture = 0.0005

	// PatchWeld is how near control points must be for two patches to share a level of detail.
	PatchWeld = 1
)

// The tolerances of vis.
const (
	// VisEpsilon is how far a portal must reach past a plane for lines to get through there. It is
	// above the rounding of float32 at MaxCoord, and far below a pixel.
	VisEpsilon = 1.0 / 16
	// VisParallel is the cosine above which two portals lead the same way.
	VisParallel = 0.9
	// VisCoplanar is the cosine above which two portals of a cluster may be in one plane.
	VisCoplanar = 0.9999
	// VisSlack is the least that is worth clipping off a portal. Clipping less only ever shows more.
	VisSlack = 4
	// VisSlopeEpsilon is the least widening of a beam, as a slope, that is followed up.
	VisSlopeEpsilon = 1.0 / 65536
	// VisStraight is how far a corner may be from the line between its neighbours and be no corner.
	VisStraight = 1.0 / 256
)

// The tolerances of the verifier.
const (
	// VerifySlack is how deep a difference must be to count. It covers OnPlane, VertexGrid and the
	// eighth of a unit by which a trace stops short.
	VerifySlack = 0.5
	// UnitLength is how far the length of a stored normal may be from 1.
	UnitLength = 0.001
)
