package drawable

import (
	"cmp"
	"fmt"
	"image"
	"image/draw"
	"slices"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/asset"
	"github.com/gobsp/gobsp/internal/asset/picture"
)

// page is where a lightmap lies in the atlas, as shares of the atlas's side.
type page struct{ corner, size [2]float32 }

func (p page) place(at [2]float32) [2]float32 {
	for i, x := range at {
		if inside := x > 0; !inside { // released levels hold NaNs here
			x = 0
		}
		at[i] = p.corner[i] + float32(min(x, 1)*p.size[i])
	}
	return at
}

// makeAtlas lays out the pages that surfaces use, which leaves out pages of light directions.
func (b *builder) makeAtlas(level string, external [][]byte) {
	images := map[LightImage]*image.NRGBA{}
	var used []LightImage
	use := func(key LightImage) {
		if _, known := images[key]; !known {
			images[key] = b.lightmap(level, external, key)
			if images[key] != nil && !images[key].Rect.Empty() {
				used = append(used, key)
			}
		}
	}
	for i := range b.File.Surfaces {
		light := b.lightOf(int32(i))
		use(light.steady)
		for _, layer := range light.styles {
			use(layer.page)
		}
	}
	slices.SortStableFunc(used, func(p, q LightImage) int {
		return cmp.Or(cmp.Compare(images[q].Rect.Dy(), images[p].Rect.Dy()), cmp.Compare(p.Number, q.Number))
	})
	places, size := inRows(used, images)
	b.Atlas = image.NewNRGBA(image.Rectangle{Max: size})
	share := func(p image.Point) [2]float32 {
		return [2]float32{float32(p.X) / float32(size.X), float32(p.Y) / float32(size.Y)}
	}
	for i, place := range places {
		draw.Draw(b.Atlas, place, images[used[i]], image.Point{}, draw.Src)
		b.pages[used[i]] = page{share(place.Min), share(place.Size())}
		for y := place.Min.Y; y < place.Max.Y; y++ {
			for texel := range slices.Chunk(b.Atlas.Pix[b.Atlas.PixOffset(place.Min.X, y):][:4*place.Dx()], 4) {
				used[i].Gain.Brighten(texel[:3])
			}
		}
	}
	for texel := range slices.Chunk(b.Atlas.Pix, 4) {
		texel[3] = 255
	}
}

// inRows places some images, which come tallest first, in rows that make about a square.
func inRows(keys []LightImage, images map[LightImage]*image.NRGBA) (places []image.Rectangle, size image.Point) {
	widest, area := 1, 0
	for _, key := range keys {
		widest, area = max(widest, images[key].Rect.Dx()), area+images[key].Rect.Dx()*images[key].Rect.Dy()
	}
	size = image.Pt(widest, 1)
	for size.X*size.X < area {
		size.X += widest
	}
	var corner image.Point
	for _, key := range keys {
		if corner.X+images[key].Rect.Dx() > size.X {
			corner = image.Pt(0, size.Y)
		}
		place := images[key].Rect.Add(corner)
		places, corner.X, size.Y = append(places, place), place.Max.X, max(size.Y, place.Max.Y)
	}
	return places, size
}

// lightmap returns a page from the file or from an image beside it, or nil.
func (b *builder) lightmap(level string, external [][]byte, key LightImage) *image.NRGBA {
	if pixels := key.Among(external, b.File); pixels != nil {
		return pixels
	}
	if key.Image == "" {
		return Page(b.File, b.Assets, level, key.Number)
	}
	if pixels, ok := b.Assets.Image(key.Image); ok {
		return pixels
	}
	b.missingPages = append(b.missingPages, key.Image)
	return nil
}

// Among returns the image from the files of a level's external lightmaps. It is nil if it lies in the level, or is not there.
func (l LightImage) Among(external [][]byte, f *bsp.File) *image.NRGBA {
	if number := int(l.Number); (l.Image != "" || number >= len(f.Pages())) && number >= 0 && number < len(external) {
		if pixels, err := picture.Decode(external[number]); err == nil {
			return pixels
		}
	}
	return nil
}

// Page returns a lightmap as it is stored: in the file, or among the assets under the level's name. It is nil
// if there is none, and must not be changed.
func Page(f *bsp.File, assets *asset.Library, level string, index int32) *image.NRGBA {
	switch {
	case index < 0:
		return nil
	case int(index) < len(f.Pages()):
		return pageImage(f.Pages()[index], f.Format.PageSize())
	}
	if pixels, ok := assets.Image(fmt.Sprintf("maps/%s/lm_%04d", level, index)); ok {
		return pixels
	}
	return nil
}

func pageImage(page []uint8, side int) *image.NRGBA {
	pixels := image.NewNRGBA(image.Rect(0, 0, side, side))
	for i := range side * side {
		copy(pixels.Pix[4*i:], page[3*i:3*i+3])
		pixels.Pix[4*i+3] = 255
	}
	return pixels
}
