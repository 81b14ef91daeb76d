package verify

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/query"
)

// A polytope is a convex volume, given by its faces. One with no volume is nil.
type polytope []face

type face struct {
	geom.Plane
	outline geom.Winding
}

// exact is the tolerance of a cut: the verifier's shapes are as the stored planes make them.
const exact = 100 * geom.Rounding

// newPolytope returns the space behind all the planes.
func newPolytope(planes []geom.Plane) polytope {
	p := boxPolytope(geom.Box{}.Grow(2 * geom.MaxCoord))
	for _, plane := range planes {
		p = p.behind(plane)
	}
	return p
}

func boxPolytope(b geom.Box) polytope {
	var p polytope
	for axis := range 3 {
		u, v := (axis+1)%3, (axis+2)%3
		for i, corner := range [2]geom.Vec{b.Min, b.Max} {
			normal := geom.Axis(axis).Scale(float64(2*i - 1))
			first := b.Min.With(axis, corner.At(axis))
			second := first.With(u, b.Max.At(u))
			outline := geom.Winding{first, second, second.With(v, b.Max.At(v)), first.With(v, b.Max.At(v))}
			p = append(p, face{geom.Plane{Normal: normal, Dist: normal.Dot(corner)}, outline})
		}
	}
	return p
}

// span returns the least and the greatest distance of the corners from a plane.
func (p polytope) span(plane geom.Plane) (low, high float64) {
	low, high = math.Inf(1), math.Inf(-1)
	for i := range p {
		for _, corner := range p[i].outline {
			d := plane.Distance(corner)
			low, high = geom.Lesser(d, low), geom.Greater(d, high)
		}
	}
	return low, high
}

// behind returns the part behind a plane.
func (p polytope) behind(plane geom.Plane) polytope {
	switch low, high := p.span(plane); {
	case low >= -exact:
		return nil
	case high <= exact:
		return p
	}
	out := make(polytope, 0, len(p)+1)
	rim := make([]geom.Vec, 0, 32)
	for _, f := range p {
		outline := f.outline.Behind(plane, exact)
		if len(outline) >= 3 {
			out = append(out, face{f.Plane, outline})
		}
		for _, corner := range outline {
			if plane.Distance(corner) >= -exact &&
				!slices.ContainsFunc(rim, func(v geom.Vec) bool { return v.Sub(corner).Len() < exact }) {
				rim = append(rim, corner)
			}
		}
	}
	lid := geom.Hull(rim, plane.Normal, 0)
	switch {
	case lid != nil && len(out) >= 3:
		return append(out, face{plane, lid})
	case plane.Distance(p.center()) < 0:
		// The cut took only the tip of a corner.
		return p
	}
	return nil
}

func (p polytope) bounds() geom.Box {
	b := geom.EmptyBox()
	for _, f := range p {
		b = b.Union(f.outline.Bounds())
	}
	return b
}

// center returns a point well inside.
func (p polytope) center() geom.Vec {
	var sum geom.Vec
	for _, f := range p {
		sum = sum.Add(f.outline.Center())
	}
	return sum.Scale(1 / float64(len(p)))
}

// depth returns how far inside a point is. It is negative outside.
func (p polytope) depth(point geom.Vec) float64 {
	depth := math.Inf(1)
	for i := range p {
		depth = min(depth, -p[i].Distance(point))
	}
	return depth
}

// hasVolume reports whether the volume is more than a sliver that rounding could have made.
func (p polytope) hasVolume() bool { return p != nil && p.depth(p.center()) > geom.VerifySlack }

// facePoint returns a random point on a random face, and that face's normal.
func (p polytope) facePoint(random *rand.Rand) (point, normal geom.Vec) {
	f := &p[random.IntN(len(p))]
	i := random.IntN(len(f.outline))
	onEdge := f.outline[i].Lerp(f.outline[(i+1)%len(f.outline)], random.Float64())
	return f.outline.Center().Lerp(onEdge, math.Sqrt(random.Float64())), f.Normal
}

// sample returns a random point inside.
func (p polytope) sample(random *rand.Rand) geom.Vec {
	a, _ := p.facePoint(random)
	b, _ := p.facePoint(random)
	return a.Lerp(b, random.Float64()).Lerp(p.center(), 1.0/16)
}

// middleOf returns the middle of the part of a line that lies inside.
func (p polytope) middleOf(from, to geom.Vec) geom.Vec {
	enter, leave := 0.0, 1.0
	for i := range p {
		switch d1, d2 := p[i].Distance(from), p[i].Distance(to); {
		case d1 > d2:
			enter = max(enter, d1/(d1-d2))
		case d1 < d2:
			leave = min(leave, d1/(d1-d2))
		}
	}
	return from.Lerp(to, (enter+leave)/2)
}

func (l *subject) brushShapes() []polytope {
	shapes := make([]polytope, len(l.Brushes))
	for i, b := range l.Brushes {
		shapes[i] = newPolytope(l.BrushPlanes(b))
	}
	return shapes
}

// leafCells cuts the box of the root node into the leafs. A leaf outside the tree has no cell.
func (l *subject) leafCells() []polytope {
	cells := make([]polytope, len(l.Leafs))
	if root := query.Box(l.Nodes[0].Min, l.Nodes[0].Max); !root.Empty() {
		query.Clip(l.Compiled, 0, boxPolytope(root), polytope.split, func(leaf int32, piece polytope) { cells[leaf] = piece })
	}
	return cells
}

// split returns the parts on the two sides of a plane.
func (p polytope) split(plane geom.Plane) (front, back polytope) {
	return p.behind(plane.Flip()), p.behind(plane)
}

// openCells returns the cells of the open leafs that have room for a sample.
func (l *subject) openCells() []polytope {
	var open []polytope
	for i, cell := range l.cells() {
		if l.Leafs[i].Cluster >= 0 && cell.hasVolume() {
			open = append(open, cell)
		}
	}
	return open
}

func holds(outer, inner geom.Box) bool { return outer.Contains(inner.Min) && outer.Contains(inner.Max) }
