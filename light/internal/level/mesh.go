package level

import (
	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/geom"
)

// Mesh is a surface as triangles in world space, clockwise from the front.
type Mesh struct {
	Corners   []Corner
	Triangles [][3]int32
}

// Corner is a vertex of a Mesh.
type Corner struct {
	Position, Normal geom.Vec
	ST               [2]float32
	// Control is, on a patch, the place among the control points: 2.5 is half way from the third to the fourth.
	Control [2]float32
}

// Points returns the corners of a triangle.
func (m *Mesh) Points(triangle int) (a, b, c geom.Vec) {
	t := &m.Triangles[triangle]
	return m.Corners[t[0]].Position, m.Corners[t[1]].Position, m.Corners[t[2]].Position
}

// AreaVector returns a triangle's normal, at the length of its area.
func (m *Mesh) AreaVector(triangle int) geom.Vec {
	a, b, c := m.Points(triangle)
	return c.Sub(a).Cross(b.Sub(a)).Scale(0.5)
}

// Bounds returns the box around the corners.
func (m *Mesh) Bounds() geom.Box {
	box := geom.EmptyBox()
	for i := range m.Corners {
		box = box.Add(m.Corners[i].Position)
	}
	return box
}

// PatchError is how far a patch's triangles may lie from the curve. Samples sit on these same
// triangles, so a patch never shadows itself by mistake.
const PatchError = 1.5

func (l *Level) buildMesh(s *Surface) {
	hidden := s.Shader.Compile.Has(game.NoDraw) || l.File.Shaders[s.Record.Shader].Flags&bsp.SurfaceNoDraw != 0
	switch {
	case hidden || s.Note.Parent >= 0 || s.Record.Type == bsp.Flare:
	case s.Record.Type == bsp.Patch:
		const mostSteps = 16
		s.Mesh = gridMesh(l.Controls(s).Tessellate(PatchError, mostSteps))
	default:
		s.Corners = make([]Corner, s.Record.Vertices.Count)
		for i, v := range l.Vertices(s) {
			s.Corners[i] = Corner{Position: geom.FromArray(v.Position).Add(s.Offset), Normal: geom.FromArray(v.Normal), ST: v.ST}
		}
		s.Triangles = make([][3]int32, s.Record.Indices.Count/3)
		for i := range s.Triangles {
			s.Triangles[i] = [3]int32(l.File.Indices[int(s.Record.Indices.First)+3*i:])
		}
	}
}

// Vertices returns a surface's records in the file.
func (l *Level) Vertices(s *Surface) []bsp.Vertex {
	return l.File.Vertices[s.Record.Vertices.First:s.Record.Vertices.End()]
}

// Controls returns a patch's control points in world space, each with its column and row as its Lightmap.
func (l *Level) Controls(s *Surface) geom.Grid {
	width := int(s.Record.PatchWidth)
	g := geom.Grid{Width: width, Height: int(s.Record.PatchHeight), Vertices: make([]geom.Vertex, s.Record.Vertices.Count)}
	for i, v := range l.Vertices(s) {
		g.Vertices[i] = geom.Vertex{
			Position: geom.FromArray(v.Position).Add(s.Offset), Normal: geom.FromArray(v.Normal),
			ST: [2]float64{float64(v.ST[0]), float64(v.ST[1])}, Lightmap: [2]float64{float64(i % width), float64(i / width)},
		}
	}
	return g
}

func gridMesh(g geom.Grid) Mesh {
	m := Mesh{make([]Corner, len(g.Vertices)), make([][3]int32, 0, 2*(g.Width-1)*(g.Height-1))}
	for i := range g.Vertices {
		v := &g.Vertices[i]
		m.Corners[i] = Corner{v.Position, v.Normal.Unit(),
			[2]float32{float32(v.ST[0]), float32(v.ST[1])}, [2]float32{float32(v.Lightmap[0]), float32(v.Lightmap[1])}}
	}
	width := int32(g.Width)
	for y := range int32(g.Height - 1) {
		for x := range width - 1 {
			at := y*width + x
			m.Triangles = append(m.Triangles, [3]int32{at, at + width, at + 1}, [3]int32{at + 1, at + width, at + width + 1})
		}
	}
	return m
}

// Smooth blends the normals of the brush faces that meet at a corner at less than an angle.
func (l *Level) Smooth(degrees float64) {
	_, least := geom.SinCosDegrees(degrees)
	normalsAt := map[geom.Vec][]geom.Vec{}
	l.eachFaceCorner(func(c *Corner) {
		for _, known := range normalsAt[c.Position] {
			if known.Dot(c.Normal) > 1-geom.SameNormal {
				return
			}
		}
		normalsAt[c.Position] = append(normalsAt[c.Position], c.Normal)
	})
	l.eachFaceCorner(func(c *Corner) {
		var sum geom.Vec
		for _, other := range normalsAt[c.Position] {
			if other.Dot(c.Normal) > least+geom.SameNormal {
				sum = sum.Add(other)
			}
		}
		if sum != (geom.Vec{}) {
			c.Normal = sum.Unit()
		}
	})
}

func (l *Level) eachFaceCorner(visit func(*Corner)) {
	for i := range l.Surfaces {
		if s := &l.Surfaces[i]; s.Record.Type == bsp.Planar {
			for c := range s.Corners {
				visit(&s.Corners[c])
			}
		}
	}
}
