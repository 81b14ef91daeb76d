package drawable

import (
	"math"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/geom"
)

// The engine's default detail for curves: chords within 4 units. It allows 65 points a side.
const curveTolerance, curveSteps = 4, 16

// builder holds what is needed only while a Scene is made.
type builder struct {
	*Scene
	pages     map[int32]page
	materials map[materialKey]int32
	images    map[string]int
}

func (b *builder) addModel(model, entity int, origin geom.Vec) {
	surfaces := b.File.Models[model].Surfaces
	var drawn []int32
	first := len(b.Vertices)
	for i := surfaces.First; i < surfaces.End(); i++ {
		if b.Surfaces[i].Indices.Count == 0 && b.addSurface(i, int32(entity), origin) {
			drawn = append(drawn, i)
		}
	}
	if model == 0 || len(drawn) == 0 {
		return
	}
	box := geom.EmptyBox()
	for _, v := range b.Vertices[first:] {
		box = box.Add(geom.FromArray(v.Position))
	}
	box = box.Grow(1)
	for leaf := range b.World.LeafsInBox(box.Min.Array32(), box.Max.Array32()) {
		b.LeafSurfaces[leaf] = append(b.LeafSurfaces[leaf], drawn...)
	}
}

func (b *builder) addSurface(index, entity int32, origin geom.Vec) (drawn bool) {
	s := &b.File.Surfaces[index]
	vertices, indices := b.mesh(s)
	if len(indices) == 0 {
		return false
	}
	page, lightmapped := b.pages[s.Lightmap]
	lightmapped = lightmapped && s.Type != bsp.TriangleSoup
	material := b.material(s, lightmapped)
	if look := &b.Materials[material]; len(look.Stages) == 0 && look.Sky == nil {
		return false
	}
	b.Surfaces[index] = Surface{bsp.Range{First: int32(len(b.Indices)), Count: int32(len(indices))}, material, entity}
	for _, i := range indices {
		b.Indices = append(b.Indices, uint32(len(b.Vertices))+uint32(i))
	}
	for _, v := range vertices {
		v.Position = geom.FromArray(v.Position).Add(origin).Array32()
		brighten(v.Color[:3])
		if lightmapped {
			v.Lightmap = page.place(v.Lightmap)
		}
		b.Vertices = append(b.Vertices, v)
	}
	return true
}

func (b *builder) mesh(s *bsp.Surface) ([]bsp.Vertex, []int32) {
	if s.Type == bsp.Flare {
		return nil, nil
	}
	vertices := b.File.Vertices[s.Vertices.First:s.Vertices.End()]
	if s.Type != bsp.Patch {
		return vertices, b.File.Indices[s.Indices.First:][:s.Indices.Count/3*3]
	}
	if b.File.Shaders[s.Shader].Flags&bsp.SurfaceNoDraw != 0 {
		return nil, nil
	}
	return tessellate(vertices, int(s.PatchWidth), int(s.PatchHeight))
}

func tessellate(controls []bsp.Vertex, width, height int) (vertices []bsp.Vertex, indices []int32) {
	grid := geom.Grid{Width: width, Height: height}
	for _, v := range controls {
		grid.Vertices = append(grid.Vertices, geom.Vertex{
			Position: geom.FromArray(v.Position), Normal: geom.FromArray(v.Normal),
			ST: [2]float64{float64(v.ST[0]), float64(v.ST[1])}, Lightmap: [2]float64{float64(v.Lightmap[0]), float64(v.Lightmap[1])},
			Color: [4]float64{float64(v.Color[0]), float64(v.Color[1]), float64(v.Color[2]), float64(v.Color[3])},
		})
	}
	grid = grid.Tessellate(curveTolerance, curveSteps)
	for _, v := range grid.Vertices {
		out := bsp.Vertex{
			Position: v.Position.Array32(), Normal: v.Normal.Unit().Array32(),
			ST: [2]float32{float32(v.ST[0]), float32(v.ST[1])}, Lightmap: [2]float32{float32(v.Lightmap[0]), float32(v.Lightmap[1])},
		}
		for i, channel := range v.Color {
			out.Color[i] = uint8(math.Round(channel))
		}
		vertices = append(vertices, out)
	}
	row := int32(grid.Width)
	for y := range int32(grid.Height - 1) {
		for at := y * row; at < (y+1)*row-1; at++ {
			indices = append(indices, at, at+row, at+1, at+1, at+row, at+row+1)
		}
	}
	return vertices, indices
}
