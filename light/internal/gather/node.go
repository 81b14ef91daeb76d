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
	"github.com/gobsp/gobsp/light/internal/atlas"
	"github.com/gobsp/gobsp/light/internal/level"
	"github.com/gobsp/gobsp/light/internal/rgb"
	"github.com/gobsp/gobsp/light/internal/source"
	"github.com/gobsp/gobsp/light/internal/tuning"
)

// findCover marks the samples that have something close above them, such as a low shelf.
func (g *gatherer) findCover(ctx context.Context) error {
	g.covered = make([]bool, len(g.samples.Points))
	return par.ForScratch(ctx, g.env.Pool, len(g.samples.Blocks), func(rays *ray.Batch, index int) {
		block := &g.samples.Blocks[index]
		if block.Vertex {
			return
		}
		for i, sample := range block.Samples {
			s := &g.samples.Points[sample]
			rays.Aim(i, geom.FromArray(s.Position), geom.FromArray(s.Normal), float32(g.samples.ChartOf[s.Surface].Step))
		}
		hits := g.scene.Blocked(rays, ray.First(len(block.Samples)), g.scene.Casters(int(block.Receive)))
		for ; hits != 0; hits &= hits - 1 {
			g.covered[block.Samples[bits.TrailingZeros64(hits)]] = true
		}
	})
}

// link returns a sample's neighbour one way, unless only one of the two is covered. The view changes
// too sharply there for light to be interpolated or blurred.
func (g *gatherer) link(sample int32, way int) int32 {
	if next := g.samples.Points[sample].Links[way]; next != atlas.None && g.covered[next] == g.covered[sample] {
		return next
	}
	return atlas.None
}

// between returns the two neighbours from which a sample is interpolated, or nil if it is a node.
func (g *gatherer) between(sample int32) []int32 {
	switch s := &g.samples.Points[sample]; {
	case g.options.GatherEveryTexel:
	case s.X&1 == 1 && g.link(sample, 0) != atlas.None && g.link(sample, 1) != atlas.None:
		return s.Links[:2]
	case s.Y&1 == 1 && g.link(sample, 2) != atlas.None && g.link(sample, 3) != atlas.None:
		return s.Links[2:]
	}
	return nil
}

// interpolate returns a sample's gathered light and dirt. It recurses at most twice: to an even column, then to an even
// row.
func (g *gatherer) interpolate(sample int32) (added, unoccluded rgb.Color) {
	pair := g.between(sample)
	if pair == nil {
		return g.added[g.nodeOf[sample]], g.unoccluded[g.nodeOf[sample]]
	}
	added, unoccluded = g.interpolate(pair[0])
	moreAdded, moreUnoccluded := g.interpolate(pair[1])
	return added.Add(moreAdded).Scale(0.5), unoccluded.Add(moreUnoccluded).Scale(0.5)
}

