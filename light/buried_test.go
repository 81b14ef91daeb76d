package light_test

import (
	"testing"

	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/settings"
	"github.com/gobsp/gobsp/internal/testkit/maptest"
)

// lid returns a round, level patch that faces up, and fits a maptest.Cylinder of the same radius.
func lid(x, y, z, radius float64) maptest.Patch {
	round := [][2]float64{{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}, {1, 0}}
	return maptest.Grid(maptest.Wall, 3, len(round), func(i, j int) geom.Vec {
		return geom.V(x, y, z).AddScaled(geom.V(round[j][0], round[j][1], 0), radius*float64(i)/2)
	})
}

func TestWhatAPatchHidesDoesNotDarkenTheFloorBesideIt(t *testing.T) {
	t.Parallel()
	for name, shape := range map[string]func(x, y, radius float64) maptest.Group{
		"a boss": func(x, y, radius float64) maptest.Group {
			return maptest.Group{maptest.Cylinder(x, y, 0, 12, radius, maptest.Wall), lid(x, y, 12, radius)}
		},
		"a plate": func(x, y, radius float64) maptest.Group { return maptest.Group{lid(x, y, 2, radius)} },
	} {
		// The first outline passes through the centres of texels.
		for _, c := range [][3]float64{{0, 0, 64}, {5, -3, 71}, {-9, 7, 43}} {
			m := room(maptest.Wall, maptest.Wall, maptest.Wall, maptest.Wall, maptest.Wall, own)
			m.Add(shape(c[0], c[1], c[2]))
			b := bake(t, m, settings.Normal(), script("surfaceparm sky\nq3map_sun 1 1 1 100 0 90"))
			open, darkest := b.floor(200, 200).X, 255.0
			for degrees := 0.0; degrees < 360; degrees += 2 {
				sin, cos := geom.SinCosDegrees(degrees)
				for reach := c[2]; reach < c[2]+24; reach += 2 {
					darkest = min(darkest, b.look(geom.V(c[0]+reach*cos, c[1]+reach*sin, 100), geom.V(0, 0, -1)).X)
				}
			}
			if open < 50 || darkest < 0.98*open {
				t.Errorf("around %s at %v the light falls from %.1f to %.1f", name, c, open, darkest)
			}
		}
	}
}
