package shader

import "github.com/gobsp/gobsp/internal/geom"

// Look holds what only the engine reads. It is empty for a shader without a script, which the engine
// draws as its image times the lightmap.
type Look struct {
	Stages []Stage
	// Templates names the other definitions from which Qfusion takes some of the stages.
	Templates []string
	// BackSided (cull back) surfaces are drawn only from behind.
	BackSided bool
	// Sort is the place in the drawing order (3 is opaque), or 0 where the stages decide it.
	Sort float64
	// Portal surfaces are mirrors or show a camera's view.
	Portal bool
	// SkyParms says that the surface is drawn as a sky, with its stages as clouds at CloudHeight.
	SkyParms    bool
	CloudHeight float64
	// SkyBox is the stem of the far box's six images, or empty: see SkyImages.
	SkyBox string
	// JoinedSkyBox is a stem that takes the sides' endings without an underscore, and SkySides has images that are named
	// one by one. Only Qfusion has these, and the compiler takes no light from them.
	JoinedSkyBox string
	SkySides     []string
}

// SkyImages returns the names of the sky box's images, toward +X, -X, +Y, -Y, +Z and -Z.
func (l *Look) SkyImages() []string {
	if l.SkyBox == "" {
		return nil
	}
	box := l.SkyBox
	return []string{box + "_rt", box + "_lf", box + "_bk", box + "_ft", box + "_up", box + "_dn"}
}

// DrawnImages returns the images without which the engine cannot draw the shader.
func (s *Shader) DrawnImages() []string {
	if s.Text == "" {
		return []string{s.Name}
	}
	images := s.SkyImages()
	for i := range s.Stages {
		images = append(images, s.Stages[i].Images...)
	}
	return images
}

// Stage is one pass of drawing. Its keywords are in lower case.
type Stage struct {
	// Images holds one image, or the frames of an animation. It is empty for the lightmap, a video,
	// and the engine's own images such as $whiteimage, which are best drawn white.
	Images []string
	// Lightmap says that the image is $lightmap.
	Lightmap bool
	// Video is the file of a videoMap.
	Video string
	// ExtraImages are normal, specular and other maps that newer renderers read.
	ExtraImages []string
	// CubeMaps are the stems of the cubes that Qfusion reads for the stage.
	CubeMaps []string
	// Glow is the one of the ExtraImages that Dæmon adds to the stage, or empty.
	Glow string
	// Lit says that the image is a diffuse map, which Dæmon and Qfusion multiply by the surface's light.
	Lit   bool
	Clamp bool
	// Source and Destination weigh the stage and what is drawn already. Opaque is One, Zero.
	Source, Destination Blend
	// AlphaTest is "gt0", "lt128", "ge128" or empty.
	AlphaTest  string
	DepthWrite bool
	// RGBGen and AlphaGen are "identity", "vertex", "const", "wave" and so on, or empty.
	RGBGen, AlphaGen string
	// Color and Alpha are the value of "const", the base of "wave", and otherwise 1.
	Color geom.Vec
	Alpha float64
	// TCGen is "environment", "lightmap", "vector" with TCVectors, or empty for the surface's own.
	TCGen     string
	TCVectors [2]geom.Vec
	// Scale is the product of the tcMod scales.
	Scale [2]float64
	// Shift is the sum of the offsets of tcMod transform.
	Shift [2]float64
}

// Opaque reports whether the stage replaces what is behind it.
func (s *Stage) Opaque() bool { return s.Source == One && s.Destination == Zero }

// Invisible reports whether the stage leaves the picture as it is. So does one whose image is no colour, such
// as a normal map or a heat haze.
func (s *Stage) Invisible() bool { return s.Source == Zero && s.Destination == One && !s.DepthWrite }

// Blend is a factor of blendFunc.
type Blend uint8

// The blend factors, named as in OpenGL.
const (
	Zero Blend = iota
	One
	SrcColor
	OneMinusSrcColor
	DstColor
	OneMinusDstColor
	SrcAlpha
	OneMinusSrcAlpha
	DstAlpha
	OneMinusDstAlpha
	SrcAlphaSaturate
)
