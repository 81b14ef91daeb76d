package tree

import (
	"slices"

	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/handover/scene"
	"github.com/gobsp/gobsp/internal/handover/space"
	"github.com/gobsp/gobsp/internal/par"
)

// listBrushes enters each world brush in the leaves that it reaches into, solid ones too.
func (b *builder) listBrushes(t *space.Tree) error {
	brushes := b.scene.World().Brushes
	leafs := make([][]int32, len(brushes))
	type scratch struct {
		corners []geom.Vec
		leafs   []int32
	}
	err := par.ForSmall(b.ctx, b.pool, len(brushes), func(s *scratch, i int) {
		s.corners = s.corners[:0]
		for _, side := range brushes[i].Sides {
			s.corners = append(s.corners, side.Winding...)
		}
		s.leafs = t.LeafsAround(s.leafs[:0], s.corners, -geom.Rounding)
		leafs[i] = slices.Clone(s.leafs)
	})
	for order := range lastOrder + 1 {
		for i := range brushes {
			if listOrder(&brushes[i]) == order {
				for _, leaf := range leafs[i] {
					t.Leafs[leaf].Brushes = append(t.Leafs[leaf].Brushes, int32(i))
				}
			}
		}
	}
	return err
}

const lastOrder = 2

// listOrder orders a leaf's brushes. Where two sides share a plane, a trace reports the one that is listed
// first. Maps rely on a slick or metal clip brush being reported, and not the floor that it covers.
func listOrder(brush *scene.Brush) int {
	switch {
	case !brush.Opaque():
		return 0
	case brush.Detail:
		return 1
	}
	return lastOrder
}
