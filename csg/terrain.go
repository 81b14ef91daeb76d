package csg

import (
	"path"
	"strings"

	"github.com/gobsp/gobsp/internal/entity"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/handover/scene"
)

// readTerrain loads the index map that lies over an entity's bounds, if it has one.
func (b *builder) readTerrain(i int, bounds geom.Box) *scene.Terrain {
	keys := b.keys(i)
	name := keys.Text(entity.KeyIndexMap)
	if name == "" {
		return nil
	}
	t := &scene.Terrain{Bounds: bounds, Shader: keys.Text(entity.KeyLayerShader)}
	layers := int(keys.NumberWithin(entity.KeyLayers, 0, -unbounded, float64(len(t.Raise))))
	if layers < 1 || t.Shader == "" {
		b.log.Warnf("incomplete-terrain", keys.Place(), "set _layers to the number of layers, and _shader to the stem of their shaders",
			"an entity has an index map but not the keys that go with it, so the map is ignored")
		return nil
	}
	if !b.loadLayers(t, name, layers) {
		b.log.Warnf("missing-index-map", keys.Place(), "check the name, or give the folder or pk3 that holds it with --assets",
			"the index map %.80q cannot be read, so it is ignored", name)
		return nil
	}
	if low, given := keys.Vector(entity.KeyTerrainMin); given {
		t.Bounds.Min = low
	}
	if high, given := keys.Vector(entity.KeyTerrainMax); given {
		t.Bounds.Max = high
	}
	for layer, raise := range keys.Leading(entity.KeyLayerOffsets, len(t.Raise)) {
		t.Raise[layer] = max(-geom.MaxCoord, min(raise, geom.MaxCoord))
		if t.Raise[layer] != raise {
			keys.WarnOfValue(entity.KeyLayerOffsets, "reaching to the edge of the world", "give smaller offsets")
		}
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
