package drawable

import (
	"slices"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/asset/shader"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/query"
)

// mostStyles is how many styles a surface has besides its steady light.
const mostStyles = 3

// A LightImage names an image of light, and says how bright the screen shows it.
type LightImage struct {
	// Number is that of a page that the engine loads by itself, or else the one in the name of the Image.
	Number int32
	// Image is empty unless a generated shader draws it.
	Image string
	Gain  Gain
}

// A surfaceLight says where the light of a surface is, whichever way its format holds it.
type surfaceLight struct {
	// script has no stages for the styles, and draws the steady page as its $lightmap.
	script *shader.Shader
	steady LightImage
	styles []styleLayer
}

type styleLayer struct {
	style uint8
	page  LightImage
	// The layer takes its coordinates and colours from the file's further layer, unless that is nil. Then it takes the
	// steady light's coordinates, moved by shift.
	further *query.Layer
	shift   [2]float32
}

// lightOf returns the light of a surface.
func (b *builder) lightOf(index int32) surfaceLight {
	s := &b.File.Surfaces[index]
	light := surfaceLight{script: b.Assets.Shader(b.File.Shaders[s.Shader].Name), steady: LightImage{Number: s.Lightmap, Gain: b.gain}}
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
		light.styles = append(slices.Clip(light.styles), styleLayer{style: style, page: LightImage{Number: layer.Surfaces[index].Lightmap, Gain: b.gain}, further: layer})
	}
	return light
}

// readGenerated turns the stages by which a generated shader draws light back into layers.
func (b *builder) readGenerated(light surfaceLight) surfaceLight {
	scripted := ReadScripted(light.script, light.steady, b.Assets.Game())
	light.script, light.steady = scripted.plain, scripted.Steady
	for _, style := range scripted.Styles {
		b.rgbGens[style.Style] = style.rgbGen
		light.styles = append(light.styles, styleLayer{style: style.Style, page: style.LightImage, shift: [2]float32{float32(style.Shift[0]), float32(style.Shift[1])}})
	}
	return light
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
