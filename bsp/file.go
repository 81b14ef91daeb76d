// Package bsp holds the records of a Quake III level (IBSP version 46), and reads them. It reads the
// formats of the engine's other games into the same records, and keeps what they add beside those.
package bsp

import "github.com/gobsp/gobsp/internal/bspformat"

// Version is 46, the format version that follows the letters "IBSP" at the start of a file.
const Version = bspformat.Quake3Version

// File is a whole level, with one field for each of the 17 lumps that all formats have.
type File struct {
	// EntityText is the entity lump without its closing NUL.
	EntityText   string
	Shaders      []Shader
	Planes       []Plane
	Nodes        []Node
	Leafs        []Leaf
	LeafSurfaces []int32
	LeafBrushes  []int32
	// Models starts with the world. An entity names another as "*1", "*2" and so on.
	Models   []Model
	Brushes  []Brush
	Sides    []Side
	Vertices []Vertex
	// Indices count from the first vertex of their surface.
	Indices   []int32
	Fogs      []Fog
	Surfaces  []Surface
	Lightmaps []Lightmap
	// LightGrid runs along X first, then Y, then Z.
	LightGrid  []GridCell
	Visibility Visibility

	// The remaining fields are zero in IBSP 46.

	Format Format `json:",omitzero"`
	// Advertisements are Quake Live's, in IBSP 47.
	Advertisements []Advertisement `json:",omitzero"`
	// LargeLightmaps take the place of Lightmaps in FBSP. [File.Pages] gives the pages of any format.
	LargeLightmaps []LargeLightmap `json:",omitzero"`
	// In RBSP and FBSP, these three run beside Surfaces, Vertices and LightGrid, element for element.
	// One that is empty means that there is only steady light.
	SurfaceStyles []SurfaceStyles `json:",omitzero"`
	VertexStyles  []VertexStyles  `json:",omitzero"`
	GridStyles    []GridStyles    `json:",omitzero"`
	// SideSurfaces is empty or, in RBSP and FBSP, runs beside Sides. It has the surface that draws each, or 0.
	SideSurfaces []int32 `json:",omitzero"`
}

// Shader is a name with the flags that collision reads. One name may recur with other flags.
type Shader struct {
	Name     string
	Flags    SurfaceFlags
	Contents Contents
}

// Plane is the set of points p with Normal·p = Dist. Its front is the side that Normal points to.
type Plane struct {
	Normal [3]float32
	Dist   float32
}

// Node divides space by a plane. Node 0 is the root.
type Node struct {
	Plane int32
	// Children are the front and then the back. A negative child c is leaf -1-c.
	Children [2]int32
	Min, Max [3]int32
}

// Range is a run of records in another lump.
type Range struct{ First, Count int32 }

// End returns the index after the last record.
func (r Range) End() int32 { return r.First + r.Count }

// Leaf is a convex cell of the world.
type Leaf struct {
	// Cluster and Area are -1 in a solid leaf.
	Cluster, Area int32
	Min, Max      [3]int32
	// Surfaces is a range of File.LeafSurfaces, and Brushes of File.LeafBrushes.
	Surfaces, Brushes Range
}

// Model is the world, or the brushes and surfaces of one entity, such as a door.
type Model struct {
	Min, Max          [3]float32
	Surfaces, Brushes Range
}

// Brush is a convex volume. Its first six sides face -X, +X, -Y, +Y, -Z and +Z.
type Brush struct {
	Sides Range
	// Shader gives the contents.
	Shader int32
}

// Side is a plane that bounds a brush and faces out of it.
type Side struct{ Plane, Shader int32 }

// Vertex is a corner of a triangle, or a control point of a patch.
type Vertex struct {
	Position [3]float32
	// ST is the texture coordinate, in repeats. Lightmap is the place on the page, from 0 to 1.
	ST, Lightmap [2]float32
	Normal       [3]float32
	// Color is red, green, blue and alpha.
	Color [4]uint8
}

// Fog is a brush filled with fog.
type Fog struct {
	Shader string
	// Brush is -1 for a fog that fills the whole world. Quake III itself refuses that.
	Brush int32
	// VisibleSide counts from the brush's first side; -1 means that the fog has no open surface.
	VisibleSide int32
}

// SurfaceType says how a surface is drawn.
type SurfaceType int32

// The four types that the engine accepts.
const (
	Planar       SurfaceType = 1 // lightmapped triangles, usually in one plane
	Patch        SurfaceType = 2 // a grid of quadratic Bezier controls, which also collides
	TriangleSoup SurfaceType = 3 // vertex-lit triangles
	Flare        SurfaceType = 4 // a glow at a point
)

// Foliage is one mesh that is drawn at many places, in Enemy Territory and Qfusion. IBSP 46 has none.
// The surface's first PatchHeight vertices are the mesh, about the origin. Each of the next PatchWidth
// gives the position and the colour of one copy.
const Foliage SurfaceType = 5

// VertexLit, as a surface's Lightmap, lights it by its vertex colours.
const VertexLit = -3

// Surface is one drawn piece with one shader.
type Surface struct {
	Shader int32
	// Fog is an index of File.Fogs, or -1.
	Fog  int32
	Type SurfaceType
	// Indices make triangles that run clockwise when seen from the front.
	Vertices, Indices Range
	// Lightmap is an index of [File.Pages], or negative.
	Lightmap int32
	// LightmapRect is x, y, width and height on the page. The engine does not read it.
	LightmapRect [4]int32
	// Origin is a flare's position.
	Origin [3]float32
	// Vectors[2] is the normal of a planar surface or a flare. Vectors[0] is a flare's colour.
	// For a patch, Vectors[0] and Vectors[1] bound the patches that must share a level of detail.
	Vectors                 [3][3]float32
	PatchWidth, PatchHeight int32
}

// LightmapSize is 128, the width and the height of a lightmap page, in texels.
const LightmapSize = bspformat.Quake3PageSize

// Lightmap is a page of RGB texels, row after row.
type Lightmap [LightmapSize * LightmapSize * 3]uint8

// GridCell is the light that falls on a model at one point of the light grid.
type GridCell struct {
	Ambient, Directed [3]uint8
	// Polar, from +Z, and Azimuth, from +X, point to the light, in 256ths of a turn.
	Polar, Azimuth uint8
}

// Visibility says which clusters may see which. The zero value lets all see all.
type Visibility struct {
	Clusters, RowBytes int32
	// Bits has a row for each cluster. Bit j&7 of byte j>>3 of row i is set if i may see j.
	Bits []byte
}
