package light_test

import (
	"cmp"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/asset/shader"
	"github.com/gobsp/gobsp/internal/entity"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/par"
	"github.com/gobsp/gobsp/internal/settings"
	"github.com/gobsp/gobsp/internal/testkit/maptest"
	"github.com/gobsp/gobsp/trace"
)

// A plainRenderer holds every light against every triangle, in float64, with nothing culled. It shares no code with
// package light: it makes its own lights by the formulas of docs/lighting.md, and its own triangles from the file.
type plainRenderer struct {
	lights       []plainLight
	ambient      geom.Vec
	casters, sky solids
}

// solids has the triangles of each surface, with a box around them that spares most rays the work.
type solids []struct {
	box       geom.Box
	triangles []triangle
}

func (s *solids) add(tri triangle) {
	if n := len(*s); n == 0 || (*s)[n-1].triangles[0].surface != tri.surface {
		*s = append(*s, solids{{box: geom.EmptyBox()}}...)
	}
	last := &(*s)[len(*s)-1]
	last.triangles = append(last.triangles, tri)
	last.box = last.box.Add(tri.corners[0].Position).Add(tri.corners[1].Position).Add(tri.corners[2].Position)
}

// A plainLight shines from a point, or from the sky in a direction. amount is what it gives a point, unshadowed.
type plainLight struct {
	from, color geom.Vec
	sun         bool
	amount      func(p, normal geom.Vec) float64
}

func hue(color geom.Vec) geom.Vec { return color.Scale(1 / max(color.X, color.Y, color.Z)) }

func newPlainRenderer(in input) *plainRenderer {
	r := &plainRenderer{ambient: cmp.Or(in.Lighting.Ambient.Color, gray(1)).Scale(in.Lighting.Ambient.Level)}
	for _, e := range in.Lighting.Lights {
		r.addEntity(e)
	}
	skies := map[*shader.Shader]bool{}
	world := in.File.Surfaces[in.File.Models[0].Surfaces.End()-1].Vertices.End()
	for _, tri := range trianglesOf(in.File) {
		s := in.Assets.Shader(in.File.Shaders[tri.surface.Shader].Name)
		mean := in.Assets.LightMean(s)
		color := hue(cmp.Or(s.LightColor, geom.V(mean[0], mean[1], mean[2])))
		if s.Compile.Has(game.Sky) {
			r.sky.add(tri)
			if !skies[s] {
				skies[s] = true
				r.addSky(s, skyBoxOf(in, s))
			}
		} else if tri.surface.Vertices.First < world && !s.Compile.Has(game.SeeThrough) {
			r.casters.add(tri)
		}
		if s.SurfaceLight > 0 {
			a, b, c := tri.corners[0].Position, tri.corners[1].Position, tri.corners[2].Position
			splash := cmp.Or(s.Backsplash, &shader.Backsplash{Share: 0.05, Distance: 23})
			out := c.Sub(a).Cross(b.Sub(a)).Unit().Scale(splash.Distance)
			r.addEmitter(a, b, c, color, 0.75*s.SurfaceLight)
			r.addEmitter(c.Add(out), b.Add(out), a.Add(out), color, 0.75*s.SurfaceLight*7*splash.Share)
		}
	}
	return r
}

func (r *plainRenderer) addEntity(e entity.Light) {
	from := e.Origin.Position
	r.lights = append(r.lights, plainLight{from, hue(*cmp.Or(e.Color, new(gray(1)))), false, func(p, normal geom.Vec) float64 {
		way := from.Sub(p)
		distance := max(16, way.Len())
		amount := 7500 * e.Intensity * normal.Dot(way.Unit()) / (distance * distance)
		if e.OtherFalloff && amount > 0 {
			return 0.9375*e.Intensity - e.Fade*distance
		}
		if e.Target != nil {
			axis := from.Sub(e.Target.Position)
			radius := (e.Radius + 16) * way.Dot(axis) / axis.Dot(axis)
			amount *= max(0, min(1, (radius-way.Cross(axis.Unit()).Len())/32))
		}
		return amount
	}})
}

