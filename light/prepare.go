package light

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/par"
	"github.com/gobsp/gobsp/light/internal/edit"
	"github.com/gobsp/gobsp/light/internal/gather"
	"github.com/gobsp/gobsp/light/internal/page"
	"github.com/gobsp/gobsp/light/internal/source"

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
	options settings.Light
	fill    source.Fill
	casters *shadow.Scene
	samples *atlas.Samples
	// points are those of the grid. Detail within gridBias of one does not always shadow it.
	points   []grid.Block
	gridBias float32
	// views is nil without bounce, dirt and flood light.
	views *gather.Views
	// emitters are the lights that surfaces and skies make.
	emitters []source.Light
	// budget is nil unless some texels are finer than usual.
	budget *page.Budget
}

// prepare does all that needs neither the light entities nor the visibility. Given an earlier scene with the same
// settings, it takes over what the edit since then has left alone, and returns the history that relates the two. That
// is nil if they have too little in common. keep asks for a scene that can be the earlier one in its turn.
func prepare(ctx context.Context, env *handover.Env, in *handover.LightInput, earlier *prepared, keep bool) (*prepared, *atlas.History, error) {
	geometry, err := level.New(ctx, env, in)
	if err != nil {
		return nil, nil, err
	}
	p := &prepared{options: in.Options, fill: source.ReadFill(in.Ambient, &in.Options), gridBias: slices.Max(in.Grid.Step[:]) / 2}
	if in.Options.FineTexels {
		p.options = surveyOptions(in.Options)
	}
	var history *atlas.History
	var errs [2]error
	err = env.Pool.Do(ctx,
		func() { p.emitters, errs[0] = source.Emitters(ctx, env, geometry, in) },
		func() { history, errs[1] = p.prepareReceivers(ctx, env, in.Grid, geometry, earlier, keep) })
	return p, history, cmp.Or(err, errs[0], errs[1])
}

// prepareReceivers sets the casters, and then the points that take light.
func (p *prepared) prepareReceivers(ctx context.Context, env *handover.Env, cells bsp.Grid, geometry *level.Geometry, earlier *prepared, keep bool) (history *atlas.History, err error) {
	var layout *atlas.Layout
	var errs [2]error
	interrupt := env.Pool.Do(ctx,
		func() { p.casters, errs[0] = shadow.New(ctx, env, geometry, p.options.PatchShadows) },
		func() { layout, errs[1] = atlas.NewLayout(ctx, env.Pool, geometry, &p.options, nil) })
	if err := cmp.Or(interrupt, errs[0], errs[1]); err != nil {
		return nil, err
	}
	p.warnOfCappedTexels(env.Log, layout)
	if err := p.checkPages(env, layout); err != nil {
		return nil, err
	}
	if earlier != nil && p.spacing(geometry) == earlier.spacing(earlier.samples.Geometry) {
		if history, err = p.compare(ctx, env.Pool, layout, earlier); err != nil {
			return nil, err
		}
	}
	var change *edit.Edit
	if history != nil {
		change = history.Edit
	} else {
		earlier = &prepared{}
	}
	interrupt = env.Pool.Do(ctx,
		func() { errs[0] = p.prepareSamples(ctx, env, layout, earlier.views, history, keep) },
		func() {
			if !p.options.NoGrid {
				p.points, errs[1] = grid.Place(ctx, env, geometry, cells, earlier.points, change)
			}
		})
	return history, cmp.Or(interrupt, errs[0], errs[1])
}

// prepareSamples sets the samples and their views.
func (p *prepared) prepareSamples(ctx context.Context, env *handover.Env, layout *atlas.Layout, earlier *gather.Views, history *atlas.History, keep bool) (err error) {
	p.samples, err = layout.Place(ctx, env, p.casters, p.spacing(layout.Geometry), history)
	if err != nil || !gather.Wanted(layout.Geometry, p.fill.Flood, &p.options) {
		return err
	}
	p.views, err = gather.Trace(ctx, env, gather.Setup{Scene: p.casters, Samples: p.samples, Flood: p.fill.Flood, Options: &p.options, Keep: keep}, earlier, history)
	return err
}

// spacing returns the lattice that a level's soft light needs.
func (p *prepared) spacing(geometry *level.Geometry) atlas.Spacing {
	switch {
	case !gather.Wanted(geometry, p.fill.Flood, &p.options) && !source.HasDome(geometry, &p.options):
		return atlas.NoLattice
	case p.options.GatherEveryTexel:
		return atlas.EveryTexel
	}
	return atlas.EverySecondTexel
}

// compare returns the history that leads from an earlier scene to a layout, or nil if the edit is too wide for one.
func (p *prepared) compare(ctx context.Context, pool par.Pool, layout *atlas.Layout, earlier *prepared) (history *atlas.History, err error) {
	old := earlier.samples.Geometry
	if !layout.SameTree(old) || !p.casters.SameRules(earlier.casters) {
		return nil, nil
	}
	surfaces := layout.PairSurfaces(old)
	history = layout.PairCharts(earlier.samples, surfaces)
	history.Edit, err = edit.New(ctx, pool, surfaces, p.casters.Changed(earlier.casters, surfaces), layout.ChangedObstacles(old))
	if history.Edit == nil {
		return nil, err
	}
	return history, err
}

const pageRemedy = "raise _lightmapscale on the largest surfaces"

// checkPages reports, before the slow steps, a map whose lightmaps will not fit the game's pages.
func (p *prepared) checkPages(env *handover.Env, layout *atlas.Layout) error {
	// Smooth light is stored with fewer texels, so the count is not final. On real maps that saves
	// far less than this factor.
	const mostSaving = 2
	side := p.options.PageSize
	for _, chart := range layout.Charts {
		side = max(side, chart.PageSize)
	}
	pages := int(math.Ceil(layout.Texels / float64(side*side)))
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
func (p *prepared) warnOfCappedTexels(log *diag.Log, layout *atlas.Layout) {
	const noticeable = 0.75
	for _, chart := range layout.Charts {
		s := &layout.Surfaces[chart.Surfaces[0]]
		asked, place := s.Note.SampleSize*p.options.TexelScale, diag.Place{}.At(s.Bounds().Center().Array())
		if asked < atlas.FinestTexel {
			log.Warnf("coarse-lightmap", place, "raise the texel scale or the sample size", "texels of %g units were asked for, but the finest are %g", asked, atlas.FinestTexel)
		} else if asked < settings.DefaultSampleSize && slices.Min(chart.Resolution[:]) < noticeable {
			log.Warnf("coarse-lightmap", place, "cut the surface into smaller ones, or raise its sample size",
				"a surface of %s does not fit a page of %d texels at its sample size, so its texels are larger", s.Shader.Name, chart.PageSize)
		}
	}
}
