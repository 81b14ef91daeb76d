package gather

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/asset"
	"github.com/gobsp/gobsp/internal/asset/shader"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/handover"
	"github.com/gobsp/gobsp/light/internal/atlas"
	"github.com/gobsp/gobsp/light/internal/level"
	"github.com/gobsp/gobsp/light/internal/rgb"
	"github.com/gobsp/gobsp/light/internal/source"
	"github.com/gobsp/gobsp/light/internal/tuning"
)

// A material is the share of light that a surface reflects, and the flood light that its shader gives it.
type material struct {
	albedo rgb.Color
	flood  source.Flood
}

// makeReflectors sets the materials and the reflectors.
func (v *Views) makeReflectors(ctx context.Context, env *handover.Env) error {
	surfaces := v.Samples.Surfaces
	var shaders []*shader.Shader
	numbers := map[*shader.Shader]int{}
	for i := range surfaces {
		if s := &surfaces[i]; v.Options.Bounces > 0 && reflects(s) && numbers[s.Shader] == 0 {
			shaders = append(shaders, s.Shader)
			numbers[s.Shader] = len(shaders)
		}
	}
	albedos := make([]rgb.Color, 1+len(shaders))
	if err := env.Pool.For(ctx, len(shaders), func(i int) { albedos[1+i] = v.albedo(shaders[i], env.Assets) }); err != nil {
		return err
	}
	v.materials = make([]material, len(surfaces))
	for i := range surfaces {
		v.materials[i] = material{albedos[numbers[surfaces[i].Shader]], source.FloodOf(surfaces[i].Shader.Flood, v.Options)}
	}
	v.reflectors = make([]reflector, len(v.Scene.Origins))
	return atlas.EachSpan(ctx, env.Pool, len(v.reflectors), func(first, end int32) {
		for i := first; i < end; i++ {
			if origin := v.Scene.Origins[i]; origin.Surface != atlas.None {
				v.reflectors[i] = v.newReflector(origin.Surface, int(origin.Triangle))
			}
		}
	})
}

func reflects(s *level.Surface) bool {
	return s.Lit() && s.Shader.BounceScale > 0 && !s.Shader.Autosprite && !s.Shader.Compile.Has(game.Sky|game.SeeThrough)
}

func (v *Views) albedo(s *shader.Shader, assets *asset.Library) rgb.Color {
	meanOf := assets.LightMean
	if v.Options.SRGBTextures {
		meanOf = assets.LinearMean
	}
	mean := meanOf(s)
	color := rgb.Of(geom.V(mean[0], mean[1], mean[2])).Scale(1.0 / 255)
	if share := float32(v.Options.BounceColor); share != 1 {
		color = color.Scale(share).AddScaled(rgb.Gray((color.R+color.G+color.B)/3), 1-share)
	}
	return color.Scale(float32(tuning.Reflectance * s.BounceScale * v.Options.BounceScale))
}

// A reflector is a triangle of the scene as a ray sees it: it turns a hit into the node whose light is reflected there.
type reflector struct {
	// toChart has the rows of the matrix that takes (x, y, z, 1) in the world to a column and a row of the chart.
	toChart [2][4]float32
	normal  [3]float32
	// area is the triangle's pieceArea, or 0 if it reflects nothing.
	area float32
	// samples has those of the chart's texels. Without a chart there is one texel, which has a corner's sample.
	samples       []int32
	size          [2]int32
	twoSided, sky bool
}

func (v *Views) newReflector(index int32, triangle int) reflector {
	s, chart := &v.Samples.Surfaces[index], v.Samples.RasterOf(index)
	area := s.AreaVector(triangle)
	t := reflector{normal: area.Unit().Array32(), twoSided: s.Shader.TwoSided, sky: s.Sky()}
	if v.materials[index].albedo == (rgb.Color{}) || area.Len() == 0 {
		return t
	}
	t.area = float32(pieceArea(s, triangle))
	if chart == nil {
		for _, c := range s.Triangles[triangle] {
			if corner := v.Samples.VertexSamples[index][c:]; t.samples == nil || corner[0] != atlas.None {
				t.samples, t.size = corner, [2]int32{1, 1}
			}
		}
		return t
	}
	t.samples, t.size = chart.SampleAt, [2]int32{int32(chart.Width), int32(chart.Height)}
	a, b, c := s.Points(triangle)
	normal := b.Sub(a).Cross(c.Sub(a))
	toB, toC := c.Sub(a).Cross(normal).Scale(1/normal.Dot(normal)), normal.Cross(b.Sub(a)).Scale(1/normal.Dot(normal))
	at := chart.Corners(&s.Mesh, triangle)
	for i, x := range [2][3]float64{{at[0].X, at[1].X, at[2].X}, {at[0].Y, at[1].Y, at[2].Y}} {
		slope := toB.Scale(x[1]-x[0]).AddScaled(toC, x[2]-x[0])
		t.toChart[i] = [4]float32{float32(slope.X), float32(slope.Y), float32(slope.Z), float32(x[0] - slope.Dot(a) + 0.5)}
	}
	return t
}

// pieceArea estimates the area of each light that q3map2 would cut a reflecting triangle into. Its cut-off applies to
// each piece alone, so this decides how far the bounce carries.
func pieceArea(s *level.Surface, triangle int) float64 {
	a, b, c := s.Points(triangle)
	area, size := s.AreaVector(triangle).Len(), a.Max(b).Max(c).Sub(a.Min(b).Min(c)).Array()
	if s.Record.Type == bsp.Patch {
		area *= tuning.PatchGain
	}
	slices.Sort(size[:])
	pieces := 1.0
	for _, length := range size[1:] {
		for limit := max(1, cmp.Or(s.Shader.LightSubdivide, tuning.BouncePiece)); length > limit; length /= 2 {
			pieces *= 2
		}
	}
	return area / math.Max(1, float64(pieces*tuning.PieceFill))
}

// sampleAt returns the sample at a point of the triangle, or None.
func (t *reflector) sampleAt(x, y, z float32) int32 {
	return t.samples[texelAt(&t.toChart[1], x, y, z, t.size[1])*t.size[0]+texelAt(&t.toChart[0], x, y, z, t.size[0])]
}

func texelAt(row *[4]float32, x, y, z float32, size int32) int32 {
	place := float32(row[0]*x) + float32(row[1]*y) + float32(row[2]*z) + row[3]
	if place >= float32(size) {
		return size - 1
	}
	if place > 0 {
		return int32(place)
	}
	return 0
}
