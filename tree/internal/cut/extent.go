package cut

import (
	"math"

	"github.com/gobsp/gobsp/internal/geom"
)

// slabs is how many parallel parts a cell is measured in, along each direction. It may be cut between any two.
const slabs = 16

// An extent says which slabs of a cell some lines or points lie in, with a bit for each slab and four directions to a word.
type extent [4]uint64

func (e *extent) add(o *extent) {
	e[0] |= o[0]
	e[1] |= o[1]
	e[2] |= o[2]
	e[3] |= o[3]
}

// widen adds the neighbours of each slab.
func (e *extent) widen() {
	const lowest, highest = 0x0001_0001_0001_0001, 0x8000_8000_8000_8000
	for i, word := range e {
		e[i] |= word&^highest<<1 | word&^lowest>>1
	}
}

func (e *extent) along(d int) uint16 { return uint16(e[d/4] >> (d % 4 * slabs)) }

// A run is the slabs from first to last, in one direction.
type run struct{ first, last int }

func (r run) bits() uint16 { return uint16(2<<(r.last%slabs) - 1<<(r.first%slabs)) }

// A slicer divides a cell into slabs along each direction.
type slicer [directions]struct {
	normal geom.Vec
	// The planes between the slabs lie at first, first+step and so on. Only count of them are inside the cell.
	first, step float64
	count       int
	// A point p lies in slab scaled·p + offset.
	scaled geom.Vec
	offset float64
}

// fit spreads the planes evenly over some points.
func (r *slicer) fit(points []geom.Vec) {
	for d, normal := range cutNormals() {
		low, high := math.Inf(1), math.Inf(-1)
		for _, p := range points {
			low, high = geom.Lesser(low, normal.Dot(p)), geom.Greater(high, normal.Dot(p))
		}
		low, high = math.Ceil(low+leastThickness), high-leastThickness
		along := &r[d]
		along.normal, along.first, along.step = normal, low, max(1, math.Floor((high-low)/(slabs-2)))
		along.count = min(slabs-1, max(0, int(math.Floor((high-low)/along.step))+1))
		along.scaled, along.offset = normal.Scale(1/along.step), 1-low/along.step
	}
}

// plane returns the plane that has the slabs up to place behind it.
func (r *slicer) plane(d, place int) geom.Plane {
	return geom.Plane{Normal: r[d].normal, Dist: r[d].first + float64(r[d].step*float64(place))}
}

func (r *slicer) slab(d int, p geom.Vec) int {
	return min(max(int(r[d].scaled.Dot(p)+r[d].offset), 0), slabs-1)
}

// measure returns the extent of the line between two points.
func (r *slicer) measure(from, to geom.Vec) (e extent) {
	for d := range r {
		a, b := r.slab(d, from), r.slab(d, to)
		e[d/4] |= uint64(run{min(a, b), max(a, b)}.bits()) << (d % 4 * slabs)
	}
	return e
}
