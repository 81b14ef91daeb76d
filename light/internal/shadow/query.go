package shadow

import (
	"math"
	"math/bits"

	"github.com/gobsp/gobsp/internal/asset/shader"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/ray"
	"github.com/gobsp/gobsp/light/internal/rgb"
)

// HasSky reports whether any sun can shine.
func (s *Scene) HasSky() bool { return len(s.sky.Triangles) > 0 }

// ToSky returns the rays whose first sky face has a shader, or any shader if that is nil, and ends
// them there. It ignores all else in their way.
func (s *Scene) ToSky(b *ray.Batch, active ray.Set, only *shader.Shader) ray.Set {
	reached := s.sky.Closest(b, active, Sky)
	if only == nil {
		return reached
	}
	for rest := reached; rest != 0; rest &= rest - 1 {
		i := bits.TrailingZeros64(rest) % ray.Size
		if s.level.Surfaces[s.sky.Origins[b.Triangle[i]].Surface].Shader != only {
			reached &^= 1 << i
		}
	}
	return reached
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
