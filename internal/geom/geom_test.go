package geom

import (
	"math"
	"testing"
)

func TestPortableFunctionsFollowTheStandardOnes(t *testing.T) {
	t.Parallel()
	near := func(name string, x, got, want float64) {
		t.Helper()
		if math.Abs(got-want) > 1e-13*max(1, math.Abs(want)) {
			t.Errorf("%s(%g) = %g, want %g", name, x, got, want)
		}
	}
	for x := -20.0; x < 20; x += 0.037 {
		sin, cos := SinCosDegrees(x * (180 / math.Pi))
		near("sin", x, sin, math.Sin(x))
		near("cos", x, cos, math.Cos(x))
		near("atan2", x, Atan2(sin, cos), math.Atan2(sin, cos))
		near("acos", x, Acos(x/20), math.Acos(x/20))
		near("exp", x, Exp(x), math.Exp(x))
		near("log", x, Log(math.Exp(x)), x)
		near("pow", x, Pow(1.5, x), math.Pow(1.5, x))
	}
	if sin, cos := SinCosDegrees(-270); sin != 1 || cos != 0 {
		t.Errorf("a quarter turn gives %g, %g", sin, cos)
	}
}

func TestSplitKeepsAreaAndFacing(t *testing.T) {
	t.Parallel()
	square := Winding{V(0, 0, 0), V(0, 8, 0), V(8, 8, 0), V(8, 0, 0)}
	front, back := square.Split(Plane{V(1, 0, 0), 2}, 0.01)
	if front.AreaVector() != V(0, 0, 48) || back.AreaVector() != V(0, 0, 16) {
		t.Errorf("the halves are %v and %v", front, back)
	}
	if front, back := square.Split(Plane{V(0, 0, 1), 0}, 0.01); front != nil || back != nil {
		t.Errorf("a winding in the plane gave %v and %v", front, back)
	}
}

func TestBaseWindingFacesAsItsPlane(t *testing.T) {
	t.Parallel()
	for _, normal := range []Vec{V(0, 0, 1), V(-1, 0, 0), V(1, 2, -3).Unit()} {
		if got := BaseWinding(Plane{normal, 5}).AreaVector().Unit(); got.Dot(normal) < 0.999999 {
			t.Errorf("the winding for %v faces %v", normal, got)
		}
	}
}

func TestTessellateStaysWithinTolerance(t *testing.T) {
	t.Parallel()
	arch := Grid{Width: 3, Height: 3}
	for y := range 3 {
		for x, z := range []float64{0, 128, 0} {
			arch.Vertices = append(arch.Vertices, Vertex{Position: V(64*float64(x), 64*float64(y), z)})
		}
	}
	mesh := arch.Tessellate(4, 16)
	if mesh.Width != 5 || mesh.Height != 2 || mesh.At(2, 0).Position != V(64, 0, 64) {
		t.Errorf("got %d x %d points, with %v in the middle", mesh.Width, mesh.Height, mesh.At(2, 0).Position)
	}
}

func TestHullKeepsOnlyTheCorners(t *testing.T) {
	t.Parallel()
	points := []Vec{V(4, 4, 0), V(0, 0, 0), V(8, 8, 0), V(4, 0, 0), V(0, 8, 0), V(8, 0, 0), V(8, 8, 0), V(8.001, 4, 0)}
	if hull := Hull(points, V(0, 0, 1), SameDistance); len(hull) != 4 || hull.AreaVector() != V(0, 0, 64) {
		t.Errorf("got %v", hull)
	}
}

func TestSubtractLeavesTheRest(t *testing.T) {
	t.Parallel()
	square := func(low, high float64) Winding {
		return Winding{V(low, low, 0), V(low, high, 0), V(high, high, 0), V(high, low, 0)}
	}
	var arena Arena
	outside, inside := arena.Subtract(nil, square(0, 8), square(2, 5).EdgePlanes(nil, V(0, 0, 1)), Rounding)
	area := 0.0
	for _, w := range outside {
		area += w.Area()
	}
	if area != 55 || inside.Area() != 9 {
		t.Errorf("%g is outside and %g inside", area, inside.Area())
	}
}
