package decompile

import (
	"math"
	"strconv"

	"github.com/gobsp/gobsp/internal/geom"
)

// fineSteps to the unit keep all that a float32 can say at the scale of a map.
const fineSteps = 1e6

// round also turns -0 into 0.
func round(x, steps float64) float64 { return float64(math.Round(x*steps)/steps) + 0 }

func rounded(v geom.Vec, steps float64) geom.Vec {
	return geom.V(round(v.X, steps), round(v.Y, steps), round(v.Z, steps))
}

// widen returns the shortest decimal that a stored number stands for: 0.1, not 0.10000000149.
// What is no number, or is absurdly large, becomes 0.
func widen(x float32) float64 {
	wide, err := strconv.ParseFloat(strconv.FormatFloat(float64(x), 'g', -1, 32), 64)
	if err != nil || math.IsNaN(wide) || math.Abs(wide) > 1e8 {
		return 0
	}
	return wide
}

// simplest returns the roundest decimal within a tolerance of x, as the mapper probably typed it.
func simplest(x, tolerance float64) float64 {
	for steps := 1.0; steps < 1e12; steps *= 10 {
		if simple := round(x, steps); math.Abs(simple-x) <= tolerance {
			return simple
		}
	}
	return x
}
