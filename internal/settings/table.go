package settings

import (
	"slices"

	"github.com/gobsp/gobsp/internal/game"
)

// table has a row for every setting, bound to its field in s. g holds the defaults that vary by game.
// Flags keeps the order of the rows, and its text is recorded in the .bsp.
func (s *Settings) table(g game.Light) []Setting {
	return slices.Concat(s.generalRows(), s.Geometry.rows(g, &s.KeepLights), s.Light.rows(g), s.Budget.rows())
}

func (s *Settings) generalRows() []Setting {
	return inStage("-vis",
		row("preset", &s.Preset, "the quality, by `NAME`: draft, normal (default), final or release").
			oneOf("draft", "normal", "final", "release"),
		row("stop-after", &s.StopAfter, "end with this `STAGE`: bsp or vis").oneOf("bsp", "vis", "light").normal("light"),
		row("bots", &s.Bots, "also write the .aas file by which bots find their way").release(true),
		row("fast-vis", &s.Vis.FloodOnly, "stop vis at its quick first bound, which hides far less", on("-fast")).draft(true),
	)
}

func (o *Geometry) rows(g game.Light, keepLights *bool) []Setting {
	return inStage("-bsp",
		row("allow-leak", &o.AllowLeak, "build a map that leaks, without vis", off("-leaktest")),
		row("cut-clusters", &o.CutClusters, "divide clusters where that takes triangles out of view, as hint brushes do").release(true),
		row("sample-size", &o.SampleSize, "the side of a lightmap texel in `UNITS` (default 16)", atLeast("-samplesize", 1)),
		row("min-sample-size", &o.MinSampleSize, "let no texel be smaller than `UNITS`", atLeast("-minsamplesize", 1)),
		row("patch-triangles", &o.PatchTriangles, "draw patches as triangles instead of curves", on("-patchmeta")),
		row("keep-lights", keepLights, "keep the light entities in the .bsp", on("-keeplights")).normal(g.KeepLights),
		row("flares", &o.Flares, "make the flares that shaders and lights ask for", on("-flares"), off("-noflares")).normal(g.Flares),
		row("keep-models", &o.KeepModels, "keep the misc_model entities in the .bsp", on("-keepmodels")),
		q3map2Only(&o.ClipDepth, positive("-clipdepth")),
		q3map2Only(&o.BevelStep, atLeast("-snap", 0)),
		q3map2Only(&o.NoPatches, on("-nocurves")),
		q3map2Only(&o.NoTessellation, on("-nosubdivide")),
		q3map2Only(&o.RenameModelShaders, on("-rename")),
		q3map2Only(&o.FlatColors, on("-flat")),
		row("mixed-faces", &o.MixedFaces, "which face gives a brush its contents, by `RULE`: rank or first (default the game's)").oneOf("rank", "first"),
		row("obj-up", &o.OBJUp, "the `AXIS` that is up in OBJ models: y or z (default the game's)").oneOf("y", "z"),
		q3map2Only(&o.ShadeAngle, atLeast("-np", 0)),
		q3map2Only(&o.NoDetail, on("-nodetail")),
		q3map2Only(&o.FullDetail, on("-fulldetail")),
		q3map2Only(&o.NoWater, on("-nowater")),
		q3map2Only(&o.NoFog, on("-nofog")),
		q3map2Only(&o.NoHint, on("-nohint")),
		q3map2Only(&o.NoTJunctions, on("-notjunc")),
	)
}

