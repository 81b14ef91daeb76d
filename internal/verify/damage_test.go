package verify_test

import (
	"context"
	"io/fs"
	"math"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/gobsp/gobsp"
	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/aas"
	"github.com/gobsp/gobsp/internal/bots"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/par"
	"github.com/gobsp/gobsp/internal/testkit/maptest"
	"github.com/gobsp/gobsp/internal/verify"
	"github.com/gobsp/gobsp/parse"
)

// A damage spoils a good file, or what it is held against, in a way that one rule must catch.
type damage struct {
	name, id string
	records  func(victim)
	input    func(*verify.Input)
}

func inRecords(name, id string, change func(v victim)) damage {
	return damage{name: name, id: id, records: change}
}

func inInput(name, id string, change func(in *verify.Input)) damage {
	return damage{name: name, id: id, input: change}
}

func inText(name, id, old, replacement string) damage {
	return inRecords(name, id, func(v victim) { v.EntityText = strings.Replace(v.EntityText, old, replacement, 1) })
}

// inGame damages the level as it is compiled for a game of another format.
func inGame(t *testing.T, profile, name, id string, change func(v victim)) damage {
	return inInput(name, id, func(in *verify.Input) {
		result, err := gobsp.Compile(t.Context(), "test.map", gobsp.Options{Game: profile, Source: goodMap().Text(), AssetFS: []fs.FS{maptest.Assets()}})
		if err != nil {
			t.Fatal(err, result.Messages)
		}
		in.Data = damaged(t, result.BSP, change)
		in.Game, _ = game.Lookup(profile)
	})
}

// withBots gives a level its navigation, with a change.
func withBots(change func(f *aas.File)) func(in *verify.Input) {
	return func(in *verify.Input) {
		file, err := bots.CompileBytes(context.Background(), in.Data, in.Game, &diag.Log{}, par.Pool{})
		if err != nil {
			panic(err)
		}
		change(file)
		in.AAS, _ = file.Encode()
	}
}

func withEntity(name, id, keys string) damage {
	return inRecords(name, id, func(v victim) { v.EntityText += "{ " + keys + " }" })
}

func fileDamages() []damage {
	return []damage{
		inInput("another version", "bsp-format", func(in *verify.Input) { in.Data[4] = 47 }),
		inInput("cut short", "bsp-layout", func(in *verify.Input) { in.Data = in.Data[:len(in.Data)/8] }),
		inInput("overlapping lumps", "bsp-layout", func(in *verify.Input) { in.Data[12] += 8 }),
		inRecords("a wild plane index", "bsp-record", func(v victim) { v.Sides[0].Plane = 1 << 20 }),
		inRecords("a cycle", "bsp-record", func(v victim) { v.Nodes[1].Children[0] = 0 }),
		inRecords("an even patch", "bsp-record", func(v victim) { s, _ := v.first(bsp.Patch); s.PatchWidth = 2 }),
		inRecords("a NaN", "bsp-not-finite", func(v victim) { v.Vertices[0].ST[0] = float32(math.NaN()) }),
		inRecords("too many fogs", "bsp-limit", func(v victim) { v.Fogs = slices.Repeat(v.Fogs, 32) }),
		inRecords("a patch with too many facets", "bsp-limit", func(v victim) {
			s, _ := v.first(bsp.Patch)
			v.Vertices[s.Vertices.First+4].Position[2] = 20_000
		}),
		withEntity("an endless value", "bsp-soft-limit", `"classname" "x" "message" "`+strings.Repeat("a", 1100)+`"`),
		inInput("a small hunk", "bsp-memory", func(in *verify.Input) { in.Game.Limits.HunkMegs = 13 }),
		inInput("a stale bot file", "bsp-aas", func(in *verify.Input) { in.AAS = append([]byte("EAAS\x04\x00\x00\x00"), make([]byte, 116)...) }),
		inInput("a bot's link to nowhere", "bsp-aas-record", withBots(func(f *aas.File) { f.Links[1].To = int32(len(f.Areas)) })),
		inInput("a miscounted cluster of bots", "bsp-aas-cluster", withBots(func(f *aas.File) { f.Clusters[1].Linked-- })),
		inInput("a floor that is solid to bots", "bsp-aas-collision", withBots(func(f *aas.File) { f.Nodes[1].Children = [2]int32{} })),
		inInput("a wall that is open to bots", "bsp-aas-collision", withBots(func(f *aas.File) { f.Nodes[1].Children = [2]int32{-1, -1} })),
		inRecords("a renamed texture", "bsp-asset-missing", func(v victim) { v.Shaders[v.planar().Shader].Name = "textures/gone" }),
		inRecords("pages that are nowhere", "bsp-lightmap-missing", func(v victim) { v.Lightmaps = nil }),
		inRecords("a shader with two bodies", "bsp-shader-conflict", func(v victim) { v.ownShader(&v.planar().Shader).Name = "textures/twice" }),
	}
}

