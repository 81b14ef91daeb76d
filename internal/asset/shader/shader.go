// Package shader reads shader scripts: the directives that steer the compiler, and as much of the
// engine's stages as it takes to draw a surface or to list its images.
package shader

import (
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/geom"
)

// Shader is everything that is known about a surface from its name. Nothing changes it once it has
// been handed out. The names of images and of other shaders have forward slashes and no extension.
// Colours are as the script gives them: neither normalised nor converted from sRGB.
type Shader struct {
	// Name is the name for the .bsp, spelt as in the script or, without one, as the image file is.
	Name   string
	Source Source
	// File and Line locate the definition, if Source is Scripted.
	File string
	Line int
	// Text is the definition that the engine takes, from its name to its last brace, or empty. Look
	// comes from it too.
	Text string
	// Rival locates that definition if it differs from the one at File and Line, and is nil otherwise.
	Rival *diag.Place
	// Original is the name of the shader that this one is a [Shader.Copy] of, or empty.
	Original string
	// Findings are the faults in the definition, to be reported if a map uses it.
	Findings []diag.Message

	// Flags holds the Contents, Surface and Compile flags after all surfaceparms, implied ones too.
	game.Flags

	Images
	Geometry
	Light
	Look
}

// Source says what defines a shader.
type Source uint8

const (
	// Implicit shaders have no definition: the name is that of an image, and the surface is solid,
	// opaque and lightmapped.
	Implicit Source = iota
	// Scripted shaders come from a script.
	Scripted
	// BuiltIn shaders are the compiler's own common/* shaders.
	BuiltIn
)

// Images names the pictures that the compiler reads.
type Images struct {
	// EditorImage is qer_editorimage.
	EditorImage string
	// LightImage is q3map_lightimage; else the top of the sky box, or the first stage's image if no
	// editor image comes before it.
	LightImage string
	// ImplicitImage is the image of implicitMap, implicitMask or implicitBlend.
	ImplicitImage string
	// NormalImage (q3map_normalImage) tilts the normal at each texel of the lightmap.
	NormalImage string
	// TextureSize is q3map_texturesize, which replaces the image's width and height unless zero.
	TextureSize [2]int
	// Dotted lists the names above that the engine would take for another image.
	Dotted []DottedImage
}

// DottedImage is a name such as lamp.blend, whose last part only the compiler drops as an extension.
type DottedImage struct {
	Place diag.Place
	// Written is the image that the engine would load, and Read the one that the compiler does.
	Written, Read string
}

// Geometry holds the directives that change surfaces before they are lit.
type Geometry struct {
	// TwoSided (cull none) surfaces are drawn, are lit and emit on both sides.
	TwoSided bool
	// PolygonOffset surfaces lie on others, and are never dropped as hidden.
	PolygonOffset bool
	// Autosprite (deformVertexes autosprite or autosprite2) surfaces must stay quads, and emit as a
	// point light. It implies detail, NoClip and NoTJunctions.
	Autosprite bool
	// Move is added to a surface's bounds, corner to corner, for deformVertexes move.
	Move geom.Box
	// TessSize cuts faces into pieces of at most this size, unless it is 0.
	TessSize float64
	// GlobalTexture keeps texture coordinates from being moved toward zero.
	GlobalTexture bool
	// NonPlanar lets triangles merge across creases.
	NonPlanar bool
	// ShadeAngle smooths normals across creases below this many degrees, unless it is 0.
	ShadeAngle float64
	// ForceMeta lightmaps a model's triangles, and ClipModel gives them collision.
	ForceMeta, ClipModel bool
	// NoClip keeps a face whole instead of trimming it to its parts in open space.
	NoClip       bool
	NoTJunctions bool
	// NoFog keeps a surface from being cut and tagged by fog.
	NoFog bool
	// Invert turns a surface round.
	Invert bool
	// Offset moves vertices along their normals.
	Offset float64
	// SurfaceModels and Foliage are strewn over the surface.
	SurfaceModels []SurfaceModel
	Foliage       []Foliage
	Fur           Fur
	// Indexed surfaces take their shader and alpha from their entity's index map.
	Indexed bool
	// Terrain (q3map_terrain) implies Indexed, NonPlanar, ForceMeta, NoClip, NoTJunctions and a
	// ShadeAngle of 179. Without a TCGen it projects from above, two repeats to the image's size in
	// units: see Projection.
	Terrain bool
	// BackShader draws a turned copy of each surface, and CloneShader a plain copy.
	BackShader, CloneShader string
	// RemapShader takes this shader's place in the file, once the surface is built.
	RemapShader string
	// FlareShader draws a flare at each surface, if flares are asked for.
	FlareShader string
	// TCGen, unless nil, replaces the texture coordinates by dot products with the position.
	TCGen *[2]geom.Vec
	// TCMod, unless nil, transforms the texture coordinates after that.
	TCMod *TCMatrix
	// ColorMods change the vertex colours, in order.
	ColorMods []ColorMod
	// ColorVolume (q3map_alphaMod volume) makes a brush apply its ColorMods to the vertices of other
	// surfaces inside it.
	ColorVolume bool
	// Fog is nil without fogparms. Only a shader with one makes a fog volume.
	Fog *FogParms
	// FogDirection is the unit vector of q3map_fogDir, or zero.
	FogDirection geom.Vec
}

