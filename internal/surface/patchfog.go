package surface

import (
	"slices"

	"github.com/gobsp/gobsp/internal/asset/shader"
	"github.com/gobsp/gobsp/internal/geom"
)

type foggedPatch struct {
	controls geom.Grid
	fog      int32
}

// cutPatchAtFog cuts a patch where it passes through the top or the bottom of a fog, if that can be
// done without changing its shape. A part that is still partly in fog is fogged as a whole.
func (b *builder) cutPatchAtFog(g geom.Grid, s *shader.Shader) []foggedPatch {
	grids := []geom.Grid{g}
	for i := 0; i < len(b.fogs) && b.tree != nil && !s.NoFog; i++ {
		fog := b.fogs[i].Brush
		for _, horizontal := range fog.Hull[4:6] {
			for j := range len(grids) {
				if !grids[j].Bounds().Overlaps(fog.Bounds) {
					continue
				}
				if first, second, ok := cutAtPlane(grids[j], horizontal.Plane); ok {
					grids[j] = first
					grids = append(grids, second)
				}
			}
		}
	}
	parts := make([]foggedPatch, len(grids))
	for i, grid := range grids {
		// A part that only touches a fog, as one that was cut off does, is not in it.
		bounds := grid.Bounds()
		if bounds.Size().Z > 2*geom.OnPlane {
			bounds.Min.Z, bounds.Max.Z = bounds.Min.Z+geom.OnPlane, bounds.Max.Z-geom.OnPlane
		}
		parts[i] = foggedPatch{grid, b.fogAround(s, bounds)}
	}
	return parts
}

func cutAtPlane(g geom.Grid, plane geom.Plane) (first, second geom.Grid, ok bool) {
	if geom.Winding(positionsOf(nil, g.Vertices)).SideOf(plane, geom.OnPlane) != geom.Across {
		return first, second, false
	}
	first, second, ok = cutRowsAtPlane(g, plane)
	if ok {
		return first, second, true
	}
	first, second, ok = cutRowsAtPlane(g.Transposed(), plane)
	return first.Transposed(), second.Transposed(), ok
}

// cutRowsAtPlane needs every row to cross the plane once, at the same place along it.
func cutRowsAtPlane(g geom.Grid, plane geom.Plane) (first, second geom.Grid, ok bool) {
	height := func(x, y int) float64 { return plane.Distance(g.At(x, y).Position) }
	if height(0, 0) > 0 {
		plane = plane.Flip()
	}
	x := 0
	for x+1 < g.Width && height(x+1, 0) < -geom.OnPlane {
		x++
	}
	if x+1 == g.Width || height(0, 0) > -geom.OnPlane {
		return first, second, false
	}
	switch start := x &^ 1; {
	case x%2 == 1 && height(x+1, 0) <= geom.OnPlane && x+2 < g.Width:
		first, second = cutRows(g, float64((x+1)/2))
	case straightSpan(g, start):
		first, second = cutStraight(g, x, height(x, 0)/(height(x, 0)-height(x+1, 0)))
	default:
		first, second = cutRows(g, float64(start/2)+crossingOfCurve(height(start, 0), height(start+1, 0), height(start+2, 0)))
	}
	side := func(part geom.Grid) geom.Side {
		return geom.Winding(positionsOf(nil, part.Vertices)).SideOf(plane, geom.OnPlane)
	}
	return first, second, side(first) == geom.Back && side(second) == geom.Front
}

// crossingOfCurve returns where a quadratic curve that starts below 0 comes up to it.
func crossingOfCurve(a, b, c float64) float64 {
	below, above := 0.0, 1.0
	for range 32 {
		t := float64((below + above) / 2)
		if geom.V(a, b, c).Dot(geom.V(1-t, 2*(1-t), t).Mul(geom.V(1-t, t, t))) < 0 {
			below = t
		} else {
			above = t
		}
	}
	return below
}

func straightSpan(g geom.Grid, x int) bool {
	for y := range g.Height {
		if distanceToSegment(g.At(x+1, y).Position, g.At(x, y).Position, g.At(x+2, y).Position) > geom.SameDistance {
			return false
		}
	}
	return true
}

// cutStraight cuts straight rows between controls x and x+1. It keeps all the mapper's controls, as
// q3map2 does, and repeats the new one on the side that needs it for an odd width.
func cutStraight(g geom.Grid, x int, t float64) (first, second geom.Grid) {
	for row := range slices.Chunk(g.Vertices, g.Width) {
		cut := row[x].Lerp(row[x+1], t)
		first.Vertices, second.Vertices = append(append(first.Vertices, row[:x+1]...), cut), append(second.Vertices, cut)
		if x%2 == 0 {
			first.Vertices = append(first.Vertices, cut)
		} else {
			second.Vertices = append(second.Vertices, cut)
		}
		second.Vertices = append(second.Vertices, row[x+1:]...)
	}
	first.Width, first.Height = len(first.Vertices)/g.Height, g.Height
	second.Width, second.Height = len(second.Vertices)/g.Height, g.Height
	return first, second
}
