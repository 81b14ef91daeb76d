package atlas

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/par"
	"github.com/gobsp/gobsp/internal/settings"
	"github.com/gobsp/gobsp/light/internal/level"
)

// Edge is a side of a mesh's triangle: the one that starts at Corner 0, 1 or 2.
type Edge struct{ Triangle, Corner int32 }

// Ends returns the mesh's corners at the ends of the edge.
func (e Edge) Ends(m *level.Mesh) (from, to *level.Corner) {
	t := &m.Triangles[e.Triangle]
	return &m.Corners[t[e.Corner]], &m.Corners[t[(e.Corner+1)%3]]
}

// A group is some surfaces that will share a chart, as a node of a union-find forest. Only a root's totals are current.
type group struct {
	parent int32
	// flat says that the surfaces lie in one plane, and forced that their shader chose the axis of projection.
	flat, forced bool
	normal       geom.Vec
	key          chartKey
	bounds       geom.Box
	// longest is the size of the largest member, and texels the sum of the members' rectangles.
	longest geom.Vec
	texels  float64
}

// A chartKey is the settings that two surfaces must have in common to share a chart. Equal coarsening keeps a surface
// that is too large for a page from forcing its larger texels on its neighbours.
type chartKey struct {
	class                             Class
	model, axis, coarsening, pageSize int
	step, offset, blur, bright        float64
	ambient                           geom.Vec
}

type grouping []group

func (a *Layout) makeCharts(ctx context.Context, pool par.Pool, options *settings.Light, finer []float64) error {
	l := a.Geometry
	groups := make(grouping, len(l.Surfaces))
	err := l.EachSurface(ctx, pool, func(i int32) {
		groups[i].parent = None
		if s := &l.Surfaces[i]; takesLightmap(s) {
			scale := options.TexelScale
			if finer != nil {
				scale /= finer[i]
			}
			groups[i] = newGroup(l, i, scale)
			a.Borders[i] = outline(&s.Mesh)
		}
	})
	// Only surfaces that face one way can be joined, so each of the six ways is a job of its own.
	var ways [6][]int32
	for i := range groups {
		if g := &groups[i]; g.flat {
			way := 2 * g.key.axis
			if g.normal.At(g.key.axis) < 0 {
				way++
			}
			ways[way] = append(ways[way], int32(i))
		}
	}
	if err := cmp.Or(err, pool.For(ctx, len(ways), func(way int) { a.joinNeighbors(groups, ways[way]) })); err != nil {
		return err
	}
	for i := range groups {
		if groups[i].parent == None {
			continue
		}
		root := groups.root(int32(i))
		if a.ChartOf[root] == nil {
			g, chart := &groups[root], &Chart{PageSize: groups[root].key.pageSize, Step: groups[root].key.step, bounds: groups[root].bounds}
			if s := &l.Surfaces[root]; s.Record.Type == bsp.Patch && !g.flat && !g.forced {
				chart.unroll(l.Controls(s))
			} else {
				chart.project(g.key.axis, g.bounds, g.longest)
			}
			a.ChartOf[root], a.Charts = chart, append(a.Charts, chart)
		}
		a.ChartOf[i] = a.ChartOf[root]
		a.ChartOf[i].Surfaces = append(a.ChartOf[i].Surfaces, int32(i))
	}
	return nil
}

func takesLightmap(s *level.Surface) bool {
	return s.Lit() && s.Note.SampleSize > 0 && s.Record.Type != bsp.TriangleSoup && s.Record.Type != bsp.Foliage &&
		!s.Shader.Compile.Has(game.VertexLit|game.Sky)
}

// FinestTexel is the least size of a texel, in units.
const FinestTexel = 0.25

