package atlas

import (
	"image"
	"math"
	"slices"

	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/geom/ray"
)

// detour is how far, in texels, a path may stray to join two neighbouring samples. Light goes round an obstacle that
// small, so it does not count as a wall.
const detour = 2

// findBleeds lists the texels whose light the renderer's bilinear filter would show on the far side of a wall. It looks
// at diagonal neighbours too, which meet in the corners of a room.
func (p *placer) findBleeds() {
	width, bounds := p.chart.Width, image.Rect(0, 0, p.chart.Width, p.chart.Height)
	p.pairs, p.wallHits = p.pairs[:0], p.wallHits[:0]
	for texel := range p.texels {
		if !p.texels[texel].obstructed {
			continue
		}
		here := image.Pt(texel%width, texel/width)
		joined := p.joinedTo(here)
		for i := range 9 {
			offset := image.Pt(i%3-1, i/3-1)
			other := texel + offset.Y*width + offset.X
			if other == texel || !here.Add(offset).In(bounds) || joined&windowBit(offset) != 0 || p.texels[other].face == None {
				continue
			}
			p.pairs = append(p.pairs, Bleed{From: int32(texel), To: int32(other)})
			if p.texels[texel].face != None && !p.texels[other].obstructed {
				p.pairs = append(p.pairs, Bleed{From: int32(other), To: int32(texel)})
			}
		}
	}
	for pairs := range slices.Chunk(p.pairs, ray.Size) {
		p.measureBleeds(pairs)
	}
	for wallHits := range slices.Chunk(p.wallHits, ray.Size/2) {
		p.followWalls(wallHits)
	}
}

// windowBit returns a texel's bit in a set of the texels around another, given its offset from that one.
func windowBit(offset image.Point) uint32 {
	return 1 << ((offset.Y+detour)*(2*detour+1) + offset.X + detour)
}

// windowAround returns the offsets within detour of a texel that lie on the chart.
func (p *placer) windowAround(center image.Point) image.Rectangle {
	return image.Rect(-detour, -detour, detour+1, detour+1).Intersect(image.Rect(0, 0, p.chart.Width, p.chart.Height).Sub(center))
}

// joinedTo returns, as windowBits, the texels that a flood fill from one reaches without crossing a wall.
func (p *placer) joinedTo(center image.Point) (joined uint32) {
	const side = 2*detour + 1
	if p.texels[center.Y*p.chart.Width+center.X].face == None {
		return 0
	}
	// These sets have the texels with a sample, and those with no wall before the next along X and along Y.
	var sampled, passX, passY uint32
	window := p.windowAround(center)
	for y := window.Min.Y; y < window.Max.Y; y++ {
		for x := window.Min.X; x < window.Max.X; x++ {
			t, bit := &p.texels[(center.Y+y)*p.chart.Width+center.X+x], windowBit(image.Pt(x, y))
			if t.face != None {
				sampled |= bit
			}
			if !t.cut[0] && x < detour {
				passX |= bit
			}
			if !t.cut[1] {
				passY |= bit
			}
		}
	}
	for grown := windowBit(image.Point{}); grown != joined; {
		joined = grown
		grown |= ((joined&passX)<<1 | joined>>1&passX | (joined&passY)<<side | joined>>side&passY) & sampled
	}
	return joined
}

// A wallHit is a point on a wall, and the texel from whose sample a ray struck it.
type wallHit struct {
	texel            int32
	position, normal geom.Vec
}

// leastShare is the filter weight below which even the brightest texel adds nothing visible.
const leastShare = 0.005

