package stage_test

import (
	"context"
	"fmt"
	"os"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/csg"
	"github.com/gobsp/gobsp/light"
	"github.com/gobsp/gobsp/parse"
	"github.com/gobsp/gobsp/stage"
	"github.com/gobsp/gobsp/trace"
	"github.com/gobsp/gobsp/tree"
	"github.com/gobsp/gobsp/vis"
	"github.com/gobsp/gobsp/writer"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// The whole compiler, stage by stage.
func Example() {
	ctx := context.Background()
	env := must(stage.Open(ctx, stage.Config{Assets: []string{"../testmaps/demo"}}))
	defer env.Close()

	source := must(parse.Read("demo.map", must(os.ReadFile("../testmaps/demo/maps/demo.map"))))
	plan := must(env.Plan(source, map[string]string{"preset": "draft"}))
	scene := must(csg.Build(ctx, env, plan.Shapes()))
	leaves := must(tree.Build(ctx, env, scene))
	geometry := must(writer.Assemble(ctx, env, leaves))
	visibility := must(vis.Compute(ctx, env, plan.Portals(geometry)))
	lighting := must(light.Bake(ctx, env, must(plan.Lights(geometry, visibility))))
	finished := must(plan.Finish("demo", geometry, visibility, lighting))
	data := must(writer.Encode(finished.File))

	level := must(bsp.Read(data))
	hit := trace.New(level).Trace(trace.Query{From: [3]float32{0, 0, 200}, To: [3]float32{0, 0, -4000}})
	fmt.Println("lit:", len(level.Lightmaps) > 0, "floor:", hit.Fraction < 1, "messages:", len(env.Messages()))
	// Output: lit: true floor: true messages: 0
}
