package light_test

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/asset/shader"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/geom"
)

// A pathTracer finds the light at a point by random paths, with no bias. It shares no code with package light: its
// lights follow docs/lighting.md, lamps and skies shine from all over, and a path ends only by chance or after 8 bounces.
type pathTracer struct {
	faces   *faceTree
	ambient geom.Vec
	// Each call of a source gives one random ray of its light, as it would arrive without shadows.
	sources []func(p, normal geom.Vec, random *rand.Rand) arrival
}

// An arrival is light that comes along a way, from some distance or from the sky.
type arrival struct {
	light, way geom.Vec
	distance   float64
}

// A face is a triangle that stops rays.
type face struct {
	triangle
	normal, albedo geom.Vec
	sky, twoSided  bool
}

func newPathTracer(in input) *pathTracer {
	plain := &plainRenderer{}
	for _, e := range in.Lighting.Lights {
		plain.addEntity(e)
	}
	pt := &pathTracer{ambient: cmp.Or(in.Lighting.Ambient.Color, gray(1)).Scale(in.Lighting.Ambient.Level)}
	for _, l := range plain.lights {
		pt.sources = append(pt.sources, func(p, normal geom.Vec, _ *rand.Rand) (a arrival) {
			if amount := l.amount(p, normal); amount > 1 {
				a = arrival{l.color.Scale(amount), l.from.Sub(p).Unit(), l.from.Sub(p).Len()}
			}
			return a
		})
	}
	var faces []face
	skies, lamps := map[*shader.Shader]bool{}, map[*bsp.Surface][]triangle{}
	world := in.File.Surfaces[in.File.Models[0].Surfaces.End()-1].Vertices.End()
	for _, tri := range trianglesOf(in.File) {
		s := in.Assets.Shader(in.File.Shaders[tri.surface.Shader].Name)
		f := face{triangle: tri, normal: tri.areaVector().Unit(), sky: s.Compile.Has(game.Sky), twoSided: s.TwoSided}
		if mean := in.Assets.LightMean(s); !f.sky {
			f.albedo = geom.V(mean[0], mean[1], mean[2]).Scale(0.55 / 255)
		} else if !skies[s] {
			skies[s] = true
			pt.addSky(s, skyBoxOf(in, s))
		}
		if f.sky || tri.surface.Vertices.First < world && !s.Compile.Has(game.SeeThrough) {
			faces = append(faces, f)
		}
		if s.SurfaceLight > 0 {
			if lamps[tri.surface] == nil {
				pt.addLamp(s, hue(cmp.Or(s.LightColor, f.albedo)), func() []triangle { return lamps[tri.surface] })
			}
			lamps[tri.surface] = append(lamps[tri.surface], tri)
		}
	}
	pt.faces = newFaceTree(faces)
	return pt
}

func (tri *triangle) areaVector() geom.Vec {
	a := tri.corners[0].Position
	return tri.corners[2].Position.Sub(a).Cross(tri.corners[1].Position.Sub(a)).Scale(0.5)
}

// addLamp adds an emitting surface and its backsplash.
func (pt *pathTracer) addLamp(s *shader.Shader, color geom.Vec, triangles func() []triangle) {
	splash := cmp.Or(s.Backsplash, &shader.Backsplash{Share: 0.05, Distance: 23})
	for _, side := range []struct{ out, facing, share float64 }{{0, 1, 1}, {splash.Distance, -1, 7 * splash.Share}} {
		pt.sources = append(pt.sources, func(p, normal geom.Vec, random *rand.Rand) arrival {
			all := triangles()
			// A far lamp is seldom looked at, and then counts for more.
			away := all[0].corners[0].Position.Sub(p)
			chance := min(1, max(1.0/16, 300*300/away.Dot(away)))
			if random.Float64() >= chance {
				return arrival{}
			}
			tri := &all[random.IntN(len(all))]
			area, corners := tri.areaVector(), &tri.corners
			u, v := random.Float64(), random.Float64()
			if u+v > 1 {
				u, v = 1-u, 1-v
			}
			axis := area.Unit().Scale(side.facing)
			from := corners[0].Position.Scale(1-u-v).AddScaled(corners[1].Position, u).AddScaled(corners[2].Position, v).AddScaled(axis, -side.out)
			height := p.Sub(from).Dot(axis)
			if height < 0 || height < 4 && normal.Dot(axis) > 0.9 {
				return arrival{}
			}
			// A receiver counts as at least 8 units from the lamp's plane.
			line, ray := from.Sub(p.AddScaled(axis, max(0, 8-height))), from.Add(axis).Sub(p)
			share := max(0, line.Dot(normal)) * -line.Dot(axis) * area.Len() * float64(len(all)) / (math.Pi * line.Dot(line) * line.Dot(line))
			return arrival{color.Scale(0.75 * s.SurfaceLight * side.share * share / chance), ray.Unit(), ray.Len()}
		})
	}
}

