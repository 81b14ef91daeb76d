package prefab_test

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/prefab"
	lt "github.com/gobsp/gobsp/internal/testkit/leveltest"
	mt "github.com/gobsp/gobsp/internal/testkit/maptest"
	"github.com/gobsp/gobsp/parse"
)

func room() *mt.Map { return mt.Room(-512, -512, -512, 512, 512, 512) }

// taking returns the text of a map with a func_instance of each file.
func taking(files ...string) string {
	m := mt.New()
	for _, file := range files {
		m.Point("func_instance", 0, 0, 0, "file", file)
	}
	return string(m.Text())
}

// expand writes a game folder, and reads a map as if it lay in its maps folder.
func expand(t *testing.T, text []byte, files mt.Files) (*parse.Map, []diag.Message) {
	t.Helper()
	path := filepath.Join(mt.Dir(t, files), "maps", "main.map")
	log := &diag.Log{File: path}
	m, _ := prefab.ReadMap(log, text, prefab.Beside(path))
	return m, log.Messages()
}

func build(t *testing.T, m *mt.Map, files mt.Files) *lt.Level {
	t.Helper()
	whole, messages := expand(t, m.Text(), files)
	if len(messages) > 0 {
		t.Fatal(messages)
	}
	return lt.Build(t, (*lt.Edited)(whole))
}

func values(l *lt.Level, class string, keys ...string) string {
	var all []string
	for _, e := range l.Kept() {
		for _, key := range keys {
			if e.Value("classname") == class {
				all = append(all, e.Value(key))
			}
		}
	}
	return strings.Join(all, ",")
}

func TestTexturesAreLockedInEverySyntax(t *testing.T) {
	for _, syntax := range []parse.Syntax{parse.Classic, parse.Valve220, parse.Primitives} {
		box := mt.Box(16, 8, 4, 80, 72, 36).Edit(func(side *parse.Side, normal geom.Vec) {
			u, v := geom.ClassicAxes(normal)
			side.Texture = parse.Texture{Offset: [2]float64{5, 9}, Rotation: 20, Scale: [2]float64{0.5, 2},
				Axes: [2][3]float64{u.Add(normal).Array(), v.Array()}, Matrix: [2][3]float64{{0.01, 0.002, 0.3}, {-0.004, 0.02, 0.6}}}
		})
		box.Syntax = syntax
		inner, plain := mt.New(), room()
		inner.Add(box)
		plain.Add(box)
		want := lt.Build(t, plain)
		for _, c := range [][2]geom.Vec{{geom.V(0, 0, 0), geom.V(1, 1, 1)}, {geom.V(0, 90, 0), geom.V(2, 2, 2)}, {geom.V(90, 30, 0), geom.V(1, 1, 1)}, {geom.V(10, 20, 30), geom.V(-1, 2, 0.5)}} {
			m, angles, scale := room(), c[0], c[1]
			m.Point("func_instance", 7, -13, 21, "file", "box.map", "angles", diag.Point(angles.Array()), "modelscale_vec", diag.Point(scale.Array()))
			got, place := build(t, m, mt.Files{"maps/box.map": string(inner.Text())}).Quiet(), geom.NewTransform(scale, angles.X, angles.Y, angles.Z, geom.V(7, -13, 21))
			for _, p := range []geom.Vec{geom.V(30, 41, 36), geom.V(80, 19, 13), geom.V(33, 8, 20)} {
				q := place.Point(p)
				before, after := want.One(p.X, p.Y, p.Z), got.One(q.X, q.Y, q.Z)
				if after.Facing.Dot(place.Normal(before.Facing)) < 0.999 {
					t.Errorf("syntax %d, %v: the face at %v faces %v", syntax, c, p, after.Facing)
				}
				lt.SameST(t, fmt.Sprint("syntax ", syntax, c, p), after.ST, before.ST[0], before.ST[1])
			}
		}
	}
}

func TestAMirroredPatchAndModelStillFaceOut(t *testing.T) {
	inner := mt.New()
	inner.Add(mt.Grid(mt.Red, 3, 3, func(i, j int) geom.Vec { return geom.V(float64(100+32*i), float64(32*j), 0) }))
	inner.Point("misc_model", 0, 100, 0, "model", mt.BoxOBJ, "angle", "90", "modelscale", "2")
	at := func(scale string) *lt.Level {
		m := room()
		m.Point("func_instance", 0, 0, 0, "file", "a.map", "modelscale_vec", scale)
		return build(t, m, mt.Files{"maps/a.map": string(inner.Text())}).Quiet()
	}
	plain, mirrored := at("1 1 1"), at("-2 1 1")
	lt.Same(t, "the patch", mirrored.One(-230, 20, 0).Facing, plain.One(115, 20, 0).Facing)
	lt.Same(t, "the model's side", mirrored.One(-32, 110, 20).Facing, geom.V(-1, 0, 0))
	lt.Same(t, "its texture", mirrored.One(-32, 110, 20).ST, plain.One(16, 110, 20).ST)
}

