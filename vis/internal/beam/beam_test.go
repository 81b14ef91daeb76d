package beam

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"testing"
	"unsafe"

	"github.com/gobsp/gobsp/internal/geom"
)

func TestSizesMatchTheAssembly(t *testing.T) {
	t.Parallel()
	got := []uintptr{unsafe.Sizeof(Shape{}), unsafe.Sizeof(window{}), unsafe.Sizeof(target{}), unsafe.Offsetof(Walker{}.beam)}
	if want := []uintptr{256, 64, 16, 0}; !slices.Equal(got, want) {
		t.Errorf("sizes are %v; want %v", got, want)
	}
}

// disc returns a polygon with its corners on a circle.
func disc(center, normal geom.Vec, radius float64, corners int, random *rand.Rand) (geom.Winding, geom.Plane) {
	u := normal.Perpendicular()
	var w geom.Winding
	for i := range corners {
		sin, cos := geom.SinCosDegrees(360 * (float64(i) + 0.8*random.Float64()) / float64(corners))
		w = append(w, center.AddScaled(u, radius*cos).AddScaled(normal.Cross(u), radius*sin))
	}
	return w, geom.Plane{Normal: normal, Dist: normal.Dot(center)}
}

func direction(random *rand.Rand) geom.Vec {
	return geom.V(random.NormFloat64(), random.NormFloat64(), random.NormFloat64())
}

func TestShapeEnclosesAnyWinding(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(1, 1))
	for corners := 3; corners < 70; corners++ {
		w, p := disc(geom.V(10, 20, 30), direction(random).Unit(), 100, corners, random)
		w = slices.Insert(w, 1, w[0], w[0].Lerp(w[1], 0.5)) // neither is a true corner
		outline := enclose(w, p.Normal)
		if len(outline) > width || outline.Area() > 1.2*w.Area() {
			t.Fatalf("%d corners become %d, and the area %v becomes %v", len(w), len(outline), w.Area(), outline.Area())
		}
		for _, out := range outwardDirections(outline, p.Normal) {
			reach := func(w geom.Winding) float64 {
				return slices.MaxFunc(w, func(a, b geom.Vec) int { return cmp.Compare(a.Dot(out), b.Dot(out)) }).Dot(out)
			}
			if reach(w) > reach(outline)+geom.VisStraight || out.Len() < 0.99 {
				t.Errorf("%d corners stick out of their outline towards %v", len(w), out)
			}
		}
	}
}

// tunnel is a row of clusters, with several polygons of all kinds between each and the next.
func tunnel(random *rand.Rand) Graph {
	const clusters = 12
	graph := Graph{Exits: make([][]int32, clusters), Words: 2 * SetWords}
	for i := range int32(6 * (clusters - 1)) {
		normal := geom.Axis(0).AddScaled(direction(random), float64(i%3)).Unit()
		center := geom.V(float64(i/6)*100, 0, 0).AddScaled(direction(random), 40)
		w, p := disc(center, normal, 100, 3+random.IntN(8), random)
		graph.Shapes = append(graph.Shapes, NewShape(w, p, geom.Vec{}))
		graph.Into = append(graph.Into, i/6+1, i/6)
		graph.Exits[i/6] = append(graph.Exits[i/6], 2*i)
		graph.Exits[i/6+1] = append(graph.Exits[i/6+1], 2*i+1)
	}
	for range len(graph.Into) * graph.Words {
		graph.MightSee = append(graph.MightSee, random.Uint64()|random.Uint64()|random.Uint64()|random.Uint64())
	}
	return graph
}

func TestVectorKernelsMatchTheirTwins(t *testing.T) {
	t.Parallel()
	if !hasVectors() {
		t.Skip("this build or processor has no vector kernels")
	}
	random := rand.New(rand.NewPCG(2, 2))
	states := 0
	for range 3 {
		graph := tunnel(random)
		fast, plain := NewWalker(graph), NewWalker(graph)
		plain.vector = false
		for p := range int32(len(graph.Into)) {
			var hidden [2][]uint64
			for i, w := range []*Walker{fast, plain} {
				hidden[i] = slices.Clone(w.set(graph.MightSee, p))
				w.Walk(&graph.Shapes[p/2], []int32{p}, hidden[i])
			}
			if !slices.Equal(hidden[0], hidden[1]) || fast.slots != plain.slots || fast.walls != plain.walls {
				t.Fatalf("portal %d: the walks differ", p)
			}
			for slot := range fast.slots {
				if slices.ContainsFunc(fast.targets, func(t target) bool { return t.spare == slot }) {
					continue
				}
				states++
				if fast.windows[slot] != plain.windows[slot] || !slices.Equal(fast.set(fast.beyond, slot), plain.set(plain.beyond, slot)) {
					t.Fatalf("portal %d: slot %d has %v; want %v", p, slot, fast.windows[slot], plain.windows[slot])
				}
			}
		}
	}
	if states < 5000 {
		t.Errorf("only %d states were compared", states)
	}
}

func TestQueueGivesTheNearestFirstAndEachOnce(t *testing.T) {
	t.Parallel()
	q := newQueue(5)
	for p, distance := range []float32{900, 0, 1e12, 30, 30} {
		q.push(int32(p), distance)
		q.push(int32(p), 1)
	}
	var got []int32
	for p, ok := q.pop(); ok; p, ok = q.pop() {
		got = append(got, p)
	}
	if want := []int32{1, 4, 3, 0, 2}; !slices.Equal(got, want) {
		t.Errorf("got %v; want %v", got, want)
	}
}
