package drawable

import (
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
func (s *Scene) makeAtlas(level string, external [][]byte) map[int32]page {
	var used []int32
	for i := range s.File.Surfaces {
		used = append(used, s.File.Surfaces[i].Lightmap)
	}
	slices.Sort(used)
	var images []*image.NRGBA
	var cell image.Point
	used = slices.DeleteFunc(slices.Compact(used), func(index int32) bool {
		pixels := s.lightmap(level, external, index)
		if pixels != nil {
			images, cell = append(images, pixels), image.Pt(max(cell.X, pixels.Rect.Dx()), max(cell.Y, pixels.Rect.Dy()))
		}
		return pixels == nil
	})
	columns := 1
	for columns*columns < len(used) {
		columns++
	}
	width, height := max(1, columns*cell.X), max(1, (len(used)+columns-1)/columns*cell.Y)
	s.Atlas = image.NewNRGBA(image.Rect(0, 0, width, height))
	share := func(p image.Point) [2]float32 {
		return [2]float32{float32(p.X) / float32(width), float32(p.Y) / float32(height)}
	}
	pages := map[int32]page{}
	for i, pixels := range images {
		corner := image.Pt(i%columns*cell.X, i/columns*cell.Y)
		draw.Draw(s.Atlas, pixels.Rect.Add(corner), pixels, image.Point{}, draw.Src)
		pages[used[i]] = page{share(corner), share(pixels.Rect.Size())}
	}
	for texel := range slices.Chunk(s.Atlas.Pix, 4) {
		s.gain.Brighten(texel[:3])
		texel[3] = 255
	}
	return pages
}

// lightmap returns a page from the file or, as some engines have it, from an image beside it.
func (s *Scene) lightmap(level string, external [][]byte, index int32) *image.NRGBA {
	if int(index) >= len(s.Pages()) && int(index) < len(external) {
		if pixels, err := picture.Decode(external[index]); err == nil {
			return pixels
		}
	}
	return Page(s.File, s.Assets, level, index)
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
