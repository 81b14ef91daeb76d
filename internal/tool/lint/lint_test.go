package lint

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
	. "github.com/gobsp/gobsp/internal/testkit/maptest"
)

func findings(t testing.TB, m *Map) []diag.Message { return check(t, m, false) }

func check(t testing.TB, m *Map, measure bool) []diag.Message {
	t.Helper()
	files := Assets(Files{"sound/hum.ogg": "", "scripts/more.shader": `textures/more/bare
{
	qer_editorimage textures/test/wall
	{
		map textures/more/absent.tga
	}
}
textures/more/dotted { q3map_lightimage textures/more/lamp.blend }
textures/more/spelt { q3map_lightimage textures/more/lamp.blend.tga }
textures/more/other { q3map_lightimage textures/test/wall.psd }`, "textures/more/lamp.blend.png": Plain(1, 1, 0, 0, 0)})
	store, err := asset.Open(t.Context(), asset.Config{FS: []fs.FS{files}})
	if err != nil {
		t.Fatal(err)
	}
	defer store.Close()
	log := &diag.Log{File: "test.map"}
	own, err := Check(t.Context(), m.Parsed(), store.Library(log), settings.Geometry{CutClusters: measure}, log, par.Pool{})
	if err != nil {
		t.Fatal(err)
	}
	return append(log.Messages(), own...)
}

func room() *Map { return Room(-256, -256, 0, 256, 256, 256) }

func crate(shaders ...string) Brush { return Box(0, 0, 0, 64, 64, 64, shaders...).Detail() }

// Each mistake stands beside something like it that is right, and must be the only finding.
func TestEachMistakeIsFoundAndItsLookalikeIsNot(t *testing.T) {
	shapes := func(shapes ...Shape) func(*Map) { return func(m *Map) { m.Add(shapes...) } }
	point := func(class string, z float64, keys ...string) func(*Map) {
		return func(m *Map) { m.Point(class, 0, 0, z, keys...) }
	}
	world := func(keys ...string) func(*Map) { return func(m *Map) { m.Key(keys...) } }
	beside := func(shader string) Brush { return Box(32, 16, 0, 96, 48, 64, shader).Detail() }
	hump := Hump(0, 0, 0, 64, 64, 16, Wall)
	for i, c := range []struct {
		id           string
		wrong, right func(*Map)
	}{
		{"broken-brush", shapes(Box(0, 0, 0, 64, 64, 0)), shapes(crate())},
		{"duplicate-brush", shapes(crate(), crate()), shapes(crate(Grate), crate("common/clip"))},
		{"duplicate-brush", shapes(hump, hump), shapes(hump, Hump(0, 0, 0, 64, 64, 32, Wall))},
		{"tiny-brush", shapes(Box(0, 0, 0, 0.5, 0.5, 2).Detail()), shapes(Box(0, 0, 0, 0.5, 8, 8).Detail())},
		{"off-grid", shapes(Box(0, 0, 0, 64.3, 64, 64)), shapes(Box(0, 0, 0, 64.3, 64, 64).Detail())},
		{"mixed-contents", shapes(crate(Water).Face(Top, Lava)), shapes(crate(Caulk).Face(Top, Water))},
		{"mixed-contents", shapes(crate().Face(West, "common/clip")), shapes(crate().Face(West, Caulk))},
		{"overlapping-faces", shapes(crate(), beside(Red)), shapes(crate(), beside(Wall))},
		{"overlapping-faces", shapes(crate(), beside(Wall).Texture(8, 0, 0, 0.5, 0.5)), shapes(crate(), beside(Wall).Texture(64, 0, 0, 0.5, 0.5))},
		{"overlapping-faces", shapes(crate(), beside(Red)), shapes(crate(), beside(Red), Box(0, 0, 64, 96, 64, 72).Detail())},
		{"overlapping-faces", shapes(crate(), beside(Red)), shapes(Group{crate().Moved(0, geom.V(512, 0, 0)), beside(Red).Moved(0, geom.V(512, 0, 0))})},
		{"better-as-detail", shapes(Box(0, 0, 0, 16, 16, 256)), shapes(Box(0, 0, 0, 16, 256, 256), Box(0, 0, 272, 16, 16, 300))},
		{"leak", point("info_null", 512), point("info_null", 64)},
		{"missing-texture", shapes(crate("test/absent")), shapes(crate(Floor))},
		{"missing-texture", shapes(crate("test/absent"), beside(Red)), shapes(crate(Floor))},
		{"missing-stage-image", shapes(crate("more/bare")), shapes(crate(Lamp))},
		{"missing-sound", point("target_speaker", 64, "noise", "sound/buzz.wav"), point("target_speaker", 64, "noise", `sound\hum.wav`)},
		{"missing-target", point("target_relay", 64, "target", "a"), point("target_relay", 64, "target", "a", "targetname", "A")},
		{"spawn-in-solid", point("info_player_deathmatch", 14), point("info_player_deathmatch", 16)},
		{"item-in-solid", point("weapon_railgun", 8), point("weapon_railgun", 8, "spawnflags", "1")},
		{"misspelt-key", world("_blocksise", "512"), world("author", "me")},
		{"misspelt-key", world("keeplights", "1"), world("_KeepLights", "1")},
		{"misspelt-key", point("misc_model", 0, "model", BoxMD3, "modelscal", "2"), point("misc_model", 0, "model", BoxMD3, "_remap2", "*;textures/"+Red)},
	} {
		for want, build := range map[string]func(*Map){c.id: c.wrong, "": c.right} {
			m := room()
			build(m)
			got := findings(t, m)
			if want == "" && len(got) > 0 || want != "" && (len(got) != 1 || got[0].ID != want || got[0].Line == 0 || got[0].File != "test.map") {
				t.Errorf("case %d: got %v, want %q", i, got, want)
			}
		}
	}
}

