package chart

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
	level *level.Level
	scene *shadow.Scene
	sheet *Sheet

	faces     []face
	texels    []texel
	crossings []crossing
	pairs     []Wall
	sightings []sighting
	rays      ray.Batch
	// region covers the samples of a tile, and surroundings wherever they may be moved.
	region, surroundings level.Region
}

type texel struct {
	// face is None for a texel without a sample.
	face int32
	// cut says that a wall stands before the next texel along X, or along Y.
	cut [2]bool
	// obstructed says that a wall stands on some side of the texel, or that its sample was lost in one.
	obstructed bool
	// at is where the sample is on the sheet, and gap the square of the texel's distance from the surfaces.
	at               Point
	gap              float64
	position, normal geom.Vec
}

const tileSide = 8

func (p *placer) placeSheet(b *batch) {
	sheet := p.sheet
	p.faces = p.faces[:0]
	for _, index := range sheet.Surfaces {
		mesh := &p.level.Surfaces[index].Mesh
		for t := range mesh.Triangles {
			f := face{surface: index, triangle: int32(t), corners: sheet.Corners(mesh, t)}
			if f.finish() {
				f.stand(&p.level.Surfaces[index])
				p.faces = append(p.faces, f)
			}
		}
	}
	p.rasterize()
	p.eachTile(p.settle)
	p.separate()
	p.findWalls()
	p.gather(b)
}

// eachTile shows visit the texels with samples, a square at a time.
func (p *placer) eachTile(visit func(cells []int)) {
	width, height := p.sheet.Width, p.sheet.Height
	var memory [tileSide * tileSide]int
	for top := 0; top < height; top += tileSide {
		for left := 0; left < width; left += tileSide {
			cells := memory[:0]
			for y := top; y < min(top+tileSide, height); y++ {
				for cell := y*width + left; cell < y*width+min(left+tileSide, width); cell++ {
					if p.texels[cell].face != None {
						cells = append(cells, cell)
					}
				}
			}
			if len(cells) > 0 {
				visit(cells)
			}
		}
	}
}

// stand works out where a face is in the world.
func (f *face) stand(s *level.Surface) {
	corners := &s.Triangles[f.triangle]
	a, b, c := &s.Corners[corners[0]], &s.Corners[corners[1]], &s.Corners[corners[2]]
	if f.up = s.Plane(); f.up == (geom.Vec{}) {
		f.up = cmp.Or(s.AreaVector(int(f.triangle)).Unit(), a.Normal, geom.Axis(2))
	}
	f.base, f.toB, f.toC = a.Position.AddScaled(f.up, s.Shader.SampleOffset), b.Position.Sub(a.Position), c.Position.Sub(a.Position)
	if a.Normal != f.up || b.Normal != f.up || c.Normal != f.up {
		f.normals = &[3]geom.Vec{a.Normal, b.Normal, c.Normal}
	}
}

// lift sets a texel's position and normal from its place on its face.
func (p *placer) lift(t *texel) {
	f := &p.faces[t.face]
	u, v := f.weights(t.at)
	t.position, t.normal = f.base.AddScaled(f.toB, u).AddScaled(f.toC, v), f.up
	if n := f.normals; n != nil {
		if normal := n[0].Scale(1-u-v).AddScaled(n[1], u).AddScaled(n[2], v).Unit(); normal.Dot(f.up) > 0 {
			t.normal = normal
		}
	}
}

// settle puts a tile's samples in the world, and moves or drops those that land in a solid.
func (p *placer) settle(cells []int) {
	bounds := geom.EmptyBox()
	for _, cell := range cells {
		p.lift(&p.texels[cell])
		bounds = bounds.Add(p.texels[cell].position)
	}
	p.region.Survey(p.level, bounds)
	surveyed := false
	for _, cell := range cells {
		t := &p.texels[cell]
		open, obstacle := p.region.Open(t.position)
		if open {
			continue
		}
		if obstacle != nil && !surveyed {
			p.surroundings.Survey(p.level, bounds.Grow(float64(3*p.sheet.Step)))
			surveyed = true
		}
		if obstacle == nil || !p.escape(t, cell, obstacle) {
			t.face, t.obstructed = None, true
		}
	}
}

// gather numbers the samples down the columns of bands, so that any 64 in a row are close together.
func (p *placer) gather(b *batch) {
	const longestRun = 2 * tileSide
	sheet := p.sheet
	count := 0
	for i := range p.texels {
		if p.texels[i].face != None {
			count++
		}
	}
	b.samples, sheet.Cells = make([]Sample, 0, count), slices.Repeat([]int32{None}, len(p.texels))
	class := classOf(&p.level.Surfaces[sheet.Surfaces[0]], false)
	bands := (sheet.Height + tileSide) / (tileSide + 1)
	for band := range bands {
		start := -longestRun
		for x := range sheet.Width {
			for y := band * sheet.Height / bands; y < (band+1)*sheet.Height/bands; y++ {
				t := &p.texels[y*sheet.Width+x]
				if t.face == None {
					continue
				}
				sheet.Cells[y*sheet.Width+x] = int32(len(b.samples))
				b.add(Sample{t.position.Array32(), t.normal.Array32(), [4]int32{None, None, None, None}, p.faces[t.face].surface, uint16(x), uint16(y)},
					class, x >= start+longestRun)
				if b.runs[len(b.runs)-1].count == 1 {
					start = x
				}
			}
		}
	}
	for i := range b.samples {
		cell := int(b.samples[i].Y)*sheet.Width + int(b.samples[i].X)
		for axis := range 2 {
			if next := p.next(cell, axis); next != None && !p.texels[cell].cut[axis] {
				b.samples[i].Links[2*axis+1], b.samples[sheet.Cells[next]].Links[2*axis] = sheet.Cells[next], int32(i)
			}
		}
	}
}

// next returns the following texel along an axis, if there is one with a sample.
func (p *placer) next(cell, axis int) int {
	next := cell + p.sheet.Width
	if axis == 0 {
		if next = cell + 1; next%p.sheet.Width == 0 {
			return None
		}
	}
	if next >= len(p.texels) || p.texels[next].face == None {
		return None
	}
	return next
}
