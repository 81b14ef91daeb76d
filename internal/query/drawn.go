package query

import (
	"iter"
	"slices"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/geom"
)

// Vertices returns the corners of a surface or, for a patch, its control points.
func Vertices(f *bsp.File, s *bsp.Surface) []geom.Vertex {
	vertices := make([]geom.Vertex, s.Vertices.Count)
	for i, v := range f.Vertices[s.Vertices.First:s.Vertices.End()] {
		vertices[i] = geom.Vertex{
			Position: geom.FromArray(v.Position), Normal: geom.FromArray(v.Normal),
			ST:       [2]float64{float64(v.ST[0]), float64(v.ST[1])},
			Lightmap: [2]float64{float64(v.Lightmap[0]), float64(v.Lightmap[1])},
			Color:    [4]float64{float64(v.Color[0]), float64(v.Color[1]), float64(v.Color[2]), float64(v.Color[3])},
		}
	}
	return vertices
}

// Controls returns the control points of a patch.
func Controls(f *bsp.File, s *bsp.Surface) geom.Grid {
	return geom.Grid{Width: int(s.PatchWidth), Height: int(s.PatchHeight), Vertices: Vertices(f, s)}
}

// Mesh returns a surface as triangles that run clockwise from the front. Those of a patch stay
// within a unit of its curves, unless these are very large. The indices must not be changed.
func Mesh(f *bsp.File, s *bsp.Surface) (vertices []geom.Vertex, indices []int32) {
	const tolerance, maxSteps = 1, 16
	if s.Type == bsp.Foliage {
		return foliageMesh(f, s)
	}
	if s.Type != bsp.Patch {
		return Vertices(f, s), f.Indices[s.Indices.First:s.Indices.End()]
	}
	g := Controls(f, s).Tessellate(tolerance, maxSteps)
	return g.Vertices, g.Triangles()
}

// foliageMesh returns every copy of the mesh, at its place and in its colour.
func foliageMesh(f *bsp.File, s *bsp.Surface) (vertices []geom.Vertex, indices []int32) {
	stored := Vertices(f, s)
	for _, place := range stored[s.PatchHeight:][:s.PatchWidth] {
		for _, i := range Part(f.Indices, s.Indices) {
			indices = append(indices, int32(len(vertices))+i)
		}
		for _, v := range stored[:s.PatchHeight] {
			v.Position, v.Color = v.Position.Add(place.Position), place.Color
			vertices = append(vertices, v)
		}
	}
	return vertices, indices
}

// Triangle points at three vertices of a Mesh.
type Triangle [3]*geom.Vertex

// Winding returns the positions of the corners.
func (t Triangle) Winding() geom.Winding {
	return geom.Winding{t[0].Position, t[1].Position, t[2].Position}
}

// Triangles yields the triangles of a Mesh.
func Triangles(vertices []geom.Vertex, indices []int32) iter.Seq[Triangle] {
	return func(yield func(Triangle) bool) {
		for i := range slices.Chunk(indices, 3) {
			if !yield(Triangle{&vertices[i[0]], &vertices[i[1]], &vertices[i[2]]}) {
				return
			}
		}
	}
}

// Weights returns the barycentric weights of the second and third corners at a point's foot on the triangle's plane.
func (t Triangle) Weights(p geom.Vec) (u, v float64) {
	ab, ac, ap := t[1].Position.Sub(t[0].Position), t[2].Position.Sub(t[0].Position), p.Sub(t[0].Position)
	normal := ab.Cross(ac)
	return ap.Cross(ac).Dot(normal) / normal.Dot(normal), ab.Cross(ap).Dot(normal) / normal.Dot(normal)
}

// Blend returns the vertex at the given Weights.
func (t Triangle) Blend(u, v float64) geom.Vertex {
	if u+v <= 0 {
		return *t[0]
	}
	return t[0].Lerp(t[1].Lerp(*t[2], v/(u+v)), u+v)
}
