package gather

import (
	"cmp"
	"context"
	"math"
	"math/bits"
	"slices"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/asset/shader"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/geom/ray"
	"github.com/gobsp/gobsp/internal/par"
	"github.com/gobsp/gobsp/light/internal/chart"
	"github.com/gobsp/gobsp/light/internal/level"
	"github.com/gobsp/gobsp/light/internal/rgb"
)

// findCover marks the samples that have something close above them, such as a low shelf.
func (g *Gatherer) findCover(ctx context.Context) error {
	g.covered = make([]bool, len(g.Atlas.Samples))
	return par.ForScratch(ctx, g.Pool, len(g.Atlas.Blocks), func(rays *ray.Batch, index int) {
		block := &g.Atlas.Blocks[index]
		if block.Vertex {
			return
		}
		for i, sample := range block.Samples {
			s := &g.Atlas.Samples[sample]
			rays.Aim(i, geom.FromArray(s.Position), geom.FromArray(s.Normal), float32(g.Atlas.SheetOf[s.Surface].Step))
		}
		hits := g.Scene.Blocked(rays, ray.First(len(block.Samples)), g.Scene.Casters(int(block.Receive)))
		for ; hits != 0; hits &= hits - 1 {
			g.covered[block.Samples[bits.TrailingZeros64(hits)]] = true
		}
	})
}

// link returns a sample's neighbour one way, unless only one of the two is covered. The view changes
// too sharply there for light to be interpolated or blurred.
func (g *Gatherer) link(sample int32, way int) int32 {
	if next := g.Atlas.Samples[sample].Links[way]; next != chart.None && g.covered[next] == g.covered[sample] {
		return next
	}
	return chart.None
}

// between returns the links on either side of a sample whose value can be taken from theirs, or nil for a node.
func (g *Gatherer) between(sample int32) []int32 {
	switch s := &g.Atlas.Samples[sample]; {
	case g.Options.GatherEveryTexel:
	case s.X&1 == 1 && g.link(sample, 0) != chart.None && g.link(sample, 1) != chart.None:
		return s.Links[:2]
	case s.Y&1 == 1 && g.link(sample, 2) != chart.None && g.link(sample, 3) != chart.None:
		return s.Links[2:]
	}
	return nil
}

// interpolate ends within two steps, as each leads to an even column or an even row.
func (g *Gatherer) interpolate(sample int32) (added, clean rgb.Color) {
	pair := g.between(sample)
	if pair == nil {
		return g.added[g.nodeOf[sample]], g.clean[g.nodeOf[sample]]
	}
	added, clean = g.interpolate(pair[0])
	moreAdded, moreClean := g.interpolate(pair[1])
	return added.Add(moreAdded).Scale(0.5), clean.Add(moreClean).Scale(0.5)
}

func (g *Gatherer) prepare(ctx context.Context) error {
	surfaces := g.Atlas.Level.Surfaces
	var shaders []*shader.Shader
	numbers := map[*shader.Shader]int{}
	for i := range surfaces {
		if s := &surfaces[i]; g.Options.Bounces > 0 && reflects(s) && numbers[s.Shader] == 0 {
			shaders = append(shaders, s.Shader)
			numbers[s.Shader] = len(shaders)
		}
	}
	albedos := make([]rgb.Color, 1+len(shaders))
	err := g.Pool.For(ctx, len(albedos), func(i int) {
		if i == 0 {
			g.chooseNodes()
		} else {
			albedos[i] = g.albedo(shaders[i-1])
		}
	})
	if err != nil {
		return err
	}
	for i := range surfaces {
		g.finishes[i].albedo = albedos[numbers[surfaces[i].Shader]]
	}
	const chunk = 1024
	g.targets = make([]target, len(g.Scene.Origins))
	return g.Pool.For(ctx, (len(g.targets)+chunk-1)/chunk, func(part int) {
		for i := part * chunk; i < min((part+1)*chunk, len(g.targets)); i++ {
			if origin := g.Scene.Origins[i]; origin.Surface != chart.None {
				g.targets[i] = g.newTarget(origin.Surface, int(origin.Triangle))
			}
		}
	})
}

func reflects(s *level.Surface) bool {
	return s.Lit() && s.Shader.BounceScale > 0 && !s.Shader.Autosprite && !s.Shader.Compile.Has(game.Sky|game.SeeThrough)
}

func (g *Gatherer) albedo(s *shader.Shader) rgb.Color {
	mean := g.Atlas.Level.Assets.LightMean(s)
	color := rgb.Of(geom.V(mean[0], mean[1], mean[2])).Scale(1.0 / 255)
	if g.Options.SRGBTextures {
		color = color.FromSRGB()
	}
	return color.Scale(float32(Reflectance * s.BounceScale * g.Options.BounceScale))
}

