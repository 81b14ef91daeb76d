package chart

import (
	"math"

	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/light/internal/level"
)

// Sheet is a lattice of texels over some surfaces. Texel centres are at whole coordinates.
type Sheet struct {
	// Number is the sheet's place in the atlas.
	Number        int32
	Surfaces      []int32
	Width, Height int
	// Cells has the sample of each texel, row after row, or None. It is nil until the sheet is placed.
	Cells []int32
	// Walls lists the texels whose light would show on the far side of a wall.
	Walls []Wall
	// Step is the size of a texel that was asked for.
	Step float64
	// Shrunk is the share of the texels asked for along one side that fit on a page, or 1.
	Shrunk float64

	// A flat sheet is projected along an axis. A curved one has the coordinate of each column and
	// row of its patch's control points.
	axes          [2]int
	origin, scale [2]float64
	controls      [2][]float64
}

// Wall says that the renderer's filter carries a share of texel From's light past a wall, to where texel To rules.
type Wall struct {
	From, To int32
	Share    float32
}

// Curved reports whether the sheet follows a patch's own grid.
func (s *Sheet) Curved() bool { return s.controls[0] != nil }

// Coordinates returns where on the sheet a corner of one of its surfaces lies.
func (s *Sheet) Coordinates(c *level.Corner) Point {
	var at [2]float64
	for i := range at {
		if marks := s.controls[i]; marks != nil {
			whole := min(int(c.Control[i]), len(marks)-2)
			at[i] = marks[whole] + float64((marks[whole+1]-marks[whole])*(float64(c.Control[i])-float64(whole)))
		} else {
			at[i] = float64((c.Position.At(s.axes[i]) - s.origin[i]) * s.scale[i])
		}
	}
	return Point{at[0], at[1]}
}

// VertexCoordinates appends where on the sheet each of a surface's vertices in the file lies.
func (s *Sheet) VertexCoordinates(points []Point, l *level.Level, surface *level.Surface) []Point {
	width := max(1, int(surface.Record.PatchWidth))
	for i, v := range l.Vertices(surface) {
		corner := level.Corner{Position: geom.FromArray(v.Position).Add(surface.Offset), Control: [2]float32{float32(i % width), float32(i / width)}}
		points = append(points, s.Coordinates(&corner))
	}
	return points
}

// Point is a place on a sheet.
type Point struct{ X, Y float64 }

// At returns X for axis 0 and Y for 1.
func (a Point) At(axis int) float64 {
	if axis == 0 {
		return a.X
	}
	return a.Y
}

// Blend returns the point with weights u and v on b and c.
func (a Point) Blend(b, c Point, u, v float64) Point {
	return Point{a.X + float64(u*(b.X-a.X)) + float64(v*(c.X-a.X)), a.Y + float64(u*(b.Y-a.Y)) + float64(v*(c.Y-a.Y))}
}

// Corners returns where on the sheet a triangle lies.
func (s *Sheet) Corners(m *level.Mesh, triangle int) [3]Point {
	t := &m.Triangles[triangle]
	return [3]Point{s.Coordinates(&m.Corners[t[0]]), s.Coordinates(&m.Corners[t[1]]), s.Coordinates(&m.Corners[t[2]])}
}

// pageMargin is the texels that a surface may need beyond its length, when it is out of step with its sheet.
const pageMargin = 3

// intervals returns how many texels span a length. A quarter of one too many is stretched away.
func intervals(length, step float64) int { return int(max(1, math.Ceil(min(length/step, 1<<15)-0.25))) }

// project fits the lattice to the bounds, so that the outermost texels lie on them. longest is the
// size of the largest surface, which must fit a page.
func (s *Sheet) project(axis int, bounds geom.Box, longest geom.Vec, pageSize int) {
	s.axes = [3][2]int{{1, 2}, {0, 2}, {0, 1}}[axis]
	var size [2]int
	for i, along := range s.axes {
		length := max(bounds.Size().At(along), geom.VertexGrid)
		fits := float64(pageSize - 1)
		if longest.At(along) < length {
			fits = length * float64(pageSize-pageMargin) / max(longest.At(along), geom.VertexGrid)
		}
		n := min(intervals(length, s.Step), int(fits))
		s.Shrunk = min(s.Shrunk, float64(n)/float64(intervals(length, s.Step)))
		size[i], s.origin[i], s.scale[i] = n+1, bounds.Min.At(along), float64(n)/length
	}
	s.Width, s.Height = size[0], size[1]
}

// unroll spaces a patch's spans by their greatest lengths.
func (s *Sheet) unroll(controls geom.Grid, pageSize int) {
	var size [2]int
	for i, g := range [2]geom.Grid{controls, controls.Transposed()} {
		marks := make([]float64, g.Width)
		for x := 0; x+2 < g.Width; x += 2 {
			length := geom.VertexGrid
			for y := range g.Height {
				a, b, c := g.At(x, y).Position, g.At(x+1, y).Position, g.At(x+2, y).Position
				length = max(length, (float64(2*c.Sub(a).Len())+b.Sub(a).Len()+c.Sub(b).Len())/3)
			}
			marks[x+1], marks[x+2] = marks[x]+float64(length*0.5), marks[x]+length
		}
		total := marks[g.Width-1]
		n := min(max(intervals(total, s.Step), g.Width-1), pageSize-1)
		s.Shrunk = min(s.Shrunk, float64(n)/float64(intervals(total, s.Step)))
		for x := range marks {
			marks[x] *= float64(n) / total
		}
		size[i], s.controls[i] = n+1, marks
	}
	s.Width, s.Height = size[0], size[1]
}

// facing returns the way that a surface faces, and whether it lies in one plane.
func facing(l *level.Level, s *level.Surface) (normal geom.Vec, flat bool) {
	if given := s.Plane(); given != (geom.Vec{}) {
		return given, true
	}
	area := 0.0
	for t := range s.Triangles {
		vector := s.AreaVector(t)
		normal, area = normal.Add(vector), area+vector.Len()
	}
	if normal.Len() <= area*(1-geom.SameNormal) {
		return normal, false
	}
	normal = normal.Unit()
	vertices := l.Vertices(s)
	for _, v := range vertices {
		if math.Abs(geom.FromArray(v.Position).Sub(geom.FromArray(vertices[0].Position)).Dot(normal)) > geom.OnPlane {
			return normal, false
		}
	}
	return normal, true
}
