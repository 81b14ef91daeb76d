package hull

// Two planes are one where their normals and distances differ by less than this.
const (
	sameNormal = 0.0001
	sameDist   = 0.02
)

// noPlane stands for the plane of three points in a line.
const noPlane = -1

// A planeSet holds the planes of one patch. Facets share any plane that is close enough, and the
// first of its kind wins, so the order of the requests shapes the result.
type planeSet []Plane

// through returns a plane that passes near three points and faces the way they do.
func (set *planeSet) through(a, b, c Vec) int {
	normal, area := c.Sub(a).Cross(b.Sub(a)).Unit()
	if area == 0 {
		return noPlane
	}
	for i, p := range *set {
		if abs(p.Distance(a)) <= near && abs(p.Distance(b)) <= near && abs(p.Distance(c)) <= near &&
			normal.Dot(p.Normal) >= 0 {
			return i
		}
	}
	*set = append(*set, Plane{normal, a.Dot(normal)})
	return len(*set) - 1
}

// side returns the set's version of a plane, which may be stored facing the other way.
func (set *planeSet) side(want Plane) Side {
	back, square := want.Flip(), float32(want.Dist*want.Dist)
	// Most planes are ruled out, either way round, by their distance alone.
	window := float32(4 * sameDist * (abs(want.Dist) + 1))
	for _, p := range *set {
		if gap := float32(p.Dist*p.Dist) - square; gap > window || gap < -window {
			continue
		}
		if p.like(want) {
			return NewSide(p)
		}
		if p.like(back) {
			return flippedSide(p)
		}
	}
	*set = append(*set, want)
	return NewSide(want)
}

// flippedSide keeps the rule that a point on a stored plane is behind it.
func flippedSide(stored Plane) Side {
	side := NewSide(stored.Flip())
	side.Closed = true
	return side
}

func (p Plane) like(q Plane) bool {
	return abs(p.Dist-q.Dist) < sameDist && abs(p.Normal.X-q.Normal.X) < sameNormal &&
		abs(p.Normal.Y-q.Normal.Y) < sameNormal && abs(p.Normal.Z-q.Normal.Z) < sameNormal
}
