package direct

import (
	"slices"

	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/light/internal/level"
	"github.com/gobsp/gobsp/light/internal/memo"
	"github.com/gobsp/gobsp/light/internal/source"
)

func sumOf(l *source.Light) (sum memo.Sum) {
	numbers := [...]geom.Vec{l.Origin, l.Axis, l.Color.Vec(), geom.V(l.Power, l.Cutoff, l.Reach),
		geom.V(l.ExtraDistance, l.AngleScale, l.Fade), geom.V(l.Cone, float64(l.Kind), l.FilterRadius)}
	memo.Add(&sum, numbers[:]...)
	memo.Add(&sum, l.Corners...)
	memo.Add(&sum, l.NoSurfaces, l.NoGrid, l.NoCosine, l.Sheer)
	if l.Sky != nil {
		memo.Add(&sum, []byte(l.Sky.Name)...)
	}
	return sum
}

// Changes is the lights that have come or gone since an earlier build. A nil one touches everything.
type Changes struct {
	level  *level.Level
	lights []outline
}

// Record writes the lights down, for Compare.
func (e *Engine) Record(t *memo.Tape) { memo.Slice(t, &e.outlines) }

// Compare reads the lights of an earlier build. It returns nil if those that remain are in another
// order, as their sums would then round differently.
func (e *Engine) Compare(t *memo.Tape) *Changes {
	var old []outline
	memo.Slice(t, &old)
	surplus := make(map[memo.Sum]int, len(old))
	for i := range old {
		surplus[old[i].sum]--
	}
	for i := range e.outlines {
		surplus[e.outlines[i].sum]++
	}
	c := &Changes{level: e.Level}
	var kept [2][]memo.Sum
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
