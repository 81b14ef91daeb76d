package gather

import (
	"context"
	"errors"
	"math"

	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/geom/ray"
	"github.com/gobsp/gobsp/internal/par"
	"github.com/gobsp/gobsp/light/internal/atlas"
	"github.com/gobsp/gobsp/light/internal/rgb"
	"github.com/gobsp/gobsp/light/internal/shade"
	"github.com/gobsp/gobsp/light/internal/source"
	"github.com/gobsp/gobsp/light/internal/tuning"
)

// A group is up to 64 nodes whose rays are traced together.
type group struct {
	first, end int32
	// receive is the shadow group of the nodes.
	receive int32
	// hits holds one entry for each ray that brings light: the index of the node that it struck in the high 24 bits,
	// and its weight in the low 8. The entries of the group's node i begin at starts[i].
	hits   []uint32
	starts [ray.Size + 1]uint16
}

// arriving returns the weighted sum of the light that reaches one of the group's nodes, given the light that leaves every node.
func (g *group) arriving(lane int, leaving []rgb.Color) (sum rgb.Color) {
	for _, hit := range g.hits[g.starts[lane]:g.starts[lane+1]] {
		sum = sum.AddScaled(leaving[hit>>8], float32(hit&255))
	}
	return sum
}

const rayCount = tuning.GatherRays

// A hemisphere is the directions of a node's rays, about a normal along Z. They are evenly spaced in elevation, as dirt
// and flood light want. For bounce, each has a weight from 0 to 255 for its cosine and its solid angle.
type hemisphere struct {
	directions [rayCount][3]float32
	weights    [rayCount]float32
	// unit is the share of the view that a weight of 1 stands for.
	unit float32
}

func newHemisphere() *hemisphere {
	h, total := &hemisphere{}, float32(0)
	for i := range h.directions {
		d := source.Direction(float64(i)*source.GoldenAngle, 90-float64((float64(i)+0.5)*(tuning.GatherCone/float64(rayCount))))
		h.directions[i], h.weights[i] = d.Array32(), float32(math.Round(510*d.Z*math.Sqrt(1-float64(d.Z*d.Z))))
		total += h.weights[i]
	}
	h.unit = 1 / total
	return h
}

// A tracer is one worker's memory.
type tracer struct {
	rays ray.Batch
	// frame is each node's two tangents and its normal.
	frame [3]shade.Vectors
	// Each node has three ranges: those of dirt, of the world's flood light and of its shader's. For each, occlusion
	// sums the share of the range by which the node's rays fall short of it.
	occlusion, inverseRanges [ray.Size][3]float32
	hits                     [ray.Size][rayCount]uint32
	counts                   [ray.Size]int
}

// trace casts the hemisphere from every node, one direction for a whole group at a time.
func (g *gatherer) trace(ctx context.Context) error {
	const mostNodes = 1 << 24
	if len(g.nodes) > mostNodes {
		return errors.New("the map has too many texels for bounce, dirt or flood light: raise the texel scale")
	}
	task := g.env.Log.Start("gather", len(g.groups))
	return par.ForScratch(ctx, g.env.Pool, len(g.groups), func(t *tracer, index int) {
		group := &g.groups[index]
		count, least := int(group.end-group.first), g.load(t, group)
		for i, d := range g.hemisphere.directions {
			for axis := range t.rays.Direction {
				to, x, y, z := &t.rays.Direction[axis], &t.frame[0][axis], &t.frame[1][axis], &t.frame[2][axis]
				for lane := range to[:count] {
					to[lane] = float32(d[0]*x[lane]) + float32(d[1]*y[lane]) + float32(d[2]*z[lane])
				}
			}
			far := max(least, g.bounceReach(d[2]))
			for lane := range t.rays.Far {
				t.rays.Far[lane] = far
			}
			g.recordHits(t, g.scene.Closest(&t.rays, ray.First(count), g.scene.Casters(int(group.receive))), d[2], g.hemisphere.weights[i])
		}
		g.storeHits(t, group)
		task.Advance(1)
	})
}

// bounceReach returns about where a large piece of a surface falls under the cut-off, for a ray that leaves at some cosine.
func (g *Reflections) bounceReach(cosine float32) float32 {
	switch {
	case g.options.Bounces == 0:
		return 0
	case g.options.ExactArea:
		return source.Everywhere
	}
	return tuning.BounceReach * float32(math.Sqrt(float64(cosine)))
}

