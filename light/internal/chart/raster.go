package chart

import (
	"math"
	"slices"

	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/light/internal/level"
)

// A face is a triangle of a sheet.
type face struct {
	surface, triangle int32
	corners           [3]Point
	// toU and toV turn an offset from the first corner into the weights of the other two.
	toU, toV Point
	// In the world, the face has sides toB and toC from base, which is lifted along up.
	base, toB, toC, up geom.Vec
	// normals is nil if they are all up.
	normals *[3]geom.Vec
}

func (a Point) sub(b Point) Point   { return Point{a.X - b.X, a.Y - b.Y} }
func (a Point) dot(b Point) float64 { return float64(a.X*b.X) + float64(a.Y*b.Y) }

func (a Point) lerp(b Point, t float64) Point { return a.Blend(b, a, t, 0) }

// finish reports false for a face without area.
func (f *face) finish() bool {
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

// onSheet returns how far a move in the face's plane goes on the sheet.
func (f *face) onSheet(by geom.Vec) (step Point, ok bool) {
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

// span returns the least and greatest X of the face between two values of Y. Its corners and
// slopes come sorted from the top: slopes are those of the long side, the upper and the lower.
func span(c *[3]Point, slopes *[3]float64, low, high float64) (left, right float64) {
	left, right = math.MaxFloat64, -math.MaxFloat64
	add := func(x float64) {
		if x < left {
			left = x
		}
		if x > right {
			right = x
		}
	}
	for _, y := range [2]float64{low, high} {
		switch {
		case y <= c[0].Y:
			add(c[0].X)
		case y >= c[2].Y:
			add(c[2].X)
		case y < c[1].Y:
			add(c[0].X + float64(slopes[0]*(y-c[0].Y)))
			add(c[0].X + float64(slopes[1]*(y-c[0].Y)))
		default:
			add(c[0].X + float64(slopes[0]*(y-c[0].Y)))
			add(c[1].X + float64(slopes[2]*(y-c[1].Y)))
		}
	}
	if low <= c[1].Y && c[1].Y <= high {
		add(c[1].X)
	}
	return left, right
}

// cover shows visit each row's texels whose centres are within reach of a triangle along both axes.
func (s *Sheet) cover(c [3]Point, reach float64, visit func(y, left, right int)) {
	for _, i := range [3]int{0, 1, 0} {
		if c[i].Y > c[i+1].Y {
			c[i], c[i+1] = c[i+1], c[i]
		}
	}
	slope := func(a, b Point) float64 { return (b.X - a.X) / (b.Y - a.Y) }
	slopes := [3]float64{slope(c[0], c[2]), slope(c[0], c[1]), slope(c[1], c[2])}
	for y := max(0, int(math.Ceil(c[0].Y-reach))); y <= min(s.Height-1, int(c[2].Y+reach)); y++ {
		left, right := span(&c, &slopes, float64(y)-reach, float64(y)+reach)
		if from, to := max(0, int(math.Ceil(left-reach))), min(s.Width-1, int(right+reach)); from <= to {
			visit(y, from, to)
		}
	}
}

// filterReach is how far from a texel's centre the renderer's filter still reads it.
const filterReach = 0.999

// Footprint shows visit, with repeats, the runs of texels that the renderer reads to draw a mesh.
func (s *Sheet) Footprint(m *level.Mesh, visit func(y, left, right int)) {
	for t := range m.Triangles {
		s.cover(s.Corners(m, t), filterReach, visit)
	}
}

// rasterize gives each texel that the renderer's filter can read the nearest point of the surfaces.
func (p *placer) rasterize() {
	// A sample on an edge could fall on either side of what stands there, so it keeps a little inside.
	const insetUnits = 0.1
	sheet := p.sheet
	inset := min(insetUnits/sheet.Step, 0.1)
	inside := func(i, size int) float64 {
		switch i {
		case 0:
			return inset
		case size - 1:
			return float64(i) - inset
		}
		return float64(i)
	}
	p.texels = slices.Grow(p.texels[:0], sheet.Width*sheet.Height)[:sheet.Width*sheet.Height]
	for y := range sheet.Height {
		for x := range sheet.Width {
			t := &p.texels[y*sheet.Width+x]
			t.face, t.cut, t.obstructed = None, [2]bool{}, false
			t.at, t.gap = Point{inside(x, sheet.Width), inside(y, sheet.Height)}, math.MaxFloat64
		}
	}
	p.claim(2*inset, func(f *face, t *texel) float64 {
		if f.holds(t.at) {
			return 0
		}
		return math.MaxFloat64
	})
	p.claim(filterReach, func(f *face, t *texel) float64 {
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

// claim gives each face the texels within reach that have no face at a smaller gap.
func (p *placer) claim(reach float64, gapOf func(*face, *texel) float64) {
	for i := range p.faces {
		f := &p.faces[i]
		p.sheet.cover(f.corners, reach, func(y, left, right int) {
			row := p.texels[y*p.sheet.Width:][left : right+1]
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
