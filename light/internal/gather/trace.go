package gather

import (
	"context"
	"math"
	"math/bits"
	"slices"

	"github.com/gobsp/gobsp/internal/handover"

	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/geom/ray"
	"github.com/gobsp/gobsp/internal/par"
	"github.com/gobsp/gobsp/light/internal/atlas"
	"github.com/gobsp/gobsp/light/internal/shade"
	"github.com/gobsp/gobsp/light/internal/source"
	"github.com/gobsp/gobsp/light/internal/tuning"
)

const rayCount = tuning.GatherRays

// A hemisphere is the directions of a node's rays, about a normal along Z. They are evenly spaced in elevation, as dirt
// and flood light want. For bounce, each has a weight from 0 to 255 for its cosine and its solid angle.
type hemisphere struct {
	directions [rayCount][3]float32
	weights    [rayCount]float32
	// unit is the share of the view that a weight of 1 stands for.
	unit float32
}

// newHemisphere returns the directions of one round. Those of later rounds fall between those of the earlier ones.
func newHemisphere(round int) *hemisphere {
	// The inverses of the plastic number and its square spread points most evenly over two dimensions.
	_, turn := math.Modf(float64(float64(round) * 0.7548776662))
	_, rise := math.Modf(0.5 + float64(float64(round)*0.5698402910))
	h, total := &hemisphere{}, float32(0)
	for i := range h.directions {
		d := source.Direction(float64(float64(i)*source.GoldenAngle)+float64(360*turn), 90-float64((float64(i)+rise)*(tuning.GatherCone/float64(rayCount))))
		h.directions[i], h.weights[i] = d.Array32(), float32(math.Round(510*d.Z*math.Sqrt(1-float64(d.Z*d.Z))))
		total += h.weights[i]
	}
	h.unit = 1 / total
	return h
}

// A tracer is one worker's memory.
type tracer struct {
	rays  ray.Batch
	count int
	// frame is each node's two tangents and its normal. flat says that all have the same.
	frame [3]shade.Vectors
	flat  bool
	// Each node has three ranges: those of dirt, of the world's flood light and of its shader's. For each, occlusion
	// sums the share of the range by which the node's rays fall short of it. farthest is the longest of all.
	occlusion, inverseRanges [ray.Size][3]float32
	farthest                 float32
	hits                     [ray.Size][rayCount]uint32
	counts                   [ray.Size]uint8
	holes                    []int32
}

// traceGroups traces each group that is not marked as kept, one direction for all its nodes at a time.
func (v *Views) traceGroups(ctx context.Context, env *handover.Env, kept []bool) error {
	var wanted []int
	for index := range v.groups {
		if kept == nil || !kept[index] {
			wanted = append(wanted, index)
		}
	}
	task := env.Log.Start("gather", len(wanted))
	return par.ForScratch(ctx, env.Pool, len(wanted), func(t *tracer, job int) {
		block, group := &v.Samples.Groups[wanted[job]], &v.groups[wanted[job]]
		casters := v.Scene.Casters(int(block.Receive))
		v.load(t, block)
		if v.Keep {
			group.lengths = make([]float32, rayCount)
		}
		for i, d := range v.hemisphere.directions {
			reach := v.bounceReach(d[2])
			if v.hemisphere.weights[i] == 0 {
				reach = 0
			}
			t.aim(d, max(t.farthest, reach))
			v.recordHits(t, v.Scene.Closest(&t.rays, ray.First(t.count), casters), d[2], v.hemisphere.weights[i], reach)
			for lane := 0; v.Keep && lane < t.count; lane++ {
				group.lengths[i] = geom.Greater(t.rays.Far[lane], group.lengths[i])
			}
		}
		v.storeHits(t, block, group)
		task.Advance(1)
	})
}

// bounceReach returns about where a large piece of a surface falls under the cut-off, for a ray that leaves at some cosine.
func (v *Views) bounceReach(cosine float32) float32 {
	switch {
	case v.Options.Bounces == 0:
		return 0
	case v.Options.ExactArea:
		return source.Everywhere
	}
	return tuning.BounceReach * float32(math.Sqrt(float64(cosine)/source.Cutoff(v.Options)))
}

// load starts the rays at the nodes of a block.
func (v *Views) load(t *tracer, block *atlas.Block) {
	t.count, t.flat, t.farthest, t.holes = len(block.Samples), true, v.Flood.Range, t.holes[:0]
	if v.Options.Dirty {
		t.farthest = max(t.farthest, float32(v.Options.DirtDepth))
	}
	near := float32(0)
	if block.Vertex {
		near = tuning.VertexRayBias
	}
	var last [3]float32
	var frame [3][3]float32
	for lane, sample := range block.Samples {
		node := &v.Samples.Points[sample]
		if packed := v.Samples.SmoothNormal(node); lane == 0 || packed != last {
			normal := geom.FromArray(packed)
			tangent := normal.Perpendicular()
			t.flat, last, frame = lane == 0, packed, [3][3]float32{tangent.Array32(), normal.Cross(tangent).Array32(), packed}
		}
		shade.Put(&t.rays.Origin, lane, node.Position)
		for i := range frame {
			shade.Put(&t.frame[i], lane, frame[i])
		}
		own := v.materials[node.Surface].flood.Range
		t.inverseRanges[lane] = [3]float32{1 / float32(v.Options.DirtDepth), 1 / max(v.Flood.Range, 1), 1 / max(own, 1)}
		t.rays.Near[lane], t.occlusion[lane], t.counts[lane], t.farthest = near, [3]float32{}, 0, max(t.farthest, own)
	}
}

