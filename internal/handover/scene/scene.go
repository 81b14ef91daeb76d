// Package scene holds a map as the geometry stages see it: brushes with their faces worked out,
// patches, placed models, and the keys that steer the compiler.
package scene

import (
	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/asset/shader"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/entity"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/handover"
	"github.com/gobsp/gobsp/internal/settings"
	"github.com/gobsp/gobsp/parse"
)

// Scene is a whole map. No stage changes it.
type Scene struct {
	Game    *game.Profile
	Options settings.Geometry
	// Planes come in opposed pairs. Those of the structural brushes are first.
	Planes []geom.Plane
	// Models starts with the world.
	Models []Model
	// Placements says which models and origins the map's shapes have got.
	Placements entity.Placements
	// Seeds are the points that must be sealed in.
	Seeds      []entity.Seed
	Projectors []Projector
	Flares     []Flare
	// Skybox is nil without a _skybox entity.
	Skybox *Skybox
	// FogHull is the shader of the box that _foghull puts around the world, or nil.
	FogHull *shader.Shader
	// BlockSize is the spacing of the cuts along each axis, or 0 for none.
	BlockSize   geom.Vec
	IgnoreLeaks bool
}

// World returns the first model.
func (s *Scene) World() *Model { return &s.Models[0] }

// Model is the world, or what one brush entity is made of.
type Model struct {
	Owner   *Owner
	Brushes []Brush
	Patches []Patch
	Meshes  []Mesh
	// Origin is where the game puts the model's own 0 0 0.
	Origin geom.Vec
	// Bounds hold the brushes and the patches. GridBounds are those of the lightgrid brushes, if the
	// world has any, and otherwise the same.
	Bounds, GridBounds geom.Box
}

// Owner is the entity that some geometry was written in, with its keys for surfaces. A group or a
// misc_model stays the owner of geometry that has joined another model.
type Owner struct {
	entity.Source
	// Shape is the entity's index among the map's shapes.
	Shape int
	Class string
	// Shift is how far an origin brush has moved the geometry from where it was written.
	Shift geom.Vec
	// CastShadows and ReceiveShadows are shadow groups.
	CastShadows, ReceiveShadows int
	// SampleSize, LightmapScale and ShadeAngle are 0 where the entity does not set them.
	SampleSize, LightmapScale, ShadeAngle float64
	Ambient                               geom.Vec
	// PatchError is how closely triangles replace the patches, or 0 to keep them as curves.
	PatchError float64
	// CelShader draws a second copy of the opaque surfaces, as their outline. It is usually nil.
	CelShader *shader.Shader
	// Terrain is nil without an index map.
	Terrain *Terrain
}

// PlaneID is an index of Scene.Planes.
type PlaneID int32

// Flip returns the same plane facing the other way.
func (id PlaneID) Flip() PlaneID { return id ^ 1 }

// Pair numbers a plane whichever way it faces.
func (id PlaneID) Pair() int32 { return int32(id >> 1) }

// Brush is a convex solid or volume.
type Brush struct {
	Owner *Owner
	From  *parse.Prefab
	// Number is -1 for a brush that the compiler made.
	Number, Line int
	// Sides are the faces that have an area.
	Sides []Side
	// Hull is what collides: the sides and the bevels, with the six axial planes first.
	Hull   []HullPlane
	Bounds geom.Box
	// Shader gives the contents.
	Shader *shader.Shader
	// Compile is the union over all the faces.
	Compile game.Compile
	// Detail brushes take no part in the tree.
	Detail bool
	// FillsWorld marks the brush that stands for the world's _fog key.
	FillsWorld bool
}

// Opaque reports whether the brush hides what is in it.
func (b *Brush) Opaque() bool { return !b.Compile.Has(game.SeeThrough) }

// Seals reports whether the brush makes solid leaves.
func (b *Brush) Seals() bool { return !b.Detail && b.Opaque() }

// Place returns where the brush is written and where it stands.
func (b *Brush) Place() diag.Place {
	if b.Number < 0 {
		return b.Owner.Place().At(b.Bounds.Center().Array())
	}
	return b.Owner.Brush(b.From, b.Line, b.Number).At(b.Bounds.Center().Array())
}

// Holds reports whether p is no farther than margin outside any of the hull's planes.
func (b *Brush) Holds(p geom.Vec, margin float64) bool {
	for i := range b.Hull {
		if b.Hull[i].Plane.Distance(p) > margin {
			return false
		}
	}
	return true
}

// HashFaces adds the planes and the windings of the brush's sides.
func (b *Brush) HashFaces(h *handover.Hasher, planes []geom.Plane) {
	handover.Hash(h, len(b.Sides))
	for i := range b.Sides {
		handover.Hash(h, planes[b.Sides[i].Plane])
		handover.Hash(h, b.Sides[i].Winding...)
	}
}

// Side is one face of a brush.
type Side struct {
	Plane   PlaneID
	Line    int32
	Shader  *shader.Shader
	Winding geom.Winding
	// Texture gives coordinates in repeats.
	Texture geom.Projection
	// Undrawn marks a face that the compiler made for collision alone.
	Undrawn bool
}

// HullPlane is a plane that a trace can hit.
type HullPlane struct {
	Plane geom.Plane
	// Side is an index of Brush.Sides, or -1 for a bevel, which has only its Flags.
	Side  int32
	Flags bsp.SurfaceFlags
}

// Patch is a curved surface.
type Patch struct {
	Owner        *Owner
	From         *parse.Prefab
	Number, Line int
	Shader       *shader.Shader
	Controls     geom.Grid
}

// Place returns where the patch is written and where it stands.
func (p *Patch) Place() diag.Place {
	return p.Owner.Brush(p.From, p.Line, p.Number).At(p.Controls.Bounds().Center().Array())
}

// Mesh is the triangles of a misc_model that have one shader, in place.
type Mesh struct {
	Owner    *Owner
	Shader   *shader.Shader
	Vertices []geom.Vertex
	// Indices make clockwise triangles.
	Indices     []int32
	Lightmapped bool
}

// Projector throws one triangle of a _decal onto the surfaces in a prism.
type Projector struct {
	Place  diag.Place
	Shader *shader.Shader
	// Planes face out of the prism. The first is the decal's own, the second the far end.
	Planes  [5]geom.Plane
	Bounds  geom.Box
	Texture geom.Projection
}

// Flare is a glow that a light asks for.
type Flare struct {
	Shader                  *shader.Shader
	Position, Normal, Color geom.Vec
	LightStyle              uint8
}

// Skybox is the small room that is also drawn, enlarged, behind the sky.
type Skybox struct {
	Seed      geom.Vec
	Place     diag.Place
	Transform geom.Transform
}

// White is the colour of a vertex that nothing has tinted.
func White() [4]float64 { return [4]float64{255, 255, 255, 255} }
