package verify

import (
	"slices"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/query"
	"github.com/gobsp/gobsp/trace"
)

func checkBrushSides(c *checker) {
	for i, b := range c.Brushes {
		sides, bounds := query.Part(c.Sides, b.Sides), c.BrushBounds(b)
		where := at(bounds.Center())
		if !c.startsAxial(sides) || bounds.Empty() {
			c.fail("bsp-brush-axes", where, "brush %d does not start with six sides that bound it, facing -X, +X, -Y, +Y, -Z and +Z", i)
		}
		if query.Has(c.File, b.Shader, bsp.ContentsOrigin) {
			c.fail("bsp-brush-origin", where, "brush %d is an origin brush, which has no place in a .bsp", i)
		}
		if c.full && repeatsPlane(sides) {
			c.fail("bsp-brush-repeat", where, "brush %d uses one plane twice", i)
		}
	}
}

func (l *subject) startsAxial(sides []bsp.Side) bool {
	for i, side := range sides[:6] {
		var want [3]float32
		want[i/2] = float32(i%2*2 - 1)
		if l.Planes[side.Plane].Normal != want {
			return false
		}
	}
	return true
}

func repeatsPlane(sides []bsp.Side) bool {
	for i, side := range sides {
		if slices.ContainsFunc(sides[:i], func(other bsp.Side) bool { return other.Plane == side.Plane }) {
			return true
		}
	}
	return false
}

func checkBrushShapes(c *checker) {
	for i, shape := range c.shapes() {
		b := c.Brushes[i]
		if shape.hasVolume() {
			c.checkBevels(i, shape)
		} else if bounds := c.BrushBounds(b); shape == nil && !bounds.Grow(-geom.VerifySlack).Empty() {
			c.fail("bsp-brush-empty", at(bounds.Center()), "the sides of brush %d enclose nothing", i)
		}
	}
}

// checkBevels compares the space that a brush denies to a box with the space that it should. The
// engine pushes each side out by the box, which leaves a spike wherever an edge lacks its bevel.
func (c *checker) checkBevels(index int, shape polytope) {
	const (
		half = 16
		// A player notices a spike of this many units.
		noticed = 2
	)
	b := c.Brushes[index]
	if b.Sides.Count == 6 {
		return
	}
	size := geom.V(half, half, half)
	planes := c.BrushPlanes(b)
	for i := range planes {
		planes[i].Dist += planes[i].Normal.Abs().Dot(size)
	}
	denied := newPolytope(planes)
	for _, normal := range bevelNormals(shape) {
		_, reach := shape.span(geom.Plane{Normal: normal})
		spike := denied.behind(geom.Plane{Normal: normal, Dist: reach + normal.Abs().Dot(size) + noticed}.Flip())
		if spike == nil {
			continue
		}
		where := at(spike.center())
		if within(c.Models[0].Brushes, int32(index)) {
			p := spike.center().Array32()
			where = where.shownBy(trace.Query{From: p, To: p, Min: size.Neg().Array32(), Max: size.Array32(), Mask: c.Shaders[b.Shader].Contents})
		}
		c.fail("bsp-brush-bevel", where, "brush %d lacks a bevel, so a box hits the air beside it", index)
		return
	}
}

// bevelNormals returns each direction in which a box can touch a volume other than at its faces.
func bevelNormals(shape polytope) []geom.Vec {
	normals := []geom.Vec{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}, {Z: 1}, {Z: -1}}
	for _, f := range shape {
		for i, corner := range f.outline {
			// Two faces share each edge, and so give its normals in both directions.
			edge := f.outline[(i+1)%len(f.outline)].Sub(corner)
			for axis := range 3 {
				across := edge.Cross(geom.Axis(axis))
				if _, axial := (geom.Plane{Normal: across}).Axial(); !axial && across.Len() > geom.VerifySlack {
					normals = append(normals, across.Unit(), across.Unit().Neg())
				}
			}
		}
	}
	return normals
}

// checkBrushListing cuts each brush into its leafs. The quick form looks only at its middle.
func checkBrushListing(c *checker) {
	world := c.Models[0].Brushes
	for index := world.First; index < world.End(); index++ {
		b := c.Brushes[index]
		unlisted := func(leaf int32) bool {
			return !slices.Contains(query.Part(c.LeafBrushes, c.Leafs[leaf].Brushes), index)
		}
		report := func(leaf int32, point geom.Vec) {
			q := line(point, point)
			q.Mask = c.Shaders[b.Shader].Contents
			c.fail("bsp-brush-unlisted", at(point).shownBy(q), "leaf %d does not list brush %d, which reaches into it", leaf, index)
		}
		if c.full {
			query.Clip(c.Compiled, 0, c.shapes()[index], polytope.split, func(leaf int32, piece polytope) {
				if unlisted(leaf) && piece.hasVolume() {
					report(leaf, piece.center())
				}
			})
			continue
		}
		center := c.BrushBounds(b).Center()
		missing := func(shift geom.Vec) bool {
			return unlisted(c.LeafAt(center.Add(shift))) && c.brushHolds(b, center.Add(shift))
		}
		if missing(geom.Vec{}) && survivesJitter(missing) {
			report(c.LeafAt(center), center)
		}
	}
}

func (l *subject) brushHolds(b bsp.Brush, p geom.Vec) bool {
	return !slices.ContainsFunc(query.Part(l.Sides, b.Sides), func(s bsp.Side) bool { return l.Plane(s.Plane).Distance(p) > 0 })
}