// addSky makes of a soft sun a spiral of suns, and of a sky light rings of suns above the horizon and one at the zenith.
func (r *plainRenderer) addSky(s *shader.Shader, box skyBox) {
	add := func(yaw, up float64, color geom.Vec, intensity float64) {
		from := geom.V(math.Cos(yaw)*math.Cos(up), math.Sin(yaw)*math.Cos(up), math.Sin(up))
		r.lights = append(r.lights, plainLight{from, color, true, func(_, normal geom.Vec) float64 { return intensity * normal.Dot(from) }})
	}
	for _, sun := range s.Suns {
		yaw, up, n := math.Atan2(sun.Direction.Y, sun.Direction.X), math.Asin(sun.Direction.Z), float64(max(1, sun.Samples))
		for i := 0.0; i < n; i++ {
			y, x := math.Sincos(i * math.Pi * (3 - math.Sqrt(5)))
			radius := sun.Spread * math.Pi / 180 * math.Sqrt((i+0.5)/n)
			add(yaw+x*radius, up+y*radius, hue(sun.Color), sun.Intensity/n)
		}
	}
	for _, dome := range s.SkyLights {
		rings := float64(dome.Iterations - 1)
		each := dome.Intensity / (4*rings*rings + 1)
		start := len(r.lights)
		add(0, math.Pi/2, geom.Vec{}, each)
		for ring := 0.0; ring < rings; ring++ {
			for i := 0.0; i < 4*rings; i++ {
				add(math.Pi/2*(i+ring/rings)/rings, math.Pi/2*(ring+0.5)/(rings+1), geom.Vec{}, each)
			}
		}
		box.tint(r.lights[start:])
	}
}

// A skyBox is the upper half of a sky's six images, as points on a cube.
type skyBox []struct{ way, color geom.Vec }

func skyBoxOf(in input, s *shader.Shader) (box skyBox) {
	const side = 48
	for face, name := range s.SkyImages() {
		picture, found := in.Assets.Image(name)
		for i := 0; found && i < side*side; i++ {
			u, v := (float64(i%side)+0.5)/side, (float64(i/side)+0.5)/side
			a, b := 1-2*u, 1-2*v
			way := [6]geom.Vec{geom.V(1, a, b), geom.V(-1, -a, b), geom.V(-a, 1, b), geom.V(a, -1, b), geom.V(-b, a, 1), geom.V(b, a, -1)}[face]
			pixel := picture.NRGBAAt(int(u*float64(picture.Rect.Dx())), int(v*float64(picture.Rect.Dy())))
			if way.Z > 0 {
				box = append(box, skyBox{{way.Unit(), geom.V(float64(pixel.R), float64(pixel.G), float64(pixel.B)).Scale(1 / way.Len())}}...)
			}
		}
	}
	return box
}

// tint gives each sun the colour of the sky around it, scaled so that the brightest channel of any is 1.
func (box skyBox) tint(suns []plainLight) {
	peak := 0.0
	for i := range suns {
		var sum geom.Vec
		weights := 0.0
		for _, p := range box {
			weight := max(0, p.way.Dot(suns[i].from))
			sum, weights = sum.AddScaled(p.color, weight), weights+weight
		}
		suns[i].color = sum.Scale(1 / weights)
		peak = max(peak, suns[i].color.X, suns[i].color.Y, suns[i].color.Z)
	}
	for i := range suns {
		suns[i].color = suns[i].color.Scale(1 / peak)
	}
}

func (r *plainRenderer) addEmitter(a, b, c, color geom.Vec, power float64) {
	axis, middle := c.Sub(a).Cross(b.Sub(a)).Unit(), geom.BoxOf([]geom.Vec{a, b, c}).Center()
	from := middle.AddScaled(axis, 1-middle.Sub(a).Dot(axis))
	r.lights = append(r.lights, plainLight{from, color, false, func(p, normal geom.Vec) float64 {
		height := p.Sub(from).Dot(axis)
		if from.Sub(p).Dot(normal) < 0 || height < -1 || height < 3 && normal.Dot(axis) > 0.9 {
			return 0
		}
		return power * integrate(a, b, c, p.AddScaled(axis, max(0, 8-height)), normal)
	}})
}

// integrate returns a triangle's form factor as a sum over parts that are small for their distance.
func integrate(a, b, c, p, normal geom.Vec) float64 {
	way := a.Add(b).Add(c).Scale(1.0 / 3).Sub(p)
	if max(a.Sub(b).Len(), b.Sub(c).Len(), c.Sub(a).Len()) < way.Len()/6 {
		return way.Dot(normal) * way.Dot(b.Sub(a).Cross(c.Sub(a))) / (2 * math.Pi * way.Dot(way) * way.Dot(way))
	}
	ab, bc, ca := a.Lerp(b, 0.5), b.Lerp(c, 0.5), c.Lerp(a, 0.5)
	return integrate(a, ab, ca, p, normal) + integrate(ab, b, bc, p, normal) + integrate(ca, bc, c, p, normal) + integrate(ab, bc, ca, p, normal)
}

