package surface

import (
	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/asset/shader"
	"github.com/gobsp/gobsp/internal/geom"
)

// flares returns a glow for each surface whose shader asks for one, and in the world for each light.
func (b *builder) flares(pieces []piece, whole []Surface) []Surface {
	if !b.scene.Options.Flares {
		return nil
	}
	var flares []Surface
	add := func(s *shader.Shader, position, normal, color geom.Vec, lightStyle uint8) {
		flares = append(flares, Surface{
			Style: b.style(s, b.model.Owner, -1, false), Type: bsp.Flare, Position: position, Normal: normal, Color: color, LightStyle: lightStyle, Original: -1,
		})
	}
	glow := func(style *Style, vertices []geom.Vertex, normal geom.Vec) {
		if s := style.Shader; s.FlareShader != "" {
			center := geom.Winding(positionsOf(nil, vertices)).Center()
			add(b.assets.Shader(s.FlareShader), center.AddScaled(normal, flareClearance), normal, b.glowColor(s), s.Style)
		}
	}
	for _, p := range pieces {
		if p.plane != noPlane {
			glow(p.style, p.vertices, p.normal)
		}
	}
	for _, s := range whole {
		glow(s.Style, s.Vertices, s.Vertices[len(s.Vertices)/2].Normal)
	}
	for i := 0; i < len(b.scene.Flares) && b.tree != nil; i++ {
		flare := b.scene.Flares[i]
		add(flare.Shader, flare.Position, flare.Normal, flare.Color, flare.LightStyle)
	}
	return flares
}

func (b *builder) glowColor(s *shader.Shader) geom.Vec {
	color := s.LightColor
	if color == (geom.Vec{}) {
		mean := b.assets.LightMean(s)
		color = geom.V(mean[0], mean[1], mean[2])
	}
	if brightest := max(color.X, color.Y, color.Z); brightest > 0 {
		return color.Scale(1 / brightest)
	}
	return geom.V(1, 1, 1)
}
