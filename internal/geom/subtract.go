package geom

// EdgePlane returns the plane through edge i, from corner i to the next, that faces out of the
// winding at right angles to it.
func (w Winding) EdgePlane(i int, normal Vec) Plane {
	out := normal.Cross(w[(i+1)%len(w)].Sub(w[i])).Unit()
	return Plane{out, out.Dot(w[i])}
}

// EdgePlanes appends the EdgePlane of each edge that has a length.
func (w Winding) EdgePlanes(planes []Plane, normal Vec) []Plane {
	for i := range w {
		if plane := w.EdgePlane(i, normal); plane.Normal != (Vec{}) {
			planes = append(planes, plane)
		}
	}
	return planes
}

// Subtract appends the parts of w that lie outside the convex volume behind all the planes, and
// returns the part inside. Where that is nil, it appends w in one piece.
func (a *Arena) Subtract(outside []Winding, w Winding, planes []Plane, epsilon float64) (_ []Winding, inside Winding) {
	start := len(outside)
	inside = w
	for _, p := range planes {
		var front Winding
		front, inside = a.Split(inside, p, epsilon)
		if inside == nil {
			return append(outside[:start], w), nil
		}
		if front != nil {
			outside = append(outside, front)
		}
	}
	return outside, inside
}

// SubtractFromAll returns what Subtract leaves of several windings, in the memory of the list that
// it is given, and whether it took anything away.
func (a *Arena) SubtractFromAll(windings []Winding, planes []Plane, epsilon float64) (_ []Winding, changed bool) {
	count := len(windings)
	for i := range count {
		var inside Winding
		windings, inside = a.Subtract(windings, windings[i], planes, epsilon)
		changed = changed || inside != nil
	}
	return append(windings[:0], windings[count:]...), changed
}
