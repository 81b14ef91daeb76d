package gather

import (
	"cmp"
	"context"
	"slices"

	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/handover"
	"github.com/gobsp/gobsp/internal/par"
	"github.com/gobsp/gobsp/light/internal/atlas"
	"github.com/gobsp/gobsp/light/internal/direct"
	"github.com/gobsp/gobsp/light/internal/rgb"
	"github.com/gobsp/gobsp/light/internal/tuning"
)

// Reflections is what the light grid needs of the surfaces once they are lit.
type Reflections struct {
	*Views
	// added is each node's flood and bounced light, and reflected all that it has given off. Either is nil if not needed.
	added, reflected []rgb.Color
	// noisy has, from 0 to 1, how much of the blur each node still needs. It is nil unless the bounce was cleaned.
	noisy []float32
	// steady says that the layer is the one that flood light belongs to.
	steady bool
}

// AddTo adds bounced and flood light to a layer, and darkens it with dirt.
func (v *Views) AddTo(ctx context.Context, env *handover.Env, layer direct.Layer) (*Reflections, error) {
	r := &Reflections{Views: v, steady: layer.Style == 0}
	if v.next == nil {
		return r, r.apply(ctx, env.Pool, layer)
	}
	r.added = make([]rgb.Color, len(v.next))
	if r.steady {
		copy(r.added, v.flooded)
	}
	spare := make([]rgb.Color, len(r.added))
	return r, cmp.Or(r.bounce(ctx, env, layer.Color, spare), r.clean(ctx, env, layer.Color), r.blur(ctx, env.Pool, spare), r.apply(ctx, env.Pool, layer))
}

// bounce passes the light from node to node until it has been reflected often enough, or is too faint to matter. next
// is black memory for one colour at each node.
func (r *Reflections) bounce(ctx context.Context, env *handover.Env, light, next []rgb.Color) error {
	const faint, brightest = 0.01, 1e9
	if r.Options.Bounces == 0 {
		return nil
	}
	leaving, err := r.firstReflection(ctx, env.Pool, light, next)
	if r.Options.BounceGrid || r.Options.CleanBounce {
		r.reflected = make([]rgb.Color, len(leaving))
	}
	bright := make([]bool, len(r.groups))
	task := env.Log.Start("bounce", r.Options.Bounces)
	for bounce := range r.Options.Bounces {
		r.limitBleed(leaving)
		err = cmp.Or(err, env.Pool.For(ctx, len(r.groups), func(index int) {
			group, seen := &r.groups[index], false
			for lane, sample := range r.Samples.Groups[index].Samples {
				n, arriving := r.Samples.NodeOf[sample], group.arriving(lane, leaving).Scale(r.hemisphere.unit)
				r.added[n], next[n] = r.added[n].Add(arriving), arriving.Mul(r.reflectance[n])
				if !next[n].Near(rgb.Color{}, faint) {
					seen = true
					if !next[n].Near(rgb.Color{}, brightest) {
						next[n] = next[n].Min(rgb.Gray(brightest))
					}
				}
				if r.reflected != nil {
					r.reflected[n] = r.reflected[n].Add(leaving[n])
				}
			}
			bright[index] = seen
		}))
		if err != nil || !slices.Contains(bright, true) {
			task.Advance(r.Options.Bounces - bounce)
			return err
		}
		leaving, next = next, leaving
		task.Advance(1)
	}
	return nil
}

// arriving returns the weighted sum of the light that reaches one of the group's nodes, given the light that leaves every node.
func (g *group) arriving(lane int, leaving []rgb.Color) (sum rgb.Color) {
	for _, hit := range g.hits[g.starts[lane]:g.starts[lane+1]] {
		sum = sum.AddScaled(leaving[hit>>8], float32(hit&255))
	}
	return sum
}

// limitBleed dims a texel that a wall splits to the light of the wall's far side, where rays also strike it.
func (r *Reflections) limitBleed(leaving []rgb.Color) {
	for _, pair := range r.split {
		leaving[pair[0]] = leaving[pair[0]].Min(leaving[pair[1]])
	}
}

// firstReflection returns what each node gives off of the mean light on its samples. It counts those in the red of counts.
func (r *Reflections) firstReflection(ctx context.Context, pool par.Pool, light, counts []rgb.Color) ([]rgb.Color, error) {
	leaving := make([]rgb.Color, len(r.added))
	err := r.Samples.EachBatch(ctx, pool, func(first, end int32) {
		for sample := first; sample < end; sample++ {
			n := r.Samples.NodeOf[sample]
			leaving[n], counts[n].R = leaving[n].Add(light[sample]), counts[n].R+1
		}
	})
	return leaving, cmp.Or(err, atlas.EachSpan(ctx, pool, len(leaving), func(first, end int32) {
		for n := first; n < end; n++ {
			leaving[n] = leaving[n].Scale(1 / counts[n].R).Add(r.added[n]).Max(rgb.Color{}).Mul(r.reflectance[n])
		}
	}))
}

// blur averages each node's added light with that of its neighbours, along X and then along Y in each pass. As their
// links end at walls and creases, so does the blur.
func (r *Reflections) blur(ctx context.Context, pool par.Pool, spare []rgb.Color) error {
	from, to := r.added, spare
	for step := range 2 * tuning.BounceBlur {
		err := atlas.EachSpan(ctx, pool, len(from), func(first, end int32) {
			for i := first; i < end; i++ {
				here := from[i]
				sum, weight := here, float32(0.25)
				if r.noisy != nil {
					weight *= r.noisy[i]
				}
				for _, link := range r.next[i][step%2*2:][:2] {
					if link != atlas.None {
						sum = sum.AddScaled(from[link].Sub(here), weight)
					}
				}
				to[i] = sum
			}
		})
		if err != nil {
			return err
		}
		from, to = to, from
	}
	return nil
}

// apply interpolates the nodes' results at every sample.
func (r *Reflections) apply(ctx context.Context, pool par.Pool, layer direct.Layer) error {
	return r.Samples.EachSpan(ctx, pool, func(first, end int32) {
		if r.Options.OnlyBounce && r.Options.Bounces > 0 {
			clear(layer.Color[first:end])
		}
		for sample := first; sample < end; sample++ {
			nodes, open := r.Samples.Around(sample), r.unoccluded
			var added rgb.Color
			if r.added != nil {
				added = atlas.Mean(r.added, nodes)
			}
			layer.Color[sample] = layer.Color[sample].Add(added).Scale(((open[nodes[0]] + open[nodes[1]]) + (open[nodes[2]] + open[nodes[3]])) * 0.25)
			if layer.Direction != nil {
				normal := rgb.Of(geom.FromArray(r.Samples.Points[sample].Normal()))
				layer.Direction[sample] = layer.Direction[sample].AddScaled(normal, added.Peak()*tuning.DiffuseTilt)
			}
		}
	})
}
