package surface

import (
	"slices"

	"github.com/gobsp/gobsp/internal/asset/shader"
	"github.com/gobsp/gobsp/internal/geom"
)

// emits reports whether a shader gives light. Each triangle of such a face is a light with its own
// cut-off, so other triangles would change the look that the mapper has tuned. These faces are
// therefore neither merged nor trimmed, and are cut into triangles as q3map2 cuts them.
func emits(s *shader.Shader) bool { return s.SurfaceLight > 0 }

// cutEmitter makes a strip that starts at the lowest corner, or at the first one after it that
// gives no slivers. Failing that, it makes a fan around the centre.
func (p *piece) cutEmitter(corners geom.Winding) {
	n := len(p.vertices)
	lowest, added := 0, make([]bool, n)
	for i := range p.vertices {
		at := p.vertices[i].Position
		added[i] = !slices.ContainsFunc(corners, func(c geom.Vec) bool { return snap(c) == at })
		if at.Compare(p.vertices[lowest].Position) < 0 {
			lowest = i
		}
	}
	for turn := range n {
		p.indices = p.strip((lowest+turn)%n, added)
		if p.indices != nil {
			return
		}
	}
	center := p.vertices[0]
	for i := 1; i < n; i++ {
		center = center.Lerp(p.vertices[i], 1/float64(i+1))
	}
	p.vertices = append(p.vertices, center)
	for i := range n {
		if triangle := []int32{int32(n), int32(i), int32((i + 1) % n)}; triangleAt(p.vertices, triangle).AreaVector().Dot(p.normal) > geom.Rounding {
			p.indices = append(p.indices, triangle...)
		}
	}
}

// strip walks round the outline both ways at once, in turns, but takes a point that was added on an
// edge before it takes a corner. It returns nil if a triangle is a sliver.
func (p *piece) strip(start int, added []bool) []int32 {
	n := len(p.vertices)
	indices := make([]int32, 0, 3*(n-2))
	ahead, behind, back := start, (start+n-1)%n, false
	for range n - 2 {
		next, before := (ahead+1)%n, (behind+n-1)%n
		back = !back
		if added[next] != added[before] {
			back = added[before]
		}
		triangle := []int32{int32(behind), int32(ahead), int32(next)}
		if back {
			triangle[2], behind = int32(before), before
		} else {
			ahead = next
		}
		if isSliver(triangleAt(p.vertices, triangle), p.normal) {
			return nil
		}
		indices = append(indices, triangle...)
	}
	return indices
}

func isSliver(triangle geom.Winding, normal geom.Vec) bool {
	area := triangle.AreaVector().Dot(normal)
	sides := []float64{triangle[1].Sub(triangle[0]).Len(), triangle[2].Sub(triangle[1]).Len(), triangle[0].Sub(triangle[2]).Len()}
	slices.Sort(sides)
	return area <= sliverArea || 2*area <= sides[1]*sides[2]*sliverSine
}
