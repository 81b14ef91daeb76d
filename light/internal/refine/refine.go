// Package refine decides which surfaces get finer texels, from their direct light at the usual size.
//
// A lightmap is wrong between its texels by about their second difference. Each surface gets the size at which one more
// texel would take as much off that error as anywhere else. Errors are summed by texel and not by area, so a surface
// that the mapper has made coarse also counts for less.
package refine

import (
	"cmp"
	"context"
	"slices"

	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/par"
	"github.com/gobsp/gobsp/light/internal/atlas"
	"github.com/gobsp/gobsp/light/internal/level"
	"github.com/gobsp/gobsp/light/internal/rgb"
	"github.com/gobsp/gobsp/light/internal/tuning"
)

// factors returns how many times finer a surface's texels may get.
func factors() [5]float64 { return [...]float64{1, 1.5, 2, 3, 4} }

// A Survey has, for each surface, the choices of size that are open to it.
type Survey [][]choice

// A choice is a factor, with the texels that it takes and the error, in levels, that it leaves in all of them.
type choice struct{ factor, texels, error float64 }

// New surveys a level. shown has the light at each sample as it will be stored, and finest is the least size of a texel.
func New(ctx context.Context, pool par.Pool, samples *atlas.Samples, shown []rgb.Color, finest float64) (Survey, error) {
	// A chart has all the samples of its surfaces, so no two threads add to one sum.
	errors := make([]float64, len(samples.Surfaces))
	err := pool.For(ctx, len(samples.Rasters), func(i int) {
		for sample := samples.Rasters[i].First; sample < samples.Rasters[i].End; sample++ {
			errors[samples.Points[sample].Surface] += float64(bend(samples.Points, shown, sample, 0) + bend(samples.Points, shown, sample, 2) + tuning.UnseenError)
		}
	})
	var left []float64
	for _, factor := range factors() {
		left = append(left, 1/geom.Pow(factor, tuning.ErrorPower))
	}
	survey := make(Survey, len(samples.Surfaces))
	return survey, cmp.Or(err, samples.EachSurface(ctx, pool, func(surface int32) {
		chart := samples.ChartOf[surface]
		if chart == nil {
			return
		}
		area, width, height := extent(chart, &samples.Surfaces[surface].Mesh)
		for i, factor := range factors() {
			if i == 0 || chart.Step >= float64(factor*max(finest, atlas.FinestTexel)) {
				// Along a side that would not fit a page, the chart gets only as many texels as do.
				x, y := min(factor, float64(chart.PageSize)/max(1, width)), min(factor, float64(chart.PageSize)/max(1, height))
				texels := float64(float64(area*x)*y) + float64(width*x) + float64(height*y) + 1
				survey[surface] = append(survey[surface], choice{factor, texels, float64(errors[surface] * left[i])})
			}
		}
	}))
}

// bend returns about how far the light between a sample and its two neighbours along an axis lies from a straight
// line. With only one neighbour, some of the slope has to stand in.
func bend(points atlas.Points, shown []rgb.Color, sample int32, way int) float32 {
	const perBend, perSlope = 1.0 / 8, 1.0 / 16
	var sum rgb.Color
	neighbors := 0
	for _, next := range [2]int32{points.Link(sample, way), points.Link(sample, way+1)} {
		if next != atlas.None {
			sum, neighbors = sum.Add(shown[next].Sub(shown[sample])), neighbors+1
		}
	}
	size := sum.Max(sum.Scale(-1))
	return float32((size.R + size.G + size.B) / 3 * [3]float32{0, perSlope, perBend}[neighbors])
}

// extent returns the area of a mesh on its chart, and the sides of the rectangle around it, in texels.
func extent(chart *atlas.Chart, mesh *level.Mesh) (area, width, height float64) {
	bounds := geom.EmptyBox()
	for t := range mesh.Triangles {
		var c [3]geom.Vec
		for i, corner := range chart.Corners(mesh, t) {
			c[i] = geom.V(corner.X, corner.Y, 0)
			bounds = bounds.Add(c[i])
		}
		area += float64(c[1].Sub(c[0]).Cross(c[2].Sub(c[0])).Len() / 2)
	}
	return area, max(0, bounds.Size().X), max(0, bounds.Size().Y)
}

// Texels returns about how many texels the level has without finer ones.
func (s Survey) Texels() (texels float64) {
	for _, choices := range s {
		if len(choices) > 0 {
			texels += choices[0].texels
		}
	}
	return texels
}

// Split returns a survey of the marked surfaces, and one of the others. Each leaves the rest at their usual size.
func (s Survey) Split(marked []bool) (in, out Survey) {
	in, out = make(Survey, len(s)), slices.Clone(s)
	for i := range s {
		if marked[i] {
			in[i], out[i] = s[i], nil
		}
	}
	return in, out
}

// Choose returns the factor for each surface that leaves the least error with about some extra texels.
func (s Survey) Choose(extra float64) []float64 {
	chosen := make([]float64, len(s))
	for price := float64(tuning.UnseenError) / 64; ; price *= 1.1 {
		spent := 0.0
		for i, choices := range s {
			chosen[i] = 1
			if len(choices) > 1 {
				best := slices.MinFunc(choices, func(a, b choice) int {
					return cmp.Compare(a.error+float64(price*a.texels), b.error+float64(price*b.texels))
				})
				chosen[i], spent = best.factor, spent+(best.texels-choices[0].texels)
			}
		}
		if spent <= extra && (spent <= tuning.LeastExtra || price >= tuning.LeastSurveyGain) {
			return chosen
		}
	}
}
