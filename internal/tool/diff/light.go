package diff

import (
	"math"
	"slices"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/geom"
)

// Light compares the light at places that both builds have.
type Light struct {
	// Surfaces covers the lightmaps, deluxe pages and vertex colours of the world and the brush entities,
	// and Grid the light that falls on models.
	Surfaces Brightness `json:"surfaces"`
	Grid     Brightness `json:"grid"`
}

func (l Light) same() bool {
	return l.Surfaces.Changed+l.Grid.Changed == 0
}

// Brightness compares samples of light, from 0 to 255.
type Brightness struct {
	// Of so many Samples, Changed differ by more than 2 in some colour, in alpha or in direction.
	Samples int `json:"samples"`
	Changed int `json:"changed"`
	// Mean is the mean brightness, before and after.
	Mean [2]float64 `json:"mean"`
	// Largest is the greatest such difference, and Position where it is.
	Largest  float64     `json:"largest"`
	Position *[3]float32 `json:"position,omitempty"`
	// weight is the sum of the samples' shares in Mean.
	weight float64
}

// A sample is the light at one place, in parts that each run from 0 to 255. The first is its
// brightness with every style on, and the others are further things that show, such as its direction.
type sample [5]geom.Vec

// addStyled adds the light of a style. The last part weighs it by the style, so that a change of style shows.
func (s *sample) addStyled(light geom.Vec, style uint8) {
	const golden = 0.6180339887 // its multiples lie far apart below 1
	_, weight := math.Modf(float64(float64(style) * golden))
	s[0], s[4] = s[0].Add(light), s[4].AddScaled(light, weight)
}

func (s *sample) gap(other *sample) float64 {
	most := 0.0
	for i := range s {
		gap := s[i].Sub(other[i]).Abs()
		most = max(most, gap.X, gap.Y, gap.Z)
	}
	return most
}

func (l *Brightness) add(position geom.Vec, before, after sample, weight float64) {
	const noticeable = 2
	l.Samples++
	l.weight += weight
	for i, color := range [2]geom.Vec{before[0], after[0]} {
		if weight > 0 {
			l.Mean[i] += ((color.X+color.Y+color.Z)/3 - l.Mean[i]) * weight / l.weight
		}
	}
	gap := before.gap(&after)
	if gap <= noticeable {
		return
	}
	l.Changed++
	if gap > l.Largest {
		l.Largest, l.Position = gap, new(position.Array32())
	}
}

func compareLight(a, b *build) Light {
	return Light{Surfaces: compareSurfaces(a, b), Grid: compareGrids(a, b)}
}

func rgb(bytes []uint8) geom.Vec {
	return geom.V(float64(bytes[0]), float64(bytes[1]), float64(bytes[2]))
}

// gridLight returns a function that gives the light of the cell nearest to a place, or black.
func (b *build) gridLight() (bsp.Grid, func(geom.Vec) sample) {
	grid, err := b.Grid()
	if err != nil || grid.Len() != len(b.LightGrid) || grid.Len() == 0 {
		return bsp.Grid{}, func(geom.Vec) sample { return sample{} }
	}
	return grid, func(p geom.Vec) sample {
		index := 0
		for axis := 2; axis >= 0; axis-- {
			cell := math.Round((p.At(axis) - float64(grid.Origin[axis])) / float64(grid.Step[axis]))
			index = index*grid.Size[axis] + int(min(max(cell, 0), float64(grid.Size[axis]-1)))
		}
		s := cellLight(&b.LightGrid[index])
		for _, layer := range b.layers {
			if style := layer.CellStyle(index); style != bsp.NoStyle {
				s.addStyled(cellLight(&layer.LightGrid[index])[0], style)
			}
		}
		return s
	}
}

func cellLight(cell *bsp.GridCell) sample {
	const degrees = 360.0 / 256
	ambient, directed := rgb(cell.Ambient[:]), rgb(cell.Directed[:])
	sinPolar, cosPolar := geom.SinCosDegrees(float64(float64(cell.Polar) * degrees))
	sin, cos := geom.SinCosDegrees(float64(float64(cell.Azimuth) * degrees))
	// A turn of the direction matters as much as the light that comes from there is bright.
	direction := geom.V(cos, sin, 0).Scale(sinPolar).With(2, cosPolar).Scale(max(directed.X, directed.Y, directed.Z) / 2)
	return sample{ambient.Lerp(directed, 0.5), ambient, directed, direction}
}

func compareGrids(a, b *build) Brightness {
	var l Brightness
	grid, before := a.gridLight()
	other, after := b.gridLight()
	if grid.Len() == 0 {
		grid = other
	}
	for i := range grid.Len() {
		if p := geom.FromArray(grid.Position(i)); a.IsClear(p) && b.IsClear(p) {
			l.add(p, before(p), after(p), 1)
		}
	}
	return l
}

