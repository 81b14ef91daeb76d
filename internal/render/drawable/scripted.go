package drawable

import (
	"path"
	"regexp"
	"strconv"

	"github.com/gobsp/gobsp/internal/asset/shader"
	"github.com/gobsp/gobsp/internal/game"
)

// Scripted is the light that a shader draws, if gobsp or q3map2 generated it for light styles or large pages.
type Scripted struct {
	Steady LightImage
	Styles []ScriptedStyle
	// plain has no stages for the styles, and draws the steady light as its $lightmap.
	plain *shader.Shader
}

// ScriptedStyle is the image of one style. It takes the steady light's coordinates, moved by Shift.
type ScriptedStyle struct {
	LightImage
	Style  uint8
	Shift  [2]float64
	rgbGen string
}

var (
	pageName = regexp.MustCompile(`^lm_(\d{4})$`)
	// styleLine is how both gobsp and q3map2 mark the stage of a style.
	styleLine = regexp.MustCompile(`(?m)rgbGen (.*) // style (\d{1,3})\s*$`)
)

// ReadScripted returns the light of a surface that has a shader, and own as its $lightmap. A shader that was not
// generated draws only that.
func ReadScripted(s *shader.Shader, own LightImage, profile *game.Profile) Scripted {
	const doubled Gain = 200
	if shader.GeneratedFor(s.Name) == "" {
		return Scripted{Steady: own, plain: s}
	}
	light, lines := Scripted{Steady: own, plain: new(*s)}, styleLine.FindAllStringSubmatch(s.Text, mostStyles)
	light.plain.Stages = nil
	for i := 0; i < len(s.Stages); i++ {
		stage := s.Stages[i]
		page := lightmapOf(&stage, own, profile)
		switch {
		case (page.Image != "" || stage.Lightmap) && stage.Source == shader.SrcAlpha && stage.Destination == shader.One && len(light.Styles) < len(lines):
			line := lines[len(light.Styles)]
			number, _ := strconv.Atoi(line[2])
			light.Styles = append(light.Styles, ScriptedStyle{page, uint8(number), stage.Shift, line[1]})
			continue
		case page.Image != "":
			stage.Lightmap, stage.Images = true, nil
			if i+1 < len(s.Stages) && doubles(&s.Stages[i+1]) {
				page.Gain = doubled
				i++
			}
			light.Steady = page
		}
		light.plain.Stages = append(light.plain.Stages, stage)
	}
	return light
}

// lightmapOf returns the external page that a stage draws, or else own. Only Dæmon brightens such an image.
func lightmapOf(stage *shader.Stage, own LightImage, profile *game.Profile) LightImage {
	const plain Gain = 100
	if len(stage.Images) != 1 || stage.TCGen != "lightmap" {
		return own
	}
	name := pageName.FindStringSubmatch(path.Base(stage.Images[0]))
	if name == nil {
		return own
	}
	number, _ := strconv.Atoi(name[1])
	page := LightImage{int32(number), stage.Images[0], plain}
	if profile.Engine == game.Daemon {
		page.Gain = own.Gain
	}
	return page
}

func doubles(s *shader.Stage) bool {
	return s.Images == nil && !s.Lightmap && s.Source == shader.DstColor && s.Destination == shader.SrcColor && s.RGBGen == "wave"
}
