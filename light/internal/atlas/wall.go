package atlas

import "github.com/gobsp/gobsp/internal/geom/ray"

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
	if p.moveBuried() {
		p.crossings = p.crossings[:0]
		p.eachTile(p.findCrossings)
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

// moveBuried moves each buried sample to its neighbour's side of what covers it, and reports whether there was any.
func (p *placer) moveBuried() (moved bool) {
	const most = 0.75
	for _, c := range p.crossings {
		for i, side := range c.sides {
			if other := c.sides[1-i]; side.buried && !other.buried {
				t, free := &p.texels[side.texel], p.texels[other.texel]
				share := float64(other.reach * most)
				t.at, t.position, moved = free.at.lerp(t.at, share), free.position.Lerp(t.position, share), true
			}
		}
	}
	return moved
}

// findCrossings casts a ray from each sample to the next along X and along Y, and another back if that one is stopped.
func (p *placer) findCrossings(texels []int) {
	casters := p.casters()
	for axis := range 2 {
		var pairs [ray.Size][2]int
		n := 0
		for _, texel := range texels {
			if next := p.next(texel, axis); next != None && p.texels[texel].position.Array32() != p.texels[next].position.Array32() {
				pairs[n] = [2]int{texel, next}
				n++
			}
		}
		var found [ray.Size]crossing
		blocked := ray.First(n)
		for side := 0; side < 2 && blocked != 0; side++ {
			for i := range ray.In(blocked) {
				from := p.texels[pairs[i][side]].position
				p.rays.Aim(i, from, p.texels[pairs[i][1-side]].position.Sub(from), 1)
			}
			blocked = p.scene.Closest(&p.rays, blocked, casters)
			for i := range ray.In(blocked) {
				own, buried := p.classify(i)
				if own {
					blocked &^= 1 << i
				}
				at := &found[i].sides[side]
				found[i].axis, at.texel, at.reach, at.buried = axis, pairs[i][side], float64(p.rays.Far[i]), buried
			}
		}
		for i := range ray.In(blocked) {
			p.crossings = append(p.crossings, found[i])
		}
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
