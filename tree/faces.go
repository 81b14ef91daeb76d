package tree

import (
	"slices"

	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/handover/scene"
	"github.com/gobsp/gobsp/internal/handover/space"
	"github.com/gobsp/gobsp/internal/par"
)

// A face is a polygon whose plane must become a node before its cell can be a leaf.
type face struct {
	winding   geom.Winding
	low, high [3]float64
	area      float64
	plane     scene.PlaneID
	rank      rank
}

// A rank is the priority of a face's plane as a splitter. All planes of a higher rank are used first.
type rank int8

const (
	// A sliver is the part of a face that crosses a plane by less than OnPlane. It splits only a cell that is as thin.
	rankSliver rank = iota
	// Barriers split late, so that their planes stay inside the doorway.
	rankLast
	rankWall
	rankHint
)

func (f face) with(w geom.Winding) face {
	bounds := w.Bounds()
	f.winding, f.low, f.high, f.area = w, bounds.Min.Array(), bounds.Max.Array(), w.Area()
	return f
}

func (b *builder) structuralFaces() []face {
	most := 0
	for i := range b.scene.World().Brushes {
		if brush := &b.scene.World().Brushes[i]; !brush.Detail {
			most += len(brush.Sides)
		}
	}
	faces := make([]face, 0, most)
	for i := range b.scene.World().Brushes {
		brush := &b.scene.World().Brushes[i]
		if brush.Detail {
			continue
		}
		for j := range brush.Sides {
			side := &brush.Sides[j]
			if rank, splits := rankOf(brush, side); splits {
				faces = append(faces, face{plane: side.Plane, rank: rank}.with(side.Winding))
			}
		}
	}
	return faces
}

func rankOf(brush *scene.Brush, side *scene.Side) (_ rank, splits bool) {
	switch flags := side.Shader.Compile; {
	case flags.Has(game.Skip):
		// A solid leaf needs all its walls, whatever they are painted with.
		return rankLast, brush.Seals()
	case flags.Has(game.Hint):
		return rankHint, true
	case brush.Compile.Has(game.AreaPortal) && !brush.Seals():
		return rankLast, side == dividingSide(brush)
	case flags.Has(game.AntiPortal):
		return rankLast, true
	}
	return rankWall, true
}

// visibleParts trims each face to the outline of its parts in open leaves, and drops the rest.
func (b *builder) visibleParts(faces []face, rough *cells) ([]face, error) {
	type scratch struct {
		cutter space.Cutter
		parts  []space.Part
		points []geom.Vec
	}
	visible := make([]face, len(faces))
	err := par.ForSmall(b.ctx, b.pool, len(faces), func(s *scratch, i int) {
		f, normal := faces[i], b.scene.Planes[faces[i].plane].Normal
		s.cutter.Tree, s.cutter.Epsilon = rough.Tree, geom.OnPlane
		s.cutter.Arena.Reset()
		s.parts, s.points = s.cutter.Cut(s.parts[:0], 0, f.winding, normal), s.points[:0]
		whole := true
		for _, part := range s.parts {
			if rough.Leafs[part.Leaf].Open {
				s.points = append(s.points, part.Winding...)
			} else {
				whole = false
			}
		}
		if whole {
			visible[i] = f
		} else if len(s.points) > 0 {
			visible[i] = f.with(geom.Hull(s.points, normal, geom.SameDistance))
		}
	})
	return slices.DeleteFunc(visible, func(f face) bool { return f.winding == nil }), err
}
