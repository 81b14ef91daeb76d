package render

import "slices"

// band is some rows of samples, and one worker's memory to draw them.
//
// A face that hides all behind it is only noted at first. It is shaded once per
// pixel, when something is drawn over it or at the end, unless it is hidden by then.
type band struct {
	*frame
	top, height int
	nearness    []float64
	// deferred holds, for each sample, the face that has yet to be shaded into colors, or nil.
	deferred []*face
	colors   []rgba
}

func (b *band) reset(f *frame, top, height int) {
	n := height * f.columns
	b.frame, b.top, b.height = f, top, height
	b.nearness, b.deferred, b.colors = cleared(b.nearness, n), cleared(b.deferred, n), cleared(b.colors, n)
}

func cleared[T any](s []T, n int) []T {
	s = slices.Grow(s[:0], n)[:n]
	clear(s)
	return s
}

func (b *band) draw() {
	for i := range b.faces {
		f := &b.faces[i]
		for row := max(f.top, b.top); row < min(f.bottom, b.top+b.height); row++ {
			b.drawSpan(f, row)
		}
	}
}

func (b *band) drawSpan(f *face, row int) {
	left, right := f.span(row)
	m, start := f.material, (row-b.top)*b.columns
	covers := m.Sky != nil || m.Opaque() && m.Stages[0].Shows(0) && m.Stages[0].Shows(1)
	// A face wins over those before it in its plane, and a decal over all in its plane.
	const tie, decalLift = 1 + 1e-9, 0.25
	for x := left; x < right; x++ {
		at, nearness := start+x, f.nearness.at(float64(x), float64(row))
		claim := float64(nearness * tie)
		switch {
		case m.Sky != nil:
			claim, nearness = 0, 0
		case m.Decal:
			claim += float64(nearness * nearness * decalLift)
		}
		if claim < b.nearness[at] || nearness > 1.0/nearDistance {
			continue
		}
		if covers {
			b.nearness[at], b.deferred[at] = nearness, f
			continue
		}
		b.shadeDeferred(x, row-b.top)
		var solid bool
		b.colors[at], solid = b.shade(f, float64(x), float64(row), b.colors[at])
		if solid {
			b.nearness[at] = nearness
		}
	}
}

// shadeDeferred shades a sample's pending face, and gives the colour to all samples of the pixel that have that face.
func (b *band) shadeDeferred(x, y int) {
	f := b.deferred[y*b.columns+x]
	if f == nil {
		return
	}
	left, top := x-x%grain, y-y%grain
	var waiting [grain * grain]int
	n, sumX, sumY := 0, 0, 0
	for i := range waiting {
		x, y := left+i%grain, top+i/grain
		if at := y*b.columns + x; b.deferred[at] == f {
			waiting[n], n, sumX, sumY = at, n+1, sumX+x, sumY+y+b.top
		}
	}
	color, _ := b.shade(f, float64(sumX)/float64(n), float64(sumY)/float64(n), rgba{})
	for _, at := range waiting[:n] {
		b.colors[at], b.deferred[at] = color, nil
	}
}

// resolve averages the samples into pixels.
func (b *band) resolve(pixels []uint8) {
	width := b.columns / grain
	for i := range len(pixels) / 4 {
		var sum rgba
		for sample := range grain * grain {
			x, y := i%width*grain+sample%grain, i/width*grain+sample/grain
			b.shadeDeferred(x, y)
			sum = sum.plus(b.colors[y*b.columns+x])
		}
		sum = sum.scaled(255.0 / (grain * grain))
		pixels[4*i], pixels[4*i+1], pixels[4*i+2], pixels[4*i+3] = uint8(sum.r+0.5), uint8(sum.g+0.5), uint8(sum.b+0.5), 255
	}
}
