package build

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gobsp/gobsp/internal/asset"
	"github.com/gobsp/gobsp/internal/build/cache"
	"github.com/gobsp/gobsp/internal/settings"
	"github.com/gobsp/gobsp/internal/testkit/maptest"
)

// draft is a map under edit: a hall with a pillar, and beside it a sealed closet.
type draft struct {
	pillar, crate, door, model float64
	crateShader, ambient       string
	lampShader                 string
	lampRed                    uint8
	intensity                  float64
	light, target, item        [3]float64
	// extras are items that come first in the file, so they shift all other entities.
	extras  int
	choices settings.Choices
}

func firstDraft() draft {
	return draft{
		pillar: 200, crate: 64, door: 400, model: 300, crateShader: maptest.Wall, ambient: "0", lampShader: "200", lampRed: 255,
		intensity: 200, light: [3]float64{100, 100, 100}, target: [3]float64{300, 60, 0}, item: [3]float64{120, 200, 24},
	}
}

func (d draft) text() []byte {
	m := maptest.Room(0, 0, 0, 512, 256, 128)
	m.Key("ambient", d.ambient)
	m.Add(maptest.Shell(640, 0, 0, 768, 128, 128), maptest.Box(d.pillar, 96, 0, d.pillar+32, 160, 128))
	m.Add(maptest.Box(d.crate, 200, 0, d.crate+32, 232, 32, d.crateShader).Detail())
	for i := range d.extras {
		m.Point("ammo_shells", 40+float64(i), 60, 24)
	}
	m.Entity("func_group", "_lightmapscale", "2").Add(maptest.Box(440, 100, 112, 480, 140, 120, "edited/lamp").Detail())
	m.Entity("func_door", "_castshadows", "1").Add(maptest.Box(d.door, 0, 0, d.door+8, 64, 96, "test/absent"))
	m.Point("misc_model", d.model, 220, 0, "model", maptest.BoxMD3)
	m.Light(d.light[0], d.light[1], d.light[2], d.intensity).Key("_deviance", "8", "_samples", "3")
	m.Light(300, 60, 110, 150).Key("target", "mark")
	m.Light(-8, 60, 60, 100)
	m.Point("info_null", d.target[0], d.target[1], d.target[2], "targetname", "mark")
	m.Point("item_health", d.item[0], d.item[1], d.item[2])
	return m.Text()
}

func (d draft) compile(t *testing.T, store *cache.Store) (*Result, error) {
	t.Helper()
	files := maptest.Assets(maptest.Files{
		"scripts/edited.shader":    "textures/edited/lamp\n{\nq3map_surfacelight " + d.lampShader + "\n}\n",
		"textures/edited/lamp.png": maptest.Plain(8, 8, d.lampRed, 200, 200),
	})
	assets, err := asset.Open(t.Context(), asset.Config{FS: []fs.FS{files}})
	if err != nil {
		t.Fatal(err)
	}
	defer assets.Close()
	resolved, err := settings.Resolve(assets.Game(), d.choices)
	if err != nil {
		t.Fatal(err)
	}
	return (&Builder{Cache: store}).Build(t.Context(), Job{Name: "edited.map", Source: d.text(), Assets: assets, Settings: resolved})
}

// rebuild compiles with the cache and without, and returns the stages that the first reused.
func (d draft) rebuild(t *testing.T, store *cache.Store, edit string) string {
	t.Helper()
	warm, warmErr := d.compile(t, store)
	cold, coldErr := d.compile(t, nil)
	if !bytes.Equal(warm.Data, cold.Data) {
		t.Fatalf("after %s, the warm build differs from the cold one: %+v", edit, warm.Stages)
	}
	if got, want := fmt.Sprint(warmErr, warm.Messages), fmt.Sprint(coldErr, cold.Messages); got != want {
		t.Fatalf("after %s, the warm build said\n%s\nand the cold one\n%s", edit, got, want)
	}
	var reused []string
	for _, stage := range warm.Stages {
		if stage.Reused {
			reused = append(reused, stage.Name)
		}
	}
	return strings.Join(reused, " ")
}

