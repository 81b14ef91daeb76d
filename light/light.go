// Package light lights a level: it makes the lightmaps, the vertex colours and the light grid.
//
// It works from a [bsp.File], ours or another compiler's, with or without visibility data.
package light

import (
	"context"
	"errors"
	"slices"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/asset"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/entity"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/handover"
	"github.com/gobsp/gobsp/internal/par"
	"github.com/gobsp/gobsp/internal/settings"
)

// Input is what the light stage works from. Bake changes none of it.
type Input struct {
	// File must be valid, as those from the earlier stages and from [bsp.Read] are.
	File *bsp.File
	// Entities are all those of the map, with the world first.
	Entities []entity.Entity
	Notes    []handover.SurfaceNote
	Assets   *asset.Library
	Profile  *game.Profile
	// Memo is the Memo of an earlier result for the same assets, or nil. Light is then worked out
	// afresh only where a changed light reaches. The result is the same with or without it.
	Memo []byte
	// KeepMemo asks for a Memo in the result. There is none while the given one still serves well,
	// nor with bounce, which carries a change everywhere.
	KeepMemo bool
}

// Result is a lit level.
type Result struct {
	// File shares with the input the lumps that light leaves alone.
	File *bsp.File
	// Pages are the external lightmaps as TGA files, if those were asked for.
	Pages [][]byte
	Memo  []byte
}

// Bake lights a level. Findings go to log; if one is an error, Bake returns an error too.
func Bake(ctx context.Context, in Input, options settings.Light, log *diag.Log, pool par.Pool) (*Result, error) {
	if err := options.Check(); err != nil {
		return nil, err
	}
	if len(in.File.Models) == 0 || len(in.File.Nodes) == 0 {
		return nil, errors.New("the level has no world to light")
	}
	options.External = options.External || options.PageSize != bsp.LightmapSize
	if options.External && !in.Profile.Light.ExternalPages {
		log.Errorf("external-lightmaps", diag.Place{}, "keep the pages in the file at 128 texels, or choose a game that loads them",
			"the game %s cannot load lightmaps from outside the .bsp", in.Profile.Name)
		return nil, diag.ErrReported
	}
	file := *in.File
	file.Surfaces, file.Vertices, file.Lightmaps, file.LightGrid = slices.Clone(file.Surfaces), slices.Clone(file.Vertices), nil, nil
	b := &bake{ctx: ctx, Input: in, options: &options, log: log, pool: pool, result: &Result{File: &file}}
	for _, step := range []func() error{b.survey, b.checkSizes, b.recall, b.placeSamples, b.lightSurfaces, b.lightGrid, b.writePages, b.remember} {
		if err := step(); err != nil {
			return nil, err
		}
	}
	return b.result, nil
}
