package gather

import (
	"context"
	"errors"
	"math"
	"math/bits"

	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/geom/ray"
	"github.com/gobsp/gobsp/internal/par"
	"github.com/gobsp/gobsp/light/internal/chart"
	"github.com/gobsp/gobsp/light/internal/rgb"
	"github.com/gobsp/gobsp/light/internal/shade"
	"github.com/gobsp/gobsp/light/internal/source"
)

// A group is up to 64 nodes whose rays are traced together.
type group struct {
	first, end int32
	shadows    int32
	// hits has what each node sees, up to ends of its lane: a node above a byte of weight.
	hits []uint32
	ends [ray.Size]uint16
	// unit is the share of the view that a weight of 1 stands for.
	unit float32
}

func (g *group) receive(lane int, leaving []rgb.Color) (sum rgb.Color) {
	start := uint16(0)
	if lane > 0 {
		start = g.ends[lane-1]
	}
	for _, hit := range g.hits[start:g.ends[lane]] {
		sum = sum.AddScaled(leaving[hit>>8], float32(hit&255))
	}
	return sum.Scale(g.unit)
}

const rayCount = 48

// A fan is the directions of a node's rays, about a normal along Z. They are even in elevation,
// as dirt and flood light want; weights makes them even in the share of light that they bring.
type fan struct {
	directions [rayCount][3]float32
	weights    [rayCount]float32
	unit       float32
}

func newFan() *fan {
	const widest = 88
	f, total := &fan{}, float32(0)
	for i := range f.directions {
		d := source.Direction(float64(i)*source.GoldenAngle, 90-float64((float64(i)+0.5)*(widest/float64(rayCount))))
		f.directions[i], f.weights[i] = d.Array32(), float32(math.Round(510*d.Z*math.Sqrt(1-float64(d.Z*d.Z))))
		total += f.weights[i]
	}
	f.unit = 1 / total
	return f
}

// A tracer is one worker's memory.
type tracer struct {
	rays ray.Batch
	// frame is each node's two tangents and its normal.
	frame [3]shade.Vectors
	// For each node, nearness sums how far short of three ranges its rays end: dirt's, the world's flood's and its own flood's.
	nearness, inverse [ray.Size][3]float32
	hits              [ray.Size][rayCount]uint32
	counts            [ray.Size]int
}

func (g *Gatherer) trace(ctx context.Context) error {
	const mostNodes = 1 << 24
	if len(g.nodes) > mostNodes {
		return errors.New("the map has too many texels for bounce, dirt or flood light: raise the texel scale")
	}
	f, task := newFan(), g.Log.Start("gather", len(g.groups))
	return par.ForScratch(ctx, g.Pool, len(g.groups), func(t *tracer, index int) {
		group := &g.groups[index]
		count, least := int(group.end-group.first), g.load(t, group)
		for i, d := range f.directions {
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
			g.note(t, g.Scene.Closest(&t.rays, ray.First(count), g.Scene.Casters(int(group.shadows))), d[2], f.weights[i])
		}
		g.keep(t, group)
		group.unit = f.unit
		task.Advance(1)
	})
}

// bounceReach returns about where a large piece of a surface falls under the cut-off, for a ray that leaves at some cosine.
func (g *Gatherer) bounceReach(cosine float32) float32 {
	const straightAhead = 1280
	switch {
	case g.Options.Bounces == 0:
		return 0
	case g.Options.ExactArea:
		return source.Everywhere
	}
	return straightAhead * float32(math.Sqrt(float64(cosine)))
}

