package gather

import (
	"context"
	"slices"

	"github.com/gobsp/gobsp/light/internal/atlas"

	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/geom/ray"
	"github.com/gobsp/gobsp/internal/par"
	"github.com/gobsp/gobsp/light/internal/direct"
	"github.com/gobsp/gobsp/light/internal/grid"
	"github.com/gobsp/gobsp/light/internal/rgb"
	"github.com/gobsp/gobsp/light/internal/source"
	"github.com/gobsp/gobsp/light/internal/tuning"
)

// AddToGrid adds flood light to the grid's probes, and bounced light if that is asked for.
func (r *Reflections) AddToGrid(ctx context.Context, pool par.Pool, blocks []grid.Block, probes [][]direct.Probe) error {
	flood, bounce := r.Flood, r.Options.BounceGrid && r.reflected != nil
	if !r.steady {
		flood = source.Flood{}
	}
	if !bounce && flood == (source.Flood{}) {
		return nil
	}
	return par.ForScratch(ctx, pool, len(blocks), func(rays *ray.Batch, index int) {
		probes[index] = slices.Clone(probes[index])
		points, probes := blocks[index].Points, probes[index]
		var bounced [ray.Size]direct.Probe
		var occlusion [ray.Size]float32
		for i := range rayCount {
			way := onSphere(i)
			for lane, p := range points {
				rays.Aim(lane, geom.FromArray(p), way, max(flood.Range, r.bounceReach(1)))
			}
			for lane := range ray.In(r.Scene.Closest(rays, ray.First(len(points)), r.Scene.Casters(1))) {
				reflector := &r.reflectors[rays.Triangle[lane]]
				if !reflector.sky {
					occlusion[lane] += max(0, 1-rays.Far[lane]/max(flood.Range, 1))
				}
				if !bounce || reflector.area == 0 || rays.Far[lane] > r.bounceReach(1) {
					continue
				}
				if sample, share := reflector.hit(rays, lane, 1, r.inverseCutoff); sample != atlas.None {
					// Each ray stands for 4π/rayCount of the sphere, and a form factor is a solid angle over π.
					light, probe := r.reflected[r.Samples.NodeOf[sample]].Scale(share*4/rayCount), &bounced[lane]
					probe.Total, probe.Direction = probe.Total.Add(light), probe.Direction.AddScaled(rgb.Of(way), float32(light.Vec().Len()))
				}
			}
		}
		for lane := range probes {
			r.addDiffuse(&probes[lane], bounced[lane])
			// Flood light is taken to come mostly from above.
			light := flood.Color.Scale(tuning.GridFlood * (1 - float32(occlusion[lane]/rayCount)))
			r.addDiffuse(&probes[lane], direct.Probe{Total: light, Direction: rgb.Color{B: float32(light.Vec().Len() / 2)}})
		}
	})
}

// onSphere returns direction i of a spiral that covers the sphere evenly.
func onSphere(i int) geom.Vec {
	const degrees = 57.29577951308232
	return source.Direction(float64(i)*source.GoldenAngle, 90-float64(geom.Acos(float64(rayCount-2*i-1)/rayCount)*degrees))
}

// addDiffuse adds to a probe light that comes from all around, a little more strongly from its Direction.
func (r *Reflections) addDiffuse(probe *direct.Probe, more direct.Probe) {
	strength := more.Total.Vec().Len()
	if strength == 0 {
		return
	}
	before := probe.Direction.Vec().Unit()
	probe.Total, probe.Direction = probe.Total.Add(more.Total), probe.Direction.Add(more.Direction)
	after := probe.Direction.Vec().Unit()
	ahead, beside := r.Options.GridDirectionality, r.Options.GridAmbientDirectionality
	kept := 0.0
	if ahead > 0 {
		kept = max(0, beside+float64((ahead-beside)*before.Dot(after))) / ahead
	}
	share := diffuseShare(more.Direction.Vec().Dot(after)/strength, ahead, beside)
	probe.Directed = probe.Directed.Scale(float32(kept)).AddScaled(more.Total, float32(share))
}

// diffuseShare returns the directed share of light from all around whose cosines c to the direction have some mean. It
// integrates each cosine's share, max(0, beside + slope × c), times the density (1 + 3 × mean × c) / 2.
func diffuseShare(mean, ahead, beside float64) float64 {
	slope := ahead - beside
	if slope == 0 || ahead <= 0 {
		return max(0, ahead)
	}
	from := max(-1, -beside/slope)
	first, second, third := 1-from, (1-float64(from*from))/2, (1-float64(from*from*from))/3
	even, leaning := float64(beside*first)+float64(slope*second), float64(beside*second)+float64(slope*third)
	return max(0, float64(even/2)+float64(float64(3*leaning)*mean/2))
}
