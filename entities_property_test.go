package gobsp_test

import (
	"fmt"
	"image/color"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gobsp/gobsp"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/testkit/maptest"
)

// FuzzWhateverCompilesVerifiesAgainstItsSource mixes the features of docs/entity-keys.md.
func FuzzWhateverCompilesVerifiesAgainstItsSource(f *testing.F) {
	for seed := range uint64(entitySeeds) {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, seed uint64) {
		m := newEntityMix(seed)
		options := gobsp.Options{Source: m.Text(), AssetFS: []fs.FS{maptest.Assets(mixAssets(), maptest.RavenScripts())}}
		options.Game = m.oneOf("quake3", "quake3", "xonotic", "unvanquished", "et", "ja")
		options.Settings = map[string]string{"preset": "draft", "stop-after": "vis"}
		if seed%6 == 0 {
			delete(options.Settings, "stop-after")
		}
		result, err := gobsp.Compile(t.Context(), "mix.map", options)
		if err != nil {
			t.Fatal(err, result.Messages)
		}
		source := filepath.Join(t.TempDir(), "mix.map")
		for path, text := range map[string][]byte{source: options.Source, filepath.Join(source, "../part.map"): mixPrefab()} {
			if err := os.WriteFile(path, text, 0o666); err != nil {
				t.Fatal(err)
			}
		}
		options.Source = result.BSP
		if messages, err := gobsp.Verify(t.Context(), "mix.bsp", source, options); err != nil {
			t.Errorf("seed %d: %v", seed, slices.DeleteFunc(messages, func(m gobsp.Message) bool { return m.Severity != gobsp.Error }))
		}
	})
}

const entitySeeds = 70

func TestTheMixesUseEveryEntityKey(t *testing.T) {
	var all strings.Builder
	for seed := range uint64(entitySeeds) {
		all.Write(newEntityMix(seed).Text())
	}
	page, err := os.ReadFile("docs/entity-keys.md")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(page)) {
		row, isRow := strings.CutPrefix(line, "| `")
		if key, _, _ := strings.Cut(row, "`"); isRow && !strings.Contains(all.String(), `"`+key+`"`) {
			t.Errorf("no mix has the key %s", key)
		}
	}
}

func mixAssets() maptest.Files {
	return maptest.Files{
		"scripts/mix.shader": "textures/mix/ink\n{\nq3map_invert\nq3map_offset -2\nsurfaceparm nonsolid\nsurfaceparm nolightmap\n}\n" +
			"textures/mix/terrain\n{\nq3map_indexed\n}\ntextures/mix/clipped\n{\nq3map_clipModel\n}\n",
		"maps/part.map": string(mixPrefab()),
		"mix.png":       maptest.Image(2, 2, func(x, _ int) color.NRGBA { return color.NRGBA{R: uint8(255 * x), A: 255} }),
	}
}

func mixPrefab() []byte {
	m := maptest.New()
	m.Add(maptest.Box(0, 0, 0, 48, 32, 16), maptest.Hump(0, 40, 0, 64, 96, 24, maptest.Wall))
	m.Entity("func_door", "targetname", "door", "speed", "$speed").Add(maptest.Box(-32, 0, 0, -24, 48, 64))
	m.Point("misc_model", 0, -32, 0, "model", maptest.BoxMD3)
	return m.Text()
}

// An entityMix is a hall with random entities. They keep clear of the spawn point in its corner.
type entityMix struct {
	*maptest.Map
	random *rand.Rand
}

func newEntityMix(seed uint64) entityMix {
	m := entityMix{maptest.Room(-768, -768, -256, 768, 768, 512, maptest.Wall, maptest.Wall, maptest.Wall, maptest.Wall, maptest.Floor, maptest.Sky), rand.New(rand.NewPCG(seed, 1))}
	m.someKeys(m.Holder, "_blocksize=0|256|512 512 0", "gridsize=128 128 256|200 200 200", "_ignoreleaks=1", "_keeplights=1", "_keepmodels=1",
		"_farplanedist=600", "_foghull=test/sky", "_fog=textures/test/fog", "_minlight=9", "_minvertexlight=9", "_mingridlight=9",
		"_maxlight=200", "_floodlight=1 1 1 256 32", "_noshadersun=1")
	m.surfaceKeys(m.Holder)
	m.Point("target_position", 0, 0, -255, "targetname", "below")
	features := []func(){m.brushEntity, m.brushEntity, m.brushEntity, m.clone, m.group, m.model, m.decal, m.light}
	for range 4 + m.random.IntN(10) {
		features[m.random.IntN(len(features))]()
	}
	if m.random.IntN(4) == 0 {
		m.skybox()
	}
	if m.random.IntN(2) == 0 {
		m.prefabs()
	}
	return m
}

func (m entityMix) oneOf(choices ...string) string { return choices[m.random.IntN(len(choices))] }

// someKeys sets about a quarter of the keys, each given as "name|other spelling=value|other value".
func (m entityMix) someKeys(e *maptest.Holder, keys ...string) {
	for _, key := range keys {
		if names, values, _ := strings.Cut(key, "="); m.random.IntN(4) == 0 {
			e.Key(m.oneOf(strings.Split(names, "|")...), m.oneOf(strings.Split(values, "|")...))
		}
	}
}

func (m entityMix) place() geom.Vec {
	return geom.V(float64(m.random.IntN(700)-350), float64(m.random.IntN(700)-350), float64(m.random.IntN(300)-100))
}

