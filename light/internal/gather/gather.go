// Package gather adds what depends on a point's whole view: bounced light, dirt and flood light.
//
// All three come from one hemisphere of rays. These are traced only from the nodes, which are every second sample each
// way, and interpolated between them. The node that each ray hit is kept, so a further bounce costs only look-ups.
package gather

import (
	"cmp"
	"context"
	"slices"

	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/handover"
	"github.com/gobsp/gobsp/internal/par"
	"github.com/gobsp/gobsp/internal/settings"
	"github.com/gobsp/gobsp/light/internal/atlas"
	"github.com/gobsp/gobsp/light/internal/direct"
	"github.com/gobsp/gobsp/light/internal/level"
	"github.com/gobsp/gobsp/light/internal/rgb"
	"github.com/gobsp/gobsp/light/internal/shadow"
	"github.com/gobsp/gobsp/light/internal/source"
	"github.com/gobsp/gobsp/light/internal/tuning"
)

// Reflections is what the light grid needs of the surfaces once they are lit: the light that each point gives off.
type Reflections struct {
	scene   *shadow.Scene
	fill    *source.Fill
	options *settings.Light
	// reflectors has an entry for each triangle of the scene, and nodeOf the nearest node to each sample.
	reflectors []reflector
	nodeOf     []int32
	// reflected is all the light that each node has given off. It is nil without bounce.
	reflected []rgb.Color
}

// A gatherer holds the nodes, which are the samples that rays start from, and what their rays have hit.
type gatherer struct {
	*Reflections
	env        *handover.Env
	samples    *atlas.Samples
	hemisphere *hemisphere
	// nodes are copies of samples whose links lead to other nodes.
	nodes  []atlas.Sample
	groups []group
	// covered marks the samples that have something within a texel above them.
	covered []bool
	// materials has an entry for each surface.
	materials []material
	// For each node, added is its flood and bounced light, and unoccluded the share of light that dirt leaves it.
	added, unoccluded []rgb.Color
}

// A material is the share of light that a surface reflects, and the flood light that its shader gives it.
type material struct {
	albedo rgb.Color
	flood  source.Flood
}

// Surfaces adds bounced and flood light to a layer, and darkens it with dirt. It returns nil if none is wanted.
func Surfaces(ctx context.Context, env *handover.Env, scene *shadow.Scene, samples *atlas.Samples, fill *source.Fill, options *settings.Light, layer direct.Layer) (*Reflections, error) {
	floods := slices.ContainsFunc(samples.Surfaces, func(s level.Surface) bool { return s.Shader.Flood != nil })
	if options.Bounces == 0 && !options.Dirty && fill.Flood == (source.Flood{}) && !floods {
		return nil, nil
	}
	g := gatherer{Reflections: &Reflections{scene: scene, fill: fill, options: options}, env: env, samples: samples, hemisphere: newHemisphere()}
	for _, step := range []func(context.Context) error{g.findCover, g.prepare, g.trace} {
		if err := step(ctx); err != nil {
			return nil, err
		}
	}
	err := cmp.Or(g.bounce(ctx, layer.Color), blur(ctx, env.Pool, g.nodes, g.added, tuning.BounceBlur), g.apply(ctx, layer))
	return g.Reflections, err
}

