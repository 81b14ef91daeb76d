// Package query answers questions about a finished .bsp file: what it draws, and what is in view.
package query

import (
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
	if s.Type != bsp.Patch {
		return Vertices(f, s), f.Indices[s.Indices.First:s.Indices.End()]
	}
	g := Controls(f, s).Tessellate(tolerance, maxSteps)
	width := int32(g.Width)
	for y := range int32(g.Height) - 1 {
		for corner := y * width; corner < (y+1)*width-1; corner++ {
			indices = append(indices, corner, corner+width, corner+1, corner+1, corner+width, corner+width+1)
		}
	}
	return g.Vertices, indices
}
