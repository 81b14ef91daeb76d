// Package light lights a level: it makes the lightmaps, the vertex colours and the light grid.
//
// It works from a [bsp.File], ours or another compiler's, with or without visibility data.
package light

import (
	"context"
	"errors"
	"slices"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/handover"
	"github.com/gobsp/gobsp/stage"
)

// Bake makes the lightmaps, the vertex colours and the light grid. Package stage shows it among the other stages.
func Bake(ctx context.Context, env stage.Env, lights stage.Lights) (stage.Lighting, error) {
	result, err := handover.Run(ctx, env.Sealed, lights.Sealed, run)
	return stage.Lighting{Sealed: result}, err
}

func run(ctx context.Context, env *handover.Env, in *handover.LightInput) (*handover.Lighting, error) {
	options, profile := in.Options, env.Assets.Game()
	if err := options.Check(); err != nil {
		return nil, err
	}
	if len(in.File.Models) == 0 || len(in.File.Nodes) == 0 {
		return nil, errors.New("the level has no world to light")
	}
	options.External = options.External || options.PageSize != bsp.LightmapSize
	if options.External && !profile.Light.ExternalPages {
		env.Log.Errorf("external-lightmaps", diag.Place{}, "keep the pages in the file at 128 texels, or choose a game that loads them",
			"the game %s cannot load lightmaps from outside the .bsp", profile.Name)
		return nil, diag.ErrReported
	}
	result := &handover.Lighting{Surfaces: slices.Clone(in.File.Surfaces), Vertices: slices.Clone(in.File.Vertices)}
	b := &bake{ctx: ctx, LightInput: in, Assets: env.Assets, Profile: profile, options: &options, log: env.Log, pool: env.Pool, result: result}
	for _, step := range []func() error{b.survey, b.checkSizes, b.recall, b.placeSamples, b.lightSurfaces, b.lightGrid, b.writePages, b.remember} {
		if err := step(); err != nil {
			return nil, err
		}
	}
	return b.result, nil
}
