package page

import (
	"context"
	"slices"

	"github.com/gobsp/gobsp/internal/par"
	"github.com/gobsp/gobsp/light/internal/rgb"
)

// stitch returns the lightmap of each chart that needs new tiles, with its seams closed, and an empty one for the rest.
// Charts that seams connect are solved together, so all of them need new tiles if one has new light.
func (p *packer) stitch(ctx context.Context, pool par.Pool) ([]lightmap, error) {
	groups, stitched := p.connectedCharts(), make([]lightmap, len(p.Charts))
	return stitched, pool.For(ctx, len(groups), func(g int) {
		charts := groups[g]
		if !slices.ContainsFunc(charts, func(chart int32) bool { return p.Rasters[chart].SampleAt != nil }) {
			return
		}
		for _, chart := range charts {
			m := p.PerChart[chart].Lightmap
			if len(charts) > 1 || len(p.PerChart[chart].Stitches) > 0 {
				m.Color, m.Direction = slices.Clone(m.Color), slices.Clone(m.Direction)
			}
			stitched[chart] = m
		}
		// Stitches share texels, so closing one opens its neighbours a little. A few rounds settle them all.
		const rounds = 10
		for round := range rounds {
			for _, chart := range charts {
				for i := range p.PerChart[chart].Stitches {
					s := &p.PerChart[chart].Stitches[i]
					a, b := &stitched[s.Charts[0]], &stitched[s.Charts[1]]
					if round == 0 {
						s.Taps[0].mark(a.Marks)
						s.Taps[1].mark(b.Marks)
					}
					s.close(a.Color, b.Color)
					if p.Options.Deluxe {
						s.close(a.Direction, b.Direction)
					}
				}
			}
		}
	})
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

// close makes the two sides of a stitch agree, by the least squared change to their texels.
func (s *stitch) close(a, b []rgb.Color) {
	const damping, closed = 0.05, 1.0 / 16
	here, there := s.Taps[0].blend(a), s.Taps[1].blend(b)
	if here.Near(there, closed) {
		return
	}
	norm := float32(damping)
	for k := range 4 {
		norm += float32(s.Taps[0].Weights[k]*s.Taps[0].Weights[k]) + float32(s.Taps[1].Weights[k]*s.Taps[1].Weights[k])
	}
	s.Taps[0].add(a, there.Sub(here).Scale(1/norm))
	s.Taps[1].add(b, here.Sub(there).Scale(1/norm))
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
