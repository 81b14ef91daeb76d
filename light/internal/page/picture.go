package page

import (
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/light/internal/chart"
	"github.com/gobsp/gobsp/light/internal/rgb"
)

// A picture is a colour for each texel of a sheet or of a part of one, row after row.
type picture struct {
	width, height int
	texels        []rgb.Color
}

// taps is the four texels that the renderer blends for a point.
type taps struct {
	cells   [4]int32
	weights [4]float32
}

func tapsAt(sheet *chart.Sheet, at chart.Point) (t taps) {
	x, y := max(0, min(at.X, float64(sheet.Width-1))), max(0, min(at.Y, float64(sheet.Height-1)))
	left, top := int(x), int(y)
	right, bottom := min(left+1, sheet.Width-1), min(top+1, sheet.Height-1)
	u, v := float32(x-float64(left)), float32(y-float64(top))
	t.cells = [4]int32{int32(top*sheet.Width + left), int32(top*sheet.Width + right), int32(bottom*sheet.Width + left), int32(bottom*sheet.Width + right)}
	t.weights = [4]float32{(1 - u) * (1 - v), u * (1 - v), (1 - u) * v, u * v}
	return t
}

func (p *picture) blend(t *taps) (sum rgb.Color) {
	for i, cell := range t.cells {
		sum = sum.AddScaled(p.texels[cell], t.weights[i])
	}
	return sum
}

// paint spreads the samples' values over a sheet. Texels without a sample take after their
// neighbours, and if none has one they are all of colour fallback.
func paint(sheet *chart.Sheet, values []rgb.Color, fallback rgb.Color) picture {
	p := picture{sheet.Width, sheet.Height, make([]rgb.Color, len(sheet.Cells))}
	var empty []int
	for cell, sample := range sheet.Cells {
		if sample != chart.None {
			p.texels[cell] = values[sample]
		} else if mean, found := meanAround(sheet, values, cell, 1); found {
			p.texels[cell] = mean
		} else {
			p.texels[cell], empty = fallback, append(empty, cell)
		}
	}
	if len(empty) > 0 && len(empty) < len(p.texels) {
		p.flood(empty)
	}
	return p
}

func meanAround(sheet *chart.Sheet, values []rgb.Color, cell, radius int) (rgb.Color, bool) {
	var sum rgb.Color
	count, x, y := 0, cell%sheet.Width, cell/sheet.Width
	for row := max(0, y-radius); row <= min(y+radius, sheet.Height-1); row++ {
		for _, sample := range sheet.Cells[row*sheet.Width+max(0, x-radius) : row*sheet.Width+min(x+radius+1, sheet.Width)] {
			if sample != chart.None {
				sum, count = sum.Add(values[sample]), count+1
			}
		}
	}
	return sum.Scale(1 / float32(max(count, 1))), count > 0
}

// flood copies into the empty texels from above or the left, and then from below or the right.
func (p *picture) flood(empty []int) {
	waiting := make([]bool, len(p.texels))
	for _, cell := range empty {
		waiting[cell] = true
	}
	for _, way := range [2]int{-1, 1} {
		for i := range empty {
			if way > 0 {
				i = len(empty) - 1 - i
			}
			for _, from := range [2]int{empty[i] + way*p.width, empty[i] + way} {
				if waiting[empty[i]] && from >= 0 && from < len(waiting) && !waiting[from] {
					p.texels[empty[i]], waiting[empty[i]] = p.texels[from], false
				}
			}
		}
	}
}

// holdBack dims the texels that a thin wall splits, until their far side shows next to nothing of them.
func (p *picture) holdBack(walls []chart.Wall) {
	// The far side may gain this many levels, and this share of its own light.
	const levels, share = 1, 0.5
	for _, wall := range walls {
		far := p.texels[wall.To].Max(rgb.Color{})
		most := far.AddScaled(rgb.Gray(levels+float32(share*far.Peak())), 1/wall.Share)
		if near := &p.texels[wall.From]; near.Peak() > most.Peak() {
			*near = near.Scale(most.Peak() / near.Peak())
		}
	}
}

// directions turns sums of directions into the levels of a deluxemap.
func (p *picture) directions() {
	for i, toward := range p.texels {
		p.texels[i] = rgb.Of(toward.Vec().Unit().Scale(127.5).Add(geom.V(128, 128, 128)))
	}
}
