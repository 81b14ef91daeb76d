package page

import (
	"image"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestPackingIsTightAndNeverOverlaps(t *testing.T) {
	t.Parallel()
	const size = 128
	random := rand.New(rand.NewPCG(5, 6))
	var tiles []*tile
	marksOf, texels := map[*tile][]uint8{}, 0
	for i := range 3000 {
		largest := []int{128, 30, 8}[min(2, i/40)]
		s := &tile{Width: 1 + random.IntN(largest), Height: 1 + random.IntN(largest)}
		marks := make([]uint8, s.Width*s.Height)
		for texel := range marks {
			// Every other tile is a triangle.
			if i%2 == 0 || texel%s.Width*s.Height <= texel/s.Width*s.Width {
				marks[texel], texels = used, texels+1
			}
		}
		s.findHoles(slices.Clone(marks))
		tiles, marksOf[s] = append(tiles, s), marks
	}
	var placed []*tile
	pages := placeTiles(tiles, pageKind{size: size})
	for _, page := range pages {
		placed = append(placed, page.tiles...)
	}
	taken := make([]bool, len(pages)*size*size)
	for _, s := range placed {
		if !image.Rect(s.x, s.y, s.x+s.Width, s.y+s.Height).In(image.Rect(0, 0, size, size)) {
			t.Fatalf("a tile at %d %d leaves its page", s.x, s.y)
		}
		for texel, mark := range marksOf[s] {
			at := (slices.Index(pages, s.page)*size+s.y+texel/s.Width)*size + s.x + texel%s.Width
			if taken[at] {
				t.Fatalf("a tile is drawn over another on page %d", slices.Index(pages, s.page))
			}
			taken[at] = mark == used
		}
	}
	if filled := float64(texels) / float64(len(taken)); len(placed) != len(tiles) || filled < 0.8 {
		t.Errorf("%d of %d tiles fill %.0f%% of their pages", len(placed), len(tiles), 100*filled)
	}
}
