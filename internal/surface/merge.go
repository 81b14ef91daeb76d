package surface

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/gobsp/gobsp/internal/asset/shader"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/geom"
)

// A region is one face, or several with the same plane, style and texture projection, inside one
// outline that has no holes and does not touch itself.
type region struct {
	// face is the first of them.
	face    *face
	outline []int32
	bounds  geom.Box
	concave bool
	// plain says that the region looks the same with fewer vertices.
	plain bool
	// shaping lists the points without which the outline would change its shape. It is set after merging.
	shaping []int32
	// into is the region that this one has been merged into, or nil.
	into *region
}

// merge joins neighbouring faces, so that the points between them need not be drawn.
func (b *builder) merge(faces []face, points []geom.Vec) []*region {
	regions := make([]region, len(faces))
	joinable := make([]*region, len(faces))
	each(b, len(faces), func(_ *struct{}, i int) {
		f := &faces[i]
		regions[i] = region{face: f, outline: f.outline, bounds: f.winding.Bounds()}
		if f.outline != nil && b.mergeable(f, regions[i].bounds) {
			regions[i].plain, joinable[i] = true, &regions[i]
		}
	})
	joinable = slices.DeleteFunc(joinable, func(r *region) bool { return r == nil })
	groups := groupBy(joinable, func(r *region) uint64 { return uint64(r.face.style.number)<<32 | uint64(r.face.plane) })
	each(b, len(groups), func(m *merger, i int) {
		if group := groups[i]; len(group) > 1 {
			m.points, m.normal = points, b.scene.Planes[group[0].face.plane].Normal
			m.mergeGroup(group)
		}
	})
	kept := make([]*region, 0, len(regions))
	for i := range regions {
		if regions[i].into == nil && regions[i].outline != nil {
			kept = append(kept, &regions[i])
		}
	}
	return kept
}

// groupBy gathers the items that have the same key, in the order in which they come.
func groupBy[T any](items []T, key func(T) uint64) [][]T {
	numbers, groupOf := make(map[uint64]int32, len(items)/2), make([]int32, len(items))
	var sizes []int
	for i, item := range items {
		number, known := numbers[key(item)]
		if !known {
			number, sizes = int32(len(sizes)), append(sizes, 0)
			numbers[key(item)] = number
		}
		groupOf[i] = number
		sizes[number]++
	}
	groups, room := make([][]T, len(sizes)), make([]T, len(items))
	for i, size := range sizes {
		groups[i], room = room[:0:size], room[size:]
	}
	for i, item := range items {
		groups[groupOf[i]] = append(groups[groupOf[i]], item)
	}
	return groups
}

// mergeable reports whether a face looks the same with fewer vertices.
func (b *builder) mergeable(f *face, bounds geom.Box) bool {
	s := f.style.Shader
	byVertex := f.style.SampleSize == 0 && !s.Compile.Has(game.Sky|game.Fog) || f.style.shadeAngle > 0 || len(s.ColorMods) > 0
	clamped := slices.ContainsFunc(s.Stages, func(stage shader.Stage) bool { return stage.Clamp })
	tinted := slices.ContainsFunc(s.Stages, func(stage shader.Stage) bool { return strings.HasSuffix(stage.RGBGen, "vertex") })
	return b.repairsJunctions(f) && !byVertex && !tinted && !clamped && !emits(s) && s.TessSize == 0 && s.FlareShader == "" && !b.inColorVolume(bounds)
}

type merger struct {
	points []geom.Vec
	normal geom.Vec
	edges  []edge
	pairs  []pair
	// places holds, for each point, its index plus one in the outline that is being extended, or 0.
	places []int32
}

type edge struct {
	from, to int32
	owner    int32
}

// A pair is two faces with an edge in common.
type pair struct {
	a, b   *region
	length float64
}

func (m *merger) mergeGroup(group []*region) {
	m.findPairs(group)
	if m.places == nil && len(m.pairs) > 0 {
		m.places = make([]int32, len(m.points))
	}
	// Merges that keep an outline convex go first: they save the most.
	for _, concave := range [2]bool{false, true} {
		for changed := true; changed; {
			changed = false
			for _, p := range m.pairs {
				changed = m.tryMerge(p.a.root(), p.b.root(), concave) || changed
			}
		}
	}
}

func (r *region) root() *region {
	for r.into != nil {
		r = r.into
	}
	return r
}

