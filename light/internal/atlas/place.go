package atlas

import (
	"cmp"
	"slices"

	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/geom/ray"
	"github.com/gobsp/gobsp/light/internal/level"
	"github.com/gobsp/gobsp/light/internal/shadow"
)

// A placer is one worker's memory for finding samples.
type placer struct {
	geometry *level.Geometry
	scene    *shadow.Scene
	chart    *Raster

	faces     []face
	texels    []texelState
	crossings []crossing
	pairs     []Bleed
	wallHits  []wallHit
	rays      ray.Batch
	// region holds the solids near the samples of one square of texels, and surroundings those wherever they may be
	// moved.
	region, surroundings level.Region
}

// A texelState is a texel of the chart while its sample is being placed.
type texelState struct {
	// face is the index of the face that the sample lies on, or None for a texel without a sample.
	face int32
	// cut says that a wall stands before the next texel along X, or along Y.
	cut [2]bool
	// obstructed says that a wall stands on some side of the texel, or that its sample was dropped inside one.
	obstructed bool
	// at is where the sample is on the chart, and gap the squared distance from the texel's centre to its face.
	at               Point
	gap              float64
	position, normal geom.Vec
}

const tileSide = 8

func (p *placer) placeChart(b *batch) {
	chart := p.chart
	p.faces = p.faces[:0]
	for _, index := range chart.Surfaces {
		mesh := &p.geometry.Surfaces[index].Mesh
		for t := range mesh.Triangles {
			f := face{surface: index, triangle: int32(t), corners: chart.Corners(mesh, t)}
			if f.setWeights() {
				f.setWorldFrame(&p.geometry.Surfaces[index])
				p.faces = append(p.faces, f)
			}
		}
	}
	p.rasterize()
	p.eachTile(p.avoidSolids)
	p.findWalls()
	p.findBleeds()
	p.collectSamples(b)
}

// eachTile calls visit with the texels that have samples, a square of 64 at a time, which is one batch of rays.
func (p *placer) eachTile(visit func(texels []int)) {
	width, height := p.chart.Width, p.chart.Height
	var memory [tileSide * tileSide]int
	for top := 0; top < height; top += tileSide {
		for left := 0; left < width; left += tileSide {
			texels := memory[:0]
			for y := top; y < min(top+tileSide, height); y++ {
				for texel := y*width + left; texel < y*width+min(left+tileSide, width); texel++ {
					if p.texels[texel].face != None {
						texels = append(texels, texel)
					}
				}
			}
			if len(texels) > 0 {
				visit(texels)
			}
		}
	}
}

// setWorldFrame works out the face's position and normals in the world.
func (f *face) setWorldFrame(s *level.Surface) {
	corners := &s.Triangles[f.triangle]
	a, b, c := &s.Corners[corners[0]], &s.Corners[corners[1]], &s.Corners[corners[2]]
	f.up = s.Plane()
	if f.up == (geom.Vec{}) {
		f.up = cmp.Or(s.AreaVector(int(f.triangle)).Unit(), a.Normal, geom.Axis(2))
	}
	f.base, f.toB, f.toC = a.Position.AddScaled(f.up, s.Shader.SampleOffset), b.Position.Sub(a.Position), c.Position.Sub(a.Position)
	if a.Normal != f.up || b.Normal != f.up || c.Normal != f.up {
		f.normals = &[3]geom.Vec{a.Normal, b.Normal, c.Normal}
	}
}

// toWorld sets a sample's position and normal from its place on the chart.
func (p *placer) toWorld(t *texelState) {
	f := &p.faces[t.face]
	u, v := f.weights(t.at)
	t.position, t.normal = f.base.AddScaled(f.toB, u).AddScaled(f.toC, v), f.up
	if n := f.normals; n != nil {
		if normal := n[0].Scale(1-u-v).AddScaled(n[1], u).AddScaled(n[2], v).Unit(); normal.Dot(f.up) > 0 {
			t.normal = normal
		}
	}
}

// avoidSolids puts some texels' samples in the world, and moves or drops those that land in a solid.
func (p *placer) avoidSolids(texels []int) {
	bounds := geom.EmptyBox()
	for _, texel := range texels {
		p.toWorld(&p.texels[texel])
		bounds = bounds.Add(p.texels[texel].position)
	}
	p.region.Load(p.geometry, bounds)
	loaded := false
	for _, texel := range texels {
		t := &p.texels[texel]
		open, obstacle := p.region.Obstacle(t.position)
		if open {
			continue
		}
		if obstacle != nil && !loaded {
			p.surroundings.Load(p.geometry, bounds.Grow(float64(3*p.chart.Step)))
			loaded = true
		}
		if obstacle == nil || !p.escape(t, texel, obstacle) {
			t.face, t.obstructed = None, true
		}
	}
}

