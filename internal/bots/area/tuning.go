package area

// Hover is how far above a floor the origin of a standing player rests, as in the engine.
const Hover = 0.125

// Tolerances, in units or square units.
const (
	// nudge moves a face into the leaves beyond it, and across moves an edge onto the floors beyond it.
	nudge  = 0.01
	across = 0.1
	// Smaller floors and shorter borders than these are slivers that no bot can aim at.
	smallestFloor  = 0.05
	shortestBorder = 0.2
	// The floors of a leaf, and those of an area, may leave this much of their outline unfilled.
	leafDent = 2
	areaDent = 24
	// thinLeaf is the greatest height above a floor at which the engine expects the floor's area.
	// That matters only over more than smallestSpot of the floor.
	thinLeaf     = 2.25
	smallestSpot = 64
	// seamSlack is how much of the line between two merged floors may be impassable.
	seamSlack = 4
)

const (
	// longestOutline bounds the perimeter of a merged area. A bot picks its way out of an area without regard
	// to where it stands, so large areas make for detours.
	longestOutline = 2560
	// widestFloor does the same for a single leaf.
	widestFloor = 1024
	// airBlock is the side of the cubes by which open air is grouped. The engine tests a move against every
	// entity in each area that it passes.
	airBlock = 512
)
