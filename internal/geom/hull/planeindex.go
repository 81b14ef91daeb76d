package hull

import "math"

// The indices in this file only narrow a search. Each offers every plane that could suit, in any
// order, and planeSet applies the engine's own test to those.

// A planeTable finds planes that are like a given one. It hashes a weighted sum of a plane's numbers
// without their signs, so a plane and its reverse share a bucket.
type planeTable struct {
	// last holds one more than the index in entries of each bucket's newest plane.
	last    map[float64]int32
	entries []tableEntry
}

type tableEntry struct{ plane, previous int32 }

// bucketOf returns a number that differs by less than a half between two planes that are alike.
func bucketOf(p Plane) float64 {
	// The weights add up to 0.49. They are unequal so that a patch's symmetries do not fill one bucket.
	const ofDist, ofX, ofY, ofZ = 0.2 / sameDist, 0.071 / sameNormal, 0.097 / sameNormal, 0.122 / sameNormal
	return widen(p.Normal.Abs(), abs(p.Dist)).dot(vec4{ofX, ofY, ofZ, ofDist})
}

func (t *planeTable) add(p Plane, number int) {
	if t.last == nil {
		t.last = map[float64]int32{}
	}
	bucket := math.Floor(bucketOf(p))
	t.entries = append(t.entries, tableEntry{int32(number), t.last[bucket]})
	t.last[bucket] = int32(len(t.entries))
}

func (t *planeTable) eachLike(p Plane, visit func(plane int)) {
	low := math.Floor(bucketOf(p) - 0.5)
	for _, bucket := range [2]float64{low, low + 1} {
		for i := t.last[bucket]; i > 0; i = t.entries[i-1].previous {
			visit(int(t.entries[i-1].plane))
		}
	}
}

type vec4 [4]float64

func widen(v Vec, w float32) vec4 { return vec4{float64(v.X), float64(v.Y), float64(v.Z), float64(w)} }

func (a vec4) sub(b vec4) vec4 { return vec4{a[0] - b[0], a[1] - b[1], a[2] - b[2], a[3] - b[3]} }

func (a vec4) dot(b vec4) float64 {
	return float64(a[0]*b[0]) + float64(a[1]*b[1]) + float64(a[2]*b[2]) + float64(a[3]*b[3])
}

// A planeTree finds planes that pass near three points. It is a k-d tree in which each plane is a
// point: its normal, and its distance from the patch's centre over the patch's radius. Cells are
// halved along each axis in turn, so the order in which planes come cannot unbalance it.
type planeTree struct {
	center vec4
	radius float64
	nodes  []planeNode
}

type planeNode struct {
	// low and high bound the planes in or below the node.
	low, high vec4
	// children is the index of the first of two nodes, or 0 in a leaf.
	children int
	planes   []treeEntry
}

type treeEntry struct {
	at    vec4
	plane int
}

func newPlaneTree(bounds Box) planeTree {
	return planeTree{center: widen(bounds.Min.Mid(bounds.Max), 0), radius: float64(bounds.Max.Sub(bounds.Min).Len()+2) / 2}
}

func emptyPlaneNode() planeNode {
	const far = math.MaxFloat64
	return planeNode{low: vec4{far, far, far, far}, high: vec4{-far, -far, -far, -far}}
}

func (n *planeNode) grow(at *vec4) {
	for axis, x := range at {
		if x < n.low[axis] {
			n.low[axis] = x
		}
		if x > n.high[axis] {
			n.high[axis] = x
		}
	}
}

func (t *planeTree) add(p Plane, number int) {
	const leafSize, maxDepth = 24, 64
	at := widen(p.Normal, 0)
	at[3] = (float64(p.Dist) - at.dot(t.center)) / t.radius
	if t.nodes == nil {
		t.nodes = append(t.nodes, emptyPlaneNode())
	}
	// The cell is off centre, so that the many axial normals do not lie on its cuts.
	middle, half := vec4{0.13, 0.13, 0.13, 0.13}, vec4{1.2, 1.2, 1.2, 1.2}
	for index, depth := 0, 0; ; depth++ {
		axis, n := depth%len(at), &t.nodes[index]
		n.grow(&at)
		if n.children == 0 {
			n.planes = append(n.planes, treeEntry{at, number})
			if len(n.planes) > leafSize && depth < maxDepth {
				t.split(index, axis, middle[axis])
			}
			return
		}
		half[axis] = float64(half[axis] / 2)
		if at[axis] > middle[axis] {
			index, middle[axis] = n.children+1, middle[axis]+half[axis]
		} else {
			index, middle[axis] = n.children, middle[axis]-half[axis]
		}
	}
}

func (t *planeTree) split(index, axis int, middle float64) {
	below, above := emptyPlaneNode(), emptyPlaneNode()
	for _, entry := range t.nodes[index].planes {
		child := &below
		if entry.at[axis] > middle {
			child = &above
		}
		child.grow(&entry.at)
		child.planes = append(child.planes, entry)
	}
	t.nodes[index].children, t.nodes[index].planes = len(t.nodes), nil
	t.nodes = append(t.nodes, below, above)
}

// A slab holds the points p for which p·across is within reach of zero.
type slab struct {
	across vec4
	reach  float64
}

// misses reports whether a node's box lies wholly to one side.
func (s *slab) misses(n *planeNode) bool {
	var least, most float64
	for axis, k := range &s.across {
		a, b := float64(k*n.low[axis]), float64(k*n.high[axis])
		if k < 0 {
			a, b = b, a
		}
		least, most = least+a, most+b
	}
	return least > s.reach || most < -s.reach
}

func (t *planeTree) eachNear(a, b, c Vec, visit func(plane int)) {
	if t.nodes == nil {
		return
	}
	// The engine finds a distance in single precision, which errs by less than this share of a
	// point's coordinates.
	const rounding = 1.0 / (1 << 21)
	size := widen(a.Abs().Max(b.Abs()).Max(c.Abs()), 1).dot(vec4{rounding, rounding, rounding, rounding})
	reach, corner := near+size, widen(a, 0)
	offset := corner.sub(t.center)
	offset[3] = -t.radius
	// A plane near all three points is near the first, and almost level along the edges from it.
	t.search(0, &[3]slab{{widen(b, 0).sub(corner), 2 * reach}, {widen(c, 0).sub(corner), 2 * reach}, {offset, reach}}, visit)
}

func (t *planeTree) search(index int, slabs *[3]slab, visit func(plane int)) {
	n := &t.nodes[index]
	if slabs[0].misses(n) || slabs[1].misses(n) || slabs[2].misses(n) {
		return
	}
	for i := range n.planes {
		visit(n.planes[i].plane)
	}
	if n.children > 0 {
		t.search(n.children, slabs, visit)
		t.search(n.children+1, slabs, visit)
	}
}