type edit struct {
	name string
	// keeps lists the stages that the edit leaves, when it is the only one.
	keeps string
	// apply takes a number from 1 to 8.
	apply func(d *draft, n float64)
}

func edits() []edit {
	choose := func(name, value string) func(*draft, float64) {
		return func(d *draft, _ float64) { d.choices = settings.Choices{name: value} }
	}
	return []edit{
		{"no change", "bsp vis light", func(*draft, float64) {}},
		{"a moved item", "bsp vis light", func(d *draft, n float64) { d.item = [3]float64{300 + 16*n, 180, 24} }},
		{"new items", "bsp vis light", func(d *draft, n float64) { d.extras = int(n) }},
		{"a brighter light", "bsp vis", func(d *draft, n float64) { d.intensity = 200 + 20*n }},
		{"a moved light", "bsp vis", func(d *draft, n float64) { d.light = [3]float64{100, 100 + 8*n, 90} }},
		{"a moved target", "bsp vis", func(d *draft, n float64) { d.target = [3]float64{300 + 8*n, 60, 8} }},
		{"a changed image", "bsp vis", func(d *draft, n float64) { d.lampRed = uint8(20 * n) }},
		{"another gamma", "bsp vis", choose("gamma", "2")},
		{"the final preset", "bsp vis", choose("preset", "final")},
		{"deluxe pages", "bsp vis", choose("deluxe", "true")},
		{"a changed shader", "vis", func(d *draft, n float64) { d.lampShader = fmt.Sprint(200 + 100*n) }},
		{"a moved detail brush", "vis", func(d *draft, n float64) { d.crate = 64 + 8*n }},
		{"another texture", "vis", func(d *draft, n float64) { d.crateShader = []string{maptest.Red, maptest.Floor}[int(n)%2] }},
		{"a moved door", "vis", func(d *draft, n float64) { d.door = 400 + 8*n }},
		{"a moved model", "vis", func(d *draft, n float64) { d.model = 300 + 8*n }},
		{"the world's ambient light", "bsp vis", func(d *draft, n float64) { d.ambient = fmt.Sprint(n) }},
		{"kept lights", "bsp vis light", choose("keep-lights", "true")},
		{"an item in a wall", "vis light", func(d *draft, n float64) { d.item = [3]float64{-8, 16 * n, 24} }},
		{"a moved wall", "", func(d *draft, n float64) { d.pillar = 200 + 8*n }},
		{"an item in the closet", "", func(d *draft, n float64) { d.item = [3]float64{650 + 8*n, 64, 24} }},
		{"an item in the void", "", func(d *draft, n float64) { d.item = [3]float64{580, 16 * n, 24} }},
		{"a leak allowed", "", func(d *draft, n float64) {
			d.item, d.choices = [3]float64{580, 16 * n, 24}, settings.Choices{"allow-leak": "true"}
		}},
	}
}

func TestEachEditKeepsTheStagesThatItCannotChange(t *testing.T) {
	first := &cache.Store{Dir: t.TempDir()}
	firstDraft().rebuild(t, first, "nothing")
	for _, e := range edits() {
		// A copy of the folder must serve as well as the original.
		store, d := &cache.Store{Dir: t.TempDir()}, firstDraft()
		if err := os.CopyFS(store.Dir, os.DirFS(first.Dir)); err != nil {
			t.Fatal(err)
		}
		e.apply(&d, 3)
		if got := d.rebuild(t, store, e.name); got != e.keeps {
			t.Errorf("after %s, it reused %q, want %q", e.name, got, e.keeps)
		}
	}
}

func TestDamagedEntriesAreRebuilt(t *testing.T) {
	store, d := &cache.Store{Dir: t.TempDir()}, firstDraft()
	d.rebuild(t, store, "nothing")
	entries, _ := filepath.Glob(filepath.Join(store.Dir, "*"))
	for _, path := range entries {
		if err := os.Truncate(path, 20); err != nil {
			t.Fatal(err)
		}
	}
	if got := d.rebuild(t, store, "damage") + "/" + d.rebuild(t, store, "mending"); got != "/bsp vis light" {
		t.Errorf("the two builds reused %q", got)
	}
}
