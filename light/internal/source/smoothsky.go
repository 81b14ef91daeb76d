package source

import (
	"math"

	"github.com/gobsp/gobsp/internal/asset/shader"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/settings"
	"github.com/gobsp/gobsp/light/internal/tuning"
)

// partsOfSun returns into how many each of a dome's suns is divided.
func partsOfSun(suns int, options *settings.Light) int {
	if !options.SmoothSky || suns == 0 {
		return 1
	}
	return max(1, (tuning.SmoothDome+suns/2)/suns)
}

// spreadOverCell returns directions that fill the part of a dome which its sun of some number stands for. Every part
// keeps its light, so floors and walls stay as bright as they were. More rings of suns would not do that.
func spreadOverCell(dome shader.SkyLight, sun geom.Vec, number, parts int) []geom.Vec {
	if parts == 1 {
		return []geom.Vec{sun}
	}
	yaw, elevation := anglesOf(sun)
	height, width := 90/float64(dome.Iterations), 90/float64(max(1, dome.Iterations-1))
	directions := make([]geom.Vec, parts)
	for i := range directions {
		// The turn goes on from one cell to the next, so that no two have their suns in a row.
		_, turn := math.Modf(float64(float64(number*parts+i) * (GoldenAngle / 360)))
		share := (float64(i) + 0.5) / float64(parts)
		if pole := math.Abs(sun.Z) == 1; pole {
			directions[i] = Direction(360*turn, math.Copysign(90-float64(height*math.Sqrt(share)), sun.Z))
		} else {
			up := elevation + float64(height*(share-0.5))
			directions[i] = Direction(yaw+float64(width*(turn-0.5)), min(max(up, dome.Lowest), dome.Highest))
		}
	}
	return directions
}
