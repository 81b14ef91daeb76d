package surface

import (
	"slices"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/handover"
	"github.com/gobsp/gobsp/internal/handover/space"
)

// listInLeafs finds the open leaves of each surface, and drops the surfaces that are in none.
func (b *builder) listInLeafs(surfaces []Surface) []Surface {
	known := handover.NewTable[[]int32](b.memory, "leaves of surfaces", len(surfaces))
	if each(b, len(surfaces), func(l *leafLister, i int) {
		s := &surfaces[i]
		s.Leafs = known.Get(i, func() handover.Fingerprint { return b.placeKey(&l.hasher, s) }, func() []int32 { return l.list(b.tree, s) })
	}) {
		known.Keep()
	}
	return slices.DeleteFunc(surfaces, func(s Surface) bool { return len(s.Leafs) == 0 })
}

// A leafLister gathers the open leaves of one surface after another.
type leafLister struct {
	cutter space.Cutter
	parts  []space.Part
	leafs  []int32
	points []geom.Vec
	hasher handover.Hasher
}

func (l *leafLister) list(tree *space.Tree, s *Surface) []int32 {
	l.cutter.Tree, l.cutter.Epsilon, l.leafs = tree, geom.OnPlane, l.leafs[:0]
	switch {
	case s.Type == bsp.Flare:
		l.around(geom.OnPlane, s.Position)
	case s.Type == bsp.Foliage || s.Shader.Autosprite || s.Shader.Move != (geom.Box{}):
		l.moving(s)
	case s.Type == bsp.Patch:
		l.patch(s.grid())
	default:
		l.triangles(s)
	}
	slices.Sort(l.leafs)
	return slices.Clip(slices.Clone(slices.Compact(l.leafs)))
}

func (l *leafLister) around(margin float64, points ...geom.Vec) {
	tree, start := l.cutter.Tree, len(l.leafs)
	l.leafs = tree.LeafsAround(l.leafs, points, margin)
	open := slices.DeleteFunc(l.leafs[start:], func(leaf int32) bool { return !tree.Leafs[leaf].Open })
	l.leafs = l.leafs[:start+len(open)]
}

func (l *leafLister) triangles(s *Surface) {
	for corners := range slices.Chunk(s.Indices, 3) {
		triangle, normal := triangleAt(s.Vertices, corners), s.Normal
		if normal == (geom.Vec{}) {
			normal = triangle.AreaVector().Unit()
		}
		l.triangle(triangle, normal)
		if s.Shader.TwoSided || s.Shader.BackSided || s.Shader.Invert {
			l.triangle(triangle, normal.Neg())
		}
	}
	// An offset can sink a surface into the wall that it lies on.
	if len(l.leafs) == 0 && s.Shader.Offset < 0 {
		l.around(geom.OnPlane-s.Shader.Offset, positionsOf(l.points[:0], s.Vertices)...)
	}
}

// triangle lifts the corners toward the viewer by as much as rounding may have sunk them.
func (l *leafLister) triangle(corners geom.Winding, facing geom.Vec) {
	l.cutter.Arena.Reset()
	l.points = l.points[:0]
	for _, p := range corners {
		l.points = append(l.points, p.AddScaled(facing, geom.VertexGrid))
	}
	l.parts = l.cutter.Cut(l.parts[:0], 0, l.points, facing)
	for _, part := range l.parts {
		if l.cutter.Tree.Leafs[part.Leaf].Open && !slices.Contains(l.leafs[max(0, len(l.leafs)-4):], part.Leaf) {
			l.leafs = append(l.leafs, part.Leaf)
		}
	}
}

// moving covers all the room that the engine may turn or move a surface through.
func (l *leafLister) moving(s *Surface) {
	box := s.Bounds()
	if s.Shader.Autosprite {
		box = geom.Box{Min: box.Center(), Max: box.Center()}.Grow(float64(box.Size().Len() / 2))
	}
	box = box.Union(geom.Box{Min: box.Min.Add(s.Shader.Move.Min), Max: box.Max.Add(s.Shader.Move.Max)})
	l.points = appendCorners(l.points[:0], box)
	l.around(geom.OnPlane, l.points...)
}

func appendCorners(points []geom.Vec, box geom.Box) []geom.Vec {
	for corner := range 8 {
		points = append(points, box.Min.Add(box.Size().Mul(geom.V(float64(corner&1), float64(corner>>1&1), float64(corner>>2)))))
	}
	return points
}

// patch subdivides each 3 by 3 Bezier piece once, and lists the leaves around the resulting controls. Their
// convex hull holds the piece at any level of detail, and its collision too.
func (l *leafLister) patch(g geom.Grid) {
	halves := func(a, b, c geom.Vec) [5]geom.Vec {
		ab, bc := a.Lerp(b, 0.5), b.Lerp(c, 0.5)
		return [5]geom.Vec{a, ab, ab.Lerp(bc, 0.5), bc, c}
	}
	for _, margin := range [2]float64{-geom.OnPlane, geom.OnPlane} {
		for y := 0; y+2 < g.Height; y += 2 {
			for x := 0; x+2 < g.Width; x += 2 {
				var rows [3][5]geom.Vec
				for i := range rows {
					rows[i] = halves(g.At(x, y+i).Position, g.At(x+1, y+i).Position, g.At(x+2, y+i).Position)
				}
				l.points = l.points[:0]
				for i := range 5 {
					column := halves(rows[0][i], rows[1][i], rows[2][i])
					l.points = append(l.points, column[:]...)
				}
				l.around(margin, l.points...)
			}
		}
		if len(l.leafs) > 0 {
			return
		}
	}
}
