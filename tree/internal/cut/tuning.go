package cut

import (
	"math"

	"github.com/gobsp/gobsp/internal/geom"
)

// directions is the number of ways that a cut may face: along each axis, diagonally between each two, and
// halfway between those of them that are level.
const directions = 13

const _ uint = 16 - directions // an extent has room for no more

// cutNormals gives the axes first. The largest part of each normal is positive, as a node's must be.
func cutNormals() [directions]geom.Vec {
	const d, cos, sin = math.Sqrt2 / 2, 0.9238795325112867, 0.3826834323650898
	return [directions]geom.Vec{
		{X: 1}, {Y: 1}, {Z: 1},
		{X: d, Y: d}, {X: d, Y: -d}, {X: d, Z: d}, {X: d, Z: -d}, {Y: d, Z: d}, {Y: d, Z: -d},
		{X: cos, Y: sin}, {X: cos, Y: -sin}, {X: sin, Y: cos}, {X: -sin, Y: cos},
	}
}

// These bound the time and the size of the result.
const (
	// mostNewPairs bounds the pairs of clusters that the cuts bring into each other's view. The time of vis follows that
	// count, and so many add about two seconds of one core.
	mostNewPairs = 120_000
	// mostClusters keeps the visibility lump within 2 MB, unless it was larger without cuts.
	mostClusters = 4096
	// Lines of sight are traced at linesPerPortal, up to mostLines. A cut is chosen by at most mostLinesPerCell.
	linesPerPortal, mostLines, mostLinesPerCell = 300, 75_000, 1000
	// Each of the rounds may spend one part in spread of the pairs that are left.
	rounds, spread = 10, 4
	// A cut is tested on testedViews of the views that it should end, with raysPerView rays for each.
	testedViews, raysPerView = 16, 4
	// playerPoints is how many points stand for players.
	playerPoints = 8000
)

// These were chosen by the triangles in view on real maps, which change by about 1% when one is halved or doubled.
const (
	// leastSaving is the share of the level's cost that a cut must save.
	leastSaving = 5e-5
	// leastTriangles is how many it must also take from the mean view, so that a small level is left alone.
	leastTriangles = 0.15
	// doubt widens the part of a cell that sees another, by this many slabs for a single line between them.
	doubt = 3
	// leastThickness is the thinnest slice, in map units, that a cut may take off a cell.
	leastThickness = 16
	// guidedShare is the share of lines that are aimed near an earlier one, and surfaceShare that of their ends that lie on a surface.
	guidedShare, surfaceShare = 0.8, 0.35
	// seenWeight is what hiding a cell's surfaces counts for, beside narrowing the view of its players.
	seenWeight = 0.5
	// slantWeight favours cuts along an axis, which slice fewer faces and cost the engine's traces less.
	slantWeight = 0.8
)

// These are rough estimates, set by hand.
const (
	// The points of a face are pointSpacing map units apart, up to mostPointsPerEdge. A mesh has up to mostPointsPerMesh.
	pointSpacing, mostPointsPerEdge, mostPointsPerMesh = 64, 8, 64
	// jumpHeight is the height over a floor, in map units, at which players are half as likely as on it.
	jumpHeight = 192
	// stride is the longest step, in map units, by which points for players spread.
	stride = 384
)
