package direct

import (
	"slices"

	"github.com/gobsp/gobsp/internal/par"
	"github.com/gobsp/gobsp/light/internal/atlas"
	"github.com/gobsp/gobsp/light/internal/rgb"
)

// blur filters the light of one radius on each chart.
func (s *surfaceShader) blur(radius float64, layer Layer) error {
	return par.ForScratch(s.ctx, s.env.Pool, len(s.samples.Rasters), func(scratch *[]rgb.Color, chart int) {
		raster := &s.samples.Rasters[chart]
		texels := s.filterTexels(raster.Chart, radius)
		if texels > 0 && slices.ContainsFunc(layer.Color[raster.First:raster.End], func(c rgb.Color) bool { return c != rgb.Color{} }) {
			filter(s.samples.Points, raster, layer.Color, texels, scratch)
			filter(s.samples.Points, raster, layer.Direction, texels, scratch)
		}
	})
}

// filterTexels returns the radius in texels by which a light is blurred on a chart: the larger of
// the light's and the shader's own, and at least one if there is any.
func (l *Lights) filterTexels(chart *atlas.Chart, lightRadius float64) int {
	radius := max(lightRadius, l.geometry.Surfaces[chart.Surfaces[0]].Shader.FilterRadius)
	if radius <= 0 && !l.options.Filter {
		return 0
	}
	return int(max(1, min(radius/chart.Step, float64(chart.PageSize))))
}

// filter blurs the values of a chart's samples with a box whose outermost texels count half. It follows
// the links, so it never reaches across a wall. values may be nil, and scratch is memory to reuse.
func filter(samples atlas.Points, chart *atlas.Raster, values []rgb.Color, radius int, scratch *[]rgb.Color) {
	for axis := 0; axis < 2 && values != nil; axis++ {
		blurred := (*scratch)[:0]
		for sample := chart.First; sample < chart.End; sample++ {
			blurred = append(blurred, meanAlong(samples, sample, axis, radius, values))
		}
		copy(values[chart.First:], blurred)
		*scratch = blurred
	}
}

// meanAlong returns the weighted mean of the samples within a radius along one axis.
func meanAlong(samples atlas.Points, sample int32, axis, radius int, values []rgb.Color) rgb.Color {
	sum, total := values[sample], float32(1)
	for way := 2 * axis; way < 2*axis+2; way++ {
		at := samples.Link(sample, way)
		for step := 1; step <= radius && at != atlas.None; step++ {
			weight := float32(1)
			if step == radius {
				weight = 0.5
			}
			sum, total = sum.AddScaled(values[at], weight), total+weight
			at = samples.Link(at, way)
		}
	}
	return sum.Scale(1 / total)
}
