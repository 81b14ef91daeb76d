package page

import (
	"image"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestPackingIsTightAndNeverOverlaps(t *testing.T) {
	const size = 128
	random := rand.New(rand.NewPCG(5, 6))
	var stamps []*stamp
	marksOf, texels := map[*stamp][]uint8{}, 0
	for i := range 3000 {
		largest := []int{128, 30, 8}[min(2, i/40)]
		s := &stamp{width: 1 + random.IntN(largest), height: 1 + random.IntN(largest)}
		marks := make([]uint8, s.width*s.height)
		for cell := range marks {
			// Every other stamp is a triangle.
			if i%2 == 0 || cell%s.width*s.height <= cell/s.width*s.width {
				marks[cell], texels = used, texels+1
			}
		}
		s.findHoles(slices.Clone(marks))
		stamps, marksOf[s] = append(stamps, s), marks
	}
	placed, pages := pack(stamps, size)
	taken := make([]bool, pages*size*size)
	for _, s := range placed {
		if !image.Rect(s.x, s.y, s.x+s.width, s.y+s.height).In(image.Rect(0, 0, size, size)) {
			t.Fatalf("a stamp at %d %d leaves its page", s.x, s.y)
		}
		for cell, mark := range marksOf[s] {
			at := (s.page*size+s.y+cell/s.width)*size + s.x + cell%s.width
			if taken[at] {
				t.Fatalf("a stamp is drawn over another on page %d", s.page)
			}
			taken[at] = mark == used
		}
	}
	if filled := float64(texels) / float64(len(taken)); len(placed) != len(stamps) || filled < 0.8 {
		t.Errorf("%d of %d stamps fill %.0f%% of their pages", len(placed), len(stamps), 100*filled)
	}
}