// load sets up a group's rays, and returns how far dirt and flood light need them to go.
func (g *Gatherer) load(t *tracer, group *group) (far float32) {
	far = g.Fill.Flood.Range
	if g.Options.Dirty {
		far = max(far, float32(g.Options.DirtDepth))
	}
	for lane, node := range g.nodes[group.first:group.end] {
		normal := geom.FromArray(node.Normal)
		tangent := normal.Perpendicular()
		shade.Put(&t.rays.Origin, lane, node.Position)
		for i, axis := range [3]geom.Vec{tangent, normal.Cross(tangent), normal} {
			shade.Put(&t.frame[i], lane, axis.Array32())
		}
		if t.rays.Near[lane] = 0; g.Atlas.SheetOf[node.Surface] == nil {
			t.rays.Near[lane] = chart.VertexBlindness
		}
		own := g.finishes[node.Surface].flood.Range
		t.inverse[lane] = [3]float32{1 / float32(g.Options.DirtDepth), 1 / max(g.Fill.Flood.Range, 1), 1 / max(own, 1)}
		t.nearness[lane], t.counts[lane], far = [3]float32{}, 0, max(far, own)
	}
	return far
}

// note takes in the hits of one direction.
func (g *Gatherer) note(t *tracer, hits ray.Set, cosine, weight float32) {
	for ; hits != 0; hits &= hits - 1 {
		lane := bits.TrailingZeros64(hits) % ray.Size
		target, distance := &g.targets[t.rays.Triangle[lane]], t.rays.Far[lane]
		if target.sky {
			continue
		}
		for i, inverse := range t.inverse[lane] {
			if short := 1 - float32(distance*inverse); short > 0 {
				t.nearness[lane][i] += short
			}
		}
		if node, share := g.seen(&t.rays, lane, cosine); share > 0 {
			t.hits[lane][t.counts[lane]%rayCount] = uint32(node)<<8 | uint32(float32(weight*share)+0.5)
			t.counts[lane]++
		}
	}
}

// seen returns the node that a ray has hit, and how much of its light survives the cut-off.
// cosine is that of the ray at its start.
func (g *Gatherer) seen(rays *ray.Batch, lane int, cosine float32) (node int32, share float32) {
	const cutoff = 1 / (Reflectance * 255)
	t, distance := &g.targets[rays.Triangle[lane]], rays.Far[lane]
	x, y, z := rays.Direction[0][lane], rays.Direction[1][lane], rays.Direction[2][lane]
	facing := -(float32(t.normal[0]*x) + float32(t.normal[1]*y) + float32(t.normal[2]*z))
	if facing < 0 && t.twoSided {
		facing = -facing
	}
	// Dirt and flood light may send a ray further than bounce would.
	if facing <= 0 || t.area == 0 || distance > g.bounceReach(cosine) {
		return 0, 0
	}
	if share = 1; !g.Options.ExactArea {
		// The cut is softened, so that it draws no lines.
		formFactor := t.area * facing * cosine / (float32(math.Pi*distance*distance) + t.area)
		if share = float32(formFactor*(1/cutoff)) - 0.5; share <= 0 {
			return 0, 0
		} else if share > 1 {
			share = 1
		}
	}
	node = g.nodeAt(t, rays.Origin[0][lane]+float32(x*distance), rays.Origin[1][lane]+float32(y*distance), rays.Origin[2][lane]+float32(z*distance))
	if node < 0 {
		return 0, 0
	}
	return node, share
}

// keep stores what a group's rays found.
func (g *Gatherer) keep(t *tracer, group *group) {
	total := 0
	for lane, count := range t.counts[:group.end-group.first] {
		total += count
		group.ends[lane] = uint16(total)
	}
	group.hits = make([]uint32, 0, total)
	for lane, n := 0, group.first; n < group.end; lane, n = lane+1, n+1 {
		group.hits = append(group.hits, t.hits[lane][:t.counts[lane]]...)
		surface, nearness := g.nodes[n].Surface, &t.nearness[lane]
		if g.Options.Dirty && !g.Atlas.Level.Surfaces[surface].Shader.NoDirt {
			dirt := float64(nearness[0] / rayCount)
			if g.Options.DirtGain != 1 {
				dirt = geom.Pow(dirt, g.Options.DirtGain)
			}
			g.clean[n] = rgb.Gray(float32(1 - min(1, float64(dirt*g.Options.DirtScale))))
		}
		g.added[n] = g.Fill.Flood.Color.Scale(1-float32(nearness[1]/rayCount)).AddScaled(g.finishes[surface].flood.Color, 1-float32(nearness[2]/rayCount))
	}
}
