package csg

import (
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/handover/scene"
)

func within(box geom.Box, reach float64) bool {
	world := geom.Box{}.Grow(reach)
	return world.Contains(box.Min) && world.Contains(box.Max)
}

// checkBounds reports something that lies beyond the edge of the world. It allows the one unit more
// that editors offer as their largest grid.
func (b *builder) checkBounds(box geom.Box, what string, place func() diag.Place) bool {
	if within(box, geom.MaxCoord+1+geom.Rounding) {
		return true
	}
	b.log.Errorf("out-of-bounds", place(), "move it or shrink it",
		"a %s reaches beyond %d units from the origin, which is the edge of the world", what, geom.MaxCoord)
	return false
}

func boundsOf(brushes []scene.Brush, patches []scene.Patch) geom.Box {
	bounds := geom.EmptyBox()
	for i := range brushes {
		bounds = bounds.Union(brushes[i].Bounds)
	}
	for i := range patches {
		bounds = bounds.Union(patches[i].Controls.Bounds())
	}
	return bounds
}

func (b *builder) measureModels() {
	for i := range b.scene.Models {
		model := &b.scene.Models[i]
		model.Bounds, model.GridBounds = boundsOf(model.Brushes, model.Patches), geom.EmptyBox()
		for j := range model.Brushes {
			if brush := &model.Brushes[j]; i == 0 && brush.Compile.Has(game.LightGrid) {
				model.GridBounds = model.GridBounds.Union(brush.Bounds)
			}
		}
		if model.GridBounds.Empty() {
			model.GridBounds = model.Bounds
		}
	}
	if world := b.scene.World(); world.Bounds.Empty() {
		b.log.Errorf("empty-world", world.Owner.Place(), "build at least one closed room", "the world has no brushes")
	}
}