// collectSamples fills the batch, and links neighbours. It cuts the chart into horizontal bands and numbers the samples
// column by column in each, so that any 64 in a row are close together.
func (p *placer) collectSamples(b *batch) {
	const longestRun = 2 * tileSide
	chart := p.chart
	count := 0
	p.eachTile(func(texels []int) { count += len(texels) })
	b.samples, chart.SampleAt = make([]Sample, 0, count), slices.Repeat([]int32{None}, len(p.texels))
	class := classOf(&p.geometry.Surfaces[chart.Surfaces[0]], false)
	bands := (chart.Height + tileSide) / (tileSide + 1)
	for band := range bands {
		start := -longestRun
		for x := range chart.Width {
			for y := band * chart.Height / bands; y < (band+1)*chart.Height/bands; y++ {
				t := &p.texels[y*chart.Width+x]
				if t.face == None {
					continue
				}
				chart.SampleAt[y*chart.Width+x] = int32(len(b.samples))
				b.add(Sample{t.position.Array32(), t.normal.Array32(), [4]int32{None, None, None, None}, p.faces[t.face].surface, uint16(x), uint16(y)},
					class, x >= start+longestRun)
				if b.runs[len(b.runs)-1].count == 1 {
					start = x
				}
			}
		}
	}
	for i := range b.samples {
		texel := int(b.samples[i].Y)*chart.Width + int(b.samples[i].X)
		for axis := range 2 {
			if next := p.next(texel, axis); next != None && !p.texels[texel].cut[axis] {
				b.samples[i].Links[2*axis+1], b.samples[chart.SampleAt[next]].Links[2*axis] = chart.SampleAt[next], int32(i)
			}
		}
	}
}

// next returns the following texel along an axis, if there is one with a sample.
func (p *placer) next(texel, axis int) int {
	next := texel + p.chart.Width
	if axis == 0 {
		next = texel + 1
	}
	if axis == 0 && next%p.chart.Width == 0 || next >= len(p.texels) || p.texels[next].face == None {
		return None
	}
	return next
}

// vertexNudge is the step, in units, by which a vertex's sample is moved out of a wall, once or twice.
const vertexNudge = 4

// placeVertices gives each corner of a surface a sample, or None if no open space is near.
func (p *placer) placeVertices(b *batch) (samples []int32) {
	s := &p.geometry.Surfaces[b.surface]
	samples = slices.Repeat([]int32{None}, len(s.Corners))
	class := classOf(s, true)
	class.NoShadows = class.NoShadows || p.chart != nil
	p.region.Load(p.geometry, s.Bounds().Grow(max(s.Shader.SampleOffset, -s.Shader.SampleOffset)+2*vertexNudge))
	for t, corners := range s.Triangles {
		p0, p1, p2 := s.Points(t)
		center := p0.Add(p1).Add(p2).Scale(1.0 / 3)
		for _, c := range corners {
			if samples[c] != None {
				continue
			}
			corner := &s.Corners[c]
			normal := cmp.Or(corner.Normal.Unit(), s.AreaVector(t).Unit(), geom.Axis(2))
			if at, open := p.roomNear(corner.Position.AddScaled(normal, s.Shader.SampleOffset), center.Sub(corner.Position)); open {
				samples[c] = int32(len(b.samples))
				b.add(Sample{at.Array32(), normal.Array32(), [4]int32{None, None, None, None}, b.surface, 0, 0}, class, false)
			}
		}
	}
	return samples
}

// roomNear looks for open space a little way into a vertex's triangle, then all around, then in the triangle's middle.
func (p *placer) roomNear(vertex, inward geom.Vec) (geom.Vec, bool) {
	for _, distance := range [...]float64{0, 2, 2 * vertexNudge} {
		if at := vertex.AddScaled(inward.Unit(), min(distance, inward.Len())); p.region.Open(at) {
			return at, true
		}
	}
	step := geom.V(vertexNudge, vertexNudge, vertexNudge)
	if at, open := p.region.Nearest(vertex, step, step.Scale(2)); open {
		return at, true
	}
	return p.region.Nearest(vertex.Add(inward))
}
