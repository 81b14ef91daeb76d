package hull

import (
	"fmt"
	"math/rand/v2"
	"testing"
)

// plainSet is planeSet as the engine has it: each search tries every plane in turn.
type plainSet []Plane

func (set *plainSet) through(a, b, c Vec) int {
	normal, area := c.Sub(a).Cross(b.Sub(a)).Unit()
	if area == 0 {
		return noPlane
	}
	for i, p := range *set {
		if normal.Dot(p.Normal) >= 0 && abs(p.Distance(a)) <= near && abs(p.Distance(b)) <= near && abs(p.Distance(c)) <= near {
			return i
		}
	}
	*set = append(*set, Plane{normal, a.Dot(normal)})
	return len(*set) - 1
}

func (set *plainSet) side(want Plane) Side {
	for _, p := range *set {
		if p.like(want) {
			return NewSide(p)
		}
		if p.like(want.Flip()) {
			return flippedSide(p)
		}
	}
	*set = append(*set, want)
	return NewSide(want)
}

// Most requests repeat an earlier one, moved to the very edge of what counts as the same plane.
func TestIndexedPlanesAreThoseThatAScanFinds(t *testing.T) {
	t.Parallel()
	// Twelve seeds pair each of the four distances from the origin with each of the three sizes.
	for seed := range uint64(12) {
		random := rand.New(rand.NewPCG(seed, 0))
		within := func(size float32) Vec {
			part := func() float32 { return float32(random.IntN(2001)-1000) / 1000 }
			return Vec{part(), part(), part()}.Scale(size)
		}
		edge := func(tolerance float32) float32 {
			return float32(tolerance * []float32{-1.001, -1, -0.999, 0, 0.999, 1, 1.001}[random.IntN(7)])
		}
		center, size := within([]float32{0, 2000, 60_000, 4e6}[seed%4]), []float32{4, 100, 4000}[seed%3]
		fast, plain := newPlaneSet(BoxOf(center).Pad(size)), plainSet{}
		var triangles [][3]Vec
		shared := 0
		for range 2000 {
			a := center.Add(within(size))
			corners := [3]Vec{a, a.Add(within(size)), a.Add(within([]float32{0.1, 4, size}[random.IntN(3)]))}
			if len(triangles) > 0 && random.IntN(3) > 0 {
				corners = triangles[random.IntN(len(triangles))]
				normal, _ := corners[2].Sub(corners[0]).Cross(corners[1].Sub(corners[0])).Unit()
				for i := range corners {
					corners[i] = corners[i].Add(normal.Scale(edge(near)))
				}
			}
			triangles = append(triangles, corners)
			known := len(plain)
			got, want := fast.through(corners[0], corners[1], corners[2]), plain.through(corners[0], corners[1], corners[2])
			if got != want {
				t.Fatalf("seed %d: %v lies in plane %d, want %d", seed, corners, got, want)
			}
			if want == noPlane {
				continue
			}
			if want >= scannedPlanes && want < known {
				shared++
			}
			p := plain[random.IntN(len(plain))]
			p = Plane{p.Normal.Add(Vec{edge(sameNormal), edge(sameNormal), edge(sameNormal)}), p.Dist + edge(sameDist)}
			if random.IntN(2) == 0 {
				p = p.Flip()
			}
			if got, want := fast.side(p), plain.side(p); got != want || len(fast.all) != len(plain) {
				t.Fatalf("seed %d: %v gives the side %v, want %v", seed, p, got, want)
			}
		}
		if shared < 20 {
			t.Errorf("seed %d: only %d triangles found their plane in the index", seed, shared)
		}
	}
}

// BenchmarkBumpyPatch shows that the time for each cell hardly grows with the patch.
func BenchmarkBumpyPatch(b *testing.B) {
	for _, bump := range []int{24, 64} {
		for _, side := range []int{11, 31} {
			random := rand.New(rand.NewPCG(1, 0))
			m := meshOf(side, side, func(x, y int) Vec { return Vec{float32(x * 64), float32(y * 64), float32(random.IntN(bump))} })
			b.Run(fmt.Sprintf("bump=%d/side=%d", bump, side), func(b *testing.B) {
				var p Patch
				for b.Loop() {
					p = m.Patch()
				}
				b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*m.Cells()), "ns/cell")
				b.ReportMetric(float64(p.Planes), "planes")
			})
		}
	}
}
