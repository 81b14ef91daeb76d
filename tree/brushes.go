package tree

import (
	"slices"

	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/handover"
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
		hasher  handover.Hasher
	}
	known, treeKey := handover.NewTable[[]int32](b.memory, "leaves of brushes", len(brushes)), t.Fingerprint(b.memory)
	err := par.ForSmall(b.ctx, b.pool, len(brushes), func(s *scratch, i int) {
		s.corners = s.corners[:0]
		for _, side := range brushes[i].Sides {
			s.corners = append(s.corners, side.Winding...)
		}
		leafs[i] = known.Get(i, func() handover.Fingerprint {
			handover.Hash(&s.hasher, treeKey)
			handover.Hash(&s.hasher, s.corners...)
			return s.hasher.Sum(b.memory)
		}, func() []int32 {
			s.leafs = t.LeafsAround(s.leafs[:0], s.corners, -geom.Rounding)
			return slices.Clone(s.leafs)
		})
	})
	if err != nil {
		return err
	}
	known.Keep()
	counts, total := make([]int, len(t.Leafs)), 0
	for _, list := range leafs {
		total += len(list)
		for _, leaf := range list {
			counts[leaf]++
		}
	}
	room := make([]int32, total)
	for leaf, count := range counts {
		t.Leafs[leaf].Brushes, room = room[:0:count], room[count:]
	}
	for order := range lastOrder + 1 {
		for i := range brushes {
			if listOrder(&brushes[i]) == order {
				for _, leaf := range leafs[i] {
					t.Leafs[leaf].Brushes = append(t.Leafs[leaf].Brushes, int32(i))
				}
			}
		}
	}
	return nil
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
