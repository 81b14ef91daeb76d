package surface

import (
	"cmp"
	"math"
	"slices"

	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/geom"
)

func snap(p geom.Vec) geom.Vec {
	round := func(x float64) float64 {
		return float64(math.Floor(float64(x/geom.VertexGrid)+0.5)*geom.VertexGrid) + 0
	}
	return geom.V(round(p.X), round(p.Y), round(p.Z))
}

// A pointSet gives each distinct position an index.
type pointSet struct {
	points []geom.Vec
	// slots is a hash table of numbers plus one, at most two thirds full.
	slots []int32
}

// reset empties the set and makes room for the given number of positions.
func (s *pointSet) reset(most int) {
	size := 16
	for size < most+most/2 {
		size *= 2
	}
	// Most corners are shared by several faces.
	s.points, s.slots = slices.Grow(s.points[:0], most/2), cleared(s.slots, size)
}

// cleared returns n zeros, in the old memory if it is large enough.
func cleared[T any](old []T, n int) []T {
	if n > cap(old) {
		return make([]T, n)
	}
	clear(old[:n])
	return old[:n]
}

func (s *pointSet) number(p geom.Vec) int32 {
	const scramble = 0x9e3779b97f4a7c15
	hash := uint64(0)
	for _, x := range [3]float64{p.X, p.Y, p.Z} {
		hash = (hash ^ hash>>29 ^ math.Float64bits(x+0)>>24) * scramble
	}
	for at := int(hash >> 33); ; at++ {
		slot := &s.slots[at&(len(s.slots)-1)]
		if *slot == 0 {
			s.points = append(s.points, p)
			*slot = int32(len(s.points))
		}
		if s.points[*slot-1] == p {
			return *slot - 1
		}
	}
}

// weld rounds the faces' corners to a fine grid, and gives the same index to those that then coincide. A face that
// rounding leaves without an area gets no outline. The pinned points are where patches meet faces.
func (b *builder) weld(faces []face) (points []geom.Vec, pinned []int32) {
	ends := b.straightPatchEnds()
	total := len(ends)
	for i := range faces {
		total += len(faces[i].winding)
	}
	var set pointSet
	set.reset(total)
	numbers := make([]int32, 0, total)
	for i := range faces {
		f, start := &faces[i], len(numbers)
		alphas := f.alphas[:0]
		for j, p := range f.winding {
			if number := set.number(snap(p)); !slices.Contains(numbers[start:], number) {
				numbers = append(numbers, number)
				if f.alphas != nil {
					alphas = append(alphas, f.alphas[j])
				}
			}
		}
		if len(numbers)-start >= 3 {
			f.outline, f.alphas = numbers[start:len(numbers):len(numbers)], alphas
		}
	}
	for _, p := range ends {
		pinned = append(pinned, set.number(snap(p)))
	}
	return set.points, pinned
}

// straightPatchEnds returns the ends of the straight spans along the rims of the drawn patches.
func (b *builder) straightPatchEnds() []geom.Vec {
	var ends []geom.Vec
	rim := func(vertices []geom.Vertex, step, count int) {
		for i := 0; i+2 < count; i += 2 {
			from, middle, to := vertices[i*step].Position, vertices[(i+1)*step].Position, vertices[(i+2)*step].Position
			if distanceToSegment(middle, from, to) < geom.OnPlane {
				ends = append(ends, from, to)
			}
		}
	}
	for _, patch := range b.model.Patches {
		g := patch.Controls
		if !patch.Shader.Compile.Has(game.NoDraw) && !patch.Shader.NoTJunctions {
			rim(g.Vertices, 1, g.Width)
			rim(g.Vertices[(g.Height-1)*g.Width:], 1, g.Width)
			rim(g.Vertices, g.Width, g.Height)
			rim(g.Vertices[g.Width-1:], g.Width, g.Height)
		}
	}
	return ends
}

// repairsJunctions reports whether a face takes part in the repair of T-junctions.
func (b *builder) repairsJunctions(f *face) bool {
	return !b.scene.Options.NoTJunctions && !f.side.Shader.NoTJunctions && !f.style.Shader.NoTJunctions && f.alphas == nil
}

// repairJunctions adds to each edge the corners of other faces that lie on it. The two sides of an
// edge are then drawn from the same points, and no pixel falls between them.
func (b *builder) repairJunctions(faces []face, points []geom.Vec, pinned []int32) {
	used, corners := make([]bool, len(points)), make([]int32, 0, len(points))
	use := func(numbers []int32) {
		for _, number := range numbers {
			if !used[number] {
				used[number], corners = true, append(corners, number)
			}
		}
	}
	use(pinned)
	for i := range faces {
		if b.repairsJunctions(&faces[i]) {
			use(faces[i].outline)
		}
	}
	index := geom.NewBoxTreeOn(b.pool.Both, len(corners), func(i int) geom.Box {
		return geom.Box{Min: points[corners[i]], Max: points[corners[i]]}
	})
	each(b, len(faces), func(j *junctionRepairer, i int) {
		if f := &faces[i]; f.outline != nil && b.repairsJunctions(f) {
			j.points, j.corners, j.index = points, corners, index
			f.outline = j.join(f.outline, f.winding.Bounds(), b.scene.Planes[f.plane])
		}
	})
}

type junctionRepairer struct {
	points  []geom.Vec
	corners []int32
	index   *geom.BoxTree
	near    []int32
	found   []junction
}

type junction struct {
	edge   int
	along  float64
	number int32
}

func (j *junctionRepairer) join(outline []int32, bounds geom.Box, plane geom.Plane) []int32 {
	j.near, j.found = j.index.Search(j.near[:0], bounds.Grow(geom.OnEdge+geom.VertexGrid)), j.found[:0]
	for _, near := range j.near {
		// The box of a slanted face holds many points that are far from it. Rounding has moved the outline a little off the plane.
		number := j.corners[near]
		if math.Abs(plane.Distance(j.points[number])) < geom.OnEdge+geom.OnPlane+geom.VertexGrid && !slices.Contains(outline, number) {
			j.place(outline, number)
		}
	}
	if len(j.found) == 0 {
		return outline
	}
	for edge, number := range outline {
		j.found = append(j.found, junction{edge, 0, number})
	}
	slices.SortFunc(j.found, func(a, b junction) int {
		return cmp.Or(cmp.Compare(a.edge, b.edge), cmp.Compare(a.along, b.along), cmp.Compare(a.number, b.number))
	})
	joined := make([]int32, len(j.found))
	for i, junction := range j.found {
		joined[i] = junction.number
	}
	return joined
}

// place notes a point on the edge that it is nearest to, if it lies on one.
func (j *junctionRepairer) place(outline []int32, number int32) {
	best, least := junction{edge: -1}, geom.OnEdge*geom.OnEdge
	p, from := j.points[number], j.points[outline[len(outline)-1]]
	for i, corner := range outline {
		to := j.points[corner]
		edge, offset := to.Sub(from), p.Sub(from)
		if along, length := offset.Dot(edge), edge.Dot(edge); along > 0 && along < length {
			if away := offset.AddScaled(edge, -along/length); away.Dot(away) < least {
				best, least = junction{(i + len(outline) - 1) % len(outline), along, number}, away.Dot(away)
			}
		}
		from = to
	}
	if best.edge >= 0 {
		j.found = append(j.found, best)
	}
}
