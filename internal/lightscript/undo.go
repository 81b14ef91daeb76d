package lightscript

import (
	"slices"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/asset"
	"github.com/gobsp/gobsp/internal/asset/shader"
	"github.com/gobsp/gobsp/internal/handover"
)

func isGenerated(s bsp.Shader) bool { return shader.GeneratedFor(s.Name) != "" }

// GeneratedFor returns the name that a level had when shaders were generated for it, or "" if none were.
func GeneratedFor(file *bsp.File) string {
	if i := slices.IndexFunc(file.Shaders, isGenerated); i >= 0 {
		return shader.GeneratedFor(file.Shaders[i].Name)
	}
	return ""
}

// RemoveLoaders gives a valid file, which gobsp or q3map2 may have lit, the surfaces that it had before that.
func RemoveLoaders(file *bsp.File) {
	count := slices.IndexFunc(file.Surfaces, func(s bsp.Surface) bool { return s.Type != bsp.Flare || !isGenerated(file.Shaders[s.Shader]) })
	if count > 0 && !file.Format.HasStyles() && !slices.ContainsFunc(file.LeafSurfaces, func(i int32) bool { return int(i) < count }) {
		file.Surfaces = file.Surfaces[count:]
		renumber(file, -int32(count))
	}
}

// RestoreFromNotes gives the surfaces the shaders that they had before they were lit. It needs no generated script.
func RestoreFromNotes(file *bsp.File, notes []handover.SurfaceNote, assets *asset.Store) {
	restore(file, func(surface int) string {
		if surface >= len(notes) || notes[surface].Shader == "" {
			return ""
		}
		s := assets.Shader(notes[surface].Shader)
		if s.RemapShader != "" {
			s = assets.Shader(s.RemapShader)
		}
		return s.Name
	})
}

// WithOriginals returns a valid file as it would be without copies of shaders, as far as its script names their originals.
func WithOriginals(file *bsp.File, assets *asset.Store) *bsp.File {
	restored := *file
	restore(&restored, func(surface int) string {
		return assets.Shader(file.Shaders[file.Surfaces[surface].Shader].Name).Original
	})
	return &restored
}

// restore takes the name of a surface's original, or "" if that is not known.
func restore(file *bsp.File, original func(surface int) string) {
	if !slices.ContainsFunc(file.Shaders, isGenerated) {
		return
	}
	file.Shaders, file.Surfaces = slices.Clone(file.Shaders), slices.Clone(file.Surfaces)
	last := int32(0)
	for i := range file.Surfaces {
		s := &file.Surfaces[i]
		if entry := file.Shaders[s.Shader]; isGenerated(entry) && original(i) != "" {
			entry.Name = original(i)
			if !slices.Contains(file.Shaders, entry) {
				file.Shaders = append(file.Shaders, entry)
			}
			s.Shader = int32(slices.Index(file.Shaders, entry))
		}
		last = max(last, s.Shader)
	}
	for _, brush := range file.Brushes {
		last = max(last, brush.Shader)
	}
	for _, side := range file.Sides {
		last = max(last, side.Shader)
	}
	for int(last) < len(file.Shaders)-1 && isGenerated(file.Shaders[len(file.Shaders)-1]) {
		file.Shaders = file.Shaders[:len(file.Shaders)-1]
	}
}
