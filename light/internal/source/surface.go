package source

import (
	"cmp"
	"math"
	"sort"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/asset/shader"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/light/internal/level"
	"github.com/gobsp/gobsp/light/internal/rgb"
	"github.com/gobsp/gobsp/light/internal/tuning"
)

// emitted returns the hue of a shader's light.
func (c *collector) emitted(s *shader.Shader) rgb.Color {
	if s.LightColor != (geom.Vec{}) {
		return Color(s.LightColor, c.options).Full()
	}
	mean := c.geometry.Assets.LightMean(s)
	return rgb.Of(geom.V(mean[0], mean[1], mean[2])).Full()
}

// An emitter cuts one surface into area lights, which are copies of template. The cut-off applies to each piece, so how
// a surface is cut changes how bright it is. The pieces follow its triangles, as they do in q3map2.
type emitter struct {
	*collector
	shader    *shader.Shader
	template  Light
	pieceSize float64
	region    level.Region
	lights    []Light
}

func (c *collector) surfaceLights(s *level.Surface) []Light {
	e := emitter{collector: c, shader: s.Shader}
	e.template = Light{Style: c.emitterStyle(s.Shader.Style), Color: c.emitted(s.Shader), Power: s.Shader.SurfaceLight * c.options.Scale, Cutoff: Cutoff(c.options)}
	if s.Shader.Autosprite {
		e.template.Origin, e.template.Power = s.Bounds().Center(), e.template.Power*tuning.PointPower*c.options.PointScale
		e.add(e.template)
		return e.lights
	}
	e.template.Kind, e.template.Power = Area, e.template.Power*tuning.AreaPower*c.options.AreaScale
	e.template.Translucent = s.Shader.Compile.Has(game.SeeThrough)
	if c.options.ExactArea || s.Shader.NoFast {
		e.template.Cutoff = 0
	}
	const leastSize, mostAcross = 4, 256
	e.pieceSize = max(cmp.Or(s.Shader.LightSubdivide, c.options.EmitterPiece), leastSize, s.Bounds().Size().Len()/mostAcross)
	if s.Record.Type == bsp.Patch {
		e.patch(c.geometry.Controls(s))
		return e.lights
	}
	for t := range s.Triangles {
		a, b, c := s.Points(t)
		e.divide(geom.Winding{a, b, c}, 0)
	}
	return e.lights
}

func (e *emitter) add(light Light) {
	if e.place(&light, &e.region) {
		e.lights = append(e.lights, light)
	}
}

// divide halves a polygon until it is small enough. bulge is how far the drawn surface stands in front of it.
func (e *emitter) divide(piece geom.Winding, bulge float64) {
	bounds := piece.Bounds()
	for axis := range 3 {
		if bounds.Size().At(axis) > e.pieceSize {
			front, back := piece.Split(geom.Plane{Normal: geom.Axis(axis), Dist: bounds.Center().At(axis)}, geom.VertexGrid)
			e.divide(front, bulge)
			e.divide(back, bulge)
			return
		}
	}
	if piece.Area() < 1 {
		return
	}
	light := e.template
	light.Corners, light.Axis = piece, piece.AreaVector().Unit()
	light.Origin = bounds.Center().AddScaled(light.Axis, 1+bulge-bounds.Center().Sub(piece[0]).Dot(light.Axis))
	e.add(light)
	if e.shader.TwoSided || e.shader.Compile.Has(game.Fog) {
		back := light
		back.Corners, back.Axis, back.Origin = piece.Reversed(), light.Axis.Neg(), light.Origin.AddScaled(light.Axis, -2)
		// As points, the two sides would both reach every grid point, and count double.
		back.NoGrid = e.options.AreaAsPoints
		if e.region.OpenAt(e.geometry, back.Origin) {
			e.add(back)
		}
	}
	if splash := e.backsplash(light); splash.Power != 0 && !e.geometry.Sealed(light.Origin, splash.Origin) {
		e.add(splash)
	}
}

// backsplash returns the dim light that hangs in front of a piece and shines back. It has no power if there is none.
func (e *emitter) backsplash(light Light) Light {
	b := cmp.Or(e.shader.Backsplash, &shader.Backsplash{Share: tuning.Backsplash * e.options.BacksplashScale, Distance: e.options.BacksplashDistance})
	if b.Share <= 0 || e.shader.Compile.Has(game.Sky) {
		return Light{}
	}
	shift := light.Axis.Scale(b.Distance)
	if *cmp.Or(e.shader.PointBacksplash, &e.options.PointBacksplash) {
		power := light.Power * light.Corners.Area() * tuning.AreaPointPower * b.Share
		return Light{Style: light.Style, Origin: light.Origin.Add(shift), Color: light.Color, Power: power, Cutoff: Cutoff(e.options)}
	}
	light.Corners = light.Corners.Reversed()
	for i, p := range light.Corners {
		light.Corners[i] = p.Add(shift)
	}
	light.Origin, light.Axis = light.Origin.Add(shift), light.Axis.Neg()
	light.Power *= tuning.BacksplashGain * b.Share
	return light
}