func (o *Light) rows(g game.Light) []Setting {
	const huge = 1e6
	scale := func(name string, field *float64, what string, alias Alias) Setting {
		return row(name, field, "multiply "+what+" by `X`", alias).within(0, huge).normal(1)
	}
	// Build scripts often give the words for colour to the bsp stage as well.
	srgb := func(name string, field *bool, help, word string) Setting {
		return inStage("-bsp", row(name, field, help, on("-sRGB -"+word), off("-nosRGB -no"+word)))[0]
	}
	return inStage("-light",
		scale("texel-scale", &o.TexelScale, "the size of every texel", positive("-samplescale")).within(1.0/16, 64).draft(4),
		row("fine-texels", &o.FineTexels, "make texels up to four times finer where the light has detail").release(true),
		row("smooth-sky", &o.SmoothSky, "make a sky light an even dome, without the bands of its few suns").release(true),
		row("clean-bounce", &o.CleanBounce, "trace more rays where reflected light is blotchy").release(true),
		row("samples", &o.Samples, "antialias shadows with `N` by N rays", raises("-samples -super -supersample", 8),
			fixed("-extra -extrawide -smooth", 2)).within(1, 8).normal(1).final(3),
		row("filter", &o.Filter, "blur the light a little", on("-filter -extrawide")),
		row("patch-shadows", &o.PatchShadows, "let patches cast shadows (default true)", on("-patchshadows")).normal(true),
		row("shade-angle", &o.ShadeAngle, "smooth light across creases flatter than `DEGREES`", atLeast("-shadeangle", 0)).within(0, 180),
		row("bounces", &o.Bounces, "reflect light `N` times", atLeast("-bounce", 0)).within(0, 256).final(8),
		scale("bounce-scale", &o.BounceScale, "reflected light", times("-bouncescale")).within(0, 100),
		row("bounce-grid", &o.BounceGrid, "let reflected light reach players and items", on("-bouncegrid")).release(true),
		row("bounce-color", &o.BounceColor, "the `SHARE` of a texture's hue that reflected light takes on (default 1)",
			clamped("-bouncecolorratio", 0, 1)).within(0, 1).normal(1),
		row("dark-edges", &o.DarkEdges, "dim the lightmaps where they meet a wall or end", on("-dark")),
		row("dirt", &o.Dirty, "darken corners and crevices", on("-dirty")).final(true),
		row("dirt-depth", &o.DirtDepth, "how many `UNITS` dirt reaches (default 128)", positive("-dirtdepth")).within(1, huge).normal(128),
		scale("dirt-scale", &o.DirtScale, "dirt", positive("-dirtscale")),
		row("dirt-gain", &o.DirtGain, "raise dirt to the power `X`", positive("-dirtgain")).within(0.01, 100).normal(1),
		scale("light-scale", &o.Scale, "every light", times("-scale")),
		scale("point-scale", &o.PointScale, "point lights", times("-point -pointscale -spherical -sphericalscale")),
		scale("spot-scale", &o.SpotScale, "spot lights", times("-point -pointscale -spot -spotscale")),
		scale("area-scale", &o.AreaScale, "emitting surfaces", times("-area -areascale")),
		scale("sky-scale", &o.SkyScale, "sun and sky", times("-sky -skyscale")),
		row("extra-distance", &o.ExtraDistance, "soften hot spots, as if lights were `UNITS` farther off", atLeast("-extradist", 0)).within(0, huge),
		row("exact-area", &o.ExactArea, "keep the faintest light of emitting surfaces; slow, and brighter", off("-fast -faster")),
		row("area-as-points", &o.AreaAsPoints, "treat each piece of an emitting surface as a point; rough near the surface", on("-faster")),
		row("flood-light", &o.FloodLight, "add light where space is open", on("-floodlight")),
		row("wolf-lights", &o.WolfLights, "let point lights fall linearly, as in Wolfenstein", on("-wolf"), off("-q3")).normal(g.WolfLights),
		row("half-lambert", &o.HalfLambert, "wrap the light of points, spots and suns further round", numberedSwitch("-lightanglehl")).normal(g.HalfLambert),
		row("one-sky", &o.OneSky, "let every sun in through every sky", on("-onesky")),
		row("steady-emitters", &o.SteadyEmitters, "ignore the light styles of suns, skies and emitting surfaces", on("-nostyle -nostyles"), off("-style -styles")),
		row("emitter-piece", &o.EmitterPiece, "cut emitting surfaces into lights of at most `UNITS` (default 999)", atLeast("-lightsubdiv", 1)).
			within(1, huge).normal(999),
		scale("backsplash-scale", &o.BacksplashScale, "the light that falls back on emitters", nthOfTwo("-backsplash", 0, 0)),
		row("backsplash-distance", &o.BacksplashDistance, "let it fall from `UNITS` in front of them (default 23)", nthOfTwo("-backsplash", 1, -900)).
			within(-900, huge).normal(23),
		row("point-backsplash", &o.PointBacksplash, "let it come from a point, and not from a copy of the emitter",
			on("-backsplashpoint"), off("-backsplasharea")).normal(g.PointBacksplash),
		row("only-sun", &o.OnlySun, "leave out all lights but suns and skies", on("-sunonly")),
		row("only-bounce", &o.OnlyBounce, "leave the direct light off the surfaces, once it has bounced", on("-bounceonly")),
		row("no-shadows", &o.NoShadows, "cast no shadows", on("-notrace")),
		row("only-structure-shadows", &o.OnlyStructure, "let only structural brushes cast shadows", on("-nosurf")),
		scale("brightness", &o.Brightness, "the lightmaps", number("-brightness")),
		scale("vertex-scale", &o.VertexScale, "the vertex colours", times("-vertexscale")),
		scale("grid-scale", &o.GridScale, "the light grid", times("-gridscale")).normal(g.GridScale),
		scale("grid-ambient-scale", &o.GridAmbientScale, "the light grid's ambient part", times("-gridambientscale")).normal(g.GridAmbientScale),
		row("grid-directionality", &o.GridDirectionality, "the `SHARE` of light from a grid point's mean direction that is directed (default 1)",
			clamped("-griddirectionality", -1, 1), raises("-gridambientdirectionality", 1)).within(-1, 1).normal(1),
		row("grid-ambient-directionality", &o.GridAmbientDirectionality, "the `SHARE` of light at right angles to that which is directed",
			clamped("-gridambientdirectionality", -1, 1), lowers("-griddirectionality", -1)).within(-1, 1),
		row("flat-vertex-light", &o.FlatVertexLight, "give every vertex `X` times half the brightest light", optionalShare("-novertex")).within(0, 1),
		row("unshadowed-vertices", &o.UnshadowedVertices, "light the vertices of lightmapped surfaces without shadows", on("-cpma")),
		row("contrast", &o.Contrast, "change the contrast by `N`, from -255 to 255", clamped("-contrast", -255, 255)).within(-255, 255),
		row("saturation", &o.Saturation, "multiply the light's distance from grey by `X`", number("-saturation")).within(-100, 100).normal(1),
		row("gamma", &o.Gamma, "apply a gamma of `X` to the light", number("-gamma")).within(0.1, 10).normal(g.Gamma),
		row("exposure", &o.Exposure, "compress light around this `LEVEL`; 0 is off", number("-exposure")).within(0, huge).normal(g.Exposure),
		row("compensate", &o.Compensate, "divide the light by `X`, for engines that brighten it", positive("-compensate")).
			within(0.01, 256).normal(g.Compensate),
		srgb("srgb-light", &o.SRGBLight, "write the light as sRGB", "sRGBlight").normal(g.LightmapSRGB),
		srgb("srgb-textures", &o.SRGBTextures, "read images as sRGB", "sRGBtex").normal(g.TextureSRGB),
		srgb("srgb-colors", &o.SRGBColors, "read the colours in keys and shaders as sRGB", "sRGBcolor").normal(g.ColorSRGB),
		row("deluxe", &o.Deluxe, "add pages of light directions", on("-deluxe -deluxemap"), off("-nodeluxe -nodeluxemap")).normal(g.Deluxe),
		row("tangent-deluxe", &o.TangentDeluxe, "store those directions relative to the surface", numberedSwitch("-deluxemode")).normal(g.TangentDeluxe),
		row("vertex-soups", &o.VertexSoups, "write brush faces as triangle soups, lit by their vertices", on("-trisoup")),
		row("vertex-only", &o.VertexOnly, "write no lightmaps", on("-nolm")),
		row("no-grid", &o.NoGrid, "write no light grid", on("-nogrid")),
		row("external-lightmaps", &o.External, "write the pages as images in a folder beside the .bsp", on("-external -externalnames")),
		row("lightmap-size", &o.PageSize, "the side of a page in `TEXELS`; any but the game's own is external", longerSide("-lightmapsize -extlmhacksize")).
			within(16, 4096).normal(g.LightmapSize),
	)
}

func (b *Budget) rows() []Setting {
	return []Setting{
		row("max-triangles-in-view", &b.TrianglesInView, "fail if any place may see more than `N` triangles"),
		row("max-lightmap-pages", &b.LightmapPages, "fail above `N` lightmap pages"),
		row("max-file-size", &b.FileSize, "fail if the .bsp is larger than `SIZE`, such as 8MB"),
	}
}
