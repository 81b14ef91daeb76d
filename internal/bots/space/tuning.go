package space

// Tolerances, in units.
const (
	// flush is how far a cell may stick out of a volume and still count as inside it. It is less than
	// the eighth of a unit that the engine keeps between a player and a wall.
	flush = 0.1
	// shallow is how far a volume may reach into a cell and still count as outside it.
	shallow = 0.25
	// standOff is how far short of a surface a move stops, as in the engine.
	standOff = 0.125
	// smallestFace, in square units, is the largest face that does not count.
	smallestFace = 0.01
	// rootMargin leaves room to fly above a level that has no sky.
	rootMargin = 512
)

// These were fitted to the time and the number of areas on 13 OpenArena maps.
const (
	// A cell with more than crowd volumes is halved, by a look at no more than samples of them.
	crowd   = 16
	samples = 48
	// A level cut divides no floor, and an axial one leaves simple cells, so both are favoured over a slanted one.
	levelFavour = 4.0
	axialFavour = 1.5
	// markerFavour puts off the volumes that are not solid, so that they cut only open space.
	markerFavour = 1e-9
)

// The top of the tree is built alone, until a branch has a share of the volumes that makes a job.
const (
	jobsPerWorld = 32
	smallestJob  = 64
)
