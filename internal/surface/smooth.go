package surface

import (
	"slices"

	"github.com/gobsp/gobsp/internal/geom"
)

// smooth bends the normals where pieces meet at less than their shade angle, so that light runs on
// across the crease.
func (b *builder) smooth(pieces []piece) {
	type corner struct {
		vertex *geom.Vertex
		normal geom.Vec
		cosine float64
	}
	var corners []corner
	for i := range pieces {
		if p := &pieces[i]; p.style.shadeAngle > 0 {
			_, cosine := geom.SinCosDegrees(min(p.style.shadeAngle, 180))
			for j := range p.vertices {
				corners = append(corners, corner{&p.vertices[j], p.vertices[j].Normal, cosine})
			}
		}
	}
	var positions pointSet
	positions.reset(len(corners))
	groups := groupBy(corners, func(c corner) uint64 { return uint64(positions.number(snap(c.vertex.Position))) })
	each(b, len(groups), func(distinct *[]geom.Vec, i int) {
		for _, mine := range groups[i] {
			// Each distinct normal counts once, however many triangles share it.
			var sum geom.Vec
			*distinct = (*distinct)[:0]
			for _, other := range groups[i] {
				if other.normal.Dot(mine.normal) > max(mine.cosine, other.cosine)+geom.Rounding &&
					!slices.ContainsFunc(*distinct, func(n geom.Vec) bool { return n.Dot(other.normal) > sameNormal }) {
					*distinct, sum = append(*distinct, other.normal), sum.Add(other.normal)
				}
			}
			if sum.Dot(mine.normal) > geom.Rounding {
				mine.vertex.Normal = sum.Unit()
			}
		}
	})
}