func doorway() string {
	m := mt.New()
	m.Entity("func_door", "targetname", "door", "team", "pair", "speed", "$speed").Add(mt.Box(32, 0, 0, 64, 8, 64))
	m.Entity("func_button", "target", "door", "target2", "@alarm", "angle", "-1").Add(mt.Box(0, 32, 0, 8, 40, 8))
	m.Point("info_player_deathmatch", 100, 0, 32, "angle", "300")
	return string(m.Text())
}

func TestEntitiesAreTurnedAndNamedForEachCopy(t *testing.T) {
	m := room()
	m.Point("func_instance", 0, 0, 0, "file", `Parts\Doorway.map`, "targetname", "north", "angle", "90", "replace01", "$speed 50")
	m.Point("func_instance", 0, 0, 200, "file", "parts/doorway.map", "angles", "0 0 180", "fixup_style", "1", "replace01", "$speed")
	l := build(t, m, mt.Files{"maps/parts/doorway.map": doorway()}).Quiet()
	lt.Same(t, "doors", values(l, "func_door", "targetname", "team", "angle", "speed"), "north-door,north-pair,90,50,door-instance2,pair-instance2,0,")
	lt.Same(t, "buttons", values(l, "func_button", "target", "target2", "angle"), "north-door,@alarm,-1,door-instance2,@alarm,-2")
	lt.Same(t, "spawns", values(l, "info_player_deathmatch", "origin", "angle", "angles"), "-480 -480 -480,,,0 100 32,30,,100 0 168,,0 60 180")
	lt.Same(t, "the first door's bounds", l.File.Models[1].Max, [3]float32{0, 64, 64})
}

func TestASpawnedCharacterKeepsItsLinks(t *testing.T) {
	m, part := room(), mt.New()
	m.Point("func_instance", 0, 0, 0, "file", "guard.map", "targetname", "north")
	part.Point("NPC_spawner", 0, 0, 0, "NPC_targetname", "guard", "NPC_target", "alarm", "script_targetname", "post")
	l := build(t, m, mt.Files{"maps/guard.map": string(part.Text())})
	lt.Same(t, "names", values(l, "NPC_spawner", "NPC_targetname", "NPC_target", "script_targetname"), "north-guard,north-alarm,post")
}

func TestNestedPrefabsComposePlacesNamesAndVariables(t *testing.T) {
	wing := mt.New()
	wing.Point("func_instance", 100, 0, 0, "file", "../doorway.map", "targetname", "a", "angle", "90", "replace01", "$speed $speed0")
	m := room()
	m.Point("func_instance", 0, 0, 64, "file", "parts/wing.map", "targetname", "east", "angle", "90", "replace01", "$speed 7")
	l := build(t, m, mt.Files{"maps/parts/wing.map": string(wing.Text()), "maps/doorway.map": doorway()}).Quiet()
	lt.Same(t, "the door", values(l, "func_door", "targetname", "angle", "speed"), "east-a-door,180,70")
	lt.Same(t, "its bounds", l.File.Models[1].Min, [3]float32{-64, 92, 64})
}

func TestAnExternalMapBecomesOneEntity(t *testing.T) {
	m := room()
	m.Point("misc_external_map", 0, 0, 100, "_external_map", "doorway.map", "_external_map_classname", "func_door",
		"_external_map_angle", "180", "_external_map_scale", "2", "targetname", "gate", "angle", "45")
	l := build(t, m, mt.Files{"maps/doorway.map": doorway()}).Quiet()
	want := bsp.Entity{{Key: "classname", Value: "func_door"}, {Key: "targetname", Value: "gate"}, {Key: "angle", Value: "45"}, {Key: "model", Value: "*1"}}
	if kept := l.Kept(); len(kept) != 3 || !slices.Equal(kept[2], want) {
		t.Errorf("the entities are %v", kept)
	}
	lt.Same(t, "its bounds", [2][3]float32{l.File.Models[1].Min, l.File.Models[1].Max}, [2][3]float32{{-128, -80, 100}, {0, 0, 228}})
}

func TestAnExternalMapOfTheWorldsClassJoinsTheWorld(t *testing.T) {
	m := room()
	m.Point("misc_external_map", 0, 0, 100, "_external_map", "doorway.map", "_external_map_classname", "worldspawn")
	lt.Same(t, "the models", len(build(t, m, mt.Files{"maps/doorway.map": doorway()}).Quiet().File.Models), 1)
}

func TestATurnedPrefabSealsAndTakesTheWorldsLightmapScale(t *testing.T) {
	m := mt.New()
	m.Key("_lightmapscale", "0.5")
	m.Point("func_instance", 0, 0, 0, "file", "room.map", "angle", "33")
	l := build(t, m, mt.Files{"maps/room.map": string(room().Text())}).Quiet()
	lt.Same(t, "the floor's sample size", l.Notes[l.One(3, 50, -512).Number].SampleSize, 8)
}

