package geom

// Winding is a convex polygon, clockwise when seen from its front.
type Winding []Vec

// Side says where something lies against a plane.
type Side uint8

// The sides are bits: Across is Front and Back together.
const (
	On Side = iota
	Front
	Back
	Across
)

// BaseWinding returns a square on the plane that is larger than any map.
func BaseWinding(p Plane) Winding {
	// Inlining this much lets the caller keep the corners off the heap.
	corners := baseCorners(p)
	return corners[:]
}

func baseCorners(p Plane) [4]Vec {
	up := p.Normal.Perpendicular()
	right := up.Cross(p.Normal).Scale(4 * MaxCoord)
	up = up.Scale(4 * MaxCoord)
	center := p.Normal.Scale(p.Dist)
	return [4]Vec{
		center.Sub(right).Add(up), center.Add(right).Add(up),
		center.Add(right).Sub(up), center.Sub(right).Sub(up),
	}
}

// Bounds returns the box around the corners.
func (w Winding) Bounds() Box { return BoxOf(w) }

// AreaVector returns the normal, at the length of the area.
func (w Winding) AreaVector() Vec {
	var sum Vec
	for i := 2; i < len(w); i++ {
		sum = sum.Add(w[i].Sub(w[0]).Cross(w[i-1].Sub(w[0])))
	}
	return sum.Scale(0.5)
}

// Area returns the area in square units.
func (w Winding) Area() float64 { return w.AreaVector().Len() }

// Perimeter returns the length of the outline.
func (w Winding) Perimeter() float64 {
	sum := 0.0
	for i, p := range w {
		sum += p.Sub(w[(i+1)%len(w)]).Len()
	}
	return sum
}

// Center returns the mean of the corners.
func (w Winding) Center() Vec {
	var sum Vec
	for _, p := range w {
		sum = sum.Add(p)
	}
	return sum.Scale(1 / float64(len(w)))
}

// Reversed returns a copy that faces the other way.
func (w Winding) Reversed() Winding {
	out := make(Winding, len(w))
	for i, p := range w {
		out[len(w)-1-i] = p
	}
	return out
}

// SideOf says where the winding lies; corners within epsilon of the plane are on it.
func (w Winding) SideOf(p Plane, epsilon float64) Side {
	side := On
	for _, v := range w {
		d := p.Distance(v)
		side |= Side(bit(d > epsilon) | bit(d < -epsilon)<<1)
	}
	return side
}

// bit compiles to no branch. Comparisons of coordinates are too irregular for a processor to predict.
func bit(b bool) uint8 {
	if b {
		return 1
	}
	return 0
}

// Split cuts the winding in two. One that lies wholly on a side is returned there as it is, not
// copied; one that lies in the plane gives two nils.
func (w Winding) Split(p Plane, epsilon float64) (front, back Winding) {
	return (*Arena)(nil).Split(w, p, epsilon)
}

// Behind returns the part that is not in front of the plane, or nil. A winding that loses nothing,
// such as one in the plane, is returned as it is.
func (w Winding) Behind(p Plane, epsilon float64) Winding { return (*Arena)(nil).Behind(w, p, epsilon) }

// AppendBehind appends the outline of the part that is not in front of the plane to out, which
// must not overlap w. Fewer than three new points mean that nothing is left.
func (w Winding) AppendBehind(out Winding, p Plane, epsilon float64) Winding {
	if len(w) == 0 {
		return out
	}
	a, da := w[0], p.Distance(w[0])
	for i := range w {
		b := w.after(i)
		db := p.Distance(b)
		if da <= epsilon {
			out = append(out, a)
		}
		if crosses(da, db, epsilon) {
			out = append(out, crossing(a, b, da, db, p))
		}
		a, da = b, db
	}
	return out
}

// after returns the corner that follows corner i.
func (w Winding) after(i int) Vec {
	if i+1 < len(w) {
		return w[i+1]
	}
	return w[0]
}

// crosses reports whether two distances from a plane lie on opposite sides of it.
func crosses(da, db, epsilon float64) bool {
	return da > epsilon && db < -epsilon || da < -epsilon && db > epsilon
}

// crossing gives the same bits whichever way the edge runs and the plane faces, so that
// neighbours agree, and lands exactly on an axial plane.
func crossing(a, b Vec, da, db float64, p Plane) Vec {
	if a.Compare(b) > 0 {
		a, b, da, db = b, a, db, da
	}
	point := a.Lerp(b, da/(da-db))
	if axis, ok := p.Axial(); ok {
		point = point.With(axis, p.Dist/p.Normal.At(axis)+0)
	}
	return point
}
