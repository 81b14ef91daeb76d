package diff

import (
	"image"
	"slices"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/asset"
	"github.com/gobsp/gobsp/internal/asset/picture"
	"github.com/gobsp/gobsp/internal/asset/shader"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/query"
	"github.com/gobsp/gobsp/internal/render/drawable"
)

// Level is a valid file, with the light that lies outside it.
type Level struct {
	*bsp.File
	// Assets holds the shaders that were generated for the level, and Pages its external lightmaps as image files.
	// Without them, such surfaces are compared by their vertex colours.
	Assets *asset.Store
	Pages  [][]byte
}

// A page is a rectangle of RGB texels, at least 2 on a side.
type page struct {
	texels []uint8
	size   [2]int
	// scale turns the texels into the units of a page inside a file.
	scale float64
}

func (p *page) extent() geom.Vec { return geom.V(float64(p.size[0]), float64(p.size[1]), 0) }

// outsideLight is what a build takes from images.
type outsideLight struct {
	// external has no texels for an image that cannot be used.
	external []page
	// scripted has the light that each surface's shader draws, or is nil.
	scripted []drawable.Scripted
	gain     drawable.Gain
	// missing says that some of the light is in a shader or an image that is not at hand.
	missing bool
}

func readOutsideLight(l Level, entities []bsp.Entity) (o outsideLight) {
	if l.Assets == nil {
		return o
	}
	for _, data := range l.Pages {
		pixels, _ := picture.Decode(data) // a damaged image counts as missing
		o.external = append(o.external, pageOfImage(pixels))
	}
	lacks := func(number int) bool { return number >= len(o.external) || o.external[number].texels == nil }
	for number := range query.ExternalPages(l.File) {
		o.missing = o.missing || lacks(number)
	}
	o.gain = drawable.GainOf(entities, l.Assets.Game())
	for _, s := range l.Surfaces {
		script := l.Assets.Shader(l.Shaders[s.Shader].Name)
		light := drawable.ReadScripted(script, drawable.LightImage{Number: s.Lightmap, Gain: o.gain}, l.Assets.Game())
		o.scripted = append(o.scripted, light)
		o.missing = o.missing || script.Text == "" && shader.GeneratedFor(script.Name) != "" ||
			light.Steady.Image != "" && lacks(int(light.Steady.Number)) ||
			slices.ContainsFunc(light.Styles, func(s drawable.ScriptedStyle) bool { return s.Image != "" && lacks(int(s.Number)) })
	}
	return o
}

func pageOfImage(pixels *image.NRGBA) page {
	if pixels == nil || min(pixels.Rect.Dx(), pixels.Rect.Dy()) < 2 {
		return page{}
	}
	p := page{make([]uint8, 0, len(pixels.Pix)/4*3), [2]int{pixels.Rect.Dx(), pixels.Rect.Dy()}, 1}
	for texel := range slices.Chunk(pixels.Pix, 4) {
		p.texels = append(p.texels, texel[:3]...)
	}
	return p
}

// listPages lists the pages that the engine loads by itself.
func (b *build) listPages() {
	side := b.Format.PageSize()
	for _, texels := range b.Pages() {
		b.pages = append(b.pages, page{texels, [2]int{side, side}, 1})
	}
	if b.outside.external != nil {
		b.pages = append(b.pages, b.outside.external[:query.ExternalPages(b.File)]...)
	}
}

func (b *build) pageOf(s *bsp.Surface) *page {
	if s.Lightmap < 0 || int(s.Lightmap) >= len(b.pages) || s.Type == bsp.TriangleSoup || s.Type == bsp.Foliage {
		return nil
	}
	return &b.pages[s.Lightmap]
}

// scriptedLight returns what a surface's shader draws from images.
func (b *build) scriptedLight(surface int32) drawable.Scripted {
	if b.outside.scripted == nil {
		return drawable.Scripted{}
	}
	return b.outside.scripted[surface]
}

// drawnPage returns the page that a shader draws on a surface.
func (b *build) drawnPage(l drawable.LightImage, s *bsp.Surface) *page {
	if l.Image == "" {
		return b.pageOf(s)
	}
	p := b.outside.external[l.Number]
	p.scale = float64(l.Gain) / float64(max(1, b.outside.gain))
	return &p
}
