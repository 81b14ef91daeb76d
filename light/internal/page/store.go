package page

import (
	"bytes"
	"cmp"
	"maps"
	"slices"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/asset/picture"
	"github.com/gobsp/gobsp/internal/asset/shader"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/handover"
)

// A pageKind is what the tiles on one page have in common.
type pageKind struct {
	size int
	// scripted says that the engine does not load the page by itself, so a copy of each shader must name it.
	scripted bool
}

// A page is a square of tiles.
type page struct {
	pageKind
	// tiles are in the order in which to draw them: each before those that lie in its holes.
	tiles []*tile
	// number is that of its lightmap, or of its image file. firstStyle is that of the first image of its tiles' styles.
	number, firstStyle int32
}

// ownKind returns the kind of page that the settings ask for.
func (p *packer) ownKind() pageKind {
	return pageKind{p.Options.PageSize, p.Options.PagesOutside(p.File.Format) && !p.Assets.Game().Light.ExternalPages}
}

// distinctTiles makes pieces that look the same share a tile, and returns the tiles that remain, by their kind of page.
func (p *packer) distinctTiles() map[pageKind][]*tile {
	type key struct {
		hash            uint32
		width, pageSize int
	}
	tiles, known, own := map[pageKind][]*tile{}, make(map[key][]*tile, len(p.PerChart)), p.ownKind()
	distinct := func(t *tile, pageSize int) *tile {
		if t.styles == nil {
			k := key{t.hash, t.Width, pageSize}
			if at := slices.IndexFunc(known[k], func(twin *tile) bool { return bytes.Equal(twin.Bytes, t.Bytes) }); at >= 0 {
				return known[k][at]
			}
			known[k] = append(known[k], t)
		}
		kind := pageKind{pageSize, own.scripted || pageSize != own.size}
		tiles[kind] = append(tiles[kind], t)
		return t
	}
	for chart, c := range p.PerChart {
		for i := range c.Pieces {
			piece, pageSize := &c.Pieces[i], p.Charts[chart].PageSize
			for _, surface := range piece.Surfaces {
				lights := p.stylesOn(surface)
				for k, light := range lights {
					if light.Tile != nil && !piece.Parallel {
						lights[k].Tile = distinct(light.Tile, pageSize)
					} else if light.Tile != nil && !slices.Contains(piece.Tile.styles, light.Tile) {
						piece.Tile.styles = append(piece.Tile.styles, light.Tile)
					}
				}
			}
			piece.Tile = distinct(piece.Tile, pageSize)
		}
	}
	return tiles
}

// placeAll returns the pages, with those first that the engine loads by itself.
func (p *packer) placeAll() []*page {
	own, tiles := p.ownKind(), p.distinctTiles()
	var styled []*tile
	// The second renderer of these engines joins the lightmaps of a level into one image, and moves the coordinates of their
	// surfaces to match. Older versions then read the images of styles in the wrong place, so those surfaces leave the file.
	if engine := p.Assets.Game().Engine; !own.scripted && (engine == game.IOQuake3 || engine == game.IORTCW) {
		styled = slices.DeleteFunc(slices.Clone(tiles[own]), func(t *tile) bool { return t.styles == nil })
		tiles[own] = slices.DeleteFunc(tiles[own], func(t *tile) bool { return t.styles != nil })
	}
	pages := append(placeTiles(tiles[own], own), placeOnFew(styled, own.size)...)
	delete(tiles, own)
	for _, kind := range slices.SortedFunc(maps.Keys(tiles), func(a, b pageKind) int { return cmp.Compare(a.size, b.size) }) {
		pages = append(pages, placeTiles(tiles[kind], kind)...)
	}
	return pages
}

// placeOnFew puts tiles on scripted pages of at least a size, and larger if that saves pages, as each needs its own shaders.
func placeOnFew(tiles []*tile, size int) []*page {
	const largest = 1024
	for ; ; size *= 2 {
		if pages := placeTiles(tiles, pageKind{size, true}); len(pages) <= 1 || size >= largest {
			return pages
		}
	}
}

