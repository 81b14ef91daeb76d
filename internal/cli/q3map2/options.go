package q3map2

import (
	"slices"

	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/settings"
	"github.com/gobsp/gobsp/internal/tool/minimap"
)

// generalOptions may stand anywhere, in any stage.
func (r *run) generalOptions() []option {
	p := &r.paths
	one := func(names string, field *string) option { return text(names, func(value string) { *field = value }) }
	each := func(names string, list *[]string) option {
		return text(names, func(value string) { *list = append(*list, value) })
	}
	return []option{
		one("-game", &r.gameName), each("-fs_basepath", &p.bases), each("-fs_game", &p.mods), one("-fs_basegame", &p.baseGame),
		one("-fs_homepath", &p.homePath), one("-fs_home", &p.home), one("-fs_homebase", &p.homeBase),
		each("-fs_pakpath", &p.extra), each("-fs_forbiddenpath", &p.forbidden),
		numbers("-threads", 1, func(x []float64) { r.pool.Threads = min(int(x[0]), r.MaxThreads) }),
		atLeast("-subdivisions", 1, &r.patchError), sets("-v", true, &r.verbose),
		needless("-force", 0), needless("-maxmapdrawsurfs", 1),
	}
}

func (r *run) bspOptions() []option {
	o := &r.settings.Scene
	o.AllowLeak = true
	return slices.Concat(limitOptions(&r.profile.Limits), colorOptions(&r.settings.Light), []option{
		atLeast("-samplesize", 1, &o.SampleSize), atLeast("-minsamplesize", 1, &o.MinSampleSize), atLeast("-np", 0, &o.ShadeAngle),
		text("-tempname", func(path string) { r.tempName = path }), text("-celshader", func(name string) { o.CelShader = name }),
		sets("-leaktest", false, &o.AllowLeak), sets("-keeplights", true, &o.KeepLights), sets("-onlyents", true, &r.onlyEntities),
		sets("-patchmeta", true, &o.PatchTriangles), sets("-flares", true, &o.Flares), sets("-noflares", false, &o.Flares),
		sets("-nodetail", true, &o.NoDetail), sets("-fulldetail", true, &o.FullDetail), sets("-nowater", true, &o.NoWater),
		sets("-nofog", true, &o.NoFog), sets("-nohint", true, &o.NoHint), sets("-notjunc", true, &o.NoTJunctions),
		needless("-bsp -meta -maxarea -skyfix -custinfoparms -verboseentities -altsplit -deep", 0),
		needless("-metaadequatescore -metagoodscore -ne -de", 1),
		lacking("-snap -clipdepth -globalflag", 1),
	})
}

func limitOptions(l *game.Limits) []option {
	return []option{
		numbers("-mv", 1, func(x []float64) {
			l.PlanarVertices = max(int(x[0]), 4)
			l.SoupVertices = max(l.SoupVertices, l.PlanarVertices)
		}),
		atLeast("-mi", 6, &l.Indices),
	}
}

func (r *run) visOptions() []option {
	return []option{
		sets("-fast", true, &r.settings.Vis.FloodOnly), sets("-saveprt", true, &r.keepPortals),
		needless("-merge -mergeportals -hint -nopassage -passageOnly -nosort", 0),
	}
}

// colorOptions are given to the bsp stage too, by scripts that pass the same words to both.
func colorOptions(o *settings.Light) []option {
	return []option{
		sets("-sRGB", true, &o.SRGBLight, &o.SRGBTextures, &o.SRGBColors), sets("-nosRGB", false, &o.SRGBLight, &o.SRGBTextures, &o.SRGBColors),
		sets("-sRGBlight", true, &o.SRGBLight), sets("-sRGBtex", true, &o.SRGBTextures), sets("-sRGBcolor", true, &o.SRGBColors),
		sets("-nosRGBlight", false, &o.SRGBLight), sets("-nosRGBtex", false, &o.SRGBTextures), sets("-nosRGBcolor", false, &o.SRGBColors),
	}
}

