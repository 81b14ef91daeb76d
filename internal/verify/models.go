package verify

import (
	"slices"
	"strings"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/query"
)

func checkModels(c *checker) {
	var brushes, surfaces int32
	for i, m := range c.Models {
		bounds := query.Box(m.Min, m.Max)
		if m.Brushes.Count > 0 && m.Brushes.First != brushes || m.Surfaces.Count > 0 && m.Surfaces.First != surfaces {
			c.fail("bsp-model-range", at(bounds.Center()), "model %d does not start where the one before it ends", i)
		}
		brushes, surfaces = brushes+m.Brushes.Count, surfaces+m.Surfaces.Count
		// The world's bounds may be those of a lightgrid brush.
		if i > 0 && slices.ContainsFunc(query.Part(c.Brushes, m.Brushes), func(b bsp.Brush) bool {
			return !holds(bounds.Grow(1), c.BrushBounds(b))
		}) {
			c.fail("bsp-model-bounds", at(bounds.Center()), "the bounds of model %d do not hold its brushes", i)
		}
	}
	if int(brushes) != len(c.Brushes) || int(surfaces) != len(c.Surfaces) {
		c.fail("bsp-model-range", nowhere(), "the models hold %d of %d brushes and %d of %d surfaces",
			brushes, len(c.Brushes), surfaces, len(c.Surfaces))
	}
	for i, e := range c.entities {
		// The game does not look at a stale key on any other class.
		if _, ok := c.ModelOf(e); !ok && strings.HasPrefix(e.Value("model"), "*") && needsModel(e.Value("classname")) {
			c.fail("bsp-model-key", c.entitySite(i), "the %.40s names model %.40s, and the last is *%d",
				e.Value("classname"), e.Value("model"), len(c.Models)-1)
		}
	}
}

func checkAdvertisements(c *checker) {
	for i, ad := range c.Advertisements {
		if model, _ := c.ModelOf(bsp.Entity{{Key: "model", Value: ad.Model}}); model == 0 {
			c.fail("bsp-advertisement", at(geom.FromArray(ad.Corners[0])), "advertisement %d names model %.40q, which is no brush entity's", i, ad.Model)
		}
	}
}

func (l *subject) modelBounds(model int, origin geom.Vec) geom.Box {
	return query.Box(l.Models[model].Min, l.Models[model].Max).Moved(origin)
}

// checkMovers checks that each entity that needs a model has one, and that each model is used.
func checkMovers(c *checker) {
	used := make([]bool, len(c.Models))
	for i, e := range c.entities {
		if model, ok := c.ModelOf(e); ok {
			used[model] = true
		}
		if class := e.Value("classname"); needsModel(class) && e.Value("model") == "" {
			c.fail("bsp-model-missing", c.entitySite(i), "the %s has no model, which stops the game", class)
		}
	}
	for model := 1; model < len(used); model++ {
		if !used[model] {
			c.fail("bsp-model-unused", at(c.modelBounds(model, geom.Vec{}).Center()), "no entity uses model %d", model)
		}
	}
}

func needsModel(class string) bool {
	switch class {
	case "func_bobbing", "func_button", "func_door", "func_pendulum", "func_plat", "func_rotating", "func_static",
		"func_train", "trigger_hurt", "trigger_multiple", "trigger_push", "trigger_teleport":
		return true
	}
	return false
}

func checkAreaPortals(c *checker) {
	for _, b := range query.Part(c.Brushes, c.Models[0].Brushes) {
		if !c.isAreaPortal(b.Shader) {
			continue
		}
		bounds := c.BrushBounds(b)
		areas := c.areasNear(bounds)
		if len(areas) != 2 {
			c.fail("bsp-areaportal", at(bounds.Center()), "an areaportal borders %d areas, not 2", len(areas))
		} else if !slices.ContainsFunc(c.entities, func(e bsp.Entity) bool { return c.joins(e, areas) }) {
			c.fail("bsp-areaportal", at(bounds.Center()), "no door touches both areas of an areaportal, so it never opens")
		}
	}
}

// isAreaPortal asks the scripts where the format has no bit for it.
func (l *subject) isAreaPortal(shader int32) bool {
	return query.Has(l.File, shader, bsp.ContentsAreaPortal) ||
		l.Format == bsp.RBSP && l.Assets != nil && l.Assets.Shader(l.Shaders[shader].Name).Compile.Has(game.AreaPortal)
}

// areasNear returns, in order, the areas within the margin that the server gives a door.
func (l *subject) areasNear(b geom.Box) []int32 {
	var areas []int32
	b = b.Grow(2)
	for leaf := range l.World.LeafsInBox(b.Min.Array32(), b.Max.Array32()) {
		if area := l.Leafs[leaf].Area; area >= 0 {
			areas = append(areas, area)
		}
	}
	slices.Sort(areas)
	return slices.Compact(areas)
}

func (l *subject) joins(door bsp.Entity, areas []int32) bool {
	model, ok := l.ModelOf(door)
	return ok && strings.HasPrefix(door.Value("classname"), "func_") &&
		slices.Equal(l.areasNear(l.modelBounds(model, query.Origin(door))), areas)
}
