package direct

import (
	"math"
	"slices"

	"github.com/gobsp/gobsp/internal/codec"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/light/internal/level"
	"github.com/gobsp/gobsp/light/internal/source"
)

// Record is what a later build needs to know of a light: a hash to recognise it by, and where it reached.
type Record struct {
	Key codec.Key
	Bounds
}

// Records returns the record of each light.
func (l *Lights) Records() []Record {
	records := make([]Record, len(l.list))
	for i := range records {
		records[i] = Record{codec.KeyOf(&l.list[i]), l.bounds[i]}
	}
	return records
}

// Changes is the lights that have come or gone since an earlier build. A nil one touches everything.
type Changes struct {
	geometry *level.Geometry
	lights   []Bounds
}

// Compare returns the changes between the lights of two builds of one geometry. It returns nil if the lights that
// remain are in another order, as their sums would then round differently.
func Compare(g *level.Geometry, before, after []Record) *Changes {
	surplus := make(map[codec.Key]int, len(before))
	for _, r := range before {
		surplus[r.Key]--
	}
	for _, r := range after {
		surplus[r.Key]++
	}
	c := &Changes{geometry: g}
	var kept [2][]codec.Key
	for build, records := range [2][]Record{before, after} {
		for _, r := range records {
			if surplus[r.Key] == 0 {
				kept[build] = append(kept[build], r.Key)
			} else {
				c.lights = append(c.lights, r.Bounds)
			}
		}
	}
	if !slices.Equal(kept[0], kept[1]) {
		return nil
	}
	return c
}

// TouchBox reports whether the changes may reach a point in a box.
func (c *Changes) TouchBox(box geom.Box) bool { return c == nil || c.touch(box, geom.Vec{}, 0) }

// TouchSurface reports whether the changes may reach a sample of a lit surface that is within margin of it.
func (c *Changes) TouchSurface(s *level.Surface, margin float64) bool {
	box, normal, floor := s.Bounds().Grow(margin+math.Abs(s.Shader.SampleOffset)), s.Plane(), math.MaxFloat64
	for _, corner := range s.Corners {
		if corner.Normal != normal || s.Shader.TwoSided {
			return c.TouchBox(box)
		}
		floor = min(floor, normal.Dot(corner.Position))
	}
	return c.touch(box, normal, floor+min(0, s.Shader.SampleOffset)-1)
}

// touch takes a zero normal for points that face any way. It tries distance first, which needs no walk of the tree.
func (c *Changes) touch(box geom.Box, normal geom.Vec, floor float64) bool {
	t := target{box: box}
	if !slices.ContainsFunc(c.lights, func(b Bounds) bool { return b.Kind == source.Sun || t.distanceSquared(&b.Origin) <= b.ReachSquared }) {
		return false
	}
	t.cover(c.geometry, box)
	if normal != (geom.Vec{}) {
		t.normal, t.spread, t.floor = normal, geom.SameNormal, floor
	}
	return slices.ContainsFunc(c.lights, func(b Bounds) bool { return t.reachedBy(&b) })
}
