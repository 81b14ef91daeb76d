package level

import (
	"slices"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/query"
	"github.com/gobsp/gobsp/light/internal/tuning"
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
	low, high := geom.EmptyBox().Min, geom.EmptyBox().Max
	for i := range m.Corners {
		low, high = low.Min(m.Corners[i].Position), high.Max(m.Corners[i].Position)
	}
	return geom.Box{Min: low, Max: high}
}

func (g *Geometry) buildMesh(s *Surface) {
	hidden := s.Shader.Compile.Has(game.NoDraw) || g.File.Shaders[s.Record.Shader].Flags&g.File.Format.SurfaceFlags(bsp.SurfaceNoDraw) != 0
	switch {
	case hidden || s.Note.Parent >= 0 || s.Record.Type == bsp.Flare:
	case s.Record.Type == bsp.Patch:
		const mostSteps = 16
		s.Mesh = gridMesh(g.Controls(s).Tessellate(tuning.PatchError, mostSteps))
	case s.Record.Type == bsp.Foliage:
		// Each copy is lit at one point and casts no shadow, so it is a triangle without area.
		for i, v := range g.Vertices(s)[s.Record.PatchHeight:][:s.Record.PatchWidth] {
			s.Corners = append(s.Corners, Corner{Position: geom.FromArray(v.Position).Add(s.Offset), Normal: geom.FromArray(v.Normal)})
			s.Triangles = append(s.Triangles, [3]int32{int32(i), int32(i), int32(i)})
		}
	default:
		s.Corners = make([]Corner, s.Record.Vertices.Count)
		for i, v := range g.Vertices(s) {
			s.Corners[i] = Corner{Position: geom.FromArray(v.Position).Add(s.Offset), Normal: geom.FromArray(v.Normal), ST: v.ST}
		}
		s.Triangles = make([][3]int32, s.Record.Indices.Count/3)
		for i := range s.Triangles {
			s.Triangles[i] = [3]int32(g.File.Indices[int(s.Record.Indices.First)+3*i:])
		}
	}
}

// Vertices returns a surface's records in the file.
func (g *Geometry) Vertices(s *Surface) []bsp.Vertex {
	return query.Part(g.File.Vertices, s.Record.Vertices)
}

// Controls returns a patch's control points in world space, each with its column and row as its Lightmap.
func (g *Geometry) Controls(s *Surface) geom.Grid {
	grid := query.Controls(g.File, s.Record)
	for i := range grid.Vertices {
		v := &grid.Vertices[i]
		v.Position, v.Lightmap = v.Position.Add(s.Offset), [2]float64{float64(i % grid.Width), float64(i / grid.Width)}
	}
	return grid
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
func (g *Geometry) smoothNormals(degrees float64) {
	_, least := geom.SinCosDegrees(degrees)
	normalsAt := map[geom.Vec][]geom.Vec{}
	g.eachFaceCorner(func(c *Corner) {
		if !slices.ContainsFunc(normalsAt[c.Position], func(known geom.Vec) bool { return known.Dot(c.Normal) > 1-geom.SameNormal }) {
			normalsAt[c.Position] = append(normalsAt[c.Position], c.Normal)
		}
	})
	g.eachFaceCorner(func(c *Corner) {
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

func (g *Geometry) eachFaceCorner(visit func(*Corner)) {
	for i := range g.Surfaces {
		if s := &g.Surfaces[i]; s.Record.Type == bsp.Planar {
			for c := range s.Corners {
				visit(&s.Corners[c])
			}
		}
	}
}
