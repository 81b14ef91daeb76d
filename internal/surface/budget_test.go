package surface_test

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"github.com/gobsp/gobsp/internal/asset"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/par"
	"github.com/gobsp/gobsp/internal/settings"
	lt "github.com/gobsp/gobsp/internal/testkit/leveltest"
	mt "github.com/gobsp/gobsp/internal/testkit/maptest"
)

// sheet returns an OBJ of 20,000 triangles that face up, 100 units square.
func sheet() string {
	var text strings.Builder
	text.WriteString("usemtl textures/" + mt.Wall + "\n")
	for i := range 101 * 101 {
		fmt.Fprintln(&text, "v", i%101, 0, -(i / 101))
	}
	for i := range 100 * 100 {
		first := i/100*101 + i%100 + 1
		fmt.Fprintln(&text, "f", first, first+1, first+102, first+101)
	}
	return text.String()
}

func TestWhateverMultipliesTrianglesIsRefusedAtTheLimit(t *testing.T) {
	t.Parallel()
	setup := script("fine", "tessSize 4", "copied", "q3map_backShader textures/test/red")
	setup.Files = mt.Files{"models/sheet.obj": sheet()}
	sheets := func(m *mt.Map, count int, z float64, keys ...string) {
		for range count {
			m.Point("misc_model", 0, 0, z, "model", "models/sheet.obj").Key(keys...)
		}
	}
	slabs := func(h *mt.Holder) {
		for i := range 28 {
			h.Add(mt.Box(-250, -250, float64(8+8*i), 250, 250, float64(12+8*i), "t/fine").Detail())
		}
	}
	bumpy := mt.Grid(mt.Red, 31, 31, func(i, j int) geom.Vec { return geom.V(float64(8*i), float64(8*j), float64(8+200*(i%2)+200*(j%2))) })
	flat := mt.Grid(mt.Red, 31, 31, func(i, j int) geom.Vec { return geom.V(float64(i), float64(j), 8) })
	for cause, build := range map[string]func(*mt.Map){
		"this copy of models/sheet.obj":   func(m *mt.Map) { sheets(m, 53, 8) },
		"the copies in textures/test/red": func(m *mt.Map) { sheets(m, 27, 8, "_remap", "*;textures/t/copied") },
		"the tessSize of textures/t/fine": func(m *mt.Map) { slabs(m.Holder) },
		"its brush entities":              func(m *mt.Map) { slabs(m.Entity("func_static")) },
		"this patch as triangles": func(m *mt.Map) {
			bumpy := bumpy
			bumpy.Shader = mt.Water
			for range 12 {
				m.Key("_patchmeta", "1", "_patchsubdivide", "0.25").Add(bumpy)
			}
		},
		"the patches of this entity": func(m *mt.Map) { m.Add(slices.Repeat([]mt.Shape{flat}, 583)...) },
		"the patch of this _decal": func(m *mt.Map) {
			m.Point("info_null", 0, 0, -8, "targetname", "down")
			for range 200 {
				m.Entity("_decal", "target", "down").Add(bumpy)
			}
		},
		"with this _decal": func(m *mt.Map) {
			sheets(m, 1, 8)
			m.Point("info_null", 50, 50, 4, "targetname", "down")
			for range 55 {
				m.Entity("_decal", "target", "down").Add(mt.Hump(-100, -100, 32, 200, 200, 32, mt.Red))
			}
		},
		"the copy of the _skybox's room": func(m *mt.Map) {
			m.Add(mt.Box(0, 0, 200, 64, 64, 208, mt.Sky), mt.Shell(-256, -256, 512, 256, 256, 768))
			m.Point("_skybox", 0, 0, 600)
			sheets(m, 27, 520)
		},
	} {
		m := room()
		build(m)
		lt.Refuse(t, m, setup).Says("too-many-triangles", cause)
	}
	m := room()
	sheets(m, 7, 8, "spawnflags", "2")
	lt.Refuse(t, m, setup).Says("too-much-collision", "entity 8")
}

func BenchmarkDecals(b *testing.B) {
	store, err := asset.Open(b.Context(), asset.Config{FS: []fs.FS{mt.Assets()}})
	if err != nil {
		b.Fatal(err)
	}
	defer store.Close()
	for _, spacing := range []int{0, 32} {
		for _, count := range []int{300, 3000} {
			m := mt.Room(-64, -64, 0, 2048, 2048, 256)
			for i := range count {
				x, y, name := float64(i%55*spacing), float64(i/55*spacing), fmt.Sprint("t", i)
				m.Entity("_decal", "target", name).Add(mt.Hump(x, y, 16, x+16, y+16, 16, mt.Red))
				m.Point("info_null", x+8, y+8, -4, "targetname", name)
			}
			parsed := m.Parsed()
			b.Run(fmt.Sprintf("spacing=%d/%d", spacing, count), func(b *testing.B) {
				for b.Loop() {
					if _, err := lt.Geometry(b.Context(), parsed, store.Library(nil), settings.Geometry{}, &diag.Log{}, par.Pool{Threads: 1}); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
