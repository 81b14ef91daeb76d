package atlas

import (
	"math/bits"
	"slices"

	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/geom/ray"
)

// A crossing is a pair of neighbouring texels with something between their samples.
type crossing struct {
	axis  int
	sides [2]struct {
		texel int
		// reach is the share of the way to the other sample that is clear.
		reach float64
		// buried says that the ray struck the back of a face, so the sample is under a patch or inside a model.
		buried bool
	}
}

// findWalls marks where something stands between neighbouring samples. A buried sample is moved out to its neighbour's
// side, as it would give that side a black edge. One that is still buried after that is dropped.
func (p *placer) findWalls() {
	p.crossings = p.crossings[:0]
	p.eachTile(p.findCrossings)
	stale := p.moveBuried()
	p.crossings = slices.DeleteFunc(p.crossings, func(c crossing) bool {
		_, found := slices.BinarySearch(stale, c.sides[0].texel)
		return found
	})
	for texels := range slices.Chunk(stale, ray.Size) {
		p.findCrossings(texels)
	}
	for _, c := range p.crossings {
		for _, side := range c.sides {
			if side.buried {
				p.texels[side.texel].face = None
			}
			p.texels[side.texel].obstructed = true
		}
		p.texels[c.sides[0].texel].cut[c.axis] = true
	}
}

func (p *placer) casters() uint32 {
	return p.scene.Casters(p.geometry.Surfaces[p.chart.Surfaces[0]].Note.ReceiveShadows)
}

// moveBuried moves each buried sample to its neighbour's side of what covers it. It returns, in order, the texels
// whose rays to the next start or end at a moved sample.
func (p *placer) moveBuried() (stale []int) {
	const most = 0.75
	for _, c := range p.crossings {
		for i, side := range c.sides {
			if other := c.sides[1-i]; side.buried && !other.buried {
				t, free := &p.texels[side.texel], p.texels[other.texel]
				share := float64(other.reach * most)
				t.at, t.position = free.at.lerp(t.at, share), free.position.Lerp(t.position, share)
				stale = append(stale, side.texel, side.texel-1, side.texel-p.chart.Width)
			}
		}
	}
	slices.Sort(stale)
	return slices.DeleteFunc(slices.Compact(stale), func(texel int) bool { return texel < 0 || p.texels[texel].face == None })
}

// findCrossings casts a ray from each sample to the next along X and along Y, and another back if that one is stopped.
func (p *placer) findCrossings(texels []int) {
	n := 0
	for axis := range 2 {
		if n+len(texels) > ray.Size {
			p.traceCrossings(n)
			n = 0
		}
		for _, texel := range texels {
			if next := p.next(texel, axis); next != None && !sameInFloat32(&p.texels[texel].position, &p.texels[next].position) {
				c := &p.suspects[n]
				c.axis, c.sides[0].texel, c.sides[1].texel = axis, texel, next
				n++
			}
		}
	}
	p.traceCrossings(n)
}

func sameInFloat32(a, b *geom.Vec) bool {
	return float32(a.X) == float32(b.X) && float32(a.Y) == float32(b.Y) && float32(a.Z) == float32(b.Z)
}

// traceCrossings keeps those of the first n suspects that are blocked both ways.
func (p *placer) traceCrossings(n int) {
	blocked := ray.First(n)
	for side := 0; side < 2 && blocked != 0; side++ {
		for rest := blocked; rest != 0; rest &= rest - 1 {
			i := bits.TrailingZeros64(rest) % ray.Size
			sides := &p.suspects[i].sides
			from := p.texels[sides[side].texel].position
			p.rays.Aim(i, from, p.texels[sides[1-side].texel].position.Sub(from), 1)
		}
		blocked = p.scene.Closest(&p.rays, blocked, p.casters())
		for i := range ray.In(blocked) {
			own, buried := p.classify(i)
			if own {
				blocked &^= 1 << i
			}
			at := &p.suspects[i].sides[side]
			at.reach, at.buried = float64(p.rays.Far[i]), buried
		}
	}
	for i := range ray.In(blocked) {
		p.crossings = append(p.crossings, p.suspects[i])
	}
}

// classify says whether ray i has hit the chart's own curved surface, or else the back of a one-sided face.
func (p *placer) classify(i int) (own, buried bool) {
	origin := p.scene.Origins[p.rays.Triangle[i]]
	if origin.Surface == None {
		return false, false
	}
	if origin.Surface == p.chart.Surfaces[0] {
		return true, false
	}
	s := &p.geometry.Surfaces[origin.Surface]
	return false, !s.Shader.TwoSided && !s.Shader.BackSided && s.AreaVector(int(origin.Triangle)).Dot(p.rays.DirectionOf(i)) > 0
}
