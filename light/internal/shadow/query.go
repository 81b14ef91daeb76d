package shadow

import (
	"math"
	"math/bits"

	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/geom/ray"
	"github.com/gobsp/gobsp/light/internal/level"
	"github.com/gobsp/gobsp/light/internal/rgb"
)

// HasSky reports whether any sun can shine.
func (s *Scene) HasSky() bool { return len(s.sky.Triangles) > 0 }

// surveySky notes the two common cases that make ToSky quick.
func (s *Scene) surveySky() {
	s.oneSky, s.skyAround = true, s.level.ClusterAt(geom.V(2, 2, 2).Scale(geom.MaxCoord)) < 0
	bounds := geom.EmptyBox()
	for _, layer := range [2]*Layer{&s.Layer, &s.screens} {
		for i := range layer.Triangles {
			if t := &layer.Triangles[i]; s.HasSky() && t.Mask&^(Sky|Drawn) != 0 {
				bounds = bounds.Add(geom.FromArray(t.Corners[0])).Add(geom.FromArray(t.Corners[1])).Add(geom.FromArray(t.Corners[2]))
			}
		}
	}
	for _, origin := range s.sky.Origins {
		surface := &s.level.Surfaces[origin.Surface]
		s.oneSky = s.oneSky && surface.Shader == s.level.Surfaces[s.sky.Origins[0].Surface].Shader
		if plane, ok := geom.PlaneThrough(surface.Points(int(origin.Triangle))); ok && !bounds.Empty() {
			behind, _ := bounds.Span(plane)
			s.skyAround = s.skyAround && behind > -level.Clearance
		}
	}
}

// ToSky keeps the rays that would reach a sky of some shader, or any if its name is empty, were nothing
// in their way. It shortens them, if need be, so that nothing beyond the sky is in their way.
func (s *Scene) ToSky(b *ray.Batch, active ray.Set, only string) ray.Set {
	if s.oneSky && s.skyAround {
		return active
	}
	reached := s.sky.Closest(b, active, Sky)
	if only == "" || s.oneSky {
		return reached
	}
	for rest := reached; rest != 0; rest &= rest - 1 {
		i := bits.TrailingZeros64(rest) % ray.Size
		if s.level.Surfaces[s.sky.Origins[b.Triangle[i]].Surface].Shader.Name != only {
			reached &^= 1 << i
		}
	}
	return reached
}

// BlockedByFronts returns the active rays that hit the structure, and the others among some that
// hit a caster on a side that is drawn.
func (s *Scene) BlockedByFronts(b *ray.Batch, active ray.Set, casters uint32, among ray.Set) (byStructure, byDetail ray.Set) {
	byStructure = s.Each(b, active, casters, func(triangle int32, hit ray.Set, _ *[ray.Size]float32) ray.Set {
		if s.Triangles[triangle].Mask&Structure != 0 {
			return hit
		}
		origin := s.Origins[triangle]
		surface := &s.level.Surfaces[origin.Surface]
		normal := surface.AreaVector(int(origin.Triangle))
		for rest := hit & among &^ byDetail; rest != 0; rest &= rest - 1 {
			i := bits.TrailingZeros64(rest) % ray.Size
			if surface.Shader.TwoSided || normal.Dot(geom.V(float64(b.Direction[0][i]), float64(b.Direction[1][i]), float64(b.Direction[2][i]))) < 0 {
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
	if len(s.screens.Triangles) == 0 {
		return 0
	}
	s.screens.Each(b, active, casters, func(triangle int32, hit ray.Set, at *[ray.Size]float32) (dark ray.Set) {
		for ; hit != 0; hit &= hit - 1 {
			i := bits.TrailingZeros64(hit) % ray.Size
			if tinted>>i&1 == 0 {
				tints[i], tinted = rgb.Gray(1), tinted|1<<i
			}
			u, v, _ := s.screens.Locate(triangle, b, i, at[i])
			if tints[i] = tints[i].Mul(s.passed(s.screens.Origins[triangle], u, v)); tints[i] == (rgb.Color{}) {
				dark |= 1 << i
			}
		}
		return dark
	})
	return tinted
}

// passed returns what a point of a screen lets through.
func (s *Scene) passed(origin Origin, u, v float64) rgb.Color {
	surface, picture := &s.level.Surfaces[origin.Surface], s.images[origin.Surface]
	corners := surface.Triangles[origin.Triangle]
	a, b, c := surface.Corners[corners[0]].ST, surface.Corners[corners[1]].ST, surface.Corners[corners[2]].ST
	var pixel [2]int
	for axis, size := range [2]int{picture.Rect.Dx(), picture.Rect.Dy()} {
		t := float64(a[axis]) + float64(u*float64(b[axis]-a[axis])) + float64(v*float64(c[axis]-a[axis]))
		if t -= math.Floor(t); t >= 0 {
			pixel[axis] = min(int(t*float64(size)), size-1)
		}
	}
	color := picture.Pix[pixel[1]*picture.Stride+4*pixel[0]:]
	passed := rgb.Gray(1)
	if surface.Shader.Compile.Has(game.LightFilter) {
		passed = rgb.Color{R: float32(color[0]) / 255, G: float32(color[1]) / 255, B: float32(color[2]) / 255}
	}
	if surface.Shader.Compile.Has(game.AlphaShadow) {
		passed = passed.Scale(float32(255-color[3]) / 255)
	}
	return passed
}