func treeDamages() []damage {
	west, east := vec{-256, 0, 64}, vec{256, 0, 100}
	return []damage{
		inRecords("a long normal", "bsp-plane-normal", func(v victim) { v.addPlane(bsp.Plane{Normal: vec{0, 2, 0}}) }),
		inRecords("an unpaired plane", "bsp-plane-form", func(v victim) { v.Planes = append(v.Planes, v.Planes[0]) }),
		inRecords("a flipped plane", "bsp-brush-unlisted", func(v victim) { v.Nodes[0].Plane = v.addPlane(v.Planes[v.Nodes[0].Plane^1]) }),
		inRecords("swapped children", "bsp-brush-unlisted", func(v victim) { slices.Reverse(v.Nodes[0].Children[:]) }),
		inRecords("a shared leaf", "bsp-leaf-shared", func(v victim) {
			last := &v.Nodes[len(v.Nodes)-1]
			last.Children[0] = last.Children[1]
		}),
		inRecords("a stray node", "bsp-tree-form", func(v victim) { v.Nodes = append(v.Nodes, bsp.Node{Children: [2]int32{-1, -1}}) }),
		inRecords("a small node box", "bsp-node-bounds", func(v victim) { v.Nodes[0].Max[2] = 100 }),
		inRecords("a small leaf box", "bsp-leaf-bounds", func(v victim) { l := v.leafAt(west); l.Max = l.Min }),
		inRecords("a room made solid", "bsp-solid-leaf", func(v victim) { v.leafAt(west).Cluster = -1 }),
		inRecords("a room in no area", "bsp-leaf-area", func(v victim) { v.leafAt(west).Area = -1 }),
		inRecords("a door listed in a leaf", "bsp-leaf-model", func(v victim) { v.LeafBrushes[v.leafAt(west).Brushes.First] = v.Models[1].Brushes.First }),
		inRecords("a blind cluster", "bsp-vis-self", func(v victim) { v.hide(west, west) }),
		inRecords("a cleared PVS bit", "bsp-vis-hidden", func(v victim) { v.hide(west, east) }),
		inRecords("PVS padding", "bsp-vis-form", func(v victim) { v.Visibility.Bits[v.Visibility.RowBytes-1] |= 0x80 }),
		inRecords("one area", "bsp-areaportal", func(v victim) {
			for i := range v.Leafs {
				v.Leafs[i].Area = min(v.Leafs[i].Area, 0)
			}
		}),
	}
}

