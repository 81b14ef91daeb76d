package direct

import (
	"cmp"
	"context"
	"slices"
	"sync/atomic"

	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/handover"
	"github.com/gobsp/gobsp/internal/par"
	"github.com/gobsp/gobsp/light/internal/atlas"
	"github.com/gobsp/gobsp/light/internal/rgb"
	"github.com/gobsp/gobsp/light/internal/shade"
	"github.com/gobsp/gobsp/light/internal/shadow"
	"github.com/gobsp/gobsp/light/internal/source"
	"github.com/gobsp/gobsp/light/internal/tuning"
)

// Surfaces returns the light at each sample. A light's filter radius blurs that light alone, so the lights
// of each radius are summed and blurred in a pass of their own.
func (l *Lights) Surfaces(ctx context.Context, env *handover.Env, scene *shadow.Scene, samples *atlas.Samples) (Layer, error) {
	radii := []float64{0}
	for i := range l.list {
		radii = append(radii, l.list[i].FilterRadius)
	}
	slices.Sort(radii)
	radii = slices.Compact(radii)
	task := env.Log.Start("direct light", len(samples.Blocks)*len(radii))
	total := l.newLayer(samples)
	pass := total
	for i, radius := range radii {
		if i == 1 {
			pass = l.newLayer(samples)
		}
		lit := make([]atomic.Bool, len(samples.Charts))
		err := l.run(ctx, env.Pool, task, job{scene, len(samples.Blocks),
			func(block int) geom.Box { return samples.Blocks[block].Bounds },
			func(light *source.Light) bool { return light.FilterRadius == radius && !light.NoSurfaces },
			func(w *worker, block int) {
				if b := &samples.Blocks[block]; b.Vertex {
					w.lightSamples(samples, b, total, nil) // Vertices are never blurred.
				} else {
					w.lightSamples(samples, b, pass, lit)
				}
			}})
		err = cmp.Or(err, par.ForScratch(ctx, env.Pool, len(lit), func(scratch *[]rgb.Color, chart int) {
			if !lit[chart].Load() {
				return
			}
			raster := &samples.Rasters[chart]
			texels := l.filterTexels(raster.Chart, radius)
			filter(samples.Points, raster, pass.Color, texels, scratch)
			filter(samples.Points, raster, pass.Direction, texels, scratch)
			if i > 0 {
				move(total.Color, pass.Color, raster.SampleAt)
				move(total.Direction, pass.Direction, raster.SampleAt)
			}
		}))
		if err != nil {
			return total, err
		}
	}
	return total, nil
}

func (l *Lights) newLayer(samples *atlas.Samples) Layer {
	layer := Layer{Color: make([]rgb.Color, len(samples.Points))}
	if l.options.Deluxe {
		layer.Direction = make([]rgb.Color, len(samples.Points))
	}
	return layer
}

// lightSamples adds the light on a block to a layer, and marks in lit the charts that it may have changed.
func (w *worker) lightSamples(samples *atlas.Samples, b *atlas.Block, layer Layer, lit []atomic.Bool) {
	w.count, w.class, w.wantDirection, w.samples, w.texels = len(b.Samples), b.Class, layer.Direction != nil, samples.Points, b.Samples
	w.casters, w.Facing, w.HalfLambert = w.scene.Casters(int(b.Receive)), shade.Front, w.options.HalfLambert
	if b.TwoSided {
		w.Facing = shade.BothSides
	}
	bias := float32(0)
	if b.Vertex {
		bias, w.texels = tuning.VertexRayBias, nil
	}
	for i, sample := range b.Samples {
		shade.Put(&w.Rays.Origin, i, w.samples[sample].Position)
		shade.Put(&w.Normal, i, w.samples[sample].Normal)
		w.Rays.Near[i] = bias
	}
	if !w.choose(b.Bounds) {
		return
	}
	w.sumLights()
	for i, sample := range b.Samples {
		layer.Color[sample] = layer.Color[sample].Add(shade.ColorAt(&w.sum, i))
		if w.wantDirection {
			layer.Direction[sample] = layer.Direction[sample].Add(shade.ColorAt(&w.direction, i))
		}
		if chart := samples.ChartOf[w.samples[sample].Surface]; !b.Vertex && !lit[chart.Number].Load() {
			lit[chart.Number].Store(true)
		}
	}
}

// filterTexels returns the radius in texels by which a light is blurred on a chart: the larger of
// the light's and the shader's own, and at least one if there is any.
func (l *Lights) filterTexels(chart *atlas.Chart, lightRadius float64) int {
	radius := max(lightRadius, l.geometry.Surfaces[chart.Surfaces[0]].Shader.FilterRadius)
	if radius <= 0 && !l.options.Filter {
		return 0
	}
	return int(max(1, min(radius/chart.Step, float64(l.options.PageSize))))
}

// move adds some samples' values to a total, and leaves them black for the next pass. Both may be nil.
func move(total, values []rgb.Color, samples []int32) {
	for _, i := range samples {
		if i != atlas.None && values != nil {
			total[i], values[i] = total[i].Add(values[i]), rgb.Color{}
		}
	}
}

// filter blurs the values of a chart's samples with a box whose outermost texels count half. It follows
// the links, so it never reaches across a wall. values may be nil, and scratch is memory to reuse.
func filter(samples []atlas.Sample, chart *atlas.Raster, values []rgb.Color, radius int, scratch *[]rgb.Color) {
	if radius == 0 || values == nil {
		return
	}
	for axis := range 2 {
		blurred := (*scratch)[:0]
		for _, sample := range chart.SampleAt {
			if sample != atlas.None {
				blurred = append(blurred, meanAlong(samples, sample, axis, radius, values))
			}
		}
		*scratch = blurred
		for _, sample := range chart.SampleAt {
			if sample != atlas.None {
				values[sample], blurred = blurred[0], blurred[1:]
			}
		}
	}
}

// meanAlong returns the weighted mean of the samples within a radius along one axis.
func meanAlong(samples []atlas.Sample, sample int32, axis, radius int, values []rgb.Color) rgb.Color {
	sum, total := values[sample], float32(1)
	for way := 2 * axis; way < 2*axis+2; way++ {
		at := samples[sample].Links[way]
		for step := 1; step <= radius && at != atlas.None; step++ {
			weight := float32(1)
			if step == radius {
				weight = 0.5
			}
			sum, total = sum.AddScaled(values[at], weight), total+weight
			at = samples[at].Links[way]
		}
	}
	return sum.Scale(1 / total)
}
