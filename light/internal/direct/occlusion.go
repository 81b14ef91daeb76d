package direct

import (
	"github.com/gobsp/gobsp/internal/geom/ray"
	"github.com/gobsp/gobsp/light/internal/level"
	"github.com/gobsp/gobsp/light/internal/shade"
	"github.com/gobsp/gobsp/light/internal/shadow"
	"github.com/gobsp/gobsp/light/internal/source"
)

// traceShadows returns the active rays that reach a light, and those of them that are tinted on the way.
func (w *worker) traceShadows(b *shade.Block, light *source.Light, active ray.Set, tints *shadow.Tints) (open, tinted ray.Set) {
	rays, casters := &b.Rays, w.casters
	if w.class.NoShadows || w.options.NoShadows || light.Kind == source.Sun && w.class.NoSunShadows {
		return active, 0
	}
	if light.Kind == source.Sun {
		// Even a surface that takes no shadows gets no sun through the roof.
		active, casters = w.scene.ToSky(rays, active, light.Sky), casters&^shadow.Sky|shadow.Structure
	}
	if w.Facing == shade.BothSides {
		near := rays.Near
		defer func() { rays.Near = near }()
		active &^= w.startBehindOwnFace(b, b.Behind(active), casters)
	}
	open = active &^ w.scene.Blocked(rays, active, casters)
	if w.Facing == shade.Everywhere && open&w.crowded != 0 {
		open &^= w.blockedNearGridPoint(light, open&w.crowded, casters)
	}
	return open, w.scene.Filter(rays, open, casters, tints)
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
		for i := range ray.In(behind) {
			rays.Far[i] = min(far[i], max(rays.Near[i], depth/max(leastCosine, -b.Cosine(i))))
		}
	}
	endAt(w.class.SampleOffset - level.Clearance)
	blocked = w.scene.Blocked(rays, behind, casters)
	// A wall that is flush with the face still stops the light.
	endAt(w.class.SampleOffset + level.Clearance)
	blocked |= w.scene.Blocked(rays, behind, casters&shadow.Structure)
	for i := range ray.In(behind) {
		rays.Near[i] = rays.Far[i]
	}
	rays.Far = far
	return blocked
}
