package ray

import (
	"math"
	"math/bits"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/par"
	"github.com/gobsp/gobsp/internal/query"
)

// BenchmarkLevel traces the kinds of rays that light does, in the level that $GOBSP_BENCH_BSP names.
func BenchmarkLevel(b *testing.B) {
	triangles, tiles := benchmarkLevel(b)
	b.Run("build", func(b *testing.B) {
		for b.Loop() {
			if _, err := Build(b.Context(), par.Pool{Threads: 1}, triangles); err != nil {
				b.Fatal(err)
			}
		}
		b.ReportMetric(float64(len(triangles)), "triangles")
	})
	tree := mustBuild(b, triangles)
	for _, load := range workloads(tiles) {
		b.Run(load.name, func(b *testing.B) {
			batch := new(Batch)
			rays, hits := 0, 0
			for b.Loop() {
				for i := range load.jobs {
					j := &load.jobs[i]
					batch.Origin, batch.Direction, batch.Far = j.Origin, j.Direction, j.Far
					query := tree.Blocked
					if load.closest {
						query = tree.Closest
					}
					rays += bits.OnesCount64(j.Active)
					hits += bits.OnesCount64(query(batch, j.Active, All))
				}
			}
			b.ReportMetric(float64(rays)/1e6/b.Elapsed().Seconds(), "Mrays/s")
			b.ReportMetric(100*float64(hits)/float64(rays), "%hit")
		})
	}
}

// tile is up to 64 neighbouring points, 16 units apart, just off a flat surface.
type tile struct {
	points []geom.Vec
	normal geom.Vec
}

func benchmarkLevel(t testing.TB) (triangles []Triangle, tiles []tile) {
	path := os.Getenv("GOBSP_BENCH_BSP")
	if path == "" {
		t.Skip("set GOBSP_BENCH_BSP to a .bsp file")
	}
	f, err := bsp.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	for _, s := range f.Surfaces[:f.Models[0].Surfaces.End()] {
		if shader := f.Shaders[s.Shader]; shader.Contents&bsp.ContentsTranslucent != 0 {
			continue
		}
		own := surfaceTriangles(f, s)
		triangles = append(triangles, own...)
		if normal := geom.FromArray(s.Vectors[2]); s.Type == bsp.Planar && s.Lightmap >= 0 && normal != (geom.Vec{}) && len(own) > 0 {
			tiles = append(tiles, tilesOn(t, own, normal)...)
		}
	}
	if len(tiles) == 0 {
		t.Fatal("the level has no large lightmapped surface")
	}
	return triangles, tiles
}

func surfaceTriangles(f *bsp.File, s bsp.Surface) (triangles []Triangle) {
	vertices, indices := query.Mesh(f, &s)
	for at := range slices.Chunk(indices, 3) {
		triangles = append(triangles, triangle(vertices[at[0]].Position, vertices[at[1]].Position, vertices[at[2]].Position, 1))
	}
	return triangles
}

// tilesOn drops a lattice of rays onto a surface, and keeps the tiles that are at least half full.
func tilesOn(t testing.TB, surface []Triangle, normal geom.Vec) (tiles []tile) {
	tree, box := mustBuild(t, surface), geom.EmptyBox()
	for i := range surface {
		a, b, c := surface[i].corners()
		box = box.Add(a).Add(b).Add(c)
	}
	box = box.Grow(1)
	down := normal.MajorAxis()
	u, v, size := geom.Axis((down+1)%3), geom.Axis((down+2)%3), box.Size()
	var b Batch
	for y := 8.0; y < size.Dot(v); y += 128 {
		for x := 8.0; x < size.Dot(u); x += 128 {
			for i := range Size {
				b.Aim(i, box.Min.AddScaled(u, x+float64(i%8*16)).AddScaled(v, y+float64(i/8*16)), geom.Axis(down), float32(size.At(down)))
			}
			next := tile{normal: normal}
			for hit := tree.Closest(&b, First(Size), All); hit != 0; hit &= hit - 1 {
				i := bits.TrailingZeros64(hit)
				next.points = append(next.points, b.Point(i, b.Far[i]).Add(normal))
			}
			if len(next.points) >= Size/2 {
				tiles = append(tiles, next)
			}
		}
	}
	return tiles
}

type workload struct {
	name    string
	closest bool
	jobs    []job
}

type job struct {
	Active            Set
	Origin, Direction [3][Size]float32
	Far               [Size]float32
}

// workloads aims from tiles: at a point within 1,024 units in front, along one direction, or each ray its own way.
func workloads(tiles []tile) []workload {
	r := rand.New(rand.NewPCG(5, 5))
	loads := []workload{{name: "shadow"}, {name: "shared", closest: true}, {name: "random", closest: true}}
	for range 4096 {
		from := tiles[r.IntN(len(tiles))]
		lamp := from.points[0].Add(cosineDirection(r, from.normal).Scale(1024))
		for range 100 {
			other := tiles[r.IntN(len(tiles))]
			at := other.points[0].AddScaled(other.normal, 32)
			if to := at.Sub(from.points[0]); to.Len() < 1024 && to.Dot(from.normal) > 8 {
				lamp = at
				break
			}
		}
		shared := cosineDirection(r, from.normal)
		var batches [3]Batch
		for i, p := range from.points {
			batches[0].Aim(i, p, lamp.Sub(p), 1)
			batches[1].Aim(i, p, shared, 16384)
			batches[2].Aim(i, p, cosineDirection(r, from.normal), 16384)
		}
		for i := range loads {
			loads[i].jobs = append(loads[i].jobs, job{First(len(from.points)), batches[i].Origin, batches[i].Direction, batches[i].Far})
		}
	}
	return loads
}

func cosineDirection(r *rand.Rand, normal geom.Vec) geom.Vec {
	across, square := normal.Perpendicular(), r.Float64()
	sin, cos := geom.SinCosDegrees(360 * r.Float64())
	return across.Scale(cos).AddScaled(normal.Cross(across), sin).Scale(math.Sqrt(square)).AddScaled(normal, math.Sqrt(1-square))
}
