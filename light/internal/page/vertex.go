package page

import (
	"math"
	"slices"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/light/internal/chart"
	"github.com/gobsp/gobsp/light/internal/level"
	"github.com/gobsp/gobsp/light/internal/rgb"
)

func (w *Writer) vertices(index int32) []bsp.Vertex {
	r := w.File.Surfaces[index].Vertices
	return w.File.Vertices[r.First:r.End()]
}

func (w *Writer) setColor(v *bsp.Vertex, s *level.Surface, light rgb.Color) {
	if !s.Shader.NoVertexLight {
		bytes := Bytes(w.Tone.Levels(light.Max(w.Fill.LeastVertex).Scale(float32(w.Options.VertexScale*s.Shader.VertexScale)), 1))
		copy(v.Color[:], bytes[:])
	}
}

func (w *Writer) colorFromPicture(index int32, sheet *chart.Sheet, light *picture, samples []rgb.Color) {
	const farthest = 16
	s, vertices := &w.Atlas.Level.Surfaces[index], w.vertices(index)
	var memory [64]chart.Point
	for i, at := range sheet.VertexCoordinates(memory[:0], w.Atlas.Level, s) {
		t := tapsAt(sheet, at)
		color, found := light.blend(&t), slices.ContainsFunc(t.cells[:], func(cell int32) bool { return sheet.Cells[cell] != chart.None })
		// A vertex in a wall takes after the nearest samples.
		for radius := 1; !found && radius <= farthest; radius *= 2 {
			var mean rgb.Color
			if mean, found = meanAround(sheet, samples, int(t.cells[0]), radius); found {
				color = mean
			}
		}
		w.setColor(&vertices[i], s, color)
	}
}

// colorPlainSurfaces lights the surfaces that have no lightmap. A vertex without a sample, being
// in a wall, takes the mean of the others.
func (w *Writer) colorPlainSurfaces(light []rgb.Color) {
	for index, sheet := range w.Atlas.SheetOf {
		if sheet != nil {
			continue
		}
		s, samples, vertices := &w.Atlas.Level.Surfaces[index], w.Atlas.VertexSamples[index], w.vertices(int32(index))
		w.File.Surfaces[index].Lightmap, w.File.Surfaces[index].LightmapRect = bsp.VertexLit, [4]int32{}
		for i := range vertices {
			vertices[i].Lightmap = [2]float32{}
		}
		if !w.Atlas.Wanted[index] {
			continue
		}
		mean, count := w.Fill.AmbientOf(s), 0
		for _, sample := range samples {
			if sample != chart.None {
				count++
				mean = mean.AddScaled(light[sample].Sub(mean), 1/float32(count))
			}
		}
		for i := range vertices {
			color := mean
			if count > 0 {
				if sample := samples[cornerOf(s, i)]; sample != chart.None {
					color = light[sample]
				}
			}
			w.setColor(&vertices[i], s, color)
		}
	}
}

// cornerOf returns the corner of a surface's mesh that is nearest to one of its vertices.
func cornerOf(s *level.Surface, vertex int) (best int) {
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

// copyToSkybox gives the enlarged copies of a _skybox room the light of the room itself.
func (w *Writer) copyToSkybox() {
	for index := range w.File.Surfaces {
		parent := w.Atlas.Level.Surfaces[index].Note.Parent
		if parent < 0 || parent >= len(w.File.Surfaces) || w.File.Surfaces[parent].Vertices.Count != w.File.Surfaces[index].Vertices.Count {
			continue
		}
		w.File.Surfaces[index].Lightmap, w.File.Surfaces[index].LightmapRect = w.File.Surfaces[parent].Lightmap, w.File.Surfaces[parent].LightmapRect
		vertices := w.vertices(int32(index))
		for i, v := range w.vertices(int32(parent)) {
			vertices[i].Lightmap, vertices[i].Color = v.Lightmap, v.Color
		}
	}
}
