package leveltest

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/query"
	"github.com/gobsp/gobsp/trace"
)

// Leaf returns the leaf at a point.
func (l *Level) Leaf(x, y, z float32) bsp.Leaf {
	return l.File.Leafs[l.World.LeafAt([3]float32{x, y, z})]
}

// Contents returns what fills a point, apart from the bits that only steer the compiler.
func (l *Level) Contents(x, y, z float32) bsp.Contents {
	return l.World.PointContents([3]float32{x, y, z}) & query.GameContents(l.File.Format)
}

// Drop returns where a point that falls from a height comes to rest.
func (l *Level) Drop(x, y, z float32) trace.Result {
	return l.World.Trace(trace.Query{From: [3]float32{x, y, z}, To: [3]float32{x, y, z - 4096}, Mask: query.Mask(l.File.Format, trace.MaskPlayer)})
}

// Hit is a point on a drawn surface.
type Hit struct {
	geom.Vertex
	// Shader leaves out "textures/".
	Shader  string
	Number  int
	Surface bsp.Surface
	// Facing is the normal of the triangle.
	Facing geom.Vec
}

// Drawn returns the surfaces of any model that pass through a point.
func (l *Level) Drawn(x, y, z float64) []Hit {
	const near = 0.2
	p := geom.V(x, y, z)
	var hits []Hit
	for number, s := range l.File.Surfaces {
		for t := range query.Triangles(l.Mesh(s)) {
			u, v := t.Weights(p)
			normal := t.Winding().AreaVector().Unit()
			if min(u, v, 1-u-v) >= -geom.Rounding && math.Abs(p.Sub(t[0].Position).Dot(normal)) <= near {
				name := strings.TrimPrefix(l.File.Shaders[s.Shader].Name, "textures/")
				hits = append(hits, Hit{t.Blend(u, v), name, number, s, normal})
				break
			}
		}
	}
	return hits
}

// One returns the only surface at a point, or fails the test.
func (l *Level) One(x, y, z float64) Hit {
	l.t.Helper()
	hits := l.Drawn(x, y, z)
	if len(hits) != 1 {
		l.t.Fatalf("%d surfaces are drawn at %g %g %g, want one: %v", len(hits), x, y, z, hits)
	}
	return hits[0]
}

// Mesh returns the triangles that a surface draws.
func (l *Level) Mesh(s bsp.Surface) ([]geom.Vertex, []int32) {
	if query.Flagged(l.File, s.Shader, bsp.SurfaceNoDraw) {
		return nil, nil
	}
	if s.Type == bsp.Patch {
		// Tests ask about exact points, so the curve is followed more closely than query.Mesh does.
		grid := query.Controls(l.File, &s).Tessellate(0.05, 64)
		return grid.Vertices, grid.Triangles()
	}
	return query.Mesh(l.File, &s)
}

// Surfaces returns those with a shader, whose name leaves out "textures/".
func (l *Level) Surfaces(shader string) []bsp.Surface {
	return slices.DeleteFunc(slices.Clone(l.File.Surfaces), func(s bsp.Surface) bool { return l.File.Shaders[s.Shader].Name != "textures/"+shader })
}

// Triangles counts those of a shader's planar surfaces and soups.
func (l *Level) Triangles(shader string) int {
	count := 0
	for _, s := range l.Surfaces(shader) {
		count += int(s.Indices.Count / 3)
	}
	return count
}

// Same fails the test unless two values are equal.
func Same[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

// Near fails the test unless two numbers are within a tolerance.
func Near[T float32 | float64](t testing.TB, what string, got, want, tolerance T) {
	t.Helper()
	if !(math.Abs(float64(got-want)) <= float64(tolerance)) {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

// SameST fails the test unless texture coordinates agree, whole repeats aside.
func SameST(t testing.TB, what string, got [2]float64, s, tt float64) {
	t.Helper()
	if !(math.Abs(math.Remainder(got[0]-s, 1))+math.Abs(math.Remainder(got[1]-tt, 1)) < 0.002) {
		t.Errorf("%s: got %v, want %v %v", what, got, s, tt)
	}
}