func TestOverlapSaysWhereAndWithWhat(t *testing.T) {
	m := room()
	m.Add(crate(), Box(32, 16, 0, 96, 48, 64, Red).Detail())
	got := findings(t, m)[0]
	if *got.Brush != 7 || *got.Notes[0].Brush != 6 || *got.Position != [3]float64{48, 32, 64} {
		t.Errorf("got %v", got)
	}
}

func TestMapWithoutSpawnPoint(t *testing.T) {
	m := New()
	m.Add(Shell(0, 0, 0, 64, 64, 64))
	if got := findings(t, m); !slices.ContainsFunc(got, func(m diag.Message) bool { return m.ID == "no-spawn" }) {
		t.Errorf("got %v", got)
	}
}

func TestImageThatADottedNameMisses(t *testing.T) {
	m := room()
	m.Add(crate("more/dotted").Face(Top, "more/spelt").Face(West, "more/other"))
	got := findings(t, m)
	if len(got) != 1 || got[0].ID != "dotted-image-name" || got[0].Line != 8 || !strings.HasPrefix(got[0].Text, "textures/more/lamp.blend.png") {
		t.Errorf("got %v", got)
	}
}

func TestEqualBrushesOverlapAnotherOnce(t *testing.T) {
	m := room()
	m.Add(crate(), crate(), crate(), Box(32, 16, 0, 96, 48, 64, Red).Detail())
	var got []string
	for _, finding := range findings(t, m) {
		got = append(got, finding.ID)
	}
	if want := []string{"overlapping-faces", "duplicate-brush", "duplicate-brush"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

// heap returns a room with brushes that all overlap. Each is a step further along than the last.
func heap(count int, step float64, detail bool) *Map {
	m := room()
	for i := range count {
		x, y := step*float64(i%100), step*float64(i/100)
		brush := Box(x, y, 0, x+30, y+30, 64, []string{Wall, Red}[int(x*8)%2])
		if detail {
			brush = brush.Detail()
		}
		m.Add(brush)
	}
	return m
}

func overlapsIn(t *testing.T, m *Map) int {
	return len(slices.DeleteFunc(findings(t, m), func(m diag.Message) bool { return m.ID != "overlapping-faces" }))
}

func TestOverlapsGrowOnlyWithTheNumberOfBrushes(t *testing.T) {
	t.Parallel()
	const count = 300
	if got := overlapsIn(t, heap(count, 0.125, true)); got == 0 || got > 16*count {
		t.Errorf("a heap of %d brushes has %d overlaps", count, got)
	}
	tiled := room()
	for i := range 100 {
		x, y := float64(i%10*16), float64(i/10*16)
		tiled.Add(Box(x, y, 0, x+16, y+16, 8, Red).Detail())
	}
	tiled.Add(Box(-8, -8, 0, 200, 200, 8).Detail())
	if got := overlapsIn(t, tiled); got != 100 {
		t.Errorf("%d of 100 tiles flicker with the slab that they lie in", got)
	}
}

func BenchmarkHeapOfBrushes(b *testing.B) {
	for _, detail := range []bool{true, false} {
		for _, step := range []float64{0, 0.125} {
			for _, count := range []int{300, 3000} {
				m := heap(count, step, detail)
				b.Run(fmt.Sprintf("detail=%v/step=%v/%d", detail, step, count), func(b *testing.B) {
					for b.Loop() {
						findings(b, m)
					}
				})
			}
		}
	}
}

func TestTheGainOfDetailIsMeasuredOnRequest(t *testing.T) {
	t.Parallel()
	m := Room(-256, -256, 0, 256, 256, 256)
	m.Key("_blocksize", "0")
	m.Add(Box(100, 100, 0, 116, 116, 256), Box(-116, -256, 0, -100, -240, 128).Detail())
	m.Add(Box(-108, -116, 0, -92, -100, 256), Box(-8, 100, 0, 8, 256, 256))
	for _, measure := range []bool{false, true} {
		all := check(t, m, measure)
		at := slices.IndexFunc(all, func(m diag.Message) bool { return m.ID == "detail-gain" })
		if at >= 0 != measure {
			t.Fatalf("with measure %v, the findings are %v", measure, all)
		}
		if measure {
			var brushes, before, after int
			_, err := fmt.Sscanf(all[at].Text, "making the advised brushes detail, %d in all, takes the portals from %d to %d", &brushes, &before, &after)
			if err != nil || brushes != 2 || after >= before {
				t.Errorf("%s: %v", all[at].Text, err)
			}
		}
	}
}