func TestMessagesNameThePrefabsOwnLine(t *testing.T) {
	inner := mt.New()
	inner.Entity("func_group").Add(mt.Box(0, 0, 0, 8, 8, 8, "absent/image"))
	text := string(inner.Text())
	for class, key := range map[string]string{"func_instance": "file", "misc_external_map": "_external_map"} {
		m := room()
		m.Point(class, 0, 0, 0, key, "a.map")
		got := build(t, m, mt.Files{"maps/a.map": text}).Says("missing-texture")
		if filepath.Base(got.File) != "a.map" || *got.Entity != 1 || !strings.Contains(strings.Split(text, "\n")[got.Line-1], "absent/image") {
			t.Errorf("%s: %v", class, got)
		}
	}
}

func TestFaultsAreErrorsAtTheirPlace(t *testing.T) {
	files := mt.Files{"maps/a.map": taking("b.map"), "maps/b.map": taking("A.map"), "maps/cut.map": "{\n\"classname\"", "maps/notes.txt": "", "maps/dir.map/x": ""}
	for i := range 20 {
		deep, wide := fmt.Sprintf("deep%d.map", i+1), fmt.Sprintf("wide%d.map", i+1)
		files[fmt.Sprintf("maps/deep%d.map", i)] = taking(deep)
		files[fmt.Sprintf("maps/wide%d.map", i)] = taking(slices.Repeat([]string{wide}, 50)...)
		long := mt.New()
		long.Point("func_instance", 0, 0, 0, "file", fmt.Sprintf("long%d.map", i+1), "replace01", "$a "+strings.Repeat("$a", 100))
		files[fmt.Sprintf("maps/long%d.map", i)] = string(long.Text())
	}
	wordy := mt.New()
	wordy.Point("info_null", 0, 0, 0, "note", strings.Repeat("x", 1<<20))
	files["maps/wordy.map"], files["maps/copies.map"] = string(wordy.Text()), taking(slices.Repeat([]string{"wordy.map"}, 65)...)
	files["maps/wide12.map"], files["maps/long12.map"] = taking(), taking()
	for name, want := range map[string]string{
		"a.map": "prefab-cycle b.map", "absent.map": "missing-prefab main.map", "": "missing-prefab main.map",
		"../../a.map": "prefab-outside main.map", "/a.map": "prefab-outside main.map", `C:\maps\a.map`: "prefab-outside main.map",
		"notes.txt": "bad-prefab main.map", "dir.map": "bad-prefab main.map", "cut.map": " cut.map",
		"deep0.map": "prefab-limit deep15.map", "wide0.map": "prefab-limit wide9.map", "long0.map": "prefab-limit long3.map",
		"copies.map": "prefab-limit copies.map",
	} {
		m, messages := expand(t, []byte(taking(name)), files)
		if m != nil || len(messages) != 1 || messages[0].Line == 0 || !strings.HasSuffix(messages[0].ID+" "+filepath.Base(messages[0].File), want) {
			t.Errorf("%q gives %v, want %s", name, messages, want)
		}
	}
}

func TestTheProjectBoundsLinksAndReachesToItsSettings(t *testing.T) {
	root := mt.Dir(t, mt.Files{"src/main.map": "", "parts/a.map": taking()})
	if err := os.Symlink(filepath.Join(root, "parts"), filepath.Join(root, "src", "link")); err != nil {
		t.Skip(err)
	}
	for _, project := range []bool{false, true} {
		for _, name := range []string{"../parts/a.map", "link/a.map"} {
			if _, err := prefab.Beside(filepath.Join(root, "src", "main.map")).Find("", name); (err == nil) != project {
				t.Errorf("%s, with gobsp.toml %v: %v", name, project, err)
			}
		}
		if err := os.WriteFile(filepath.Join(root, "gobsp.toml"), nil, 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

// texts holds prefabs by name.
type texts map[string]string

func (texts) Find(_, name string) (string, error) { return name, nil }
func (f texts) Read(path string) ([]byte, error)  { return []byte(f[path]), nil }

func FuzzPrefabs(f *testing.F) {
	m := mt.New()
	m.Point("func_instance", 1, 2, 3, "file", "a.map", "angles", "10 20 30", "modelscale_vec", "1 -2 3", "replace01", "$speed 5")
	m.Point("misc_external_map", 1, 2, 3, "_external_map", "a.map", "_external_map_classname", "func_detail")
	f.Add(m.Text(), doorway())
	f.Add(m.Text(), taking("a.map"))
	f.Fuzz(func(t *testing.T, text []byte, inner string) {
		log := &diag.Log{}
		whole, err := prefab.ReadMap(log, text, texts{"a.map": inner})
		if err != nil {
			if log.Err() == nil {
				t.Fatal("a failure has no message")
			}
			return
		}
		for _, e := range whole.Entities {
			for _, brush := range e.Brushes {
				for _, side := range brush.Sides {
					if length := geom.FromArray(side.Points[0]).Len(); math.IsNaN(length) || math.IsInf(length, 0) {
						t.Fatalf("a side is %v", side)
					}
				}
			}
		}
	})
}
