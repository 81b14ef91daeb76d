package surface

import (
	"math"
	"slices"

	"github.com/gobsp/gobsp/internal/asset/shader"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/handover/scene"
)

func (b *builder) findColorVolumes() {
	for i := range b.model.Brushes {
		if brush := &b.model.Brushes[i]; brush.Shader.ColorVolume {
			b.volumes = append(b.volumes, brush)
		}
	}
}

func (b *builder) inColorVolume(bounds geom.Box) bool {
	return slices.ContainsFunc(b.volumes, func(v *scene.Brush) bool { return v.Bounds.Grow(volumeMargin).Overlaps(bounds) })
}

// applyColorMods applies the alphaMods and rgbMods of a surface's own shader, and then those of the volumes.
func (b *builder) applyColorMods(s *Surface) {
	for i := 0; i < len(s.Vertices) && len(s.Shader.ColorMods) > 0; i++ {
		b.applyMods(&s.Vertices[i], s.Shader.ColorMods)
	}
	if len(b.volumes) == 0 {
		return
	}
	bounds := s.Bounds().Grow(volumeMargin)
	for _, volume := range b.volumes {
		if volume.Owner != b.model.Owner && volume.Owner != s.Owner || !volume.Bounds.Overlaps(bounds) {
			continue
		}
		for i := range s.Vertices {
			if volume.Holds(s.Vertices[i].Position, volumeMargin) {
				b.applyMods(&s.Vertices[i], volume.Shader.ColorMods)
			}
		}
	}
}

func (b *builder) applyMods(v *geom.Vertex, mods []shader.ColorMod) {
	color := ColorBytes(v.Color)
	for _, mod := range mods {
		if mod.Op == shader.ColorSet && !mod.Alpha && b.scene.Game.Light.ColorSRGB {
			mod.Value = geom.V(geom.FromSRGB(mod.Value.X), geom.FromSRGB(mod.Value.Y), geom.FromSRGB(mod.Value.Z))
		}
		color = mod.Apply(color, v.Normal)
	}
	for i, channel := range color {
		v.Color[i] = float64(channel)
	}
}

// ColorBytes rounds a vertex's colour.
func ColorBytes(color [4]float64) (bytes [4]uint8) {
	for i, channel := range color {
		if channel >= 255 {
			bytes[i] = 255
		} else if channel > 0 {
			bytes[i] = uint8(math.Round(channel))
		}
	}
	return bytes
}
