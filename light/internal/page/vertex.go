package page

import (
	"math"
	"slices"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/handover"
	"github.com/gobsp/gobsp/internal/query"
	"github.com/gobsp/gobsp/light/internal/atlas"
	"github.com/gobsp/gobsp/light/internal/level"
	"github.com/gobsp/gobsp/light/internal/rgb"
)

func (p *packer) setColor(s *level.Surface, vertex int, light rgb.Color) {
	light = light.Max(p.Fill.LeastVertex)
	if flat := p.Options.FlatVertexLight; flat > 0 {
		light = rgb.Gray(float32(127.5 * flat))
	}
	if !s.Shader.NoVertexLight {
		bytes := toBytes(p.toneMap(light.Scale(float32(p.Options.VertexScale*s.Shader.VertexScale)), 1))
		copy(p.VertexColors[int(s.Record.Vertices.First)+vertex][:], bytes[:])
	}
}

// colorFromLightmap gives the vertices of a chart's surfaces the light of its texels.
func (p *packer) colorFromLightmap(raster *atlas.Raster, texels []rgb.Color) {
	const farthest = 16
	var memory [64]atlas.Point
	for _, index := range raster.Surfaces {
		for i, at := range raster.VertexCoordinates(memory[:0], p.Geometry, &p.Surfaces[index]) {
			t := tapsAt(raster.Chart, at)
			color, found := t.blend(texels), slices.ContainsFunc(t.Texels[:], func(texel int32) bool { return raster.SampleAt[texel] != atlas.None })
			// A vertex in a wall takes after the nearest samples.
			for radius := 1; !found && radius <= farthest; radius *= 2 {
				if mean, count := meanAround(raster, p.Layer.Color, int(t.Texels[0])%raster.Width, int(t.Texels[0])/raster.Width, radius); count > 0 {
					color, found = mean, true
				}
			}
			p.setColor(&p.Surfaces[index], i, color)
		}
	}
}

// colorVertexLit colours a surface that has no lightmap. A vertex that is in a wall, and so has no sample, takes the
// mean of the others.
func (p *packer) colorVertexLit(index int) {
	if p.ChartOf[index] != nil && !p.Options.UnshadowedVertices {
		return
	}
	s, samples := &p.Surfaces[index], p.VertexSamples[index]
	mean, count := p.ambientOf(s), 0
	for _, sample := range samples {
		if sample != atlas.None {
			count++
			mean = mean.AddScaled(p.Layer.Color[sample].Sub(mean), 1/float32(count))
		}
	}
	for i := range int(s.Record.Vertices.Count) {
		color := mean
		if count > 0 {
			if sample := samples[cornerOf(s, i)]; sample != atlas.None {
				color = p.Layer.Color[sample]
			}
		}
		p.setColor(s, i, color)
	}
}

// cornerOf returns the corner of a surface's mesh that is nearest to one of its vertices.
func cornerOf(s *level.Surface, vertex int) (best int) {
	if s.Record.Type == bsp.Foliage {
		return min(max(0, vertex-int(s.Record.PatchHeight)), len(s.Corners)-1)
	}
	if s.Record.Type != bsp.Patch {
		return vertex
	}
	width, least := int(s.Record.PatchWidth), math.MaxFloat64
	for i, c := range s.Corners {
		if gap := math.Abs(float64(c.Control[0])-float64(vertex%width)) + math.Abs(float64(c.Control[1])-float64(vertex/width)); gap < least {
			best, least = i, gap
		}
	}
	return best
}

// setVertices stores the vertex colours, and takes away any lightmap that the surfaces had.
func (p *packer) setVertices(out *handover.Lighting) {
	out.Surfaces, out.Vertices = slices.Clone(p.File.Surfaces), slices.Clone(p.File.Vertices)
	for i, color := range p.VertexColors {
		out.Vertices[i].Color, out.Vertices[i].Lightmap = color, [2]float32{}
	}
	for i := range out.Surfaces {
		out.Surfaces[i].Lightmap, out.Surfaces[i].LightmapRect = bsp.VertexLit, [4]int32{}
	}
}

// makeSoups turns the brush faces into triangle soups, which have no lightmap.
func makeSoups(surfaces []bsp.Surface) {
	for i := range surfaces {
		if s := &surfaces[i]; s.Type == bsp.Planar {
			s.Type, s.Lightmap = bsp.TriangleSoup, bsp.VertexLit
		}
	}
}

// copyToSkybox gives the enlarged copies of a _skybox room the light of the room itself.
func (p *packer) copyToSkybox(out *handover.Lighting) {
	scripted := map[int32]handover.ScriptedLight{}
	for _, light := range out.Scripted {
		scripted[light.Surface] = light
	}
	for i := range out.Surfaces {
		s, parent := &out.Surfaces[i], p.Surfaces[i].Note.Parent
		if parent < 0 || parent >= len(out.Surfaces) || out.Surfaces[parent].Vertices.Count != s.Vertices.Count {
			continue
		}
		s.Lightmap, s.LightmapRect = out.Surfaces[parent].Lightmap, out.Surfaces[parent].LightmapRect
		vertices := query.Part(out.Vertices, s.Vertices)
		for k, v := range query.Part(out.Vertices, out.Surfaces[parent].Vertices) {
			vertices[k].Lightmap, vertices[k].Color = v.Lightmap, v.Color
		}
		if out.SurfaceStyles != nil {
			out.SurfaceStyles[i] = out.SurfaceStyles[parent]
			copy(query.Part(out.VertexStyles, s.Vertices), query.Part(out.VertexStyles, out.Surfaces[parent].Vertices))
		}
		if light, found := scripted[int32(parent)]; found {
			light.Surface = int32(i)
			out.Scripted = append(out.Scripted, light)
		}
	}
}
