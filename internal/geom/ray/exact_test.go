package ray

import (
	"encoding/binary"
	"hash/crc32"
	"math"
	"math/rand/v2"
	"testing"
	"unsafe"

	"github.com/gobsp/gobsp/internal/geom"
)

// answers is all that the three queries say about a batch.
type answers struct {
	Blocked, Hit Set
	Far          [Size]float32
	Triangle     [Size]int32
	// Listed is a hash of each ray's hits, in the order shown.
	Listed [Size]uint32
}

func (a *answers) ask(tree *Tree, b Batch, active Set) {
	a.Blocked |= tree.Blocked(&b, active, All)
	tree.Each(&b, active, All, func(triangle int32, hit Set, at *[Size]float32) Set {
		for i := range Size {
			if hit>>i&1 != 0 {
				a.Listed[i] = a.Listed[i]*31 + uint32(triangle) + math.Float32bits(at[i])
			}
		}
		return 0
	})
	hit := tree.Closest(&b, active, All)
	a.Hit |= hit
	for i := range Size {
		if hit>>i&1 != 0 {
			a.Far[i], a.Triangle[i] = b.Far[i], b.Triangle[i]
		}
	}
}

// The plain kernels trace each ray alone, so this also shows that a ray's company does not matter.
func TestEveryKernelGivesTheSameBits(t *testing.T) {
	t.Parallel()
	r := rand.New(rand.NewPCG(3, 3))
	fast := mustBuild(t, soup(r, 4000))
	plain, narrow := *fast, *fast
	plain.simd, narrow.wide = false, false
	t.Log("vector kernels:", fast.simd, "wide:", fast.wide)
	sum := crc32.NewIEEE()
	var b Batch
	for range 300 {
		aimBundle(r, &b)
		active := r.Uint64() | r.Uint64()
		active &^= 0xff << r.IntN(Size)
		var together, inNarrowRows, alone answers
		for i := range Size {
			if active>>i&1 == 0 {
				b.Origin[r.IntN(3)][i], b.Far[i] = float32(math.NaN()), float32(math.Inf(1))
			}
			alone.ask(&plain, b, active&(1<<i))
		}
		together.ask(fast, b, active)
		inNarrowRows.ask(&narrow, b, active)
		if together != alone || inNarrowRows != alone {
			t.Fatalf("together:\n%v\nin narrow rows:\n%v\nalone:\n%v", together, inNarrowRows, alone)
		}
		if err := binary.Write(sum, binary.LittleEndian, together); err != nil {
			t.Fatal(err)
		}
	}
	// Any machine must agree with this. It changes with the shape of the tree.
	if got := sum.Sum32(); got != 0x9403e276 {
		t.Errorf("checksum %#x", got)
	}
}

func TestTheAssemblyKnowsTheSizes(t *testing.T) {
	t.Parallel()
	got := [5]uintptr{unsafe.Sizeof(node{}), unsafe.Sizeof(facet{}), unsafe.Sizeof(frame{}), countBits, unsafe.Sizeof(Batch{}) % 64}
	if want := [5]uintptr{256, 64, 256, 4, 0}; got != want {
		t.Errorf("sizes %v, want %v", got, want)
	}
}

// A ray that comes in almost flat crosses each triangle's plane far from where it crosses that of the next.
func TestNoGrazingRaySlipsThroughASlope(t *testing.T) {
	t.Parallel()
	for seed := range uint64(64) {
		r := rand.New(rand.NewPCG(seed, 6))
		axes := [3]geom.Vec{randomVec(r, 1).Unit()}
		axes[1] = axes[0].Perpendicular()
		axes[2] = axes[0].Cross(axes[1])
		center := randomVec(r, float64(int(1)<<r.IntN(15)))
		triangles := room(center, [3]geom.Vec{axes[0].Scale(2048), axes[1].Scale(2048), axes[2].Scale(4)})
		tree := mustBuild(t, triangles)
		var b Batch
		for range 30 {
			for i := range Size {
				origin := center.AddScaled(axes[0], 4000*r.Float64()-2000).AddScaled(axes[1], 4000*r.Float64()-2000)
				corners, k := triangles[r.IntN(len(triangles))].Corners, r.IntN(3)
				target := geom.FromArray(corners[k]).Lerp(geom.FromArray(corners[(k+1)%3]), r.Float64()*float64(r.IntN(2)))
				b.Aim(i, origin, target.Sub(origin), 2)
			}
			if out := ^tree.Blocked(&b, First(Size), All) | ^tree.Closest(&b, First(Size), All); out != 0 {
				t.Fatalf("seed %d: rays %x got out", seed, out)
			}
		}
	}
}

