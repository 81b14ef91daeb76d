// Package light lights a level: it makes the lightmaps, the vertex colours and the light grid.
//
// It works from a [bsp.File], ours or another compiler's, with or without visibility data. There are three steps:
// prepare needs only the geometry, shade adds the lights, and pack stores the result. docs/light-internals.md has more.
package light

import (
	"cmp"
	"context"
	"errors"

	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/handover"
	"github.com/gobsp/gobsp/light/internal/level"
	"github.com/gobsp/gobsp/light/internal/page"
	"github.com/gobsp/gobsp/stage"
)

// Bake makes the lightmaps, the vertex colours and the light grid. Package stage shows it among the other stages.
func Bake(ctx context.Context, env stage.Env, lights stage.Lights) (stage.Lighting, error) {
	result, err := handover.Run(ctx, env.Sealed, lights.Sealed, run)
	return stage.Lighting{Sealed: result}, err
}

func run(ctx context.Context, env *handover.Env, in *handover.LightInput) (*handover.Lighting, error) {
	if err := in.Options.Check(); err != nil {
		return nil, err
	}
	if len(in.File.Models) == 0 || len(in.File.Nodes) == 0 {
		return nil, errors.New("the level has no world to light")
	}
	if profile := env.Assets.Game(); in.Options.PagesOutside() && !profile.Light.ExternalPages {
		env.Log.Errorf("external-lightmaps", diag.Place{}, "keep the pages in the file at 128 texels, or choose a game that loads them",
			"the game %s cannot load lightmaps from outside the .bsp", profile.Name)
		return nil, diag.ErrReported
	}
	geometry, err := level.New(ctx, env, in)
	if err != nil {
		return nil, err
	}
	var scene *prepared
	var lights *sources
	var sceneErr, lightsErr error
	err = env.Pool.Do(ctx,
		func() { scene, sceneErr = prepare(ctx, env, in, geometry) },
		func() { lights, lightsErr = collect(ctx, env, in, geometry) })
	if err := cmp.Or(err, sceneErr, lightsErr); err != nil {
		return nil, err
	}
	samples, points, err := scene.place(ctx, env)
	if err != nil {
		return nil, err
	}
	// The samples are most of the stage's memory, so nothing below holds on to them once they are shaded.
	placement := samples.Placement
	layers, err := shade(ctx, env, scene, samples, points, lights)
	if err != nil {
		return nil, err
	}
	return pack(ctx, env, page.Input{Placement: placement, GridBlocks: points, GridCells: in.Grid.Len(),
		Scene: scene.casters, Fill: &lights.fill, Options: &in.Options, Layer: layers[0]})
}

// pack stores the light as the game wants it, and fails if the game cannot load so many pages.
func pack(ctx context.Context, env *handover.Env, in page.Input) (*handover.Lighting, error) {
	result, _, err := page.Pack(ctx, env.Pool, in, page.State{})
	if err != nil {
		return nil, err
	}
	if pages, limit := len(result.Lightmaps)+len(result.Pages), env.Assets.Game().Limits.LightmapPages; limit > 0 && pages > limit {
		env.Log.Errorf("too-many-lightmaps", diag.Place{}, pageRemedy, "the map needs %d lightmap pages; the game loads %d", pages, limit)
		return nil, diag.ErrReported
	}
	return result, nil
}