// load sets up a group's rays, and returns how far dirt and flood light need them to go.
func (g *gatherer) load(t *tracer, group *group) (far float32) {
	far = g.fill.Flood.Range
	if g.options.Dirty {
		far = max(far, float32(g.options.DirtDepth))
	}
	for lane, node := range g.nodes[group.first:group.end] {
		normal := geom.FromArray(node.Normal)
		tangent := normal.Perpendicular()
		shade.Put(&t.rays.Origin, lane, node.Position)
		for i, axis := range [3]geom.Vec{tangent, normal.Cross(tangent), normal} {
			shade.Put(&t.frame[i], lane, axis.Array32())
		}
		t.rays.Near[lane] = 0
		if g.samples.ChartOf[node.Surface] == nil {
			t.rays.Near[lane] = tuning.VertexRayBias
		}
		own := g.materials[node.Surface].flood.Range
		t.inverseRanges[lane] = [3]float32{1 / float32(g.options.DirtDepth), 1 / max(g.fill.Flood.Range, 1), 1 / max(own, 1)}
		t.occlusion[lane], t.counts[lane], far = [3]float32{}, 0, max(far, own)
	}
	return far
}

// recordHits adds the hits of one direction to the tracer's sums and lists.
func (g *gatherer) recordHits(t *tracer, hits ray.Set, cosine, weight float32) {
	for lane := range ray.In(hits) {
		reflector, distance := &g.reflectors[t.rays.Triangle[lane]], t.rays.Far[lane]
		if reflector.sky {
			continue
		}
		for i, inverse := range t.inverseRanges[lane] {
			if short := 1 - float32(distance*inverse); short > 0 {
				t.occlusion[lane][i] += short
			}
		}
		if node, share := g.hitNode(&t.rays, lane, cosine); share > 0 {
			t.hits[lane][t.counts[lane]%rayCount] = uint32(node)<<8 | uint32(float32(weight*share)+0.5)
			t.counts[lane]++
		}
	}
}

// hitNode returns the node that a ray has hit, and the share of its light that survives the cut-off. cosine is that
// between the ray and the normal at its start.
func (g *Reflections) hitNode(rays *ray.Batch, lane int, cosine float32) (node int32, share float32) {
	const cutoff = 1 / (tuning.Reflectance * 255)
	t, distance := &g.reflectors[rays.Triangle[lane]], rays.Far[lane]
	x, y, z := rays.Direction[0][lane], rays.Direction[1][lane], rays.Direction[2][lane]
	facing := -(float32(t.normal[0]*x) + float32(t.normal[1]*y) + float32(t.normal[2]*z))
	if facing < 0 && t.twoSided {
		facing = -facing
	}
	// Dirt and flood light may send a ray further than bounce would.
	if facing <= 0 || t.area == 0 || distance > g.bounceReach(cosine) {
		return 0, 0
	}
	share = 1
	if !g.options.ExactArea {
		// The share falls from 1 to 0 around the cut-off, as a sharp cut would draw lines.
		formFactor := t.area * facing * cosine / (float32(math.Pi*distance*distance) + t.area)
		share = geom.Lesser(1, float32(formFactor*(1/cutoff))-0.5)
	}
	if share <= 0 {
		return 0, 0
	}
	node = g.nodeAt(t, rays.Origin[0][lane]+float32(x*distance), rays.Origin[1][lane]+float32(y*distance), rays.Origin[2][lane]+float32(z*distance))
	if node == atlas.None {
		return 0, 0
	}
	return node, share
}

// storeHits keeps a group's hits for the bounces, and sets its nodes' dirt and flood light.
func (g *gatherer) storeHits(t *tracer, group *group) {
	for lane, count := range t.counts[:group.end-group.first] {
		group.starts[lane+1] = group.starts[lane] + uint16(count)
	}
	group.hits = make([]uint32, 0, group.starts[group.end-group.first])
	for lane, n := 0, group.first; n < group.end; lane, n = lane+1, n+1 {
		group.hits = append(group.hits, t.hits[lane][:t.counts[lane]]...)
		surface, occlusion := g.nodes[n].Surface, &t.occlusion[lane]
		if g.options.Dirty && !g.samples.Surfaces[surface].Shader.NoDirt {
			dirt := float64(occlusion[0] / rayCount)
			if g.options.DirtGain != 1 {
				dirt = geom.Pow(dirt, g.options.DirtGain)
			}
			g.unoccluded[n] = rgb.Gray(float32(1 - min(1, float64(dirt*g.options.DirtScale))))
		}
		g.added[n] = g.fill.Flood.Color.Scale(1-float32(occlusion[1]/rayCount)).AddScaled(g.materials[surface].flood.Color, 1-float32(occlusion[2]/rayCount))
	}
}
