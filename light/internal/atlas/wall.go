package atlas

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/geom/ray"
)

// A crossing is a pair of neighbouring texels with something between their samples.
type crossing struct {
	axis  int
	sides [2]crossingSide
}

type crossingSide struct {
	texel int
	// reach is the share of the way to the other sample that is clear.
	reach float64
	// buried says that the ray struck the back of a face, so the sample is under a patch or inside a model. So is one
	// that lies on a face, as its rays might start on either side.
	buried bool
}

// touching is how near to a face, in units, a sample lies on it.
const touching = 0.02

// findWalls marks where something stands between neighbouring samples. A buried sample that the renderer's filter blends
// with an open one is moved out to that side, as it would give it a black edge. That takes two rounds: one for the open
// samples' neighbours along the axes, and one for those on the diagonals. If a sample is still buried, it is
// dropped. Those further in stay, and are dark.
func (p *placer) findWalls() {
	p.crossings = p.crossings[:0]
	p.eachTile(p.findCrossings)
	for round := range 2 {
		stale := p.moveBuried(round > 0)
		if len(stale) == 0 {
			break
		}
		p.crossings = slices.DeleteFunc(p.crossings, func(c crossing) bool {
			_, found := slices.BinarySearch(stale, c.sides[0].texel)
			return found
		})
		for texels := range slices.Chunk(stale, ray.Size) {
			p.findCrossings(texels)
		}
	}
	for _, c := range p.crossings {
		for i, side := range c.sides {
			t := &p.texels[side.texel]
			if side.buried && (t.moved || !p.texels[c.sides[1-i].texel].moved || p.diagonalToRim(side.texel)) {
				t.face = None
			}
			t.obstructed = true
		}
		p.texels[c.sides[0].texel].cut[c.axis] = true
	}
}

func (p *placer) casters() uint32 {
	return p.scene.Casters(p.geometry.Surfaces[p.chart.Surfaces[0]].Note.ReceiveShadows)
}

// moveBuried moves each buried sample out from what covers it, toward the open neighbour that is the shortest way out.
// It returns, in order, the texels whose rays to the next start or end at a moved sample.
func (p *placer) moveBuried(onlyDiagonals bool) (stale []int) {
	// As beside a brush, a sample keeps a quarter of a texel of room if it can.
	const room = 0.25
	// An exit is a buried texel, and the side of one of its crossings that is open.
	type exit struct {
		texel int
		open  crossingSide
	}
	var exits []exit
	var buried []int
	for _, c := range p.crossings {
		for i, side := range c.sides {
			if side.buried {
				exits, buried = append(exits, exit{side.texel, c.sides[1-i]}), append(buried, side.texel)
			}
		}
	}
	slices.Sort(buried)
	exits = slices.DeleteFunc(exits, func(e exit) bool {
		_, alsoBuried := slices.BinarySearch(buried, e.open.texel)
		return alsoBuried || onlyDiagonals && !p.diagonalToRim(e.texel)
	})
	slices.SortStableFunc(exits, func(a, b exit) int { return cmp.Or(a.texel-b.texel, cmp.Compare(b.open.reach, a.open.reach)) })
	for i, e := range exits {
		t, open := &p.texels[e.texel], &p.texels[e.open.texel]
		open.rim = open.rim || !onlyDiagonals
		if i == 0 || exits[i-1].texel != e.texel {
			share := max(0, e.open.reach-room)
			t.at, t.position, t.moved = open.at.lerp(t.at, share), open.position.Lerp(t.position, share), true
			stale = append(stale, e.texel, e.texel-1, e.texel-p.chart.Width)
		}
	}
	slices.Sort(stale)
	return slices.DeleteFunc(slices.Compact(stale), func(texel int) bool { return texel < 0 || p.texels[texel].face == None })
}

// diagonalToRim reports whether a texel has a diagonal neighbour on the rim of what covers it.
func (p *placer) diagonalToRim(texel int) bool {
	width := p.chart.Width
	for corner := range 4 {
		x, y := texel%width+corner&1*2-1, texel/width+corner&2-1
		if x >= 0 && x < width && y >= 0 && y < p.chart.Height && p.texels[y*width+x].rim {
			return true
		}
	}
	return false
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

// traceCrossings keeps those of the first n suspects that are blocked both ways, or have a sample that lies on a face.
func (p *placer) traceCrossings(n int) {
	slack := float32(touching / p.chart.Step)
	blocked, touched := ray.First(n), ray.Set(0)
	for side := 0; side < 2 && blocked != 0; side++ {
		for rest := blocked; rest != 0; rest &= rest - 1 {
			i := bits.TrailingZeros64(rest) % ray.Size
			sides := &p.suspects[i].sides
			from := p.texels[sides[side].texel].position
			p.rays.Aim(i, from, p.texels[sides[1-side].texel].position.Sub(from), 1+slack)
		}
		blocked = p.scene.Closest(&p.rays, blocked, p.casters())
		for i := range ray.In(blocked) {
			own, buried := p.classify(i)
			sides, reach := &p.suspects[i].sides, p.rays.Far[i]
			sides[side].reach, sides[side].buried = float64(min(reach, 1)), buried || reach < slack
			if own {
				blocked &^= 1 << i
			} else if reach > 1-slack {
				sides[1-side].reach, sides[1-side].buried = 0, true
				blocked, touched = blocked&^(1<<i), touched|1<<i
			}
		}
	}
	for i := range ray.In(blocked | touched) {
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
