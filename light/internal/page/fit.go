package page

import (
	"math"
	"slices"

	"github.com/gobsp/gobsp/light/internal/rgb"
	"github.com/gobsp/gobsp/light/internal/tuning"
)

// weightOf returns how much a texel's error counts. Hidden ones count a little, so that every fit has a solution.
func weightOf(mark uint8) float32 {
	switch {
	case mark&shown == 0:
		return 1.0 / 64
	case mark&shared != 0:
		return tuning.SeamWeight
	}
	return 1
}

// A fitter finds the texels which, with the renderer's linear filter between them, come closest to a line that has
// more. It holds one worker's memory.
type fitter struct {
	// cutting is the piece being worked on.
	cutting lightmap
	// The equations of least squares join each new texel only to its neighbours: own and next are their coefficients.
	own, next           []float32
	texels, least, most []rgb.Color
}

// fit returns gaps + 1 texels for a line. They are valid until the next call.
func (f *fitter) fit(l line, texels []rgb.Color, marks []uint8, gaps int) []rgb.Color {
	f.own, f.next, f.texels = refill(f.own, gaps+2, 0), refill(f.next, gaps+2, 0), refill(f.texels, gaps+2, rgb.Color{})
	f.least, f.most = refill(f.least, gaps+2, rgb.Gray(255)), refill(f.most, gaps+2, rgb.Color{})
	for i := range l.gaps + 1 {
		k, after := between(i, l.gaps, gaps)
		color, weight := texels[l.first+i*l.stride], weightOf(marks[l.first+i*l.stride])
		a, b := float32(weight*(1-after)), float32(weight*after)
		f.own[k], f.own[k+1], f.next[k] = f.own[k]+float32(a*(1-after)), f.own[k+1]+float32(b*after), f.next[k]+float32(a*after)
		f.texels[k], f.texels[k+1] = f.texels[k].AddScaled(color, a), f.texels[k+1].AddScaled(color, b)
		f.least[k], f.most[k] = f.least[k].Min(color), f.most[k].Max(color)
	}
	for k := 1; k <= gaps; k++ {
		share := f.next[k-1] / f.own[k-1]
		f.own[k], f.texels[k] = f.own[k]-float32(share*f.next[k-1]), f.texels[k].AddScaled(f.texels[k-1], -share)
	}
	for k := gaps; k >= 0; k-- {
		f.texels[k] = f.texels[k].AddScaled(f.texels[k+1], -f.next[k]).Scale(1 / f.own[k])
	}
	// Least squares overshoots at an edge, which would draw a halo along it.
	for k := range gaps + 1 {
		before := max(0, k-1)
		f.texels[k] = f.texels[k].Max(f.least[k].Min(f.least[before])).Min(f.most[k].Max(f.most[before]))
	}
	return f.texels[:gaps+1]
}

// fitColor is fit for a line of a lightmap's colours. It dims the texels that would carry light across a wall.
func (f *fitter) fitColor(m *lightmap, l line, gaps int) []rgb.Color {
	fitted := f.fit(l, m.Color, m.Marks, gaps)
	for i := range l.gaps + 1 {
		at := l.first + i*l.stride
		want := m.Color[at]
		allowed := tuning.BleedLevels + float32(tuning.BleedShare*want.Peak())
		if m.Marks[at]&shown == 0 || (line{0, 1, gaps}).at(fitted, i, l.gaps).Sub(want).Peak() <= allowed || !m.besideWall(l, i) {
			continue
		}
		// The brighter of the two texels around gives way first.
		k, after := between(i, l.gaps, gaps)
		bright, dim, share := &fitted[k], &fitted[min(k+1, gaps)], 1-after
		if after > 0 && dim.Peak() > bright.Peak() {
			bright, dim, share = dim, bright, after
		}
		most := want.Add(rgb.Gray(allowed))
		if after > 0 {
			*dim = dim.Min(most)
		}
		*bright = bright.Min(most.AddScaled(*dim, share-1).Scale(1 / share))
	}
	return fitted
}

func refill[T any](memory []T, size int, value T) []T {
	memory = slices.Grow(memory[:0], size)[:size]
	for i := range memory {
		memory[i] = value
	}
	return memory
}

// between returns the texel of a line with fewer gaps that texel i follows, and the share of the way to the next one.
func between(i, gaps, fewer int) (texel int, after float32) {
	place, size := uint32(i*fewer), uint32(max(1, gaps))
	return int(place / size), float32(place%size) / float32(size)
}

// loss returns the weighted error, in levels, of fitting fewer gaps along an axis. It is infinite if that would open a
// seam.
func (f *fitter) loss(m *lightmap, axis, gaps int) (sum float64) {
	for index := range [2]int{m.Height, m.Width}[axis] {
		full := m.line(axis, index)
		fewer := line{0, 1, gaps}
		fitted := f.fitColor(m, full, gaps)
		var inLine float32
		for i := range full.gaps + 1 {
			at := full.first + i*full.stride
			if m.Marks[at]&shown == 0 {
				continue
			}
			want := m.Color[at]
			off := fewer.at(fitted, i, full.gaps).Sub(want)
			size := off.Max(off.Scale(-1))
			if m.Marks[at]&shared != 0 && size.Peak() > tuning.FitSeamLevels+float32(tuning.FitSeamShare*want.Peak()) {
				return math.Inf(1)
			}
			inLine += float32((size.R + size.G + size.B) * weightOf(m.Marks[at]))
		}
		sum += float64(inLine / 3)
	}
	return sum
}

// besideWall reports whether a wall lies between a texel and another one of its line.
func (m *lightmap) besideWall(l line, i int) bool {
	if m.Marks[l.first+i*l.stride]&walled != 0 {
		return true
	}
	const reach = 4 // the most texels that become one
	for _, way := range [2]int{-1, 1} {
		for step := 1; step <= reach && 0 <= i+way*step && i+way*step <= l.gaps; step++ {
			if seen := m.Marks[l.first+(i+way*step)*l.stride]&shown != 0; seen && step == 1 {
				break
			} else if seen {
				return true
			}
		}
	}
	return false
}

// shrink gives a lightmap fewer gaps along an axis, with the texels that fit it best.
func (f *fitter) shrink(m *lightmap, axis, gaps int) {
	if gaps >= m.line(axis, 0).gaps {
		return
	}
	out := m.resampled(axis, gaps)
	for index := range [2]int{m.Height, m.Width}[axis] {
		from, to := m.line(axis, index), out.line(axis, index)
		store := func(texels, fitted []rgb.Color) {
			for i, texel := range fitted {
				texels[to.first+i*to.stride] = texel
			}
		}
		store(out.Color, f.fitColor(m, from, gaps))
		if m.Direction != nil {
			store(out.Direction, f.fit(from, m.Direction, m.Marks, gaps))
		}
	}
	*m = out
}
