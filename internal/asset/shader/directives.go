package shader

import (
	"maps"
	"strings"

	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/geom"
)

// directive reads the arguments of a keyword that stands outside the stages.
type directive func(*reader)

// directives returns the keywords, in lower case. The manual lists the same ones.
func directives() map[string]directive {
	all := map[string]directive{}
	for _, group := range []map[string]directive{
		generalDirectives(), geometryDirectives(), lightDirectives(), engineDirectives(),
	} {
		for keywords, read := range group {
			for keyword := range strings.FieldsSeq(keywords) {
				all[keyword] = read
			}
		}
	}
	return all
}

func generalDirectives() map[string]directive {
	return map[string]directive{
		"surfaceparm":              (*reader).surfaceParm,
		"q3map_onlyvertexlighting": func(r *reader) { r.applyParm("pointlight") },
		"q3map_material":           func(r *reader) { r.namedParm(game.MaterialPrefix + r.lowerWord()) },
		"q3map_baseshader":         (*reader).inherit,
		"q3map_deprecateshader":    func(r *reader) { r.successor = r.referenced() },
		"qer_editorimage":          func(r *reader) { r.s.EditorImage = r.compilerImage(r.word()) },
		"q3map_lightimage":         func(r *reader) { r.s.LightImage = r.compilerImage(r.word()) },
		"q3map_texturesize":        (*reader).textureSize,

		"implicitmap implicitmask implicitblend": (*reader).implicit,

		"damageshader": (*reader).unsupported,

		// These directives are ignored: gobsp always does what they ask, or they only modify a directive that
		// it does not support.
		"q3map_fast q3map_vertexshadows q3map_splotchfix q3map_lightmapmergable": (*reader).skipArguments,

		// These matter only in the copies of a shader that hold its light.
		styleMarker + " " + equalDepthStyleMarker: (*reader).skipArguments,
		strings.ToLower(copyOf):                   func(r *reader) { r.s.Original = r.name() },
	}
}

func engineDirectives() map[string]directive {
	return map[string]directive{
		"cull":     (*reader).cull,
		"skyparms": (*reader).skyParms,
		"sort":     (*reader).sort,
		"portal":   func(r *reader) { r.s.Portal = true },

		"diffusemap normalmap specularmap glowmap bumpmap reflectionmap reflectionmapblended": (*reader).materialImage,

		"nopicmip nomipmaps nomipmap entitymergable clamptime q3gl2_sun q3gl2_tonemap":    (*reader).skipArguments,
		"allowcompress nocompress nofog foggradient mirror parallax translucent when sky": (*reader).skipArguments,
		"imagemindimension imagemaxdimension fitscreen noshadows description":             (*reader).skipArguments,
	}
}

func (r *reader) surfaceParm() { r.namedParm(r.lowerWord()) }

func (r *reader) namedParm(name string) {
	if !r.applyParm(name) {
		remedy := r.nearest(name, maps.Keys(r.game.Parms), "choose the right game, or define it in scripts/custinfoparms.txt")
		r.warn("unknown-surfaceparm", remedy, "game %s has no surfaceparm %.64q", r.game.Name, name)
	}
}

func (r *reader) unsupported() {
	r.warn("unsupported-directive", "", "gobsp does not support the shader directive %s, so it has no effect",
		strings.ToLower(r.keyword.text))
	r.skipArguments()
}

func (r *reader) textureSize() {
	width := r.integer()
	height := r.integer()
	if width <= 0 || height <= 0 {
		r.warn("shader-value", "give a width and a height", "%s needs two positive numbers", r.keyword.text)
		return
	}
	r.s.TextureSize = [2]int{width, height}
}

// implicit reads the directives that stand for an image's usual stages.
func (r *reader) implicit() {
	word := r.word()
	image := CleanName(word)
	r.s.ImplicitImage = r.compilerImage(word)
	if word == "-" {
		image, r.s.ImplicitImage = r.s.Name, r.s.Name
	}
	stage := imageStage(image)
	switch strings.ToLower(r.keyword.text) {
	case "implicitmask":
		stage.AlphaTest = "ge128"
	case "implicitblend":
		stage.Source, stage.Destination = SrcAlpha, OneMinusSrcAlpha
	}
	r.s.Stages = append(r.s.Stages, stage, lightmapFilter())
}

// materialImage reads an image that Dæmon's scripts name outside any stage.
func (r *reader) materialImage() {
	image := r.word()
	r.skipArguments()
	if len(r.s.Stages) == 0 {
		r.s.Stages = []Stage{newStage()}
	}
	first := &r.s.Stages[0]
	if strings.EqualFold(r.keyword.text, "diffusemap") {
		first.Lit = true
		r.addImage(first, image)
	} else {
		first.addExtra(r.keyword.text, CleanName(image))
	}
}

func (r *reader) cull() {
	switch side := r.lowerWord(); side {
	case "none", "disable", "twosided":
		r.s.TwoSided = true
	case "back", "backside", "backsided":
		r.s.BackSided = true
	case "front":
	default:
		r.unknownMethod(side)
	}
}

func (r *reader) skyParms() {
	// A suffix follows the name, so nothing in it is an extension.
	if box := cleanPath(r.word()); box != "-" && box != "" && !strings.EqualFold(box, "full") {
		r.s.SkyBox = box
		if r.s.LightImage == "" {
			r.s.LightImage = box + "_up"
		}
	}
	r.clouds()
}

// clouds reads the end of a line that makes a sky.
func (r *reader) clouds() {
	r.s.SkyParms, r.s.CloudHeight = true, r.optionalNumber(0)
	if r.s.CloudHeight == 0 {
		r.s.CloudHeight = 512
	}
	r.skipArguments()
}

func (r *reader) sort() {
	order := map[string]float64{
		"portal": 1, "sky": 2, "opaque": 3, "decal": 4, "seethrough": 5, "banner": 6,
		"underwater": 8, "additive": 10, "nearest": 16,
	}
	r.s.Sort = r.optionalNumber(order[strings.ToLower(r.peek().text)])
	r.skipArguments()
}

func (r *reader) axis() geom.Vec {
	word := r.lowerWord()
	if axis := strings.Index("xyz", word); axis >= 0 && len(word) == 1 {
		return geom.Axis(axis)
	}
	r.unknownMethod(word)
	return geom.Vec{}
}
