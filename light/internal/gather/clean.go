package gather

import (
	"context"
	"math"

	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/geom/ray"
	"github.com/gobsp/gobsp/internal/handover"
	"github.com/gobsp/gobsp/internal/par"
	"github.com/gobsp/gobsp/light/internal/atlas"
	"github.com/gobsp/gobsp/light/internal/rgb"
	"github.com/gobsp/gobsp/light/internal/source"
	"github.com/gobsp/gobsp/light/internal/tuning"
)

// clean gathers the reflected light again, with more rays, for the groups at which one hemisphere has left it noisy.
// All bounces are gathered at once, from the total that each node has given off, so the hits need not be kept.
func (r *Reflections) clean(ctx context.Context, env *handover.Env, direct []rgb.Color) error {
	if !r.Options.CleanBounce || r.reflected == nil {
		return nil
	}
	noise := make([]float64, len(r.groups))
	if err := env.Pool.For(ctx, len(noise), func(i int) { noise[i] = r.noise(i, direct) }); err != nil {
		return err
	}
	var hemispheres [tuning.MostRounds]*hemisphere
	for i := range hemispheres {
		hemispheres[i] = newHemisphere(1 + i)
	}
	rounds, task := r.shareRounds(noise), env.Log.Start("clean bounce", len(noise))
	r.noisy = make([]float32, len(r.added))
	return par.ForScratch(ctx, env.Pool, len(noise), func(t *tracer, i int) {
		r.gatherAgain(t, i, hemispheres[:rounds[i]])
		// Blur brightens the far end of a steep fall, so it goes only as far as there is noise left.
		for _, sample := range r.Samples.Groups[i].Samples {
			r.noisy[r.Samples.NodeOf[sample]] = float32(min(1, noise[i]/float64(max(1, rounds[i]))))
		}
		task.Advance(1)
	})
}

// noise returns the mean variance of the bounced light at a group's nodes, in units of what is tolerated there. That
// is also the number of hemispheres which would make it tolerable.
func (r *Reflections) noise(index int, direct []rgb.Color) (sum float64) {
	var allSquares float32
	for _, weight := range r.hemisphere.weights {
		allSquares += float32(weight * weight)
	}
	group, samples, unit := &r.groups[index], r.Samples.Groups[index].Samples, r.hemisphere.unit
	const stride = 3 // Neighbours see much the same.
	for lane := 0; lane < len(samples); lane += stride {
		mean, squares, variance := float32(group.arriving(lane, r.reflected).Peak()*unit), float32(0), float32(0)
		for _, hit := range group.hits[group.starts[lane]:group.starts[lane+1]] {
			weight := float32(hit & 255)
			off := float32(weight * (r.reflected[hit>>8].Peak() - mean))
			variance, squares = variance+float32(off*off), squares+float32(weight*weight)
		}
		variance += float32(max(0, allSquares-squares) * float32(mean*mean)) // the rays that brought nothing
		ratio := unit / (tuning.NoiseLevels + float32(tuning.NoiseShare*(max(0, direct[samples[lane]].Peak())+mean)))
		sum += float64(float32(variance * float32(ratio*ratio)))
	}
	return sum / float64((len(samples)+stride-1)/stride)
}

// shareRounds returns how many new hemispheres each group gets. If the level cannot afford all that are needed, they
// go by the square root of the noise, which leaves the least of it.
func (r *Reflections) shareRounds(noise []float64) []int {
	rounds, allowed := make([]int, len(noise)), max(len(r.Samples.Nodes)/3, tuning.LeastRays/rayCount-len(r.Samples.Nodes))
	for scale := float64(tuning.MostRounds); ; scale *= 0.9 {
		spent := 0
		for i, needed := range noise {
			rounds[i] = int(min(needed, float64(scale*math.Sqrt(needed)), tuning.MostRounds))
			spent += rounds[i] * len(r.Samples.Groups[i].Samples)
		}
		if spent <= allowed {
			return rounds
		}
	}
}

// gatherAgain replaces the bounced light of a group by its mean over some new hemispheres.
func (r *Reflections) gatherAgain(t *tracer, index int, more []*hemisphere) {
	if len(more) == 0 {
		return
	}
	block := &r.Samples.Groups[index]
	casters := r.Scene.Casters(int(block.Receive))
	r.load(t, block)
	t.turnFrames()
	var sums [ray.Size]rgb.Color
	for _, h := range more {
		for i, d := range h.directions {
			t.aim(d, r.bounceReach(d[2]))
			for lane := range ray.In(r.Scene.Closest(&t.rays, ray.First(t.count), casters)) {
				if reflector := &r.reflectors[t.rays.Triangle[lane]]; reflector.area > 0 {
					if sample, share := reflector.hit(&t.rays, lane, d[2], r.inverseCutoff); sample != atlas.None {
						sums[lane] = sums[lane].AddScaled(r.reflected[r.Samples.NodeOf[sample]], float32(h.weights[i]*h.unit)*share)
					}
				}
			}
		}
	}
	for lane, sample := range block.Samples {
		first, n := r.groups[index].arriving(lane, r.reflected).Scale(r.hemisphere.unit), r.Samples.NodeOf[sample]
		r.added[n] = r.added[n].Sub(first).AddScaled(sums[lane], 1/float32(len(more)))
	}
}

// turnFrames turns each node's hemisphere by an angle of its own. With the same rays from all nodes, a small bright
// spot would show as one blotch for each ray. This way it gives a fine grain, which the blur removes.
func (t *tracer) turnFrames() {
	t.flat = false
	for lane := range t.count {
		_, share := math.Modf(float64(float64(lane) * (source.GoldenAngle / 360)))
		sin, cos := geom.SinCosDegrees(share * tuning.CleanFan)
		for axis := range 3 {
			x, y := &t.frame[0][axis][lane], &t.frame[1][axis][lane]
			*x, *y = float32(*x*float32(cos))+float32(*y*float32(sin)), float32(*y*float32(cos))-float32(*x*float32(sin))
		}
	}
}
