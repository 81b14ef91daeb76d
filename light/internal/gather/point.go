package gather

import (
	"context"
	"math/bits"

	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/geom/ray"
	"github.com/gobsp/gobsp/internal/par"
	"github.com/gobsp/gobsp/light/internal/direct"
	"github.com/gobsp/gobsp/light/internal/rgb"
	"github.com/gobsp/gobsp/light/internal/source"
)

// Points adds flood light to the glows of some clouds, and bounced light if that is asked for.
func (g *Gatherer) Points(ctx context.Context, clouds []direct.Cloud) error {
	flood, bounce := g.Fill.Flood, g.Options.BounceGrid && g.reflected != nil
	if !bounce && flood == (source.Flood{}) {
		return nil
	}
	return par.ForScratch(ctx, g.Pool, len(clouds), func(rays *ray.Batch, index int) {
		cloud := clouds[index]
		var bounced [ray.Size]direct.Glow
		var nearness [ray.Size]float32
		for i := range rayCount {
			way := onSphere(i)
			for lane, p := range cloud.Points {
				rays.Aim(lane, geom.FromArray(p), way, max(flood.Range, g.bounceReach(1)))
			}
			for hits := g.Scene.Closest(rays, ray.First(len(cloud.Points)), g.Scene.Casters(1)); hits != 0; hits &= hits - 1 {
				lane := bits.TrailingZeros64(hits) % ray.Size
				if !g.targets[rays.Triangle[lane]].sky {
					nearness[lane] += max(0, 1-rays.Far[lane]/max(flood.Range, 1))
				}
				if node, share := g.seen(rays, lane, 1); bounce && share > 0 {
					// A sphere is four times the disc that form factors are measured by.
					light, glow := g.reflected[node].Scale(share*4/rayCount), &bounced[lane]
					glow.Total, glow.Toward = glow.Total.Add(light), glow.Toward.AddScaled(rgb.Of(way), float32(light.Vec().Len()))
				}
			}
		}
		for lane := range cloud.Glows {
			addDiffuse(&cloud.Glows[lane], bounced[lane])
			// Flood light counts once for each half of the sphere, and comes mostly from above.
			light := flood.Color.Scale(3 * (1 - float32(nearness[lane]/rayCount)))
			addDiffuse(&cloud.Glows[lane], direct.Glow{Total: light, Toward: rgb.Color{B: float32(light.Vec().Len() / 2)}})
		}
	})
}

func onSphere(i int) geom.Vec {
	const degrees = 57.29577951308232
	return source.Direction(float64(i)*source.GoldenAngle, 90-float64(geom.Acos(float64(rayCount-2*i-1)/rayCount)*degrees))
}

// addDiffuse adds light that comes from all around, a little more strongly from its Toward.
func addDiffuse(glow *direct.Glow, more direct.Glow) {
	strength := more.Total.Vec().Len()
	if strength == 0 {
		return
	}
	before := glow.Toward.Vec().Unit()
	glow.Total, glow.Toward = glow.Total.Add(more.Total), glow.Toward.Add(more.Toward)
	after := glow.Toward.Vec().Unit()
	share := max(0, 0.25+more.Toward.Vec().Dot(after)/(2*strength))
	glow.Directed = glow.Directed.Scale(float32(max(0, before.Dot(after)))).AddScaled(more.Total, float32(share))
}
