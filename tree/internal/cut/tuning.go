package cut

import (
	"math"

	"github.com/gobsp/gobsp/internal/geom"
)

// directions is the number of ways that a cut may face: along each axis, and diagonally between each two.
const directions = 9

func cutNormals() [directions]geom.Vec {
	const d = math.Sqrt2 / 2
	return [directions]geom.Vec{{X: 1}, {Y: 1}, {Z: 1}, {X: d, Y: d}, {X: d, Y: -d}, {X: d, Z: d}, {X: d, Z: -d}, {Y: d, Z: d}, {Y: d, Z: -d}}
}

// These bound the time and the size of the result.
const (
	// mostNewPairs bounds the pairs of clusters that the cuts bring into each other's view. The time of vis follows that
	// count, and so many add about two seconds of one core. Ten times that time took a further 3% of triangles out of view.
	mostNewPairs = 80_000
	// mostClusters keeps the visibility lump within 2 MB, unless it was larger without cuts.
	mostClusters = 4096
	// Lines of sight are traced at linesPerPortal, up to mostLines. A cell is judged by at most mostLinesPerCell.
	linesPerPortal, mostLines, mostLinesPerCell = 200, 50_000, 600
	// Each of the rounds may spend one part in spread of the pairs that are left.
	rounds, spread = 10, 4
	// mostPlaces is how many planes are tried in each direction, and playerPoints how many points stand for players.
	mostPlaces, playerPoints = 15, 8000
)

// These were chosen by the triangles in view on real maps, which change by about 1% when one is halved or doubled.
const (
	// leastSaving is the share of the level's cost that a cut must save.
	leastSaving = 5e-5
	// leastTriangles is how many it must also take from the mean view, so that a small level is left alone.
	leastTriangles = 0.15
	// doubt widens the part of a cell that sees another, by this share of the cell for a single line between them.
	doubt = 0.6
	// leastThickness is the thinnest slice, in map units, that a cut may take off a cell.
	leastThickness = 16
)

// These are rough estimates, set by hand.
const (
	// A brush face gives trianglesPerCorner for each corner, and a patch trianglesPerControl for each control point.
	trianglesPerCorner, trianglesPerControl = 0.75, 1.5
	// jumpHeight is the height over a floor, in map units, at which players are half as likely as on it.
	jumpHeight = 192
	// stride is the longest step, in map units, by which points for players spread.
	stride = 384
)
