package page

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gobsp/gobsp/light/internal/rgb"
)

// at reads a lightmap as the renderer does, at shares of its width and height.
func (p *lightmap) at(u, v float64) float64 {
	x, y, sum := u*float64(p.Width-1), v*float64(p.Height-1), 0.0
	for i, texel := range p.Color {
		sum += float64(texel.G) * max(0, 1-math.Abs(x-float64(i%p.Width))) * max(0, 1-math.Abs(y-float64(i/p.Width)))
	}
	return sum
}

func TestADownsampledLightmapAgreesWithTheWholeAtItsWorstPoint(t *testing.T) {
	t.Parallel()
	downsampled := 0
	for seed := range uint64(100) {
		random := rand.New(rand.NewPCG(seed, 5))
		whole := lightmap{Width: 2 + random.IntN(20), Height: 2 + random.IntN(20)}
		x0, y0, height := random.Float64()*20, random.Float64()*20, 3+random.Float64()*60
		for i := range whole.Width * whole.Height {
			distance := math.Hypot(math.Hypot(float64(i%whole.Width)-x0, float64(i/whole.Width)-y0), height)
			whole.Color = append(whole.Color, rgb.Gray(float32(200*height*height*height/(distance*distance*distance))))
		}
		if seed%3 == 0 {
			whole.Color[random.IntN(len(whole.Color))] = rgb.Gray(255)
		}
		out := whole
		out.Marks = slices.Repeat([]uint8{used | shown}, len(whole.Color))
		out.downsample(0)
		out.downsample(1)
		if len(out.Marks) < len(whole.Color) {
			downsampled++
		}
		for i := range 40 * 40 {
			u, v := float64(i%40)/39, float64(i/40)/39
			if got, want := out.at(u, v), whole.at(u, v); math.Abs(got-want) > 1+want/64 {
				t.Fatalf("seed %d: at %.2f %.2f the light is %.2f, want %.2f", seed, u, v, got, want)
			}
		}
	}
	if downsampled < 30 {
		t.Errorf("only %d lightmaps were downsampled", downsampled)
	}
}
