package tree

import "github.com/gobsp/gobsp/internal/geom"

// This file holds the fitted numbers of the tree. A number said to be set by hand has no measurement behind it.

// A splitRule says how one tree picks its splitting planes.
type splitRule struct {
	// candidates is how many planes, those with the most face area, are scored against a cell's faces.
	candidates int
	// A plane scores coplanar for each face in it, axial if it is axial, and balance for each face on its
	// emptier side. The unit is the cost of cutting one face. q3map2 scores every plane, with 1, 1 and 0.
	coplanar, axial, balance float64
	// blocks is the spacing of forced cuts, in map units. They are not made in cells that are solid in rough.
	blocks geom.Vec
	rough  *cells
}

// roughRule is for the first tree, which is thrown away. Its weights were set by hand to keep that tree shallow.
func roughRule() splitRule { return splitRule{candidates: 4, coplanar: 1, axial: 2, balance: 0.125} }

// fineRule was chosen by measurement: these weights gave real maps the fewest portals, and more candidates gave no fewer.
func fineRule(blocks geom.Vec, rough *cells) splitRule {
	return splitRule{candidates: 12, coplanar: 0.5, axial: 0.3, blocks: blocks, rough: rough}
}

// These were set by hand, and imitate nothing in q3map2.
const (
	// sliverSpan is the share of a cell's cross-section that slivers must cover for their plane to split it.
	sliverSpan = 0.25
	// nearlyParallel is the cosine above which a node's plane can stand in for that of a face within OnPlane of it.
	nearlyParallel = 0.9
	// mostBlocks is the number of _blocksize cells above which the block size is doubled, so that vis can cope.
	mostBlocks = 16384
	// leakOverhang is how far, in map units, faces are widened so that a portal forms at the hole of a leak.
	leakOverhang = 0.5
	// wallDepth is how far, in map units, a leak report looks to each side of a gap for brushes that fail to seal it.
	wallDepth = 32
	// doorwayPenalty multiplies the area of a portal in line with an areaportal's doorway, if the part in
	// line is wider than doorwayLeastWidth map units. The gap that is reported then lies elsewhere.
	doorwayPenalty, doorwayLeastWidth = 1024, 1
)
