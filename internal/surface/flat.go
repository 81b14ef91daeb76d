package surface

import (
	"math"

	"github.com/gobsp/gobsp/internal/asset"
	"github.com/gobsp/gobsp/internal/asset/shader"
	"github.com/gobsp/gobsp/internal/geom"
)

// flatten gives all the vertices of a shader one texture coordinate, for a cel-shaded look.
func (set *Set) flatten(assets *asset.Library) {
	texels := map[*shader.Shader][2]float64{}
	for _, surfaces := range set.Models {
		for i := range surfaces {
			s := &surfaces[i]
			st, known := texels[s.Shader]
			if !known {
				st = typicalTexel(assets, s.Shader)
				texels[s.Shader] = st
			}
			for j := range s.Vertices {
				s.Vertices[j].ST = st
			}
		}
	}
}

// typicalTexel returns the centre of the texel whose colour is nearest to the mean of a shader's image.
func typicalTexel(assets *asset.Library, s *shader.Shader) (st [2]float64) {
	picture, found := assets.Image(assets.LightImageName(s))
	if !found {
		return st
	}
	mean, least := assets.LightMean(s), math.Inf(1)
	size := picture.Rect.Size()
	for y := range size.Y {
		for x := range size.X {
			c := picture.NRGBAAt(x, y)
			off := geom.V(float64(c.R)-mean[0], float64(c.G)-mean[1], float64(c.B)-mean[2])
			if off.Dot(off) < least {
				least, st = off.Dot(off), [2]float64{(float64(x) + 0.5) / float64(size.X), (float64(y) + 0.5) / float64(size.Y)}
			}
		}
	}
	return st
}
