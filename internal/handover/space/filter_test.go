package space

import (
	"slices"
	"testing"

	"github.com/gobsp/gobsp/internal/geom"
)

// The sphere around a square is tight toward its corners, so that is where its short cut could go wrong.
func TestAPlaneThatClipsOnlyACornerCutsIt(t *testing.T) {
	square := geom.Winding{geom.V(60000, 0, 0), geom.V(60064, 64, 0), geom.V(60128, 0, 0), geom.V(60064, -64, 0)}
	for _, epsilon := range []float64{geom.Rounding, geom.OnPlane} {
		for _, depth := range []float64{-1, -epsilon, 0, epsilon / 2, 2 * epsilon, 1} {
			for _, plane := range []geom.Plane{{Normal: geom.Axis(0), Dist: 60128 - depth}, {Normal: geom.Axis(0), Dist: 60000 + depth}} {
				cutter := Cutter{Tree: &Tree{Nodes: []Node{{plane, [2]int32{^0, ^1}}}}, Epsilon: epsilon}
				var got [2]geom.Winding
				for _, part := range cutter.Cut(nil, 0, square, geom.Axis(2)) {
					got[part.Leaf] = part.Winding
				}
				if front, back := square.Split(plane, epsilon); !slices.Equal(got[0], front) || !slices.Equal(got[1], back) {
					t.Errorf("%v cuts the square into %v; want %v and %v", plane, got, front, back)
				}
			}
		}
	}
}