// addSky makes of a sun a disc, and of a sky light a dome in which each of q3map2's suns fills its own cell.
func (pt *pathTracer) addSky(s *shader.Shader, box skyBox) {
	from := func(yaw, up float64, light, normal geom.Vec) arrival {
		way := geom.V(math.Cos(yaw)*math.Cos(up), math.Sin(yaw)*math.Cos(up), math.Sin(up))
		return arrival{light.Scale(max(0, way.Dot(normal))), way, math.Inf(1)}
	}
	angles := func(v geom.Vec) (yaw, up float64) { return math.Atan2(v.Y, v.X), math.Asin(v.Z) }
	for _, sun := range s.Suns {
		yaw, up := angles(sun.Direction)
		pt.sources = append(pt.sources, func(_, normal geom.Vec, random *rand.Rand) arrival {
			y, x := math.Sincos(2 * math.Pi * random.Float64())
			radius := sun.Spread * math.Pi / 180 * math.Sqrt(random.Float64())
			return from(yaw+x*radius, up+y*radius, hue(sun.Color).Scale(sun.Intensity), normal)
		})
	}
	for _, dome := range s.SkyLights {
		plain, only := &plainRenderer{}, &shader.Shader{}
		only.SkyLights = []shader.SkyLight{dome}
		plain.addSky(only, box)
		height, width := math.Pi/2/float64(dome.Iterations), math.Pi/2/float64(dome.Iterations-1)
		pt.sources = append(pt.sources, func(_, normal geom.Vec, random *rand.Rand) arrival {
			i := random.IntN(len(plain.lights))
			light := gray(dome.Intensity)
			if box != nil {
				light = plain.lights[i].color.Scale(dome.Intensity)
			}
			if i == 0 {
				return from(2*math.Pi*random.Float64(), math.Pi/2-height*math.Sqrt(random.Float64()), light, normal)
			}
			yaw, up := angles(plain.lights[i].from)
			return from(yaw+width*(random.Float64()-0.5), up+height*(random.Float64()-0.5), light, normal)
		})
	}
}

// direct traces one ray to a source, which it picks by their unshadowed light.
func (pt *pathTracer) direct(p, normal geom.Vec, random *rand.Rand) geom.Vec {
	var picked arrival
	total := 0.0
	for _, source := range pt.sources {
		a := source(p, normal, random)
		if weight := a.light.Dot(gray(1)); weight > 0 {
			total += weight
			if random.Float64()*total < weight {
				picked = a
			}
		}
	}
	if total == 0 {
		return pt.ambient
	}
	f, _ := pt.faces.nearest(p, picked.way, picked.distance-0.125)
	if fromSky := math.IsInf(picked.distance, 1); fromSky && (f == nil || !f.sky) || !fromSky && f != nil {
		return pt.ambient
	}
	return pt.ambient.AddScaled(picked.light, total/picked.light.Dot(gray(1)))
}

// path returns one estimate of the light at a point. u and v, from 0 to 1, choose its first direction.
func (pt *pathTracer) path(p, normal geom.Vec, u, v float64, random *rand.Rand) geom.Vec {
	sum, carried := pt.direct(p, normal, random), gray(1)
	for range 8 {
		y, x := math.Sincos(2 * math.Pi * u)
		tangent := normal.Perpendicular()
		way := normal.Scale(math.Sqrt(1-v)).AddScaled(tangent, x*math.Sqrt(v)).AddScaled(normal.Cross(tangent), y*math.Sqrt(v))
		f, distance := pt.faces.nearest(p, way, math.Inf(1))
		if f == nil || f.sky || f.normal.Dot(way) > 0 && !f.twoSided {
			break
		}
		normal, carried = f.normal.Scale(-math.Copysign(1, f.normal.Dot(way))), carried.Mul(f.albedo)
		p = p.AddScaled(way, distance).AddScaled(normal, 0.05)
		sum = sum.Add(carried.Mul(pt.direct(p, normal, random)))
		survives := min(1, 3*max(carried.X, carried.Y, carried.Z))
		if random.Float64() >= survives {
			break
		}
		carried, u, v = carried.Scale(1/survives), random.Float64(), random.Float64()
	}
	return sum
}

// A faceTree is a box around some faces, which it holds itself or in two halves.
type faceTree struct {
	box    geom.Box
	faces  []face
	halves []*faceTree
}

func newFaceTree(faces []face) *faceTree {
	t := &faceTree{box: geom.EmptyBox()}
	middle := func(f face) geom.Vec {
		return f.corners[0].Position.Add(f.corners[1].Position).Add(f.corners[2].Position)
	}
	middles := geom.EmptyBox()
	for _, f := range faces {
		t.box, middles = t.box.Add(f.corners[0].Position).Add(f.corners[1].Position).Add(f.corners[2].Position), middles.Add(middle(f))
	}
	t.box = t.box.Grow(0.01)
	if len(faces) <= 4 {
		t.faces = faces
		return t
	}
	axis := middles.Size().MajorAxis()
	slices.SortFunc(faces, func(a, b face) int { return cmp.Compare(middle(a).At(axis), middle(b).At(axis)) })
	t.halves = []*faceTree{newFaceTree(faces[:len(faces)/2]), newFaceTree(faces[len(faces)/2:])}
	return t
}

func (t *faceTree) nearest(from, way geom.Vec, limit float64) (found *face, distance float64) {
	inverse, distance := geom.V(1/way.X, 1/way.Y, 1/way.Z), limit
	for stack := append(make([]*faceTree, 0, 64), t); len(stack) > 0; {
		t, stack = stack[len(stack)-1], stack[:len(stack)-1]
		a, b := t.box.Min.Sub(from).Mul(inverse), t.box.Max.Sub(from).Mul(inverse)
		if enter, leave := a.Min(b), a.Max(b); max(0, enter.X, enter.Y, enter.Z) > min(distance, leave.X, leave.Y, leave.Z) {
			continue
		}
		for i := range t.faces {
			if at, _, _, hit := t.faces[i].hit(from, way); hit && at > 0 && at < distance {
				found, distance = &t.faces[i], at
			}
		}
		stack = append(stack, t.halves...)
	}
	return found, distance
}
