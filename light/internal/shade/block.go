// Package shade works out how much of one light would reach each of 64 points, were nothing in
// the way, and sums the lights up.
package shade

import (
	"math"
	"math/bits"

	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/geom/ray"
	"github.com/gobsp/gobsp/light/internal/rgb"
	"github.com/gobsp/gobsp/light/internal/source"
)

// Lanes has a number for each point, and Vectors three.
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

// Block is some points and the light that is falling on them.
type Block struct {
	// Rays start at the points. Shine aims them at the light.
	Rays   ray.Batch
	Normal Vectors
	// Amount is written by Shine.
	Amount Lanes
	Facing Facing
	// HalfLambert wraps the light of points and suns further round a surface.
	HalfLambert bool

	// An area light is seen from viewpoint; corner is the way to its last corner.
	viewpoint, corner Vectors
	terms             terms
	plain             bool
}

// NewBlock returns a block that uses the processor's vector instructions, if it has any.
func NewBlock() *Block { return &Block{plain: !ray.HasSIMD()} }

// terms are one light's numbers as the kernels want them.
type terms struct {
	origin, axis, corner [3]float32
	power, extra, reach  float32
	// least is the smallest amount that counts.
	least float32
	// The cosine is the greatest of itself, itself times flip, and floor.
	flip, floor float32
	// coplanar is the cosine between the normals above which a point beside an area light lies in its plane.
	coplanar float32
}

// Shine returns the active points that a light reaches, and sets their amounts and their rays.
func (b *Block) Shine(light *source.Light, active ray.Set) ray.Set {
	t, normal := &b.terms, &b.Normal
	*t = terms{
		origin: light.Origin.Array32(), axis: light.Axis.Array32(), power: float32(light.Power), reach: float32(light.Reach),
		extra: float32(light.ExtraDistance * light.ExtraDistance), least: math.Float32frombits(math.Float32bits(float32(light.Cutoff)) + 1),
		flip: 1, floor: -1, coplanar: 0.9,
	}
	if light.Cutoff == 0 {
		t.least = 1e-6
	}
	switch b.Facing {
	case BothSides:
		if light.Kind != source.Area && light.Kind != source.AreaPoint || light.Sheer {
			t.flip = -1
		}
	case Everywhere:
		t.floor, t.coplanar, normal = 1, 2, &b.Rays.Direction
	}
	if light.Kind == source.Sun {
		active = b.sun(active)
	} else if active = b.aim(active); active == 0 {
		return 0
	}
	switch {
	case light.Kind == source.Area:
		return b.area(light, normal, active)
	case light.Kind == source.AreaPoint:
		return b.areaPoint(active)
	case light.Kind == source.Spot || light.Kind == source.Linear || light.NoCosine || light.AngleScale != 0 || b.HalfLambert:
		return b.unusual(light, active)
	case light.Kind == source.Point:
		return b.point(active)
	}
	return active
}

// Aim only points the active rays at a light, and returns those that are not at the light itself.
func (b *Block) Aim(light *source.Light, active ray.Set) ray.Set {
	b.terms = terms{origin: light.Origin.Array32(), axis: light.Axis.Array32(), reach: source.Everywhere, floor: 1}
	if light.Kind == source.Sun {
		return b.sun(active)
	}
	return b.aim(active)
}

func (b *Block) area(light *source.Light, normal *Vectors, active ray.Set) ray.Set {
	b.terms.corner = light.Corners[len(light.Corners)-1].Array32()
	if active = b.areaStart(active, normal); active == 0 {
		return 0
	}
	for _, corner := range light.Corners {
		b.terms.corner = corner.Array32()
		b.areaEdge(active, normal)
	}
	return b.areaEnd(active)
}

// areaPoint shades a point light that is dimmed by the cosine at the emitter, except in the light grid.
func (b *Block) areaPoint(active ray.Set) ray.Set {
	const beside = 3
	active = b.point(active)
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

// unusual shades, a point at a time, the lights that few maps have many of.
func (b *Block) unusual(light *source.Light, active ray.Set) (lit ray.Set) {
	for ; active != 0; active &= active - 1 {
		i := bits.TrailingZeros64(active) % ray.Size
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
		square := max(source.Nearest*source.Nearest, float64(distance*distance)+float64(b.terms.extra))
		switch light.Kind {
		case source.Linear:
			amount -= float64(math.Sqrt(square) * light.Fade)
		case source.Point:
			amount /= square
		case source.Spot:
			amount *= inCone(light, At(&b.Rays.Direction, i).Scale(-distance)) / square
		}
		if b.Amount[i] = float32(amount); b.Amount[i] >= b.terms.least {
			lit |= 1 << i
		}
	}
	return lit
}

// inCone returns the share of a spot light that falls at an offset from it.
func inCone(light *source.Light, offset geom.Vec) float64 {
	ahead := offset.Dot(light.Axis)
	inside := float64(light.Cone*ahead) - offset.AddScaled(light.Axis, -ahead).Len()
	return max(0, min(1, inside/source.ConeEdge))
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

func (b *Block) aim(active ray.Set) ray.Set {
	if b.plain {
		return aimGo(b, active)
	}
	return aimSIMD(b, active)
}

func (b *Block) point(active ray.Set) ray.Set {
	if b.plain {
		return pointGo(b, active)
	}
	return pointSIMD(b, active)
}

func (b *Block) sun(active ray.Set) ray.Set {
	if b.plain {
		return sunGo(b, active)
	}
	return sunSIMD(b, active)
}

func (b *Block) areaStart(active ray.Set, normal *Vectors) ray.Set {
	if b.plain {
		return areaStartGo(b, active, normal)
	}
	return areaStartSIMD(b, active, normal)
}

func (b *Block) areaEdge(active ray.Set, normal *Vectors) {
	if b.plain {
		areaEdgeGo(b, active, normal)
	} else {
		areaEdgeSIMD(b, active, normal)
	}
}

func (b *Block) areaEnd(active ray.Set) ray.Set {
	if b.plain {
		return areaEndGo(b, active)
	}
	return areaEndSIMD(b, active)
}

// Add adds a colour times each active amount to sum.
func (b *Block) Add(sum *Vectors, amount *Lanes, active ray.Set, color *rgb.Color) {
	if b.plain {
		addGo(sum, amount, active, color)
	} else {
		addSIMD(sum, amount, active, color)
	}
}

// Lean sets the active points' beams to their rays' directions times an amount, and adds the beams times weight to sum.
func (b *Block) Lean(sum, beams *Vectors, amount *Lanes, active ray.Set, weight float32) {
	if b.terms.power = weight; b.plain {
		leanGo(b, sum, beams, amount, active)
	} else {
		leanSIMD(b, sum, beams, amount, active)
	}
}

// Project sets each active amount to the length of a beam along the point's normal, or to 0 if it points away.
func (b *Block) Project(beams *Vectors, active ray.Set) {
	if b.plain {
		projectGo(b, beams, active)
	} else {
		projectSIMD(b, beams, active)
	}
}