func (m entityMix) box(shader string) maptest.Brush {
	p, size := m.place(), float64(9+m.random.IntN(80))
	return maptest.Box(p.X, p.Y, p.Z, p.X+size, p.Y+48, p.Z+size, shader)
}

func (m entityMix) surfaceKeys(e *maptest.Holder) {
	m.someKeys(e, "_samplesize=32|64", "_lightmapscale=2", "_shadeangle=60", "_castshadows=0|1|2", "_receiveshadows=0|2|-2",
		"_ambient=20", "_color=1 0.5 0", "_celshader=mix/ink")
}

// fill gives an entity up to three shapes, up to two origin brushes, and the keys of a brush owner.
func (m entityMix) fill(e *maptest.Holder) {
	for range m.random.IntN(4) {
		if p := m.place(); m.random.IntN(5) == 0 {
			e.Add(maptest.Hump(p.X, p.Y, p.Z, p.X+96, p.Y+64, p.Z+32, maptest.Wall))
			continue
		}
		shader := m.oneOf(maptest.Wall, maptest.Wall, maptest.Wall, maptest.Glass, maptest.Water, maptest.Fog, maptest.Caulk,
			"mix/terrain", "common/clip", "common/trigger", "common/areaportal", "common/hint", "common/nodraw", "common/lightgrid")
		e.Add(m.box(shader).Moved(float64(m.random.IntN(2)*m.random.IntN(90)), geom.Vec{}))
	}
	for range m.random.IntN(3) {
		e.Add(m.box("common/origin"))
	}
	m.surfaceKeys(e)
	m.someKeys(e, "origin=16 -32 8|1.5 2.25 -3|40 40 40abc|40,5 40 40|40 40", "_targetname|targetname=a|b", "_clonename=a|b",
		"_patchmeta=1", "_patchsubdivide=2", "_patchquality=2", "model=*1|*3|*99")
	if m.random.IntN(4) == 0 {
		e.Key("_indexmap", "mix.png", "_layers", "2", "_shader", "mix/layer")
		m.someKeys(e, "_offsets=0 12", "min=-512 -512 0", "max=512 512 0")
	}
}

func (m entityMix) brushEntity() {
	m.fill(m.Entity(m.oneOf("func_static", "func_static", "func_door", "FUNC_Door", "func_rotating", "trigger_hurt", "func_custom",
		"group_info", "light", "misc_model", "info_null")))
}

func (m entityMix) clone() {
	m.fill(m.Entity(m.oneOf("func_static", "func_door", "func_group"), m.oneOf("_clone", "_instance", "_ins"), m.oneOf("a", "A", "b", "nobody")))
}

func (m entityMix) group() { m.fill(m.Entity("func_group")) }

func (m entityMix) model() {
	p := m.place()
	e := m.Point("misc_model", p.X, p.Y, p.Z, "model", m.oneOf(maptest.BoxMD3, maptest.BoxASE, maptest.BoxOBJ, "models/gone.md3"))
	e.Key("spawnflags", m.oneOf("0", "2", "2.0", "4", "6", "8", "16", "32", "128", "4096"))
	m.surfaceKeys(e)
	m.someKeys(e, "angle=30", "angles=20 40 60", "modelscale=3", "modelscale_vec=2 -3 1", "_frame=1", "_skin=red",
		"_remap=*;textures/mix/clipped|*;textures/test/glass", "_target|target=a|b", "_clipdepth=8")
}

func (m entityMix) decal() {
	p := m.place()
	e := m.Entity("_decal", m.oneOf("_target", "target"), "below")
	e.Add(maptest.Grid(maptest.Red, 3, 3, func(i, j int) geom.Vec { return geom.V(p.X/8+float64(32*i), p.Y/8+float64(32*j), -200) }))
	if m.random.IntN(3) == 0 {
		m.fill(e)
	}
}

func (m entityMix) light() {
	p := m.place()
	m.someKeys(m.Point(m.oneOf("light", "lightJunior"), p.X, p.Y, p.Z), "_light|light=200|-50", "scale=2", "_color=1 0 0",
		"spawnflags=1|2|16|32", "fade=2", "_anglescale=0.5", "_extradist=16", "target=below", "radius=128", "_sun=1", "_deviance=8",
		"_samples=3", "_filterradius=8", "_style=1", "_flare=1", "_flareshader=textures/test/white")
}

func (m entityMix) skybox() {
	m.Add(maptest.Shell(2048, 0, 0, 2304, 256, 256, maptest.Sky), maptest.Box(2100, 40, 0, 2140, 80, 140), maptest.Hump(2200, 40, 8, 2280, 100, 40, maptest.Wall))
	m.someKeys(m.Point("_skybox", 2176, 128, 128), "_scale=16|8 16 32", fmt.Sprint("angle=", m.random.IntN(360)), "angles=10 20 30")
}

func (m entityMix) prefabs() {
	p, q := m.place(), m.place()
	m.someKeys(m.Point("func_instance", p.X, p.Y, p.Z, "file", "part.map"), "angle=30", "angles=20 40 60", "modelscale_vec=1 -2 1",
		"targetname=a", "fixup_style=1|2", "replace=$speed 200")
	m.someKeys(m.Point("misc_external_map", q.X, q.Y, q.Z, "_external_map", "part.map"), "_external_map_classname=func_static|func_detail",
		"_external_map_angle=45", "_external_map_angles=10 20 30", "_external_map_scale=2|1 2 1")
}
