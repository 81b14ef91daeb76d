package ray

import "math/bits"

// A beam stands in for the shaft where all rays have one direction, as those to a sun do. The vector walks then multiply
// each box by the inverse once, and not for every ray. They still give the bits of the plain kernels.
type beam struct {
	direction, inverse [3]float32
	length             float32
	// low and high bound the rays' scaled origins. near is the least Near, and far the greatest Far.
	low, high [3]float32 //nolint:unused // the assembly uses them
	near, far float32    //nolint:unused // the assembly uses them
	_         float32    // to a cache line
}

// aimBeam reports whether the active rays are parallel, and if so sets the beam's direction, inverse and length.
func (b *Batch) aimBeam(active Set) bool {
	first, last := bits.TrailingZeros64(active)%Size, (bits.Len64(active)-1)&(Size-1)
	for axis := range 3 {
		d := b.Direction[axis][first]
		if d != b.Direction[axis][last] {
			return false
		}
		b.beam.direction[axis], b.beam.inverse[axis] = d, reciprocal(d)
	}
	b.beam.length = magnitude(&b.Direction, first)
	return alongBeamSIMD(b, active) == active
}