// chooseNodes numbers the nodes block by block, so that any 64 in a row are close together.
func (g *Gatherer) chooseNodes() {
	const widest, leastCosine = 640, 0.5
	samples := g.Atlas.Samples
	g.nodeOf, g.nodes = make([]int32, len(samples)), make([]chart.Sample, 0, len(samples)/2)
	var bounds geom.Box
	for _, block := range g.Atlas.Blocks {
		for _, sample := range block.Samples {
			s := &samples[sample]
			if g.between(sample) != nil {
				continue
			}
			n, last := int32(len(g.nodes)), len(g.groups)-1
			bounds = bounds.Add(geom.FromArray(s.Position))
			if size := bounds.Size(); last < 0 || n-g.groups[last].first == ray.Size || g.groups[last].shadows != block.Receive || max(size.X, size.Y, size.Z) > widest ||
				sample == block.Samples[0] && geom.FromArray(s.Normal).Dot(geom.FromArray(g.nodes[n-1].Normal)) < leastCosine {
				g.groups, bounds = append(g.groups, group{first: n, shadows: block.Receive}), geom.EmptyBox().Add(geom.FromArray(s.Position))
			}
			g.nodeOf[sample], g.nodes, g.groups[len(g.groups)-1].end = n, append(g.nodes, *s), n+1
		}
	}
	for i := range samples {
		nearest := int32(i)
		for pair := g.between(nearest); pair != nil; pair = g.between(nearest) {
			nearest = pair[0]
		}
		g.nodeOf[i] = g.nodeOf[nearest]
	}
	for i := range int32(len(samples)) {
		if g.between(i) != nil {
			continue
		}
		for way := range samples[i].Links {
			link := g.link(i, way)
			if link != chart.None && g.between(link) != nil {
				link = g.link(link, way)
			}
			if link != chart.None {
				link = g.nodeOf[link]
			}
			g.nodes[g.nodeOf[i]].Links[way] = link
		}
	}
	g.added, g.clean = make([]rgb.Color, len(g.nodes)), slices.Repeat([]rgb.Color{rgb.Gray(1)}, len(g.nodes))
}

// A target turns a point on a triangle into the node whose light it reflects.
type target struct {
	// toSheet gives the sheet's X and Y from a position and a 1.
	toSheet [2][4]float32
	normal  [3]float32
	// area is that of the patch of surface that counts as one light, or 0 if the triangle reflects nothing.
	area float32
	// Without a sheet, node serves the whole triangle.
	sheet         *chart.Sheet
	node          int32
	twoSided, sky bool
}

func (g *Gatherer) newTarget(index int32, triangle int) target {
	s := &g.Atlas.Level.Surfaces[index]
	area := s.AreaVector(triangle)
	t := target{normal: area.Unit().Array32(), sheet: g.Atlas.SheetOf[index], node: chart.None, twoSided: s.Shader.TwoSided, sky: s.Sky()}
	if g.finishes[index].albedo == (rgb.Color{}) || area.Len() == 0 {
		return t
	}
	t.area = float32(pieceArea(s, triangle))
	if t.sheet == nil {
		for _, c := range s.Triangles[triangle] {
			if sample := g.Atlas.VertexSamples[index][c]; sample != chart.None {
				t.node = g.nodeOf[sample]
			}
		}
		return t
	}
	a, b, c := s.Points(triangle)
	normal := b.Sub(a).Cross(c.Sub(a))
	toB, toC := c.Sub(a).Cross(normal).Scale(1/normal.Dot(normal)), normal.Cross(b.Sub(a)).Scale(1/normal.Dot(normal))
	at := t.sheet.Corners(&s.Mesh, triangle)
	for i := range t.toSheet {
		slope := toB.Scale(at[1].At(i)-at[0].At(i)).AddScaled(toC, at[2].At(i)-at[0].At(i))
		t.toSheet[i] = [4]float32{float32(slope.X), float32(slope.Y), float32(slope.Z), float32(at[0].At(i) - slope.Dot(a) + 0.5)}
	}
	return t
}

// pieceArea returns the size of the lights that a triangle would become if it were an emitter. The
// cut-off of faint light applies to each, and mappers' bounce is as dim as that makes it.
func pieceArea(s *level.Surface, triangle int) float64 {
	const defaultSize, patchGain = 256, 3
	a, b, c := s.Points(triangle)
	area, size := s.AreaVector(triangle).Len(), a.Max(b).Max(c).Sub(a.Min(b).Min(c)).Array()
	if s.Record.Type == bsp.Patch {
		area *= patchGain
	}
	slices.Sort(size[:])
	pieces := 1.0
	for _, length := range size[1:] {
		for limit := max(1, cmp.Or(s.Shader.LightSubdivide, defaultSize)); length > limit; length /= 2 {
			pieces *= 2
		}
	}
	// About half of the cells around a triangle are empty.
	return area / math.Max(1, float64(pieces*0.6))
}

// nodeAt returns the node at a point of the triangle, or None.
func (g *Gatherer) nodeAt(t *target, x, y, z float32) int32 {
	if t.sheet == nil {
		return t.node
	}
	var at [2]int
	for i, size := range [2]int{t.sheet.Width, t.sheet.Height} {
		m := &t.toSheet[i]
		if place := float32(m[0]*x) + float32(m[1]*y) + float32(m[2]*z) + m[3]; place >= float32(size) {
			at[i] = size - 1
		} else if place > 0 {
			at[i] = int(place)
		}
	}
	if sample := t.sheet.Cells[at[1]*t.sheet.Width+at[0]]; sample != chart.None {
		return g.nodeOf[sample]
	}
	return chart.None
}
