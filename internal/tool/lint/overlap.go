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
		for _, pair := range c.coplanarPairs(own.brushes) {
			c.checkPair(&own.brushes[pair[0]], &own.brushes[pair[1]], own, c.Models[m].Origin)
		}
	}
}

// coplanarPairs lists the brushes that have opaque faces in one plane whose bounds overlap, in order, and each pair with the
// later brush first. A face is held against only a few others, so that a heap of brushes takes no more time than a row.
// A large face may so miss some of the small ones on it, but each of those finds the large one.
func (c *checker) coplanarPairs(brushes []scene.Brush) (pairs [][2]int32) {
	const mostNeighbours = 16
	type face struct {
		brush  int32
		bounds geom.Box
	}
	byPlane := map[scene.PlaneID][]face{}
	for i := range brushes {
		for j := range brushes[i].Sides {
			if side := &brushes[i].Sides[j]; c.isOpaque(side) {
				byPlane[side.Plane] = append(byPlane[side.Plane], face{int32(i), side.Winding.Bounds()})
			}
		}
	}
	var near []int32
	for _, faces := range byPlane {
		index := geom.NewBoxTree(len(faces), func(i int) geom.Box { return faces[i].bounds })
		for _, a := range faces {
			near = index.SearchUpTo(near[:0], withoutRim(a.bounds), mostNeighbours)
			for _, i := range near {
				if b := faces[i]; b.brush != a.brush {
					pairs = append(pairs, [2]int32{max(a.brush, b.brush), min(a.brush, b.brush)})
				}
			}
		}
	}
	slices.SortFunc(pairs, func(a, b [2]int32) int { return slices.Compare(a[:], b[:]) })
	return slices.Compact(pairs)
}

// withoutRim returns the bounds of a face so that they miss those of the faces that only touch it.
func withoutRim(bounds geom.Box) geom.Box {
	inner := bounds.Grow(-geom.OnPlane)
	// Along an axis on which the face is flat, the two ends have passed each other.
	return geom.Box{Min: inner.Min.Min(inner.Max), Max: inner.Max.Max(inner.Min)}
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
