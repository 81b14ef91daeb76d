package tree

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/gobsp/gobsp/internal/geom"
)

func TestScoringGivesUpOnlyOnAPlaneThatCannotWin(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	point := func() geom.Vec { return geom.V(random.Float64(), random.Float64(), random.Float64()).Scale(100) }
	var faces []*face
	for range 300 {
		faces = append(faces, new(face{}.with(geom.Winding{point(), point(), point()})))
	}
	for _, rule := range []splitRule{roughRule(), fineRule(geom.Vec{}, nil)} {
		for _, normal := range []geom.Vec{geom.Axis(1), geom.V(1, 2, 3).Unit()} {
			c := chooser{planes: []geom.Plane{{Normal: normal, Dist: 50}}, rule: rule}
			full := c.score(candidate{faces: 3}, faces, math.Inf(-1))
			if got := c.score(candidate{faces: 3}, faces, math.Nextafter(full, math.Inf(-1))); got != full {
				t.Errorf("a plane that just wins scores %v; want %v", got, full)
			}
			if got := c.score(candidate{faces: 3}, faces, full+50); got > full+50 {
				t.Errorf("a plane that loses scores %v, against %v", got, full+50)
			}
		}
	}
}
