package handover

import (
	"slices"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/asset/model"
	"github.com/gobsp/gobsp/internal/entity"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/settings"
)

// The three inputs below are all that their stages receive, apart from the game and its assets, and
// each is its stage's cache key. A field's name tag completes the reason "... changed".

// GeometryInput is what csg, tree and writer.Assemble make a Geometry from.
type GeometryInput struct {
	Shapes  []entity.Shape    `name:"the brushes, patches or their entities"`
	World   entity.World      `name:"the world's keys"`
	Options settings.Geometry `name:"the geometry settings"`
	// Seeds are the one exception, so that moving an item or a light keeps the geometry. A cached
	// result is checked against the rooms that they stand in.
	Seeds []entity.Seed `key:"-"`
}

// NewGeometryInput returns the input that makes the geometry of a map.
func NewGeometryInput(m *entity.Map, options settings.Geometry) *GeometryInput {
	return &GeometryInput{m.Shapes, m.World, options, m.Seeds}
}

// Geometry is a level without entities, visibility or light.
type Geometry struct {
	// File is nil if the map leaks and may not.
	File *bsp.File
	// Portals is nil for a map that leaks.
	Portals    *Portals
	Notes      []SurfaceNote
	Placements entity.Placements
	// Images are those that the level takes from inside its models.
	Images []model.Image
	// Leak is the way from the void in to an entity, or nil.
	Leak []geom.Vec
}

// VisInput is what vis makes the visibility lump from.
type VisInput struct {
	Portals  Portals         `name:"the portals"`
	FarPlane entity.FarPlane `name:"the far plane"`
	Options  settings.Vis    `name:"the vis settings"`
}

// NewVisInput takes nil for the portals of a map that leaks.
func NewVisInput(portals *Portals, far entity.FarPlane, options settings.Vis) *VisInput {
	in := &VisInput{FarPlane: far, Options: options}
	if portals != nil {
		in.Portals = Portals{Clusters: portals.Clusters, Portals: portals.Portals}
	}
	return in
}

// LightInput is what light makes a Lighting from.
type LightInput struct {
	// File is valid, and has no entities, no visibility and no light.
	File  *bsp.File     `name:"the geometry"`
	Notes []SurfaceNote `name:"the surfaces' keys"`
	// Origins has the place in the world of each of the file's models.
	Origins []geom.Vec `name:"a brush entity's origin"`
	Grid    bsp.Grid   `name:"the light grid's size"`
	// HasFarPlane says that the visibility hides things that light still reaches.
	HasFarPlane bool           `name:"the far plane"`
	Ambient     entity.Ambient `name:"the world's keys"`
	Options     settings.Light `name:"the light settings"`
	// The last LateLightInputs fields of the key are those that preparing does not need.
	Visibility bsp.Visibility `name:"the visibility"`
	Lights     []entity.Light `name:"the lights"`

	// Memory may be nil. It saves work, and never changes the result.
	Memory *LightMemory `key:"-"`
}

// LateLightInputs counts Visibility and Lights.
const LateLightInputs = 2

// Settings returns the input without all that a LightMemory can be carried across.
func (in LightInput) Settings() LightInput {
	in.File, in.Notes, in.Origins, in.Visibility, in.Lights = nil, nil, nil, bsp.Visibility{}, nil
	return in
}

// LightMemory carries the light stage's work from one call to the next.
type LightMemory struct {
	// State is nil, or what an earlier call with the same Settings and assets has left here. The call replaces it.
	State any
	// Prepared says that the State is from an input that differs only in its visibility and its lights.
	Prepared bool
	// PrepareOnly ends the call, with no result, before it needs those two. By then it has read all its assets.
	PrepareOnly bool
	// Keep asks for a State that holds all the work done, and so takes much more memory.
	Keep bool
}

// Lighting is the lumps that light makes or changes.
type Lighting struct {
	Surfaces  []bsp.Surface
	Vertices  []bsp.Vertex
	Lightmaps []bsp.Lightmap
	Grid      []bsp.GridCell
	// Pages are the external lightmaps as TGA files, if those were asked for.
	Pages [][]byte
	// These are for the formats that have them. The last three are nil if all light is steady.
	LargeLightmaps []bsp.LargeLightmap
	SurfaceStyles  []bsp.SurfaceStyles
	VertexStyles   []bsp.VertexStyles
	GridStyles     []bsp.GridStyles
	// Scripted lists the surfaces with light that the engine finds only through a copy of their shader.
	Scripted []ScriptedLight
}

// ScriptedLight is the images that hold a surface's light. They are indices of Lighting.Pages, and all take the
// surface's lightmap coordinates.
type ScriptedLight struct {
	Surface int32
	// Page has the steady light. It is negative if the engine's own lightmap does.
	Page   int32
	Styles []StylePage
}

// StylePage is the image that holds one style.
type StylePage struct {
	Style uint8
	Page  int32
}

// NewLightInput returns the input that lights a file whose entities are in place.
func NewLightInput(file *bsp.File, notes []SurfaceNote, lighting entity.Lighting, far entity.FarPlane, options settings.Light) (*LightInput, error) {
	entities, err := entity.OfFile(file)
	if err != nil {
		return nil, err
	}
	bare := *file
	bare.EntityText, bare.Lightmaps, bare.LightGrid, bare.Visibility = "", nil, nil, bsp.Visibility{}
	bare.LargeLightmaps, bare.SurfaceStyles, bare.VertexStyles, bare.GridStyles = nil, nil, nil, nil
	in := &LightInput{File: &bare, Notes: notes, Origins: entity.ModelOrigins(entities, len(file.Models)),
		HasFarPlane: far.Distance > 0, Ambient: lighting.Ambient, Options: options, Visibility: file.Visibility, Lights: lighting.Lights}
	if !options.NoGrid {
		in.Grid, err = file.Grid()
	}
	return in, err
}

// AddTo puts the light into the file that it was made for.
func (l *Lighting) AddTo(file *bsp.File) {
	styles := l.withFlareStyles(file)
	file.Surfaces, file.Vertices, file.Lightmaps, file.LightGrid = l.Surfaces, l.Vertices, l.Lightmaps, l.Grid
	file.LargeLightmaps, file.SurfaceStyles, file.VertexStyles, file.GridStyles = l.LargeLightmaps, styles, l.VertexStyles, l.GridStyles
}

// withFlareStyles returns the SurfaceStyles, but with those that a file's flares have had since the bsp stage.
func (l *Lighting) withFlareStyles(file *bsp.File) []bsp.SurfaceStyles {
	styles := slices.Clone(l.SurfaceStyles)
	for i, old := range file.SurfaceStyles[:min(len(file.SurfaceStyles), len(l.Surfaces))] {
		if l.Surfaces[i].Type != bsp.Flare || old.ColorStyles[0] == 0 {
			continue
		}
		if len(styles) == 0 {
			styles = slices.Repeat([]bsp.SurfaceStyles{OneLayer(0)}, len(l.Surfaces))
		}
		styles[i] = old
	}
	return styles
}

// OneLayer returns the styles of a surface that has no further layers.
func OneLayer(style uint8) bsp.SurfaceStyles {
	styles := [4]uint8{style, bsp.NoStyle, bsp.NoStyle, bsp.NoStyle}
	return bsp.SurfaceStyles{LightmapStyles: styles, ColorStyles: styles, Lightmap: [3]int32{bsp.VertexLit, bsp.VertexLit, bsp.VertexLit}}
}
