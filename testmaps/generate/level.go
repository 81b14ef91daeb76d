package main

import (
	"slices"

	"github.com/gobsp/gobsp/internal/testkit/maptest"
)

// build lays out the level: a cloister open to the sky, a vaulted hall to its north, and a flooded
// crypt below and to the east, with stairs from both.
func build() *maptest.Map {
	level := maptest.New()
	level.Key("message", "The Cloister", "_color", "0.8 0.85 1", "ambient", "9", "_lightmapscale", "0.5")
	level.Add(enclose(slices.Concat(cloisterSpaces(), hallSpaces(), cryptSpaces())))
	centre := site{level: level}
	cloister(centre)
	hall(centre.at(0, hallSouth, 0, 0))
	crypt(centre)
	return level
}

func (s site) water(x0, y0, z0, x1, y1, z1 float64) {
	s.level.Add(s.brush(x0, y0, z0, x1, y1, z1, "common/watercaulk").Face(maptest.Top, water))
}