// prepare chooses the nodes, and makes the materials and the reflectors.
func (g *gatherer) prepare(ctx context.Context) error {
	surfaces := g.samples.Surfaces
	var shaders []*shader.Shader
	numbers := map[*shader.Shader]int{}
	for i := range surfaces {
		if s := &surfaces[i]; g.options.Bounces > 0 && reflects(s) && numbers[s.Shader] == 0 {
			shaders = append(shaders, s.Shader)
			numbers[s.Shader] = len(shaders)
		}
	}
	albedos := make([]rgb.Color, 1+len(shaders))
	err := g.env.Pool.For(ctx, len(albedos), func(i int) {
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
		g.materials = append(g.materials, material{albedos[numbers[surfaces[i].Shader]], source.FloodOf(surfaces[i].Shader.Flood, g.options)})
	}
	const chunk = 1024
	g.reflectors = make([]reflector, len(g.scene.Origins))
	return g.env.Pool.For(ctx, (len(g.reflectors)+chunk-1)/chunk, func(part int) {
		for i := part * chunk; i < min((part+1)*chunk, len(g.reflectors)); i++ {
			if origin := g.scene.Origins[i]; origin.Surface != atlas.None {
				g.reflectors[i] = g.newReflector(origin.Surface, int(origin.Triangle))
			}
		}
	})
}

func reflects(s *level.Surface) bool {
	return s.Lit() && s.Shader.BounceScale > 0 && !s.Shader.Autosprite && !s.Shader.Compile.Has(game.Sky|game.SeeThrough)
}

func (g *gatherer) albedo(s *shader.Shader) rgb.Color {
	mean := g.samples.Assets.LightMean(s)
	color := rgb.Of(geom.V(mean[0], mean[1], mean[2])).Scale(1.0 / 255)
	if g.options.SRGBTextures {
		color = color.FromSRGB()
	}
	if share := float32(g.options.BounceColor); share != 1 {
		color = color.Scale(share).AddScaled(rgb.Gray((color.R+color.G+color.B)/3), 1-share)
	}
	return color.Scale(float32(tuning.Reflectance * s.BounceScale * g.options.BounceScale))
}

// chooseNodes picks and links the nodes. It numbers them block by block, and starts a new group wherever the rays of
// the last would no longer travel together.
func (g *gatherer) chooseNodes() {
	const widest, leastCosine = 640, 0.5
	samples := g.samples.Points
	g.nodeOf, g.nodes = make([]int32, len(samples)), make([]atlas.Sample, 0, len(samples)/2)
	var bounds geom.Box
	for _, block := range g.samples.Blocks {
		for _, sample := range block.Samples {
			s := &samples[sample]
			if g.between(sample) != nil {
				continue
			}
			n, last := int32(len(g.nodes)), len(g.groups)-1
			bounds = bounds.Add(geom.FromArray(s.Position))
			if size := bounds.Size(); last < 0 || n-g.groups[last].first == ray.Size || g.groups[last].receive != block.Receive || max(size.X, size.Y, size.Z) > widest ||
				sample == block.Samples[0] && geom.FromArray(s.Normal).Dot(geom.FromArray(g.nodes[n-1].Normal)) < leastCosine {
				g.groups, bounds = append(g.groups, group{first: n, receive: block.Receive}), geom.EmptyBox().Add(geom.FromArray(s.Position))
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
			if link != atlas.None && g.between(link) != nil {
				link = g.link(link, way)
			}
			if link != atlas.None {
				link = g.nodeOf[link]
			}
			g.nodes[g.nodeOf[i]].Links[way] = link
		}
	}
	g.added, g.unoccluded = make([]rgb.Color, len(g.nodes)), slices.Repeat([]rgb.Color{rgb.Gray(1)}, len(g.nodes))
}

// A reflector is a triangle of the scene as a ray sees it: it turns a hit into the node whose light is reflected there.
type reflector struct {
	// toChart has the rows of the matrix that takes (x, y, z, 1) in the world to a column and a row of the chart.
	toChart [2][4]float32
	normal  [3]float32
	// area is the triangle's pieceArea, or 0 if it reflects nothing.
	area float32
	// Without a chart, node serves the whole triangle.
	chart         *atlas.Raster
	node          int32
	twoSided, sky bool
}

func (g *gatherer) newReflector(index int32, triangle int) reflector {
	s := &g.samples.Surfaces[index]
	area := s.AreaVector(triangle)
	t := reflector{normal: area.Unit().Array32(), chart: g.samples.RasterOf(index), node: atlas.None, twoSided: s.Shader.TwoSided, sky: s.Sky()}
	if g.materials[index].albedo == (rgb.Color{}) || area.Len() == 0 {
		return t
	}
	t.area = float32(pieceArea(s, triangle))
	if t.chart == nil {
		for _, c := range s.Triangles[triangle] {
			if sample := g.samples.VertexSamples[index][c]; sample != atlas.None {
				t.node = g.nodeOf[sample]
			}
		}
		return t
	}
	a, b, c := s.Points(triangle)
	normal := b.Sub(a).Cross(c.Sub(a))
	toB, toC := c.Sub(a).Cross(normal).Scale(1/normal.Dot(normal)), normal.Cross(b.Sub(a)).Scale(1/normal.Dot(normal))
	at := t.chart.Corners(&s.Mesh, triangle)
	for i, x := range [2][3]float64{{at[0].X, at[1].X, at[2].X}, {at[0].Y, at[1].Y, at[2].Y}} {
		slope := toB.Scale(x[1]-x[0]).AddScaled(toC, x[2]-x[0])
		t.toChart[i] = [4]float32{float32(slope.X), float32(slope.Y), float32(slope.Z), float32(x[0] - slope.Dot(a) + 0.5)}
	}
	return t
}

// pieceArea estimates the area of each light that q3map2 would cut a reflecting triangle into. Its cut-off applies to
// each piece alone, so this decides how far the bounce carries.
func pieceArea(s *level.Surface, triangle int) float64 {
	a, b, c := s.Points(triangle)
	area, size := s.AreaVector(triangle).Len(), a.Max(b).Max(c).Sub(a.Min(b).Min(c)).Array()
	if s.Record.Type == bsp.Patch {
		area *= tuning.PatchGain
	}
	slices.Sort(size[:])
	pieces := 1.0
	for _, length := range size[1:] {
		for limit := max(1, cmp.Or(s.Shader.LightSubdivide, tuning.BouncePiece)); length > limit; length /= 2 {
			pieces *= 2
		}
	}
	return area / math.Max(1, float64(pieces*tuning.PieceFill))
}

// nodeAt returns the node at a point of the triangle, or None.
func (g *Reflections) nodeAt(t *reflector, x, y, z float32) int32 {
	if t.chart == nil {
		return t.node
	}
	var at [2]int
	for i, size := range [2]int{t.chart.Width, t.chart.Height} {
		m := &t.toChart[i]
		if place := float32(m[0]*x) + float32(m[1]*y) + float32(m[2]*z) + m[3]; place >= float32(size) {
			at[i] = size - 1
		} else if place > 0 {
			at[i] = int(place)
		}
	}
	if sample := t.chart.SampleAt[at[1]*t.chart.Width+at[0]]; sample != atlas.None {
		return g.nodeOf[sample]
	}
	return atlas.None
}
