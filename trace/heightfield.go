package trace

import (
	"errors"
	"math"
	"slices"

	"github.com/gobsp/gobsp/internal/geom"
)

// HeightField is ground given by a height at each point of a square grid. Each cell is two flat
// triangles, divided from its corner of least X and Y to the opposite one. A nil or zero
// HeightField has no ground.
type HeightField struct {
	origin        geom.Vec
	cell          float64
	columns, rows int
	heights       []float32
	// peaks holds the greatest height in each block of cells, row after row.
	peaks        []float32
	blockColumns int
}

// blockCells is the length of a coarse step, in cells.
const blockCells = 8

// NewHeightField returns ground that starts at the given X and Y and has a point every cell units.
// The heights run along X, in rows of the given length, and are copied.
func NewHeightField(origin [2]float32, cell float32, columns int, heights []float32) (*HeightField, error) {
	notFinite := func(x float32) bool { return !(math.Abs(float64(x)) <= math.MaxFloat32) }
	switch {
	case columns < 2 || len(heights)/columns < 2 || len(heights)%columns != 0:
		return nil, errors.New("a height field needs whole rows, and at least two points each way")
	case cell <= 0 || notFinite(cell) || slices.ContainsFunc(origin[:], notFinite) || slices.ContainsFunc(heights, notFinite):
		return nil, errors.New("a height field needs a positive cell size and finite numbers")
	}
	h := &HeightField{
		origin: geom.V(float64(origin[0]), float64(origin[1]), 0), cell: float64(cell),
		columns: columns, rows: len(heights) / columns, heights: slices.Clone(heights),
		blockColumns: (columns + blockCells - 2) / blockCells,
	}
	for y := 0; y < h.rows-1; y += blockCells {
		for x := 0; x < columns-1; x += blockCells {
			peak := heights[y*columns+x]
			for row := y; row < min(y+blockCells+1, h.rows); row++ {
				peak = max(peak, slices.Max(heights[row*columns:][x:min(x+blockCells+1, columns)]))
			}
			h.peaks = append(h.peaks, peak)
		}
	}
	return h, nil
}

func (h *HeightField) empty() bool { return h == nil || h.heights == nil }

// inCells returns a point with X and Y counted in cells from the origin.
func (h *HeightField) inCells(point [3]float32) geom.Vec {
	p := geom.FromArray(point).Sub(h.origin)
	return geom.V(p.X/h.cell, p.Y/h.cell, p.Z)
}

// HeightAt returns the height of the ground, and false beyond its edge.
func (h *HeightField) HeightAt(x, y float32) (float32, bool) {
	if h.empty() {
		return 0, false
	}
	p := h.inCells([3]float32{x, y})
	if !(p.X >= 0 && p.X <= float64(h.columns-1) && p.Y >= 0 && p.Y <= float64(h.rows-1)) {
		return 0, false
	}
	column, row := h.cellAt(p)
	return float32(h.groundIn(column, row, p)), true
}

func (h *HeightField) cellAt(p geom.Vec) (column, row int) {
	return min(max(int(p.X), 0), h.columns-2), min(max(int(p.Y), 0), h.rows-2)
}

func (h *HeightField) groundIn(column, row int, p geom.Vec) float64 {
	first := row*h.columns + column
	u, v, between := p.X-float64(column), p.Y-float64(row), first+1
	if u < v {
		u, v, between = v, u, first+h.columns
	}
	a, b, c := float64(h.heights[first]), float64(h.heights[between]), float64(h.heights[first+h.columns+1])
	return a + float64(u*(b-a)) + float64(v*(c-b))
}

// Segment returns the fraction of the way from one point to another at which a line first is on or
// under the ground. If it never is, the results are 1 and false.
//
// It steps over blocks of cells whose highest point is below the line, and through the others cell
// by cell, so it misses no ridge however thin.
func (h *HeightField) Segment(from, to [3]float32) (fraction float32, hit bool) {
	if h.empty() {
		return 1, false
	}
	s := segment{h.inCells(from), h.inCells(to)}
	start, end := s.over(float64(h.columns-1), float64(h.rows-1))
	if !(start <= end) {
		return 1, false
	}
	for blocks := s.steps(blockCells, start, end); blocks.next(); {
		column, row := h.cellAt(s.at((blocks.enter + blocks.leave) / 2))
		peak := h.peaks[row/blockCells*h.blockColumns+column/blockCells]
		if min(s.at(blocks.enter).Z, s.at(blocks.leave).Z) > float64(peak) {
			continue
		}
		for cells := s.steps(1, blocks.enter, blocks.leave); cells.next(); {
			if t, hit := h.hitInCell(s, cells.enter, cells.leave); hit {
				return float32(t), true
			}
		}
	}
	return 1, false
}

// hitInCell tests a part of a line that stays over one cell. Its height above the ground changes
// evenly, but for a kink at the diagonal.
func (h *HeightField) hitInCell(s segment, enter, leave float64) (float64, bool) {
	column, row := h.cellAt(s.at((enter + leave) / 2))
	above := func(t float64) float64 { return s.at(t).Z - h.groundIn(column, row, s.at(t)) }
	offDiagonal := func(t float64) float64 { return s.at(t).X - s.at(t).Y - float64(column-row) }
	kink := leave
	if a, b := offDiagonal(enter), offDiagonal(leave); a < 0 != (b < 0) {
		kink = enter + float64((leave-enter)*(a/(a-b)))
	}
	if above(enter) <= 0 {
		return enter, true
	}
	for _, t := range [2]float64{kink, leave} {
		if a, b := above(enter), above(t); b <= 0 {
			return enter + float64((t-enter)*(a/(a-b))), true
		}
		enter = t
	}
	return 1, false
}

type segment struct{ from, to geom.Vec }

func (s segment) at(t float64) geom.Vec { return s.from.Lerp(s.to, t) }

// over returns the part that lies over the rectangle from the origin to (width, height).
func (s segment) over(width, height float64) (start, end float64) {
	start, end = 0, 1
	for axis, size := range [2]float64{width, height} {
		from, move := s.from.At(axis), s.to.At(axis)-s.from.At(axis)
		if move != 0 {
			a, b := -from/move, (size-from)/move
			start, end = max(start, min(a, b)), min(end, max(a, b))
		} else if from < 0 || from > size {
			return 1, 0
		}
	}
	return start, end
}

// A stepper cuts part of a segment wherever it crosses a line of a square grid.
type stepper struct {
	// enter and leave bound the present step.
	enter, leave, end float64
	// ahead is where the next line on each axis is crossed, and gap how far apart they are.
	ahead, gap [2]float64
	started    bool
}

func (s segment) steps(size, start, end float64) stepper {
	w := stepper{leave: start, end: end}
	for axis := range 2 {
		place, move := s.at(start).At(axis)/size, (s.to.At(axis)-s.from.At(axis))/size
		toLine := math.Floor(place) + 1 - place
		if move < 0 {
			toLine = place + 1 - math.Ceil(place)
		}
		w.ahead[axis], w.gap[axis] = start+toLine/math.Abs(move), 1/math.Abs(move)
	}
	return w
}

func (w *stepper) next() bool {
	if w.started && !(w.leave < w.end) {
		return false
	}
	axis := 0
	if w.ahead[1] < w.ahead[0] {
		axis = 1
	}
	w.started, w.enter, w.leave = true, w.leave, min(w.ahead[axis], w.end)
	// On a line so long that a gap is lost in rounding, the walk must still advance.
	w.ahead[axis] = max(w.ahead[axis]+w.gap[axis], math.Nextafter(w.ahead[axis], 2))
	return true
}
