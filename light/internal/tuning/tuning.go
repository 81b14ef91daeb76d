// Package tuning holds the numbers that decide how a lit map looks. Changing one changes every map.
//
// Distances are in map units, and amounts of light in lightmap levels, where 255 is the brightest byte.
package tuning

import "math"

// These are q3map2's own values, with which mappers have tuned their lights.
const (
	PointPower     = 7500       // levels × units² for each unit of a light's intensity
	LinearPower    = 1.0 / 8000 // turns a point light's power into a linear light's levels
	AreaPower      = 0.75       // levels for each unit of q3map_surfaceLight, where the emitter fills the view
	AreaPointPower = 1.0 / 3    // stands in for the form factor's 1/π when emitters are points (-faster)
	Backsplash     = 0.05       // share of an emitter's light that falls back on it
	BacksplashGain = 7          // multiplies a shader's backsplash fraction
	Nearest        = 16         // units within which a point light gets no brighter; internal/asmgen repeats it
	AreaLift       = 8          // least units from an emitter's plane to a receiver; internal/asmgen repeats it
	ConeRim        = 16         // units added to a spot light's radius
	ConeEdge       = 32         // units over which a spot light fades at its rim
	BouncePiece    = 256        // units across the largest piece of a surface that reflects as one light
	FloodRange     = 1024       // units, for flood light that gives no distance
	FloodIntensity = 128        // levels, for flood light that gives no intensity
	GatherCone     = 88         // degrees from the normal that the rays of dirt fill
	GridAmbient    = 0.25       // share of a grid point's undirected light that becomes its ambient light

	// Reflectance is the share of its light that a white surface gives off again, 0.55. q3map2 turns a surface at
	// level 255 into an emitter of 500 × 0.375.
	Reflectance = 500 * 0.375 * AreaPower / 255
)

// These are fitted to the output of q3map2 -light -fast, which makes a light of each piece of a reflecting surface and
// drops its light where that is under one level. Large rooms therefore get little bounce, in both compilers. In the
// middle of the floor of a white cube with ambient 50 and eight bounces, q3map2 gives 110, 88, 50 and 50 for sides of
// 512, 1,024, 2,048 and 4,096 units, and gobsp gives 110, 86, 51 and 50. The setting exact-area lifts the cut-off.
const (
	BounceReach = 1280              // units straight ahead at which a whole piece falls under the cut-off
	PatchGain   = 3                 // area of one of q3map2's pieces of a patch, in our smaller triangles
	PieceFill   = 0.6               // share of the pieces of a triangle's bounding box that the triangle touches
	GridFlood   = 3                 // gain of flood light in the grid, where q3map2 adds it for each hemisphere
	DiffuseTilt = 0.25 * math.Sqrt2 // pull of a level of gathered light on a deluxemap, toward the normal
)

// These imitate nothing. They are gobsp's own choices between artefacts, time and lightmap space.
const (
	PatchError    = 1.5  // units that a patch's triangles may lie from its curve
	VertexRayBias = 1.5  // units that a vertex's rays skip, so that the faces which meet there do not shadow it
	GatherRays    = 32   // rays from each node for dirt, bounce and flood light; q3map2 has 48 for dirt, but at only three elevations
	BounceBlur    = 2    // passes of blur that hide the noise of the gather rays
	FaintEdge     = 4    // levels of a light below which the edges of its shadows are not antialiased
	SmoothCosine  = 0.96 // least cosine between the normals of two surfaces whose seam is stitched: 16 degrees

	// A sky dome of at least SoftDome suns is interpolated wherever that moves no node's light by more than DomeLevels
	// plus DomeShare of it.
	SoftDome              = 64
	DomeLevels, DomeShare = 2, 1.0 / 32
	// The dark side of a thin wall may gain BleedLevels, plus BleedShare of its own light, from the bright side.
	BleedLevels, BleedShare = 1, 0.5
	// Downsampling may change a texel by DownsampleLevels plus DownsampleShare of its light, or by SeamLevels at a seam.
	DownsampleLevels, DownsampleShare, SeamLevels = 0.5, 1.0 / 128, 0.125
)

// LostStyleLevels is how bright, in levels, a style must be on a surface for its loss to get a warning. Bounce leaves a
// level or two of every style on most of a room, which nobody misses.
const LostStyleLevels = 3

// These are gobsp's own too. They bound the time and the pages that the release preset spends.
const (
	// SmoothDome is how many suns make a smooth dome: in a sky light of 200, each casts a shadow of under one level.
	// SmoothSun is the same for a sun that has a spread.
	SmoothDome, SmoothSun = 256, 16

	// With fine texels, a level is lit with up to ExtraTexels times its usual texels more, or with a number between
	// LeastExtra and MostExtra. It keeps KeptTexels times the usual, which leaves a margin below twice the pages. On
	// three real maps, ExtraTexels of 2 leaves 0.50 of the error, and 4 leaves 0.40 for a quarter more time.
	ExtraTexels, LeastExtra, MostExtra, KeptTexels = 3, 200_000, 8_000_000, 1.8
	// Beyond LeastExtra, a texel is lit only if it may take LeastSurveyGain levels off the error. It is kept if it does
	// take LeastGain. Each is taken to have an UnseenError in bounce and dirt, which the survey leaves out.
	LeastSurveyGain, LeastGain, UnseenError = 0.004, 0.02, 0.01
	// The error falls as the texels' side to the power ErrorPower: that is 1 at a hard edge, and 2 in soft light.
	ErrorPower = 1.25

	// When fewer texels are fitted to a lightmap, one on a seam counts SeamWeight times, and may move by FitSeamLevels
	// plus FitSeamShare of its light.
	SeamWeight, FitSeamLevels, FitSeamShare = 4, 3, 0.1

	// Bounced light is clean if its noise is under NoiseLevels plus NoiseShare of all the light there. To reach that, a
	// node gets up to MostRounds more hemispheres. The level gets a third more rays than it had, or LeastRays in all.
	NoiseLevels, NoiseShare = 0.1, 0.02
	MostRounds, LeastRays   = 31, 8_000_000
	// CleanFan is the most degrees by which those are turned from node to node. A whole turn is no cleaner, and slower.
	CleanFan = 40
)
