package atlas

import (
	"cmp"
	"math"

	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/geom/ray"
	"github.com/gobsp/gobsp/light/internal/level"
	"github.com/gobsp/gobsp/light/internal/match"
	"github.com/gobsp/gobsp/light/internal/shadow"
	"github.com/gobsp/gobsp/light/internal/tuning"
)

// A placer is one worker's memory for finding samples.
type placer struct {
	geometry *level.Geometry
	scene    *shadow.Scene
	chart    *Chart
	batch    *batch
	spacing  Spacing

	faces     []face
	texels    []texelState
	tile      [tileSide * tileSide]int
	crossings []crossing
	// suspects are the pairs of texels whose rays are being traced.
	suspects  [ray.Size]crossing
	pairs     []Bleed
	runStarts []int32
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
	// last marks the chart's last column, and covered a sample with something close above it.
	last, covered bool
	// moved says that the sample was buried and has been moved out, and rim marks an open one beside such a sample.
	moved, rim bool
	// at is where the sample is on the chart, and gap the squared distance from the texel's centre to its face.
	at               Point
	gap              float64
	position, normal geom.Vec
}

const tileSide = 8

// surroundingTexels is how far around a sample the obstacles are known when it is moved.
const surroundingTexels = 3

// SeamReach is how far from a chart, in units, its seams may be looked for. A History keeps no chart with a change so near.
const SeamReach = 4

func (p *placer) placeChart() {
	chart := p.chart
	p.faces, p.batch.extent = p.faces[:0], chart.bounds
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
	if p.scene.Near(p.batch.extent.Grow(p.hidingHeight()), p.casters()&shadow.Patches) {
		p.eachTile(p.dropHidden)
	}
	p.findBleeds()
	if p.spacing != NoLattice {
		p.eachTile(p.findCover)
	}
	p.collectSamples()
	// No ray goes further from a sample, and no obstacle further away was looked at.
	p.batch.extent = p.batch.extent.Grow(max(surroundingTexels*chart.Step, SeamReach))
}