// measureBleeds casts a ray from each To's sample toward the centre of its From. The nearer to that centre the ray is
// stopped, the more of From's light shows on To's side of the wall. A To that is buried is never seen, so it gets no
// bleed. It is known by its ray, which strikes the back of a face, or reaches the centre of a From that was moved out.
func (p *placer) measureBleeds(pairs []Bleed) {
	var aimed ray.Set
	for i, pair := range pairs {
		to := &p.texels[pair.To]
		center := texelState{face: to.face, at: p.centerOf(pair.From)}
		p.toWorld(&center)
		p.batch.extent = p.batch.extent.Add(center.position)
		far := float32(1)
		if p.texels[pair.From].moved {
			far += float32(touching / p.chart.Step)
		}
		p.rays.Aim(i, to.position, center.position.Sub(to.position), far)
		if center.position.Array32() != to.position.Array32() {
			aimed |= 1 << i
		}
	}
	hits := p.scene.Closest(&p.rays, aimed, p.casters())
	for i, pair := range pairs {
		offset := p.texels[pair.To].at.sub(p.centerOf(pair.From))
		if hits>>i&1 != 0 {
			if own, buried := p.classify(i); own || buried {
				continue
			}
			p.noteWallHit(pair.To, i)
		} else if p.texels[pair.From].moved {
			continue
		}
		p.addBleed(pair.From, pair.To, Point{}.lerp(offset, float64(1-p.rays.Far[i])))
	}
}

func (p *placer) centerOf(texel int32) Point {
	return Point{float64(int(texel) % p.chart.Width), float64(int(texel) / p.chart.Width)}
}

// addBleed records the filter weight that texel from has at an offset from its centre, at a point on to's side of a
// wall.
func (p *placer) addBleed(from, to int32, offset Point) {
	if share := 1 - max(math.Abs(offset.X), math.Abs(offset.Y)); share > leastShare {
		p.batch.bleeds = append(p.batch.bleeds, Bleed{from, to, float32(share)})
	}
}

// noteWallHit keeps the end of ray i for followWalls, unless the wall there is in line with the chart's rows or
// columns.
func (p *placer) noteWallHit(texel int32, i int) {
	const inLine = 1e-3
	t, corners := &p.texels[texel], &p.scene.Triangles[p.rays.Triangle[i]].Corners
	a, end := geom.FromArray(corners[0]), p.rays.Point(i, p.rays.Far[i])
	normal := geom.FromArray(corners[1]).Sub(a).Cross(geom.FromArray(corners[2]).Sub(a)).Unit()
	if normal.Dot(t.position.Sub(end)) < 0 {
		normal = normal.Neg()
	}
	along, _ := p.faces[t.face].onChart(normal.Cross(p.faces[t.face].up).Scale(p.chart.Step))
	if min(math.Abs(along.X), math.Abs(along.Y)) > inLine {
		p.wallHits = append(p.wallHits, wallHit{texel, end, normal})
	}
}

// followWalls casts rays both ways along slanted walls to the next corner, and adds the bleeds on the way. The tip of a
// corner can reach between texels that have no neighbour inside it, which findBleeds would miss.
func (p *placer) followWalls(wallHits []wallHit) {
	const reach, steps = 1.25, 3
	for i := range 2 * len(wallHits) {
		s := &wallHits[i/2]
		way := s.normal.Cross(p.faces[p.texels[s.texel].face].up).Unit().Scale(float64(i%2*2 - 1))
		p.rays.Aim(i, s.position.AddScaled(s.normal, geom.OnPlane), way, float32(reach*p.chart.Step))
	}
	for i := range ray.In(p.scene.Closest(&p.rays, ray.First(2*len(wallHits)), p.casters())) {
		texel := wallHits[i/2].texel
		t, here := &p.texels[texel], image.Pt(int(texel)%p.chart.Width, int(texel)/p.chart.Width)
		joined, window := p.joinedTo(here), p.windowAround(here)
		for step := range steps {
			moved, _ := p.faces[t.face].onChart(p.rays.Point(i, p.rays.Far[i]*float32(step+1)/steps).Sub(t.position))
			at := Point{t.at.X + moved.X, t.at.Y + moved.Y}
			for corner := range 4 {
				other := image.Pt(int(math.Floor(at.X))+corner&1, int(math.Floor(at.Y))+corner>>1)
				if offset := other.Sub(here); offset.In(window) && joined&windowBit(offset) == 0 {
					from := int32(other.Y*p.chart.Width + other.X)
					p.addBleed(from, texel, at.sub(p.centerOf(from)))
				}
			}
		}
	}
}
