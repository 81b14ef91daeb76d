package direct

import (
	"slices"

	"github.com/gobsp/gobsp/internal/codec"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/light/internal/level"
	"github.com/gobsp/gobsp/light/internal/memo"
	"github.com/gobsp/gobsp/light/internal/source"
)

// identify gives each light's outline the key of the light, by which two builds' lights are matched.
func (e *Engine) identify() {
	for i := range e.Lights {
		if e.outlines[i].sum == (codec.Key{}) {
			e.outlines[i].sum = codec.KeyOf(&e.Lights[i])
		}
	}
}

// Changes is the lights that have come or gone since an earlier build. A nil one touches everything.
type Changes struct {
	level  *level.Level
	lights []outline
}

// Record writes the lights down, for Compare.
func (e *Engine) Record(t *memo.Tape) {
	e.identify()
	memo.Slice(t, &e.outlines)
}

// Compare reads the lights of an earlier build. It returns nil if those that remain are in another
// order, as their sums would then round differently.
func (e *Engine) Compare(t *memo.Tape) *Changes {
	e.identify()
	var old []outline
	memo.Slice(t, &old)
	surplus := make(map[codec.Key]int, len(old))
	for i := range old {
		surplus[old[i].sum]--
	}
	for i := range e.outlines {
		surplus[e.outlines[i].sum]++
	}
	c := &Changes{level: e.Level}
	var kept [2][]codec.Key
	for build, lights := range [2][]outline{old, e.outlines} {
		for _, o := range lights {
			if surplus[o.sum] == 0 {
				kept[build] = append(kept[build], o.sum)
			} else {
				c.lights = append(c.lights, o)
			}
		}
	}
	if !slices.Equal(kept[0], kept[1]) {
		return nil
	}
	return c
}

// TouchBox reports whether the changes may reach a point in a box.
func (c *Changes) TouchBox(t *Target, box geom.Box) bool { return c.touch(t, box, geom.Vec{}, 0) }

// TouchSurface reports whether the changes may reach a sample of a surface that is within margin of it.
func (c *Changes) TouchSurface(t *Target, s *level.Surface, margin float64) bool {
	if c == nil {
		return true
	}
	box := s.Bounds().Grow(margin + max(s.Shader.SampleOffset, -s.Shader.SampleOffset))
	normal := s.Plane()
	floor := normal.Dot(s.Corners[0].Position)
	for i := range s.Corners {
		if floor = min(floor, normal.Dot(s.Corners[i].Position)); s.Corners[i].Normal != normal || s.Shader.TwoSided {
			return c.TouchBox(t, box)
		}
	}
	return c.touch(t, box, normal, floor+min(0, s.Shader.SampleOffset)-1)
}

// touch takes a zero normal for points that face any way.
func (c *Changes) touch(t *Target, box geom.Box, normal geom.Vec, floor float64) bool {
	if c == nil {
		return true
	}
	t.box = box
	if !slices.ContainsFunc(c.lights, func(o outline) bool { return o.kind == source.Sun || t.gap2(&o.origin) <= o.range2 }) {
		return false
	}
	if t.cover(c.level, box); normal != (geom.Vec{}) {
		t.normal, t.spread, t.floor = normal, geom.SameNormal, floor
	}
	return slices.ContainsFunc(c.lights, func(o outline) bool { return t.reachedBy(&o) })
}
