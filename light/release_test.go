package light_test

import (
	"flag"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/par"
	"github.com/gobsp/gobsp/internal/query"
	"github.com/gobsp/gobsp/internal/settings"
	"github.com/gobsp/gobsp/internal/testkit/maptest"
)

var thorough = flag.Bool("thorough", false, "hold the demo level against the path tracer too, and all maps with more paths at more points")

func coloredBox() *maptest.Map {
	m := room(maptest.Red, maptest.Floor, maptest.White, maptest.White, maptest.White, maptest.White)
	m.Add(maptest.Box(-24, -24, 252, 24, 24, 256).Face(maptest.Bottom, own), maptest.Box(-160, 20, 0, -60, 120, 150, maptest.White).Detail())
	m.Light(150, -150, 120, 100)
	m.Spawn(-180, -120, 24)
	m.Spawn(120, 160, 24)
	return m
}

func sunlitYard() *maptest.Map {
	m := underSky(own)
	m.Add(maptest.Box(-256, 60, 96, 256, 256, 112, maptest.White), maptest.Box(-16, 60, 0, 16, 92, 96, maptest.Red).Detail(),
		maptest.Box(-40, -40, 0, 40, 40, 64, maptest.White).Moved(25, geom.V(100, -110, 0)).Detail())
	m.Spawn(-150, -150, 24)
	m.Spawn(150, 160, 24)
	return m
}

// dimCorridor has its only light in a side room, round a corner.
func dimCorridor() *maptest.Map {
	m := maptest.Room(0, 0, 0, 448, 384, 128, maptest.White)
	m.Add(maptest.Box(160, 128, 0, 448, 160, 128, maptest.White))
	m.Light(300, 270, 64, 2500)
	m.Spawn(240, 64, 24)
	m.Spawn(370, 64, 24)
	return m
}

// seenPoints returns lightmapped points at random, as they are seen from some places.
func (pt *pathTracer) seenPoints(b *baked, eyes []geom.Vec, count int, keep func(geom.Vec) bool) (points []geom.Vertex, on []*bsp.Surface) {
	random := rand.New(rand.NewPCG(5, 6))
	for len(points) < count {
		eye, way := eyes[random.IntN(len(eyes))], geom.V(random.NormFloat64(), random.NormFloat64(), random.NormFloat64()).Unit()
		if f, _ := pt.faces.nearest(eye, way, math.Inf(1)); f != nil && !f.sky && f.normal.Dot(way) < 0 {
			if surface, point := b.seen(eye, way); surface.Lightmap >= 0 && keep(point.Position) {
				points, on = append(points, point), append(on, surface)
			}
		}
	}
	return points, on
}

// spawnEyes returns where players' eyes are at the spawn points.
func spawnEyes(file *bsp.File) (eyes []geom.Vec) {
	for _, e := range must(file.Entities()) {
		if origin, _ := query.Numbers(e.Value("origin")); strings.HasPrefix(e.Value("classname"), "info_player_") {
			eyes = append(eyes, origin.Add(geom.V(0, 0, 26)))
		}
	}
	return eyes
}

// truthAt averages paths from a square of 4 units, the finest texel, in at least some batches. A trial decides
// how many more: to stop as soon as the mean looks sure would favour runs that have missed the rare, bright paths.
func (pt *pathTracer) truthAt(point geom.Vertex, twoSided bool, least float64, random *rand.Rand) (mean geom.Vec) {
	const side, trials = 12, 4
	normal := point.Normal.Unit()
	tangent := normal.Perpendicular()
	batch := func() (sum geom.Vec) {
		for i := range side * side {
			p, aside := point.Position, tangent.Scale(4*random.Float64()-2).AddScaled(normal.Cross(tangent), 4*random.Float64()-2)
			if wall, _ := pt.faces.nearest(p.Add(normal), aside, 1); wall == nil {
				p = p.Add(aside)
			}
			u, v := (float64(i%side)+random.Float64())/side, (float64(i/side)+random.Float64())/side
			sum = sum.Add(pt.path(p.Add(normal), normal, u, v, random))
			if twoSided {
				sum = sum.Add(pt.direct(p.Sub(normal), normal.Neg(), random).Sub(pt.ambient))
			}
		}
		return sum.Scale(1.0 / (side * side))
	}
	var level, squares float64
	for range trials {
		x := batch().Dot(gray(1)) / 3
		level, squares = level+x/trials, squares+x*x/trials
	}
	doubt := min(2, 0.05+0.0125*level)
	batches := min(8*least, least+math.Ceil((squares-level*level)*trials/(trials-1)/(doubt*doubt)))
	for range int(batches) {
		mean = mean.AddScaled(batch(), 1/batches)
	}
	return mean
}

func TestReleaseAgreesWithAPathTracer(t *testing.T) {
	t.Parallel()
	anywhere := func(geom.Vec) bool { return true }
	small := func(m *maptest.Map, directives string) func() input {
		return func() input { return inputOf(t, m.Parsed(), maptest.Assets(script(directives))) }
	}
	for name, c := range map[string]struct {
		input func() input
		keep  func(geom.Vec) bool
		// batches is the least for a point in the thorough form, and far the share of points that may be far off.
		batches, far float64
	}{
		"box":      {small(coloredBox(), "q3map_surfacelight 6000"), anywhere, 16, 0.005},
		"yard":     {small(sunlitYard(), "surfaceparm sky\nq3map_sunExt 1 0.9 0.7 90 250 50 2 8\nq3map_skylight 80 3"), anywhere, 16, 0.005},
		"corridor": {small(dimCorridor(), ""), func(p geom.Vec) bool { return p.X > 160 && p.Y <= 128 }, 64, 0.005},
		// The yard's floor is too large for the finest texels to fit a page, which shows at the edges of the sun's shadows.
		"demo": {func() input { return demo(t) }, anywhere, 8, 0.01},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			// In the quick form, the tracer's own noise is about 2%.
			count, batches, tolerance := 40, 6.0, 0.045
			if *thorough {
				count, batches, tolerance = 400, c.batches, 0.03
			} else if name == "demo" {
				t.Skip("it takes minutes, so it needs -thorough")
			}
			in := c.input()
			b := bakeInput(t, in, with(settings.Release(), func(o *settings.Light) {
				o.ExactArea, o.Dirty, o.NoGrid = true, false, true
			}), par.Pool{})
			pt, random := newPathTracer(in), rand.New(rand.NewPCG(7, 8))
			points, on := pt.seenPoints(b, spawnEyes(in.File), count, c.keep)
			var total, off, got, far float64
			for i, point := range points {
				twoSided := in.Assets.Shader(in.File.Shaders[on[i].Shader].Name).TwoSided
				want := pt.truthAt(point, twoSided, batches, random)
				want = want.Scale(255 / max(255, want.X, want.Y, want.Z))
				// A texel drops its fraction, which is half a level on average.
				stored := filtered(&b.File.Lightmaps[on[i].Lightmap], point.Lightmap).Add(gray(0.5))
				d := stored.Sub(want).Abs()
				total, off, got = total+want.Dot(gray(1)), off+d.Dot(gray(1)), got+stored.Dot(gray(1))
				if max(d.X, d.Y, d.Z) > 8 {
					far++
					t.Logf("at %.0f the light is %.0f, and should be %.0f", point.Position, stored, want)
				}
			}
			t.Logf("%.2f%% off a mean of %.1f, %.3f times as bright, %.0f of %d points off by over 8 levels", 100*off/total, total/3/float64(count), got/total, far, count)
			if off > tolerance*total || far > max(1, c.far*float64(count)) {
				t.Error("that is too much")
			}
		})
	}
}
