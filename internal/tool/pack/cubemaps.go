package pack

import (
	"slices"
	"strings"

	"github.com/gobsp/gobsp/internal/asset/shader"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/game"
)

// The endings by which engines find the six images of a cube.
const (
	shortAxes  = "px nx py ny pz nz"
	longAxes   = "posx negx posy negy posz negz"
	quakeSides = "rt lf bk ft up dn"
	doomSides  = "forward back left right up down"
)

// A cubeLayout is one way to name a cube's images. Each ending may follow any of the stems.
type cubeLayout struct {
	endings string
	stems   []string
}

// addCubeMap packs a cube map as the game's engine finds it.
func (p *packer) addCubeMap(name string, at diag.Place, user string) {
	if p.own.Game().Engine == game.DarkPlaces {
		stems := []string{strings.TrimPrefix(name, "!")} // the mark asks for no filtering
		p.addCube(name, at, user, cubeLayout{shortAxes, stems}, cubeLayout{longAxes, stems}, cubeLayout{quakeSides, stems})
		return
	}
	stem := shader.CleanName(name)
	if p.own.Game().Engine == game.Daemon && p.supply(anyOf(stem+".crn", stem+".ktx")) { // these hold all six
		return
	}
	if p.own.Game().Engine == game.Qfusion {
		p.addQfusionCube(stem+"_", at, user)
		return
	}
	joined, apart := []string{stem}, []string{stem + "_"}
	p.addCube(name, at, user, cubeLayout{shortAxes, apart}, cubeLayout{quakeSides, apart}, cubeLayout{shortAxes, joined}, cubeLayout{doomSides, apart})
}

// addSkyBox packs a sky box as the game's engine finds it.
func (p *packer) addSkyBox(name string, at diag.Place, user string) {
	switch p.own.Game().Engine {
	case game.DarkPlaces:
		stems := []string{name + "_", name, "env/" + name, "gfx/env/" + name}
		p.addCube(name, at, user, cubeLayout{shortAxes, stems}, cubeLayout{longAxes, stems}, cubeLayout{quakeSides, stems})
	case game.Daemon:
		p.addCubeMap(name, at, user)
	case game.Qfusion:
		p.addQfusionCube(name+"_", at, user)
	default:
		p.addCube(name, at, user, cubeLayout{quakeSides, []string{name + "_"}})
	}
}

// addQfusionCube packs the cube whose images are named by a stem and an ending. The stem includes any underscore.
func (p *packer) addQfusionCube(stem string, at diag.Place, user string) {
	p.addCube(strings.TrimSuffix(stem, "_"), at, user, cubeLayout{shortAxes, []string{stem}}, cubeLayout{quakeSides, []string{stem}})
}

// addCube packs the first layout that has an image, and warns of the sides that this lacks.
func (p *packer) addCube(name string, at diag.Place, user string, layouts ...cubeLayout) {
	if !p.first("cube", name+layouts[0].stems[0]) {
		return
	}
	for _, layout := range layouts {
		var lacking []string
		endings := strings.Fields(layout.endings)
		for _, ending := range endings {
			if !slices.ContainsFunc(layout.stems, func(stem string) bool { return p.addImageAlone(stem + ending) }) {
				lacking = append(lacking, ending)
			}
		}
		if len(lacking) < len(endings) {
			for _, ending := range lacking {
				p.missing(at, "image", name+" ("+ending+")", user)
			}
			return
		}
	}
	p.missing(at, "sky box or cube map", name, user)
}

// cubeMapsOf returns the cube maps that a shader makes an engine load.
func cubeMapsOf(s *shader.Shader, engine game.Engine) (names []string) {
	if engine == game.Qfusion {
		for _, stage := range s.Stages {
			names = append(names, stage.CubeMaps...)
		}
		return names
	}
	keywords := []string{"cubemap", "cameracubemap", "shadecubemap", "surroundmap", "reflectionmap", "reflectionmapblended"}
	if engine == game.DarkPlaces {
		keywords = []string{"dpreflectcube", "dp_reflectcube"}
	}
	words := shader.Words(s.Text)
	for i := 2; i < len(words); i++ {
		isValue := strings.EqualFold(words[i-2], "stage") || strings.EqualFold(words[i-2], "blend")
		isBuiltIn := strings.IndexAny(words[i], "$*_{}") == 0
		if slices.Contains(keywords, strings.ToLower(words[i-1])) && !isValue && !isBuiltIn {
			names = append(names, words[i])
		}
	}
	return names
}

// addLightFilters packs the cube maps through which the lights of a .rtlights file shine.
func (p *packer) addLightFilters(file, text string) {
	const cubeMapField = 8
	for line := range strings.Lines(text) {
		if fields := strings.Fields(line); len(fields) > cubeMapField && fields[cubeMapField] != `""` {
			p.addCubeMap(strings.Trim(fields[cubeMapField], `"`), diag.Place{}, file)
		}
	}
}
