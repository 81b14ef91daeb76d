package shade

import (
	"math"
	"math/bits"
	"math/rand/v2"
	"testing"

	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/geom/ray"
	"github.com/gobsp/gobsp/light/internal/source"
)

func TestBoundsRuleOutOnlyLightsThatReachNoPoint(t *testing.T) {
	t.Parallel()
	ruledOut, reaching := 0, 0
	for trial := range 900 {
		random := rand.New(rand.NewPCG(uint64(trial), 3))
		b, box := NewBlock(), geom.EmptyBox()
		center, normal, size := randomVec(random, 65000), randomVec(random, 1).Unit(), math.Pow(10, 2*random.Float64()-0.5)
		for i := range ray.Size {
			Put(&b.Rays.Origin, i, center.Add(randomVec(random, size)).Array32())
			Put(&b.Normal, i, normal.Add(randomVec(random, float64(trial%3)/4)).Unit().Array32())
			box = box.Add(At(&b.Rays.Origin, i))
		}
		var target Target
		target.Cover(box)
		b.Facing, b.HalfLambert = Facing(trial/3%3), trial%7 == 0
		if b.Facing == Front {
			target.Face(b, ray.Size)
		}
		var bounds Bounds
		var reach ray.Set
		// Farther lights are stronger, up to a power at which the rounding error of an area light is still far below its cut-off.
		far := math.Pow(10, float64(trial/9%4-1))
		for i := range ray.Size {
			at := center.Add(randomVec(random, 200*far))
			corners := geom.Winding{at, at.Add(randomVec(random, 20)), at.Add(randomVec(random, 20))}
			axis := corners.AreaVector().Unit()
			light := source.Light{Kind: source.Kind(i % int(source.Sun)), Origin: corners.Center().Add(axis), Axis: axis, Corners: corners,
				Power: min(far*far*math.Pow(10, 2+3*random.Float64()), 1e6), Cutoff: float64(min(i%11, 1)), Reach: 500 * far, Fade: 1, Cone: 1,
				Translucent: i%3 == 0, NoCosine: i%13 == 0}
			bounds.Set(i, &light, b.HalfLambert)
			if b.Evaluate(&light, ray.First(ray.Size)) != 0 {
				reach |= 1 << i
			}
		}
		may := mayReachGo(&target, &bounds, ray.First(ray.Size))
		if missed := reach &^ may; missed != 0 {
			t.Fatalf("trial %d: the lights %x reach a point, but are ruled out", trial, missed)
		}
		active := random.Uint64() & random.Uint64()
		for b.set = plain; b.set <= fastestSet(); b.set++ {
			if got := b.MayReach(&target, &bounds, active); got != may&active {
				t.Fatalf("trial %d: the kernel of set %d keeps %x, and the plain one %x", trial, b.set, got, may&active)
			}
		}
		ruledOut, reaching = ruledOut+bits.OnesCount64(^may), reaching+bits.OnesCount64(reach)
	}
	if ruledOut < 3000 || reaching < 3000 {
		t.Errorf("%d lights were ruled out and %d reach a point; the test needs many of both", ruledOut, reaching)
	}
}
