package atlas

import (
	"image"
	"math/rand/v2"
	"testing"
)

func TestJoinedToAgreesWithAPlainFloodFill(t *testing.T) {
	const width, height = 7, 6
	random, p := rand.New(rand.NewPCG(1, 2)), &placer{chart: &Chart{Width: width, Height: height}, texels: make([]texelState, width*height)}
	texel := func(at image.Point) *texelState { return &p.texels[at.Y*width+at.X] }
	for range 500 {
		for i := range p.texels {
			p.texels[i] = texelState{face: min(0, random.Int32N(6)+None), cut: [2]bool{random.IntN(4) == 0, random.IntN(4) == 0}}
		}
		center, want := image.Pt(random.IntN(width), random.IntN(height)), uint32(0)
		var fill func(offset image.Point)
		fill = func(offset image.Point) {
			if want&windowBit(offset) != 0 || texel(center.Add(offset)).face == None {
				return
			}
			want |= windowBit(offset)
			for axis, step := range [2]image.Point{{1, 0}, {0, 1}} {
				if next := offset.Add(step); next.In(p.windowAround(center)) && !texel(center.Add(offset)).cut[axis] {
					fill(next)
				}
				if next := offset.Sub(step); next.In(p.windowAround(center)) && !texel(center.Add(next)).cut[axis] {
					fill(next)
				}
			}
		}
		fill(image.Point{})
		if got := p.joinedTo(center); got != want {
			t.Fatalf("around %v: got %025b, want %025b", center, got, want)
		}
	}
}
