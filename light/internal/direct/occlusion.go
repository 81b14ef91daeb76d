package direct

import (
	"math/bits"

	"github.com/gobsp/gobsp/internal/geom/ray"
	"github.com/gobsp/gobsp/light/internal/level"
	"github.com/gobsp/gobsp/light/internal/shade"
	"github.com/gobsp/gobsp/light/internal/shadow"
	"github.com/gobsp/gobsp/light/internal/source"
)

// pass returns the shadow rays that reach a light, and those of them that are tinted on the way.
func (w *worker) pass(b *shade.Block, light *source.Light, active ray.Set, tints *shadow.Tints) (open, tinted ray.Set) {
	rays, casters := &b.Rays, w.casters
	if w.class.NoShadows || light.Kind == source.Sun && w.class.NoSunShadows {
		return active, 0
	}
	if light.Kind == source.Sun {
		// Even a surface that takes no shadows gets no sun through the roof.
		active, casters = w.Scene.ToSky(rays, active, light.Sky), casters&^shadow.Sky|shadow.Structure
	}
	if w.Facing == shade.BothSides {
		near := rays.Near
		defer func() { rays.Near = near }()
		active &^= w.startBehindOwnFace(b, b.Behind(active), casters)
	}
	open = active &^ w.Scene.Blocked(rays, active, casters)
	if w.Facing == shade.Everywhere && open != 0 {
		open &^= w.blockedNearGridPoint(light, open, casters)
	}
	return open, w.Scene.Filter(rays, open, casters, tints)
}

// startBehindOwnFace makes rays that go back through their own two-sided face start beyond it, so
// that the face does not shadow itself. It returns those that are blocked before they get there.
func (w *worker) startBehindOwnFace(b *shade.Block, behind ray.Set, casters uint32) (blocked ray.Set) {
	const leastCosine = 1e-3
	if behind == 0 {
		return 0
	}
	rays, far := &b.Rays, b.Rays.Far
	endAt := func(depth float32) {
		for rest := behind; rest != 0; rest &= rest - 1 {
			i := bits.TrailingZeros64(rest) % ray.Size
			rays.Far[i] = min(far[i], max(rays.Near[i], depth/max(leastCosine, -b.Cosine(i))))
		}
	}
	endAt(w.class.Lift - level.Clearance)
	blocked = w.Scene.Blocked(rays, behind, casters)
	// A wall that is flush with the face still stops the light.
	endAt(w.class.Lift + level.Clearance)
	blocked |= w.Scene.Blocked(rays, behind, casters&shadow.Structure)
	for rest := behind; rest != 0; rest &= rest - 1 {
		i := bits.TrailingZeros64(rest) % ray.Size
		rays.Near[i] = rays.Far[i]
	}
	rays.Far = far
	return blocked
}