func brushDamages() []damage {
	crate, spike, sheet, ceiling := vec{96, 96, 32}, vec{350, 70, 60}, vec{-150, 150, 40.06}, vec{-256, 0, 264}
	return []damage{
		inRecords("a brush missing from its leafs", "bsp-brush-unlisted", func(v victim) { unlist(v.LeafBrushes, v.brushAt(crate), 0) }),
		inRecords("a thin brush missing", "bsp-trace", func(v victim) { unlist(v.LeafBrushes, v.brushAt(sheet), 0) }),
		inRecords("sides out of order", "bsp-brush-axes", func(v victim) { slices.Reverse(v.sidesAt(crate)) }),
		inRecords("an origin brush", "bsp-brush-origin", func(v victim) { v.ownShader(&v.Brushes[0].Shader).Contents |= bsp.ContentsOrigin }),
		inRecords("a repeated side", "bsp-brush-repeat", func(v victim) { s := v.sidesAt(spike); s[len(s)-1] = s[0] }),
		inRecords("a side far away", "bsp-brush-empty", func(v victim) { v.sidesAt(spike)[6].Plane = v.addPlane(bsp.Plane{Normal: vec{0.6, 0.8, 0}}) }),
		inRecords("missing bevels", "bsp-brush-bevel", func(v victim) { v.Brushes[v.brushAt(spike)].Sides.Count = 10 }),
		inRecords("a ceiling of air", "bsp-escape", func(v victim) { v.ownShader(&v.Brushes[v.brushAt(ceiling)].Shader).Contents = 0 }),
		inRecords("a crate of water", "bsp-source", func(v victim) { v.ownShader(&v.Brushes[v.brushAt(crate)].Shader).Contents = bsp.ContentsWater }),
		inRecords("a taller crate", "bsp-source", func(v victim) { v.sidesAt(crate)[5].Plane = v.addPlane(bsp.Plane{Normal: vec{0, 0, 1}, Dist: 72}) }),
		inInput("a brush added to the map", "bsp-source", func(in *verify.Input) {
			m := goodMap()
			m.Add(maptest.Box(-100, -100, 100, -92, -92, 108))
			in.Source = m.Parsed()
		}),
		inInput("a door added to the map", "bsp-source", func(in *verify.Input) {
			m := goodMap()
			m.Entity("func_door").Add(maptest.Box(-100, -100, 100, -92, -92, 108))
			in.Source = m.Parsed()
		}),
		inInput("a door taken from the map", "bsp-source", func(in *verify.Input) {
			in.Source.Entities = slices.DeleteFunc(in.Source.Entities, func(e parse.Entity) bool { return e.Value("classname") == "func_door" })
		}),
		inRecords("fog that is not", "bsp-fog-contents", func(v victim) { v.ownShader(&v.Brushes[v.Fogs[0].Brush].Shader).Contents = 0 }),
		inRecords("a gap between models", "bsp-model-range", func(v victim) { v.Models[1].Surfaces.Count-- }),
		inRecords("a small model box", "bsp-model-bounds", func(v victim) { v.Models[1].Max[2] -= 16 }),
	}
}

func surfaceDamages() []damage {
	return []damage{
		inRecords("a wall missing from its leafs", "bsp-face-unlisted", func(v victim) { _, i := v.first(bsp.Planar); unlist(v.LeafSurfaces, i, i+1) }),
		inRecords("a patch missing from its leafs", "bsp-trace-patch", func(v victim) {
			_, patch := v.first(bsp.Patch)
			_, wall := v.first(bsp.Planar)
			unlist(v.LeafSurfaces, patch, wall)
		}),
		inRecords("a wall with a patch width", "bsp-surface-form", func(v victim) { v.planar().PatchWidth = 3 }),
		inRecords("a drawn nodraw", "bsp-surface-nodraw", func(v victim) { v.ownShader(&v.planar().Shader).Flags |= bsp.SurfaceNoDraw }),
		inRecords("a tilted cull plane", "bsp-cull-plane", func(v victim) { v.planar().Vectors[2] = vec{0.48, 0.6, 0.64} }),
		inRecords("reversed triangles", "bsp-triangle-facing", func(v victim) { slices.Reverse(v.Indices[v.planar().Indices.First:][:3]) }),
		inRecords("a repeated index", "bsp-triangle-flat", func(v victim) { i := v.Indices[v.planar().Indices.First:]; i[0] = i[1] }),
		inRecords("a split detail group", "bsp-patch-group", func(v victim) { s, _ := v.first(bsp.Patch); s.Vectors[1][2]++ }),
		inRecords("a wild fog", "bsp-fog-index", func(v victim) { v.planar().Fog = 5 }),
		inRecords("a wild page", "bsp-lightmap-index", func(v victim) { v.planar().Lightmap = 99 }),
		inRecords("off the page", "bsp-lightmap-uv", func(v victim) { v.Vertices[v.planar().Vertices.First].Lightmap[0] = 1.5 }),
		inRecords("an unused second page", "bsp-lightmap-pages", func(v victim) {
			v.Lightmaps = []bsp.Lightmap{v.Lightmaps[0], v.Lightmaps[0]}
			for i := range v.Surfaces {
				v.Surfaces[i].Lightmap = min(v.Surfaces[i].Lightmap, 0)
			}
		}),
		inRecords("a short grid", "bsp-grid-length", func(v victim) { v.LightGrid = v.LightGrid[1:] }),
		inRecords("a cell with no ambient", "bsp-grid-ambient", func(v victim) { v.LightGrid[0] = bsp.GridCell{Directed: [3]uint8{9, 9, 9}} }),
	}
}