func newGroup(l *level.Geometry, index int32, texelScale float64) group {
	s := &l.Surfaces[index]
	g := group{parent: index, bounds: geom.EmptyBox()}
	g.normal, g.flat = facing(l, s)
	for _, v := range l.Vertices(s) {
		g.bounds = g.bounds.Add(geom.FromArray(v.Position).Add(s.Offset))
	}
	g.longest = g.bounds.Size()
	step := max(FinestTexel, s.Note.SampleSize*texelScale)
	pages := max(g.longest.X, g.longest.Y, g.longest.Z) / (step * float64(s.PageSize))
	g.key = chartKey{classOf(s, false), s.Model, g.normal.MajorAxis(), int(min(pages, 1<<20)), s.PageSize, step,
		s.Shader.SampleOffset, s.Shader.FilterRadius, s.Shader.LightmapBrightness, s.Note.Ambient}
	if forced := s.Shader.LightmapAxis; math.Abs(forced.Dot(g.normal.Unit())) > geom.SameNormal {
		g.key.axis, g.forced = forced.MajorAxis(), true
	}
	g.texels = g.rectangle(g.bounds)
	return g
}

// rectangle returns how many texels a chart over some bounds would have.
func (g *group) rectangle(bounds geom.Box) float64 {
	size := bounds.Size().Scale(1/g.key.step).With(g.key.axis, 0)
	return float64((size.X + 1) * (size.Y + 1) * (size.Z + 1))
}

// outline returns the edges that only one triangle has.
func outline(m *level.Mesh) []Edge {
	edges := make([]Edge, 0, min(len(m.Corners), 64))
	var memory [192]uint64
	pairs := memory[:0]
	for _, t := range m.Triangles {
		for c := range t {
			pairs = append(pairs, uint64(t[c])<<32|uint64(t[(c+1)%3]))
		}
	}
	slices.Sort(pairs)
	for i, t := range m.Triangles {
		for c := range t {
			if _, shared := slices.BinarySearch(pairs, uint64(t[(c+1)%3])<<32|uint64(t[c])); !shared {
				edges = append(edges, Edge{int32(i), int32(c)})
			}
		}
	}
	return edges
}

// joinNeighbors joins those of some flat surfaces that share an edge, and drops such edges from the borders.
func (a *Layout) joinNeighbors(groups grouping, surfaces []int32) {
	type owner struct{ surface, edge int32 }
	type edgeKey struct{ from, to [3]int32 }
	total := 0
	for _, i := range surfaces {
		total += len(a.Borders[i])
	}
	owners := make(map[edgeKey]owner, total)
	for _, i := range surfaces {
		for e, edge := range a.Borders[i] {
			from, to := edge.Ends(&a.Surfaces[i].Mesh)
			start, end := Snap(from.Position), Snap(to.Position)
			if other, found := owners[edgeKey{end, start}]; !found {
				owners[edgeKey{start, end}] = owner{i, int32(e)}
			} else if groups.join(i, other.surface) {
				a.Borders[i][e].Triangle = None
				if other.surface != i {
					a.Borders[other.surface][other.edge].Triangle = None
				}
			}
		}
	}
	for _, i := range surfaces {
		a.Borders[i] = slices.DeleteFunc(a.Borders[i], func(e Edge) bool { return e.Triangle == None })
	}
}

// Snap rounds a corner to the grid of drawn vertices, so that those of neighbours compare equal.
func Snap(p geom.Vec) (rounded [3]int32) {
	for axis, x := range p.Array() {
		rounded[axis] = int32(math.Floor(max(-1<<30, min(1<<30, float64(x/geom.VertexGrid)+0.5))))
	}
	return rounded
}

func (g grouping) root(i int32) int32 {
	for g[i].parent != i {
		g[i].parent = g[g[i].parent].parent
		i = g[i].parent
	}
	return i
}

// join merges two surfaces' groups if it can, and reports whether they are now one. It refuses a chart that would be
// mostly empty, or so large that one worker would be left alone with it.
func (g grouping) join(i, j int32) bool {
	const emptiest, largest, samePlane = 16, 1 << 16, 1 - 1e-5
	i, j = g.root(i), g.root(j)
	if i == j {
		return true
	}
	keep, other := &g[min(i, j)], &g[max(i, j)]
	bounds := keep.bounds.Union(other.bounds)
	texels := keep.rectangle(bounds)
	if keep.key != other.key || keep.normal.Dot(other.normal) < samePlane || texels > min(largest, emptiest*(keep.texels+other.texels)) {
		return false
	}
	keep.bounds, keep.longest, keep.texels = bounds, keep.longest.Max(other.longest), keep.texels+other.texels
	other.parent = keep.parent
	return true
}