// room returns a closed box. Each wall is cut into its own number of tiles, so the corners have T-junctions.
func room(center geom.Vec, axes [3]geom.Vec) (triangles []Triangle) {
	for wall := range 6 {
		n := 1 + wall*wall/2
		middle := center.AddScaled(axes[wall/2], float64(wall%2*2-1))
		at := func(x, y int) geom.Vec {
			return middle.AddScaled(axes[(wall/2+1)%3], float64(2*x-n)/float64(n)).AddScaled(axes[(wall/2+2)%3], float64(2*y-n)/float64(n))
		}
		for x := range n {
			for y := range n {
				triangles = append(triangles, triangle(at(x, y), at(x+1, y), at(x+1, y+1), 1), triangle(at(x, y), at(x+1, y+1), at(x, y+1), 1))
			}
		}
	}
	return triangles
}

// A ray that runs almost in a triangle's plane may hit it far from its edges, but never because of its neighbours.
func TestAGrazingRayMeetsATriangleAlikeInAnyTree(t *testing.T) {
	wall := triangle(geom.V(448, 64, 240), geom.V(448, 448, 240), geom.V(448, 448, 256), 1)
	beside := triangle(geom.V(440, 0, 230), geom.V(460, 600, 230), geom.V(440, 600, 260), 2)
	alone, together := mustBuild(t, []Triangle{wall}), mustBuild(t, []Triangle{wall, beside})
	var b Batch
	aim := func() *Batch {
		for i := range Size {
			b.Aim(i, geom.V(448-1.0/(1<<15), float64(400+2*i), 255), geom.V(1.0/(1<<14), 32, 0), 1)
		}
		return &b
	}
	if got, want := together.Blocked(aim(), First(Size), 1), alone.Blocked(aim(), First(Size), 1); got != want || want == 0 {
		t.Errorf("the rays %b hit the wall beside another triangle, and %b hit it alone", got, want)
	}
}

func TestNoRayLeavesAClosedRoom(t *testing.T) {
	t.Parallel()
	for seed := range uint64(96) {
		r := rand.New(rand.NewPCG(seed, 4))
		axes := [3]geom.Vec{geom.Axis(0), geom.Axis(1), geom.Axis(2)}
		if seed%2 == 1 {
			axes[0] = randomVec(r, 1).Unit()
			axes[1] = axes[0].Perpendicular()
			axes[2] = axes[0].Cross(axes[1])
		}
		for i := range axes {
			axes[i] = axes[i].Scale(float64(int(16) << r.IntN(10)))
		}
		center := randomVec(r, float64(int(1)<<r.IntN(17)))
		triangles := room(center, axes)
		tree := mustBuild(t, triangles)
		var b Batch
		for range 30 {
			for i := range Size {
				inside := randomVec(r, 0.99*float64(r.IntN(2)))
				origin := center.AddScaled(axes[0], inside.X).AddScaled(axes[1], inside.Y).AddScaled(axes[2], inside.Z)
				corners, k := triangles[r.IntN(len(triangles))].Corners, r.IntN(3)
				// A corner, or a point on an edge.
				target := geom.FromArray(corners[k]).Lerp(geom.FromArray(corners[(k+1)%3]), r.Float64()*float64(r.IntN(2)))
				b.Aim(i, origin, target.Sub(origin), 2)
			}
			if out := ^tree.Blocked(&b, First(Size), All) | ^tree.Closest(&b, First(Size), All); out != 0 {
				t.Fatalf("seed %d: rays %x got out", seed, out)
			}
		}
	}
}
