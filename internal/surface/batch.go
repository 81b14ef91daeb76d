package surface

import (
	"slices"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/geom"
)

// batch puts pieces that touch and can be drawn together into one surface, within the engine's
// limits. The finished surfaces in whole are appended to the result.
func (b *builder) batch(pieces []piece, whole []Surface) []Surface {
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
	each(b, len(groups), func(g *batcher, i int) {
		first := groups[i][0]
		g.kind, g.vertices, g.indices, g.reach = bsp.Planar, limits.PlanarVertices, limits.Indices, first.style.maxExtent()
		if first.plane != noPlane {
			g.reach = min(g.reach, longestFlatBatch)
		}
		if first.style.Shader.Autosprite {
			g.vertices = 4
		}
		batches[i] = g.gather(groups[i])
	})
	return slices.Concat(append(batches, whole)...)
}

// batchKey is the same for pieces in one plane, or, across creases, for those whose lightmap is
// projected along the same axis.
func batchKey(p *piece) uint64 {
	way := uint64(p.plane) + 8
	if p.plane == noPlane {
		way = 0
		axis := p.normal.MajorAxis()
		if p.style.SampleSize > 0 && p.style.Shader.LightmapAxis == (geom.Vec{}) {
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
