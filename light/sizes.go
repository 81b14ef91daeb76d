package light

import (
	"math"

	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/settings"
	"github.com/gobsp/gobsp/light/internal/chart"
)

const pageRemedy = "raise _lightmapscale on the largest surfaces"

// checkSizes reports, before the slow steps, the lightmaps that will not fit.
func (b *bake) checkSizes() error {
	b.warnOfCappedTexels()
	// Smooth light is stored with fewer texels, so the count is not final. On real maps that saves
	// far less than this factor.
	const mostSaving = 2
	pages := int(math.Ceil(b.atlas.Texels() / float64(b.options.PageSize*b.options.PageSize)))
	if b.options.Deluxe {
		pages *= 2
	}
	switch limit := b.Profile.Limits.LightmapPages; {
	case limit <= 0 || pages <= limit:
	case pages > mostSaving*limit:
		b.log.Errorf("too-many-lightmaps", diag.Place{}, pageRemedy, "the map's texels fill %d lightmap pages; the game loads %d", pages, limit)
		return diag.ErrReported
	default:
		b.log.Warnf("near-lightmap-limit", diag.Place{}, pageRemedy,
			"the map's texels fill %d lightmap pages and the game loads %d, so it fits only if much of its light is smooth", pages, limit)
	}
	return nil
}

// warnOfCappedTexels names the surfaces that get coarser texels than the fine ones that were asked for.
func (b *bake) warnOfCappedTexels() {
	const noticeable = 0.75
	for _, sheet := range b.atlas.Sheets {
		s := &b.atlas.Level.Surfaces[sheet.Surfaces[0]]
		asked, place := s.Note.SampleSize*b.options.TexelScale, diag.Place{}.At(s.Bounds().Center().Array())
		if asked < chart.Finest {
			b.log.Warnf("coarse-lightmap", place, "raise the texel scale or the sample size", "texels of %g units were asked for, but the finest are %g", asked, chart.Finest)
		} else if asked < settings.DefaultSampleSize && sheet.Shrunk < noticeable {
			b.log.Warnf("coarse-lightmap", place, "cut the surface into smaller ones, or raise its sample size",
				"a surface of %s does not fit a page of %d texels at its sample size, so its texels are larger", s.Shader.Name, b.options.PageSize)
		}
	}
}
