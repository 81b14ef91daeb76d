package geom

import (
	"cmp"
	"slices"
)

// Hull returns the convex outline of points that lie in a plane with the given normal, without
// corners that stand out by less than epsilon. It reorders points, and returns nil for a line.
func Hull(points []Vec, normal Vec, epsilon float64) Winding {
	// No edge that a mapper draws is likely to be at right angles to this direction. Along one that
	// is, rounding would decide the order of the points.
	u := normal.Perpendicular()
	along := u.AddScaled(normal.Cross(u), 0.3719)
	slices.SortFunc(points, func(a, b Vec) int {
		return cmp.Or(cmp.Compare(a.Dot(along), b.Dot(along)), a.Compare(b))
	})
	hull := make(Winding, 0, 8)
	for range 2 {
		floor := len(hull)
		for _, p := range points {
			for len(hull) >= floor+2 && Bulge(hull[len(hull)-2], hull[len(hull)-1], p, normal) <= Rounding {
				hull = hull[:len(hull)-1]
			}
			hull = append(hull, p)
		}
		hull = hull[:max(len(hull)-1, 0)]
		slices.Reverse(points)
	}
	return hull.WithoutFlatCorners(normal, epsilon)
}

// Bulge returns how far corner b stands out from the line between its neighbours a and c, in an
// outline that runs clockwise around normal. It is negative for a dent.
func Bulge(a, b, c, normal Vec) float64 {
	chord := c.Sub(a)
	length := chord.Len()
	if length == 0 {
		return 0
	}
	return chord.Cross(b.Sub(a)).Dot(normal) / length
}

// WithoutFlatCorners removes, in place, the corners that stand out by epsilon or less. It returns
// nil if no polygon is left.
func (w Winding) WithoutFlatCorners(normal Vec, epsilon float64) Winding {
	for len(w) >= 3 {
		flattest, least := -1, epsilon
		before := w[len(w)-1]
		for i, p := range w {
			if bulge := Bulge(before, p, w[(i+1)%len(w)], normal); bulge <= least {
				flattest, least = i, bulge
			}
			before = p
		}
		if flattest < 0 {
			return w
		}
		w = slices.Delete(w, flattest, flattest+1)
	}
	return nil
}

// Tiny reports whether the winding is too small or too thin to count as an opening.
func (w Winding) Tiny() bool {
	long := 0
	before := w[len(w)-1]
	for _, p := range w {
		if edge := p.Sub(before); edge.Dot(edge) > ShortEdge*ShortEdge {
			long++
		}
		before = p
	}
	return long < 3
}
