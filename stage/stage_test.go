package stage_test

import (
	"errors"
	"io/fs"
	"reflect"
	"testing"

	"github.com/gobsp/gobsp"
	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/csg"
	"github.com/gobsp/gobsp/internal/testkit/maptest"
	"github.com/gobsp/gobsp/light"
	"github.com/gobsp/gobsp/stage"
	"github.com/gobsp/gobsp/tree"
	"github.com/gobsp/gobsp/vis"
	"github.com/gobsp/gobsp/writer"
)

func TestTheStagesGiveWhatCompileDoes(t *testing.T) {
	m, ctx, assets := maptest.Room(0, 0, 0, 512, 256, 128), t.Context(), []fs.FS{maptest.Assets()}
	m.Light(100, 100, 100, 200)
	m.Entity("func_door").Add(maptest.Box(300, 0, 0, 308, 64, 96), maptest.Box(300, 0, 0, 308, 8, 8, "common/origin"))
	env := must(stage.Open(ctx, stage.Config{AssetFS: assets}))
	defer env.Close()
	plan := must(env.Plan(m.Parsed(), nil))
	geometry := must(writer.Assemble(ctx, env, must(tree.Build(ctx, env, must(csg.Build(ctx, env, plan.Shapes()))))))
	visibility := must(vis.Compute(ctx, env, plan.Portals(geometry)))
	file, _, err := plan.Finish(geometry, visibility, must(light.Bake(ctx, env, must(plan.Lights(geometry, visibility)))))
	got := must(bsp.Read(must(writer.Encode(must(file, err)))))
	want := must(bsp.Read(must(gobsp.Compile(ctx, "m.map", gobsp.Options{Source: m.Text(), AssetFS: assets})).BSP))
	if !reflect.DeepEqual(must(got.Entities())[1:], must(want.Entities())[1:]) {
		t.Errorf("the entities are %s, want %s", got.EntityText, want.EntityText)
	}
	got.EntityText = want.EntityText
	if !reflect.DeepEqual(got, want) {
		t.Error("the lumps differ")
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
	_, _, errs[7] = plan.Finish(stage.Geometry{}, bsp.Visibility{}, stage.Lighting{})
	for i, err := range errs {
		if err == nil || env.Messages() != nil {
			t.Errorf("call %d gives no error", i)
		}
	}
}