// bounce passes the light from node to node until it has been reflected often enough, or is too faint to matter.
func (g *gatherer) bounce(ctx context.Context, light []rgb.Color) error {
	const faint, brightest = 0.01, 1e9
	if g.options.Bounces == 0 {
		return nil
	}
	leaving, next := g.firstReflection(light), make([]rgb.Color, len(g.nodes))
	g.reflected = make([]rgb.Color, len(g.nodes))
	peaks := make([]float32, len(g.groups))
	task := g.env.Log.Start("bounce", g.options.Bounces)
	for bounce := range g.options.Bounces {
		g.limitBleed(leaving)
		err := g.env.Pool.For(ctx, len(g.groups), func(index int) {
			group := &g.groups[index]
			peaks[index] = 0
			for lane, n := 0, group.first; n < group.end; lane, n = lane+1, n+1 {
				arriving := group.arriving(lane, leaving).Scale(g.hemisphere.unit)
				g.added[n], g.reflected[n] = g.added[n].Add(arriving), g.reflected[n].Add(leaving[n])
				next[n] = g.reflect(n, arriving).Min(rgb.Gray(brightest))
				peaks[index] = max(peaks[index], next[n].Peak())
			}
		})
		if err != nil || !slices.ContainsFunc(peaks, func(peak float32) bool { return !(peak < faint) }) {
			task.Advance(g.options.Bounces - bounce)
			return err
		}
		leaving, next = next, leaving
		task.Advance(1)
	}
	return nil
}

// limitBleed dims a texel that a wall splits to the light of the wall's far side, where rays also strike it.
func (g *gatherer) limitBleed(leaving []rgb.Color) {
	for _, chart := range g.samples.Rasters {
		for _, bleed := range chart.Bleeds {
			// A ray reads the nearest texel, so only a texel that has half the weight beyond the wall is ever read
			// there.
			if bleed.Share >= 0.5 && chart.SampleAt[bleed.From] != atlas.None {
				near, far := g.nodeOf[chart.SampleAt[bleed.From]], g.nodeOf[chart.SampleAt[bleed.To]]
				leaving[near] = leaving[near].Min(leaving[far])
			}
		}
	}
}

func (g *gatherer) reflect(node int32, arriving rgb.Color) rgb.Color {
	return arriving.Mul(g.unoccluded[node]).Mul(g.materials[g.nodes[node].Surface].albedo)
}

// firstReflection returns what each node gives off of the mean light on its samples.
func (g *gatherer) firstReflection(light []rgb.Color) []rgb.Color {
	leaving, counts := make([]rgb.Color, len(g.nodes)), make([]float32, len(g.nodes))
	for sample, n := range g.nodeOf {
		leaving[n], counts[n] = leaving[n].Add(light[sample]), counts[n]+1
	}
	for n := range leaving {
		leaving[n] = g.reflect(int32(n), leaving[n].Scale(1/counts[n]).Add(g.added[n]).Max(rgb.Color{}))
	}
	return leaving
}

// apply interpolates the nodes' results at every sample.
func (g *gatherer) apply(ctx context.Context, layer direct.Layer) error {
	return g.env.Pool.For(ctx, len(g.samples.Blocks), func(block int) {
		for _, sample := range g.samples.Blocks[block].Samples {
			added, unoccluded := g.interpolate(sample)
			if g.options.OnlyBounce && g.options.Bounces > 0 {
				layer.Color[sample] = rgb.Color{}
			}
			layer.Color[sample] = layer.Color[sample].Add(added).Mul(unoccluded)
			if layer.Direction != nil {
				normal := rgb.Of(geom.FromArray(g.samples.Points[sample].Normal))
				layer.Direction[sample] = layer.Direction[sample].AddScaled(normal, added.Peak()*tuning.DiffuseTilt)
			}
		}
	})
}

// blur averages each sample's value with those of its links, along X and then along Y in each pass. As links end at
// walls and creases, so does the blur.
func blur(ctx context.Context, pool par.Pool, samples []atlas.Sample, values []rgb.Color, passes int) error {
	const chunk = 4096
	from, to := values, make([]rgb.Color, len(values))
	for step := range 2 * passes {
		err := pool.For(ctx, (len(values)+chunk-1)/chunk, func(part int) {
			for i := part * chunk; i < min((part+1)*chunk, len(values)); i++ {
				to[i] = from[i]
				for _, link := range samples[i].Links[step%2*2:][:2] {
					if link != atlas.None {
						to[i] = to[i].AddScaled(from[link].Sub(from[i]), 0.25)
					}
				}
			}
		})
		if err != nil {
			return err
		}
		from, to = to, from
	}
	return nil
}
