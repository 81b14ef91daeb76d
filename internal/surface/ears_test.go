package surface

import (
	"slices"
	"testing"

	"github.com/gobsp/gobsp/internal/geom"
)

// Vertex light depends on the diagonals, so they must run as in the maps that mappers have tuned.
func TestAStripTakesThePointsAlongAnEdgeFirst(t *testing.T) {
	t.Parallel()
	var outline []geom.Vertex
	for _, p := range [][2]float64{{0, 0}, {0, 64}, {32, 64}, {64, 64}, {128, 64}, {128, 0}} {
		outline = append(outline, geom.Vertex{Position: geom.V(p[0], p[1], 0)})
	}
	got := new(triangulator).triangles(outline, geom.Axis(2))
	if want := []int32{5, 0, 4, 4, 0, 3, 3, 0, 2, 2, 0, 1}; !slices.Equal(got, want) {
		t.Errorf("the triangles are %v, want %v", got, want)
	}
}