// FogParms is the look of a fog.
type FogParms struct {
	Color geom.Vec
	// Opaque is the depth that nothing is seen through.
	Opaque float64
}

// Light holds the directives for the light stage.
type Light struct {
	// SurfaceLight is the strength of the area light, or 0.
	SurfaceLight float64
	// LightColor (q3map_lightrgb) replaces the light image's mean colour, unless it is zero.
	LightColor geom.Vec
	// Style is that of the light which the surface or its sky light gives. 0 is steady.
	Style uint8
	// PageSize is the side of the lightmap pages that the surface wants, or 0 to leave that to the settings.
	PageSize int
	// LightSubdivide is the largest piece of the emitter, or 0 for the default.
	LightSubdivide float64
	// Backsplash is nil where the settings decide it.
	Backsplash *Backsplash
	// PointBacksplash says whether that light comes from a point or from an area. It is nil where the settings decide.
	PointBacksplash *bool
	// BounceScale multiplies the light that the surface reflects (1).
	BounceScale float64
	// Suns and SkyLights imply surfaceparm sky.
	Suns      []Sun
	SkyLights []SkyLight
	// Flood is nil without q3map_floodlight.
	Flood *Flood
	// SampleSize is the size of a lightmap texel in units, or 0 to leave the choice to others.
	SampleSize int
	// SampleOffset is how far off the surface the samples sit (1).
	SampleOffset float64
	// FilterRadius blurs this surface's lightmap, and EmitFilterRadius the light that it casts.
	FilterRadius, EmitFilterRadius float64
	// LightmapAxis forces the lightmap's projection, unless it is zero.
	LightmapAxis geom.Vec
	// LightmapBrightness multiplies the lightmap (1), and VertexScale the vertex colours (1).
	LightmapBrightness, VertexScale float64
	// NoVertexLight keeps the vertex colours as the geometry stage left them.
	NoVertexLight bool
	// NoVertexShadows lights vertices without shadow rays, and ForceSunlight does so for the sun.
	NoVertexShadows, ForceSunlight bool
	// NoFast exempts the emitter from the cut-off of faint light.
	NoFast bool
	// NoDirt exempts the surface from ambient occlusion.
	NoDirt bool
	// PatchShadows makes patches with this shader cast shadows whatever the settings.
	PatchShadows bool
}

// Backsplash is the share of an emitter's light that falls back on it, from a distance in front of it.
type Backsplash struct{ Share, Distance float64 }

// Sun is q3map_sun or q3map_sunExt.
type Sun struct {
	Color     geom.Vec
	Intensity float64
	// Direction is the unit vector toward the sun.
	Direction geom.Vec
	// Spread, in degrees, softens shadows over Samples directions. Both are 0 for a hard sun.
	Spread  float64
	Samples int
	// FilterRadius and Style are the EmitFilterRadius and the Style of the lines above the sun's, as in q3map2.
	FilterRadius float64
	Style        uint8
}

// SkyLight is q3map_skylight.
type SkyLight struct {
	Intensity float64
	// Iterations is at least 2.
	Iterations int
	// Lowest and Highest bound the elevation, in degrees: 0 and 90 unless set.
	Lowest, Highest float64
	// Tinted takes each direction's colour from the sky box, and is on unless turned off.
	Tinted bool
}

// Flood is q3map_floodlight: light that grows with the open space in front of this shader's surfaces.
type Flood struct {
	Color               geom.Vec
	Distance, Intensity float64
}

// New returns a shader that has no directives.
func New(name string) *Shader {
	return &Shader{
		Name:  name,
		Flags: game.Plain(),
		Light: Light{
			BounceScale: 1, SampleOffset: 1, LightmapBrightness: 1, VertexScale: 1,
		},
	}
}

// Projection returns the two vectors whose dot products with a position replace the texture
// coordinates, given the texture's size. It reports false if the map's own coordinates stand.
func (s *Shader) Projection(width, height int) ([2]geom.Vec, bool) {
	switch {
	case s.TCGen != nil:
		return *s.TCGen, true
	case s.Terrain:
		return [2]geom.Vec{{X: 2 / float64(width)}, {Y: 2 / float64(height)}}, true
	}
	return [2]geom.Vec{}, false
}
