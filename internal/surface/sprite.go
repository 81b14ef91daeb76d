package surface

import (
	"cmp"
	"slices"

	"github.com/gobsp/gobsp/bsp"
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
	p.orderSprite()
}

// spriteIndices runs along the first short edge of a quad, and not along the second.
func spriteIndices() []int32 { return []int32{3, 0, 2, 2, 0, 1} }

// orderSprite takes four clockwise corners.
func (p *piece) orderSprite() {
	length := func(i int) float64 { return p.vertices[i].Position.Sub(p.vertices[(i+1)%4].Position).Len() }
	if length(0)+length(2) > length(1)+length(3)+geom.Rounding {
		p.vertices = slices.Concat(p.vertices[1:], p.vertices[:1])
	}
	p.indices = spriteIndices()
}

// modelSprites pairs the triangles of a mesh into quads, each with four vertices of its own.
func (b *builder) modelSprites(mesh *piece, place diag.Place) (soups []Surface) {
	quads, unpaired := pairTriangles(mesh.triangles())
	if unpaired > 0 {
		b.log.Warnf("autosprite-not-a-quad", place, "build that part of the model of separate quads",
			"a model has %d triangles with the autosprite %s that form no quads, so they are left out", unpaired, mesh.style.Shader.Name)
	}
	limits := b.scene.Game.Limits
	for some := range slices.Chunk(quads, max(1, min(limits.SoupVertices/4, limits.Indices/6))) {
		soup := Surface{Style: mesh.style, Type: bsp.TriangleSoup, Original: -1}
		for _, quad := range some {
			quad.orderSprite()
			for _, index := range quad.indices {
				soup.Indices = append(soup.Indices, int32(len(soup.Vertices))+index)
			}
			soup.Vertices = append(soup.Vertices, quad.vertices...)
		}
		soups = append(soups, soup)
	}
	return soups
}

// pairTriangles joins each triangle to a neighbour, across its longest edge if it can.
func pairTriangles(triangles []*piece) (quads []piece, unpaired int) {
	// An edge has few triangles, unless quads are stacked in one place.
	const mostTried = 8
	type edge struct{ triangle, start int }
	corner := func(e edge, ahead int) geom.Vertex { return triangles[e.triangle].vertices[(e.start+ahead)%3] }
	length := func(e edge) float64 { return corner(e, 0).Position.Sub(corner(e, 1).Position).Len() }
	free := map[[2]geom.Vec][]edge{}
	for i := range triangles {
		for _, e := range []edge{{i, 0}, {i, 1}, {i, 2}} {
			ends := [2]geom.Vec{corner(e, 0).Position, corner(e, 1).Position}
			free[ends] = append(free[ends], e)
		}
	}
	taken := make([]bool, len(triangles))
	for i := range triangles {
		own := []edge{{i, 0}, {i, 1}, {i, 2}}
		slices.SortStableFunc(own, func(x, y edge) int { return cmp.Compare(length(y), length(x)) })
		for j := 0; j < len(own) && !taken[i]; j++ {
			from, to, apex := corner(own[j], 0), corner(own[j], 1), corner(own[j], 2)
			back := [2]geom.Vec{to.Position, from.Position}
			for len(free[back]) > 0 && taken[free[back][0].triangle] {
				free[back] = free[back][1:]
			}
			// A triangle with the same apex is the back of this one.
			others := free[back][:min(len(free[back]), mostTried)]
			if k := slices.IndexFunc(others, func(e edge) bool { return !taken[e.triangle] && corner(e, 2).Position != apex.Position }); k >= 0 {
				taken[i], taken[others[k].triangle] = true, true
				quads = append(quads, piece{vertices: []geom.Vertex{to, apex, from, corner(others[k], 2)}})
			}
		}
	}
	return quads, len(triangles) - 2*len(quads)
}

// isSprites reports whether a surface is made of quads in the order of orderSprite.
func (s *Surface) isSprites() bool {
	return s.Shader.Autosprite && len(s.Indices) >= 6 && 4*len(s.Indices) == 6*len(s.Vertices) && slices.Equal(s.Indices[:6], spriteIndices())
}
