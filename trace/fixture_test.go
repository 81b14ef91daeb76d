package trace_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/trace"
)

type vec = [3]float32

// The shaders of every fixture.
const (
	stone = iota
	water
	clip
)

// The leafs of every fixture, whose tree is two cuts: x = 0, and then y = 0 on either side.
const (
	leafA = iota // x >= 0, y >= 0
	leafB        // x >= 0, y < 0
	leafC        // x < 0, y >= 0
	leafD        // x < 0, y < 0
)

// A fixture is a level that is built by hand, with no compiler.
type fixture struct{ bsp.File }

func newFixture() *fixture {
	return &fixture{bsp.File{
		Shaders: []bsp.Shader{
			stone: {Name: "stone", Contents: bsp.ContentsSolid, Flags: bsp.SurfaceSlick},
			water: {Name: "water", Contents: bsp.ContentsWater},
			clip:  {Name: "clip", Contents: bsp.ContentsPlayerClip},
		},
		Planes: []bsp.Plane{{}, {Normal: vec{1, 0, 0}}, {Normal: vec{0, 1, 0}}},
		Nodes: []bsp.Node{
			{Plane: 1, Children: [2]int32{1, 2}},
			{Plane: 2, Children: [2]int32{-1 - leafA, -1 - leafB}},
			{Plane: 2, Children: [2]int32{-1 - leafC, -1 - leafD}},
		},
		Leafs:  []bsp.Leaf{{Cluster: 0}, {Cluster: 1}, {Cluster: 2}, {Cluster: 3}},
		Models: make([]bsp.Model, 1),
	}}
}

// brush adds a box, cut by any further planes, to the last model.
func (f *fixture) brush(shader int32, low, high vec, cuts ...bsp.Plane) *fixture {
	var planes []bsp.Plane
	for axis := range 3 {
		var down, up vec
		down[axis], up[axis] = -1, 1
		planes = append(planes, bsp.Plane{Normal: down, Dist: -low[axis]}, bsp.Plane{Normal: up, Dist: high[axis]})
	}
	planes = append(planes, cuts...)
	f.Brushes = append(f.Brushes, bsp.Brush{Sides: bsp.Range{First: int32(len(f.Sides)), Count: int32(len(planes))}, Shader: shader})
	for _, p := range planes {
		f.Sides = append(f.Sides, bsp.Side{Plane: int32(len(f.Planes)), Shader: shader})
		f.Planes = append(f.Planes, p)
	}
	f.Models[len(f.Models)-1].Brushes.Count++
	return f
}

// hump adds a patch that faces up, over 256 by 256 units about the origin, and peaks along x = 0.
func (f *fixture) hump(peak float32) *fixture {
	f.Surfaces = append(f.Surfaces, bsp.Surface{
		Type: bsp.Patch, PatchWidth: 3, PatchHeight: 3, Vertices: bsp.Range{First: int32(len(f.Vertices)), Count: 9},
	})
	for i := range 9 {
		f.Vertices = append(f.Vertices, bsp.Vertex{Position: vec{float32(i%3-1) * 128, float32(i/3-1) * 128, float32(i%3%2) * 2 * peak}})
	}
	f.Models[len(f.Models)-1].Surfaces.Count++
	return f
}

func (f *fixture) model() *fixture {
	f.Models = append(f.Models, bsp.Model{Brushes: bsp.Range{First: int32(len(f.Brushes))}, Surfaces: bsp.Range{First: int32(len(f.Surfaces))}})
	return f
}

// world lists each surface of the world in every leaf, and each brush in those that its box touches.
func (f *fixture) world(t testing.TB) *trace.World {
	t.Helper()
	for i := range f.Leafs {
		leaf := &f.Leafs[i]
		leaf.Brushes.First, leaf.Surfaces = int32(len(f.LeafBrushes)), f.Models[0].Surfaces
		for index, b := range f.Brushes[:f.Models[0].Brushes.Count] {
			reaches := func(side int) bool { return f.Planes[f.Sides[int(b.Sides.First)+side].Plane].Dist >= 0 }
			if reaches(1-i/2) && reaches(3-i%2) {
				f.LeafBrushes = append(f.LeafBrushes, int32(index))
				leaf.Brushes.Count++
			}
		}
	}
	for i := range f.Models[0].Surfaces.Count {
		f.LeafSurfaces = append(f.LeafSurfaces, i)
	}
	if err := f.Validate(); err != nil {
		t.Fatal(err)
	}
	return trace.New(&f.File)
}

// clutter returns a level of random boxes and ramps under a patch.
func clutter(t testing.TB) *trace.World {
	random, f := rand.New(rand.NewPCG(1, 1)), newFixture().hump(100)
	for i := range 80 {
		low := randomPoint(random, 400)
		size := 16 + 64*random.Float32()
		high := vec{low[0] + size, low[1] + size, low[2] + size}
		var cuts []bsp.Plane
		if i%2 == 0 {
			cuts = []bsp.Plane{{Normal: vec{math.Sqrt2 / 2, 0, math.Sqrt2 / 2}, Dist: (low[0] + high[2]) * math.Sqrt2 / 2}}
		}
		f.brush(int32(i%3), low, high, cuts...)
	}
	return f.world(t)
}

func randomPoint(random *rand.Rand, reach float32) (p vec) {
	for axis := range p {
		p[axis] = (2*random.Float32() - 1) * reach
	}
	return p
}

func randomQuery(random *rand.Rand) trace.Query {
	q := trace.Query{From: randomPoint(random, 400), To: randomPoint(random, 400), Mask: trace.MaskPlayer}
	if kind := random.IntN(4); kind > 0 {
		q = player(q.From, q.To)
		q.Capsule = random.IntN(2) == 0
		if kind == 1 {
			q.To = q.From
		}
	}
	return q
}

func player(from, to vec) trace.Query {
	return trace.Query{From: from, To: to, Min: vec{-15, -15, -24}, Max: vec{15, 15, 32}, Mask: trace.MaskPlayer}
}

func wantNear(t *testing.T, what string, got, want vec) {
	t.Helper()
	for axis := range got {
		if math.Abs(float64(got[axis]-want[axis])) > 0.01 {
			t.Errorf("%s is %v, want %v", what, got, want)
			return
		}
	}
}
