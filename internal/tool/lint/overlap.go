package lint

import (
	"math"
	"slices"

	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/handover/scene"
)

// checkOverlaps finds faces that would flicker: in one plane, seen, and different in look.
func checkOverlaps(c *checker) {
	for m := range c.Models {
		own := c.world
		if m > 0 {
			own = newSolids(c.Models[m].Brushes)
		}
		for i := range own.brushes {
			a := &own.brushes[i]
			for _, j := range own.near(a.Bounds.Grow(geom.OnPlane)) {
				if int(j) < i {
					c.checkPair(a, &own.brushes[j], own, c.Models[m].Origin)
				}
			}
		}
	}
}

func (c *checker) checkPair(a, b *scene.Brush, own *solids, origin geom.Vec) {
	seen := func(p geom.Vec) bool {
		return c.inside(p.Add(origin)) && !own.hides(p) && !c.world.hides(p.Add(origin))
	}
	for i := range a.Sides {
		side := &a.Sides[i]
		j := slices.IndexFunc(b.Sides, func(other scene.Side) bool { return other.Plane == side.Plane })
		if j < 0 || !c.isOpaque(side) || !c.isOpaque(&b.Sides[j]) {
			continue
		}
		normal := c.Planes[side.Plane].Normal
		shared := overlap(side.Winding, b.Sides[j].Winding, normal)
		if shared != nil && !looksAlike(side, &b.Sides[j], shared) && slices.ContainsFunc(before(shared, normal), seen) {
			c.warnf("overlapping-faces", a.Place().At(shared.Center().Add(origin).Array()), "trim one of the brushes, or caulk one of the faces",
				"two faces that look different overlap in one plane, and will flicker")
			c.note(b.Place(), "the other brush")
			return
		}
	}
}

// isOpaque reports whether a face is drawn over what is behind it, with no offset in depth.
func (c *checker) isOpaque(side *scene.Side) bool {
	s := side.Shader
	return !side.Undrawn && !s.Compile.Has(game.NoDraw|game.Sky|game.Fog) && !s.PolygonOffset &&
		(len(s.Stages) == 0 || s.Stages[0].Opaque()) && !c.isUnknown(s)
}

// overlap returns what two faces share, or nil for a hairline. Of two faces that are the same the
// compiler keeps one, so that is nil too.
func overlap(a, b geom.Winding, normal geom.Vec) geom.Winding {
	const leastWidth = 0.5
	shared := a
	for edge := 0; edge < len(b) && len(shared) >= 3; edge++ {
		shared = shared.Behind(b.EdgePlane(edge, normal), geom.Rounding)
	}
	if len(shared) < 3 {
		return nil
	}
	if hairline := leastWidth * shared.Perimeter() / 2; shared.Area() < hairline || max(a.Area(), b.Area())-shared.Area() < geom.OnPlane {
		return nil
	}
	return shared
}

func looksAlike(a, b *scene.Side, where geom.Winding) bool {
	// The difference, in repeats, that is about a texel.
	const unseen = 1.0 / 256
	if a.Shader != b.Shader {
		return false
	}
	start, otherStart := a.Texture.At(where[0]), b.Texture.At(where[0])
	for _, p := range where {
		st, other := a.Texture.At(p), b.Texture.At(p)
		for i := range st {
			if math.Abs(st[i]-other[i]-math.Round(start[i]-otherStart[i])) > unseen {
				return false
			}
		}
	}
	return true
}
