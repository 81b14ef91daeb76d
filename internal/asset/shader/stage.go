package shader

import (
	"slices"
	"strings"

	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/geom"
)

func newStage() Stage {
	return Stage{Source: One, Color: geom.V(1, 1, 1), Alpha: 1, Scale: [2]float64{1, 1}}
}

func imageStage(images ...string) Stage {
	stage := newStage()
	stage.Images = images
	return stage
}

func lightmapFilter() Stage {
	stage := newStage()
	stage.Lightmap, stage.Source = true, DstColor
	return stage
}

// stage reads a stage after its opening brace. Stages belong to the engine, and each engine has
// keywords of its own, so nothing in them is reported.
func (r *reader) stage() {
	r.faulty = true
	stage, kind := newStage(), ""
	for t, ok := r.next(); ok && t.text != "}"; t, ok = r.next() {
		keyword := strings.ToLower(t.text)
		if keyword == "stage" || keyword == "blend" && strings.HasSuffix(strings.ToLower(r.peek().text), "map") {
			kind = r.lowerWord()
		} else if !r.stageImage(&stage, keyword) {
			r.stageSetting(&stage, keyword)
		}
	}
	stage.setKind(kind)
	if r.fallback {
		stage.Lightmap, stage.Source, stage.Destination, stage.DepthWrite = false, Zero, One, false
	}
	r.s.Stages = append(r.s.Stages, stage)
}

// setKind applies the word by which Dæmon's older scripts say what a stage's image is for.
func (s *Stage) setKind(kind string) {
	switch kind {
	case "diffusemap":
		s.Lit = true
	case "glowmap":
		s.Source, s.Destination = One, One
	case "normalmap", "bumpmap", "specularmap", "physicalmap", "reflectionmap", "heathazemap", "liquidmap":
		s.Source, s.Destination, s.DepthWrite = Zero, One, false
	}
}

func (r *reader) stageImage(stage *Stage, keyword string) (known bool) {
	switch keyword {
	case "map", "clampmap", "mapcomp", "mapnocomp", "map16", "map32", "diffusemap":
		stage.Clamp, stage.Lit = keyword == "clampmap", keyword == "diffusemap"
		r.addImage(stage, r.word())
	case "animmap", "clampanimmap", "oneshotanimmap", "animclampmap", "animmapcomp", "animmapnocomp":
		stage.Clamp = strings.Contains(keyword, "clamp")
		r.word() // the rate
		for r.hasArgument() {
			r.addImage(stage, r.word())
		}
	case "normalmap", "normalheightmap", "heightmap", "specularmap", "physicalmap", "glowmap", "bumpmap":
		stage.addExtra(keyword, r.name())
	case "videomap":
		stage.Video = r.word()
	default:
		return r.gameImage(stage, keyword)
	}
	return true
}

// gameImage reads the keywords that name an image in one engine alone.
func (r *reader) gameImage(stage *Stage, keyword string) (known bool) {
	switch engine := r.game.Engine; {
	case keyword == "lightmap" && engine == game.ETLegacy:
		r.addImage(stage, r.word())
	case engine == game.Qfusion:
		return r.qfusionImage(stage, keyword)
	default:
		return false
	}
	return true
}

func (s *Stage) addExtra(keyword, image string) {
	s.ExtraImages = append(s.ExtraImages, image)
	if strings.EqualFold(keyword, "glowmap") {
		s.Glow = image
	}
}

func (r *reader) addImage(stage *Stage, word string) {
	image := CleanName(word)
	if strings.EqualFold(image, "$lightmap") {
		stage.Lightmap = true
	}
	if image == "" || image[0] == '$' || image[0] == '*' {
		return
	}
	stage.Images = append(stage.Images, image)
	if s := r.s; s.EditorImage == "" && s.LightImage == "" && s.ImplicitImage == "" {
		s.LightImage = r.compilerImage(word)
	}
}

func (r *reader) stageSetting(stage *Stage, keyword string) {
	switch keyword {
	case "blendfunc", "blend":
		stage.Source, stage.Destination = r.blend()
	case "alphafunc":
		stage.AlphaTest = r.lowerWord()
	case "depthwrite":
		stage.DepthWrite = true
	case "rgbgen":
		stage.RGBGen = r.lowerWord()
		switch stage.RGBGen {
		case "const":
			stage.Color = r.vector()
		case "wave":
			stage.Color = geom.V(1, 1, 1).Scale(r.waveBase())
		}
	case "alphagen":
		stage.AlphaGen = r.lowerWord()
		switch stage.AlphaGen {
		case "const":
			stage.Alpha = r.number()
		case "wave":
			stage.Alpha = r.waveBase()
		}
	case "tcgen", "texgen":
		r.stageTCGen(stage)
	case "tcmod":
		switch r.lowerWord() {
		case "scale":
			stage.Scale = [2]float64{scaled(stage.Scale[0], r.number()), scaled(stage.Scale[1], r.number())}
		case "transform":
			for range 4 {
				r.number() // the matrix
			}
			stage.Shift = [2]float64{stage.Shift[0] + r.number(), stage.Shift[1] + r.number()}
		}
	}
}

func (r *reader) waveBase() float64 {
	r.word() // the shape
	return r.number()
}

func (r *reader) stageTCGen(stage *Stage) {
	stage.TCGen = r.lowerWord()
	switch stage.TCGen {
	case "base", "texture":
		stage.TCGen = ""
	case "vector":
		stage.TCVectors = [2]geom.Vec{r.vector(), r.vector()}
	}
}

func (r *reader) blend() (source, destination Blend) {
	switch word := r.lowerWord(); word {
	case "add":
		return One, One
	case "filter":
		return DstColor, Zero
	case "blend":
		return SrcAlpha, OneMinusSrcAlpha
	case "none":
		return Zero, One
	default:
		if !r.hasArgument() {
			return One, Zero
		}
		return blendFactor(word), blendFactor(r.lowerWord())
	}
}

// blendFactor gives One for a name that it does not know, as the engine does.
func blendFactor(name string) Blend {
	factor := slices.Index([]string{
		"gl_zero", "gl_one", "gl_src_color", "gl_one_minus_src_color", "gl_dst_color", "gl_one_minus_dst_color",
		"gl_src_alpha", "gl_one_minus_src_alpha", "gl_dst_alpha", "gl_one_minus_dst_alpha", "gl_src_alpha_saturate",
	}, name)
	if factor < 0 {
		return One
	}
	return Blend(factor)
}
