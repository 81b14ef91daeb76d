package build

import (
	"context"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/csg"
	"github.com/gobsp/gobsp/internal/handover"
	"github.com/gobsp/gobsp/internal/handover/scene"
	"github.com/gobsp/gobsp/internal/handover/space"
	"github.com/gobsp/gobsp/light"
	"github.com/gobsp/gobsp/stage"
	"github.com/gobsp/gobsp/tree"
	"github.com/gobsp/gobsp/vis"
	"github.com/gobsp/gobsp/writer"
)

// The functions below call the public stages with open values.

// Scene runs csg.Build. After an error in the map it returns what could be built.
func Scene(ctx context.Context, env *handover.Env, in *handover.GeometryInput) (*scene.Scene, error) {
	result, err := csg.Build(ctx, stage.Env(handover.Seal(env)), stage.Shapes(handover.Seal(in)))
	return handover.Open[scene.Scene](result), err
}

// Partition runs tree.Build. After a leak it returns a tree with only the way out.
func Partition(ctx context.Context, env *handover.Env, s *scene.Scene) (*space.Partition, error) {
	result, err := tree.Build(ctx, stage.Env(handover.Seal(env)), stage.Scene(handover.Seal(s)))
	return handover.Open[space.Partition](result), err
}

// Geometry runs csg, tree and writer.Assemble. It goes on after an error in the map as far as it can,
// to report the rest, and may then return a result without a File.
func Geometry(ctx context.Context, env *handover.Env, in *handover.GeometryInput) (*handover.Geometry, error) {
	s, err := Scene(ctx, env, in)
	if s == nil {
		return nil, err
	}
	return Assemble(ctx, env, s)
}

// Assemble runs tree and writer.Assemble.
func Assemble(ctx context.Context, env *handover.Env, s *scene.Scene) (*handover.Geometry, error) {
	partition, err := Partition(ctx, env, s)
	if partition == nil {
		return nil, err
	}
	result, err := writer.Assemble(ctx, stage.Env(handover.Seal(env)), stage.Tree(handover.Seal(partition)))
	return handover.Open[handover.Geometry](result), err
}

// Vis runs vis.Compute.
func Vis(ctx context.Context, env *handover.Env, in *handover.VisInput) (*bsp.Visibility, error) {
	visibility, err := vis.Compute(ctx, stage.Env(handover.Seal(env)), stage.Portals(handover.Seal(in)))
	return &visibility, err
}

// Light runs light.Bake.
func Light(ctx context.Context, env *handover.Env, in *handover.LightInput) (*handover.Lighting, error) {
	lighting, err := light.Bake(ctx, stage.Env(handover.Seal(env)), stage.Lights(handover.Seal(in)))
	return handover.Open[handover.Lighting](lighting), err
}