func (r *run) lightOptions() []option {
	o := &r.settings.Light
	o.ExactArea, o.PatchShadows = true, r.profile.Light.PatchShadows
	return slices.Concat(sourceOptions(o), qualityOptions(o), outputOptions(o), colorOptions(o), []option{
		needless("-randomsamples -fastbounce -fastgrid -fastallocate -slowallocate -nocollapse -nolightmapsearch -nobouncestore "+
			"-fill -cheap -cheapgrid -lomem -custinfoparms -nofastpoint -q3", 0),
		needless("-thresh -approx -dirtmode -samplesize -minsamplesize -lightmapsearchpower -lightmapsearchblocksize "+
			"-samplessearchboxsize -rawlightmapsizelimit", 1),
		lacking("-contrast -saturation -bouncecolorratio -griddirectionality -gridambientdirectionality -deluxemode "+
			"-lightmapdir -lightanglehl", 1),
		lacking("-backsplash", 2), {names: "-extlmhacksize", values: 1, spare: 1},
	})
}

func sourceOptions(o *settings.Light) []option {
	return []option{
		times("-scale", &o.Scale), times("-point -pointscale", &o.PointScale, &o.SpotScale),
		times("-spherical -sphericalscale", &o.PointScale), times("-spot -spotscale", &o.SpotScale),
		times("-area -areascale", &o.AreaScale), times("-sky -skyscale", &o.SkyScale),
		atLeast("-extradist", 0, &o.ExtraDistance), sets("-fast", false, &o.ExactArea), sets("-floodlight", true, &o.FloodLight),
		numbers("-faster", 0, func([]float64) { o.ExactArea, o.AreaAsPoints = false, true }),
	}
}

func qualityOptions(o *settings.Light) []option {
	const mostSamples = 8
	return []option{
		numbers("-samples -super -supersample", 1, func(x []float64) { o.Samples = min(max(o.Samples, int(x[0])), mostSamples) }),
		positive("-samplescale", &o.TexelScale), sets("-filter", true, &o.Filter), sets("-patchshadows", true, &o.PatchShadows),
		atLeast("-shadeangle", 0, &o.ShadeAngle), needless("-shade", 0),
		atLeast("-bounce", 0, &o.Bounces), times("-bouncescale", &o.BounceScale), sets("-bouncegrid", true, &o.BounceGrid),
		sets("-dirty", true, &o.Dirty), positive("-dirtdepth", &o.DirtDepth), positive("-dirtscale", &o.DirtScale), positive("-dirtgain", &o.DirtGain),
	}
}

func outputOptions(o *settings.Light) []option {
	pageSize := numbers("-lightmapsize", 1, func(x []float64) { o.PageSize = int(slices.Max(x)) })
	pageSize.spare = 1
	return []option{
		number("-gamma", &o.Gamma), positive("-compensate", &o.Compensate), number("-exposure", &o.Exposure),
		number("-brightness", &o.Brightness), times("-vertexscale", &o.VertexScale),
		times("-gridscale", &o.GridScale), times("-gridambientscale", &o.GridAmbientScale),
		sets("-deluxe -deluxemap", true, &o.Deluxe), sets("-nodeluxe -nodeluxemap", false, &o.Deluxe),
		sets("-nogrid", true, &o.NoGrid), sets("-nolm", true, &o.VertexOnly), sets("-external", true, &o.External), pageSize,
	}
}

func (r *run) minimapOptions() []option {
	o := &r.minimap
	*o = minimap.Defaults(r.profile.Minimap)
	return []option{
		text("-o", func(path string) { r.output = path }), number("-size", &o.Size), number("-samples -random", &o.Samples),
		numbers("-minmax", 6, func(x []float64) {
			o.Bounds = geom.Box{Min: geom.V(x[0], x[1], x[2]), Max: geom.V(x[3], x[4], x[5])}
		}),
		number("-border", &o.Border), sets("-keepaspect", true, &o.Square), sets("-nokeepaspect", false, &o.Square),
		number("-boost", &o.Boost), sets("-autolevel", true, &o.AutoLevel), sets("-noautolevel", false, &o.AutoLevel),
		number("-contrast", &o.Contrast), number("-brightness", &o.Brightness), number("-sharpen", &o.Sharpen),
		sets("-gray", minimap.Grey, &o.Ink), sets("-black", minimap.Black, &o.Ink), sets("-white", minimap.White, &o.Ink),
	}
}

func (r *run) convertOptions() []option {
	return []option{
		text("-format", func(name string) { r.format = name }),
		sets("-readbsp", true, &r.readBSP), needless("-fast", 0), needless("-ne -de", 1),
	}
}
