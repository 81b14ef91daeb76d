package diff

import (
	"fmt"
	"math"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/geom"
)

// Drawn lists what only one build draws. A surface whose shader, alignment or fog differs is in both lists.
type Drawn struct {
	Removed []Sight `json:"removed"`
	Added   []Sight `json:"added"`
}

func (d Drawn) same() bool { return len(d.Removed)+len(d.Added) == 0 }

// Sight is all the change in one shader.
type Sight struct {
	Shader string `json:"shader"`
	// Area is in square units, and Position is one place in it. A flare has no area.
	Area     float64    `json:"area"`
	Position [3]float32 `json:"position"`
}

// Text returns the report's part on what is drawn.
func (d Drawn) Text(whole bool) string {
	t := text{whole: whole}
	t.heading("drawn", d.same())
	for side, sights := range [2][]Sight{d.Removed, d.Added} {
		t.list(len(sights), func(i int) {
			s := sights[i]
			t.linef("%s %.0f square units of %s, some at %s", [2]string{"removed", "added"}[side], s.Area, s.Shader, point(s.Position))
		})
	}
	return t.String()
}

func compareDrawn(a, b *build) Drawn {
	removed, added := unmatched(a.flares(), b.flares(), func(f flare) string { return f.key })
	return Drawn{Removed: onlyIn(a, b, removed), Added: onlyIn(b, a, added)}
}

// onlyIn returns the flares, and then what a draws and b does not, by shader.
func onlyIn(a, b *build, flares []flare) []Sight {
	sights, byShader := []Sight{}, map[string]int{}
	for _, f := range flares {
		sights = append(sights, f.Sight)
	}
	others := finder{drawing: b.drawing}
	for i := range a.drawing.triangles {
		t := &a.drawing.triangles[i]
		samplePoints := t.samplePoints()
		for _, v := range samplePoints {
			// Compilers differ on which buried faces they keep.
			eye := v.Position.AddScaled(t.normal, samePlace)
			if others.draws(t, v) || t.owner.key == worldKey && (!a.IsClear(eye) || !b.IsClear(eye)) {
				continue
			}
			if _, known := byShader[t.shader]; !known {
				byShader[t.shader] = len(sights)
				sights = append(sights, Sight{Shader: t.shader, Position: v.Position.Add(t.owner.origin).Array32()})
			}
			sights[byShader[t.shader]].Area += float64(t.area / float64(len(samplePoints)))
		}
	}
	return sights
}

// draws reports whether a vertex of the other build's triangle t looks the same in this one.
func (f *finder) draws(t *triangle, v geom.Vertex) bool {
	// Whole repeats of a texture do not show, and neither does this share of one.
	const unseen = 1.0 / 512
	shifted := func(a, b float64) bool { return math.Abs(a-b-math.Round(a-b)) > unseen }
	for other, at := range f.counterparts(t, v.Position) {
		if other.shader == t.shader && other.fog == t.fog && !shifted(v.ST[0], at.ST[0]) && !shifted(v.ST[1], at.ST[1]) {
			return true
		}
	}
	return false
}

type flare struct {
	Sight
	key string
}

func (b *build) flares() []flare {
	var all []flare
	for _, s := range b.Surfaces {
		if s.Type == bsp.Flare && geom.FromArray(s.Origin).Len() < math.MaxFloat32 {
			name := b.Shaders[s.Shader].Name
			all = append(all, flare{Sight{Shader: name, Position: s.Origin}, fmt.Sprintf("%s %.1f %.2f", name, s.Origin, s.Vectors)})
		}
	}
	return all
}
