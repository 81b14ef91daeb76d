package light

import (
	"cmp"
	"context"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/asset"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/handover"
	"github.com/gobsp/gobsp/internal/par"
	"github.com/gobsp/gobsp/internal/settings"
	"github.com/gobsp/gobsp/light/internal/chart"
	"github.com/gobsp/gobsp/light/internal/direct"
	"github.com/gobsp/gobsp/light/internal/gather"
	"github.com/gobsp/gobsp/light/internal/grid"
	"github.com/gobsp/gobsp/light/internal/level"
	"github.com/gobsp/gobsp/light/internal/page"
	"github.com/gobsp/gobsp/light/internal/rgb"
	"github.com/gobsp/gobsp/light/internal/shadow"
	"github.com/gobsp/gobsp/light/internal/source"
)

// A bake is one run of the stage. Each step fills in what the next ones need.
type bake struct {
	*handover.LightInput
	Assets  *asset.Library
	Profile *game.Profile
	ctx     context.Context
	options *settings.Light
	log     *diag.Log
	pool    par.Pool

	fill     source.Fill
	tone     page.Tone
	engine   direct.Engine
	atlas    *chart.Atlas
	field    direct.Field
	gatherer gather.Gatherer
	grid     grid.Lighter
	writer   page.Writer
	result   *handover.Lighting
	// memoServes says that so little has changed that the next build can start from the same memo.
	memoServes bool
}

// survey finds the surfaces, what casts shadows, the sheets and the lights.
func (b *bake) survey() error {
	l, err := level.New(b.ctx, b.LightInput, b.Assets, b.pool)
	if err != nil {
		return err
	}
	if b.options.ShadeAngle > 0 {
		l.Smooth(b.options.ShadeAngle)
	}
	b.fill = source.ReadFill(b.Ambient, b.options)
	b.tone = page.Tone{Tone: b.options.Tone, Most: b.fill.Most}
	b.engine = direct.Engine{Level: l, Options: b.options, HalfLambert: b.Profile.Light.HalfLambert, Pool: b.pool}
	var sceneErr, lightsErr error
	err = b.pool.Do(b.ctx,
		func() { b.engine.Scene, sceneErr = shadow.New(b.ctx, l, b.options.PatchShadows, b.log, b.pool) },
		func() { b.atlas = chart.Lay(l, b.options) },
		func() { lightsErr = b.findLights() })
	scene := b.engine.Scene
	b.gatherer = gather.Gatherer{Atlas: b.atlas, Scene: scene, Fill: &b.fill, Options: b.options, Log: b.log, Pool: b.pool}
	b.grid = grid.Lighter{Direct: &b.engine, Gatherer: &b.gatherer, Tone: &b.tone}
	b.writer = page.Writer{Atlas: b.atlas, Scene: scene, Fill: &b.fill, Tone: &b.tone, Options: b.options, Pool: b.pool, File: &bsp.File{Surfaces: b.result.Surfaces, Vertices: b.result.Vertices}}
	return cmp.Or(err, sceneErr, lightsErr)
}

func (b *bake) findLights() (err error) {
	if b.engine.Lights, err = source.Collect(b.ctx, b.engine.Level, b.Lights, !b.Ambient.NoShaderSun, b.options, b.log, b.pool); err != nil {
		return err
	}
	if len(b.engine.Lights) == 0 && b.fill.Dark() {
		b.log.Warnf("no-lights", diag.Place{}, "add a light entity, an emitting shader or a sun, or set the world's _ambient key",
			"the map has no lights, so it is black")
	}
	b.engine.Prepare()
	return nil
}

func (b *bake) placeSamples() error { return b.atlas.Place(b.ctx, b.engine.Scene, b.log, b.pool) }

func (b *bake) lightSurfaces() (err error) {
	if b.field, err = b.engine.Surfaces(b.ctx, b.atlas, b.log); err != nil {
		return err
	}
	if err := b.addAmbient(); err != nil {
		return err
	}
	err = b.gatherer.Surfaces(b.ctx, b.field)
	// The samples are most of the stage's memory, and from here on only their light is needed.
	b.atlas.Samples, b.atlas.Blocks = nil, nil
	return err
}

func (b *bake) addAmbient() error {
	surfaces := b.atlas.Level.Surfaces
	ambients, wanted := make([]rgb.Color, len(surfaces)), b.field.Toward != nil
	for i := range surfaces {
		ambients[i] = b.fill.AmbientOf(&surfaces[i])
		wanted = wanted || ambients[i] != rgb.Color{}
	}
	if !wanted {
		return nil
	}
	return b.pool.For(b.ctx, len(b.atlas.Blocks), func(block int) {
		for _, i := range b.atlas.Blocks[block].Samples {
			sample := &b.atlas.Samples[i]
			ambient := ambients[sample.Surface]
			if b.field.Color[i] = b.field.Color[i].Add(ambient); b.field.Toward != nil {
				// Even in the dark, a texel must point somewhere.
				b.field.Toward[i] = b.field.Toward[i].AddScaled(rgb.Of(geom.FromArray(sample.Normal)), max(1, float32(ambient.Vec().Len())))
			}
		}
	})
}

func (b *bake) lightGrid() (err error) {
	if b.options.NoGrid {
		return nil
	}
	b.result.Grid, err = b.grid.Light(b.ctx, b.Grid, b.log)
	return err
}

func (b *bake) writePages() error {
	pages, err := b.writer.Write(b.ctx, b.field)
	if err != nil {
		return err
	}
	if limit := b.Profile.Limits.LightmapPages; limit > 0 && len(pages) > limit {
		b.log.Errorf("too-many-lightmaps", diag.Place{}, pageRemedy, "the map needs %d lightmap pages; the game loads %d", len(pages), limit)
		return diag.ErrReported
	}
	for _, texels := range pages {
		if b.options.External {
			b.result.Pages = append(b.result.Pages, page.TGA(texels, b.options.PageSize))
		} else {
			b.result.Lightmaps = append(b.result.Lightmaps, bsp.Lightmap(texels))
		}
	}
	return nil
}
