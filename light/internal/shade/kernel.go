package shade

import (
	"math"

	"github.com/gobsp/gobsp/internal/geom/ray"
	"github.com/gobsp/gobsp/light/internal/rgb"
	"github.com/gobsp/gobsp/light/internal/tuning"
)

// kernels are the inner loops, each over the active points of a block. This file has them in plain Go. The vector
// versions in assembly do the same operations in the same order, and so give the same bits.
type kernels struct {
	aim, point, sun, areaEnd func(b *Block, active ray.Set) ray.Set
	areaStart                func(b *Block, active ray.Set, normal *Vectors) ray.Set
	areaEdge                 func(b *Block, active ray.Set, normal *Vectors)
	add                      func(sum *Vectors, amount *Lanes, active ray.Set, color *rgb.Color)
	addDirection             func(b *Block, sum, scaled *Vectors, amount *Lanes, active ray.Set)
	project                  func(b *Block, vectors *Vectors, active ray.Set)
	mayReach                 func(t *Target, lights *Bounds, active ray.Set) ray.Set
}

// A kernelSet numbers the kernels for one kind of processor.
type kernelSet uint8

const (
	plain kernelSet = iota
	simd
	wide
)

var kernelSets = [...]kernels{plain: plainKernels(), simd: simdKernels(), wide: wideKernels()}

// fastestSet returns the last set that this processor can run. It can run those before it too.
func fastestSet() kernelSet {
	switch {
	case ray.HasWide():
		return wide
	case ray.HasSIMD():
		return simd
	}
	return plain
}

func plainKernels() kernels {
	return kernels{aimGo, pointGo, sunGo, areaEndGo, areaStartGo, areaEdgeGo, addGo, addDirectionGo, projectGo, mayReachGo}
}

// tiny keeps divisors from zero.
const tiny = 0x1p-24

// Rays end this far short of a light, so that a face that it lies in, as with crossed flames, does not shadow it.
const short = 0.125

type triple struct{ x, y, z float32 }

func load(v *Vectors, i int) triple      { return triple{v[0][i], v[1][i], v[2][i]} }
func splat(v *[3]float32) triple         { return triple{v[0], v[1], v[2]} }
func (a triple) store(v *Vectors, i int) { v[0][i], v[1][i], v[2][i] = a.x, a.y, a.z }
func (a triple) add(b triple) triple     { return triple{a.x + b.x, a.y + b.y, a.z + b.z} }
func (a triple) sub(b triple) triple     { return triple{a.x - b.x, a.y - b.y, a.z - b.z} }

func (a triple) abs() triple { return triple{abs(a.x), abs(a.y), abs(a.z)} }

func (a triple) scale(k float32) triple {
	return triple{float32(a.x * k), float32(a.y * k), float32(a.z * k)}
}

func (a triple) dot(b triple) float32 { return float32(a.x*b.x) + float32(a.y*b.y) + float32(a.z*b.z) }

func (a triple) cross(b triple) triple {
	return triple{float32(a.y*b.z) - float32(a.z*b.y), float32(a.z*b.x) - float32(a.x*b.z), float32(a.x*b.y) - float32(a.y*b.x)}
}

func (a triple) unit() (triple, float32) {
	length := sqrt(a.dot(a))
	return a.scale(1 / max(length, tiny)), length
}

func sqrt(x float32) float32 { return float32(math.Sqrt(float64(x))) }
func abs(x float32) float32  { return math.Float32frombits(math.Float32bits(x) &^ (1 << 31)) }

// each returns the active points for which keep holds.
func each(active ray.Set, keep func(i int) bool) (kept ray.Set) {
	for i := range ray.In(active) {
		if keep(i) {
			kept |= 1 << i
		}
	}
	return kept
}

func (b *Block) cosine(i int) float32 {
	c := b.Cosine(i)
	return max(c, c*b.terms.flip, b.terms.floor)
}

