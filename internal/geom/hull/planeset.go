package hull

// Two planes are one where their normals and distances differ by less than this.
const (
	sameNormal = 0.0001
	sameDist   = 0.02
)

// noPlane stands for the plane of three points in a line.
const noPlane = -1

// scannedPlanes is how many planes are quicker to try in turn than to index. Most patches have no more.
const scannedPlanes = 96

// A planeSet holds the planes of one patch. Facets share any plane that is close enough, and the
// first of its kind wins, so the order of the requests shapes the result.
type planeSet struct {
	all []Plane
	// The planes after the first scannedPlanes are also in these two indices.
	tree  planeTree
	table planeTable
}

func newPlaneSet(bounds Box) planeSet { return planeSet{tree: newPlaneTree(bounds)} }

func (set *planeSet) add(p Plane) int {
	number := len(set.all)
	set.all = append(set.all, p)
	if number >= scannedPlanes {
		set.tree.add(p, number)
		set.table.add(p, number)
	}
	return number
}

func (set *planeSet) scanned() []Plane { return set.all[:min(len(set.all), scannedPlanes)] }

// through returns a plane that passes near three points and faces the way they do.
func (set *planeSet) through(a, b, c Vec) int {
	normal, area := c.Sub(a).Cross(b.Sub(a)).Unit()
	if area == 0 {
		return noPlane
	}
	suits := func(p Plane) bool {
		return abs(p.Distance(a)) <= near && abs(p.Distance(b)) <= near && abs(p.Distance(c)) <= near &&
			normal.Dot(p.Normal) >= 0
	}
	for i, p := range set.scanned() {
		if suits(p) {
			return i
		}
	}
	first := len(set.all)
	set.tree.eachNear(a, b, c, func(i int) {
		if i < first && suits(set.all[i]) {
			first = i
		}
	})
	if first < len(set.all) {
		return first
	}
	return set.add(Plane{normal, a.Dot(normal)})
}

// side returns the set's version of a plane, which may be stored facing the other way.
func (set *planeSet) side(want Plane) Side {
	first := set.firstLike(want)
	switch {
	case first == len(set.all):
		set.add(want)
		return NewSide(want)
	case set.all[first].like(want):
		return NewSide(set.all[first])
	}
	return flippedSide(set.all[first])
}

// firstLike returns the first plane that is like want either way round, or else the number of planes.
func (set *planeSet) firstLike(want Plane) int {
	back, dist := want.Flip(), abs(want.Dist)
	suits := func(p Plane) bool { return p.like(want) || p.like(back) }
	for i, p := range set.scanned() {
		// Most planes are ruled out, either way round, by their distance alone.
		if abs(abs(p.Dist)-dist) < sameDist && suits(p) {
			return i
		}
	}
	first := len(set.all)
	set.table.eachLike(want, func(i int) {
		if i < first && suits(set.all[i]) {
			first = i
		}
	})
	return first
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
