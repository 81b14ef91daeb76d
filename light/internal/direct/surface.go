package direct

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"github.com/gobsp/gobsp/light/internal/match"

	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/handover"
	"github.com/gobsp/gobsp/light/internal/atlas"
	"github.com/gobsp/gobsp/light/internal/rgb"
	"github.com/gobsp/gobsp/light/internal/shade"
	"github.com/gobsp/gobsp/light/internal/shadow"
	"github.com/gobsp/gobsp/light/internal/source"
	"github.com/gobsp/gobsp/light/internal/tuning"
)

// A pass is one round of lighting samples, with some of the lights that have one filter radius.
type pass struct {
	radius float64
	kind   passKind
}

type passKind uint8

const (
	everySample passKind = iota // All samples get the lights that are not part of a dome.
	domeNodes                   // The nodes get those that are.
	domeRest                    // So do the samples that cannot be interpolated.
)

// A surfaceShader lights the samples of one level.
type surfaceShader struct {
	*Lights
	ctx     context.Context
	env     *handover.Env
	scene   *shadow.Scene
	samples *atlas.Samples
}

// Surfaces returns the light at each sample. A light's filter radius blurs that light alone, so the lights
// of each radius are summed and blurred by themselves.
func (l *Lights) Surfaces(ctx context.Context, env *handover.Env, scene *shadow.Scene, samples *atlas.Samples) (Layer, error) {
	s := surfaceShader{l, ctx, env, scene, samples}
	hasDome := map[float64]bool{0: false}
	for i := range l.list {
		if light := &l.list[i]; light.Dome || light.FilterRadius != 0 {
			hasDome[light.FilterRadius] = hasDome[light.FilterRadius] || light.Dome
		}
	}
	total := l.newLayer(len(samples.Points))
	layer := total
	for i, radius := range slices.Sorted(maps.Keys(hasDome)) {
		if i == 1 {
			layer = l.newLayer(len(samples.Points))
		}
		err := s.add(pass{radius, everySample}, samples.Blocks, layer, nil)
		if err == nil && hasDome[radius] {
			err = s.addDome(radius, layer)
		}
		err = cmp.Or(err, s.blur(radius, layer))
		if err == nil && i > 0 {
			err = samples.EachSpan(ctx, env.Pool, func(first, end int32) {
				move(total.Color, layer.Color, first, end)
				move(total.Direction, layer.Direction, first, end)
			})
		}
		if err != nil {
			return total, err
		}
	}
	return total, nil
}

func (l *Lights) newLayer(size int) Layer {
	layer := Layer{Color: make([]rgb.Color, size)}
	if l.options.Deluxe {
		layer.Direction = make([]rgb.Color, size)
	}
	return layer
}

// add adds the light of a pass on some blocks to a layer. index, unless nil, has each sample's place in the layer.
func (s *surfaceShader) add(p pass, blocks []atlas.Block, layer Layer, index []int32) (err error) {
	before, lit := match.Nones(len(blocks)), litBlocks{blocks: blocks, values: make([][]rgb.Color, len(blocks))}
	var earlier litBlocks
	if s.recall != nil {
		earlier = s.recall.passes[p]
		if before, err = s.recall.history.PairBlocks(s.ctx, s.env.Pool, earlier.blocks, blocks); err != nil {
			return err
		}
	}
	antialiased := p.kind == everySample && s.options.Samples > 1
	step := [...]string{"direct light", "sky light", "sky light's edges"}[p.kind]
	lit.exposures, err = s.light(s.ctx, s.env, step, job{scene: s.scene,
		takes: func(light *source.Light) bool {
			return light.FilterRadius == p.radius && light.Dome == (p.kind != everySample) && !light.NoSurfaces
		},
		bounds: func(block int32) geom.Box { return blocks[block].Bounds },
		margin: func(block int32) float64 {
			if antialiased {
				return float64(blocks[block].LongestLink)
			}
			return 0
		},
		load: func(w *worker, block int32) bool { return w.loadSamples(s.samples.Points, &blocks[block], antialiased) },
	}, before, earlier.exposures, func(w *worker, block int32) {
		values := w.sampleValues()
		addValues(layer, blocks[block].Samples, index, values)
		if s.memory != nil {
			lit.values[block] = slices.Clone(values)
		}
	})
	if s.memory != nil {
		s.memory.passes[p] = lit
	}
	if err != nil || s.recall == nil {
		return err
	}
	return s.env.Pool.For(s.ctx, len(blocks), func(block int) {
		if old := before[block]; old != match.None && earlier.values[old] != nil {
			lit.values[block] = earlier.values[old]
			addValues(layer, blocks[block].Samples, index, earlier.values[old])
		}
	})
}

func (w *worker) loadSamples(samples atlas.Points, b *atlas.Block, antialiased bool) bool {
	w.count, w.class, w.wantDirection, w.samples, w.texels, w.neighborsKnown = len(b.Samples), b.Class, w.options.Deluxe, samples, nil, false
	w.casters, w.Facing, w.HalfLambert = w.scene.Casters(int(b.Receive)), shade.Front, w.options.HalfLambert
	if b.TwoSided {
		w.Facing = shade.BothSides
	}
	bias := float32(0)
	if b.Vertex {
		bias = tuning.VertexRayBias
	} else if antialiased {
		w.texels = b.Samples
	}
	for i, sample := range b.Samples {
		s := &samples[sample]
		w.Rays.Origin[0][i], w.Rays.Origin[1][i], w.Rays.Origin[2][i] = s.Position[0], s.Position[1], s.Position[2]
		w.Normal[0][i], w.Normal[1][i], w.Normal[2][i] = s.NormalAlong(0), s.NormalAlong(1), s.NormalAlong(2)
		w.Rays.Near[i] = bias
	}
	return w.choose(b.Bounds)
}

// sampleValues returns the sums of colour, and then any of direction. They are valid until the next call.
func (w *worker) sampleValues() []rgb.Color {
	w.values = w.values[:0]
	for i := range w.count {
		w.values = append(w.values, shade.ColorAt(&w.sum, i))
	}
	for i := 0; w.wantDirection && i < w.count; i++ {
		w.values = append(w.values, shade.ColorAt(&w.direction, i))
	}
	return w.values
}

func addValues(layer Layer, samples, index []int32, values []rgb.Color) {
	for i, at := range samples {
		if index != nil {
			at = index[at]
		}
		layer.Color[at] = layer.Color[at].Add(values[i])
		if layer.Direction != nil {
			layer.Direction[at] = layer.Direction[at].Add(values[len(samples)+i])
		}
	}
}

// move adds some samples' values to a total, and leaves them black for the next radius. Both may be nil.
func move(total, values []rgb.Color, first, end int32) {
	for i := first; i < end && values != nil; i++ {
		total[i], values[i] = total[i].Add(values[i]), rgb.Color{}
	}
}
