package chart

import (
	"math/bits"

	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/geom/ray"
)

// A crossing is a pair of neighbouring texels with something between their samples.
type crossing struct {
	axis  int
	sides [2]struct {
		cell int
		// reach is the share of the way to the other sample that is clear.
		reach float64
		// buried says that the way ends at the back of a face: the sample is under a curve or in a model.
		buried bool
	}
}

// separate finds what stands between neighbouring samples. A buried sample moves out to its
// neighbour's side, which spares that side a black edge.
func (p *placer) separate() {
	p.crossings = p.crossings[:0]
	p.eachTile(p.findCrossings)
	if p.unbury() {
		p.crossings = p.crossings[:0]
		p.eachTile(p.findCrossings)
	}
	for _, c := range p.crossings {
		for _, side := range c.sides {
			if side.buried {
				p.texels[side.cell].face = None
			}
		}
	}
	for _, c := range p.crossings {
		p.texels[c.sides[0].cell].cut[c.axis] = true
		p.texels[c.sides[0].cell].obstructed, p.texels[c.sides[1].cell].obstructed = true, true
	}
}

func (p *placer) casters() uint32 {
	return p.scene.Casters(p.level.Surfaces[p.sheet.Surfaces[0]].Note.ReceiveShadows)
}

func (p *placer) unbury() (moved bool) {
	const most = 0.75
	for _, c := range p.crossings {
		for i, side := range c.sides {
			if other := c.sides[1-i]; side.buried && !other.buried {
				t, free := &p.texels[side.cell], p.texels[other.cell]
				share := float64(other.reach * most)
				t.at, t.position, moved = free.at.lerp(t.at, share), free.position.Lerp(t.position, share), true
			}
		}
	}
	return moved
}

func (p *placer) findCrossings(cells []int) {
	casters := p.casters()
	for axis := range 2 {
		var pairs [ray.Size][2]int
		n := 0
		for _, cell := range cells {
			if next := p.next(cell, axis); next != None && p.texels[cell].position.Array32() != p.texels[next].position.Array32() {
				pairs[n] = [2]int{cell, next}
				n++
			}
		}
		var found [ray.Size]crossing
		blocked := ray.First(n)
		for side := 0; side < 2 && blocked != 0; side++ {
			for rest := blocked; rest != 0; rest &= rest - 1 {
				i := bits.TrailingZeros64(rest)
				from := p.texels[pairs[i][side]].position
				p.rays.Aim(i, from, p.texels[pairs[i][1-side]].position.Sub(from), 1)
			}
			blocked = p.scene.Closest(&p.rays, blocked, casters)
			for rest := blocked; rest != 0; rest &= rest - 1 {
				i := bits.TrailingZeros64(rest)
				own, buried := p.classify(i)
				if own {
					blocked &^= 1 << i
				}
				at := &found[i].sides[side]
				found[i].axis, at.cell, at.reach, at.buried = axis, pairs[i][side], float64(p.rays.Far[i]), buried
			}
		}
		for ; blocked != 0; blocked &= blocked - 1 {
			p.crossings = append(p.crossings, found[bits.TrailingZeros64(blocked)])
		}
	}
}

// classify says whether a ray has hit the sheet's own bulge, or else the back of a one-sided face.
func (p *placer) classify(i int) (own, buried bool) {
	origin := p.scene.Origins[p.rays.Triangle[i]]
	if origin.Surface == None {
		return false, false
	}
	if origin.Surface == p.sheet.Surfaces[0] {
		return true, false
	}
	s := &p.level.Surfaces[origin.Surface]
	way := geom.V(float64(p.rays.Direction[0][i]), float64(p.rays.Direction[1][i]), float64(p.rays.Direction[2][i]))
	return false, !s.Shader.TwoSided && !s.Shader.BackSided && s.AreaVector(int(origin.Triangle)).Dot(way) > 0
}
