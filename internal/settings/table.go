package settings

import "slices"

// Setting is a name for one field of a Settings.
type Setting struct {
	Name string
	// Help names the value between back quotes.
	Help string
	// Words lists the values of a setting that is a word.
	Words []string
	field any
}

// All lists the settings.
func All() []Setting { return new(Settings).Table() }

// Table lists the settings, bound to the fields of s.
func (s *Settings) Table() []Setting {
	return slices.Concat(s.generalTable(), s.sceneTable(), s.lightTable(), s.budgetTable())
}

func row(name string, field any, help string, words ...string) Setting {
	return Setting{Name: name, Help: help, Words: words, field: field}
}

func (s *Settings) generalTable() []Setting {
	return []Setting{
		row("preset", &s.Preset, "the quality, by `NAME`: draft, normal (default) or final", "draft", "normal", "final"),
		row("stop-after", &s.StopAfter, "end with this `STAGE`: bsp or vis", "bsp", "vis", "light"),
		row("fast-vis", &s.Vis.FloodOnly, "stop vis at its quick first bound, which hides far less"),
	}
}

func (s *Settings) sceneTable() []Setting {
	o := &s.Scene
	return []Setting{
		row("allow-leak", &o.AllowLeak, "build a map that leaks, without vis"),
		row("sample-size", &o.SampleSize, "the side of a lightmap texel in `UNITS` (default 16)"),
		row("min-sample-size", &o.MinSampleSize, "let no texel be smaller than `UNITS`"),
		row("patch-triangles", &o.PatchTriangles, "draw patches as triangles instead of curves"),
		row("keep-lights", &o.KeepLights, "keep the light entities in the .bsp"),
		row("flares", &o.Flares, "make the flares that shaders and lights ask for"),
	}
}

func (s *Settings) lightTable() []Setting {
	o := &s.Light
	return []Setting{
		row("texel-scale", &o.TexelScale, "multiply the size of every texel by `X`"),
		row("samples", &o.Samples, "antialias shadows with `N` by N rays"),
		row("filter", &o.Filter, "blur the light a little"),
		row("patch-shadows", &o.PatchShadows, "let patches cast shadows (default true)"),
		row("shade-angle", &o.ShadeAngle, "smooth light across creases flatter than `DEGREES`"),
		row("bounces", &o.Bounces, "reflect light `N` times"),
		row("bounce-scale", &o.BounceScale, "multiply reflected light by `X`"),
		row("bounce-grid", &o.BounceGrid, "let reflected light reach players and items"),
		row("dirt", &o.Dirty, "darken corners and crevices"),
		row("dirt-depth", &o.DirtDepth, "how many `UNITS` dirt reaches (default 128)"),
		row("dirt-scale", &o.DirtScale, "multiply dirt by `X`"),
		row("dirt-gain", &o.DirtGain, "raise dirt to the power `X`"),
		row("light-scale", &o.Scale, "multiply every light by `X`"),
		row("point-scale", &o.PointScale, "multiply point lights by `X`"),
		row("spot-scale", &o.SpotScale, "multiply spot lights by `X`"),
		row("area-scale", &o.AreaScale, "multiply emitting surfaces by `X`"),
		row("sky-scale", &o.SkyScale, "multiply sun and sky by `X`"),
		row("extra-distance", &o.ExtraDistance, "soften hot spots, as if lights were `UNITS` farther off"),
		row("exact-area", &o.ExactArea, "keep the faintest light of emitting surfaces; slow, and brighter"),
		row("area-as-points", &o.AreaAsPoints, "treat each piece of an emitting surface as a point; rough near the surface"),
		row("flood-light", &o.FloodLight, "add light where space is open"),
		row("brightness", &o.Brightness, "multiply the lightmaps by `X`"),
		row("vertex-scale", &o.VertexScale, "multiply the vertex colours by `X`"),
		row("grid-scale", &o.GridScale, "multiply the light grid by `X`"),
		row("grid-ambient-scale", &o.GridAmbientScale, "multiply the light grid's ambient part by `X`"),
		row("gamma", &o.Gamma, "apply a gamma of `X` to the light"),
		row("exposure", &o.Exposure, "compress light around this `LEVEL`; 0 is off"),
		row("compensate", &o.Compensate, "divide the light by `X`, for engines that brighten it"),
		row("srgb-light", &o.SRGBLight, "write the light as sRGB"),
		row("srgb-textures", &o.SRGBTextures, "read images as sRGB"),
		row("srgb-colors", &o.SRGBColors, "read the colours in keys and shaders as sRGB"),
		row("deluxe", &o.Deluxe, "add pages of light directions"),
		row("vertex-only", &o.VertexOnly, "write no lightmaps"),
		row("no-grid", &o.NoGrid, "write no light grid"),
		row("external-lightmaps", &o.External, "write the pages as images in a folder beside the .bsp"),
		row("lightmap-size", &o.PageSize, "the side of a page in `TEXELS`; any but 128 is external"),
	}
}

func (s *Settings) budgetTable() []Setting {
	b := &s.Budget
	return []Setting{
		row("max-triangles-in-view", &b.TrianglesInView, "fail if any place may see more than `N` triangles"),
		row("max-lightmap-pages", &b.LightmapPages, "fail above `N` lightmap pages"),
		row("max-file-size", &b.FileSize, "fail if the .bsp is larger than `SIZE`, such as 8MB"),
	}
}
