package shader

import (
	"strings"

	"github.com/gobsp/gobsp/internal/geom"
)

func geometryDirectives() map[string]directive {
	return map[string]directive{
		"deformvertexes":          (*reader).deform,
		"fogparms":                func(r *reader) { r.s.Fog = &FogParms{r.vector(), r.number()} },
		"q3map_fogdir":            func(r *reader) { r.s.FogDirection = r.vector().Unit() },
		"polygonoffset":           func(r *reader) { r.s.PolygonOffset = true },
		"tesssize q3map_tesssize": func(r *reader) { r.s.TessSize = r.size() },
		"q3map_globaltexture":     func(r *reader) { r.s.GlobalTexture = true },
		"q3map_nonplanar":         func(r *reader) { r.s.NonPlanar = true },
		"q3map_shadeangle":        func(r *reader) { r.s.ShadeAngle = r.number() },
		"q3map_forcemeta":         func(r *reader) { r.s.ForceMeta = true },
		"q3map_clipmodel":         func(r *reader) { r.s.ClipModel = true },
		"q3map_noclip":            func(r *reader) { r.s.NoClip = true },
		"q3map_notjunc":           func(r *reader) { r.s.NoTJunctions = true },
		"q3map_nofog":             func(r *reader) { r.s.NoFog = true },
		"q3map_invert":            func(r *reader) { r.s.Invert = true },
		"q3map_offset":            func(r *reader) { r.s.Offset = r.number() },
		"q3map_surfacemodel":      (*reader).surfaceModel,
		"q3map_foliage":           (*reader).foliage,
		"q3map_fur":               func(r *reader) { r.s.Fur = Fur{r.integer(), r.number(), r.number()} },
		"q3map_indexed":           func(r *reader) { r.s.Indexed = true },
		"q3map_terrain":           (*reader).terrain,
		"q3map_backshader":        func(r *reader) { r.s.BackShader = r.name() },
		"q3map_cloneshader":       func(r *reader) { r.s.CloneShader = r.name() },
		"q3map_remapshader":       func(r *reader) { r.s.RemapShader = r.name() },
		"light":                   func(r *reader) { r.s.FlareShader = r.game.FlareShader },
		"q3map_tcgen":             (*reader).projection,
		"q3map_tcmod":             (*reader).tcMod,

		"q3map_flare q3map_flareshader":                           (*reader).flare,
		"q3map_alphamod q3map_alphagen":                           func(r *reader) { r.colorMod(true) },
		"q3map_rgbmod q3map_rgbgen q3map_colormod q3map_colorgen": func(r *reader) { r.colorMod(false) },
	}
}

func (r *reader) flare() {
	r.s.FlareShader = r.game.FlareShader
	if r.hasArgument() {
		r.s.FlareShader = r.name()
	}
}

func (r *reader) deform() {
	switch kind := r.lowerWord(); {
	case strings.HasPrefix(kind, "autosprite"):
		r.s.Autosprite, r.s.NoClip, r.s.NoTJunctions = true, true, true
		r.applyParm("detail")
	case kind == "move":
		way := r.vector()
		r.word() // the wave's shape
		base := r.number()
		start := way.Scale(base)
		r.s.Move = geom.Box{Min: start, Max: start.AddScaled(way, r.number())}
	}
	r.skipArguments()
}

func (r *reader) terrain() {
	s := r.s
	s.Terrain, s.Indexed, s.NonPlanar, s.ForceMeta = true, true, true, true
	s.NoClip, s.NoTJunctions, s.ShadeAngle = true, true, 179
}

func (r *reader) projection() {
	switch method := r.lowerWord(); method {
	case "vector":
		r.s.TCGen = &[2]geom.Vec{r.vector(), r.vector()}
	case "ivector":
		r.s.TCGen = &[2]geom.Vec{reciprocal(r.vector()), reciprocal(r.vector())}
	default:
		r.unknownMethod(method)
	}
}

// reciprocal inverts each component but for those that are zero, or as good as zero.
func reciprocal(v geom.Vec) geom.Vec {
	var inverse geom.Vec
	for axis, size := range v.Abs().Array() {
		if size > 1/largestNumber {
			inverse = inverse.With(axis, 1/v.At(axis))
		}
	}
	return inverse
}

// tcMod follows q3map2, on which existing shaders were tuned: a shift is added as it is, and a
// scale touches only the diagonal.
func (r *reader) tcMod() {
	m := TCMatrix{{1, 0, 0}, {0, 1, 0}}
	if r.s.TCMod != nil {
		m = *r.s.TCMod
	}
	switch method := r.lowerWord(); method {
	case "translate", "shift", "offset":
		m[0][2] += r.number()
		m[1][2] += r.number()
	case "scale":
		m[0][0] = scaled(m[0][0], r.number())
		m[1][1] = scaled(m[1][1], r.number())
	case "rotate":
		sin, cos := geom.SinCosDegrees(r.number())
		for i, row := range m {
			m[i][0] = float64(row[0]*cos) + float64(row[1]*sin)
			m[i][1] = float64(row[1]*cos) - float64(row[0]*sin)
		}
	default:
		r.unknownMethod(method)
		return
	}
	r.s.TCMod = &m
}

// scaled is a product that stays finite however often a directive is repeated.
func scaled(a, b float64) float64 { return min(max(float64(a*b), -largestNumber), largestNumber) }

func (r *reader) colorMod(alpha bool) {
	mod := ColorMod{Alpha: alpha, High: 1}
	switch method := r.lowerWord(); method {
	case "volume":
		r.s.ColorVolume = true
		return
	case "set", "const":
		mod.Op, mod.Value = ColorSet, r.channels(alpha)
	case "scale":
		mod.Op, mod.Value = ColorScale, r.channels(alpha)
	case "dotproduct", "dotproductscale", "dotproduct2", "dotproduct2scale":
		mod.Op, mod.Value = ColorDot, r.vector()
		if strings.Contains(method, "2") {
			mod.Op = ColorDotSquared
		}
		if strings.HasSuffix(method, "scale") {
			mod.Low, mod.High = r.number(), r.number()
		}
	default:
		r.unknownMethod(method)
		return
	}
	if mod.Low == mod.High {
		r.warn("shader-value", "make them differ", "%s has equal limits, and has no effect", r.keyword.text)
		return
	}
	r.s.ColorMods = append(r.s.ColorMods, mod)
}

func (r *reader) channels(alpha bool) geom.Vec {
	if alpha {
		value := r.number()
		return geom.V(value, value, value)
	}
	return r.vector()
}
