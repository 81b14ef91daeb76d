package ray

import (
	"math"

	"github.com/gobsp/gobsp/internal/geom"
)

// ends has the box around the near ends of some rays, and that around their far ends, each as low X, Y, Z and high X,
// Y, Z.
type ends [2][6]float32

// shaft bounds a whole batch of rays. It is the volume that the box of their near ends sweeps as it turns into the box
// of their far ends, with s running from 0 to 1. Each of another box's six sides limits the s at which the two can
// overlap: (side - start) × inverse is that limit. The box misses the shaft if no s is left.
type shaft [6]struct {
	start, inverse float32
	// limit is +Inf where the side is a lower bound on s, and -Inf where an upper.
	limit float32
}

// set widens the boxes by more than the rounding error of any box test, so that
// the shaft never hides a box that one of its rays would enter.
func (s *shaft) set(e *ends) {
	var margin [2]float32
	for end := range e {
		for _, v := range &e[end] {
			margin[end] += abs(v)
		}
		margin[end] = float32(margin[end]*(8*slackPerUnit)) + 1.0/64
	}
	const inf = 0x7f800000
	for axis := range 3 {
		// A box's low side must be below the shaft's high side, and the other way round.
		low, high := &s[axis], &s[axis+3]
		low.start, high.start = e[0][axis+3]+margin[0], e[0][axis]-margin[0]
		low.inverse = reciprocal(e[1][axis+3] + margin[1] - low.start)
		high.inverse = reciprocal(e[1][axis] - margin[1] - high.start)
		low.limit = math.Float32frombits(inf | math.Float32bits(low.inverse)&signBit)
		high.limit = math.Float32frombits(inf | ^math.Float32bits(high.inverse)&signBit)
	}
}

// tiny stands in for zero in a divisor, so that no box test meets 0 × Inf.
const tiny = 1.0 / (1 << 60)

func reciprocal(x float32) float32 {
	return 1 / math.Float32frombits(math.Float32bits(geom.Greater(abs(x), tiny))|math.Float32bits(x)&signBit)
}
