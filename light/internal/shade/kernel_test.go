package shade

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"unsafe"

	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/geom/ray"
	"github.com/gobsp/gobsp/light/internal/rgb"
	"github.com/gobsp/gobsp/light/internal/source"
	"github.com/gobsp/gobsp/light/internal/tuning"
)

func randomVec(random *rand.Rand, size float64) geom.Vec {
	return geom.V(random.NormFloat64(), random.NormFloat64(), random.NormFloat64()).Scale(size)
}

func randomScene(random *rand.Rand, kind source.Kind) (Block, source.Light) {
	size := math.Pow(10, 3*random.Float64())
	var b Block
	for i := range ray.Size {
		Put(&b.Rays.Origin, i, randomVec(random, size).Array32())
		Put(&b.Normal, i, randomVec(random, 1).Unit().Array32())
	}
	corners := geom.Winding{randomVec(random, 50), randomVec(random, 50), randomVec(random, 50)}
	axis := corners.AreaVector().Unit()
	return b, source.Light{Kind: kind, Origin: corners.Center().Add(axis), Axis: axis, Corners: corners, Power: 5000, Reach: 2000}
}

func TestVectorKernelsGiveThePlainBits(t *testing.T) {
	t.Parallel()
	if !ray.HasSIMD() {
		t.Skip("no vector kernels in this build")
	}
	for trial := range 900 {
		random := rand.New(rand.NewPCG(uint64(trial), 1))
		block, light := randomScene(random, []source.Kind{source.Point, source.Area, source.Sun}[trial%3])
		block.Facing, light.Cutoff, light.Translucent = Facing(trial/3%3), float64(trial%2), trial%5 == 0
		active := random.Uint64() & random.Uint64()
		results := make([]struct {
			lit         ray.Set
			sum, toward Vectors
		}, fastestSet()+1)
		for i := range results {
			b, r := block, &results[i]
			var scaled Vectors
			b.set = kernelSet(i)
			r.lit = b.Evaluate(&light, active)
			b.Add(&r.sum, &b.Amount, r.lit, rgb.Color{R: 0.3, G: 1, B: -0.7})
			b.Add(&r.sum, &b.Rays.Far, r.lit, rgb.Color{R: 1})
			b.AddDirection(&r.toward, &scaled, &b.Amount, r.lit, 1.3)
			b.Project(&scaled, r.lit)
			b.Add(&r.toward, &b.Amount, r.lit, rgb.Color{G: 1})
			if *r != results[plain] {
				t.Fatalf("trial %d: the kernels of set %d disagree with the plain ones on a light of kind %d", trial, i, light.Kind)
			}
		}
	}
}

func TestAreaKernelGivesTheFormFactor(t *testing.T) {
	t.Parallel()
	checked := 0
	for trial := range 200 {
		b, light := randomScene(rand.New(rand.NewPCG(uint64(trial), 2)), source.Area)
		b.set = fastestSet()
		each(b.Evaluate(&light, ray.First(ray.Size)), func(i int) bool {
			from := At(&b.Rays.Origin, i)
			from = from.AddScaled(light.Axis, max(0, tuning.AreaLift-from.Sub(light.Origin).Dot(light.Axis)))
			if want := light.Power * source.FormFactor(light.Corners, from, At(&b.Normal, i)); math.Abs(float64(b.Amount[i])-want) > 5e-5*light.Power+0.001*want {
				t.Fatalf("trial %d: point %d gets %v, want %v", trial, i, b.Amount[i], want)
			}
			checked++
			return true
		})
	}
	if checked < 1000 {
		t.Errorf("only %d points were lit", checked)
	}
}

func TestABlockStartsOnACacheLine(t *testing.T) {
	t.Parallel()
	for _, b := range onHeap(NewBlock(), NewBlock(), NewBlock()) {
		if off := uintptr(unsafe.Pointer(b)) % 64; off != 0 || unsafe.Offsetof(b.Normal)%64 != 0 {
			t.Errorf("a block lies %d bytes into a cache line, and its normals %d bytes into it", off, unsafe.Offsetof(b.Normal))
		}
	}
}

//go:noinline
func onHeap(blocks ...*Block) []*Block { return slices.Clone(blocks) }
