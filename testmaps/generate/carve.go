package main

import (
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/testkit/maptest"
)

// space is a box of air, with the shaders of what surrounds it.
type space struct {
	geom.Box
	floor, walls, ceiling string
}

func air(x0, y0, z0, x1, y1, z1 float64, floor, walls, ceiling string) space {
	return space{geom.Box{Min: geom.V(x0, y0, z0), Max: geom.V(x1, y1, z1)}, floor, walls, ceiling}
}

// enclose returns structural brushes that seal the spaces and leave them open where they touch.
// No two overlap, and their hidden sides are caulk.
func enclose(spaces []space) maptest.Group {
	const thickness = 16
	var taken []geom.Box
	for _, s := range spaces {
		taken = append(taken, s.Box)
	}
	var brushes maptest.Group
	for _, s := range spaces {
		for d := maptest.West; d <= maptest.Top; d++ {
			pieces := []geom.Box{slabBeside(s.Box, d, thickness)}
			for _, other := range taken {
				pieces = subtract(pieces, other)
			}
			taken = append(taken, pieces...)
			for _, piece := range pieces {
				brushes = append(brushes, boxBrush(piece, shadersFacing(piece, spaces)...))
			}
		}
	}
	return brushes
}

func boxBrush(b geom.Box, shaders ...string) maptest.Brush {
	return maptest.Box(b.Min.X, b.Min.Y, b.Min.Z, b.Max.X, b.Max.Y, b.Max.Z, shaders...)
}

func slabBeside(b geom.Box, d maptest.Direction, thickness float64) geom.Box {
	axis := int(d) / 2
	from := b.Min.At(axis) - thickness
	if d%2 == 1 {
		from = b.Max.At(axis)
	}
	return geom.Box{Min: b.Min.With(axis, from), Max: b.Max.With(axis, from+thickness)}
}

func shareVolume(a, b geom.Box) bool { return a.Grow(-0.25).Overlaps(b) }

func subtract(boxes []geom.Box, hole geom.Box) []geom.Box {
	var rest []geom.Box
	for _, b := range boxes {
		if !shareVolume(b, hole) {
			rest = append(rest, b)
			continue
		}
		for axis := range 3 {
			if at := hole.Min.At(axis); at > b.Min.At(axis) {
				rest = append(rest, geom.Box{Min: b.Min, Max: b.Max.With(axis, at)})
				b.Min = b.Min.With(axis, at)
			}
			if at := hole.Max.At(axis); at < b.Max.At(axis) {
				rest = append(rest, geom.Box{Min: b.Min.With(axis, at), Max: b.Max})
				b.Max = b.Max.With(axis, at)
			}
		}
	}
	return rest
}

func shadersFacing(solid geom.Box, spaces []space) []string {
	shaders := []string{caulk, caulk, caulk, caulk, caulk, caulk}
	for d := maptest.West; d <= maptest.Top; d++ {
		for _, s := range spaces {
			if shareVolume(slabBeside(solid, d, 1), s.Box) {
				shaders[d] = []string{s.walls, s.walls, s.walls, s.walls, s.ceiling, s.floor}[d]
				break
			}
		}
	}
	return shaders
}
