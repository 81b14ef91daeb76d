package surface

import (
	"math"
	"slices"

	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/geom"
)

// addFur lifts each surface with q3map_fur to its first layer, and appends the others.
func (b *builder) addFur(surfaces []Surface) []Surface {
	for i := range len(surfaces) {
		skin := surfaces[i]
		s, fur := skin.Shader, skin.Shader.Fur
		if fur.Layers < 1 || skin.CollisionOnly {
			continue
		}
		if !b.spend((fur.Layers-1)*skin.triangleCount(), diag.Line(s.File, s.Line), "the q3map_fur of "+s.Name, "give it fewer layers") {
			return nil
		}
		skin.Group = skin.Group.Grow(float64(math.Abs(fur.Offset) * float64(fur.Layers)))
		surfaces[i] = skin.lifted(fur.Offset, 0)
		for layer := 2; layer <= fur.Layers; layer++ {
			surfaces = append(surfaces, skin.lifted(float64(fur.Offset*float64(layer)), fur.Fade))
		}
		b.inWorld(s, skin.lifted(float64(fur.Offset*float64(fur.Layers)), 0).Vertices)
	}
	return surfaces
}

// lifted returns a copy that is moved along its normals, by less where its alpha is low.
func (s Surface) lifted(height, fade float64) Surface {
	s.Vertices = slices.Clone(s.Vertices)
	for i := range s.Vertices {
		v := &s.Vertices[i]
		v.Position = v.Position.AddScaled(v.Normal, height*v.Color[3]/255)
		v.Color[3] -= float64(255 * fade)
	}
	if !s.flat() {
		s.Normal = geom.Vec{}
	}
	return s
}
