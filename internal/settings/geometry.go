package settings

// DefaultSampleSize is the side of a lightmap texel, in units, where nothing sets another.
const DefaultSampleSize = 16

// Geometry steers the geometry stage. The zero value is the default.
type Geometry struct {
	// AllowLeak builds a map that leaks, without portals.
	AllowLeak bool
	// CutClusters divides clusters wherever that takes triangles out of view, as hint brushes would.
	CutClusters bool
	// SampleSize replaces DefaultSampleSize. MinSampleSize is a floor under every surface's size.
	SampleSize, MinSampleSize float64
	// Flares makes the flare surfaces that shaders and lights ask for.
	Flares bool
	// ShadeAngle smooths creases of less than this many degrees, where nothing sets another angle.
	ShadeAngle float64
	// CelShader stands in for the world's _celshader key.
	CelShader string
	// PatchTriangles draws every patch as triangles, as the key _patchmeta does for one entity.
	PatchTriangles bool
	// MixedFaces and OBJUp, unless empty, replace the game's rule for a brush whose faces differ, and the axis
	// that is up in its OBJ models.
	MixedFaces, OBJUp string
	// NoDetail, NoWater and NoHint leave out those brushes. FullDetail makes detail structural.
	NoDetail, NoWater, NoHint, FullDetail bool
	// NoFog makes no fog volumes, and NoTJunctions leaves the cracks between faces.
	NoFog, NoTJunctions bool
	// NoPatches leaves out the patches, and NoTessellation ignores the shaders' tessSize.
	NoPatches, NoTessellation bool
	// KeepModels stands in for the world's _keepmodels key, and ClipDepth, unless 0, for a misc_model's _clipdepth.
	KeepModels bool
	ClipDepth  float64
	// RenameModelShaders adds "_BSP" to the names of the shaders of every misc_model.
	RenameModelShaders bool
	// FlatColors draws each surface in the one texel that is nearest to its image's mean.
	FlatColors bool
	// BevelStep, unless 0, moves each axial bevel inward to a multiple of that many units.
	BevelStep float64
}

// Vis says how hard vis works.
type Vis struct {
	// FloodOnly stops after the quick first bound, which hides far less.
	FloodOnly bool
}
