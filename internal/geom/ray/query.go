package ray

import (
	"math"
	"math/bits"
	"unsafe"

	"github.com/gobsp/gobsp/internal/geom"
)

// Blocked returns the active rays that hit any triangle that matches mask.
func (t *Tree) Blocked(b *Batch, active Set, mask uint32) Set {
	if active == 0 {
		return 0
	}
	if !t.simd {
		return t.Each(b, active, mask, func(_ int32, hit Set, _ *[Size]float32) Set { return hit })
	}
	b.mask = mask
	if b.blocker >= uint64(len(t.nodes))*uint64(unsafe.Sizeof(node{})) {
		b.blocker = 0
	}
	return active &^ t.walkBlocked(b, active)
}

// Near reports whether a ray that stays in a box may hit any triangle that matches mask.
func (t *Tree) Near(box geom.Box, mask uint32) bool {
	const rounding = 1.0 / 16
	box = box.Grow(rounding)
	return t.nearBelow(&t.nodes[0], new(box.Min.Array32()), new(box.Max.Array32()), mask)
}

func (t *Tree) nearBelow(n *node, low, high *[3]float32, mask uint32) bool {
	for child, l := range &n.links {
		// A box is apart if any of these gaps has its sign bit set. Branches on them could not be predicted.
		var apart uint32
		for axis := range 3 {
			apart |= math.Float32bits(high[axis]-n.sides[axis][child]) | math.Float32bits(n.sides[axis+3][child]-low[axis])
		}
		if apart&signBit == 0 && n.mask[child]&mask != 0 && (l.count() > 0 || t.nearBelow(&t.nodes[l.first()], low, high, mask)) {
			return true
		}
	}
	return false
}

func (t *Tree) leaf(l link) []facet { return t.facets[l.first():][:l.count()] }

// Closest returns the active rays that hit a triangle that matches mask. For
// each it sets Triangle to the nearest, or the lowest of equally near ones, and
// shortens Far to end there.
func (t *Tree) Closest(b *Batch, active Set, mask uint32) Set {
	if active == 0 {
		return 0
	}
	b.mask = mask
	if t.simd {
		return t.walkClosest(b, active)
	}
	prepareGo(b, active)
	for i := range In(active) {
		b.Triangle[i] = math.MaxInt32
	}
	return t.closestBelow(b, active, &t.nodes[0])
}

func (t *Tree) closestBelow(b *Batch, active Set, n *node) (hit Set) {
	var begins [width]float32
	for met := childrenGo(b, n, &begins); met != 0; {
		child := earliest(met, &begins)
		met &^= 1 << child
		inside, l := enterGo(b, active, n, child), n.links[child]
		if inside == 0 {
			continue
		}
		if l.count() == 0 {
			hit |= t.closestBelow(b, inside, &t.nodes[l.first()])
			continue
		}
		facets := t.leaf(l)
		for i := range facets {
			if f := &facets[i]; f.mask&b.mask != 0 {
				crossed := crossGo(b, inside, f)
				b.shorten(crossed, f.index)
				hit |= crossed
			}
		}
	}
	return hit
}

// earliest returns the child in met that begins first. It compares the floats as integers, with the child in the low
// bits.
func earliest(met Set, begins *[width]float32) int {
	least := uint32(math.MaxUint32)
	for ; met != 0; met &= met - 1 {
		child := uint32(bits.TrailingZeros64(met)) % width
		least = min(least, math.Float32bits(begins[child])&^(signBit|(width-1))|child)
	}
	return int(least % width)
}

func (b *Batch) shorten(crossed Set, triangle int32) {
	for i := range In(crossed) {
		// Rounding may put a hit just before its leaf's box, where only some orders of search would find it, so it
		// moves to the box.
		at := geom.Greater(b.crossing[i], b.entry[i])
		if at < b.Far[i] || triangle < b.Triangle[i] {
			b.Far[i], b.Triangle[i] = at, triangle
		}
	}
}

// Visitor is told which rays hit a triangle, and at which t. It returns the rays
// that need no further hits. It must not change the batch or trace with it.
type Visitor func(triangle int32, hit Set, at *[Size]float32) (done Set)

// Each shows visit every hit of the active rays on triangles that match mask, in
// an order that the tree fixes, not by distance. A ray through a shared edge hits
// both triangles. Each returns the rays that visit called done.
func (t *Tree) Each(b *Batch, active Set, mask uint32, visit Visitor) Set {
	if active == 0 || len(t.facets) == 0 {
		return 0
	}
	b.mask = mask
	t.prepare(b, active)
	return t.eachBelow(b, active, &t.nodes[0], visit)
}

func (t *Tree) eachBelow(b *Batch, active Set, n *node, visit Visitor) (done Set) {
	for met := t.children(b, n); met != 0 && done != active; met &= met - 1 {
		child := bits.TrailingZeros64(met) % width
		inside, l := t.enter(b, active&^done, n, child), n.links[child]
		if inside == 0 {
			continue
		}
		if l.count() == 0 {
			done |= t.eachBelow(b, inside, &t.nodes[l.first()], visit)
			continue
		}
		facets := t.leaf(l)
		for i := range facets {
			if f := &facets[i]; f.mask&b.mask != 0 {
				if hit := t.cross(b, inside&^done, f); hit != 0 {
					done |= visit(f.index, hit, &b.crossing) & hit
				}
			}
		}
	}
	return done
}

// Locate says where on a triangle ray i is at t: u and v are the weights of the
// second and third corners, held inside the triangle. front says that the ray
// arrives on its front.
func (t *Tree) Locate(triangle int32, b *Batch, i int, at float32) (u, v float64, front bool) {
	p0, p1, p2 := t.source[triangle].corners()
	normal := areaVector(p0, p1, p2)
	p, scale := b.Point(i, at), 1/normal.Dot(normal)
	weight := func(from, to geom.Vec) float64 { return float64(areaVector(p0, from, to).Dot(normal) * scale) }
	u = min(max(weight(p, p2), 0), 1)
	v = min(max(weight(p1, p), 0), 1-u)
	return u, v, normal.Dot(vecAt(&b.Direction, i)) < 0
}
