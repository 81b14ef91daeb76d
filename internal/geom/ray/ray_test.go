package ray

import (
	"math"
	"math/bits"
	"math/rand/v2"
	"reflect"
	"testing"

	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/par"
)

func mustBuild(t testing.TB, triangles []Triangle) *Tree {
	t.Helper()
	tree, err := Build(t.Context(), par.Pool{}, triangles)
	if err != nil {
		t.Fatal(err)
	}
	return tree
}

func triangle(a, b, c geom.Vec, mask uint32) Triangle {
	return Triangle{[3][3]float32{a.Array32(), b.Array32(), c.Array32()}, mask}
}

func randomVec(r *rand.Rand, reach float64) geom.Vec {
	return geom.V(r.Float64(), r.Float64(), r.Float64()).Sub(geom.V(0.5, 0.5, 0.5)).Scale(2 * reach)
}

// soup scatters triangles of many sizes, with one of three mask bits each.
func soup(r *rand.Rand, n int) []Triangle {
	triangles := make([]Triangle, n)
	for i := range triangles {
		at, size := randomVec(r, 1000), float64(int(2)<<r.IntN(8))
		triangles[i] = triangle(at, at.Add(randomVec(r, size)), at.Add(randomVec(r, size)), 1<<r.IntN(3))
	}
	return triangles
}

// aimBundle aims a batch from around one place to around another; some rays lie along an axis or two.
func aimBundle(r *rand.Rand, b *Batch) {
	from, to := randomVec(r, 1000), randomVec(r, 1000)
	spread := float64(int(1) << r.IntN(11))
	for i := range Size {
		origin := from.Add(randomVec(r, spread))
		direction := to.Add(randomVec(r, spread)).Sub(origin)
		if r.IntN(8) == 0 {
			direction = direction.With(r.IntN(3), 0).With(r.IntN(3), 0)
		}
		b.Aim(i, origin, direction, 1)
		b.Near[i] = float32(r.IntN(2)) / 4
	}
	// Half of the bundles are parallel, some of those but for one ray.
	if r.IntN(2) == 0 {
		shared, stray := b.DirectionOf(0), r.IntN(8*Size)
		for i := range Size {
			if near := b.Near[i]; i != stray {
				b.Aim(i, b.Point(i, 0), shared, 0.5+r.Float32())
				b.Near[i] = near
			}
		}
	}
}

// exactHits tests ray i against every triangle in float64. It is unsure if the ray is close to an edge.
func exactHits(triangles []Triangle, b *Batch, i int, mask uint32) (hits map[int32]float64, sure bool) {
	hits = map[int32]float64{}
	origin, direction := vecAt(&b.Origin, i), vecAt(&b.Direction, i)
	for index := range triangles {
		if triangles[index].Mask&mask == 0 {
			continue
		}
		p, q, r := triangles[index].corners()
		normal := areaVector(p, q, r)
		at := normal.Dot(p.Sub(origin)) / normal.Dot(direction)
		within := min(at-float64(b.Near[i]), float64(b.Far[i])-at) * direction.Len()
		if within < -1 {
			continue
		}
		for _, edge := range [3][2]geom.Vec{{p, q}, {q, r}, {r, p}} {
			hand := edge[1].Sub(edge[0]).Unit().Cross(edge[0].Sub(origin)).Dot(direction.Unit())
			within = min(within, hand*math.Copysign(1, normal.Dot(direction)))
		}
		if math.Abs(within) < 0.01 {
			return nil, false
		}
		if within > 0 {
			hits[int32(index)] = at
		}
	}
	return hits, true
}

func TestQueriesAgreeWithBruteForce(t *testing.T) {
	t.Parallel()
	r := rand.New(rand.NewPCG(1, 1))
	triangles := soup(r, 1500)
	tree := mustBuild(t, triangles)
	var b Batch
	checkedHits := 0
	for range 60 {
		aimBundle(r, &b)
		active, mask := r.Uint64(), 1+r.Uint32N(7)
		blocked := tree.Blocked(&b, active, mask)
		var listed [Size]int
		tree.Each(&b, active, mask, func(_ int32, hit Set, _ *[Size]float32) Set {
			for ; hit != 0; hit &= hit - 1 {
				listed[bits.TrailingZeros64(hit)]++
			}
			return 0
		})
		closest := b
		if hit := tree.Closest(&closest, active, mask); hit != blocked || hit&^active != 0 {
			t.Fatalf("of %x, Closest hit %x and Blocked %x", active, hit, blocked)
		}
		for ; active != 0; active &= active - 1 {
			i := bits.TrailingZeros64(active)
			want, sure := exactHits(triangles, &b, i, mask)
			if sure && (listed[i] != len(want) || (blocked>>i&1 != 0) != (len(want) > 0)) {
				t.Fatalf("ray %d: %d hits listed and %x blocked, want %v", i, listed[i], blocked, want)
			}
			for _, at := range want {
				checkedHits++
				if got, ok := want[closest.Triangle[i]]; !ok || got > at+1e-4 || math.Abs(got-float64(closest.Far[i])) > 1e-4 {
					t.Fatalf("ray %d: closest is %d at %v, of %v", i, closest.Triangle[i], closest.Far[i], want)
				}
			}
		}
	}
	if checkedHits < 300 {
		t.Errorf("only %d hits were checked", checkedHits)
	}
}