// aimGo points the rays at the light, and keeps those that are in reach and face it.
func aimGo(b *Block, active ray.Set) ray.Set {
	return each(active, func(i int) bool {
		direction, distance := splat(&b.terms.origin).sub(load(&b.Rays.Origin, i)).unit()
		direction.store(&b.Rays.Direction, i)
		b.Rays.Far[i], b.Amount[i] = distance-short, b.cosine(i)
		return tiny <= distance && distance <= b.terms.reach && 0 <= b.Amount[i]
	})
}

// pointGo applies the inverse square law to the cosine that aimGo left in Amount.
func pointGo(b *Block, active ray.Set) ray.Set {
	return each(active, func(i int) bool {
		distance := b.Rays.Far[i] + short
		square := max(float32(distance*distance)+b.terms.extra, tuning.Nearest*tuning.Nearest)
		b.Amount[i] = b.terms.power * b.Amount[i] / square
		return b.terms.least <= b.Amount[i]
	})
}

func sunGo(b *Block, active ray.Set) ray.Set {
	return each(active, func(i int) bool {
		splat(&b.terms.axis).store(&b.Rays.Direction, i)
		b.Rays.Far[i], b.Amount[i] = b.terms.reach, b.terms.power*b.cosine(i)
		return b.terms.least <= b.Amount[i]
	})
}

// areaStartGo starts the form factor of an area light. It keeps the points in front, except those of surfaces in its
// plane.
func areaStartGo(b *Block, active ray.Set, normal *Vectors) ray.Set {
	const behind, beside = -1, 3
	return each(active, func(i int) bool {
		axis, point := splat(&b.terms.axis), load(&b.Rays.Origin, i)
		height := point.sub(splat(&b.terms.origin)).dot(axis)
		point = point.add(axis.scale(max(tuning.AreaLift-height, 0)))
		point.store(&b.viewpoint, i)
		corner, _ := splat(&b.terms.corner).sub(point).unit()
		corner.store(&b.corner, i)
		b.Amount[i] = 0
		return behind <= height && (beside <= height || load(normal, i).dot(axis) <= b.terms.coplanar)
	})
}

// areaEdgeGo adds one edge's term of Lambert's formula: the angle that it spans, times the cosine
// between the point's normal and that of the plane through the point and the edge.
func areaEdgeGo(b *Block, active ray.Set, normal *Vectors) {
	for i := range ray.In(active) {
		last := load(&b.corner, i)
		next, _ := splat(&b.terms.corner).sub(load(&b.viewpoint, i)).unit()
		next.store(&b.corner, i)
		cosine := last.dot(next)
		// The cross product is as long as the angle's sine. For an acute angle, this polynomial is the angle over its
		// sine, to within 0.00003.
		y, ratio := 1-abs(cosine), float32(0.0673061)
		for _, coefficient := range [...]float32{-0.0591942, 0.1073623, 0.1210047, 0.3342942, 1} {
			ratio = float32(ratio*y) + coefficient
		}
		if cosine <= 0 {
			ratio = math.Pi/sqrt(max(y*(2-y), tiny)) - ratio
		}
		b.Amount[i] += float32(ratio * last.cross(next).dot(load(normal, i)))
	}
}

func areaEndGo(b *Block, active ray.Set) ray.Set {
	return each(active, func(i int) bool {
		amount := b.Amount[i] * (b.terms.power * (1 / (2 * math.Pi)))
		b.Amount[i] = max(amount, amount*b.terms.flip)
		return b.terms.least <= b.Amount[i]
	})
}

func addGo(sum *Vectors, amount *Lanes, active ray.Set, color *rgb.Color) {
	for i := range ray.In(active) {
		load(sum, i).add(triple{color.R, color.G, color.B}.scale(amount[i])).store(sum, i)
	}
}

func addDirectionGo(b *Block, sum, scaled *Vectors, amount *Lanes, active ray.Set) {
	for i := range ray.In(active) {
		vector := load(&b.Rays.Direction, i).scale(amount[i])
		vector.store(scaled, i)
		load(sum, i).add(vector.scale(b.terms.power)).store(sum, i)
	}
}

func projectGo(b *Block, scaled *Vectors, active ray.Set) {
	for i := range ray.In(active) {
		b.Amount[i] = max(load(scaled, i).dot(load(&b.Normal, i)), 0)
	}
}
