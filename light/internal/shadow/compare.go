package shadow

import (
	"slices"

	"github.com/gobsp/gobsp/internal/geom/ray"
	"github.com/gobsp/gobsp/light/internal/match"
)

// SameRules reports whether a ray that meets the same triangles in two scenes has the same fate in both.
func (s *Scene) SameRules(old *Scene) bool {
	return s.oneSky == old.oneSky && s.skyAround == old.skyAround && slices.Equal(s.groups, old.groups) &&
		slices.Equal(s.sky.Triangles, old.sky.Triangles) && slices.EqualFunc(s.sky.Origins, old.sky.Origins, func(a, b Origin) bool {
		return s.geometry.Surfaces[a.Surface].Shader.Name == old.geometry.Surfaces[b.Surface].Shader.Name
	})
}

// Changed returns the triangles that only one of two scenes has: those of the surfaces without a pair, and of caulk.
func (s *Scene) Changed(old *Scene, surfaces match.Pairs) (changed []ray.Triangle) {
	// The order in which tints are multiplied follows the tree of filters, so one change there may round them all anew.
	if !slices.Equal(s.filters.Triangles, old.filters.Triangles) {
		changed = slices.Concat(s.filters.Triangles, old.filters.Triangles)
	}
	collect := func(scene *Scene, pairs []int32) (caulk []ray.Triangle) {
		for i, origin := range scene.Origins {
			if origin.Surface < 0 {
				return scene.Triangles[i:]
			}
			if pairs[origin.Surface] == match.None {
				changed = append(changed, scene.Triangles[i])
			}
		}
		return nil
	}
	before, after := collect(old, surfaces.After), collect(s, surfaces.Before)
	pairs := match.InOrder(before, after, func(t *ray.Triangle) ray.Triangle { return *t }, func(a, b *ray.Triangle) bool { return *a == *b })
	match.EachOdd(pairs, before, after, func(t *ray.Triangle) { changed = append(changed, *t) })
	return changed
}
