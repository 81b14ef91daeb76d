package decompile

import (
	"math"

	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/parse"
)

// The numbers of a texture are rounded as far as moves it by this part of a texel across the
// triangle that shows it. Brush primitives assume an image of usualSize.
const (
	texelError = 0.05
	usualSize  = 256
	usualScale = 0.5
)

// fit is how the texture runs over one triangle.
type fit struct {
	// slopes[i] is the change in s or t, in repeats, for a unit along each of two axes.
	slopes [2][2]float64
	// st is the texture coordinate at centre, and reach the distance to the farthest corner.
	centre geom.Vec
	st     [2]float64
	reach  float64
	// exact is set where a whole repeat more or less would show.
	exact bool
}

func fitTo(t *triangle, u, v, shift geom.Vec) fit {
	f := fit{exact: t.modified}
	centre := geom.Winding(t.corners[:]).Center()
	a, b := t.corners[1].Sub(t.corners[0]), t.corners[2].Sub(t.corners[0])
	for i := range f.slopes {
		f.slopes[i] = solve([2][2]float64{{a.Dot(u), a.Dot(v)}, {b.Dot(u), b.Dot(v)}}, [2]float64{t.st[1][i] - t.st[0][i], t.st[2][i] - t.st[0][i]})
		f.st[i] = (t.st[0][i] + t.st[1][i] + t.st[2][i]) / 3
	}
	for _, corner := range t.corners {
		f.reach = max(f.reach, corner.Sub(centre).Len())
	}
	f.centre = centre.Add(shift)
	return f
}

// offsets returns what to add to a projection with no offsets, for an image of that size.
func (f *fit) offsets(projection geom.Projection, size [2]float64, tolerance float64) (offsets [2]float64) {
	for i, at := range projection.At(f.centre) {
		repeats := f.st[i] - at/size[i]
		if !f.exact {
			repeats -= math.Floor(repeats + tolerance/size[i])
		}
		offsets[i] = simplest(float64(repeats*size[i]), tolerance)
	}
	return offsets
}

// texture returns the numbers that lay a face's texture as on the triangle, or an editor's
// defaults if there is none.
func (d *decompiler) texture(f *face, t *triangle, shift geom.Vec) parse.Texture {
	if d.Syntax == parse.Primitives {
		return primitiveTexture(f.Normal, t, shift)
	}
	u, v := geom.ClassicAxes(f.Normal)
	if t == nil {
		texture := parse.Texture{Scale: [2]float64{usualScale, usualScale}}
		if d.Syntax == parse.Valve220 {
			texture.Axes = [2][3]float64{u.Array(), v.Neg().Array()}
		}
		return texture
	}
	width, height, _ := d.Assets.TextureSize(d.Assets.Shader(f.shader.Name))
	size := [2]float64{float64(width), float64(height)}
	fit := fitTo(t, u, v, shift)
	// The rates are the texels of s and of t for a unit of travel in the world.
	var rates [2]geom.Vec
	for i, slope := range fit.slopes {
		rates[i] = u.Scale(slope[0]).AddScaled(v, slope[1]).Scale(size[i])
	}
	texture, projection := classicTexture(f.Normal, rates, fit.reach)
	if sheared := max(projection.Axes[0].Sub(rates[0]).Len(), projection.Axes[1].Sub(rates[1]).Len())*fit.reach > 1; sheared {
		if d.Syntax == parse.Valve220 {
			projection = geom.Projection{Axes: rates}
		} else {
			d.log.Warnf("sheared-texture", diag.Place{}.At(fit.centre.Array()), "write the Valve 220 or the brush primitives syntax instead",
				"a texture is sheared, which the classic syntax cannot hold")
		}
	}
	if d.Syntax == parse.Valve220 {
		projection = setValveAxes(&texture, projection)
	}
	texture.Offset = fit.offsets(projection, size, texelError)
	return texture
}

// classicTexture returns the rotation and scales that come nearest to the rates, and their projection.
func classicTexture(normal geom.Vec, rates [2]geom.Vec, reach float64) (parse.Texture, geom.Projection) {
	u, v := geom.ClassicAxes(normal)
	// Both rates tell the rotation; the one that is larger tells it better.
	cos, sin := rates[0].Dot(u), rates[0].Dot(v)
	otherCos, otherSin := -rates[1].Dot(v), rates[1].Dot(u)
	sign := math.Copysign(1, float64(cos*otherCos)+float64(sin*otherSin))
	degrees := float64(geom.Atan2(sin+float64(sign*otherSin), cos+float64(sign*otherCos)) * (180 / math.Pi))
	texels := float64(max(rates[0].Len(), rates[1].Len())*reach) + texelError
	texture := parse.Texture{Rotation: simplest(degrees, texelError/texels*(180/math.Pi))}
	for i, axis := range geom.ClassicProjection(normal, [2]float64{}, texture.Rotation, [2]float64{1, 1}).Axes {
		// A texture that does not run at all is stretched very far instead.
		const longest = 1e6
		scale := min(max(1/rates[i].Dot(axis), -longest), longest)
		texture.Scale[i] = simplest(scale, math.Abs(scale)*min(texelError/(float64(rates[i].Len()*reach)+texelError), 0.01))
	}
	return texture, geom.ClassicProjection(normal, [2]float64{}, texture.Rotation, texture.Scale)
}

// setValveAxes gives a texture the axes of a projection, and returns it as it will be read.
func setValveAxes(texture *parse.Texture, projection geom.Projection) geom.Projection {
	var axes [2]geom.Vec
	for i, rate := range projection.Axes {
		axes[i] = rounded(rate.Scale(texture.Scale[i]), 1e8)
		texture.Axes[i] = axes[i].Array()
	}
	return geom.ValveProjection(axes, [2]float64{}, texture.Scale)
}

func primitiveTexture(normal geom.Vec, t *triangle, shift geom.Vec) parse.Texture {
	const usualRate = 1 / (usualSize * usualScale)
	matrix := [2][3]float64{{usualRate, 0, 0}, {0, usualRate, 0}}
	if t == nil {
		return parse.Texture{Matrix: matrix}
	}
	u, v := geom.PrimitiveAxes(normal)
	fit := fitTo(t, u, v, shift)
	for i, slope := range fit.slopes {
		matrix[i] = [3]float64{round(slope[0], 1e10), round(slope[1], 1e10)}
	}
	offsets := fit.offsets(geom.PrimitiveProjection(normal, matrix), [2]float64{1, 1}, texelError/usualSize)
	matrix[0][2], matrix[1][2] = offsets[0], offsets[1]
	return parse.Texture{Matrix: matrix}
}
