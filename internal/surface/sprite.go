package surface

import (
	"slices"

	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/geom"
)

// makeSprite orders a quad as the engine's autosprite deforms expect it. They rebuild the quad from
// its two shortest edges, and take the way that those run from the order of the indices.
func (b *builder) makeSprite(p *piece, place diag.Place) {
	if len(p.vertices) != 4 {
		b.log.Warnf("autosprite-not-a-quad", place, "paint one four-sided face, and the others with common/nodraw",
			"a face with the autosprite %s has %d corners and needs four, so it is left out", p.style.Shader.Name, len(p.vertices))
		p.indices = nil
		return
	}
	length := func(i int) float64 { return p.vertices[i].Position.Sub(p.vertices[(i+1)%4].Position).Len() }
	if length(0)+length(2) > length(1)+length(3)+geom.Rounding {
		p.vertices = slices.Concat(p.vertices[1:], p.vertices[:1])
	}
	p.indices = []int32{3, 0, 2, 2, 0, 1}
}
