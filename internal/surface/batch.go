package surface

import (
	"slices"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/geom"
)

// batch puts pieces that touch and can be drawn together into one surface, within the engine's limits.
func (b *builder) batch(pieces []piece) []Surface {
	limits := b.scene.Game.Limits
	all := make([]*piece, 0, len(pieces))
	for i := range pieces {
		if p := &pieces[i]; len(p.vertices) <= limits.PlanarVertices && len(p.indices) <= limits.Indices {
			all = append(all, p)
		} else {
			all = append(all, p.triangles()...)
		}
	}
	groups := groupBy(all, batchKey)
	batches := make([][]Surface, len(groups))
	each(b, len(groups), func(g *gatherer, i int) {
		first := groups[i][0]
		g.kind, g.vertices, g.indices, g.reach = bsp.Planar, limits.PlanarVertices, limits.Indices, first.style.reach()
		if first.plane != noPlane {
			// Pieces that stay apart cost a surface each, and save their triangles when out of view.
			const neighbourhood = 384
			g.reach = min(g.reach, neighbourhood)
		}
		if first.style.Shader.Autosprite {
			g.vertices = 4
		}
		batches[i] = g.gather(groups[i])
	})
	return slices.Concat(batches...)
}

// batchKey is the same for pieces in one plane, or, across creases, for those whose lightmap is
// projected along the same axis.
func batchKey(p *piece) uint64 {
	way := uint64(p.plane) + 8
	if p.plane == noPlane {
		way = 0
		if axis := p.normal.MajorAxis(); p.style.SampleSize > 0 && p.style.Shader.LightmapAxis == (geom.Vec{}) {
			way = uint64(2*axis + 1)
			if p.normal.At(axis) < 0 {
				way++
			}
		}
	}
	return uint64(p.style.number)<<32 | way
}

// triangles returns a piece for each triangle that has an area.
func (p *piece) triangles() []*piece {
	pieces := make([]*piece, 0, len(p.indices)/3)
	order := []int32{0, 1, 2}
	for corners := range slices.Chunk(p.indices, 3) {
		vertices := []geom.Vertex{p.vertices[corners[0]], p.vertices[corners[1]], p.vertices[corners[2]]}
		if triangle := triangleAt(vertices, order); hasArea(triangle) {
			normal := p.normal
			if p.plane == noPlane {
				normal = triangle.AreaVector().Unit()
			}
			pieces = append(pieces, &piece{style: p.style, vertices: vertices, indices: order, normal: normal, plane: p.plane})
		}
	}
	return pieces
}

func triangleAt(vertices []geom.Vertex, corners []int32) geom.Winding {
	return geom.Winding{vertices[corners[0]].Position, vertices[corners[1]].Position, vertices[corners[2]].Position}
}

// A gatherer grows surfaces from pieces, outward from a first one.
type gatherer struct {
	kind bsp.SurfaceType
	// vertices, indices and reach bound each surface.
	vertices, indices int
	reach             float64
}

// A touch is one vertex of a piece, in a chain of all those at its position.
type touch struct{ piece, next int32 }

func (g *gatherer) gather(pieces []*piece) []Surface {
	if len(pieces) == 1 {
		return []Surface{g.start(pieces[0])}
	}
	total := 0
	for _, p := range pieces {
		total += len(p.vertices)
	}
	positions, touches, chains := newPointSet(total), make([]touch, 1, total+1), make([]int32, total)
	for i, p := range slices.Backward(pieces) {
		for j := range p.vertices {
			at := positions.number(p.vertices[j].Position)
			touches, chains[at] = append(touches, touch{int32(i), chains[at]}), int32(len(touches))
		}
	}
	var surfaces []Surface
	taken, tried := make([]bool, len(pieces)), make([]int, len(pieces))
	for first := range pieces {
		if taken[first] {
			continue
		}
		taken[first] = true
		// A soup has no lightmap to keep in one piece, so it fills up with whatever comes next.
		if g.kind != bsp.TriangleSoup || len(surfaces) == 0 || !g.add(&surfaces[len(surfaces)-1], pieces[first]) {
			surfaces = append(surfaces, g.start(pieces[first]))
		}
		s := &surfaces[len(surfaces)-1]
		for queue := []*piece{pieces[first]}; len(queue) > 0; queue = queue[1:] {
			for j := range queue[0].vertices {
				for t := chains[positions.number(queue[0].vertices[j].Position)]; t > 0; t = touches[t].next {
					if i := touches[t].piece; !taken[i] && tried[i] != first+1 {
						if tried[i], taken[i] = first+1, g.add(s, pieces[i]); taken[i] {
							queue = append(queue, pieces[i])
						}
					}
				}
			}
		}
	}
	return surfaces
}

func (g *gatherer) start(p *piece) Surface {
	return Surface{Style: p.style, Type: g.kind, Vertices: slices.Clip(p.vertices), Indices: slices.Clip(p.indices),
		Normal: p.normal, Group: p.bounds(), Original: -1}
}

// add reports whether a piece fits. While a surface grows, its Group holds its bounds.
func (g *gatherer) add(s *Surface, p *piece) bool {
	bounds := s.Group.Union(p.bounds())
	if len(s.Indices)+len(p.indices) > g.indices || longestSide(bounds) > max(g.reach, longestSide(s.Group)) {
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
	s.Group = bounds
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
