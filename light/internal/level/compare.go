package level

import (
	"slices"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/light/internal/match"
)

// SameTree reports whether two levels divide space into the same solid leaves and clusters.
func (g *Geometry) SameTree(old *Geometry) bool {
	return slices.EqualFunc(g.File.Nodes, old.File.Nodes, func(a, b bsp.Node) bool {
		return a.Children == b.Children && g.planes[a.Plane] == old.planes[b.Plane]
	}) && slices.EqualFunc(g.File.Leafs, old.File.Leafs, func(a, b bsp.Leaf) bool { return a.Cluster == b.Cluster })
}

// PairSurfaces finds the surfaces that are as they were in an earlier level, whose shader scripts were the same.
func (g *Geometry) PairSurfaces(old *Geometry) match.Pairs {
	type key struct {
		first, last geom.Vec
		corners     int
	}
	keyOf := func(s *Surface) key {
		if len(s.Corners) == 0 {
			return key{}
		}
		return key{s.Corners[0].Position, s.Corners[len(s.Corners)-1].Position, len(s.Corners)}
	}
	return match.InOrder(old.Surfaces, g.Surfaces, keyOf, func(a, b *Surface) bool {
		// The number of its entity says nothing of a surface's light.
		note := *a.Note
		note.Entity = b.Note.Entity
		return slices.Equal(a.Corners, b.Corners) && slices.Equal(a.Triangles, b.Triangles) && note == *b.Note &&
			a.Shader.Name == b.Shader.Name && a.Model == b.Model && a.Offset == b.Offset && a.Record.Type == b.Record.Type &&
			a.Record.PatchWidth == b.Record.PatchWidth && a.Plane() == b.Plane() && slices.Equal(old.Vertices(a), g.Vertices(b))
	})
}

// ChangedObstacles returns the bounds of the obstacles that only one of two levels has.
func (g *Geometry) ChangedObstacles(old *Geometry) (boxes []geom.Box) {
	pairs := match.InOrder(old.obstacles, g.obstacles, func(o *Obstacle) geom.Box { return o.bounds },
		func(a, b *Obstacle) bool { return a.bounds == b.bounds && slices.Equal(a.Sides, b.Sides) })
	match.EachOdd(pairs, old.obstacles, g.obstacles, func(o *Obstacle) { boxes = append(boxes, o.bounds) })
	return boxes
}
