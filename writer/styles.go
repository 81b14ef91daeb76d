package writer

import (
	"slices"

	"github.com/gobsp/gobsp/bsp"
)

// withStyles returns a copy of a level in which the further layers that it leaves out say that all light is steady.
func withStyles(level *bsp.File) *bsp.File {
	f := *level
	steady := [4]uint8{0, bsp.NoStyle, bsp.NoStyle, bsp.NoStyle}
	if len(f.SurfaceStyles) == 0 {
		plain := bsp.SurfaceStyles{LightmapStyles: steady, ColorStyles: steady, Lightmap: [3]int32{bsp.VertexLit, bsp.VertexLit, bsp.VertexLit}}
		f.SurfaceStyles = slices.Repeat([]bsp.SurfaceStyles{plain}, len(f.Surfaces))
	}
	if len(f.VertexStyles) == 0 {
		f.VertexStyles = make([]bsp.VertexStyles, len(f.Vertices))
	}
	if len(f.SideSurfaces) == 0 {
		f.SideSurfaces = make([]int32, len(f.Sides))
	}
	if len(f.GridStyles) == 0 {
		f.GridStyles = slices.Repeat([]bsp.GridStyles{{Styles: steady}}, len(f.LightGrid))
		for i, cell := range f.LightGrid {
			// IBSP marks a point in a wall by its lack of light, and these formats by its style.
			if cell.Ambient == [3]uint8{} && cell.Directed == [3]uint8{} {
				f.GridStyles[i].Styles[0] = bsp.NoStyle
			}
		}
	}
	return &f
}
