package light_test

import (
	"flag"
	"math"
	"path/filepath"
	"slices"
	"testing"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/par"
	"github.com/gobsp/gobsp/internal/settings"
	"github.com/gobsp/gobsp/internal/testkit/maptest"
	"github.com/gobsp/gobsp/trace"
)

var levels = flag.String("levels", "", "a glob of the .bsp files that BenchmarkSeams measures")

// seams returns the mean step in light, in levels, across the edges that two lightmapped surfaces
// share without a crease, and the length of those edges. The two ends of one patch count too.
func seams(file *bsp.File) (step, length float64) {
	const smooth, spacing = 0.98, 4
	type edge struct {
		from, to geom.Vertex
		surface  *bsp.Surface
	}
	rounded := func(v geom.Vertex) geom.Vec {
		return geom.V(math.Round(v.Position.X*4), math.Round(v.Position.Y*4), math.Round(v.Position.Z*4))
	}
	edges, world := map[[2]geom.Vec]edge{}, trace.New(file)
	// Nobody sees a seam that runs in a wall or along the foot of one.
	walled := func(p geom.Vec) bool {
		return slices.ContainsFunc([]geom.Vec{gray(0.2), gray(-0.2)}, func(off geom.Vec) bool {
			return file.Leafs[world.LeafAt(p.Add(off).Array32())].Cluster < 0 || world.PointContents(p.Add(off).Array32())&bsp.ContentsSolid != 0
		})
	}
	for _, tri := range trianglesOf(file) {
		if s := tri.surface; s.Lightmap < 0 || int(s.Lightmap) >= len(file.Lightmaps) || s.Type == bsp.TriangleSoup || file.Shaders[s.Shader].Flags&bsp.SurfaceNoDraw != 0 {
			continue
		}
		for c := range tri.corners {
			a := edge{tri.corners[c], tri.corners[(c+1)%3], tri.surface}
			edges[[2]geom.Vec{rounded(a.from), rounded(a.to)}] = a
			b, shared := edges[[2]geom.Vec{rounded(a.to), rounded(a.from)}]
			if !shared || a.surface == b.surface && (a.from.Lightmap == b.to.Lightmap || a.from == b.from) ||
				a.from.Normal.Unit().Dot(b.to.Normal.Unit()) < smooth || a.to.Normal.Unit().Dot(b.from.Normal.Unit()) < smooth {
				continue
			}
			side := a.to.Position.Sub(a.from.Position).Len()
			points := math.Ceil(side / spacing)
			for i := 0.5; i < points; i++ {
				point := a.from.Lerp(a.to, i/points)
				if walled(point.Position.Add(point.Normal)) {
					continue
				}
				here := filtered(&file.Lightmaps[a.surface.Lightmap], point.Lightmap)
				there := filtered(&file.Lightmaps[b.surface.Lightmap], b.to.Lerp(b.from, i/points).Lightmap)
				step, length = step+here.Sub(there).Abs().Dot(gray(1.0/3))*side/points, length+side/points
			}
		}
	}
	return step / max(length, 1), length
}

// BenchmarkSeams measures any compiler's files, or else the demo level.
func BenchmarkSeams(b *testing.B) {
	measure := func(name string, file *bsp.File) {
		b.Run(name, func(b *testing.B) {
			var step, length float64
			for b.Loop() {
				step, length = seams(file)
			}
			b.ReportMetric(step, "levels/step")
			b.ReportMetric(length, "units/seams")
		})
	}
	if *levels == "" {
		measure("demo", bakeInput(b, demo(b), settings.Normal(), par.Pool{}).File)
	}
	for _, path := range must(filepath.Glob(*levels)) {
		measure(filepath.Base(path), must(bsp.Open(path)))
	}
}

func BenchmarkBake(b *testing.B) {
	in := demo(b)
	for name, options := range map[string]settings.Light{"draft": settings.Draft(), "normal": settings.Normal(), "final": settings.Final()} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				bakeInput(b, in, options, par.Pool{})
			}
		})
	}
}

func TestSmoothNeighboursMeetWithoutASeam(t *testing.T) {
	t.Parallel()
	// half is one side of a rounded ridge.
	half := func(from, to float64, heights ...float64) maptest.Patch {
		return maptest.Grid(maptest.Wall, 3, 3, func(i, j int) geom.Vec {
			return geom.V(from+(to-from)*float64(i)/2, float64(100*j-100), heights[i])
		})
	}
	for name, build := range map[string]func(*maptest.Map){
		"coplanar faces": func(m *maptest.Map) {
			m.Add(maptest.Box(-101, -93, 0, 3, 93, 16, maptest.Floor), maptest.Box(3, -50, 0, 120, 77, 16, maptest.Red))
		},
		"faces of two sample sizes": func(m *maptest.Map) {
			m.Add(maptest.Box(-101, -93, 0, 3, 93, 16, maptest.Floor))
			m.Entity("func_group", "_lightmapscale", "0.7").Add(maptest.Box(3, -93, 0, 120, 93, 16))
		},
		"touching patches":  func(m *maptest.Map) { m.Add(half(-130, 0, 30, 40, 40), half(0, 170, 40, 40, 26)) },
		"a tube's two ends": func(m *maptest.Map) { m.Add(maptest.Cylinder(0, 0, 0, 100, 60, maptest.Wall)) },
	} {
		m := room()
		build(m)
		m.Light(90, 20, 130, 200)
		m.Light(-110, -30, 150, 200)
		m.Add(maptest.Box(20, -10, 110, 50, 20, 114).Detail())
		if step, length := seams(bake(t, m, settings.Final()).File); length < 90 || step > 1.5 {
			t.Errorf("%s: %.0f units of seam have a mean step of %.2f", name, length, step)
		}
	}
}
