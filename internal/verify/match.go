package verify

import (
	"slices"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/query"
	"github.com/gobsp/gobsp/parse"
	"github.com/gobsp/gobsp/trace"
)

// A match compares one model of the file with its brushes in the map.
type match struct {
	*checker
	model   int
	brushes []sourceBrush
	index   *geom.BoxTree
	near    []int32
	// generated holds the file's brushes that a misc_model may have made.
	generated []bsp.Brush
}

// compareModel probes round each brush of both, so that it finds what was lost and what was added.
func (c *checker) compareModel(model int, brushes []sourceBrush, modelsCollide bool) {
	m := match{checker: c, model: model, brushes: brushes}
	m.index = geom.NewBoxTree(len(brushes), func(i int) geom.Box { return brushes[i].shape.bounds() })
	compiled := c.Models[model].Brushes
	shapes := slices.Clone(query.Part(c.shapes(), compiled))
	for i, b := range query.Part(c.Brushes, compiled) {
		if modelsCollide && !m.inSource(c.BrushBounds(b)) {
			m.generated, shapes[i] = append(m.generated, b), nil
		}
	}
	drawn := make([]polytope, len(brushes))
	for i := range brushes {
		drawn[i] = brushes[i].shape
	}
	m.probeEach(drawn)
	m.probeEach(shapes)
}

// probeEach passes over the copies of a shape, since a probe takes time for every brush at its place.
func (m *match) probeEach(shapes []polytope) {
	type outline struct {
		bounds geom.Box
		center geom.Vec
		faces  int
	}
	probed := map[outline]bool{}
	for _, shape := range shapes {
		if shape == nil {
			continue
		}
		if key := (outline{shape.bounds(), shape.center(), len(shape)}); !probed[key] {
			probed[key] = true
			m.probeAround(shape)
		}
	}
}

func (m *match) probeAround(shape polytope) {
	const probes, gap = 6, 3 * geom.VerifySlack
	if m.differs(shape.center()) {
		return
	}
	for range probes {
		point, normal := shape.facePoint(m.random)
		if m.differs(point.AddScaled(normal, gap)) || m.differs(point.AddScaled(normal, -gap)) {
			return
		}
	}
}

// differs reports, and logs, a point at which the file does not hold what the map does.
func (m *match) differs(p geom.Vec) bool {
	wrong := func(shift geom.Vec) bool {
		want, seals, _ := m.expected(p.Add(shift))
		return m.actual(p.Add(shift)) != want || seals && m.model == 0 && m.IsOpen(p.Add(shift))
	}
	if !wrong(geom.Vec{}) || !survivesJitter(wrong) || slices.ContainsFunc(m.generated, func(b bsp.Brush) bool { return m.brushHolds(b, p) }) {
		return false
	}
	where := at(p)
	want, _, brush := m.expected(p)
	if m.model == 0 {
		where = atPoint(p)
	}
	if brush != nil {
		where.notes = []diag.Note{{Place: brush.place, Text: "this brush of the map is there"}}
	}
	if got := m.actual(p); got != want {
		words := m.Game.Naming(m.Format).Words()
		m.fail("bsp-source", where, "model %d holds %s where the map has %s", m.model, words.Contents(got), words.Contents(want))
	} else {
		m.fail("bsp-source", where, "a leaf is open inside a structural brush")
	}
	return true
}

func (m *match) expected(p geom.Vec) (contents bsp.Contents, seals bool, last *sourceBrush) {
	m.near = m.index.Search(m.near[:0], geom.Box{Min: p, Max: p})
	for _, i := range m.near {
		if b := &m.brushes[i]; b.shape.depth(p) >= 0 {
			contents, seals, last = contents|b.contents, seals || b.seals(), b
		}
	}
	return contents, seals, last
}

func (m *match) actual(p geom.Vec) bsp.Contents {
	if m.model == 0 {
		return m.World.PointContents(p.Array32()) & query.GameContents(m.Format)
	}
	return m.World.ModelContents(p.Array32(), trace.Placement{Model: m.model}) & query.GameContents(m.Format)
}

// inSource reports whether the map has a brush with some bounds.
func (m *match) inSource(bounds geom.Box) bool {
	m.near = m.index.Search(m.near[:0], bounds)
	return slices.ContainsFunc(m.near, func(i int32) bool {
		own := m.brushes[i].shape.bounds()
		return holds(own.Grow(1), bounds) && holds(bounds.Grow(1), own)
	})
}

// modelsCollide reports whether a misc_model of the map may have been given brushes.
func (l *subject) modelsCollide() bool {
	// The spawnflags ask for q3map2's several kinds of collision.
	const collides = 2 | 8 | 16 | 128 | 256 | 512 | 1024 | 2048 | 4096
	byShader := slices.ContainsFunc(l.Shaders, func(s bsp.Shader) bool { return l.Assets.Shader(s.Name).ClipModel })
	return slices.ContainsFunc(l.Source.Entities, func(e parse.Entity) bool {
		flags, _ := query.Numbers(keyOf(&e, "spawnflags"))
		return classOf(&e) == "misc_model" && (byShader || int(flags.X)&collides != 0)
	})
}