func TestNoRayHitsInABoxThatNothingIsNear(t *testing.T) {
	r := rand.New(rand.NewPCG(5, 5))
	tree, empty := mustBuild(t, soup(r, 2000)), 0
	var b Batch
	for range 2000 {
		box, center := geom.EmptyBox(), randomVec(r, 1000)
		for i := range Size {
			from, to := center.Add(randomVec(r, 40)), center.Add(randomVec(r, 40))
			b.Aim(i, from, to.Sub(from), 1)
			box = box.Add(from).Add(to)
		}
		if tree.Near(box, 3) {
			continue
		}
		empty++
		if tree.Blocked(&b, First(Size), 3) != 0 {
			t.Fatalf("a ray hits something in %v", box)
		}
	}
	if empty < 200 {
		t.Errorf("only %d boxes were found empty", empty)
	}
}

func TestEachStopsRaysThatAreDone(t *testing.T) {
	t.Parallel()
	var layers []Triangle
	for z := range 40 {
		layers = append(layers, floorAt(float64(z)))
	}
	var b Batch
	for i := range 2 {
		b.Aim(i, geom.V(1, 1, 50), geom.V(0, 0, -1), 100)
	}
	var visits [2]Set
	done := mustBuild(t, layers).Each(&b, First(2), All, func(layer int32, hit Set, at *[Size]float32) Set {
		visits[0], visits[1] = visits[0]+hit&1, visits[1]+hit>>1
		if at[1] != float32(50-layer) {
			t.Errorf("layer %d is hit at %v", layer, at[1])
		}
		return 1
	})
	if done != 1 || visits != [2]Set{1, 40} {
		t.Errorf("done %b after %v visits", done, visits)
	}
}

// floorAt faces up.
func floorAt(z float64) Triangle {
	return triangle(geom.V(0, 0, z), geom.V(0, 8, z), geom.V(8, 0, z), 1)
}

func TestClosestLocatesTheLowestOfEqualTriangles(t *testing.T) {
	t.Parallel()
	triangles := []Triangle{floorAt(-5)}
	for range 300 {
		triangles = append(triangles, floorAt(0))
	}
	tree := mustBuild(t, triangles)
	var b Batch
	b.Aim(0, geom.V(4, 2, 3), geom.V(0, 0, -1), 100)
	b.Aim(1, geom.V(4, 2, -1), geom.V(0, 0, 1), 100)
	if hit := tree.Closest(&b, First(2), All); hit != 3 {
		t.Fatalf("hit %b", hit)
	}
	for i, distance := range []float32{3, 1} {
		u, v, front := tree.Locate(b.Triangle[i], &b, i, b.Far[i])
		if b.Triangle[i] != 1 || b.Far[i] != distance || u != 0.25 || v != 0.5 || front != (i == 0) {
			t.Errorf("ray %d: triangle %d at %v, weights %v %v, front %v", i, b.Triangle[i], b.Far[i], u, v, front)
		}
	}
}

func TestUnusableTrianglesAreNeverHit(t *testing.T) {
	t.Parallel()
	a, c := geom.V(0, 0, 0), geom.V(8, 0, 0)
	tree := mustBuild(t, []Triangle{
		triangle(a, c, c, 1), triangle(a, geom.V(0, 8, 0), c, 0),
		triangle(a, geom.V(0, math.NaN(), 0), c, 1), triangle(a, geom.V(0, 1e30, 0), c, 1),
	})
	var b Batch
	b.Aim(0, geom.V(1, 0, 1), geom.V(0, 0, -1), 2)
	if tree.Blocked(&b, 1, All)|tree.Closest(&b, 1, All) != 0 {
		t.Error("hit")
	}
}

func TestTreeIsTheSameAtAnyThreadCount(t *testing.T) {
	t.Parallel()
	triangles := soup(rand.New(rand.NewPCG(2, 2)), 5000)
	one, _ := Build(t.Context(), par.Pool{Threads: 1}, triangles)
	many, _ := Build(t.Context(), par.Pool{Threads: 7}, triangles)
	if one == nil || !reflect.DeepEqual(one, many) {
		t.Error("the trees differ")
	}
}