// eachTile calls visit with the texels that have samples, a square of 64 at a time, which is one batch of rays.
func (p *placer) eachTile(visit func(texels []int)) {
	width, height := p.chart.Width, p.chart.Height
	for top := 0; top < height; top += tileSide {
		for left := 0; left < width; left += tileSide {
			texels := p.tile[:0]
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
	low, high := geom.EmptyBox().Min, geom.EmptyBox().Max
	for _, texel := range texels {
		t := &p.texels[texel]
		p.toWorld(t)
		low, high = low.Min(t.position), high.Max(t.position)
	}
	bounds := geom.Box{Min: low, Max: high}
	p.region.Load(p.geometry, bounds)
	p.batch.extent = p.batch.extent.Union(bounds)
	if p.region.Empty() {
		return
	}
	loaded := false
	for _, texel := range texels {
		t := &p.texels[texel]
		open, obstacle := p.region.Obstacle(t.position)
		if open {
			continue
		}
		if obstacle != nil && !loaded {
			p.surroundings.Load(p.geometry, bounds.Grow(float64(surroundingTexels*p.chart.Step)))
			loaded = true
		}
		if obstacle == nil || !p.escape(t, texel, obstacle) {
			t.face, t.obstructed = None, true
		}
		p.batch.extent = p.batch.extent.Add(t.position)
	}
}

// hidingHeight returns how far above a sample a patch hides it. That is at least the distance within which q3map2 ignores
// what casts a shadow, as mappers rely on that.
func (p *placer) hidingHeight() float64 { return max(p.chart.Step/4, tuning.VertexRayBias) }

// dropHidden drops the samples that lie close under a patch, such as a sign on a wall. Nobody sees them, and they would
// give what is seen beside them a black edge.
func (p *placer) dropHidden(texels []int) {
	height, patches := p.hidingHeight(), p.casters()&shadow.Patches
	low, high := geom.EmptyBox().Min, geom.EmptyBox().Max
	for _, texel := range texels {
		low, high = low.Min(p.texels[texel].position), high.Max(p.texels[texel].position)
	}
	if !p.scene.Near(geom.Box{Min: low, Max: high}.Grow(height), patches) {
		return
	}
	for i, texel := range texels {
		p.rays.Aim(i, p.texels[texel].position, p.faces[p.texels[texel].face].up, float32(height))
	}
	for i := range ray.In(p.scene.Closest(&p.rays, ray.First(len(texels)), patches)) {
		if _, buried := p.classify(i); buried {
			p.texels[texels[i]].face, p.texels[texels[i]].obstructed = None, true
		}
	}
}

// findCover marks the samples that have something close above them, such as a low shelf.
func (p *placer) findCover(texels []int) {
	for i, texel := range texels {
		p.rays.Aim(i, p.texels[texel].position, p.texels[texel].normal, float32(p.chart.Step))
	}
	for i := range ray.In(p.scene.Blocked(&p.rays, ray.First(len(texels)), p.casters())) {
		p.texels[texels[i]].covered = true
	}
}

// collectSamples fills the batch, and links neighbours. It cuts the chart into horizontal bands and numbers the samples
// column by column in each, so that any 64 in a row are close together.
func (p *placer) collectSamples() {
	const longestRun = 2 * tileSide
	chart, b := p.chart, p.batch
	b.slots, p.runStarts = match.Nones(len(p.texels)), p.runStarts[:0]
	// A link to the next band must fit its 16 bits.
	rows := max(1, min(tileSide+1, math.MaxInt16/(2*chart.Width)))
	bands := (chart.Height + rows - 1) / rows
	for band := range bands {
		top, bottom := band*chart.Height/bands, (band+1)*chart.Height/bands
		start, length := -longestRun, 0
		for x := range chart.Width {
			for texel := top*chart.Width + x; texel < bottom*chart.Width; texel += chart.Width {
				t, sample := &p.texels[texel], int32(len(b.samples))
				if t.face == None {
					continue
				}
				if x >= start+longestRun || length == ray.Size {
					start, length, p.runStarts = x, 0, append(p.runStarts, sample)
				}
				b.add(t.position, p.tilted(t), p.faces[t.face].surface)
				b.slots[texel], b.samples[sample].covered = sample, t.covered
				length++
				if x > 0 {
					p.link(texel-1, sample, 0)
				}
				if texel >= chart.Width {
					p.link(texel-chart.Width, sample, 1)
				}
			}
		}
	}
	for y := 0; p.spacing == EverySecondTexel && y < chart.Height; y++ {
		for x, sample := range b.slots[y*chart.Width:][:chart.Width] {
			// The neighbours of a sample with a tilted normal cannot stand for it.
			if sample != None && p.geometry.Surfaces[b.samples[sample].Surface].NormalImage == nil {
				Points(b.samples).chooseBetween(sample, x, y)
			}
		}
	}
	class := classOf(&p.geometry.Surfaces[chart.Surfaces[0]], false)
	p.runStarts = append(p.runStarts, int32(len(b.samples)))
	b.runs = make([]run, 0, len(p.runStarts)-1)
	for i, end := range p.runStarts[1:] {
		b.addRun(p.runStarts[i], end, class)
	}
}

// link joins a sample to that of the texel before it along an axis, if there is one and no wall stands between.
func (p *placer) link(previous int, sample int32, axis int) {
	b := p.batch
	if other := b.slots[previous]; other != None && !p.texels[previous].cut[axis] && sample-other <= math.MaxInt16 {
		b.samples[other].links[2*axis+1], b.samples[sample].links[2*axis] = int16(sample-other), int16(other-sample)
		here, there := &b.samples[sample].Position, &b.samples[other].Position
		for axis := range here {
			if gap := here[axis] - there[axis]; gap*gap > b.longestLink*b.longestLink {
				b.longestLink = max(gap, -gap)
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
	if axis == 0 && p.texels[texel].last || next >= len(p.texels) || p.texels[next].face == None {
		return None
	}
	return next
}

// vertexNudge is the step, in units, by which a vertex's sample is moved out of a wall, once or twice.
const vertexNudge = 4

// placeVertices gives each corner of a surface a sample, or None if no open space is near.
func (p *placer) placeVertices() {
	b := p.batch
	s := &p.geometry.Surfaces[b.surface]
	b.slots, b.extent = match.Nones(len(s.Corners)), s.Bounds().Grow(math.Abs(s.Shader.SampleOffset)+2*vertexNudge)
	class := classOf(s, true)
	class.NoShadows = class.NoShadows || p.chart != nil
	p.region.Load(p.geometry, b.extent)
	for t, corners := range s.Triangles {
		p0, p1, p2 := s.Points(t)
		center := p0.Add(p1).Add(p2).Scale(1.0 / 3)
		for _, c := range corners {
			if b.slots[c] != None {
				continue
			}
			corner := &s.Corners[c]
			normal := cmp.Or(corner.Normal.Unit(), s.AreaVector(t).Unit(), geom.Axis(2))
			if at, open := p.roomNear(corner.Position.AddScaled(normal, s.Shader.SampleOffset), center.Sub(corner.Position)); open {
				b.slots[c] = int32(len(b.samples))
				b.add(at, normal, b.surface)
			}
		}
	}
	for first := 0; first < len(b.samples); first += ray.Size {
		b.addRun(int32(first), int32(min(first+ray.Size, len(b.samples))), class)
	}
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
