package page

import (
	"github.com/gobsp/gobsp/light/internal/rgb"
)

// stitch closes the seams in the lightmaps of a group of charts. Either all of them have one, or none.
func (p *packer) stitch(group int) {
	charts := p.groups[group]
	if p.PerChart[charts[0]].Lightmap.Color == nil {
		return
	}
	// Stitches share texels, so closing one opens its neighbours a little. A few rounds settle them all.
	const rounds = 10
	for round, open := 0, true; round < rounds && open; round++ {
		open = false
		for _, chart := range charts {
			for i := range p.PerChart[chart].Stitches {
				s := &p.PerChart[chart].Stitches[i]
				a, b := &p.PerChart[s.Charts[0]].Lightmap, &p.PerChart[s.Charts[1]].Lightmap
				if round == 0 {
					s.Taps[0].mark(a.Marks)
					s.Taps[1].mark(b.Marks)
				}
				moved := s.close(a.Color, b.Color)
				turned := p.Options.Deluxe && s.close(a.Direction, b.Direction)
				open = open || moved || turned
			}
		}
	}
}

// connectedCharts divides the charts into the groups that stitches connect.
func (p *packer) connectedCharts() (groups [][]int32) {
	neighbors := make([][]int32, len(p.Charts))
	for _, c := range p.PerChart {
		for i := range c.Stitches {
			if a, b := c.Stitches[i].Charts[0], c.Stitches[i].Charts[1]; i == 0 || c.Stitches[i-1].Charts[1] != b {
				neighbors[a], neighbors[b] = append(neighbors[a], b), append(neighbors[b], a)
			}
		}
	}
	taken := make([]bool, len(neighbors))
	for first := range neighbors {
		if taken[first] {
			continue
		}
		group := []int32{int32(first)}
		taken[first] = true
		for i := 0; i < len(group); i++ {
			for _, next := range neighbors[group[i]] {
				if !taken[next] {
					taken[next], group = true, append(group, next)
				}
			}
		}
		groups = append(groups, group)
	}
	return groups
}

// mark keeps downsampling from opening the seam again.
func (t *taps) mark(marks []uint8) {
	const slight = 0.1
	for k, texel := range t.Texels {
		if t.Weights[k] > slight {
			marks[texel] |= shown | shared
		}
	}
}

// close makes the two sides of a stitch agree, by the least squared change to their texels. It reports whether they differed.
func (s *stitch) close(a, b []rgb.Color) bool {
	const damping, closed = 0.05, 1.0 / 16
	here, there := s.Taps[0].blend(a), s.Taps[1].blend(b)
	if here.Near(there, closed) {
		return false
	}
	norm := float32(damping)
	for k := range 4 {
		norm += float32(s.Taps[0].Weights[k]*s.Taps[0].Weights[k]) + float32(s.Taps[1].Weights[k]*s.Taps[1].Weights[k])
	}
	s.Taps[0].add(a, there.Sub(here).Scale(1/norm))
	s.Taps[1].add(b, here.Sub(there).Scale(1/norm))
	return true
}

// add spreads a change over the four texels by their weights, and keeps them within a byte.
func (t *taps) add(texels []rgb.Color, change rgb.Color) {
	for k, texel := range t.Texels {
		c := texels[texel].AddScaled(change, t.Weights[k])
		if c.R < 0 || c.G < 0 || c.B < 0 || c.R > 255 || c.G > 255 || c.B > 255 {
			c = c.Max(rgb.Color{}).Min(rgb.Gray(255))
		}
		texels[texel] = c
	}
}
