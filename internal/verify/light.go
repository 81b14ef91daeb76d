package verify

import (
	"context"
	"math"
	"slices"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/asset"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/query"
)

func checkLightmaps(c *checker) {
	pages, usesOddPage := c.Pages(), false
	for i := range c.Surfaces {
		s := &c.Surfaces[i]
		// With no pages at all, they are beside the file or the level is yet to be lit.
		if s.Lightmap < 0 || len(pages) == 0 || s.Type == bsp.Flare || s.Type == bsp.TriangleSoup || s.Type == bsp.Foliage {
			continue
		}
		usesOddPage = usesOddPage || s.Lightmap%2 == 1 || c.Format.HasStyles() && slices.ContainsFunc(c.SurfaceStyles[i].Lightmap[:], isOdd)
		if int(s.Lightmap) >= len(pages) {
			c.fail("bsp-lightmap-index", c.surfaceSite(s), "surface %d uses lightmap page %d, and there are %d", i, s.Lightmap, len(pages))
		}
		if c.full && slices.ContainsFunc(query.Part(c.Vertices, s.Vertices), offPage) {
			c.fail("bsp-lightmap-uv", c.surfaceSite(s), "surface %d reaches off its lightmap page", i)
		}
	}
	if lump := c.lump("lightmaps"); len(c.Lightmaps) == 1 && len(c.Data) < lump.Offset+2*lump.Length {
		c.fail("bsp-lightmap-pages", nowhere(), "the file ends too soon after its only lightmap page, and the first renderer reads past it")
	}
	if c.full && len(pages) >= 2 && !usesOddPage && !holdsDirections(pages[1]) {
		c.fail("bsp-lightmap-pages", nowhere(), "no surface uses an odd lightmap page, so the second renderer takes those for light directions")
	}
}

func isOdd(page int32) bool { return page%2 == 1 }

func offPage(v bsp.Vertex) bool {
	return !(v.Lightmap[0] >= 0 && v.Lightmap[0] <= 1 && v.Lightmap[1] >= 0 && v.Lightmap[1] <= 1)
}

// holdsDirections reports whether most texels of a page are unit vectors, or neutral.
func holdsDirections(page []uint8) bool {
	const middle, tolerance = 127.5, 0.15
	votes := 0
	for rgb := range slices.Chunk(page, 3) {
		color := geom.V(float64(rgb[0]), float64(rgb[1]), float64(rgb[2]))
		switch length := color.Sub(geom.V(middle, middle, middle)).Len() / middle; {
		case color == geom.Vec{} || length < tolerance:
		case math.Abs(length-1) < tolerance:
			votes++
		default:
			votes--
		}
	}
	return votes >= 0
}

func checkGrid(c *checker) {
	if len(c.LightGrid) == 0 {
		return
	}
	grid, err := c.Grid()
	if err != nil {
		c.fail("bsp-grid-length", nowhere(), "%v", err)
		return
	}
	if grid.Len() != len(c.LightGrid) {
		c.fail("bsp-grid-length", nowhere(), "the light grid has %d cells, not %d, so the engine discards it", len(c.LightGrid), grid.Len())
		return
	}
	for i, cell := range c.LightGrid {
		// The other formats mark a cell in a wall by its style.
		if !c.Format.HasStyles() && cell.Ambient == [3]uint8{} && cell.Directed != [3]uint8{} {
			c.fail("bsp-grid-ambient", at(geom.FromArray(grid.Position(i))), "a lit cell of the light grid has no ambient light, so the engine skips it")
		}
	}
}

// checkExternalPages looks for the lightmaps that are not in the file: beside it, and then among the assets.
func checkExternalPages(c *checker) {
	needed := query.ExternalPages(c.File)
	if c.Assets == nil || needed == 0 {
		return
	}
	beside, stem, err := asset.OpenBeside(context.Background(), c.Name, c.Game)
	if err != nil { // the level is only in memory
		return
	}
	defer beside.Close()
	for i := range needed {
		name := asset.PageName("maps/"+c.Assets.Store().LevelName(c.Name), i)
		if beside.EngineImage(asset.PageName(stem, i)) == nil && c.Assets.Store().EngineImage(name) == nil {
			c.fail("bsp-lightmap-missing", nowhere(), "the lightmap %s is missing, so the engine cannot light the level", name)
		}
	}
}
