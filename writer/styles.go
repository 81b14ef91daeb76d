package writer

import (
	"slices"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/handover"
)

// addFlareStyles gives each flare the style of its light, where the format has styles.
func (a *assembler) addFlareStyles() {
	for i, s := range a.sources {
		if s.LightStyle == 0 || !a.file.Format.HasStyles() {
			continue
		}
		if a.file.SurfaceStyles == nil {
			a.file.SurfaceStyles = slices.Repeat([]bsp.SurfaceStyles{handover.OneLayer(0)}, len(a.sources))
		}
		a.file.SurfaceStyles[i] = handover.OneLayer(s.LightStyle)
	}
}

// withStyles returns a copy of a level in which the further layers that it leaves out say that all light is steady.
func withStyles(level *bsp.File) *bsp.File {
	f := *level
	steady := handover.OneLayer(0).ColorStyles
	if len(f.SurfaceStyles) == 0 {
		f.SurfaceStyles = slices.Repeat([]bsp.SurfaceStyles{handover.OneLayer(0)}, len(f.Surfaces))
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