// storePages places the tiles, and adds their pages to the lumps or to the image files.
func (p *packer) storePages(out *handover.Lighting) {
	profile, pages := p.Assets.Game(), p.placeAll()
	// An engine brightens its own lightmaps, and no other image. Dæmon knows the stages of styles, and brightens those too.
	pageGain, styleGain := profile.Light.Overbright/2, profile.Light.Overbright
	if profile.Engine == game.Daemon {
		styleGain = 1
	}
	for i, page := range pages {
		if page.scripted {
			page.number = int32(len(out.Pages))
			out.Pages = append(out.Pages, picture.PageTGA(brighten(page.draw(steady, 0), pageGain), page.size))
			continue
		}
		page.number = int32(i * p.images())
		for image := range p.images() {
			switch texels := page.draw(steady, image); {
			case p.Options.PagesOutside(p.File.Format):
				out.Pages = append(out.Pages, picture.PageTGA(texels, page.size))
			case p.File.Format == bsp.FBSP:
				out.LargeLightmaps = append(out.LargeLightmaps, bsp.LargeLightmap(texels))
			default:
				out.Lightmaps = append(out.Lightmaps, bsp.Lightmap(texels))
			}
		}
	}
	for _, page := range pages {
		page.firstStyle = int32(len(out.Pages))
		for layer := 0; slices.ContainsFunc(page.tiles, func(t *tile) bool { return layer < len(t.styles) }); layer++ {
			out.Pages = append(out.Pages, picture.PageTGA(brighten(page.draw(layer, 0), styleGain), page.size))
		}
	}
}

// steady stands for the tiles themselves among the layers of their styles.
const steady = -1

// draw returns one layer of a page as rows of RGB. Image 0 is its light, and 1 that light's directions.
func (g *page) draw(layer, image int) []byte {
	texels := make([]byte, 3*g.size*g.size)
	for _, t := range g.tiles {
		if layer >= len(t.styles) {
			continue
		}
		source := t.Bytes
		if layer != steady {
			source = t.styles[layer].Bytes
		}
		for row := range t.Height {
			copy(texels[3*((t.y+row)*g.size+t.x):], source[3*(image*t.Height+row)*t.Width:][:3*t.Width])
		}
	}
	return texels
}

// brighten multiplies texels in place, as the engine does its lightmaps: one that overflows keeps its hue.
func brighten(texels []byte, gain float64) []byte {
	hundredths := int(100 * gain)
	for texel := range slices.Chunk(texels, 3) {
		top := max(hundredths*int(slices.Max(texel)), 100*255)
		for i, channel := range texel {
			texel[i] = uint8(hundredths * int(channel) * 255 / top)
		}
	}
	return texels
}

// listScripted lists the surfaces whose shaders must name the images of their light.
func (p *packer) listScripted(out *handover.Lighting) {
	showsLightmap := map[*shader.Shader]bool{}
	for _, c := range p.PerChart {
		for _, piece := range c.Pieces {
			page := piece.Tile.page
			if !page.scripted && !piece.Parallel {
				continue
			}
			for _, surface := range piece.Surfaces {
				s, light := &p.Surfaces[surface], handover.ScriptedLight{Surface: surface, Page: -1}
				if _, known := showsLightmap[s.Drawn]; !known {
					showsLightmap[s.Drawn] = s.Drawn.ShowsLightmap()
				}
				if page.scripted && showsLightmap[s.Drawn] && p.keepsLightmap(s) {
					light.Page = page.number
				}
				for _, styled := range p.stylesOn(surface) {
					layer := slices.Index(piece.Tile.styles, styled.Tile)
					light.Styles = append(light.Styles, handover.StylePage{Style: styled.Style, Page: page.firstStyle + int32(layer)})
				}
				if light.Page >= 0 || light.Styles != nil {
					out.Scripted = append(out.Scripted, light)
				}
			}
		}
	}
}
