package diff_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/testkit/maptest"
	"github.com/gobsp/gobsp/writer"
)

// furnished has a button too small for a texel of its own, and a model that turns about an origin brush.
func furnished() *maptest.Map {
	m := hall()
	m.Entity("func_button").Add(maptest.Box(-400, 100, 60, -396, 104, 64))
	m.Entity("func_rotating", "targetname", "fan").Add(maptest.Box(-320, -120, 60, -280, -80, 70), maptest.Box(-308, -108, 52, -292, -92, 68, "common/origin"))
	m.Point("misc_model", -300, -100, 80, "model", maptest.BoxMD3, "target", "fan")
	return m
}

func copyOf(t *testing.T, f *bsp.File) *bsp.File {
	t.Helper()
	data, _ := writer.Encode(f)
	again, err := bsp.Read(data)
	if err != nil {
		t.Fatal(err)
	}
	return again
}

func surfaceOf(f *bsp.File, model int, kind bsp.SurfaceType) (*bsp.Surface, []bsp.Vertex) {
	own := f.Surfaces[f.Models[model].Surfaces.First:f.Models[model].Surfaces.End()]
	s := &own[slices.IndexFunc(own, func(s bsp.Surface) bool { return s.Type == kind })]
	return s, f.Vertices[s.Vertices.First:s.Vertices.End()]
}

// invertTexel changes the texel in the middle of a model's first face, on its page or a later one.
func invertTexel(f *bsp.File, model int, later int32) {
	s, v := surfaceOf(f, model, bsp.Planar)
	middle := func(axis int) int { return int((v[0].Lightmap[axis] + v[2].Lightmap[axis]) * bsp.LightmapSize / 2) }
	f.Lightmaps[s.Lightmap+later][3*(middle(1)*bsp.LightmapSize+middle(0))] ^= 0x80
}

func TestEveryKindOfLightIsCompared(t *testing.T) {
	t.Parallel()
	before := compileWith(t, furnished(), map[string]string{"deluxe": "true"})
	if r := compare(t, before, copyOf(t, before)); !r.Same {
		t.Fatalf("a copy differs: %+v", r)
	}
	eachCell := func(change func(*bsp.GridCell)) func(*bsp.File) {
		return func(f *bsp.File) {
			for i := range f.LightGrid {
				change(&f.LightGrid[i])
			}
		}
	}
	for name, change := range map[string]func(*bsp.File){
		"one texel of the world":    func(f *bsp.File) { invertTexel(f, 0, 0) },
		"a texel of the button":     func(f *bsp.File) { invertTexel(f, 1, 0) },
		"a direction on the button": func(f *bsp.File) { invertTexel(f, 1, 1) },
		"a colour of the model":     func(f *bsp.File) { _, v := surfaceOf(f, 2, bsp.TriangleSoup); v[0].Color[0] ^= 0x10 },
		"a colour under a lightmap": func(f *bsp.File) { _, v := surfaceOf(f, 1, bsp.Planar); v[0].Color[1] ^= 0x10 },
		"alpha":                     func(f *bsp.File) { _, v := surfaceOf(f, 0, bsp.Planar); v[0].Color[3] ^= 0x10 },
		"the grid's directions":     eachCell(func(c *bsp.GridCell) { c.Azimuth += 128 }),
		"ambient for directed":      eachCell(func(c *bsp.GridCell) { c.Ambient, c.Directed = c.Directed, c.Ambient }),
	} {
		after := copyOf(t, before)
		change(after)
		r := compare(t, before, after, "light: changed", "entities: same", "collision: same")
		if r.Same || !strings.Contains(r.Drawn.Text(false), "drawn: same") {
			t.Errorf("%s: got %+v", name, r)
		}
		if p := r.Light.Surfaces.Position; name == "a colour of the model" && (p == nil || p[0] > -280) {
			t.Errorf("the model is not at %v", p)
		}
	}
}

func TestWhatIsDrawnIsCompared(t *testing.T) {
	t.Parallel()
	before := compile(t, furnished())
	for name, change := range map[string]func(*bsp.File){
		"a lost model":      func(f *bsp.File) { s, _ := surfaceOf(f, 2, bsp.TriangleSoup); s.Indices.Count = 0 },
		"a shifted texture": func(f *bsp.File) { _, v := surfaceOf(f, 1, bsp.Planar); v[0].ST[0] += 0.25 },
		"another shader": func(f *bsp.File) {
			s, _ := surfaceOf(f, 1, bsp.Planar)
			s.Shader, f.Shaders = int32(len(f.Shaders)), append(f.Shaders, bsp.Shader{Name: "textures/other"})
		},
		"fog": func(f *bsp.File) {
			s, _ := surfaceOf(f, 0, bsp.Planar)
			s.Fog, f.Fogs = 0, []bsp.Fog{{Shader: "textures/fog", Brush: -1, VisibleSide: -1}}
		},
		"a flare": func(f *bsp.File) { f.Surfaces = append(f.Surfaces, bsp.Surface{Type: bsp.Flare}) },
	} {
		after := copyOf(t, before)
		change(after)
		r, back := compare(t, before, after), compare(t, after, before)
		if r.Same || !slices.Equal(r.Drawn.Removed, back.Drawn.Added) || !strings.Contains(r.Drawn.Text(false), "drawn: changed") {
			t.Errorf("%s: got %+v and %+v", name, r.Drawn, back.Drawn)
		}
	}
}

func TestBrushesAreFollowedIntoTheirEntities(t *testing.T) {
	t.Parallel()
	doors := func(speed string, holder int) *bsp.File {
		m := hall()
		both := []*maptest.Holder{m.Entity("func_door", "angle", "0", "speed", speed), m.Entity("func_door", "angle", "180")}
		both[0].Add(maptest.Box(-400, 0, 0, -390, 32, 64))
		both[1].Add(maptest.Box(-300, 0, 0, -290, 32, 64))
		both[holder].Add(maptest.Box(-360, 0, 0, -350, 32, 64, "common/clip"))
		return compile(t, m)
	}
	before := doors("100", 0)
	compare(t, before, doors("100", 1), "entities: same", "removed brush of model 1", "added brush of model 2")
	if r := compare(t, before, doors("200", 0), "entities: changed", "collision: same", "light: same"); len(r.Drawn.Added) > 0 {
		t.Errorf("got %+v", r.Drawn)
	}
}
