package bsp

// NoStyle is the style of a layer of light that is not in use. Layers are used from the first on.
const NoStyle = 255

// SurfaceStyles is what RBSP and FBSP add to a [Surface].
//
// These formats hold light in up to four layers, each with a style. The engine multiplies a layer by the
// present value of its style, and adds the layers up; style 0 is steady. The first layer lies in the
// records that all formats have. So the arrays of styles have four elements, and the others three.
type SurfaceStyles struct {
	// LightmapStyles has the style of each layer of the lightmap, and ColorStyles of the vertex colours.
	LightmapStyles, ColorStyles [4]uint8
	// Lightmap has the page of each further layer, or [VertexLit]. X and Y are its corner there.
	Lightmap, X, Y [3]int32
}

// VertexStyles holds the further layers of a [Vertex]. Its surface says which are in use.
type VertexStyles struct {
	Lightmap [3][2]float32
	Color    [3][4]uint8
}

// GridStyles holds the styles and the further layers of a [GridCell]. All layers come from one direction.
type GridStyles struct {
	// Styles starts with [NoStyle] for a point inside a wall.
	Styles            [4]uint8
	Ambient, Directed [3][3]uint8
}
