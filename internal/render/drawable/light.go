package drawable

import (
	"path"
	"regexp"
	"slices"
	"strconv"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/asset/shader"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/query"
)

// mostStyles is how many styles a surface has besides its steady light.
const mostStyles = 3

// A pageKey names an image of light: a page by its number, or else an image that a generated shader draws.
type pageKey struct {
	number int32
	image  string
	gain   Gain
}

// A surfaceLight says where the light of a surface is, whichever way its format holds it.
type surfaceLight struct {
	// script has no stages for the styles, and draws the steady page as its $lightmap.
	script *shader.Shader
	steady pageKey
	styles []styleLayer
}

type styleLayer struct {
	style uint8
	page  pageKey
	// The layer takes its coordinates and colours from the file's further layer, unless that is nil. Then it takes the
	// steady light's coordinates, moved by shift.
	further *query.Layer
	shift   [2]float32
}

// lightOf returns the light of a surface.
func (b *builder) lightOf(index int32) surfaceLight {
	s := &b.File.Surfaces[index]
	light := surfaceLight{script: b.Assets.Shader(b.File.Shaders[s.Shader].Name), steady: pageKey{number: s.Lightmap, gain: b.gain}}
	if shader.GeneratedFor(light.script.Name) != "" {
		key := [2]int32{s.Shader, s.Lightmap}
		if _, known := b.generated[key]; !known {
			b.generated[key] = b.readGenerated(light)
		}
		light = b.generated[key]
	}
	for i := range b.further {
		layer := &b.further[i]
		style := layer.SurfaceStyle(index, s.Lightmap >= 0)
		if style >= game.LastStyle || len(light.styles) == mostStyles {
			break
		}
		light.styles = append(slices.Clip(light.styles), styleLayer{style: style, page: pageKey{number: layer.Surfaces[index].Lightmap, gain: b.gain}, further: layer})
	}
	return light
}

var (
	pageName = regexp.MustCompile(`^lm_(\d{4})$`)
	// styleLine is how both gobsp and q3map2 mark the stage of a style.
	styleLine = regexp.MustCompile(`(?m)rgbGen (.*) // style (\d{1,3})\s*$`)
)

// readGenerated turns the stages by which a generated shader draws light back into layers.
func (b *builder) readGenerated(light surfaceLight) surfaceLight {
	const plain, doubled Gain = 100, 200
	stages, lines := light.script.Stages, styleLine.FindAllStringSubmatch(light.script.Text, mostStyles)
	light.script = new(*light.script)
	light.script.Stages = nil
	for i := 0; i < len(stages); i++ {
		stage, page := stages[i], light.steady
		if len(stage.Images) == 1 && stage.TCGen == "lightmap" && pageName.MatchString(path.Base(stage.Images[0])) {
			page = pageKey{image: stage.Images[0], gain: plain}
			if b.Assets.Game().Engine == game.Daemon {
				page.gain = b.gain
			}
		}
		switch {
		case (page.image != "" || stage.Lightmap) && stage.Source == shader.SrcAlpha && stage.Destination == shader.One && len(light.styles) < len(lines):
			line := lines[len(light.styles)]
			number, _ := strconv.Atoi(line[2])
			b.rgbGens[uint8(number)] = line[1]
			light.styles = append(light.styles, styleLayer{style: uint8(number), page: page, shift: [2]float32{float32(stage.Shift[0]), float32(stage.Shift[1])}})
			continue
		case len(stage.Images) == 1 && stage.Images[0] == page.image:
			stage.Lightmap, stage.Images = true, nil
			if i+1 < len(stages) && doubles(&stages[i+1]) {
				page.gain = doubled
				i++
			}
			light.steady = page
		}
		light.script.Stages = append(light.script.Stages, stage)
	}
	return light
}

func doubles(s *shader.Stage) bool {
	return s.Images == nil && !s.Lightmap && s.Source == shader.DstColor && s.Destination == shader.SrcColor && s.RGBGen == "wave"
}

// addLayers gives the vertices of a surface, from first on, their coordinates and colours in each style.
func (b *builder) addLayers(index int32, first int, styles []styleLayer) {
	b.Layers = append(b.Layers, make([]bsp.VertexStyles, len(b.Vertices)-len(b.Layers))...)
	for n, layer := range styles {
		file := b.File
		if layer.further != nil {
			file = layer.further.File
		}
		vertices, _ := query.Mesh(file, &file.Surfaces[index])
		for i, corner := range vertices {
			v, out := stored(corner), &b.Layers[first+i]
			out.Lightmap[n] = b.pages[layer.page].place([2]float32{v.Lightmap[0] + layer.shift[0], v.Lightmap[1] + layer.shift[1]})
			if layer.further != nil {
				b.gain.Brighten(v.Color[:3])
				out.Color[n] = v.Color
			}
		}
	}
}
