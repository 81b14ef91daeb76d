package surface

import (
	"cmp"
	"math"

	"github.com/gobsp/gobsp/internal/asset/shader"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/handover/scene"
	"github.com/gobsp/gobsp/internal/settings"
)

// Style is everything that triangles must have in common to share a surface.
type Style struct {
	Shader *shader.Shader
	// Fog is an index of Set.Fogs, or -1.
	Fog int32
	// SampleSize is 0 for a surface that takes no lightmap.
	SampleSize                  float64
	CastShadows, ReceiveShadows int
	Ambient                     geom.Vec
	// Owner is the first entity to use the style. Groups whose keys agree share their surfaces.
	Owner *scene.Owner

	shadeAngle float64
	celShader  *shader.Shader
	number     int
}

// style returns the one Style with these values. It is not safe for several goroutines.
func (b *builder) style(s *shader.Shader, owner *scene.Owner, fog int32, lightmapped bool) *Style {
	key := Style{
		Shader: s, Fog: fog, CastShadows: owner.CastShadows, ReceiveShadows: owner.ReceiveShadows, Ambient: owner.Ambient,
		shadeAngle: cmp.Or(s.ShadeAngle, owner.ShadeAngle, b.scene.Options.ShadeAngle),
	}
	if lightmapped && !s.Compile.Has(game.VertexLit|game.NoDraw) {
		key.SampleSize = b.sampleSize(s, owner)
	}
	if !s.Compile.Has(game.SeeThrough | game.Sky | game.NoDraw) {
		key.celShader = owner.CelShader
	}
	if len(b.volumes) > 0 {
		// A group's colour volumes applyColorMods only its own surfaces.
		key.Owner = owner
	}
	if b.styles == nil {
		b.styles = map[Style]*Style{}
	}
	style := b.styles[key]
	if style == nil {
		style = new(key)
		style.Owner, style.number = owner, len(b.styles)
		b.styles[key] = style
	}
	return style
}

func (b *builder) sampleSize(s *shader.Shader, owner *scene.Owner) float64 {
	const largest = 16384
	size := cmp.Or(float64(s.SampleSize), owner.SampleSize, b.scene.Options.SampleSize, settings.DefaultSampleSize)
	size = math.Trunc(size * cmp.Or(owner.LightmapScale, 1))
	size = max(size, b.scene.Options.MinSampleSize)
	used := min(max(size, 1), largest)
	if used != size && !b.capped[owner] {
		b.capped[owner] = true
		b.log.Warnf("bad-key-value", owner.Place(), "change _lightmapscale, or the sample size of the entity or the shader",
			"the sample size of %s is outside 1 to %d units, so %g is used", s.Name, largest, used)
	}
	return used
}

// maxExtent returns how long a surface may grow by merging and still have its texels on one page.
func (s *Style) maxExtent() float64 {
	return mostTexels * cmp.Or(s.SampleSize, settings.DefaultSampleSize)
}

// projection returns how a shader lays its texture on a model, if it ignores the surface's own way.
func (b *builder) projection(s *shader.Shader, owner *scene.Owner) (geom.Projection, bool) {
	if s.TCGen == nil && !s.Terrain {
		return geom.Projection{}, false
	}
	width, height, _ := b.assets.TextureSize(s)
	axes, own := s.Projection(width, height)
	return geom.Projection{Axes: axes}.Moved(owner.Shift), own
}

func longestSide(box geom.Box) float64 {
	size := box.Size()
	return size.At(size.MajorAxis())
}
