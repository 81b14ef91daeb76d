package shadow

import (
	"math"

	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/geom/ray"
	"github.com/gobsp/gobsp/light/internal/level"
	"github.com/gobsp/gobsp/light/internal/rgb"
)

// HasSky reports whether any sun can shine.
func (s *Scene) HasSky() bool { return len(s.sky.Triangles) > 0 }

// classifySky sets oneSky and skyAround. With both, any ray that meets nothing ends on the sky, so ToSky need not
// trace.
func (s *Scene) classifySky() {
	s.oneSky, s.skyAround = true, s.geometry.ClusterAt(geom.V(2, 2, 2).Scale(geom.MaxCoord)) < 0
	bounds := geom.EmptyBox()
	for _, bvh := range [2]*BVH{&s.BVH, &s.filters} {
		for i := range bvh.Triangles {
			if t := &bvh.Triangles[i]; s.HasSky() && t.Mask&^(Sky|Drawn) != 0 {
				bounds = bounds.Add(geom.FromArray(t.Corners[0])).Add(geom.FromArray(t.Corners[1])).Add(geom.FromArray(t.Corners[2]))
			}
		}
	}
	for _, origin := range s.sky.Origins {
		surface := &s.geometry.Surfaces[origin.Surface]
		s.oneSky = s.oneSky && surface.Shader == s.geometry.Surfaces[s.sky.Origins[0].Surface].Shader
		if plane, ok := geom.PlaneThrough(surface.Points(int(origin.Triangle))); ok && !bounds.Empty() {
			behind, _ := bounds.Span(plane)
			s.skyAround = s.skyAround && behind > -level.Clearance
		}
	}
}

// ToSky returns the active rays that point at a sky, whatever is in their way. Unless only is empty, it must be a sky
// of that shader. It shortens the rays where need be, so that nothing beyond the sky can block them.
func (s *Scene) ToSky(b *ray.Batch, active ray.Set, only string) ray.Set {
	if s.oneSky && s.skyAround {
		return active
	}
	reached := s.sky.Closest(b, active, Sky)
	if only == "" || s.oneSky {
		return reached
	}
	for i := range ray.In(reached) {
		if s.geometry.Surfaces[s.sky.Origins[b.Triangle[i]].Surface].Shader.Name != only {
			reached &^= 1 << i
		}
	}
	return reached
}

// BlockedByFronts returns the active rays that hit the structure, and, of the other rays in among, those that hit any
// other caster on its drawn side.
func (s *Scene) BlockedByFronts(b *ray.Batch, active ray.Set, casters uint32, among ray.Set) (byStructure, byDetail ray.Set) {
	byStructure = s.Each(b, s.Blocked(b, active, casters), casters, func(triangle int32, hit ray.Set, _ *[ray.Size]float32) ray.Set {
		if s.Triangles[triangle].Mask&Structure != 0 {
			return hit
		}
		origin := s.Origins[triangle]
		surface := &s.geometry.Surfaces[origin.Surface]
		normal := surface.AreaVector(int(origin.Triangle))
		for i := range ray.In(hit & among &^ byDetail) {
			if surface.Shader.TwoSided || normal.Dot(b.DirectionOf(i)) < 0 {
				byDetail |= 1 << i
			}
		}
		return 0
	})
	return byStructure, byDetail &^ byStructure
}

// Tints is the share of light that each ray of a batch keeps.
type Tints [ray.Size]rgb.Color

// Filter returns the rays that pass through an alphashadow or lightfilter surface, and sets their tints.
func (s *Scene) Filter(b *ray.Batch, active ray.Set, casters uint32, tints *Tints) (tinted ray.Set) {
	if len(s.filters.Triangles) == 0 {
		return 0
	}
	s.filters.Each(b, active, casters, func(triangle int32, hit ray.Set, at *[ray.Size]float32) (dark ray.Set) {
		for i := range ray.In(hit) {
			if tinted>>i&1 == 0 {
				tints[i], tinted = rgb.Gray(1), tinted|1<<i
			}
			u, v, _ := s.filters.Locate(triangle, b, i, at[i])
			tints[i] = tints[i].Mul(s.transmitted(s.filters.Origins[triangle], u, v))
			if tints[i] == (rgb.Color{}) {
				dark |= 1 << i
			}
		}
		return dark
	})
	return tinted
}

// transmitted returns the share of light that passes a filtering triangle, at the point with corner weights u and v.
func (s *Scene) transmitted(origin Origin, u, v float64) rgb.Color {
	surface, picture := &s.geometry.Surfaces[origin.Surface], s.images[origin.Surface]
	corners := surface.Triangles[origin.Triangle]
	a, b, c := surface.Corners[corners[0]].ST, surface.Corners[corners[1]].ST, surface.Corners[corners[2]].ST
	var pixel [2]int
	for axis, size := range [2]int{picture.Rect.Dx(), picture.Rect.Dy()} {
		t := float64(a[axis]) + float64(u*float64(b[axis]-a[axis])) + float64(v*float64(c[axis]-a[axis]))
		if wrapped := t - math.Floor(t); wrapped >= 0 {
			pixel[axis] = min(int(wrapped*float64(size)), size-1)
		}
	}
	color := picture.Pix[pixel[1]*picture.Stride+4*pixel[0]:]
	transmitted := rgb.Gray(1)
	if surface.Shader.Compile.Has(game.LightFilter) {
		transmitted = rgb.Color{R: float32(color[0]) / 255, G: float32(color[1]) / 255, B: float32(color[2]) / 255}
	}
	if surface.Shader.Compile.Has(game.AlphaShadow) {
		transmitted = transmitted.Scale(float32(255-color[3]) / 255)
	}
	return transmitted
}
