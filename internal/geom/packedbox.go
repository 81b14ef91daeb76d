package geom

// A packedBox has the X, Y and Z of each corner as three fields of one integer, so that a subtraction compares them all.
// Each field has a spare top bit, which stops a borrow and shows whether there was one.
type packedBox struct{ low, high uint64 }

const (
	fieldBits = 21
	fieldMax  = 1<<(fieldBits-1) - 1
	eachField = 1 | 1<<fieldBits | 1<<(2*fieldBits)
	spareBits = (fieldMax + 1) * eachField
)

// A boxGrid turns coordinates into fields. It keeps their order, so boxes that overlap still do once they are packed.
type boxGrid struct {
	origin Vec
	scale  float64
}

func gridOver(bounds Box) boxGrid {
	// A box without end must not make the grid coarse for all the others.
	world := Box{}.Grow(4 * MaxCoord)
	low := bounds.Min.Max(world.Min)
	size := bounds.Max.Min(world.Max).Sub(low)
	return boxGrid{low, fieldMax / max(size.X, size.Y, size.Z, 1)}
}

func (g *boxGrid) pack(b *Box) packedBox { return packedBox{g.point(b.Min), g.point(b.Max)} }

func (g *boxGrid) point(p Vec) uint64 {
	field := func(x float64) uint64 { return uint64(int64(Lesser(Greater(x, 0), fieldMax))) }
	p = p.Sub(g.origin).Scale(g.scale)
	return field(p.X) | field(p.Y)<<fieldBits | field(p.Z)<<(2*fieldBits)
}

// atLeast returns the spare bit of each field in which a is at least b.
func atLeast(a, b uint64) uint64 { return ((a | spareBits) - b) & spareBits }

func (a packedBox) overlaps(b packedBox) bool {
	return atLeast(a.high, b.low)&atLeast(b.high, a.low) == spareBits
}

func (a packedBox) union(b packedBox) packedBox {
	fields := func(spare uint64) uint64 { return spare - spare>>(fieldBits-1) }
	return packedBox{a.low ^ (a.low^b.low)&fields(atLeast(a.low, b.low)), a.high ^ (a.high^b.high)&fields(atLeast(b.high, a.high))}
}

// center returns the box that holds only the middle of this one.
func (a packedBox) center() packedBox {
	middle := (a.low + a.high) >> 1 &^ spareBits
	return packedBox{middle, middle}
}

func (a packedBox) longestAxis() uint {
	size := a.high - a.low
	return uint(V(float64(size&fieldMax), float64(size>>fieldBits&fieldMax), float64(size>>(2*fieldBits))).MajorAxis())
}