// aim turns a direction about Z into one about each node's normal.
func (t *tracer) aim(d [3]float32, far float32) {
	count := t.count
	if t.flat {
		count = 1
	}
	for axis := range t.rays.Direction {
		to, x, y, z := &t.rays.Direction[axis], &t.frame[0][axis], &t.frame[1][axis], &t.frame[2][axis]
		for lane := range to[:count] {
			to[lane] = float32(d[0]*x[lane]) + float32(d[1]*y[lane]) + float32(d[2]*z[lane])
		}
		if t.flat {
			fill(to, to[0])
		}
	}
	fill(&t.rays.Far, far)
}

func fill(lanes *shade.Lanes, x float32) {
	four := [4]float32{x, x, x, x}
	for i := 0; i < ray.Size; i += 4 {
		*(*[4]float32)(lanes[i:]) = four
	}
}

// recordHits adds the hits of one direction to the tracer's sums and lists. Those beyond reach bring no light.
func (v *Views) recordHits(t *tracer, hits ray.Set, cosine, weight, reach float32) {
	ranges := 1
	if v.flooded != nil {
		ranges = 3
	}
	for ; hits != 0; hits &= hits - 1 {
		lane := bits.TrailingZeros64(hits) % ray.Size
		reflector, distance := &v.reflectors[t.rays.Triangle[lane]], t.rays.Far[lane]
		for i := 0; i < ranges && distance < t.farthest && !reflector.sky; i++ {
			if short := 1 - float32(distance*t.inverseRanges[lane][i]); short > 0 {
				t.occlusion[lane][i] += short
			}
		}
		if distance > reach || reflector.area == 0 {
			continue
		}
		sample, share := reflector.hit(&t.rays, lane, cosine, v.inverseCutoff)
		switch {
		case share <= 0:
		case sample != atlas.None:
			t.hits[lane][t.counts[lane]] = uint32(v.Samples.NodeOf[sample])<<8 | uint32(int32(float32(weight*share)+0.5))
			t.counts[lane]++
		case v.Keep:
			t.holes = append(t.holes, v.Scene.Origins[t.rays.Triangle[lane]].Surface)
		}
	}
}

// hit returns the share of a reflector's light that survives the cut-off along a ray and, if that is above 0, the sample
// that the ray has struck, or None. cosine is that between the ray and the normal at its start.
func (t *reflector) hit(rays *ray.Batch, lane int, cosine, inverseCutoff float32) (sample int32, share float32) {
	lane %= ray.Size
	x, y, z, distance := rays.Direction[0][lane], rays.Direction[1][lane], rays.Direction[2][lane], rays.Far[lane]
	facing := -(float32(t.normal[0]*x) + float32(t.normal[1]*y) + float32(t.normal[2]*z))
	if t.twoSided && facing < 0 {
		facing = -facing
	}
	if facing <= 0 {
		return atlas.None, 0
	}
	share = 1
	// The share falls from 1 to 0 around the cut-off, as a sharp cut would draw lines. The form factor is a quotient.
	if above, below := t.area*facing*cosine*inverseCutoff, float32(math.Pi*distance*distance)+t.area; inverseCutoff > 0 && above < 1.5*below {
		share = above/below - 0.5
		if share <= 0 {
			return atlas.None, 0
		}
	}
	return t.sampleAt(rays.Origin[0][lane]+float32(x*distance), rays.Origin[1][lane]+float32(y*distance), rays.Origin[2][lane]+float32(z*distance)), share
}

// storeHits keeps a group's hits for the bounces, and sets its nodes' dirt and flood light.
func (v *Views) storeHits(t *tracer, block *atlas.Block, group *group) {
	for lane, count := range t.counts[:t.count] {
		group.starts[lane+1] = group.starts[lane] + uint16(count)
	}
	slices.Sort(t.holes)
	group.hits, group.holes = make([]uint32, 0, group.starts[t.count]), slices.Clone(slices.Compact(t.holes))
	for lane, sample := range block.Samples {
		group.hits = append(group.hits, t.hits[lane][:t.counts[lane]]...)
		n, surface, occlusion := v.Samples.NodeOf[sample], v.Samples.Points[sample].Surface, &t.occlusion[lane]
		v.unoccluded[n] = 1
		if v.Options.Dirty && !v.Samples.Surfaces[surface].Shader.NoDirt {
			dirt := float64(occlusion[0] / rayCount)
			if v.Options.DirtGain != 1 {
				dirt = geom.Pow(dirt, v.Options.DirtGain)
			}
			v.unoccluded[n] = float32(1 - min(1, float64(dirt*v.Options.DirtScale)))
		}
		if v.flooded != nil {
			v.flooded[n] = v.Flood.Color.Scale(1-float32(occlusion[1]/rayCount)).AddScaled(v.materials[surface].flood.Color, 1-float32(occlusion[2]/rayCount))
		}
	}
}
