package chart

import (
	"cmp"
	"math"
	"slices"

	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/ray"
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
	rays      ray.Batch
	// region covers the samples of a tile, and surroundings wherever they may be moved.
	region, surroundings level.Region
}

type texel struct {
	// face is None for a texel without a sample.
	face int32
	// cut says that a wall stands before the next texel along X, or along Y.
	cut [2]bool
	// at is where the sample is on the sheet, and gap the square of the texel's distance from the surfaces.
	at               Point
	gap              float64
	position, normal geom.Vec
}

const tileSide = 8

func (p *placer) placeSheet(sheet *Sheet) batch {
	p.sheet, p.faces, p.texels = sheet, p.faces[:0], p.texels[:0]
	for _, index := range sheet.Surfaces {
		mesh := &p.level.Surfaces[index].Mesh
		for t := range mesh.Triangles {
			f := face{surface: index, triangle: int32(t), corners: sheet.Corners(mesh, t)}
			if f.finish() {
				p.faces = append(p.faces, f)
			}
		}
	}
	p.rasterize()
	p.eachTile(p.settle)
	p.separate()
	return p.gather()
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

// lift sets a texel's position and normal from its place on its face, and returns the face's own normal.
func (p *placer) lift(t *texel) geom.Vec {
	f := &p.faces[t.face]
	s := &p.level.Surfaces[f.surface]
	corners := &s.Triangles[f.triangle]
	a, b, c := &s.Corners[corners[0]], &s.Corners[corners[1]], &s.Corners[corners[2]]
	u, v := f.weights(t.at)
	if t.normal = a.Normal; a.Normal != b.Normal || a.Normal != c.Normal {
		t.normal = a.Normal.Scale(1-u-v).AddScaled(b.Normal, u).AddScaled(c.Normal, v).Unit()
	}
	up := cmp.Or(s.AreaVector(int(f.triangle)).Unit(), t.normal)
	if t.normal.Dot(up) <= 0 {
		t.normal = up
	}
	t.position = a.Position.AddScaled(b.Position.Sub(a.Position), u).AddScaled(c.Position.Sub(a.Position), v).AddScaled(up, s.Shader.SampleOffset)
	return up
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
			p.surroundings.Survey(p.level, bounds.Grow(3*p.sheet.Step))
			surveyed = true
		}
		const corners = 2
		if obstacle == nil || !p.escape(t, cell, obstacle, corners) {
			t.face = None
		}
	}
}

// escape slides a sample along its surface and out through the nearest side of a brush, as long as
// that side is within the texel's reach. It may pass through a number of further brushes.
func (p *placer) escape(t *texel, cell int, obstacle *level.Obstacle, further int) bool {
	const steepest, reach, leastRoom = 0.2, 1.2, 0.5
	type exit struct {
		way   geom.Vec
		depth float64
	}
	var memory [8]exit
	exits, up := memory[:0], p.lift(t)
	for _, side := range obstacle.Sides {
		way := side.Normal.AddScaled(up, -side.Normal.Dot(up))
		slope := way.Len()
		if depth := (level.Clearance - side.Distance(t.position)) / slope; slope > steepest && depth < reach*p.sheet.Step {
			exits = append(exits, exit{way.Scale(1 / slope), depth})
		}
	}
	slices.SortStableFunc(exits, func(a, b exit) int { return cmp.Compare(a.depth, b.depth) })
	for _, room := range [2]float64{p.sheet.Step / 4, leastRoom} {
		for _, e := range exits[:min(len(exits), 4)] {
			moved := *t
			if !p.slide(&moved, cell, e.way.Scale(e.depth+room)) {
				continue
			}
			open, next := p.surroundings.Open(moved.position)
			if open || next != nil && next != obstacle && further > 0 && p.escape(&moved, cell, next, further-1) {
				*t = moved
				return true
			}
		}
	}
	return false
}

// slide moves a sample along its face. It reports false if that leaves the surfaces or the texel's neighbourhood.
func (p *placer) slide(t *texel, cell int, by geom.Vec) bool {
	const farthest = 1.3
	f := &p.faces[t.face]
	a, b, c := p.level.Surfaces[f.surface].Points(int(f.triangle))
	toB, toC := b.Sub(a), c.Sub(a)
	normal := toB.Cross(toC)
	size := normal.Dot(normal)
	if size == 0 {
		return false
	}
	u, v := f.weights(t.at)
	t.at = f.corners[0].Blend(f.corners[1], f.corners[2], u+by.Cross(toC).Dot(normal)/size, v+toB.Cross(by).Dot(normal)/size)
	if math.Abs(t.at.X-float64(cell%p.sheet.Width)) > farthest || math.Abs(t.at.Y-float64(cell/p.sheet.Width)) > farthest || !p.findFace(t, cell) {
		return false
	}
	p.lift(t)
	return true
}

// findFace looks for the face under a sample: among those of the texels around, then in its own surface.
func (p *placer) findFace(t *texel, cell int) bool {
	if p.faces[t.face].holds(t.at) {
		return true
	}
	width := p.sheet.Width
	if t.at.X < 0 || t.at.Y < 0 || t.at.X > float64(width-1) || t.at.Y > float64(p.sheet.Height-1) {
		return false
	}
	for i := range 9 {
		if near := cell + (i/3-1)*width + i%3 - 1; near >= 0 && near < len(p.texels) {
			if f := p.texels[near].face; f != None && p.faces[f].holds(t.at) {
				t.face = f
				return true
			}
		}
	}
	surface := p.faces[t.face].surface
	for _, step := range [2]int32{-1, 1} {
		for f := t.face + step; f >= 0 && int(f) < len(p.faces) && p.faces[f].surface == surface; f += step {
			if p.faces[f].holds(t.at) {
				t.face = f
				return true
			}
		}
	}
	return false
}

// gather numbers the samples down the columns of bands, so that any 64 in a row are close together.
func (p *placer) gather() (b batch) {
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
	return b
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