func entityDamages() []damage {
	const spawn = `"classname" "info_player_deathmatch" `
	return []damage{
		inText("a lost brace", "bsp-entity-syntax", "{", ""),
		inText("no world", "bsp-entity-syntax", "worldspawn", "world"),
		withEntity("a repeated key", "bsp-entity-form", `"classname" "x" "CLASSNAME" "y"`),
		withEntity("a bare word", "bsp-entity-form", `"classname" x`),
		inText("a wild model", "bsp-model-key", `"*1"`, `"*2"`),
		inText("an orphaned model", "bsp-model-unused", `"*1"`, `"door.md3"`),
		withEntity("a door of nothing", "bsp-model-missing", `"classname" "func_door"`),
		inText("no spawn point", "bsp-spawn-missing", "info_player_", "info_nobody_"),
		withEntity("a spawn point in a wall", "bsp-spawn-solid", spawn+`"origin" "0 200 64"`),
		withEntity("a spawn point in the crate", "bsp-spawn-blocked", spawn+`"origin" "96 96 64"`),
	}
}

func formatDamages(t *testing.T) []damage {
	return []damage{
		inGame(t, "quakelive", "an advertisement of no model", "bsp-advertisement", func(v victim) { v.Advertisements = []bsp.Advertisement{{Model: "*9"}} }),
		inGame(t, "qfusion", "a lightmap of no style", "bsp-light-style", func(v victim) {
			_, wall := v.first(bsp.Planar)
			v.SurfaceStyles[wall].LightmapStyles[0] = bsp.NoStyle
		}),
	}
}

// manualRow is what docs/verify.md promises of a finding.
type manualRow struct {
	grade string
	quick bool
}

func manual(t *testing.T) map[string]manualRow {
	page, err := os.ReadFile("../../docs/verify.md")
	if err != nil {
		t.Fatal(err)
	}
	rows := map[string]manualRow{}
	for _, row := range regexp.MustCompile("\\| `(bsp-.*)` \\| (\\w+)(?: †)? \\| (●?)").FindAllStringSubmatch(string(page), -1) {
		rows[row[1]] = manualRow{row[2], row[3] != ""}
	}
	return rows
}

func TestEachDamageIsCaughtAsTheManualSays(t *testing.T) {
	t.Parallel()
	twice := maptest.Files{
		"scripts/a.shader": "textures/twice\n{\ncull none\n}\n",
		"scripts/b.shader": "textures/twice\n{\npolygonoffset\n}\n",
	}
	good, rows := compile(t, goodMap(), nil), manual(t)
	if full, quick := findings(t, input(t, good, goodMap())); len(full)+len(quick) > 0 {
		t.Fatalf("the good file has findings: %v %v", full, quick)
	}
	caught, caughtQuickly := map[string]bool{}, map[string]bool{}
	for _, d := range slices.Concat(fileDamages(), treeDamages(), brushDamages(), surfaceDamages(), entityDamages(), formatDamages(t)) {
		in := input(t, slices.Clone(good), goodMap(), twice)
		if d.records != nil {
			in.Data = damaged(t, good, d.records)
		} else {
			d.input(&in)
		}
		full, quick := findings(t, in)
		m, ok := find(full, d.id)
		if !ok || m.Remedy == "" || (m.Severity == diag.Warning) != (rows[d.id].grade == "advice") {
			t.Errorf("%s: want %s (%s), got %v", d.name, d.id, rows[d.id].grade, full)
		}
		caught[d.id] = true
		for _, m := range quick {
			caughtQuickly[m.ID] = true
		}
	}
	for _, id := range verify.IDs() {
		if _, listed := rows[id]; !listed || !caught[id] {
			t.Errorf("%s: in the manual %v, tested %v", id, listed, caught[id])
		}
		if caughtQuickly[id] && !rows[id].quick {
			t.Errorf("the quick form reports %s, and the manual does not say so", id)
		}
	}
	if len(rows) != len(verify.IDs()) {
		t.Errorf("the manual lists %d findings, and there are %d", len(rows), len(verify.IDs()))
	}
}
