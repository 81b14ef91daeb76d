package chart

import "math"

// A face is a triangle of a sheet.
type face struct {
	surface, triangle int32
	corners           [3]Point
	// toU and toV turn an offset from the first corner into the weights of the other two.
	toU, toV Point
}

func (a Point) sub(b Point) Point   { return Point{a[0] - b[0], a[1] - b[1]} }
func (a Point) dot(b Point) float64 { return float64(a[0]*b[0]) + float64(a[1]*b[1]) }

func (a Point) lerp(b Point, t float64) Point { return a.Blend(b, a, t, 0) }

// finish reports false for a face without area.
func (f *face) finish() bool {
	const least = 1e-9
	b, c := f.corners[1].sub(f.corners[0]), f.corners[2].sub(f.corners[0])
	area := b.dot(Point{c[1], -c[0]})
	f.toU, f.toV = Point{c[1] / area, -c[0] / area}, Point{-b[1] / area, b[0] / area}
	return math.Abs(area) > least
}

func (f *face) weights(p Point) (u, v float64) {
	offset := p.sub(f.corners[0])
	return offset.dot(f.toU), offset.dot(f.toV)
}

func (f *face) holds(p Point) bool {
	const slack = 1e-7
	u, v := f.weights(p)
	return u >= -slack && v >= -slack && u+v <= 1+slack
}

// nearest returns the point of the outline that is nearest to p.
func (f *face) nearest(p Point) (best Point, square float64) {
	square = math.MaxFloat64
	for i, a := range f.corners {
		b := f.corners[(i+1)%3]
		along := b.sub(a)
		q := a.lerp(b, max(0, min(1, p.sub(a).dot(along)/along.dot(along))))
		if gap := q.sub(p); gap.dot(gap) < square {
			best, square = q, gap.dot(gap)
		}
	}
	return best, square
}

// span returns the least and greatest X of the face between two values of Y.
func (f *face) span(low, high float64) (left, right float64) {
	left, right = math.MaxFloat64, -math.MaxFloat64
	for i, a := range f.corners {
		b := f.corners[(i+1)%3]
		if a[1] > b[1] {
			a, b = b, a
		}
		if b[1] < low || a[1] > high {
			continue
		}
		from, to := a[0], b[0]
		if a[1] < low {
			from = a.lerp(b, (low-a[1])/(b[1]-a[1]))[0]
		}
		if b[1] > high {
			to = a.lerp(b, (high-a[1])/(b[1]-a[1]))[0]
		}
		left, right = min(left, from, to), max(right, from, to)
	}
	return left, right
}

// cover shows visit each texel whose centre is within reach of a face along both axes.
func (p *placer) cover(f *face, reach float64, visit func(*texel)) {
	c := &f.corners
	top, bottom := min(c[0][1], c[1][1], c[2][1]), max(c[0][1], c[1][1], c[2][1])
	for y := max(0, int(math.Ceil(top-reach))); y <= min(p.sheet.Height-1, int(bottom+reach)); y++ {
		left, right := f.span(float64(y)-reach, float64(y)+reach)
		if left > right {
			continue
		}
		row := p.texels[y*p.sheet.Width:][:p.sheet.Width]
		for x := max(0, int(math.Ceil(left-reach))); x <= min(len(row)-1, int(right+reach)); x++ {
			visit(&row[x])
		}
	}
}

// rasterize gives each texel that the renderer's filter can read the nearest point of the surfaces.
func (p *placer) rasterize() {
	// A sample on an edge could fall on either side of what stands there, so it keeps a little inside.
	const insetUnits, filterReach = 0.1, 0.999
	sheet := p.sheet
	inset := min(insetUnits/sheet.Step, 0.1)
	for y := range sheet.Height {
		for x := range sheet.Width {
			at := Point{max(inset, min(float64(sheet.Width-1)-inset, float64(x))), max(inset, min(float64(sheet.Height-1)-inset, float64(y)))}
			p.texels = append(p.texels, texel{face: None, at: at, gap: math.MaxFloat64})
		}
	}
	for i := range p.faces {
		f := &p.faces[i]
		p.cover(f, 2*inset, func(t *texel) {
			if t.gap > 0 && f.holds(t.at) {
				t.face, t.gap = int32(i), 0
			}
		})
	}
	for i := range p.faces {
		f := &p.faces[i]
		p.cover(f, filterReach, func(t *texel) {
			if t.gap == 0 {
				return
			}
			if _, gap := f.nearest(t.at); gap < t.gap {
				t.face, t.gap = int32(i), gap
			}
		})
	}
	for i := range p.texels {
		if t := &p.texels[i]; t.face != None && t.gap > 0 {
			edge, _ := p.faces[t.face].nearest(t.at)
			t.at = t.at.lerp(edge, 1+inset/math.Sqrt(t.gap))
		}
	}
}
