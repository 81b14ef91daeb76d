package drawable

import (
	"math"
	"slices"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/query"
)

// builder holds what is needed only while a Scene is made.
type builder struct {
	*Scene
	pages        map[LightImage]page
	missingPages []string
	materials    map[materialKey]int32
	images       map[string]int
	// further has the file's layers of light. generated has the light of each generated shader on each page, and
	// rgbGens the words by which those shaders play each style.
	further   []query.Layer
	generated map[[2]int32]surfaceLight
	rgbGens   map[uint8]string
}

func (b *builder) addModel(model, entity int, origin geom.Vec) {
	surfaces := b.File.Models[model].Surfaces
	var added []int32
	first := len(b.Vertices)
	for i := surfaces.First; i < surfaces.End(); i++ {
		if b.Surfaces[i].Indices.Count == 0 && b.addSurface(i, int32(entity), origin) {
			added = append(added, i)
		}
	}
	if model == 0 || len(added) == 0 {
		return
	}
	box := geom.EmptyBox()
	for _, v := range b.Vertices[first:] {
		box = box.Add(geom.FromArray(v.Position))
	}
	box = box.Grow(1)
	for leaf := range b.World.LeafsInBox(box.Min.Array32(), box.Max.Array32()) {
		b.LeafSurfaces[leaf] = append(b.LeafSurfaces[leaf], added...)
	}
}

func (b *builder) addSurface(index, entity int32, origin geom.Vec) (added bool) {
	s := &b.File.Surfaces[index]
	if s.Type == bsp.Flare || s.Type == bsp.Patch && query.Flagged(b.File, s.Shader, bsp.SurfaceNoDraw) {
		return false
	}
	vertices, indices := query.Mesh(b.File, s)
	if len(indices) == 0 {
		return false
	}
	light := b.lightOf(index)
	page, lightmapped := b.pages[light.steady]
	lightmapped = lightmapped && s.Type != bsp.TriangleSoup && s.Type != bsp.Foliage
	light.styles = slices.DeleteFunc(slices.Clone(light.styles), func(layer styleLayer) bool {
		_, found := b.pages[layer.page]
		return lightmapped && !found
	})
	material, visible := b.material(s, light, lightmapped)
	if !visible {
		return false
	}
	b.Surfaces[index] = Surface{bsp.Range{First: int32(len(b.Indices)), Count: int32(len(indices))}, material, entity}
	for _, i := range indices {
		b.Indices = append(b.Indices, uint32(len(b.Vertices))+uint32(i))
	}
	for _, corner := range vertices {
		corner.Position = corner.Position.Add(origin)
		v := stored(corner)
		b.gain.Brighten(v.Color[:3])
		if lightmapped {
			v.Lightmap = page.place(v.Lightmap)
		}
		b.Vertices = append(b.Vertices, v)
	}
	if len(light.styles) > 0 {
		b.addLayers(index, len(b.Vertices)-len(vertices), light.styles)
	}
	return true
}

func stored(v geom.Vertex) bsp.Vertex {
	out := bsp.Vertex{
		Position: v.Position.Array32(), Normal: v.Normal.Unit().Array32(),
		ST: [2]float32{float32(v.ST[0]), float32(v.ST[1])}, Lightmap: [2]float32{float32(v.Lightmap[0]), float32(v.Lightmap[1])},
	}
	for i, channel := range v.Color {
		out.Color[i] = uint8(math.Round(channel))
	}
	return out
}