// patch emits from a coarse mesh: one piece for each flat cell, and two for a twisted one.
func (e *emitter) patch(controls geom.Grid) {
	steps := emitterSteps(controls)
	columns, rows := creases(controls, steps), creases(controls.Transposed(), steps)
	for y := range rows[1:] {
		for x := range columns[1:] {
			at := func(dx, dy int) geom.Vec { return onPatch(controls, columns[x+dx], rows[y+dy]) }
			a, b, c, d := at(0, 0), at(0, 1), at(1, 1), at(1, 0)
			middle := onPatch(controls, (columns[x]+columns[x+1])/2, (rows[y]+rows[y+1])/2)
			pieces := []geom.Winding{{a, b, d}, {d, b, c}}
			if plane, ok := geom.PlaneThrough(a, b, d); ok && math.Abs(plane.Distance(c)) < geom.OnPlane {
				pieces = []geom.Winding{{a, b, c, d}}
			}
			for _, piece := range pieces {
				e.divide(piece, max(0, middle.Sub(piece[0]).Dot(piece.AreaVector().Unit())))
			}
		}
	}
}

// emitterSteps returns how many cells each span of a patch becomes: more for longer curves.
func emitterSteps(controls geom.Grid) int {
	const perCell, most, straight = 64, 16, 0.99
	longest := 0.0
	for _, g := range [2]geom.Grid{controls, controls.Transposed()} {
		for y := 0; y < g.Height; y += 2 {
			for x := 0; x+2 < g.Width; x += 2 {
				in, out := g.At(x+1, y).Position.Sub(g.At(x, y).Position), g.At(x+2, y).Position.Sub(g.At(x+1, y).Position)
				if in.Unit().Dot(out.Unit()) < straight && in.Len() > 0 && out.Len() > 0 {
					longest = max(longest, in.Len()+float64(out.Sub(in).Len()*0.875))
				}
			}
		}
	}
	steps := 2
	for steps < most && float64(steps*perCell) < longest {
		steps *= 2
	}
	return steps
}

// creases returns where to cut a patch across its rows, counted in spans: at both ends, and at each step where a row
// bends.
func creases(g geom.Grid, steps int) []float64 {
	kept := []float64{0}
	for i := 1; i < g.Width/2*steps; i++ {
		here, next := float64(i)/float64(steps), float64(i+1)/float64(steps)
		for y := range g.Height {
			row := float64(y) / 2
			from := onPatch(g, kept[len(kept)-1], row)
			if onPatch(g, here, row).Sub(from).Cross(onPatch(g, next, row).Sub(from).Unit()).Len() >= geom.OnPlane {
				kept = append(kept, here)
				break
			}
		}
	}
	return append(kept, float64(g.Width/2))
}

// onPatch returns the point that is u spans along the rows and v spans across them.
func onPatch(g geom.Grid, u, v float64) geom.Vec {
	x, y := min(int(u), g.Width/2-1), min(int(v), g.Height/2-1)
	var across [3]geom.Vertex
	for i := range across {
		across[i] = geom.Bezier(*g.At(2*x, 2*y+i), *g.At(2*x+1, 2*y+i), *g.At(2*x+2, 2*y+i), u-float64(x))
	}
	return geom.Bezier(across[0], across[1], across[2], v-float64(y)).Position
}

// areaReach returns how far straight ahead an area light stays above its cut-off.
func areaReach(light *Light) float64 {
	const least, step = 100, 10
	if light.Cutoff == 0 {
		return Everywhere
	}
	pointLike := math.Sqrt(light.Power * light.Corners.Area() / math.Pi / light.Cutoff)
	steps := sort.Search(int(min(pointLike, Everywhere)/step), func(i int) bool {
		ahead := light.Origin.AddScaled(light.Axis, float64(least+step*i))
		return light.Power*FormFactor(light.Corners, ahead, light.Axis.Neg()) <= light.Cutoff
	})
	return float64(least + step*steps)
}

// FormFactor returns the share of the view from a surface that a polygon fills, weighted by the
// cosine. It is negative from behind the polygon. Parts below the horizon count against it.
func FormFactor(polygon geom.Winding, from, normal geom.Vec) float64 {
	sum, last := 0.0, polygon[len(polygon)-1].Sub(from).Unit()
	for _, corner := range polygon {
		next := corner.Sub(from).Unit()
		across := last.Cross(next)
		sum += float64(geom.Atan2(across.Len(), last.Dot(next)) * across.Unit().Dot(normal))
		last = next
	}
	return sum / (2 * math.Pi)
}
