package diff_test

import (
	"io/fs"
	"slices"
	"strings"
	"testing"

	"github.com/gobsp/gobsp"
	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/par"
	"github.com/gobsp/gobsp/internal/testkit/maptest"
	"github.com/gobsp/gobsp/internal/tool/diff"
)

// hall has a wall with a gap at one end, so that some of it is hidden from the rest.
func hall() *maptest.Map {
	m := maptest.Room(-512, -256, 0, 512, 256, 256)
	m.Add(maptest.Box(-128, -256, 0, 128, 192, 256), maptest.Hump(200, 0, 0, 400, 100, 64, maptest.Wall))
	m.Light(-300, 0, 200, 300)
	return m
}

func compile(t *testing.T, m *maptest.Map) *bsp.File { return compileWith(t, m, nil) }

func compileWith(t *testing.T, m *maptest.Map, settings map[string]string) *bsp.File {
	t.Helper()
	maptest.KeepOnFailure(t, m.Parsed())
	result, err := gobsp.Compile(t.Context(), "test.map", gobsp.Options{Source: m.Text(), AssetFS: []fs.FS{maptest.Assets()}, Settings: settings})
	if err != nil {
		t.Fatal(err, result.Messages)
	}
	f, err := bsp.Read(result.BSP)
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func compare(t *testing.T, before, after *bsp.File, lines ...string) *diff.Report {
	t.Helper()
	r, err := diff.Compare(t.Context(), diff.Level{File: before}, diff.Level{File: after}, par.Pool{})
	if err != nil {
		t.Fatal(err)
	}
	for _, line := range lines {
		if !strings.Contains(r.Text(false), line) {
			t.Errorf("no %q in:\n%s", line, r.Text(false))
		}
	}
	return r
}

func TestOrderAndPackingAreNoChange(t *testing.T) {
	t.Parallel()
	before, after := compile(t, hall()), compile(t, hall())
	entities, _ := after.Entities()
	slices.Reverse(entities[1])
	after.EntityText = bsp.FormatEntities(entities)
	after.Lightmaps = slices.Insert(after.Lightmaps, 0, bsp.Lightmap{})
	for i := range after.Surfaces {
		after.Surfaces[i].Lightmap++
	}
	if r := compare(t, before, after); !r.Same || r.Light.Surfaces.Samples < 1000 || r.Visibility.Pairs == 0 {
		t.Errorf("got %+v", r)
	}
}

func TestTheMeanOfTrianglesInViewIsExact(t *testing.T) {
	t.Parallel()
	room := compile(t, maptest.Room(0, 0, 0, 256, 256, 256))
	if got := compare(t, room, room).Visibility.Triangles; got != [2]float64{12, 12} {
		t.Errorf("got %v", got)
	}
}

func TestEachKindOfChangeIsToldApart(t *testing.T) {
	t.Parallel()
	first, items, clipped, lit := hall(), hall(), hall(), hall()
	for _, m := range []*maptest.Map{first, clipped, lit} {
		m.Point("item_health", 300, -100, 32)
		m.Point("item_quad", 300, -200, 32)
	}
	before := compile(t, first)

	items.Point("item_armor_body", -300, 0, 32)
	items.Point("item_health", 300, -100, 32, "count", "5")
	compare(t, before, compile(t, items), "changed item_health at 300 -100 32\n    count: \"\" -> \"5\"",
		"removed item_quad", "added item_armor_body", "collision: same", "visibility: same", "light: same")

	clipped.Add(maptest.Box(-400, -100, 0, -300, 100, 200, "common/clip"))
	r := compare(t, before, compile(t, clipped), "added brush of model 0 at -350 0 100 (playerclip", "entities: same", "light: same")
	if r.Same || r.Collision.Changed == 0 || len(r.Collision.Removed) > 0 {
		t.Errorf("got %+v", r.Collision)
	}

	lit.Light(300, -100, 64, 200)
	r = compare(t, before, compile(t, lit), "light: changed", "collision: same")
	if s := r.Light.Surfaces; s.Mean[1] <= s.Mean[0] || s.Position[0] < 128 || r.Light.Grid.Changed == 0 {
		t.Errorf("got %+v", r.Light)
	}

	open := *before
	open.Visibility = bsp.Visibility{}
	if v := compare(t, before, &open, "visibility: changed", "light: same").Visibility; v.Gained == 0 || v.Lost > 0 {
		t.Errorf("got %+v", v)
	}
}
