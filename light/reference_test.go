package light_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/par"
	"github.com/gobsp/gobsp/internal/settings"
	"github.com/gobsp/gobsp/internal/testkit/maptest"
	"github.com/gobsp/gobsp/light/internal/level"
	"github.com/gobsp/gobsp/light/internal/source"
	"github.com/gobsp/gobsp/trace"
)

// A plainRenderer holds every light against every triangle, in float64, with nothing culled.
type plainRenderer struct {
	lights       []source.Light
	fill         source.Fill
	casters, sky []triangle
}

func newPlainRenderer(t *testing.T, in input) *plainRenderer {
	options, log := settings.Normal(), new(diag.Log)
	l := must(level.New(t.Context(), in.with(options), in.Assets, par.Pool{}))
	r := &plainRenderer{lights: must(source.Collect(t.Context(), l, in.Lighting.Lights, true, &options, log, par.Pool{})), fill: source.ReadFill(in.Lighting.Ambient, &options)}
	for _, s := range l.Surfaces {
		for i := range s.Triangles {
			var tri triangle
			tri.corners[0].Position, tri.corners[1].Position, tri.corners[2].Position = s.Points(i)
			if s.Sky() {
				r.sky = append(r.sky, tri)
			} else if s.Note.CastShadows > 0 && !s.Shader.Compile.Has(game.SeeThrough) {
				r.casters = append(r.casters, tri)
			}
		}
	}
	return r
}

// first returns where a ray meets the first of some triangles that it is found to meet before limit.
func first(triangles []triangle, from, way geom.Vec, limit float64) float64 {
	for i := range triangles {
		if t, _, _, hit := triangles[i].hit(from, way); hit && t > 0 && t < limit {
			return t
		}
	}
	return math.Inf(1)
}

func amountOf(l *source.Light, p, normal geom.Vec) float64 {
	way := l.Origin.Sub(p)
	cosine, height := normal.Dot(way.Unit()), -way.Dot(l.Axis)
	square := max(16*16, way.Dot(way))
	switch {
	case l.Kind == source.Sun:
		return l.Power * normal.Dot(l.Axis)
	case cosine < 0 || way.Len() > l.Reach:
		return 0
	case l.Kind == source.Point:
		return l.Power * cosine / square
	case l.Kind == source.Linear:
		return l.Power - l.Fade*math.Sqrt(square)
	case l.Kind == source.Spot:
		return l.Power * cosine / square * max(0, min(1, (l.Cone*height-way.Cross(l.Axis).Len())/32))
	case height < -1 || height < 3 && normal.Dot(l.Axis) > 0.9:
		return 0
	}
	return l.Power * source.FormFactor(l.Corners, p.AddScaled(l.Axis, max(0, 8-height)), normal)
}

func (r *plainRenderer) at(p, normal geom.Vec) geom.Vec {
	sum := r.fill.Ambient.Vec()
	for i := range r.lights {
		l := &r.lights[i]
		amount := amountOf(l, p, normal)
		if amount <= l.Cutoff {
			continue
		}
		way, limit := l.Origin.Sub(p).Unit(), l.Origin.Sub(p).Len()-0.125
		if l.Kind == source.Sun {
			way, limit = l.Axis, first(r.sky, p, l.Axis, math.Inf(1))
		}
		if !math.IsInf(limit, 1) && math.IsInf(first(r.casters, p, way, limit), 1) {
			sum = sum.AddScaled(l.Color.Vec(), amount)
		}
	}
	sum = sum.Max(r.fill.Least.Vec())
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
	for name, in := range map[string]input{"demo": demo(t), "clutter": inputOf(t, clutteredRoom().Parsed(), maptest.Assets())} {
		b, plain, world := bakeInput(t, in, settings.Normal(), par.Pool{}), newPlainRenderer(t, in), trace.New(in.File)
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
		if t.Logf("%s: %.2f%% off", name, 100*off/total); !(off <= 0.02*total) {
			t.Errorf("%s: the fast path is %.2f%% off", name, 100*off/total)
		}
	}
}
