package surface

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/gobsp/gobsp/internal/asset/shader"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/handover/scene"
)

// layTerrain returns the shader that blends the lowest and the highest layer under some points, the
// points raised as their layers ask, and for each the alpha that shows the higher layer.
func (b *builder) layTerrain(painted *shader.Shader, owner *scene.Owner, points []geom.Vec) (*shader.Shader, []geom.Vec, []float64) {
	terrain := owner.Terrain
	layers, raised := make([]uint8, len(points)), slices.Clone(points)
	for i, p := range points {
		layers[i] = terrain.LayerAt(p)
		raised[i].Z += terrain.Raise[layers[i]]
	}
	low, high := slices.Min(layers), slices.Max(layers)
	alphas := make([]float64, len(points))
	for i, layer := range layers {
		if layer == high {
			alphas[i] = 255
		}
	}
	name := fmt.Sprintf("textures/%s_%d", terrain.Shader, low)
	if low != high {
		name += fmt.Sprint("to", high)
	}
	return b.layerShader(name, painted, owner), raised, alphas
}

// inTerrain lays some vertices in their owner's index map, if it has one and the shader asks for that. It returns their shader.
func (b *builder) inTerrain(painted *shader.Shader, owner *scene.Owner, vertices []geom.Vertex) *shader.Shader {
	if !painted.Indexed || owner.Terrain == nil {
		return painted
	}
	layer, raised, alphas := b.layTerrain(painted, owner, positionsOf(nil, vertices))
	for i := range vertices {
		vertices[i].Position, vertices[i].Color[3] = raised[i], alphas[i]
	}
	return layer
}

type layerKey struct {
	name    string
	painted *shader.Shader
}

// layerShader returns a layer's shader with the settings that it takes over from the painted one.
func (b *builder) layerShader(name string, painted *shader.Shader, owner *scene.Owner) *shader.Shader {
	if known := b.layers[layerKey{name, painted}]; known != nil {
		return known
	}
	layer := new(*b.assets.Shader(name))
	if _, _, found := b.assets.TextureSize(layer); !found && layer.Source == shader.Implicit {
		b.log.Warnf("missing-texture", owner.Place(), "add it to a shader script, or keep those layers apart in the index map",
			"the index map calls for %s, which has neither a script nor an image", name)
	}
	layer.GlobalTexture = layer.GlobalTexture || painted.GlobalTexture
	layer.NonPlanar = layer.NonPlanar || painted.NonPlanar
	layer.ShadeAngle = cmp.Or(layer.ShadeAngle, painted.ShadeAngle)
	layer.LightmapAxis = cmp.Or(layer.LightmapAxis, painted.LightmapAxis)
	if projection, own := b.projection(painted, owner); own && layer.TCGen == nil {
		layer.TCGen = &projection.Axes
	}
	if b.layers == nil {
		b.layers = map[layerKey]*shader.Shader{}
	}
	b.layers[layerKey{name, painted}] = layer
	return layer
}
