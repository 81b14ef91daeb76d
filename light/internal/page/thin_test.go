package page

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gobsp/gobsp/light/internal/rgb"
)

// at reads a picture as the renderer does, at shares of its width and height.
func (p *picture) at(u, v float64) float64 {
	x, y, sum := u*float64(p.width-1), v*float64(p.height-1), 0.0
	for i, texel := range p.texels {
		sum += float64(texel.G) * max(0, 1-math.Abs(x-float64(i%p.width))) * max(0, 1-math.Abs(y-float64(i/p.width)))
	}
	return sum
}

func TestAThinnedLightmapAgreesWithTheWholeAtItsWorstPoint(t *testing.T) {
	thinned := 0
	for seed := range uint64(100) {
		random := rand.New(rand.NewPCG(seed, 5))
		whole := picture{width: 2 + random.IntN(20), height: 2 + random.IntN(20)}
		x0, y0, height := random.Float64()*20, random.Float64()*20, 3+random.Float64()*60
		for i := range whole.width * whole.height {
			distance := math.Hypot(math.Hypot(float64(i%whole.width)-x0, float64(i/whole.width)-y0), height)
			whole.texels = append(whole.texels, rgb.Gray(float32(200*math.Pow(height/distance, 3))))
		}
		if seed%3 == 0 {
			whole.texels[random.IntN(len(whole.texels))] = rgb.Gray(255)
		}
		out := cutout{[]picture{whole}, slices.Repeat([]uint8{used | shown}, len(whole.texels))}
		out.thin(0)
		out.thin(1)
		if len(out.marks) < len(whole.texels) {
			thinned++
		}
		for i := range 40 * 40 {
			u, v := float64(i%40)/39, float64(i/40)/39
			if got, want := out.layers[0].at(u, v), whole.at(u, v); math.Abs(got-want) > 1+want/64 {
				t.Fatalf("seed %d: at %.2f %.2f the light is %.2f, want %.2f", seed, u, v, got, want)
			}
		}
	}
	if thinned < 30 {
		t.Errorf("only %d lightmaps were thinned", thinned)
	}
}