// lightAt returns the light at a vertex of a triangle. Vertex colours under a lightmap depend on how
// the surface was cut into triangles, so they count only if they are asked for.
func (t *triangle) lightAt(v geom.Vertex, withColors bool) sample {
	s := t.steadyLightAt(v, withColors)
	for _, layer := range t.styled {
		at := layer.Blend(t.Weights(v.Position))
		if layer.page != nil {
			s.addStyled(filtered(layer.page, at.Lightmap), layer.style)
		} else if t.page == nil {
			s.addStyled(geom.V(at.Color[0], at.Color[1], at.Color[2]), layer.style)
		}
	}
	return s
}

func (t *triangle) steadyLightAt(v geom.Vertex, withColors bool) sample {
	color, alpha := geom.V(v.Color[0], v.Color[1], v.Color[2]), geom.Vec{X: v.Color[3]}
	if t.page == nil {
		return sample{color, alpha}
	}
	s := sample{filtered(t.page, v.Lightmap), alpha}
	if withColors {
		s[2] = color
	}
	if t.directions != nil {
		s[3] = filtered(t.directions, v.Lightmap)
	}
	return s
}

// filtered blends the four texels round a place on a page, as a renderer does.
func filtered(page *page, place [2]float64) geom.Vec {
	var first [2]int
	var share [2]float64
	for i, p := range place {
		if x := float64(p*float64(page.size[i])) - 0.5; x > 0 {
			first[i] = int(min(x, float64(page.size[i]-2)))
			share[i] = min(x-float64(first[i]), 1)
		}
	}
	row := func(y int) geom.Vec {
		texels := page.texels[3*(y*page.size[0]+first[0]):]
		return rgb(texels).Lerp(rgb(texels[3:]), share[0])
	}
	return row(first[1]).Lerp(row(first[1]+1), share[1]).Scale(page.scale)
}

// compareSurfaces samples each triangle and each texel of the first build, and looks the place up in
// the second.
func compareSurfaces(a, b *build) Brightness {
	const mostTexels = 4 << 20
	texels := 0.0
	for i := range a.drawing.triangles {
		size := a.drawing.triangles[i].texelBounds().Size()
		texels += float64(size.X * size.Y)
	}
	step := math.Floor(math.Sqrt(texels/mostTexels)) + 1
	var l Brightness
	others := finder{drawing: b.drawing}
	for i := range a.drawing.triangles {
		t := &a.drawing.triangles[i]
		if t.sky {
			continue
		}
		// Only these four samples count toward the mean, weighted by the area of the triangle.
		for _, v := range t.samplePoints() {
			others.compareAt(&l, t, v, t.area)
		}
		t.eachTexel(step, func(v geom.Vertex) { others.compareAt(&l, t, v, 0) })
	}
	return l
}

// compareAt adds a sample. Where surfaces overlap, it takes the one that is most like t.
func (f *finder) compareAt(l *Brightness, t *triangle, v geom.Vertex, weight float64) {
	const otherShader, otherCorners = 2000, 1000 // each is more than any gap in light
	var before, after sample
	least := math.Inf(1)
	for other, at := range f.counterparts(t, v.Position) {
		twin := slices.Equal(other.Winding(), t.Winding())
		old, now := t.lightAt(v, twin), other.lightAt(at, twin)
		unlike := old.gap(&now)
		if other.shader != t.shader {
			unlike += otherShader
		}
		if !twin {
			unlike += otherCorners
		}
		if unlike < least {
			before, after, least = old, now, unlike
		}
		if least == 0 {
			break
		}
	}
	if !math.IsInf(least, 1) {
		l.add(v.Position.Add(t.owner.origin), before, after, weight)
	}
}

// onPage returns where a corner lies on its page, with the middles of texels at whole numbers.
func (t *triangle) onPage(corner int) geom.Vec {
	at := t.Triangle[corner].Lightmap
	return geom.V(at[0], at[1], 0).Mul(t.page.extent()).Sub(geom.V(0.5, 0.5, 0))
}

// texelBounds returns the part of its page that a triangle covers, if any.
func (t *triangle) texelBounds() geom.Box {
	if t.page == nil {
		return geom.Box{}
	}
	bounds := geom.BoxOf([]geom.Vec{t.onPage(0), t.onPage(1), t.onPage(2)})
	page := geom.Box{Max: t.page.extent()}.Grow(1)
	if !page.Contains(bounds.Min) || !page.Contains(bounds.Max) {
		return geom.Box{}
	}
	return bounds
}

// eachTexel visits the middles of the texels on a triangle, or of those that are step apart.
func (t *triangle) eachTexel(step float64, visit func(geom.Vertex)) {
	if t.page == nil {
		return
	}
	bounds, a := t.texelBounds(), t.onPage(0)
	ab, ac := t.onPage(1).Sub(a), t.onPage(2).Sub(a)
	area := ab.Cross(ac).Z
	for y := math.Ceil(bounds.Min.Y); y < bounds.Max.Y; y += step {
		for x := math.Ceil(bounds.Min.X); x < bounds.Max.X; x += step {
			ap := geom.V(x, y, 0).Sub(a)
			if u, v := ap.Cross(ac).Z/area, ab.Cross(ap).Z/area; u >= 0 && v >= 0 && u+v <= 1 {
				visit(t.Blend(u, v))
			}
		}
	}
}
