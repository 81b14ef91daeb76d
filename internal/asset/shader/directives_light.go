package shader

import (
	"fmt"
	"math/bits"

	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/geom"
)

func lightDirectives() map[string]directive {
	return map[string]directive{
		"q3map_surfacelight":         func(r *reader) { r.s.SurfaceLight = r.number() },
		"q3map_lightrgb":             func(r *reader) { r.s.LightColor = r.vector() },
		"q3map_lightsubdivide":       func(r *reader) { r.s.LightSubdivide = float64(int(r.size())) },
		"q3map_backsplash":           func(r *reader) { r.s.Backsplash = &Backsplash{r.number() / 100, r.number()} },
		"q3map_backsplashpoint":      func(r *reader) { r.s.PointBacksplash = new(true) },
		"q3map_backsplasharea":       func(r *reader) { r.s.PointBacksplash = new(false) },
		"q3map_sun sun":              func(r *reader) { r.s.Suns = append(r.s.Suns, r.sun()) },
		"q3map_sunext":               (*reader).softSun,
		"q3map_lightstyle":           (*reader).lightStyle,
		"q3map_lightmapsize":         (*reader).pageSize,
		"q3map_normalimage":          func(r *reader) { r.s.NormalImage = r.name() },
		"q3map_skylight":             (*reader).skyLight,
		"q3map_floodlight":           func(r *reader) { r.s.Flood = &Flood{r.vector(), r.number(), r.number()} },
		"q3map_lightmapsamplesize":   func(r *reader) { r.s.SampleSize = int(r.size()) },
		"q3map_lightmapsampleoffset": func(r *reader) { r.s.SampleOffset = r.number() },
		"q3map_lightmapfilterradius": func(r *reader) { r.s.FilterRadius, r.s.EmitFilterRadius = r.number(), r.number() },
		"q3map_lightmapaxis":         func(r *reader) { r.s.LightmapAxis = r.axis() },
		"q3map_vertexscale":          func(r *reader) { r.s.VertexScale = scaled(r.s.VertexScale, r.number()) },
		"q3map_novertexlight":        func(r *reader) { r.s.NoVertexLight = true },
		"q3map_novertexshadows":      func(r *reader) { r.s.NoVertexShadows = true },
		"q3map_forcesunlight":        func(r *reader) { r.s.ForceSunlight = true },
		"q3map_nofast":               func(r *reader) { r.s.NoFast = true },
		"q3map_nodirty":              func(r *reader) { r.s.NoDirt = true },
		"q3map_patchshadows":         func(r *reader) { r.s.PatchShadows = true },

		"q3map_bounce q3map_bouncescale":               func(r *reader) { r.s.BounceScale = r.number() },
		"q3map_lightmapbrightness q3map_lightmapgamma": (*reader).brightness,
	}
}

func (r *reader) sun() Sun {
	r.applyParm("sky")
	sun := Sun{Color: r.vector(), Intensity: r.number(), FilterRadius: r.s.EmitFilterRadius, Style: r.s.Style}
	sinYaw, cosYaw := geom.SinCosDegrees(r.number())
	sinElevation, cosElevation := geom.SinCosDegrees(r.number())
	sun.Direction = geom.V(cosYaw, sinYaw, 0).Scale(cosElevation).With(2, sinElevation)
	return sun
}

// The largest counts that a script may ask for, since each sample is a pass over the whole map.
const (
	maxSunSamples    = 1024
	maxSkyIterations = 64
)

func (r *reader) softSun() {
	sun := r.sun()
	sun.Spread = r.optionalNumber(0)
	sun.Samples = r.count(r.optionalNumber(0), 0, maxSunSamples)
	r.s.Suns = append(r.s.Suns, sun)
}

func (r *reader) skyLight() {
	r.applyParm("sky")
	r.s.SkyLights = append(r.s.SkyLights, SkyLight{
		Intensity:  max(r.number(), 0),
		Iterations: r.count(r.number(), 2, maxSkyIterations),
		Lowest:     min(max(r.optionalNumber(0), -90), 90),
		Highest:    min(max(r.optionalNumber(90), -90), 90),
		Tinted:     r.optionalNumber(1) != 0,
	})
}

func (r *reader) count(asked float64, least, most int) int {
	if int(asked) > most {
		r.warn("shader-value", "lower it", "%s has a count of %g, which is read as %d", r.keyword.text, asked, most)
	}
	return min(max(int(asked), least), most)
}

func (r *reader) brightness() {
	r.s.LightmapBrightness = scaled(r.s.LightmapBrightness, r.number())
	if r.s.LightmapBrightness < 0 {
		r.s.LightmapBrightness = 1
	}
}

func (r *reader) lightStyle() {
	style := r.integer()
	switch {
	case style < 0 || style > game.LastStyle:
		r.warn("shader-value", fmt.Sprintf("give a style from 0 to %d", game.LastStyle), "%s is %d, so it has no effect", r.keyword.text, style)
	case style != 0 && !r.game.PlaysStyles():
		r.warn("light-style", "remove the directive", "the game %s has no light styles in its lightmaps, so the light is steady", r.game.Name)
	default:
		r.s.Style = uint8(style)
	}
}

// pageSize takes the longer side, as pages are square.
func (r *reader) pageSize() {
	const least, most = 16, 4096
	width := r.integer()
	height := r.integer()
	switch side := max(width, height); {
	case bits.OnesCount(uint(width)) != 1 || bits.OnesCount(uint(height)) != 1 || side < least || side > most:
		r.warn("shader-value", fmt.Sprintf("give two powers of two, the larger from %d to %d", least, most),
			"%s is %d by %d, so it has no effect", r.keyword.text, width, height)
	case !r.game.Engine.DrawsScriptedPages():
		r.warn("unsupported-directive", "choose the size of all pages with --lightmap-size",
			"the pages of %s all have one size, so %s has no effect", r.game.Name, r.keyword.text)
	default:
		r.s.PageSize = side
	}
}