func (m *merger) findPairs(group []*region) {
	m.edges, m.pairs = m.edges[:0], m.pairs[:0]
	for i, r := range group {
		for j, from := range r.outline {
			m.edges = append(m.edges, edge{from, r.outline[(j+1)%len(r.outline)], int32(i)})
		}
	}
	ends := func(e edge) int64 { return int64(min(e.from, e.to))<<32 | int64(max(e.from, e.to)) }
	slices.SortFunc(m.edges, func(a, b edge) int {
		if order := cmp.Compare(ends(a), ends(b)); order != 0 {
			return order
		}
		return cmp.Compare(a.owner, b.owner)
	})
	for i := 1; i < len(m.edges); i++ {
		a, b := m.edges[i-1], m.edges[i]
		if a.from == b.to && a.to == b.from && sameMapping(group[a.owner].face, group[b.owner].face) {
			m.pairs = append(m.pairs, pair{group[a.owner], group[b.owner], m.points[a.from].Sub(m.points[a.to]).Len()})
		}
	}
	slices.SortStableFunc(m.pairs, func(a, b pair) int { return cmp.Compare(b.length, a.length) })
}

// sameMapping reports whether two faces' texture coordinates differ only by whole repeats.
func sameMapping(a, b *face) bool {
	if a.style.Shader.Compile.Has(game.Sky) {
		return true
	}
	var shift [2]float64
	if !a.style.Shader.GlobalTexture && a.style.Shader.TCMod == nil {
		mine, theirs := a.texture.At(a.winding[0]), b.texture.At(a.winding[0])
		shift = [2]float64{math.Round(mine[0] - theirs[0]), math.Round(mine[1] - theirs[1])}
	}
	differs := func(p geom.Vec) bool {
		mine, theirs := a.texture.At(p), b.texture.At(p)
		return math.Abs(mine[0]-theirs[0]-shift[0]) > geom.SameTexture || math.Abs(mine[1]-theirs[1]-shift[1]) > geom.SameTexture
	}
	return !slices.ContainsFunc(a.winding, differs) && !slices.ContainsFunc(b.winding, differs)
}

func (m *merger) tryMerge(a, b *region, mayBeConcave bool) bool {
	bounds := a.bounds.Union(b.bounds)
	if a == b || len(a.outline)+len(b.outline) > mostMergedCorners || longestSide(bounds) > min(longestMerge, a.face.style.maxExtent()) {
		return false
	}
	outline, seam := m.splice(a.outline, b.outline)
	if outline == nil {
		return false
	}
	concave := a.concave || b.concave || m.isReflex(outline, 0) || m.isReflex(outline, seam)
	if concave && (!mayBeConcave || m.crosses(outline, seam)) {
		return false
	}
	a.outline, a.bounds, a.concave, b.into = outline, bounds, concave, a
	return true
}

// splice returns the outline around two regions that share one run of edges and no other point. It
// starts at one end of that run, follows a to the other end at seam, and then follows b.
func (m *merger) splice(a, b []int32) (outline []int32, seam int) {
	for i, number := range a {
		m.places[number] = int32(i + 1)
	}
	points, edges, start := 0, 0, -1
	shared := func(i int) bool {
		place := int(m.places[b[(i+1)%len(b)]])
		return place > 0 && a[place%len(a)] == b[i]
	}
	for i, number := range b {
		if m.places[number] > 0 {
			points++
		}
		if shared(i) {
			edges++
			if !shared((i + len(b) - 1) % len(b)) {
				start = i
			}
		}
	}
	if start >= 0 && points == edges+1 {
		outline, seam = make([]int32, 0, len(a)+len(b)-2*edges), len(a)-edges
		for i := range seam {
			outline = append(outline, a[(int(m.places[b[start]])-1+i)%len(a)])
		}
		for i := range len(b) - edges {
			outline = append(outline, b[(start+edges+i)%len(b)])
		}
	}
	for _, number := range a {
		m.places[number] = 0
	}
	return outline, seam
}

func (m *merger) isReflex(outline []int32, i int) bool {
	n := len(outline)
	return geom.Bulge(m.points[outline[(i+n-1)%n]], m.points[outline[i]], m.points[outline[(i+1)%n]], m.normal) < -geom.SameDistance
}

// crosses reports whether the two stretches of a spliced outline cross, as overlapping faces do.
func (m *merger) crosses(outline []int32, seam int) bool {
	turn := func(a, b, c geom.Vec) float64 { return b.Sub(a).Cross(c.Sub(a)).Dot(m.normal) }
	for i := range seam {
		p, q := m.points[outline[i]], m.points[outline[i+1]]
		for j := seam; j < len(outline); j++ {
			r, s := m.points[outline[j]], m.points[outline[(j+1)%len(outline)]]
			if turn(p, q, r)*turn(p, q, s) < 0 && turn(r, s, p)*turn(r, s, q) < 0 {
				return true
			}
		}
	}
	return false
}
