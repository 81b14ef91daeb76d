package surface

import (
	"slices"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/geom"
)

// A batcher joins pieces into surfaces. It starts each from one piece, and adds those that share a vertex position.
type batcher struct {
	kind bsp.SurfaceType
	// vertices, indices and reach bound each surface.
	vertices, indices int
	reach             float64

	positions pointSet
	// links has an entry for each vertex of each piece. latest holds the head of the list for each position.
	links  []vertexLink
	latest []int32
	states []pieceState
	queue  []int32
	// growing is the surface under way, in memory that is used again for the next.
	growing Surface
	first   *piece
	bounds  geom.Box
	made    []Surface
}

// A vertexLink is one vertex of a piece. The vertices at one position form a list through before, which ends with 0.
type vertexLink struct{ piece, position, before int32 }

type pieceState struct {
	firstLink int
	// triedBy identifies the last surface that tried to add this piece: it is the index of its first piece, plus one.
	triedBy int
	taken   bool
}

func (g *batcher) gather(pieces []*piece) []Surface {
	if len(pieces) == 1 {
		return []Surface{g.whole(pieces[0])}
	}
	g.link(pieces)
	g.made, g.growing.Style = g.made[:0], nil
	for first, p := range pieces {
		if g.states[first].taken {
			continue
		}
		// A soup has no lightmap to keep in one piece, so it also takes pieces that do not touch it.
		if g.kind != bsp.TriangleSoup || g.growing.Style == nil || !g.add(p) {
			g.close()
			g.open(p)
		}
		g.spread(pieces, first)
	}
	g.close()
	return slices.Clone(g.made)
}

func (g *batcher) link(pieces []*piece) {
	total := 0
	for _, p := range pieces {
		total += len(p.vertices)
	}
	g.positions.reset(total)
	g.latest, g.states, g.links = cleared(g.latest, total), cleared(g.states, len(pieces)), cleared(g.links, total+1)[:1]
	for i, p := range slices.Backward(pieces) {
		g.states[i].firstLink = len(g.links)
		for j := range p.vertices {
			position := g.positions.number(p.vertices[j].Position)
			g.links = append(g.links, vertexLink{int32(i), position, g.latest[position]})
			g.latest[position] = int32(len(g.links) - 1)
		}
	}
}

// spread adds whatever fits of the pieces that are joined to one that has just been added.
func (g *batcher) spread(pieces []*piece, first int) {
	g.states[first].taken = true
	g.queue = append(g.queue[:0], int32(first))
	for n := 0; n < len(g.queue); n++ {
		from := g.queue[n]
		for _, own := range g.links[g.states[from].firstLink:][:len(pieces[from].vertices)] {
			g.addAt(own.position, pieces, first)
		}
	}
}

// addAt tries the pieces at one position, and drops those that are taken from its chain.
func (g *batcher) addAt(position int32, pieces []*piece, first int) {
	// This bounds the search where very many pieces are stacked at one position. Those not tried join a later surface.
	const mostMisfits = 32
	for link, misfits := &g.latest[position], 0; *link > 0 && misfits < mostMisfits; {
		t := &g.links[*link]
		state := &g.states[t.piece]
		if !state.taken && state.triedBy != first+1 {
			state.triedBy, state.taken = first+1, g.add(pieces[t.piece])
			if state.taken {
				g.queue = append(g.queue, t.piece)
			}
		}
		if state.taken {
			*link = t.before
		} else {
			link, misfits = &t.before, misfits+1
		}
	}
}

// whole returns a surface that has a piece's own vertices.
func (g *batcher) whole(p *piece) Surface {
	return Surface{Style: p.style, Type: g.kind, Vertices: p.vertices, Indices: p.indices, Normal: p.normal, Original: -1}
}

func (g *batcher) open(p *piece) {
	vertices, indices := append(g.growing.Vertices[:0], p.vertices...), append(g.growing.Indices[:0], p.indices...)
	g.growing, g.bounds, g.first = g.whole(p), p.bounds(), p
	g.growing.Vertices, g.growing.Indices = vertices, indices
}

func (g *batcher) close() {
	switch s := g.growing; {
	case s.Style == nil:
	case len(s.Indices) == len(g.first.indices):
		g.made = append(g.made, g.whole(g.first))
	default:
		s.Vertices, s.Indices = slices.Clone(s.Vertices), slices.Clone(s.Indices)
		g.made = append(g.made, s)
	}
}

// add reports whether a piece fits the growing surface.
func (g *batcher) add(p *piece) bool {
	s, bounds := &g.growing, g.bounds.Union(p.bounds())
	if len(s.Indices)+len(p.indices) > g.indices || longestSide(bounds) > max(g.reach, longestSide(g.bounds)) {
		return false
	}
	places, count := make([]int32, 0, 16), len(s.Vertices)
	for i := range p.vertices {
		place := findVertex(s.Vertices, &p.vertices[i])
		if place < 0 {
			place, count = count, count+1
		}
		places = append(places, int32(place))
	}
	if count > g.vertices {
		return false
	}
	for i, place := range places {
		if int(place) == len(s.Vertices) {
			s.Vertices = append(s.Vertices, p.vertices[i])
		}
	}
	for _, index := range p.indices {
		s.Indices = append(s.Indices, places[index])
	}
	g.bounds = bounds
	return true
}

// findVertex looks only among the latest vertices, where a neighbour's are.
func findVertex(vertices []geom.Vertex, v *geom.Vertex) int {
	const latest = 128
	for i := len(vertices) - 1; i >= max(0, len(vertices)-latest); i-- {
		if vertices[i].Position == v.Position && vertices[i] == *v {
			return i
		}
	}
	return -1
}
