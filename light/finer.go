package light

import (
	"cmp"
	"context"
	"maps"
	"math"
	"slices"

	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/handover"
	"github.com/gobsp/gobsp/internal/settings"
	"github.com/gobsp/gobsp/light/internal/atlas"
	"github.com/gobsp/gobsp/light/internal/page"
	"github.com/gobsp/gobsp/light/internal/refine"
	"github.com/gobsp/gobsp/light/internal/rgb"
	"github.com/gobsp/gobsp/light/internal/tuning"
)

// surveyOptions returns the options for the quick first pass that shows where a level needs finer texels.
func surveyOptions(o settings.Light) settings.Light {
	o.Samples, o.Bounces, o.Dirty = 1, 0, false
	return o
}

// finishFiner surveys the light on a scene that was prepared with surveyOptions. It then places the samples anew, with
// finer texels where those pay, and finishes that scene.
func (p *prepared) finishFiner(ctx context.Context, env *handover.Env, in *handover.LightInput) (*handover.Lighting, error) {
	survey, scripted, err := p.survey(ctx, quiet(env), in)
	if err != nil {
		return nil, err
	}
	limit := min(cmp.Or(env.Assets.Game().Limits.LightmapPages, math.MaxInt), cmp.Or(in.Options.MostPages, math.MaxInt))
	room := float64(limit) * float64(in.Options.PageSize*in.Options.PageSize)
	if in.Options.Deluxe {
		room /= 2
	}
	extra := min(max(survey.Texels()*tuning.ExtraTexels, tuning.LeastExtra), tuning.MostExtra)
	// Most surfaces are lit with more texels than they keep. Those whose styles a shader script draws keep them all,
	// so they are given only as many as may be kept.
	keepAll, others := survey.Split(scripted)
	keepAllExtra := float64(max(keepAll.Texels(), float64(in.Options.PageSize*in.Options.PageSize))*tuning.KeptTexels) - keepAll.Texels()
	choose := func(extra float64) []float64 {
		finer := others.Choose(extra)
		for i, factor := range keepAll.Choose(min(extra, keepAllExtra)) {
			finer[i] = max(finer[i], factor)
		}
		return finer
	}
	// The count of texels only estimates the pages, so a level near its limit may need another try with fewer.
	// The last try has no finer texels.
	for _, try := range [...]struct{ extra, room float64 }{{extra, 0.9}, {extra / 8, 0.8}} {
		own := quiet(env)
		lighting, err := p.finishWith(ctx, own, in, &page.Budget{Finer: choose(try.extra), Texels: room * try.room})
		if err != nil || pageCount(lighting) <= limit {
			for _, m := range own.Log.Messages() {
				env.Log.Add(m)
			}
			return lighting, err
		}
	}
	return p.finishWith(ctx, env, in, &page.Budget{Finer: survey.Choose(0)})
}

// quiet returns an Env that shows progress, but keeps its messages to itself.
func quiet(env *handover.Env) *handover.Env {
	own := *env
	own.Log = &diag.Log{File: env.Log.File, OnProgress: env.Log.OnProgress}
	return &own
}

// survey measures the light of all styles together. scripted marks the surfaces on which a style shines, if the format
// leaves styles to shader scripts.
func (p *prepared) survey(ctx context.Context, env *handover.Env, in *handover.LightInput) (survey refine.Survey, scripted []bool, err error) {
	surfaces := *p
	surfaces.points = nil
	lights, err := collect(ctx, env, in, &surfaces)
	if err != nil {
		return nil, nil, err
	}
	total, scripted := make([]rgb.Color, len(p.samples.Points)), make([]bool, len(p.samples.Surfaces))
	for _, style := range slices.Sorted(maps.Keys(lights)) {
		layer, err := shade(ctx, env, &surfaces, style, lights[style])
		if err != nil {
			return nil, nil, err
		}
		for i, color := range layer.Color {
			total[i] = total[i].Add(color)
			if style != 0 && color.Peak() >= 1 && !in.File.Format.HasStyles() {
				scripted[p.samples.Points[i].Surface] = true
			}
		}
	}
	if err := p.samples.EachSpan(ctx, env.Pool, func(first, end int32) { page.ToneMap(total[first:end], &p.fill, &p.options) }); err != nil {
		return nil, nil, err
	}
	survey, err = refine.New(ctx, env.Pool, p.samples, total, in.Options.FinestTexel)
	return survey, scripted, err
}

// finishWith lights the level with the real options, and with the finer texels of a budget.
func (p *prepared) finishWith(ctx context.Context, env *handover.Env, in *handover.LightInput, budget *page.Budget) (*handover.Lighting, error) {
	scene := *p
	scene.options, scene.views, scene.budget = in.Options, nil, budget
	layout, err := atlas.NewLayout(ctx, env.Pool, p.samples.Geometry, &scene.options, budget.Finer)
	if err == nil {
		err = scene.prepareSamples(ctx, env, layout, nil, nil, false)
	}
	if err != nil {
		return nil, err
	}
	return state{scene: &scene}.finish(ctx, env, in, &state{})
}
