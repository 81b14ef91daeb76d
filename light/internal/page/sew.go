package page

import (
	"context"
	"slices"

	"github.com/gobsp/gobsp/light/internal/rgb"
)

// sew makes the two sides of each stitch agree, by the least change to their texels. Stitches
// share texels, so it takes a few rounds. Sheets that no stitch joins are sewn side by side.
func (w *Writer) sew(ctx context.Context) error {
	quilts := w.quilts()
	return w.Pool.For(ctx, len(quilts), func(q int) { w.sewQuilt(quilts[q]) })
}

func (w *Writer) sewQuilt(sheets []int32) {
	const rounds = 10
	for _, sheet := range sheets {
		c := &w.canvases[sheet]
		c.layers = slices.Clone(c.raw)
		for i := range c.layers {
			c.layers[i].texels = slices.Clone(c.layers[i].texels)
		}
		for i := range c.stitches {
			for side, other := range c.stitches[i].sheets {
				c.stitches[i].taps[side].mark(w.canvases[other].marks)
			}
		}
	}
	for layer := range w.layers() {
		for range rounds {
			for _, sheet := range sheets {
				for i := range w.canvases[sheet].stitches {
					s := &w.canvases[sheet].stitches[i]
					s.pull(&w.canvases[s.sheets[0]].layers[layer], &w.canvases[s.sheets[1]].layers[layer])
				}
			}
		}
	}
}

// quilts returns each set of sheets that stitches hold together.
func (w *Writer) quilts() (quilts [][]int32) {
	neighbors := make([][]int32, len(w.canvases))
	for _, c := range w.canvases {
		for i := range c.stitches {
			if a, b := c.stitches[i].sheets[0], c.stitches[i].sheets[1]; i == 0 || c.stitches[i-1].sheets[1] != b {
				neighbors[a], neighbors[b] = append(neighbors[a], b), append(neighbors[b], a)
			}
		}
	}
	taken := make([]bool, len(neighbors))
	for first := range neighbors {
		if taken[first] || neighbors[first] == nil {
			continue
		}
		quilt := []int32{int32(first)}
		taken[first] = true
		for i := 0; i < len(quilt); i++ {
			for _, next := range neighbors[quilt[i]] {
				if !taken[next] {
					taken[next], quilt = true, append(quilt, next)
				}
			}
		}
		quilts = append(quilts, quilt)
	}
	return quilts
}

func (t *taps) mark(marks []uint8) {
	const slight = 0.1
	for k, cell := range t.cells {
		if t.weights[k] > slight {
			marks[cell] |= shown | shared
		}
	}
}

func (s *stitch) pull(a, b *picture) {
	const damping, closed = 0.05, 1.0 / 16
	here, there := a.blend(&s.taps[0]), b.blend(&s.taps[1])
	if here.Near(there, closed) {
		return
	}
	norm := float32(damping)
	for k := range 4 {
		norm += float32(s.taps[0].weights[k]*s.taps[0].weights[k]) + float32(s.taps[1].weights[k]*s.taps[1].weights[k])
	}
	a.nudge(&s.taps[0], there.Sub(here).Scale(1/norm))
	b.nudge(&s.taps[1], here.Sub(there).Scale(1/norm))
}

func (p *picture) nudge(t *taps, by rgb.Color) {
	for k, cell := range t.cells {
		c := p.texels[cell].AddScaled(by, t.weights[k])
		if c.R < 0 || c.G < 0 || c.B < 0 || c.R > 255 || c.G > 255 || c.B > 255 {
			c = c.Max(rgb.Color{}).Min(rgb.Gray(255))
		}
		p.texels[cell] = c
	}
}
