package light

import (
	"cmp"
	"context"
	"math"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/handover"
	"github.com/gobsp/gobsp/internal/settings"
	"github.com/gobsp/gobsp/light/internal/atlas"
	"github.com/gobsp/gobsp/light/internal/grid"
	"github.com/gobsp/gobsp/light/internal/level"
	"github.com/gobsp/gobsp/light/internal/shadow"
)

// prepared is all that light derives from the geometry. No later step changes it, so it can serve for any lights.
type prepared struct {
	*atlas.Layout
	casters *shadow.Scene
	grid    bsp.Grid
	options *settings.Light
}

// prepare builds the trees of shadow casters, and lays out the charts.
func prepare(ctx context.Context, env *handover.Env, in *handover.LightInput, geometry *level.Geometry) (*prepared, error) {
	p := &prepared{grid: in.Grid, options: &in.Options}
	var castersErr error
	err := env.Pool.Do(ctx,
		func() { p.casters, castersErr = shadow.New(ctx, env, geometry, in.Options.PatchShadows) },
		func() { p.Layout = atlas.NewLayout(geometry, &in.Options) })
	if err := cmp.Or(err, castersErr); err != nil {
		return nil, err
	}
	p.warnOfCappedTexels(env.Log)
	return p, p.checkPages(env)
}

// place finishes the preparation with the points at which light is measured: the samples and the grid's points.
func (p *prepared) place(ctx context.Context, env *handover.Env) (*atlas.Samples, []grid.Block, error) {
	samples, err := p.Place(ctx, env, p.casters)
	if err != nil || p.options.NoGrid {
		return samples, nil, err
	}
	points, err := grid.Place(ctx, env, p.Geometry, p.grid)
	return samples, points, err
}

const pageRemedy = "raise _lightmapscale on the largest surfaces"

// checkPages reports, before the slow steps, a map whose lightmaps will not fit the game's pages.
func (p *prepared) checkPages(env *handover.Env) error {
	// Smooth light is stored with fewer texels, so the count is not final. On real maps that saves
	// far less than this factor.
	const mostSaving = 2
	pages := int(math.Ceil(p.Texels() / float64(p.options.PageSize*p.options.PageSize)))
	if p.options.Deluxe {
		pages *= 2
	}
	switch limit := env.Assets.Game().Limits.LightmapPages; {
	case limit <= 0 || pages <= limit:
	case pages > mostSaving*limit:
		env.Log.Errorf("too-many-lightmaps", diag.Place{}, pageRemedy, "the map's texels fill %d lightmap pages; the game loads %d", pages, limit)
		return diag.ErrReported
	default:
		env.Log.Warnf("near-lightmap-limit", diag.Place{}, pageRemedy,
			"the map's texels fill %d lightmap pages and the game loads %d, so it fits only if much of its light is smooth", pages, limit)
	}
	return nil
}

// warnOfCappedTexels names the surfaces that get coarser texels than the fine ones that were asked for.
func (p *prepared) warnOfCappedTexels(log *diag.Log) {
	const noticeable = 0.75
	for _, chart := range p.Charts {
		s := &p.Surfaces[chart.Surfaces[0]]
		asked, place := s.Note.SampleSize*p.options.TexelScale, diag.Place{}.At(s.Bounds().Center().Array())
		if asked < atlas.FinestTexel {
			log.Warnf("coarse-lightmap", place, "raise the texel scale or the sample size", "texels of %g units were asked for, but the finest are %g", asked, atlas.FinestTexel)
		} else if asked < settings.DefaultSampleSize && chart.Resolution < noticeable {
			log.Warnf("coarse-lightmap", place, "cut the surface into smaller ones, or raise its sample size",
				"a surface of %s does not fit a page of %d texels at its sample size, so its texels are larger", s.Shader.Name, p.options.PageSize)
		}
	}
}
