package maptest

import (
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/parse"
)

// Patch is a curved surface.
type Patch parse.Patch

func (p Patch) addTo(e *parse.Entity) {
	p.Number = len(e.Brushes) + len(e.Patches)
	e.Patches = append(e.Patches, parse.Patch(p))
}

// Grid returns a patch with the texture stretched once over it. Its front is (as i grows) × (as j grows).
func Grid(shader string, width, height int, at func(i, j int) geom.Vec) Patch {
	p := Patch{Shader: shader, Width: width, Height: height}
	for j := range height {
		for i := range width {
			st := [2]float64{float64(i) / float64(width-1), float64(j) / float64(height-1)}
			p.Points = append(p.Points, parse.ControlPoint{Position: at(i, j).Array(), ST: st})
		}
	}
	return p
}

// Hump returns a patch that faces up. It is at z0 along its west and east edges and at z1 between them.
func Hump(x0, y0, z0, x1, y1, z1 float64, shader string) Patch {
	return Grid(shader, 3, 3, func(i, j int) geom.Vec {
		return geom.V([]float64{x0, (x0 + x1) / 2, x1}[i], []float64{y0, (y0 + y1) / 2, y1}[j], []float64{z0, 2*z1 - z0, z0}[i])
	})
}

// Cylinder returns an upright tube that faces outward, with open ends.
func Cylinder(x, y, z0, z1, radius float64, shader string) Patch {
	round := [][2]float64{{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}, {1, 0}}
	return Grid(shader, len(round), 3, func(i, j int) geom.Vec {
		return geom.V(x, y, []float64{z0, (z0 + z1) / 2, z1}[j]).AddScaled(geom.V(round[i][0], round[i][1], 0), radius)
	})
}
