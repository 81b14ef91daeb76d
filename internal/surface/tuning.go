package surface

import "github.com/gobsp/gobsp/bsp"

// This file holds the fitted numbers that shape the drawn surfaces. Lengths are in map units.

// These imitate q3map2 or the engine.
const (
	// An emitter's triangle is a sliver up to this area, in square units, or this sine of its sharpest
	// angle. Both are the limits in q3map2's StripFaceSurface, so that emitters are cut alike.
	sliverArea, sliverSine = 0.5, 0.00316
	// fogHullMargin is how far the _foghull box lies outside the world, as in q3map2's MakeFogHullSurfs.
	fogHullMargin = 128
	// mirrorReach is how far from a mirror's plane the engine looks for its misc_portal_surface.
	mirrorReach = 64
	// decalCurveError is how far a decal may stray from a patch. It is the default of the engine's r_subdivisions.
	decalCurveError = 4
)

// These were set by hand, with no measurement on record. q3map2 merges by a score, and has no like numbers.
const (
	// longestMerge is the longest side of merged faces. It was lowered from 768 to bring vertex light nearer to q3map2's.
	longestMerge = 256
	// mostMergedCorners bounds the corners of a merged outline, and so the time to triangulate it.
	mostMergedCorners = 192
	// mostTexels is the longest side of a merged or batched surface, in lightmap texels. It leaves a border on the page.
	mostTexels = bsp.LightmapSize - 4
	// longestFlatBatch is the longest side of a batch of coplanar pieces. A lower value gives more surfaces, and finer culling.
	longestFlatBatch = 384
	// flatSlack is how far a vertex may lie off the plane by which the engine culls its surface.
	flatSlack = 0.5
	// sameNormal is the cosine above which two normals count once when a vertex is smoothed.
	sameNormal = 0.9999
	// mostPatchSteps bounds the quads along one span of a patch that is drawn as triangles.
	mostPatchSteps = 16
	// flareClearance lifts a flare off its surface, since the engine hides a flare that is behind what is drawn.
	flareClearance = 2
	// volumeMargin lets a vertex on the wall of a colour volume count as inside it.
	volumeMargin = 1
)

// scatterPatchError is how far, in units, a surface model or foliage may stand off a curved patch.
const scatterPatchError = 1
