package csg

import (
	"cmp"
	"path"
	"strings"

	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/handover/scene"
)

// loadTerrain loads the index map that lies over an entity's bounds, or returns nil.
func (b *builder) loadTerrain(e *part, bounds geom.Box) *scene.Terrain {
	t := &scene.Terrain{Shader: e.Terrain.Shader}
	t.Bounds = geom.Box{Min: *cmp.Or(e.Terrain.Min, &bounds.Min), Max: *cmp.Or(e.Terrain.Max, &bounds.Max)}
	copy(t.Raise[:], e.Terrain.Raise)
	if !b.loadLayers(t, e.Terrain.Image, e.Terrain.Layers) {
		b.log.Warnf("missing-index-map", e.Place(), "check the name, or give the folder or pk3 that holds it with --assets",
			"the index map %.80q cannot be read, so it is ignored", e.Terrain.Image)
		return nil
	}
	return t
}

// loadLayers takes the palette indices of a PCX or BMP, or any other picture's red channel spread
// over the layers.
func (b *builder) loadLayers(t *scene.Terrain, name string, layers int) bool {
	var layerAt func(x, y int) int
	if kind := strings.ToLower(path.Ext(name)); kind == ".pcx" || kind == ".bmp" {
		if picture, found := b.assets.IndexImage(name); found {
			t.Width, t.Height = picture.Rect.Dx(), picture.Rect.Dy()
			layerAt = func(x, y int) int { return min(int(picture.ColorIndexAt(x, y)), layers-1) }
		}
	} else if picture, found := b.assets.Image(name); found {
		t.Width, t.Height = picture.Rect.Dx(), picture.Rect.Dy()
		layerAt = func(x, y int) int { return int(picture.NRGBAAt(x, y).R) * layers / 256 }
	}
	for y := range t.Height {
		for x := range t.Width {
			t.Layers = append(t.Layers, uint8(layerAt(x, y)))
		}
	}
	return len(t.Layers) > 0
}
