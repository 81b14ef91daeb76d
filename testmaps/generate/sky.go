package main

import (
	"math"

	"github.com/gobsp/gobsp/internal/geom"
)

const skySize = 384

// The sun stands where the sky's shader says.
const sunYaw, sunElevation = 236, 44

// skyBox paints each side of the box, turned as the engine draws it.
func skyBox() map[string]painter {
	sun := geom.NewTransform(geom.V(1, 1, 1), -sunElevation, sunYaw, 0, geom.Vec{}).Point(geom.Axis(0))
	side := func(ahead, up geom.Vec) painter {
		right := ahead.Cross(up)
		return func(u, v float64) rgb {
			return skyColor(ahead.AddScaled(right, 2*u-1).AddScaled(up, 1-2*v).Unit(), sun)
		}
	}
	x, y, z := geom.Axis(0), geom.Axis(1), geom.Axis(2)
	return map[string]painter{"rt": side(x, z), "lf": side(x.Neg(), z), "bk": side(y, z), "ft": side(y.Neg(), z),
		"up": side(z, x.Neg()), "dn": side(z.Neg(), x)}
}

func skyColor(toward, sun geom.Vec) rgb {
	c := hex(0xffd9a8).Lerp(hex(0x8fb6e0), ramp(0, 0.38, toward.Z)).Lerp(hex(0x3566b8), ramp(0.2, 0.85, toward.Z))
	if toward.Z <= 0 {
		return c
	}
	// The clouds lie on a ceiling, and are brighter on the side of the sun.
	u, v := 0.11*toward.X/(toward.Z+0.2), 0.2*toward.Y/(toward.Z+0.2)
	cover := clouds(u, v, 9, 11)
	lit := clamp(0.6 + 6*(cover-clouds(u+0.008*sun.X, v+0.008*sun.Y, 9, 11)))
	c = c.Lerp(hex(0xb9a8bc).Lerp(hex(0xfff0dc), lit), ramp(0.5, 0.68, cover)*ramp(0, 0.15, toward.Z))
	away := toward.Sub(sun).Len()
	return c.Lerp(hex(0xfff4d6), clamp(math.Exp(-4*away)+ramp(0.07, 0.04, away)))
}
