package stage_test

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"testing"

	"github.com/gobsp/gobsp"
	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/csg"
	"github.com/gobsp/gobsp/internal/testkit/maptest"
	"github.com/gobsp/gobsp/light"
	"github.com/gobsp/gobsp/parse"
	"github.com/gobsp/gobsp/stage"
	"github.com/gobsp/gobsp/tree"
	"github.com/gobsp/gobsp/vis"
	"github.com/gobsp/gobsp/writer"
)

// byStages compiles a map with the stages, and returns the files by their paths.
func byStages(t *testing.T, m *maptest.Map, config stage.Config, choices map[string]string) map[string][]byte {
	ctx := t.Context()
	env := must(stage.Open(ctx, config))
	defer env.Close()
	plan := must(env.Plan(m.Parsed(), choices))
	geometry := must(writer.Assemble(ctx, env, must(tree.Build(ctx, env, must(csg.Build(ctx, env, plan.Shapes()))))))
	visibility := must(vis.Compute(ctx, env, plan.Portals(geometry)))
	level := must(plan.Finish("m", geometry, visibility, must(light.Bake(ctx, env, must(plan.Lights(geometry, visibility))))))
	level.SideFiles["maps/m.bsp"] = must(writer.Encode(level.File))
	return level.SideFiles
}

func TestTheStagesGiveWhatCompileDoes(t *testing.T) {
	m, assets := maptest.Room(0, 0, 0, 512, 256, 128), []fs.FS{maptest.Assets(maptest.Files{"models/a.gltf": maptest.BoxInGLTF(maptest.Plain(8, 8, 200, 0, 0))})}
	m.Light(100, 100, 100, 200)
	m.Light(400, 100, 100, 200).Key("style", "1")
	m.Entity("func_door").Add(maptest.Box(300, 0, 0, 308, 64, 96), maptest.Box(300, 0, 0, 308, 8, 8, "common/origin"))
	m.Entity("advertisement").Key("cellId", "1").Add(maptest.Hump(64, 64, 8, 128, 128, 16, maptest.Floor))
	m.Entity("misc_model").Key("model", "models/a.gltf", "origin", "200 200 20")
	for game, marker := range map[string]string{"quake3": "m/", "quakelive": "*2\x00", "unvanquished": "_q3map2_cmdline"} {
		choices := map[string]string{"preset": "draft"}
		got := byStages(t, m, stage.Config{Game: game, AssetFS: assets}, choices)
		result := must(gobsp.Compile(t.Context(), "m.map", gobsp.Options{Game: game, Source: m.Text(), AssetFS: assets, Settings: choices}))
		want := map[string][]byte{"maps/m.bsp": result.BSP, "scripts/q3map2_m.shader": result.Script}
		for i, page := range result.Lightmaps {
			want[fmt.Sprintf("maps/m/lm_%04d.tga", i)] = page
		}
		for name, data := range result.Images {
			want["maps/"+name] = data
		}
		if !maps.EqualFunc(got, want, bytes.Equal) {
			t.Errorf("for %s the files %v differ from %v", game, slices.Sorted(maps.Keys(got)), slices.Sorted(maps.Keys(want)))
		}
		if len(result.Images) != 1 || !bytes.Contains(result.BSP, []byte(marker)) {
			t.Errorf("the level for %s lacks its image, or %q", game, marker)
		}
	}
}

func TestALevelMayLieInASubfolderOfMaps(t *testing.T) {
	m, ctx := maptest.Room(0, 0, 0, 256, 256, 128), t.Context()
	m.Light(100, 100, 100, 200).Key("style", "1")
	env := must(stage.Open(ctx, stage.Config{AssetFS: []fs.FS{maptest.Assets()}}))
	defer env.Close()
	plan := must(env.Plan(m.Parsed(), map[string]string{"preset": "draft"}))
	geometry := must(writer.Assemble(ctx, env, must(tree.Build(ctx, env, must(csg.Build(ctx, env, plan.Shapes()))))))
	lighting := must(light.Bake(ctx, env, must(plan.Lights(geometry, bsp.Visibility{}))))
	const page = "maps/mp/duel/lm_0000.tga"
	files := must(plan.Finish("mp/duel", geometry, bsp.Visibility{}, lighting)).SideFiles
	namesPage := func(script []byte) bool { return bytes.Contains(script, []byte(page)) }
	if files[page] == nil || !slices.ContainsFunc(slices.Collect(maps.Values(files)), namesPage) {
		t.Errorf("%v lacks %s, or a script that names it", slices.Sorted(maps.Keys(files)), page)
	}
	for _, name := range []string{"", ".", "../duel", "/duel", "mp/", `mp\duel`} {
		if _, err := plan.Finish(name, geometry, bsp.Visibility{}, lighting); err == nil {
			t.Errorf("the name %q is taken", name)
		}
	}
}

func TestALeakStopsTheTree(t *testing.T) {
	m := maptest.Room(0, 0, 0, 256, 256, 128)
	m.Spawn(500, 0, 0)
	env := must(stage.Open(t.Context(), stage.Config{AssetFS: []fs.FS{maptest.Assets()}}))
	defer env.Close()
	_, err := tree.Build(t.Context(), env, must(csg.Build(t.Context(), env, must(env.Plan(m.Parsed(), nil)).Shapes())))
	if messages := env.Messages(); !errors.Is(err, gobsp.ErrInput) || messages[len(messages)-1].ID != "leak" {
		t.Errorf("got %v and %v", err, messages)
	}
}

func TestZeroValuesGiveErrors(t *testing.T) {
	ctx, env, plan := t.Context(), stage.Env{}, stage.Plan{}
	env.Close()
	var errs [8]error
	_, errs[0] = env.Plan(nil, nil)
	_, errs[1] = csg.Build(ctx, env, plan.Shapes())
	_, errs[2] = tree.Build(ctx, env, stage.Scene{})
	_, errs[3] = writer.Assemble(ctx, env, stage.Tree{})
	_, errs[4] = vis.Compute(ctx, env, plan.Portals(stage.Geometry{}))
	_, errs[5] = light.Bake(ctx, env, stage.Lights{})
	_, errs[6] = plan.Lights(stage.Geometry{}, bsp.Visibility{})
	_, errs[7] = plan.Finish("m", stage.Geometry{}, bsp.Visibility{}, stage.Lighting{})
	for i, err := range errs {
		if err == nil || env.Messages() != nil {
			t.Errorf("call %d gives no error", i)
		}
	}
}

func TestAPatchThatAProgramLeftUnfinishedIsRefused(t *testing.T) {
	env := must(stage.Open(t.Context(), stage.Config{}))
	defer env.Close()
	for _, patch := range []parse.Patch{{}, {Width: 3, Height: 3}, {Width: 2, Height: 2, Points: make([]parse.ControlPoint, 4)}} {
		m := maptest.Room(0, 0, 0, 256, 256, 128).Parsed()
		m.Entities[0].Patches = []parse.Patch{patch}
		if _, err := env.Plan(m, nil); err == nil {
			t.Errorf("%+v is taken", patch)
		}
	}
}
