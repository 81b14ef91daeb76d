package render

import (
	"math"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/render/drawable"
)

// spot is a point on a face, as one sample sees it.
type spot struct {
	*face
	x, y float64
	// distance is measured forward, and weights are those of the corners.
	distance float64
	weights  geom.Vec
}

// shade returns a sample's colour once a face is drawn over behind, and whether that hides what comes later.
func (f *frame) shade(on *face, x, y float64, behind rgba) (color rgba, solid bool) {
	m := on.material
	if m.Sky != nil {
		return f.sky(m, f.direction(x, y)), true
	}
	p := spot{face: on, x: x, y: y, distance: 1 / on.nearness.at(x, y)}
	p.weights = geom.V(on.shares[0].at(x, y), on.shares[1].at(x, y), on.shares[2].at(x, y)).Scale(p.distance)
	color = behind
	drawn := false
	for i := range m.Stages {
		stage := &m.Stages[i]
		source := f.stageImage(stage, &p).times(f.tint(stage, &p))
		if stage.Lit {
			light := f.light(&p)
			source = source.times(rgba{light.r, light.g, light.b, 1})
		}
		if stage.Shows(unit(source.a)) {
			color, drawn, solid = blend(stage, source, color), true, solid || stage.Solid
		} else if stage.Solid && !solid {
			break
		}
	}
	switch {
	case f.lightOnly && solid:
		color = f.light(&p)
	case m.Fog != nil && drawn && !f.plan:
		veil := behind
		if solid {
			veil = rgba{float32(m.Fog.Color[0]), float32(m.Fog.Color[1]), float32(m.Fog.Color[2]), 1}
		}
		color = color.toward(veil, f.fogShare(m.Fog, &p))
	}
	return color.clamped(), solid
}

func blend(stage *drawable.Stage, source, behind rgba) rgba {
	return source.times(factor(stage.Source, source, behind)).plus(behind.times(factor(stage.Destination, source, behind))).clamped()
}

func (p *spot) mix(a, b, c float32) float64 {
	return p.weights.Dot(geom.V(float64(a), float64(b), float64(c)))
}

func (p *spot) mixColors(a, b, c *[4]uint8) rgba {
	w := p.weights.Scale(1.0 / 255)
	return rgbaOf(a).scaled(float32(w.X)).plus(rgbaOf(b).scaled(float32(w.Y))).plus(rgbaOf(c).scaled(float32(w.Z)))
}

func (f *frame) vertexColor(p *spot) rgba {
	color := p.mixColors(&p.corners[0].Color, &p.corners[1].Color, &p.corners[2].Color)
	for n, style := range p.material.Styles {
		a, b, c := f.layers(p)
		color = f.addStyle(color, style, p.mixColors(&a.Color[n], &b.Color[n], &c.Color[n]))
	}
	return color
}

func (f *frame) layers(p *spot) (a, b, c *bsp.VertexStyles) {
	return &f.Layers[f.Indices[p.first]], &f.Layers[f.Indices[p.first+1]], &f.Layers[f.Indices[p.first+2]]
}

func (f *frame) addStyle(sum rgba, style int, light rgba) rgba {
	value := f.StillValue(style)
	return sum.plus(light.times(rgba{value[0], value[1], value[2], 0})).clamped()
}

func (f *frame) tint(stage *drawable.Stage, p *spot) rgba {
	if byVertex := rgbaOf(&stage.ByVertex); byVertex != (rgba{}) {
		return rgbaOf(&stage.Color).plus(byVertex.times(f.vertexColor(p)))
	}
	return rgbaOf(&stage.Color)
}

func (f *frame) light(p *spot) rgba {
	if !p.material.Lightmapped {
		return f.vertexColor(p)
	}
	light := f.texel(p, &p.corners[0].Lightmap, &p.corners[1].Lightmap, &p.corners[2].Lightmap)
	for n, style := range p.material.Styles {
		a, b, c := f.layers(p)
		light = f.addStyle(light, style, f.texel(p, &a.Lightmap[n], &b.Lightmap[n], &c.Lightmap[n]))
	}
	return light
}

// texel reads the atlas, given the corners' places in it.
func (f *frame) texel(p *spot, a, b, c *[2]float32) rgba {
	return f.atlas.at(p.mix(a[0], b[0], c[0]), p.mix(a[1], b[1], c[1]), true)
}

func (f *frame) stageImage(stage *drawable.Stage, p *spot) rgba {
	switch stage.Image {
	case drawable.White:
		return grey(1)
	case drawable.Lightmap:
		return f.light(p)
	}
	var s, t [3]float32
	for i := range s {
		s[i], t[i] = f.coordinates(stage, p.corners[i])
	}
	area := float64(float32((s[1]-s[0])*(t[2]-t[0]))-float32((s[2]-s[0])*(t[1]-t[0]))) * stage.Scale[0] * stage.Scale[1]
	area *= p.spread * p.distance * p.distance * p.distance
	sized := f.textures[stage.Image]().sized(math.Abs(area))
	return sized.at(float64(p.mix(s[0], s[1], s[2])*stage.Scale[0]), float64(p.mix(t[0], t[1], t[2])*stage.Scale[1]), stage.Clamp)
}

// coordinates returns where a vertex lies in a stage's image.
func (f *frame) coordinates(stage *drawable.Stage, v *bsp.Vertex) (s, t float32) {
	switch stage.Mapping {
	case drawable.Lightmapped:
		return v.Lightmap[0], v.Lightmap[1]
	case drawable.Projected:
		p := geom.FromArray(v.Position)
		return float32(p.Dot(geom.FromArray(stage.Vectors[0]))), float32(p.Dot(geom.FromArray(stage.Vectors[1])))
	case drawable.Reflected:
		normal, toEye := geom.FromArray(v.Normal), f.eye.Sub(geom.FromArray(v.Position)).Unit()
		mirrored := toEye.Neg().AddScaled(normal, 2*normal.Dot(toEye))
		return float32((1 + mirrored.Y) / 2), float32((1 - mirrored.Z) / 2)
	}
	return v.ST[0], v.ST[1]
}

func (f *frame) fogShare(fog *drawable.Fog, p *spot) float32 {
	surface := geom.Plane{Normal: geom.V(fog.Surface[0], fog.Surface[1], fog.Surface[2]), Dist: fog.Surface[3]}
	eye, point := surface.Distance(f.eye), surface.Distance(f.eye.AddScaled(f.direction(p.x, p.y), p.distance))
	inFog := p.distance
	switch {
	case point > 0:
		return 0
	case eye > 0:
		inFog *= point / (point - eye)
	}
	return unit(float32(math.Sqrt(inFog / fog.Depth)))
}
