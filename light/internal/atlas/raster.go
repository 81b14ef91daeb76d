package atlas

import (
	"math"
	"slices"

	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/light/internal/level"
)

// A face is a triangle of one of a chart's surfaces, with its corners on the chart.
type face struct {
	surface, triangle int32
	corners           [3]Point
	// The dot products of toU and toV with an offset from the first corner are the weights of the other two corners.
	toU, toV Point
	// In the world, base is the first corner moved along the normal up by the sample offset. toB and toC lead to the
	// others.
	base, toB, toC, up geom.Vec
	// normals has those of the corners, or is nil if they all equal up.
	normals *[3]geom.Vec
}

func (a Point) sub(b Point) Point   { return Point{a.X - b.X, a.Y - b.Y} }
func (a Point) dot(b Point) float64 { return float64(a.X*b.X) + float64(a.Y*b.Y) }

func (a Point) lerp(b Point, t float64) Point { return a.Blend(b, a, t, 0) }

// setWeights computes toU and toV. It reports false for a face without area on the chart.
func (f *face) setWeights() bool {
	const least = 1e-9
	b, c := f.corners[1].sub(f.corners[0]), f.corners[2].sub(f.corners[0])
	area := b.dot(Point{c.Y, -c.X})
	f.toU, f.toV = Point{c.Y / area, -c.X / area}, Point{-b.Y / area, b.X / area}
	return math.Abs(area) > least
}

func (f *face) weights(p Point) (u, v float64) {
	offset := p.sub(f.corners[0])
	return offset.dot(f.toU), offset.dot(f.toV)
}

// onChart converts a move in the world, in the face's plane, to a move on the chart.
func (f *face) onChart(by geom.Vec) (step Point, ok bool) {
	normal := f.toB.Cross(f.toC)
	size := normal.Dot(normal)
	if size == 0 {
		return step, false
	}
	u, v := by.Cross(f.toC).Dot(normal)/size, f.toB.Cross(by).Dot(normal)/size
	return step.Blend(f.corners[1].sub(f.corners[0]), f.corners[2].sub(f.corners[0]), u, v), true
}

func (f *face) holds(p Point) bool {
	const slack = 1e-7
	u, v := f.weights(p)
	return u >= -slack && v >= -slack && u+v <= 1+slack
}

// nearest returns the point of the face's outline that is nearest to p, and the square of its distance.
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

// cover calls visit with each row's run of texels whose centres are within reach of a triangle along both axes.
func (ch *Chart) cover(corners [3]Point, reach float64, visit func(y, left, right int)) {
	a, b, c := corners[0], corners[1], corners[2]
	if a.Y > b.Y {
		a, b = b, a
	}
	if b.Y > c.Y {
		b, c = c, b
	}
	if a.Y > b.Y {
		a, b = b, a
	}
	long, upper, lower := (c.X-a.X)/(c.Y-a.Y), (b.X-a.X)/(b.Y-a.Y), (c.X-b.X)/(c.Y-b.Y)
	// ends returns where a row crosses the triangle's outline, or else the nearest corner.
	ends := func(y float64) (onLong, onShort float64) {
		switch {
		case y <= a.Y:
			return a.X, a.X
		case y >= c.Y:
			return c.X, c.X
		case y < b.Y:
			return a.X + float64(long*(y-a.Y)), a.X + float64(upper*(y-a.Y))
		}
		return a.X + float64(long*(y-a.Y)), b.X + float64(lower*(y-b.Y))
	}
	for y := max(0, int(math.Ceil(a.Y-reach))); y <= min(ch.Height-1, int(c.Y+reach)); y++ {
		low, high := float64(y)-reach, float64(y)+reach
		x0, x1 := ends(low)
		x2, x3 := ends(high)
		left, right := geom.Lesser(geom.Lesser(x0, x1), geom.Lesser(x2, x3)), geom.Greater(geom.Greater(x0, x1), geom.Greater(x2, x3))
		if low <= b.Y && b.Y <= high {
			left, right = geom.Lesser(left, b.X), geom.Greater(right, b.X)
		}
		if from, to := max(0, int(math.Ceil(left-reach))), min(ch.Width-1, int(right+reach)); from <= to {
			visit(y, from, to)
		}
	}
}

// filterReach is how far from a texel's centre the renderer's filter still reads it.
const filterReach = 0.999

// Footprint calls visit with the runs of texels that the renderer reads to draw a mesh. Runs may overlap.
func (ch *Chart) Footprint(m *level.Mesh, visit func(y, left, right int)) {
	for t := range m.Triangles {
		ch.cover(ch.Corners(m, t), filterReach, visit)
	}
}

// rasterize finds a face and a point on it for each texel that the renderer's filter can read. That is the texel's
// centre if a face covers it, and otherwise the nearest point of the nearest face.
func (p *placer) rasterize() {
	// A sample on an edge could fall on either side of what stands there, so it keeps a little inside.
	const insetUnits = 0.1
	chart := p.chart
	inset := min(insetUnits/chart.Step, 0.1)
	inside := func(i, size int) float64 {
		switch i {
		case 0:
			return inset
		case size - 1:
			return float64(i) - inset
		}
		return float64(i)
	}
	p.texels = slices.Grow(p.texels[:0], chart.Width*chart.Height)[:chart.Width*chart.Height]
	for y := range chart.Height {
		for x := range chart.Width {
			t := &p.texels[y*chart.Width+x]
			t.face, t.cut, t.last = None, [2]bool{}, x == chart.Width-1
			t.obstructed, t.covered, t.moved, t.rim = false, false, false, false
			t.at, t.gap = Point{inside(x, chart.Width), inside(y, chart.Height)}, math.MaxFloat64
		}
	}
	covered := 0
	p.claim(2*inset, func(f *face, t *texelState) float64 {
		if f.holds(t.at) {
			covered++
			return 0
		}
		return math.MaxFloat64
	})
	if covered == len(p.texels) {
		return
	}
	p.claim(filterReach, func(f *face, t *texelState) float64 {
		_, gap := f.nearest(t.at)
		return gap
	})
	for i := range p.texels {
		if t := &p.texels[i]; t.face != None && t.gap > 0 {
			edge, _ := p.faces[t.face].nearest(t.at)
			t.at = t.at.lerp(edge, 1+inset/math.Sqrt(t.gap))
		}
	}
}

// claim gives each face the texels within its reach, unless another face has a smaller gap to them.
func (p *placer) claim(reach float64, gapOf func(*face, *texelState) float64) {
	for i := range p.faces {
		f := &p.faces[i]
		p.chart.cover(f.corners, reach, func(y, left, right int) {
			row := p.texels[y*p.chart.Width:][left : right+1]
			for x := range row {
				if t := &row[x]; t.gap > 0 {
					if gap := gapOf(f, t); gap < t.gap {
						t.face, t.gap = int32(i), gap
					}
				}
			}
		})
	}
}
