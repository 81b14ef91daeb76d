package light

import (
	"cmp"
	"context"
	"slices"

	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/handover"
	"github.com/gobsp/gobsp/internal/par"
	"github.com/gobsp/gobsp/light/internal/atlas"
	"github.com/gobsp/gobsp/light/internal/direct"
	"github.com/gobsp/gobsp/light/internal/gather"
	"github.com/gobsp/gobsp/light/internal/rgb"
	"github.com/gobsp/gobsp/light/internal/source"
)

// collect returns all that shines on a scene: the light entities, the emitting shaders and the skies. It sorts them
// by style, and always has style 0.
func collect(ctx context.Context, env *handover.Env, in *handover.LightInput, scene *prepared) (map[uint8]*direct.Lights, error) {
	geometry := scene.samples.WithVisibility(in.Visibility)
	lights, err := source.Entities(ctx, env, geometry, in)
	lights = append(lights, scene.emitters...)
	if err == nil && len(lights) == 0 && scene.fill.Dark() {
		env.Log.Warnf("no-lights", diag.Place{}, "add a light entity, an emitting shader or a sun, or set the world's _ambient key",
			"the map has no lights, so it is black")
	}
	byStyle := map[uint8][]source.Light{}
	for _, light := range lights {
		if light.Style != 0 {
			byStyle[light.Style] = append(byStyle[light.Style], light)
		}
	}
	byStyle[0] = slices.DeleteFunc(lights, func(l source.Light) bool { return l.Style != 0 })
	indexed := map[uint8]*direct.Lights{}
	for style, list := range byStyle {
		indexed[style] = direct.Index(geometry, list, &scene.options)
	}
	return indexed, err
}

// shade returns the light of one style at the samples and at the grid's points.
func shade(ctx context.Context, env *handover.Env, scene *prepared, style uint8, lights *direct.Lights) (direct.Layer, error) {
	layer, err := lights.Surfaces(ctx, env, scene.casters, scene.samples)
	layer.Style = style
	err = cmp.Or(err, addAmbient(ctx, env.Pool, scene.samples, &scene.fill, layer))
	var reflections *gather.Reflections
	if err == nil && scene.views != nil {
		reflections, err = scene.views.AddTo(ctx, env, layer)
	}
	if scene.options.TangentDeluxe {
		toTangentSpace(scene.samples, layer.Direction)
	}
	if err != nil || len(scene.points) == 0 || style != 0 && !scene.samples.File.Format.HasStyles() {
		return layer, err
	}
	layer.Probes, err = lights.Probes(ctx, env, scene.casters, scene.points, scene.gridBias)
	if err == nil && reflections != nil {
		err = reflections.AddToGrid(ctx, env.Pool, scene.points, layer.Probes)
	}
	return layer, err
}

// addAmbient adds each surface's ambient light to its samples, if the layer is the steady one.
func addAmbient(ctx context.Context, pool par.Pool, samples *atlas.Samples, fill *source.Fill, layer direct.Layer) error {
	ambients, wanted := make([]rgb.Color, len(samples.Surfaces)), layer.Direction != nil
	for i := 0; layer.Style == 0 && i < len(ambients); i++ {
		ambients[i] = fill.AmbientOf(&samples.Surfaces[i])
		wanted = wanted || ambients[i] != rgb.Color{}
	}
	if !wanted {
		return nil
	}
	return samples.EachSpan(ctx, pool, func(first, end int32) {
		for i := first; i < end; i++ {
			sample := &samples.Points[i]
			ambient := ambients[sample.Surface]
			layer.Color[i] = layer.Color[i].Add(ambient)
			if layer.Direction != nil {
				// Even in the dark, a texel of a deluxemap must point somewhere.
				layer.Direction[i] = layer.Direction[i].AddScaled(rgb.Of(geom.FromArray(sample.Normal())), max(1, float32(ambient.Vec().Len())))
			}
		}
	})
}

// toTangentSpace turns each sample's direction into q3map2's frame for its normal, which takes no heed of the texture.
func toTangentSpace(samples *atlas.Samples, directions []rgb.Color) {
	for i, direction := range directions {
		normal := geom.FromArray(samples.Points[i].Normal())
		tangent := cmp.Or(normal.Cross(geom.Axis(2)).Unit(), geom.V(normal.Z, 0, 0))
		bitangent := tangent.Cross(normal)
		if normal.X == 0 && normal.Y == 0 {
			bitangent = geom.Axis(1)
		}
		if normal.X > 0 || normal.Y < 0 || normal.Z < 0 {
			tangent = tangent.Neg()
		}
		v := direction.Vec()
		directions[i] = rgb.Of(geom.V(v.Dot(tangent), v.Dot(bitangent), v.Dot(normal)))
	}
}
