package page

import (
	"slices"

	"github.com/gobsp/gobsp/light/internal/rgb"
	"github.com/gobsp/gobsp/light/internal/tuning"
)

// downsample drops texels along an axis where that shows no difference. It tries one texel, then a quarter, a half
// and three quarters of them. Sizes here count the gaps between texels, as the outermost texels stay where they are.
func (m *lightmap) downsample(axis int) {
	gaps := m.line(axis, 0).gaps
	for _, fewer := range [...]int{0, (gaps + 3) / 4, (gaps + 1) / 2, (3*gaps + 3) / 4} {
		if fewer < gaps && m.survives(m.Color, axis, fewer) && (m.Direction == nil || m.survives(m.Direction, axis, fewer)) {
			*m = m.resampled(axis, fewer)
			return
		}
	}
}

// A line is a row or a column of a lightmap: gaps + 1 texels, stride apart, from first on.
type line struct{ first, stride, gaps int }

// line returns a row for axis 0, and a column for axis 1.
func (m *lightmap) line(axis, index int) line {
	if axis == 0 {
		return line{index * m.Width, 1, m.Width - 1}
	}
	return line{index, m.Width, m.Height - 1}
}

// at returns texel i of a line as it would be with another number of gaps. With none, that is the line's middle.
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

// survives reports whether each shown texel stays close to its value when it is resampled to fewer gaps and back.
func (m *lightmap) survives(texels []rgb.Color, axis, gaps int) bool {
	var memory [128]rgb.Color
	fewer := slices.Grow(memory[:0], gaps+1)[:gaps+1]
	for index := range [2]int{m.Height, m.Width}[axis] {
		full := m.line(axis, index)
		for i := range fewer {
			fewer[i] = full.at(texels, i, gaps)
		}
		for i := range full.gaps + 1 {
			want, mark := texels[full.first+i*full.stride], m.Marks[full.first+i*full.stride]
			tolerance := tuning.DownsampleLevels + float32(tuning.DownsampleShare*want.G)
			if mark&shared != 0 {
				tolerance = tuning.SeamLevels
			}
			if mark&shown != 0 && !(line{0, 1, gaps}).at(fewer, i, full.gaps).Near(want, tolerance) {
				return false
			}
		}
	}
	return true
}

// resampled returns the lightmap with fewer gaps along an axis. Each old texel passes its marks to the two new ones around it.
func (m *lightmap) resampled(axis, gaps int) lightmap {
	size := [2]int{m.Width, m.Height}
	size[axis] = gaps + 1
	out := lightmap{size[0], size[1], make([]rgb.Color, size[0]*size[1]), nil, make([]uint8, size[0]*size[1])}
	if m.Direction != nil {
		out.Direction = make([]rgb.Color, len(out.Color))
	}
	for index := range size[1-axis] {
		from, to := m.line(axis, index), out.line(axis, index)
		for i := range gaps + 1 {
			out.Color[to.first+i*to.stride] = from.at(m.Color, i, gaps)
			if m.Direction != nil {
				out.Direction[to.first+i*to.stride] = from.at(m.Direction, i, gaps)
			}
		}
		for i := range from.gaps + 1 {
			mark := m.Marks[from.first+i*from.stride]
			out.Marks[to.first+i*gaps/from.gaps*to.stride] |= mark
			out.Marks[to.first+(i*gaps+from.gaps-1)/from.gaps*to.stride] |= mark
		}
	}
	return out
}
