package area

import (
	"slices"

	"github.com/gobsp/gobsp/internal/geom"
)

// A planner finds convex outlines as seen from above. It is asked for many small ones, so it keeps its memory.
type planner struct{ points, outline geom.Winding }

// hull returns the clockwise outline of the points, which is valid until the next call.
func (p *planner) hull() geom.Winding {
	// No edge that a mapper draws is likely to be at right angles to this direction.
	along := func(v geom.Vec) float64 { return v.X + float64(0.3719*v.Y) }
	slices.SortFunc(p.points, func(a, b geom.Vec) int {
		if along(a) < along(b) {
			return -1
		}
		return 1
	})
	out := p.outline[:0]
	for range 2 {
		fixed := len(out)
		for _, v := range p.points {
			for len(out) >= fixed+2 && !turnsRight(out[len(out)-2], out[len(out)-1], v) {
				out = out[:len(out)-1]
			}
			out = append(out, v)
		}
		out = out[:len(out)-1]
		slices.Reverse(p.points)
	}
	p.outline = out
	return out
}

func turnsRight(a, b, c geom.Vec) bool {
	return float64((b.Y-a.Y)*(c.X-a.X))-float64((b.X-a.X)*(c.Y-a.Y)) > geom.Rounding
}

// perimeter returns the length of an outline as seen from above.
func perimeter(w geom.Winding) (sum float64) {
	for i, p := range w {
		sum += Flat(p.Sub(w[(i+1)%len(w)])).Len()
	}
	return sum
}
