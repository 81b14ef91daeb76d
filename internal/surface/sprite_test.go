package surface_test

import (
	"cmp"
	"slices"
	"testing"

	"github.com/gobsp/gobsp/internal/geom"
	lt "github.com/gobsp/gobsp/internal/testkit/leveltest"
	mt "github.com/gobsp/gobsp/internal/testkit/maptest"
)

// straightSprites counts the quads that autosprite2 keeps as rectangles, and fails for any other. The
// engine lays each of the two shortest edges one way if the indices run along it, and else the other.
func straightSprites(t *testing.T, l *lt.Level, shader string) (count int) {
	t.Helper()
	for _, s := range l.Surfaces(shader) {
		vertices, indices := l.Mesh(s)
		lt.Same(t, "six indices to four vertices", 4*len(indices), 6*len(vertices))
		for first := int32(0); int(first) < len(vertices); first += 4 {
			order := indices[first/4*6:][:6]
			var edges []geom.Vec
			for i := first; i < first+4; i++ {
				for j := i + 1; j < first+4; j++ {
					edge := vertices[i].Position.Sub(vertices[j].Position)
					for k := range 5 {
						if order[k] == i && order[k+1] == j {
							edge = vertices[j].Position.Sub(vertices[i].Position)
						}
					}
					edges = append(edges, edge)
				}
			}
			slices.SortStableFunc(edges, func(a, b geom.Vec) int { return cmp.Compare(a.Len(), b.Len()) })
			lt.Same(t, "the short edges lie one way", edges[0].Dot(edges[1]) > 0, true)
			count++
		}
	}
	return count
}

func TestAModelsSpritesAreNotTwisted(t *testing.T) {
	t.Parallel()
	for _, file := range []string{mt.BoxMD3, mt.BoxASE, mt.BoxOBJ} {
		for _, c := range []struct {
			scale, directive string
			top              float64
		}{{"1 1 2", "", 1}, {"1 -1 2", "", 1}, {"1 1 2", "q3map_invert", -1}} {
			m := room()
			m.Point("misc_model", 0, 0, 8, "model", file, "modelscale_vec", c.scale, "_remap", "*;textures/t/beam")
			l := lt.Build(t, m, script("beam", "deformVertexes autosprite2\n"+c.directive)).Quiet()
			lt.Same(t, file+": quads", straightSprites(t, l, "t/beam"), 6)
			lt.Same(t, file+": the top faces", l.One(3, 1, 72).Facing.Z, c.top)
		}
	}
}

func TestSpritesPairTheirOwnHalves(t *testing.T) {
	t.Parallel()
	// The halves of a quad, those of its back in between, and a lone triangle.
	const text = "usemtl textures/t/beam\nv 0 0 0\nv 8 0 0\nv 8 64 0\nv 0 64 0\nv 0 0 9\nf 1 2 3\nf 3 2 1\nf 1 2 5\nf 4 3 1\nf 1 3 4\n"
	m := room()
	m.Point("misc_model", 0, 0, 8, "model", "models/beam.obj")
	setup := script("beam", "deformVertexes autosprite2")
	setup.Files = mt.Files{"models/beam.obj": text}
	l := lt.Build(t, m, setup)
	lt.Same(t, "quads", straightSprites(t, l, "t/beam"), 2)
	l.Says("autosprite-not-a-quad", "1 triangles")
}
