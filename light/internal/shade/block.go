// Package shade is the inner loop of direct lighting. It works out how much of one light would reach each of 64 points,
// were nothing in the way, and sums the lights up.
package shade

import (
	"math"

	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/geom/ray"
	"github.com/gobsp/gobsp/light/internal/rgb"
	"github.com/gobsp/gobsp/light/internal/source"
	"github.com/gobsp/gobsp/light/internal/tuning"
)

// Lanes has a number for each point of a block, and Vectors has three: all the X, then all the Y, then all the Z.
type (
	Lanes   = [ray.Size]float32
	Vectors = [3]Lanes
)

// Facing says how the points of a block receive light.
type Facing uint8

// A point in the light grid has no surface: it faces every light.
const (
	Front Facing = iota
	BothSides
	Everywhere
)

// Block is some points and the light that is falling on them. It holds no pointer, since the allocator would then put a
// header before it, and every vector would straddle two cache lines.
type Block struct {
	// Rays start at the points. Evaluate aims them at the light.
	Rays   ray.Batch
	Normal Vectors
	// Amount is written by Evaluate.
	Amount Lanes
	// For an area light, viewpoint is each point moved clear of the light's plane, and corner its direction to the last
	// corner.
	viewpoint, corner Vectors

	Facing Facing
	// HalfLambert wraps the light of points and suns further round a surface.
	HalfLambert bool
	terms       terms
	// color is the argument of the add kernel, kept here so that passing its address allocates nothing.
	color rgb.Color
	set   kernelSet
}

// NewBlock returns a block that uses the processor's vector instructions, if it has any.
func NewBlock() *Block { return &Block{set: fastestSet()} }

func (b *Block) kernels() *kernels { return &kernelSets[b.set] }

// terms are one light's numbers as the kernels want them. extra is the square of its ExtraDistance.
type terms struct {
	origin, axis, corner [3]float32
	power, extra, reach  float32
	// least is the smallest amount that counts.
	least float32
	// The cosine c counts as max(c, c × flip, floor). A flip of -1 lights both sides, and a floor of 1 faces every
	// light.
	flip, floor float32
	// A point near an area light's plane gets none of its light if the cosine between their normals is above coplanar.
	coplanar float32
}

// narrow stores a vector in place. Copying the array of Vec.Array32 would make the processor wait for its stores.
func narrow(to *[3]float32, v geom.Vec) {
	to[0], to[1], to[2] = float32(v.X), float32(v.Y), float32(v.Z)
}

// Evaluate returns the active points that a light reaches, and sets their amounts and their rays.
func (b *Block) Evaluate(light *source.Light, active ray.Set) ray.Set {
	t, normal := &b.terms, &b.Normal
	narrow(&t.origin, light.Origin)
	narrow(&t.axis, light.Axis)
	t.power, t.reach, t.extra = float32(light.Power), float32(light.Reach), float32(light.ExtraDistance*light.ExtraDistance)
	t.least, t.flip, t.floor, t.coplanar = math.Float32frombits(math.Float32bits(float32(light.Cutoff))+1), 1, -1, 0.9
	if light.Cutoff == 0 {
		t.least = 1e-6
	}
	switch b.Facing {
	case BothSides:
		if light.Kind != source.Area && light.Kind != source.AreaPoint || light.Translucent {
			t.flip = -1
		}
	case Everywhere:
		t.floor, t.coplanar, normal = 1, 2, &b.Rays.Direction
	}
	if light.Kind == source.Sun {
		active = b.kernels().sun(b, active)
	} else {
		active = b.kernels().aim(b, active)
	}
	switch {
	case active == 0:
	case light.Kind == source.Area:
		return b.area(light, normal, active)
	case light.Kind == source.AreaPoint:
		return b.areaPoint(active)
	case light.Kind == source.Spot || light.Kind == source.Linear || light.NoCosine || light.AngleScale != 0 || b.HalfLambert:
		return b.general(light, active)
	case light.Kind == source.Point:
		return b.kernels().point(b, active)
	}
	return active
}

// Aim only points the active rays at a light, and returns those that are not at the light itself.
func (b *Block) Aim(light *source.Light, active ray.Set) ray.Set {
	b.terms = terms{origin: light.Origin.Array32(), axis: light.Axis.Array32(), reach: source.Everywhere, floor: 1}
	if light.Kind == source.Sun {
		return b.kernels().sun(b, active)
	}
	return b.kernels().aim(b, active)
}

