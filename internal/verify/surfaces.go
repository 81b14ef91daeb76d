package verify

import (
	"math"
	"slices"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/query"
)

func (l *subject) surfaceSite(s *bsp.Surface) site { return at(surfacePosition(l.File, s)) }

func checkSurfaceRecords(c *checker) {
	for i := range c.Surfaces {
		switch s := &c.Surfaces[i]; {
		case s.Type != bsp.Patch && s.Type != bsp.Foliage && s.PatchWidth != 0:
			c.fail("bsp-surface-form", c.surfaceSite(s), "surface %d is no patch, but has a patch width, which misleads the bot compiler", i)
		case s.Type == bsp.Patch && s.Indices.Count != 0:
			c.fail("bsp-surface-form", c.surfaceSite(s), "surface %d is a patch, but has indices", i)
		}
	}
}

func checkFogs(c *checker) {
	for i := range c.Surfaces {
		if s := &c.Surfaces[i]; s.Fog < -1 || int(s.Fog) >= len(c.Fogs) {
			c.fail("bsp-fog-index", c.surfaceSite(s), "surface %d is in fog %d, and there are %d", i, s.Fog, len(c.Fogs))
		}
	}
	for _, fog := range c.Fogs {
		if fog.Brush < 0 {
			continue
		}
		if b := c.Brushes[fog.Brush]; !query.Has(c.File, b.Shader, bsp.ContentsFog) {
			c.fail("bsp-fog-contents", at(c.BrushBounds(b).Center()), "the brush of the fog %s does not have fog contents", fog.Shader)
		}
	}
}

// hasWidth reports whether a polygon is too wide for rounding to have made it or turned it over.
func hasWidth(w geom.Winding) bool { return w.Area() > geom.VerifySlack*w.Perimeter()/2 }

func checkTriangles(c *checker) {
	for i := range c.Surfaces {
		s := &c.Surfaces[i]
		if query.Flagged(c.File, s.Shader, bsp.SurfaceNoDraw) && s.Indices.Count > 0 {
			c.fail("bsp-surface-nodraw", c.surfaceSite(s), "surface %d is drawn, though %s is nodraw", i, c.Shaders[s.Shader].Name)
		}
		// Triangles that come from a model are as its artist made them, and have no cull plane.
		normal := geom.FromArray(s.Vectors[2])
		if s.Type != bsp.Planar || normal == (geom.Vec{}) {
			continue
		}
		c.checkCullPlane(i, geom.Plane{Normal: normal, Dist: normal.Dot(surfacePosition(c.File, s))})
		for triangle := range query.Triangles(query.Mesh(c.File, s)) {
			t := triangle.Winding()
			if area := t.AreaVector(); area == (geom.Vec{}) {
				c.fail("bsp-triangle-flat", at(t.Center()), "surface %d has a triangle with no area", i)
			} else if area.Dot(normal) < 0 && hasWidth(t) {
				c.fail("bsp-triangle-facing", at(t.Center()), "surface %d has a triangle that faces backwards, and so is not drawn", i)
			}
		}
	}
}

func (c *checker) checkCullPlane(index int, plane geom.Plane) {
	s := &c.Surfaces[index]
	offPlane := func(v bsp.Vertex) bool { return math.Abs(plane.Distance(geom.FromArray(v.Position))) > 1 }
	if !isUnit(plane.Normal) || slices.ContainsFunc(query.Part(c.Vertices, s.Vertices), offPlane) {
		c.fail("bsp-cull-plane", c.surfaceSite(s), "surface %d does not lie in the plane that the renderer culls it by", index)
	}
}

// checkPatchGroups finds patches that the renderer may draw at different detail along a shared curve.
func checkPatchGroups(c *checker) {
	for _, m := range c.Models {
		owners := map[[3]geom.Vec]*bsp.Surface{}
		for i := m.Surfaces.First; i < m.Surfaces.End(); i++ {
			s := &c.Surfaces[i]
			if s.Type != bsp.Patch || query.Flagged(c.File, s.Shader, bsp.SurfaceNoDraw) {
				continue
			}
			controls := query.Controls(c.File, s)
			if !holds(query.Box(s.Vectors[0], s.Vectors[1]).Grow(1), controls.Bounds()) {
				c.fail("bsp-patch-group", c.surfaceSite(s), "patch %d reaches out of the box of its detail group", i)
			}
			for _, span := range append(curvedBorders(controls), curvedBorders(controls.Transposed())...) {
				if other := owners[span]; other != nil && [2][3]float32(other.Vectors[:]) != [2][3]float32(s.Vectors[:]) {
					c.fail("bsp-patch-group", at(span[0]), "patch %d and its neighbour are in different detail groups, so a crack can open", i)
				}
				owners[span] = s
			}
		}
	}
}

// curvedBorders returns the spans of the first and last row that are not straight, each from its
// lesser end.
func curvedBorders(g geom.Grid) [][3]geom.Vec {
	var spans [][3]geom.Vec
	for _, y := range [2]int{0, g.Height - 1} {
		for x := 0; x+2 < g.Width; x += 2 {
			a, b, c := g.At(x, y).Position, g.At(x+1, y).Position, g.At(x+2, y).Position
			if a.Compare(c) > 0 {
				a, c = c, a
			}
			if hasWidth(geom.Winding{a, b, c}) {
				spans = append(spans, [3]geom.Vec{a, b, c})
			}
		}
	}
	return spans
}
