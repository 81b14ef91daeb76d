package verify

import (
	"slices"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/query"
)

// unusedStyle is the least of the styles that Raven's engines take to end the layers, as bsp.NoStyle does.
const unusedStyle = 254

// used returns the styles before the first that is unused.
func used(styles [4]uint8) []uint8 {
	if end := slices.IndexFunc(styles[:], func(style uint8) bool { return style >= unusedStyle }); end >= 0 {
		return styles[:end]
	}
	return styles[:]
}

// checkStyles checks the further layers of the lightmaps as checkLightmaps does the first.
func checkStyles(c *checker) {
	pages := len(c.Pages())
	for i, styles := range c.SurfaceStyles {
		s := &c.Surfaces[i]
		if s.Lightmap < 0 || s.Type != bsp.Planar && s.Type != bsp.Patch {
			continue
		}
		layers := len(used(styles.LightmapStyles))
		if layers == 0 {
			c.fail("bsp-light-style", c.surfaceSite(s), "surface %d has a lightmap without a style", i)
			continue
		}
		for layer, page := range styles.Lightmap[:layers-1] {
			leavesPage := func(v bsp.VertexStyles) bool { return offPage(bsp.Vertex{Lightmap: v.Lightmap[layer]}) }
			switch {
			case pages > 0 && int(page) >= pages:
				c.fail("bsp-lightmap-index", c.surfaceSite(s), "a style of surface %d uses lightmap page %d, and there are %d", i, page, pages)
			case c.full && page >= 0 && slices.ContainsFunc(query.Part(c.VertexStyles, s.Vertices), leavesPage):
				c.fail("bsp-lightmap-uv", c.surfaceSite(s), "a style of surface %d reaches off its lightmap page", i)
			}
		}
	}
}

// checkStyleLimits finds styles past the end of OpenJK's table, and more sets of them than Qfusion's holds.
func checkStyleLimits(c *checker) {
	const ravenStyles, qfusionSets = 64, 128
	check := func(styles [4]uint8, where func() site) {
		if highest := slices.Max(append(used(styles), 0)); highest >= ravenStyles && c.Game.Engine == game.OpenJK {
			c.fail("bsp-limit", where(), "light has style %d, and %s takes styles below %d", highest, c.Game.Name, ravenStyles)
		}
	}
	sets := map[[2][4]uint8]bool{}
	for i, s := range c.SurfaceStyles {
		where := func() site { return c.surfaceSite(&c.Surfaces[i]) }
		check(s.LightmapStyles, where)
		check(s.ColorStyles, where)
		sets[[2][4]uint8{s.LightmapStyles, s.ColorStyles}] = true
	}
	for _, cell := range c.GridStyles {
		check(cell.Styles, nowhere)
	}
	if len(sets) > qfusionSets && c.Game.Engine == game.Qfusion {
		c.fail("bsp-limit", nowhere(), "sets of light styles: %d, and %s takes %d", len(sets), c.Game.Name, qfusionSets)
	}
}