// first returns where a ray meets the first of some triangles that it is found to meet before limit.
func first(surfaces solids, from, way geom.Vec, limit float64) float64 {
	inverse := geom.V(1/way.X, 1/way.Y, 1/way.Z)
	for _, s := range surfaces {
		a, b := s.box.Min.Sub(from).Sub(gray(0.01)).Mul(inverse), s.box.Max.Sub(from).Add(gray(0.01)).Mul(inverse)
		if enter, leave := a.Min(b), a.Max(b); max(0, enter.X, enter.Y, enter.Z) > min(limit, leave.X, leave.Y, leave.Z) {
			continue
		}
		for i := range s.triangles {
			if t, _, _, hit := s.triangles[i].hit(from, way); hit && t > 0 && t < limit {
				return t
			}
		}
	}
	return math.Inf(1)
}

func (r *plainRenderer) at(p, normal geom.Vec) geom.Vec {
	sum := r.ambient
	for _, l := range r.lights {
		amount, cutoff := l.amount(p, normal), 1.0
		way, limit := l.from.Sub(p).Unit(), l.from.Sub(p).Len()-0.125
		if l.sun {
			way, limit, cutoff = l.from, first(r.sky, p, l.from, math.Inf(1)), 0
		}
		if amount > cutoff && !math.IsInf(limit, 1) && math.IsInf(first(r.casters, p, way, limit), 1) {
			sum = sum.AddScaled(l.color, amount)
		}
	}
	return sum.Scale(255 / max(255, sum.X, sum.Y, sum.Z))
}

// texelIn returns the middle of the texel that is nearest to a random point of a triangle, if that is well inside it.
func texelIn(tri *triangle, random *rand.Rand) (geom.Vertex, bool) {
	near, flat := tri.at(random.Float64(), random.Float64()).Lightmap, *tri
	for i := range flat.corners {
		flat.corners[i].Position = geom.V(tri.corners[i].Lightmap[0], tri.corners[i].Lightmap[1], 0).Scale(bsp.LightmapSize)
	}
	_, u, v, _ := flat.hit(geom.V(math.Floor(near[0]*bsp.LightmapSize)+0.5, math.Floor(near[1]*bsp.LightmapSize)+0.5, 1), geom.Axis(2))
	return tri.at(u, v), u > 0.02 && v > 0.02 && u+v < 0.98
}

func clutteredRoom() *maptest.Map {
	m := underSky(maptest.Sun)
	m.Add(maptest.Box(-200, -60, 0, -120, 30, 90).Face(maptest.East, maptest.Lamp), maptest.Wedge(0, 60, 0, 200, 200, 120, maptest.North, maptest.RedLamp),
		maptest.Box(-30, -30, 100, 30, 30, 120).Moved(30, geom.V(40, -120, 0)).Detail(), maptest.Cylinder(150, -100, 0, 160, 40, maptest.Wall))
	m.Light(0, 0, 60, 100).Key("_color", "0.2 0.5 1")
	m.Light(-200, 200, 200, 300).Key("spawnflags", "1")
	m.Light(200, -200, 220, 200).Key("target", "mark")
	m.Point("info_null", 60, -100, 10, "targetname", "mark")
	return m
}

func TestTheFastPathAgreesWithAPlainRenderer(t *testing.T) {
	t.Parallel()
	for name, in := range map[string]input{"demo": demo(t), "clutter": inputOf(t, clutteredRoom().Parsed(), maptest.Assets())} {
		b, plain, world := bakeInput(t, in, settings.Normal(), par.Pool{}), newPlainRenderer(in), trace.New(in.File)
		random := rand.New(rand.NewPCG(3, 4))
		var total, off float64
		for points := 0; points < 400; {
			tri := &b.triangles[random.IntN(len(b.triangles))]
			if tri.surface.Lightmap < 0 || tri.surface.Vertices.First >= in.File.Surfaces[in.File.Models[0].Surfaces.End()-1].Vertices.End() {
				continue
			}
			point, inside := texelIn(tri, random)
			normal := point.Normal.Unit()
			sample := point.Position.Add(normal)
			// Samples that touch a brush, lie in the void or are covered over are moved or dropped, by design.
			if !inside || in.File.Leafs[world.LeafAt(sample.Array32())].Cluster < 0 ||
				world.Trace(trace.Query{From: sample.Array32(), To: sample.Array32(), Min: [3]float32{-0.4, -0.4, -0.4}, Max: [3]float32{0.4, 0.4, 0.4}}).StartSolid {
				continue
			}
			if first(plain.casters, sample, normal, 16) < 16 {
				continue
			}
			want := plain.at(sample, normal)
			floored := geom.V(math.Floor(want.X), math.Floor(want.Y), math.Floor(want.Z))
			total, off = total+want.Dot(gray(1)), off+filtered(&b.File.Lightmaps[tri.surface.Lightmap], point.Lightmap).Sub(floored).Abs().Dot(gray(1))
			points++
		}
		t.Logf("%s: %.2f%% off", name, 100*off/total)
		if !(off <= 0.02*total) {
			t.Errorf("%s: the fast path is %.2f%% off", name, 100*off/total)
		}
	}
}
