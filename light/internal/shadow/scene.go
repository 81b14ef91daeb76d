// Package shadow knows what stands in the way of light.
package shadow

import (
	"cmp"
	"context"
	"image"
	"slices"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/geom/ray"
	"github.com/gobsp/gobsp/internal/handover"
	"github.com/gobsp/gobsp/light/internal/level"
)

// The kinds of triangle, as bits of a ray mask. Each shadow group takes two of the bits above
// them: one for its patches and one for the rest.
const (
	// Sky triangles stop every light but the sun's, which comes from them.
	Sky uint32 = 1 << iota
	// Structure is the faces of solid leaves.
	Structure
	// Drawn is every surface, whether or not it casts a shadow.
	Drawn

	firstGroupBit = iota
	mostGroups    = (32 - firstGroupBit) / 2
	// Patches is the patches of every group.
	Patches uint32 = 0x55555555 >> (firstGroupBit + 1) << (firstGroupBit + 1)
)

// Scene holds the triangles of a level, for rays.
type Scene struct {
	// The embedded BVH has every triangle. Its mask says what it is and which shadow group it casts for.
	BVH
	// sky has only the sky's triangles, and filters those that tint light by an image. images has that image, by
	// surface.
	sky, filters BVH
	images       []*image.NRGBA
	geometry     *level.Geometry
	// groups lists the values of _castshadows, in the order of their bits.
	groups []int
	// oneSky says that all sky has one shader, and skyAround that the level is sealed and has nothing behind its sky.
	oneSky, skyAround bool
}

// BVH is a bounding volume hierarchy of triangles, each with the surface that it came from.
type BVH struct {
	*ray.Tree
	Triangles []ray.Triangle
	Origins   []Origin
}

// Origin is a triangle of a surface's mesh. Surface is -1 for caulk.
type Origin struct{ Surface, Triangle int32 }

func (l *BVH) add(a, b, c geom.Vec, mask uint32, origin Origin) {
	l.Triangles = append(l.Triangles, ray.Triangle{Corners: [3][3]float32{a.Array32(), b.Array32(), c.Array32()}, Mask: mask})
	l.Origins = append(l.Origins, origin)
}

// New gathers the triangles of a level.
func New(ctx context.Context, env *handover.Env, l *level.Geometry, patchShadows bool) (*Scene, error) {
	s := &Scene{geometry: l, images: make([]*image.NRGBA, len(l.Surfaces))}
	var caulk []geom.Winding
	var err error
	interrupt := env.Pool.Do(ctx, func() { caulk = l.Caulk() }, func() { err = s.addSurfaces(ctx, env, patchShadows) })
	if err := cmp.Or(interrupt, err); err != nil {
		return nil, err
	}
	for _, w := range caulk {
		for i := 2; i < len(w); i++ {
			s.add(w[0], w[i-1], w[i], Structure, Origin{Surface: -1})
		}
	}
	var errs [3]error
	build := func(i int, bvh *BVH) func() {
		return func() { bvh.Tree, errs[i] = ray.Build(ctx, env.Pool, bvh.Triangles) }
	}
	interrupt = env.Pool.Do(ctx, build(0, &s.BVH), build(1, &s.sky), build(2, &s.filters), s.classifySky)
	return s, cmp.Or(interrupt, cmp.Or(errs[:]...))
}

// addSurfaces lists the triangles of all surfaces, in their order.
func (s *Scene) addSurfaces(ctx context.Context, env *handover.Env, patchShadows bool) error {
	surfaces := s.geometry.Surfaces
	groups, firsts, total := make([]uint32, len(surfaces)), make([]int, len(surfaces)), 0
	for i := range surfaces {
		surface := &surfaces[i]
		if patch := surface.Record.Type == bsp.Patch; surface.Lit() && (!patch || patchShadows || surface.Shader.PatchShadows) {
			groups[i] = s.groupBit(surface.Note.CastShadows, patch, env.Log)
		}
		firsts[i], total = total, total+len(surface.Triangles)
		for t := 0; (surface.Sky() || filters(surface, groups[i])) && t < len(surface.Triangles); t++ {
			a, b, c := surface.Points(t)
			if surface.Sky() {
				s.sky.add(a, b, c, Sky, Origin{int32(i), int32(t)})
			} else {
				s.filters.add(a, b, c, groups[i], Origin{int32(i), int32(t)})
			}
		}
	}
	s.Triangles, s.Origins = make([]ray.Triangle, total, total+total/8), make([]Origin, total, total+total/8)
	return s.geometry.EachSurface(ctx, env.Pool, func(i int32) {
		// Adding to own fills this surface's stretch of the scene's lists.
		surface, own := &surfaces[i], BVH{Triangles: s.Triangles[:firsts[i]], Origins: s.Origins[:firsts[i]]}
		if filters(surface, groups[i]) {
			s.images[i] = s.geometry.Assets.LightImage(surface.Shader)
		}
		for t := range surface.Triangles {
			a, b, c := surface.Points(t)
			own.add(a, b, c, s.maskOf(surface, t, groups[i]), Origin{i, int32(t)})
		}
	})
}

// filters reports whether a surface that casts for a group tints light by an image.
func filters(surface *level.Surface, group uint32) bool {
	return group != 0 && surface.Shader.Compile.Has(game.AlphaShadow|game.LightFilter)
}

func (s *Scene) maskOf(surface *level.Surface, triangle int, group uint32) uint32 {
	switch {
	case surface.Sky():
		return Sky
	case filters(surface, group), surface.Shader.Compile.Has(game.SeeThrough):
		return Drawn
	case surface.Model == 0 && surface.Record.Type == bsp.Planar && s.coversSolid(surface, triangle):
		return Drawn | group | Structure
	}
	return Drawn | group
}

func (s *Scene) coversSolid(surface *level.Surface, triangle int) bool {
	a, b, c := surface.Points(triangle)
	center := a.Add(b).Add(c).Scale(1.0 / 3)
	return s.geometry.ClusterAt(center.AddScaled(surface.AreaVector(triangle).Unit(), -level.Clearance)) < 0
}

// groupBit returns the mask bit of a _castshadows group, and gives the group its bits if it is new.
func (s *Scene) groupBit(group int, patch bool, log *diag.Log) uint32 {
	if group == 0 {
		return 0
	}
	at := slices.Index(s.groups, group)
	if at < 0 && len(s.groups) == mostGroups {
		log.Warnf("shadow-groups", diag.Place{}, "use fewer values of _castshadows",
			"there are more than %d shadow groups; group %d casts as group %d does", mostGroups, group, s.groups[0])
		at = 0
	} else if at < 0 {
		at, s.groups = len(s.groups), append(s.groups, group)
	}
	if patch {
		return 2 << (firstGroupBit + 2*at)
	}
	return 1 << (firstGroupBit + 2*at)
}

// Casters returns the mask of what shadows a surface with a _receiveshadows key. Group 1 takes
// the shadows of every positive group. Another takes its own, and the world's if it is positive.
func (s *Scene) Casters(receive int) uint32 {
	if receive == 0 {
		return 0
	}
	mask := Sky | Structure
	for at, cast := range s.groups {
		own := cast == receive || cast == -receive
		if receive == 1 && cast > 0 || receive != 1 && (own || receive > 1 && cast == 1) {
			mask |= 3 << (firstGroupBit + 2*at)
		}
	}
	return mask
}
