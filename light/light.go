// Package light lights a level: it makes the lightmaps, the vertex colours and the light grid.
//
// It works from a [bsp.File], ours or another compiler's, with or without visibility data. There are three steps:
// prepare needs only the geometry, shade adds the lights, and pack stores the result. docs/light-internals.md has more.
package light

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/handover"
	"github.com/gobsp/gobsp/light/internal/atlas"
	"github.com/gobsp/gobsp/light/internal/direct"
	"github.com/gobsp/gobsp/light/internal/page"
	"github.com/gobsp/gobsp/stage"
)

// Bake makes the lightmaps, the vertex colours and the light grid. Package stage shows it among the other stages.
func Bake(ctx context.Context, env stage.Env, lights stage.Lights) (stage.Lighting, error) {
	result, err := handover.Run(ctx, env, lights, run)
	return stage.Lighting(result), err
}

func run(ctx context.Context, env *handover.Env, in *handover.LightInput) (*handover.Lighting, error) {
	if err := in.Options.Check(); err != nil {
		return nil, err
	}
	if len(in.File.Models) == 0 || len(in.File.Nodes) == 0 {
		return nil, errors.New("the level has no world to light")
	}
	if profile := env.Assets.Game(); !in.Options.PagesLoad(profile, in.File.Format) {
		env.Log.Errorf("external-lightmaps", diag.Place{}, fmt.Sprintf("keep the pages in the file at %d texels, or choose a game that loads them", in.File.Format.PageSize()),
			"the game %s cannot load lightmaps from outside the .bsp", profile.Name)
		return nil, diag.ErrReported
	}
	memory := cmp.Or(in.Memory, &handover.LightMemory{})
	s, _ := memory.State.(state)
	memory.State = nil
	if !memory.Prepared {
		var err error
		s.scene, s.history, err = prepare(ctx, env, in, s.scene, memory.Keep)
		if err != nil {
			return nil, err
		}
		if s.history == nil {
			s.lit = lit{}
		}
	}
	if memory.PrepareOnly {
		memory.State = s
		return nil, nil
	}
	next := state{}
	if memory.Keep {
		next.scene = s.scene
	}
	var lighting *handover.Lighting
	var err error
	if in.Options.FineTexels {
		lighting, err = s.scene.finishFiner(ctx, env, in)
	} else {
		lighting, err = s.finish(ctx, env, in, &next)
	}
	memory.State = next
	if err != nil {
		return nil, err
	}
	return lighting, checkPageCount(env, lighting)
}

// A state is what one call of Bake leaves for the next, which only reads it.
type state struct {
	scene *prepared
	// history is nil if lit is from this scene, and otherwise relates the scene that it is from to this one.
	history *atlas.History
	lit
}

// lit is what is kept of the light on a scene. Its zero value holds none.
type lit struct {
	// direct has an entry for each style.
	direct map[uint8]*direct.Memory
	pages  *page.Memory
}

// finish shades and packs the scene. If the next state has a scene, it keeps the light there.
func (s state) finish(ctx context.Context, env *handover.Env, in *handover.LightInput, next *state) (*handover.Lighting, error) {
	scene := s.scene
	lights, err := collect(ctx, env, in, scene)
	if err != nil {
		return nil, err
	}
	if next.scene != nil {
		next.direct = map[uint8]*direct.Memory{}
		for style, lights := range lights {
			next.direct[style] = lights.Remember(scene.casters, max(scene.samples.LongestLink(), float64(scene.gridBias)), s.direct[style], s.history)
		}
	}
	// The samples are most of the stage's memory, so nothing below holds on to the scene once it is shaded.
	input := page.Input{Placement: scene.samples.Placement, GridBlocks: scene.points, GridCells: in.Grid.Len(),
		Scene: scene.casters, Fill: new(scene.fill), Options: &in.Options, Log: env.Log, Budget: scene.budget, Earlier: s.pages, History: s.history}
	// Each style is packed before the next is shaded, so that only one has a colour for every sample.
	var styled page.State
	for _, style := range slices.Sorted(maps.Keys(lights))[1:] {
		if input.Layer, err = shade(ctx, env, scene, style, lights[style]); err != nil {
			return nil, err
		}
		if styled, err = page.AddStyle(ctx, env.Pool, input, styled); err != nil {
			return nil, err
		}
	}
	if input.Layer, err = shade(ctx, env, scene, 0, lights[0]); err != nil {
		return nil, err
	}
	lighting, pages, err := page.Pack(ctx, env.Pool, input, styled)
	if err != nil {
		return nil, err
	}
	if next.scene != nil {
		next.pages = pages
	}
	return lighting, nil
}

// checkPageCount fails if the game cannot load so many pages.
func checkPageCount(env *handover.Env, result *handover.Lighting) error {
	if pages, limit := pageCount(result), env.Assets.Game().Limits.LightmapPages; limit > 0 && pages > limit {
		env.Log.Errorf("too-many-lightmaps", diag.Place{}, pageRemedy, "the map needs %d lightmap pages; the game loads %d", pages, limit)
		return diag.ErrReported
	}
	return nil
}

func pageCount(l *handover.Lighting) int {
	return len(l.Lightmaps) + len(l.LargeLightmaps) + len(l.Pages)
}
