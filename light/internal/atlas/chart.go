package atlas

import (
	"math"

	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/light/internal/level"
)

// Chart is a lattice of texels over some surfaces. Texel centres are at whole coordinates.
type Chart struct {
	// Number is the chart's index in Layout.Charts.
	Number        int32
	Surfaces      []int32
	Width, Height int
	// PageSize is the side of the pages that it goes on.
	PageSize int
	// Step is the size of a texel that was asked for, in units.
	Step float64
	// Resolution is 1 along X and Y, or less if fewer texels than were asked for fit on a page.
	Resolution [2]float64

	// bounds holds the vertices of the surfaces.
	bounds geom.Box
	// A flat chart maps two world axes to X and Y by origin and scale. A curved one has, in controls, the X of each
	// column and the Y of each row of its patch's control points.
	axes          [2]int
	origin, scale [2]float64
	controls      [2][]float64
}

// Curved reports whether the chart follows a patch's own grid.
func (ch *Chart) Curved() bool { return ch.controls[0] != nil }

// Coordinates returns where on the chart a corner of one of its surfaces lies.
func (ch *Chart) Coordinates(c *level.Corner) Point {
	return ch.coordinates(c.Position, c.Control[0], c.Control[1])
}

// coordinates takes a point both in the world and as a column and a row of its patch's control points.
func (ch *Chart) coordinates(position geom.Vec, column, row float32) Point {
	if ch.Curved() {
		return Point{between(ch.controls[0], column), between(ch.controls[1], row)}
	}
	return Point{float64((position.At(ch.axes[0]) - ch.origin[0]) * ch.scale[0]), float64((position.At(ch.axes[1]) - ch.origin[1]) * ch.scale[1])}
}

// between interpolates a list at an index with a fraction.
func between(marks []float64, at float32) float64 {
	whole := min(int(at), len(marks)-2)
	return marks[whole] + float64((marks[whole+1]-marks[whole])*(float64(at)-float64(whole)))
}

// VertexCoordinates appends where on the chart each of a surface's vertices in the file lies.
func (ch *Chart) VertexCoordinates(points []Point, l *level.Geometry, surface *level.Surface) []Point {
	width, vertices := uint32(max(1, surface.Record.PatchWidth)), l.Vertices(surface)
	for i := range uint32(len(vertices)) {
		at := &vertices[i].Position
		points = append(points, ch.coordinates(geom.V(float64(at[0]), float64(at[1]), float64(at[2])).Add(surface.Offset), float32(i%width), float32(i/width)))
	}
	return points
}

// Point is a place on a chart.
type Point struct{ X, Y float64 }

// Blend returns the point with weights u and v on b and c.
func (a Point) Blend(b, c Point, u, v float64) Point {
	return Point{a.X + float64(u*(b.X-a.X)) + float64(v*(c.X-a.X)), a.Y + float64(u*(b.Y-a.Y)) + float64(v*(c.Y-a.Y))}
}

// Corners returns where on the chart a triangle lies.
func (ch *Chart) Corners(m *level.Mesh, triangle int) [3]Point {
	t := &m.Triangles[triangle]
	return [3]Point{ch.Coordinates(&m.Corners[t[0]]), ch.Coordinates(&m.Corners[t[1]]), ch.Coordinates(&m.Corners[t[2]])}
}

// pageMargin is how many texels a surface may need beyond its length, as its ends fall between the chart's texels.
const pageMargin = 3

// intervals returns how many steps span a length. A remainder of under a quarter step stretches the others instead.
func intervals(length, step float64) int { return int(max(1, math.Ceil(min(length/step, 1<<15)-0.25))) }

// project makes a flat chart, seen along an axis, whose first texels lie on the lower bounds. As in q3map2, the texels
// are not shrunk to fit, so they keep to the editor's grid and a shadow falls on the same ones. longest is the size of
// the largest surface, which must fit a page.
func (ch *Chart) project(axis int, bounds geom.Box, longest geom.Vec) {
	ch.axes = [3][2]int{{1, 2}, {0, 2}, {0, 1}}[axis]
	var size [2]int
	for i, along := range ch.axes {
		length := max(bounds.Size().At(along), geom.VertexGrid)
		fits := float64(ch.PageSize - 1)
		if longest.At(along) < length {
			fits = length * float64(ch.PageSize-pageMargin) / max(longest.At(along), geom.VertexGrid)
		}
		n := min(intervals(length, ch.Step), int(fits))
		ch.Resolution[i] = float64(n) / float64(intervals(length, ch.Step))
		if n > 1 {
			length = max(length, float64(n)*ch.Step)
		}
		size[i], ch.origin[i], ch.scale[i] = n+1, bounds.Min.At(along), float64(n)/length
	}
	ch.Width, ch.Height = size[0], size[1]
}

// unroll makes the chart of a curved patch. Each span of three control points gets texels for its greatest length.
func (ch *Chart) unroll(controls geom.Grid) {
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
		n := min(max(intervals(total, ch.Step), g.Width-1), ch.PageSize-1)
		ch.Resolution[i] = min(1, float64(n)/float64(intervals(total, ch.Step)))
		for x := range marks {
			marks[x] *= float64(n) / total
		}
		size[i], ch.controls[i] = n+1, marks
	}
	ch.Width, ch.Height = size[0], size[1]
}

// facing returns the way that a surface faces, and whether it lies in one plane.
func facing(l *level.Geometry, s *level.Surface) (normal geom.Vec, flat bool) {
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
