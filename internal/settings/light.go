package settings

import (
	"errors"
	"fmt"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/game"
)

// Light is every setting of the light stage. Start from Draft, Normal or Final: the zero value
// is not usable.
type Light struct {
	Sources
	Quality
	Dirt
	Tone
	Output
	Study
}

// Sources scales the lights. A scale of 1 leaves them as the mapper set them.
type Sources struct {
	// Scale applies to every light, on top of the scale of its kind.
	Scale, PointScale, SpotScale, AreaScale, SkyScale float64
	// ExtraDistance moves point and spot lights this far away along a fourth axis, which softens
	// their hot spots. A light's _extradist key wins.
	ExtraDistance float64
	// ExactArea keeps the light of an emitting surface where it is dimmer than one level.
	ExactArea bool
	// AreaAsPoints treats each piece of an emitting surface as a point at its middle.
	AreaAsPoints bool
	// FloodLight adds light where space is open, even if the world has no _floodlight key.
	FloodLight bool
	// WolfLights gives point lights Wolfenstein's defaults: a linear fall, and no cosine.
	WolfLights bool
	// HalfLambert wraps the light of points, spots and suns further round a surface.
	HalfLambert bool
	// OneSky lets every sun in through every sky shader.
	OneSky bool
	// SteadyEmitters takes their styles from suns, skies and emitting surfaces.
	SteadyEmitters bool
	// EmitterPiece is the size of the largest piece of an emitter that shines as one light, unless its shader says.
	EmitterPiece float64
	// These three serve the emitters whose shaders do not say otherwise. BacksplashScale multiplies the usual share.
	BacksplashScale, BacksplashDistance float64
	PointBacksplash                     bool
}

// Study leaves parts of the light out, so that a mapper can see the rest.
type Study struct {
	OnlySun, OnlyBounce bool
	// NoShadows traces no shadow rays. With OnlyStructure, only structural brushes stop them.
	NoShadows, OnlyStructure bool
}

// Quality says how much work is done.
type Quality struct {
	// TexelScale multiplies the size of every texel.
	TexelScale float64
	// FineTexels gives smaller texels to the surfaces whose light needs them. None gets under FinestTexel units by that,
	// and the level not over MostPages, unless that is 0.
	FineTexels  bool
	FinestTexel float64
	MostPages   int
	// SmoothSky spreads a sky light's few suns over its whole dome.
	SmoothSky bool
	// CleanBounce traces more rays wherever bounced light is noisy.
	CleanBounce bool
	// Samples antialiases shadows with Samples×Samples rays in each texel on a shadow's edge.
	Samples int
	// Filter blurs the light a little, never across a wall.
	Filter bool
	// PatchShadows lets patches cast shadows.
	PatchShadows bool
	// ShadeAngle smooths light across creases flatter than this many degrees; 0 adds no smoothing.
	ShadeAngle float64
	// Bounces is how many times light is reflected, and BounceScale how strongly.
	Bounces     int
	BounceScale float64
	// GatherEveryTexel traces bounce, dirt, flood light and sky domes from all texels. It is the slow twin that tests
	// compare with.
	GatherEveryTexel bool
	// BounceGrid lets reflected light reach the light grid, and so players and items.
	BounceGrid bool
	// BounceColor is the share of its texture's hue that reflected light takes on.
	BounceColor float64
	// DarkEdges dims the texels that lie in a wall or beyond a surface's edge.
	DarkEdges bool
	// UnshadowedVertices lights the vertices of lightmapped surfaces where they stand, without shadows.
	UnshadowedVertices bool
}

// Dirt darkens corners and crevices.
type Dirt struct {
	Dirty bool
	// DirtDepth is how far a surface darkens its neighbours, in map units.
	DirtDepth float64
	// The darkening is DirtScale times the occlusion to the power DirtGain.
	DirtScale, DirtGain float64
}

// Tone turns light into bytes.
type Tone struct {
	// Brightness scales the lightmaps, VertexScale the vertex colours and GridScale the light grid.
	// GridAmbientScale applies to the grid's ambient part as well.
	Brightness, VertexScale, GridScale, GridAmbientScale float64
	Gamma                                                float64
	// Contrast runs from -255 to 255, and leaves the light alone at 0. Saturation does so at 1.
	Contrast, Saturation float64
	// The directed part of the grid takes GridDirectionality of a light that comes from the mean direction, and
	// GridAmbientDirectionality of one at right angles to it.
	GridDirectionality, GridAmbientDirectionality float64
	// FlatVertexLight, unless 0, replaces the light of every vertex. At 1 that is half of the brightest byte.
	FlatVertexLight float64
	// Exposure compresses bright light; 0 turns it off.
	Exposure float64
	// Compensate divides the result, for engines that brighten it further.
	Compensate float64
	// SRGBLight encodes the output as sRGB. SRGBTextures and SRGBColors read images and _color keys
	// as sRGB.
	SRGBLight, SRGBTextures, SRGBColors bool
}

// Output says what is written.
type Output struct {
	// Deluxe follows each lightmap page with a page of light directions.
	// TangentDeluxe stores them relative to the surface, and not to the world.
	Deluxe, TangentDeluxe bool
	// VertexSoups writes brush faces as triangle soups that their vertex colours light.
	VertexSoups bool
	// VertexOnly writes no lightmaps, and NoGrid no light grid.
	VertexOnly, NoGrid bool
	// External writes the pages as images beside the .bsp instead of inside it.
	External bool
	// PageSize is the side of a page in texels. Any but the format's own implies External.
	PageSize int
}

// PagesOutside reports whether the pages are written beside the .bsp.
func (o Output) PagesOutside(format bsp.Format) bool {
	return o.External || o.PageSize != format.PageSize()
}

// Draft returns Normal on coarse texels.
func Draft() Light { return preset("draft", game.Quake3()).Light }

// Normal returns the settings for direct light at full resolution.
func Normal() Light { return preset("normal", game.Quake3()).Light }

// Final returns Normal with antialiased shadows, eight bounces and dirt.
func Final() Light { return preset("final", game.Quake3()).Light }

// Release returns Final with fine texels, a smooth sky, clean bounce and bounce in the grid.
func Release() Light { return preset("release", game.Quake3()).Light }

// Check returns an error that names each setting outside its range.
func (o Light) Check() error {
	faults := rangeFaults(o.rows(game.Light{}))
	if o.PageSize&(o.PageSize-1) != 0 {
		faults = append(faults, fmt.Errorf("lightmap-size is %d; it must be a power of two", o.PageSize))
	}
	if o.GridAmbientDirectionality > o.GridDirectionality {
		faults = append(faults, errors.New("grid-ambient-directionality must not be above grid-directionality"))
	}
	return errors.Join(faults...)
}

// PagesLoad reports whether a game can load the pages of a level of some format from where these settings put them.
func (o Light) PagesLoad(profile *game.Profile, format bsp.Format) bool {
	return !o.PagesOutside(format) || profile.Light.ExternalPages || profile.Engine.DrawsScriptedPages()
}
