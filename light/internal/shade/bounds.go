package shade

import (
	"math"

	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/geom/ray"
	"github.com/gobsp/gobsp/light/internal/source"
	"github.com/gobsp/gobsp/light/internal/tuning"
)

// Bounds holds what MayReach needs to know of 64 lights, one to a lane.
type Bounds struct {
	// axis is the way that an area light faces, and zero for any other.
	origin, axis Vectors
	// strength is the square of the distance at which the inverse square law takes a light to its cut-off.
	reachSquared, strength Lanes
	// All of an area light lies within margin of its origin, and at most depth behind it. The margin allows for
	// tuning.AreaLift, by which shading may move a point.
	margin, depth Lanes
}

// Set bounds one of the lights. It must not be a sun, which has no place.
func (b *Bounds) Set(i int, l *source.Light, halfLambert bool) {
	// The kernels work in float32, so the bounds leave room for rounding.
	const slack, unbounded = 1.001, math.MaxFloat32
	Put(&b.origin, i, l.Origin.Array32())
	strength, margin, depth := float64(unbounded), 0.0, float64(source.Everywhere)
	if l.Kind == source.Area {
		Put(&b.axis, i, l.Axis.Array32())
		depth = 0
		for _, corner := range l.Corners {
			offset := l.Origin.Sub(corner)
			margin, depth = max(margin, offset.Len()+tuning.AreaLift+1), max(depth, offset.Dot(l.Axis))
		}
	}
	switch {
	case l.Cutoff == 0:
	case l.Kind == source.Area:
		strength = slack * l.Power * l.Corners.Area() / (math.Pi * l.Cutoff)
	case l.Kind == source.AreaPoint, l.Kind != source.Linear && !l.NoCosine && l.AngleScale == 0 && !halfLambert:
		strength = slack * l.Power / l.Cutoff
	}
	b.reachSquared[i], b.strength[i] = float32(l.Reach*l.Reach*slack), float32(min(strength, unbounded))
	b.margin[i], b.depth[i] = float32(margin), float32(depth)
}

// A Target bounds the positions and normals of some points.
type Target struct {
	center, half [3]float32
	// Each point's normal is within spread of normal. Along normal, the centre is at most aboveFloor above any point.
	normal             [3]float32
	spread, aboveFloor float32
	// lowest is how high above the lowest point a light must be to shine on any. It is 0 if all have the same normal,
	// and otherwise sets no bound.
	lowest float32
}

// Cover makes the target stand for any points in a box, facing any way.
func (t *Target) Cover(box geom.Box) {
	// The margin is more than the rounding error of any coordinate.
	*t = Target{center: box.Center().Array32(), half: box.Grow(geom.OnPlane).Size().Scale(0.5).Array32(), spread: 1, lowest: -math.MaxFloat32}
}

// Face narrows the target to the normals of a block's first points.
func (t *Target) Face(b *Block, count int) {
	normal, center := load(&b.Normal, count/2), splat(&t.center)
	var square, below float32
	for i := range count {
		off := load(&b.Normal, i).sub(normal)
		square, below = geom.Greater(off.dot(off), square), geom.Greater(center.sub(load(&b.Rays.Origin, i)).dot(normal), below)
	}
	t.normal, t.spread, t.aboveFloor = [3]float32{normal.x, normal.y, normal.z}, sqrt(square), below+geom.OnPlane
	if square == 0 {
		t.lowest = 0
	}
}

// Faces reports whether any of the points may face a direction.
func (t *Target) Faces(direction geom.Vec) bool {
	return geom.FromArray(t.normal).Dot(direction)+float64(t.spread) > -tiny
}

// MayReach returns those of some lights that may be above their cut-off somewhere in a target.
func (b *Block) MayReach(t *Target, lights *Bounds, active ray.Set) ray.Set {
	return b.kernels().mayReach(t, lights, active)
}

// mayReachGo bounds the distance from below, and the cosines at both ends from above.
func mayReachGo(t *Target, lights *Bounds, active ray.Set) ray.Set {
	return each(active, func(i int) bool {
		half, offset, axis := splat(&t.half), load(&lights.origin, i).sub(splat(&t.center)), load(&lights.axis, i)
		outside := offset.abs().sub(half)
		outside = triple{max(outside.x, 0), max(outside.y, 0), max(outside.z, 0)}
		square := outside.dot(outside)
		// ahead is the most that any point is in front of the light, and height the most that the light is above any.
		ahead, height := axis.abs().dot(half)-axis.dot(offset), splat(&t.normal).dot(offset)+t.aboveFloor
		if square > lights.reachSquared[i] || height < t.lowest || ahead < -1 {
			return false
		}
		// atLight and atPoint are the cosines, each times gap.
		gap := sqrt(square) - lights.margin[i]
		atLight := min(gap, max(ahead, tuning.AreaLift)+lights.depth[i])
		atPoint := min(gap, max(height+lights.margin[i], 0)+float32(t.spread*gap))
		return gap <= 1 || (gap*gap)*(gap*gap) <= lights.strength[i]*(atLight*atPoint)
	})
}