func (b *Block) area(light *source.Light, normal *Vectors, active ray.Set) ray.Set {
	narrow(&b.terms.corner, light.Corners[len(light.Corners)-1])
	active = b.kernels().areaStart(b, active, normal)
	if active == 0 {
		return 0
	}
	for _, corner := range light.Corners {
		narrow(&b.terms.corner, corner)
		b.kernels().areaEdge(b, active, normal)
	}
	return b.kernels().areaEnd(b, active)
}

// areaPoint shades a point light that is dimmed by the cosine at the emitter, except in the light grid.
func (b *Block) areaPoint(active ray.Set) ray.Set {
	const beside = 3
	active = b.kernels().point(b, active)
	if b.Facing == Everywhere {
		return active
	}
	axis := splat(&b.terms.axis)
	return each(active, func(i int) bool {
		cosine := -load(&b.Rays.Direction, i).dot(axis)
		b.Amount[i] *= cosine
		inPlane := cosine*b.Rays.Far[i] < beside && load(&b.Normal, i).dot(axis) > b.terms.coplanar
		return b.Amount[i] >= b.terms.least && !inPlane
	})
}

// general shades one point at a time. It serves the kinds of light that have no vector kernel, as few maps have many.
func (b *Block) general(light *source.Light, active ray.Set) (lit ray.Set) {
	for i := range ray.In(active) {
		cosine := float64(b.cosine(i))
		switch {
		case cosine < 0:
			continue
		case light.NoCosine:
			cosine = 1
		case b.HalfLambert && cosine > 0.001:
			cosine = (cosine + 1) * (cosine + 1) / 4
		}
		if light.AngleScale != 0 && b.Facing != Everywhere {
			cosine = min(1, cosine/light.AngleScale)
		}
		amount, distance := float64(light.Power*cosine), float64(b.Rays.Far[i]+short)
		square := max(tuning.Nearest*tuning.Nearest, float64(distance*distance)+float64(b.terms.extra))
		switch light.Kind {
		case source.Linear:
			amount -= float64(math.Sqrt(square) * light.Fade)
		case source.Point:
			amount /= square
		case source.Spot:
			amount *= inCone(light, b.Rays.DirectionOf(i).Scale(-distance)) / square
		}
		b.Amount[i] = float32(amount)
		if b.Amount[i] >= b.terms.least {
			lit |= 1 << i
		}
	}
	return lit
}

// inCone returns the share of a spot light that falls at an offset from it.
func inCone(light *source.Light, offset geom.Vec) float64 {
	ahead := offset.Dot(light.Axis)
	inside := float64(light.Cone*ahead) - offset.AddScaled(light.Axis, -ahead).Len()
	return max(0, min(1, inside/tuning.ConeEdge))
}

// Cosine returns the cosine between a point's normal and its ray.
func (b *Block) Cosine(i int) float32 { return load(&b.Normal, i).dot(load(&b.Rays.Direction, i)) }

// Behind returns the active points whose rays leave on the side that their normals face away from.
func (b *Block) Behind(active ray.Set) ray.Set {
	return each(active, func(i int) bool { return b.Cosine(i) < 0 })
}

// At returns one point's vector.
func At(v *Vectors, i int) geom.Vec { return ColorAt(v, i).Vec() }

// ColorAt returns one point's colour.
func ColorAt(v *Vectors, i int) rgb.Color { return rgb.Color{R: v[0][i], G: v[1][i], B: v[2][i]} }

// Put sets one point's vector.
func Put(v *Vectors, i int, value [3]float32) {
	v[0][i], v[1][i], v[2][i] = value[0], value[1], value[2]
}

// Add adds a colour times each active point's amount to sum.
func (b *Block) Add(sum *Vectors, amount *Lanes, active ray.Set, color rgb.Color) {
	b.color = color
	b.kernels().add(sum, amount, active, &b.color)
}

// AddDirection sets scaled to each active ray's direction times its amount, and adds that times weight to sum.
func (b *Block) AddDirection(sum, scaled *Vectors, amount *Lanes, active ray.Set, weight float32) {
	b.terms.power = weight
	b.kernels().addDirection(b, sum, scaled, amount, active)
}

// Project sets each active amount to the length of a vector along the point's normal, or to 0 if it points away.
func (b *Block) Project(vectors *Vectors, active ray.Set) { b.kernels().project(b, vectors, active) }
