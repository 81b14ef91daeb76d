package page

import (
	"image"
	"slices"

	"github.com/gobsp/gobsp/light/internal/rgb"
)

// A cutout is a copy of a rectangle of a canvas, with a mark on each texel.
type cutout struct {
	layers []picture
	marks  []uint8
}

// The marks. A texel that is not used may be given to another stamp. One that is used but hidden
// in a wall may be of any colour. One that is shared with another piece, or stitched to one, must stay much as it is.
const (
	used = 1 << iota
	shown
	shared
)

// markShared marks the texels that lie in two pieces.
func (c *canvas) markShared() {
	for _, p := range c.pieces {
		for y := p.rect.Min.Y; y < p.rect.Max.Y; y++ {
			row := c.marks[y*c.raw[0].width:][p.rect.Min.X:p.rect.Max.X]
			for x, mark := range row {
				if row[x] |= used; mark&used != 0 {
					row[x] |= shared
				}
			}
		}
	}
}

func (c *canvas) cutOut(rect image.Rectangle, marks []uint8) cutout {
	out := cutout{make([]picture, len(c.layers)), marks}
	for i, layer := range c.layers {
		out.layers[i] = picture{rect.Dx(), rect.Dy(), make([]rgb.Color, 0, area(rect))}
		for y := rect.Min.Y; y < rect.Max.Y; y++ {
			out.layers[i].texels = append(out.layers[i].texels, layer.texels[y*layer.width+rect.Min.X:][:rect.Dx()]...)
		}
	}
	for y := range rect.Dy() {
		row := marks[y*rect.Dx():][:rect.Dx()]
		for x, mark := range c.marks[(rect.Min.Y+y)*c.raw[0].width+rect.Min.X:][:len(row)] {
			if row[x] != 0 {
				row[x] |= mark
			}
		}
	}
	return out
}

// thin drops texels along an axis where that shows no difference. It tries a single line, then a
// quarter, a half and three quarters of the lines.
func (c *cutout) thin(axis int) {
	gaps := c.layers[0].line(axis, 0).gaps
	for _, fewer := range [...]int{0, (gaps + 3) / 4, (gaps + 1) / 2, (3*gaps + 3) / 4} {
		if fewer < gaps && !slices.ContainsFunc(c.layers, func(p picture) bool { return !p.survives(c.marks, axis, fewer) }) {
			c.resample(axis, fewer)
			return
		}
	}
}

// A line is a row or a column of a picture.
type line struct{ first, stride, gaps int }

func (p *picture) line(axis, index int) line {
	if axis == 0 {
		return line{index * p.width, 1, p.width - 1}
	}
	return line{index, p.width, p.height - 1}
}

// at returns texel i of a line as it would be with another number of gaps.
func (l line) at(texels []rgb.Color, i, gaps int) rgb.Color {
	if gaps == 0 {
		i, gaps = 1, 2
	}
	whole, part := int(uint32(i*l.gaps)/uint32(gaps)), uint32(i*l.gaps)%uint32(gaps)
	c := texels[l.first+whole*l.stride]
	if part > 0 {
		c = c.AddScaled(texels[l.first+(whole+1)*l.stride].Sub(c), float32(part)/float32(gaps))
	}
	return c
}

func (p *picture) survives(marks []uint8, axis, gaps int) bool {
	// A texel may move by this many levels, and this share of its light.
	const levels, share, sharedLevels = 0.5, 1.0 / 128, 0.125
	var memory [128]rgb.Color
	fewer := slices.Grow(memory[:0], gaps+1)[:gaps+1]
	for index := range [2]int{p.height, p.width}[axis] {
		full := p.line(axis, index)
		for i := range fewer {
			fewer[i] = full.at(p.texels, i, gaps)
		}
		for i, cell := 0, full.first; i <= full.gaps; i, cell = i+1, cell+full.stride {
			want, mark := p.texels[cell], marks[cell]
			tolerance := levels + float32(share*want.G)
			if mark&shared != 0 {
				tolerance = sharedLevels
			}
			if mark&shown != 0 && !(line{0, 1, gaps}).at(fewer, i, full.gaps).Near(want, tolerance) {
				return false
			}
		}
	}
	return true
}

func (c *cutout) resample(axis, gaps int) {
	size := [2]int{c.layers[0].width, c.layers[0].height}
	size[axis] = gaps + 1
	marks := make([]uint8, size[0]*size[1])
	for layer, p := range c.layers {
		out := picture{size[0], size[1], make([]rgb.Color, len(marks))}
		for index := range size[1-axis] {
			from, to := p.line(axis, index), out.line(axis, index)
			for i := range gaps + 1 {
				out.texels[to.first+i*to.stride] = from.at(p.texels, i, gaps)
			}
			for i := range from.gaps + 1 {
				mark := c.marks[from.first+i*from.stride]
				marks[to.first+i*gaps/from.gaps*to.stride] |= mark
				marks[to.first+(i*gaps+from.gaps-1)/from.gaps*to.stride] |= mark
			}
		}
		c.layers[layer] = out
	}
	c.marks = marks
}
