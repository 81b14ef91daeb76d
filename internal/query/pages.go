package query

import (
	"slices"
	"strings"

	"github.com/gobsp/gobsp/bsp"
)

// mostPages is the first number that does not fit the four digits of a page's name.
const mostPages = 10000

// ExternalPages returns how many images, from lm_0000 on, the engine must load as a level's lightmaps. It stops at
// a gap or miscounts after one, so the unused ones count too. Pages that only shaders name do not.
func ExternalPages(f *bsp.File) int {
	if len(f.Pages()) > 0 {
		return 0
	}
	last, usesOdd := int32(-1), false
	for i := range f.Surfaces {
		pages := []int32{f.Surfaces[i].Lightmap}
		if pages[0] < 0 || f.Surfaces[i].Type == bsp.Flare {
			continue
		}
		if f.Format.HasStyles() {
			pages = append(pages, f.SurfaceStyles[i].Lightmap[:]...)
		}
		for _, page := range pages {
			last, usesOdd = max(last, min(page, mostPages)), usesOdd || page%2 == 1
		}
	}
	// In a deluxe level, each page of light is followed by one of directions.
	if !usesOdd && (last > 0 || last == 0 && saysDeluxe(f)) {
		last++
	}
	return min(int(last)+1, mostPages)
}

func saysDeluxe(f *bsp.File) bool {
	entities, _ := f.Entities() // damaged ones say nothing
	return len(entities) > 0 && slices.Contains(strings.Fields(strings.ReplaceAll(entities[0].Value("_q3map2_cmdline"), ";", " ")), "-deluxe")
}
