package query

import (
	"slices"

	"github.com/gobsp/gobsp/bsp"
)

// Layer is one of a level's four layers of light.
type Layer struct {
	// File is the level with this layer in the place of the first: in its surfaces' pages, its vertices and its grid.
	*bsp.File
	number int
}

// FurtherLayers returns the layers after the first, as far as anything uses them. IBSP has none.
func FurtherLayers(f *bsp.File) (layers []Layer) {
	for n := range 3 {
		onSurface := func(s bsp.SurfaceStyles) bool { return min(s.LightmapStyles[n+1], s.ColorStyles[n+1]) != bsp.NoStyle }
		if !slices.ContainsFunc(f.SurfaceStyles, onSurface) &&
			!slices.ContainsFunc(f.GridStyles, func(s bsp.GridStyles) bool { return s.Styles[n+1] != bsp.NoStyle }) {
			break
		}
		l := *f
		l.Surfaces, l.Vertices, l.LightGrid = slices.Clone(f.Surfaces), slices.Clone(f.Vertices), slices.Clone(f.LightGrid)
		for i, s := range f.SurfaceStyles {
			l.Surfaces[i].Lightmap = s.Lightmap[n]
		}
		for i, v := range f.VertexStyles {
			l.Vertices[i].Lightmap, l.Vertices[i].Color = v.Lightmap[n], v.Color[n]
		}
		for i, cell := range f.GridStyles {
			l.LightGrid[i].Ambient, l.LightGrid[i].Directed = cell.Ambient[n], cell.Directed[n]
		}
		layers = append(layers, Layer{&l, n + 1})
	}
	return layers
}

// SurfaceStyle returns the style of the layer's lightmap on a surface or, if that has none, of its vertex colours.
func (l Layer) SurfaceStyle(surface int32, lightmapped bool) uint8 {
	switch {
	case len(l.SurfaceStyles) == 0:
		return bsp.NoStyle
	case lightmapped:
		return l.SurfaceStyles[surface].LightmapStyles[l.number]
	}
	return l.SurfaceStyles[surface].ColorStyles[l.number]
}

// CellStyle returns the layer's style in a cell of the grid.
func (l Layer) CellStyle(cell int) uint8 {
	if len(l.GridStyles) == 0 {
		return bsp.NoStyle
	}
	return l.GridStyles[cell].Styles[l.number]
}
