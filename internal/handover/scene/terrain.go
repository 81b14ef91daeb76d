package scene

import (
	"github.com/gobsp/gobsp/internal/entity"
	"github.com/gobsp/gobsp/internal/geom"
)

// Terrain is an index map: a picture, laid over an entity from above, whose pixels choose layers.
type Terrain struct {
	Width, Height int
	// Layers holds a layer number for each pixel, from the north-west corner, row after row.
	Layers []uint8
	Bounds geom.Box
	// Shader is the stem of the layers' shaders: STEM_0, STEM_1, STEM_0to1 and so on.
	Shader string
	// Raise lifts the drawn vertices of each layer.
	Raise [entity.MaxLayers]float64
}

// LayerAt returns the layer under or over a point.
func (t *Terrain) LayerAt(p geom.Vec) uint8 {
	pixel := func(offset, size float64, pixels int) int {
		if size <= 0 {
			return 0
		}
		return int(max(0, min(float64(offset/size*float64(pixels)), float64(pixels-1))))
	}
	size := t.Bounds.Size()
	return t.Layers[pixel(t.Bounds.Max.Y-p.Y, size.Y, t.Height)*t.Width+pixel(p.X-t.Bounds.Min.X, size.X, t.Width)]
}
