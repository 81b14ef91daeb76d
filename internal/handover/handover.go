// Package handover holds the values that pass between the stages. Editors run vis and light as
// separate processes, so those receive nothing that a .bsp, a .prt, a .srf and the map cannot hold.
package handover

import (
	"github.com/gobsp/gobsp/internal/geom"
)

// Portals is the graph of open space that vis works on.
type Portals struct {
	Clusters int
	Portals  []Portal
	// Walls are the faces between open and solid space. Only editors' portal viewers read them.
	Walls []Wall
}

// Portal is an opening between two clusters.
type Portal struct {
	// Winding runs clockwise when seen from the Front cluster. Its numbers fit float32 exactly.
	Winding     geom.Winding
	Front, Back int32
	// Hint marks a portal that a hint brush made. Sky marks one in the plane of a sky face.
	Hint, Sky bool
}

// Wall is a closed face of a cluster.
type Wall struct {
	Winding geom.Winding
	Cluster int32
}

// SurfaceNote is what light must know of a surface beyond its record in the .bsp. There is one for
// each surface, in the same order.
type SurfaceNote struct {
	// Shader is the name that the surface was compiled with, which a remap may hide in the .bsp.
	Shader string
	// Entity is the shape that the surface came from, or in a .srf file the number of its entity.
	Entity int
	// Parent is the surface that this one is a _skybox copy of, or -1.
	Parent int
	// CastShadows and ReceiveShadows are shadow groups: 0 is none and 1 is the world's.
	CastShadows, ReceiveShadows int
	// SampleSize is the side of a texel in map units, with every scale applied. It is 0 for a
	// surface that takes no lightmap.
	SampleSize float64
	// Ambient is the light that the entity's own _ambient key adds, in lightmap units.
	Ambient geom.Vec
}
