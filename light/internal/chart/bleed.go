package chart

import (
	"image"
	"math"
	"math/bits"
	"slices"

	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/geom/ray"
)

// detour is how many texels a path may stray to join two neighbours that something parts. Light
// goes round a thing as small as that, so it is no wall.
const detour = 2

// findWalls lists the texels whose light the renderer's filter would carry past a wall. It looks at
// diagonal neighbours too, which meet in the corners of a room.
func (p *placer) findWalls() {
	width, bounds := p.sheet.Width, image.Rect(0, 0, p.sheet.Width, p.sheet.Height)
	p.pairs, p.sightings = p.pairs[:0], p.sightings[:0]
	for cell := range p.texels {
		if !p.texels[cell].obstructed {
			continue
		}
		here := image.Pt(cell%width, cell/width)
		joined := p.joinedTo(here)
		for i := range 9 {
			offset := image.Pt(i%3-1, i/3-1)
			other := cell + offset.Y*width + offset.X
			if other == cell || !here.Add(offset).In(bounds) || joined&windowBit(offset) != 0 || p.texels[other].face == None {
				continue
			}
			p.pairs = append(p.pairs, Wall{From: int32(cell), To: int32(other)})
			if p.texels[cell].face != None && !p.texels[other].obstructed {
				p.pairs = append(p.pairs, Wall{From: int32(other), To: int32(cell)})
			}
		}
	}
	for pairs := range slices.Chunk(p.pairs, ray.Size) {
		p.measureWalls(pairs)
	}
	for sightings := range slices.Chunk(p.sightings, ray.Size/2) {
		p.followWalls(sightings)
	}
}

// windowBit names a texel by its offset from the middle of a square that reaches detour each way.
func windowBit(offset image.Point) uint32 {
	return 1 << ((offset.Y+detour)*(2*detour+1) + offset.X + detour)
}

// windowAround returns the offsets within detour of a texel that lie on the sheet.
func (p *placer) windowAround(center image.Point) image.Rectangle {
	return image.Rect(-detour, -detour, detour+1, detour+1).Intersect(image.Rect(0, 0, p.sheet.Width, p.sheet.Height).Sub(center))
}

// joinedTo returns the texels around one that can be reached from it without crossing anything.
func (p *placer) joinedTo(center image.Point) (joined uint32) {
	cellAt := func(offset image.Point) int { return (center.Y+offset.Y)*p.sheet.Width + center.X + offset.X }
	if p.texels[cellAt(image.Point{})].face == None {
		return 0
	}
	window := p.windowAround(center)
	var memory [(2*detour + 1) * (2*detour + 1)]image.Point
	queue := memory[:1]
	joined = windowBit(queue[0])
	for i := 0; i < len(queue); i++ {
		for way, step := range [4]image.Point{{-1, 0}, {1, 0}, {0, -1}, {0, 1}} {
			next := queue[i].Add(step)
			if !next.In(window) || joined&windowBit(next) != 0 || p.texels[cellAt(next)].face == None {
				continue
			}
			if !p.texels[min(cellAt(queue[i]), cellAt(next))].cut[way/2] {
				joined, queue = joined|windowBit(next), append(queue, next)
			}
		}
	}
	return joined
}

// A sighting is a point on a wall, and the texel from whose sample it is seen.
type sighting struct {
	cell             int32
	position, normal geom.Vec
}

// leastShare is the part of a texel's light below which even the brightest cannot be seen.
const leastShare = 0.005

// measureWalls looks from each To's sample toward the centre of its From, and keeps the pairs
// for which the view ends near enough to that centre to show some of From's light.
func (p *placer) measureWalls(pairs []Wall) {
	var aimed ray.Set
	for i, pair := range pairs {
		to := &p.texels[pair.To]
		center := texel{face: to.face, at: p.centerOf(pair.From)}
		p.lift(&center)
		p.rays.Aim(i, to.position, center.position.Sub(to.position), 1)
		if center.position.Array32() != to.position.Array32() {
			aimed |= 1 << i
		}
	}
	hits := p.scene.Closest(&p.rays, aimed, p.casters())
	for i, pair := range pairs {
		offset := p.texels[pair.To].at.sub(p.centerOf(pair.From))
		if hits>>i&1 != 0 {
			if own, _ := p.classify(i); own {
				continue
			}
			p.noteSighting(pair.To, i)
		}
		p.addWall(pair.From, pair.To, Point{}.lerp(offset, float64(1-p.rays.Far[i])))
	}
}

func (p *placer) centerOf(cell int32) Point {
	return Point{float64(int(cell) % p.sheet.Width), float64(int(cell) / p.sheet.Width)}
}

// addWall notes that the side of texel to comes within some offset of the centre of texel from.
func (p *placer) addWall(from, to int32, offset Point) {
	if share := 1 - max(math.Abs(offset.X), math.Abs(offset.Y)); share > leastShare {
		p.sheet.Walls = append(p.sheet.Walls, Wall{from, to, float32(share)})
	}
}

// noteSighting keeps the end of a ray, if it is on a wall that runs slantwise over the sheet.
func (p *placer) noteSighting(cell int32, i int) {
	const inLine = 1e-3
	t, corners := &p.texels[cell], &p.scene.Triangles[p.rays.Triangle[i]].Corners
	a, end := geom.FromArray(corners[0]), p.rays.Point(i, p.rays.Far[i])
	normal := geom.FromArray(corners[1]).Sub(a).Cross(geom.FromArray(corners[2]).Sub(a)).Unit()
	if normal.Dot(t.position.Sub(end)) < 0 {
		normal = normal.Neg()
	}
	along, _ := p.faces[t.face].onSheet(normal.Cross(p.faces[t.face].up).Scale(p.sheet.Step))
	if min(math.Abs(along.X), math.Abs(along.Y)) > inLine {
		p.sightings = append(p.sightings, sighting{cell, end, normal})
	}
}

// followWalls goes both ways along some walls to the next corner. The tip of a slanted corner can
// reach between texels that have no neighbour inside it.
func (p *placer) followWalls(sightings []sighting) {
	const reach, steps = 1.25, 3
	for i := range 2 * len(sightings) {
		s := &sightings[i/2]
		way := s.normal.Cross(p.faces[p.texels[s.cell].face].up).Unit().Scale(float64(i%2*2 - 1))
		p.rays.Aim(i, s.position.AddScaled(s.normal, geom.OnPlane), way, float32(reach*p.sheet.Step))
	}
	for hits := p.scene.Closest(&p.rays, ray.First(2*len(sightings)), p.casters()); hits != 0; hits &= hits - 1 {
		i := bits.TrailingZeros64(hits)
		cell := sightings[i/2].cell
		t, here := &p.texels[cell], image.Pt(int(cell)%p.sheet.Width, int(cell)/p.sheet.Width)
		joined, window := p.joinedTo(here), p.windowAround(here)
		for step := range steps {
			moved, _ := p.faces[t.face].onSheet(p.rays.Point(i, p.rays.Far[i]*float32(step+1)/steps).Sub(t.position))
			at := Point{t.at.X + moved.X, t.at.Y + moved.Y}
			for corner := range 4 {
				other := image.Pt(int(math.Floor(at.X))+corner&1, int(math.Floor(at.Y))+corner>>1)
				if offset := other.Sub(here); offset.In(window) && joined&windowBit(offset) == 0 {
					from := int32(other.Y*p.sheet.Width + other.X)
					p.addWall(from, cell, at.sub(p.centerOf(from)))
				}
			}
		}
	}
}
