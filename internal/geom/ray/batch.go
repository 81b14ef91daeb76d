package ray

import (
	"iter"
	"math/bits"

	"github.com/gobsp/gobsp/internal/geom"
)

// Size is the number of rays in a Batch.
const Size = 64

// Set has bit i for ray i of a batch.
type Set = uint64

// First returns the set of the first n rays.
func First(n int) Set { return 1<<n - 1 }

// In yields the index of each ray in a set, from the lowest.
func In(s Set) iter.Seq[int] {
	return func(yield func(int) bool) {
		for s != 0 && yield(bits.TrailingZeros64(s)%Size) {
			s &= s - 1
		}
	}
}

// Batch is some rays, one array per component, and the memory to trace them:
// keep one per worker. Ray i is the points Origin + t × Direction with t from
// Near to Far. A direction may have any length but zero, and all numbers of an
// active ray must be finite.
//
// Rays are tested in rows of up to sixteen, and a row with no active ray costs nothing.
// A batch is fastest when its rays start close together and end close together, and
// above all when they have one Direction.
type Batch struct {
	Origin, Direction [3][Size]float32
	Near, Far         [Size]float32
	// Triangle is written by Closest.
	Triangle [Size]int32

	// inverse is 1 / Direction, and scaled is Origin × inverse, for box tests.
	inverse, scaled [3][Size]float32
	// length is the sum of the direction's absolute components. slack is the rounding error that the ray's origin adds
	// to an edge test.
	length, slack [Size]float32
	// entry is the t at which a ray entered the last box, and crossing that at which it crossed the last facet.
	entry, crossing [Size]float32
	frames          [maxDepth]frame //nolint:unused // the assembly uses it
	beam            beam
	ends            ends
	shaft           shaft
	// mask is that of the query.
	mask uint32
	// blocker is the leaf that last stopped a ray, which is likely to stop the next batch too: its node's offset in
	// bytes, plus four for each child before it. It is only a hint, and may be from another tree.
	blocker uint64
	_       [56]byte // to a whole number of cache lines
}

// maxDepth is the most levels of nodes that the vector walks can go down. Only a freak of a tree has more.
const maxDepth = 24

// A frame is a node that a vector walk is in: its address, the rays that entered it, and the children still to visit.
// leaf and keys are scratch. For parallel rays, spans has the sides of the children times the beam's inverse: the
// lesser for X, Y and Z, then the greater.
//
//nolint:unused // the assembly uses it
type frame struct {
	node, rays, children, leaf uint64
	keys                       [width]float32
	spans                      [6][width]float32
}

// Hint names the leaf that Blocked tries first: the one that last stopped a ray of a batch. It never changes a result.
type Hint uint64

// Hint returns the batch's hint.
func (b *Batch) Hint() Hint { return Hint(b.blocker) }

// SetHint gives a batch a hint from rays that were more like its next ones than its last were.
func (b *Batch) SetHint(hint Hint) { b.blocker = uint64(hint) }

// Aim makes ray i run from origin to origin + far × direction.
func (b *Batch) Aim(i int, origin, direction geom.Vec, far float32) {
	b.Origin[0][i], b.Origin[1][i], b.Origin[2][i] = float32(origin.X), float32(origin.Y), float32(origin.Z)
	b.Direction[0][i], b.Direction[1][i], b.Direction[2][i] = float32(direction.X), float32(direction.Y), float32(direction.Z)
	b.Near[i], b.Far[i] = 0, far
}

// Point returns the point at t along ray i.
func (b *Batch) Point(i int, t float32) geom.Vec {
	return vecAt(&b.Origin, i).AddScaled(vecAt(&b.Direction, i), float64(t))
}

// DirectionOf returns the direction of ray i.
func (b *Batch) DirectionOf(i int) geom.Vec { return vecAt(&b.Direction, i) }

func vecAt(v *[3][Size]float32, i int) geom.Vec {
	return geom.V(float64(v[0][i]), float64(v[1][i]), float64(v[2][i]))
}
