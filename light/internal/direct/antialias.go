package direct

import (
	"math/bits"
	"slices"

	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/geom/ray"
	"github.com/gobsp/gobsp/light/internal/atlas"
	"github.com/gobsp/gobsp/light/internal/rgb"
	"github.com/gobsp/gobsp/light/internal/shade"
	"github.com/gobsp/gobsp/light/internal/shadow"
	"github.com/gobsp/gobsp/light/internal/source"
	"github.com/gobsp/gobsp/light/internal/tuning"
)

// An antialiaser is a worker's memory for supersampling the texels on the edges of shadows.
type antialiaser struct {
	samples atlas.Points
	// texels has the sample of each point of the block. It is nil for a block that is not antialiased.
	texels []int32

	neighborsKnown bool
	// neighbors has each texel's neighbours within the block. Those outside it are in borders, so that a shadow's edge
	// between two blocks is found too.
	neighbors [ray.Size]ray.Set
	borders   [4]border
	// steps has the offset from each texel's sample to that of each of its links.
	steps [ray.Size][4]rgb.Color

	// fine is a spare block for the extra rays.
	fine      *shade.Block
	fineTints shadow.Tints
}

// A border is some samples outside the block. owners has, for each, the point of the block that it is next to.
type border struct {
	*shade.Block
	owners []uint8
}

func (w *worker) addToBorder(outside *atlas.Sample, owner int) {
	a := &w.borders[slices.IndexFunc(w.borders[:], func(a border) bool { return len(a.owners) < ray.Size })]
	if a.Block == nil {
		a.Block = shade.NewBlock()
	}
	a.Facing, a.HalfLambert = w.Facing, w.HalfLambert
	shade.Put(&a.Rays.Origin, len(a.owners), outside.Position)
	shade.Put(&a.Normal, len(a.owners), outside.Normal())
	a.owners = append(a.owners, uint8(owner))
}

func (w *worker) findNeighbors() {
	w.neighborsKnown = true
	for i := range w.borders {
		w.borders[i].owners = w.borders[i].owners[:0]
	}
	for i, sample := range w.texels {
		here := &w.samples[sample]
		w.neighbors[i], w.steps[i] = 0, [4]rgb.Color{}
		for way := range 4 {
			link := w.samples.Link(sample, way)
			if link == atlas.None {
				continue
			}
			there := w.samples[link].Position
			w.steps[i][way] = rgb.Of(geom.FromArray(there).Sub(geom.FromArray(here.Position)))
			lane := i + int(link-sample)
			if lane < 0 || lane >= len(w.texels) || w.texels[lane] != link {
				lane = slices.Index(w.texels, link)
			}
			if lane >= 0 {
				w.neighbors[i] |= 1 << lane
			} else {
				w.addToBorder(&w.samples[link], i)
			}
		}
	}
}

// antialias supersamples the texels on the edge of a light's shadow, and sets their tints to the share that is lit.
func (w *worker) antialias(light *source.Light, reached, open, tinted ray.Set) (nowOpen, nowTinted ray.Set) {
	var bright ray.Set
	least := tuning.FaintEdge / light.Color.Magnitude()
	for i, amount := range w.Amount[:w.count] {
		if amount > least {
			bright |= 1 << i
		}
	}
	bright &= reached
	if bright == 0 {
		return open, tinted
	}
	if !w.neighborsKnown {
		w.findNeighbors()
	}
	edge := bright & (tinted | w.edges(light, bright, open, reached&^open))
	for rest := edge; rest != 0; {
		rest = w.supersample(light, rest, w.options.Samples)
	}
	return open | edge, tinted | edge
}

// edges returns the texels that have a neighbour on the other side of a shadow's edge. It traces the borders of the
// bright texels that are not yet known to be on one.
func (w *worker) edges(light *source.Light, bright, open, shadowed ray.Set) (edge ray.Set) {
	for rest := open; rest != 0 && shadowed != 0; rest &= rest - 1 {
		i := bits.TrailingZeros64(rest) % ray.Size
		if across := w.neighbors[i] & shadowed; across != 0 {
			edge |= across | 1<<i
		}
	}
	for _, a := range w.borders {
		var asked ray.Set
		for i, owner := range a.owners {
			asked |= (bright &^ edge) >> owner & 1 << i
		}
		if asked == 0 {
			continue
		}
		asked = a.Evaluate(light, asked)
		outside, _ := w.traceShadows(a.Block, light, asked, &w.fineTints)
		for i := range ray.In(asked) {
			edge |= (outside>>i ^ open>>a.owners[i]) & 1 << a.owners[i]
		}
	}
	return edge
}

// supersample sets the tints of as many texels as one batch of rays can serve, and returns the rest.
func (w *worker) supersample(light *source.Light, texels ray.Set, side int) (rest ray.Set) {
	each, n := side*side, 0
	for rest = texels; rest != 0 && n+each <= ray.Size; rest &= rest - 1 {
		i := bits.TrailingZeros64(rest) % ray.Size
		center := shade.ColorAt(&w.Rays.Origin, i)
		for y := range side {
			row := center.Add(along(w.steps[i][2:], y, side))
			for x := range side {
				p := row.Add(along(w.steps[i][:2], x, side))
				shade.Put(&w.fine.Rays.Origin, n, [3]float32{p.R, p.G, p.B})
				shade.Put(&w.fine.Normal, n, [3]float32{w.Normal[0][i], w.Normal[1][i], w.Normal[2][i]})
				n++
			}
		}
	}
	open, tinted := w.traceShadows(w.fine, light, w.fine.Aim(light, ray.First(n)), &w.fineTints)
	for first := 0; first < n; first, texels = first+each, texels&(texels-1) {
		own := ray.First(each) << first
		sum := rgb.Gray(float32(bits.OnesCount64(own & open &^ tinted)))
		for own &= tinted; own != 0; own &= own - 1 {
			sum = sum.Add(w.fineTints[bits.TrailingZeros64(own)%ray.Size])
		}
		w.tints[bits.TrailingZeros64(texels)%ray.Size] = sum.Scale(1 / float32(each))
	}
	return rest
}

// along returns the offset of one of several subsamples across a texel. It keeps to the steps toward the two linked
// neighbours, so it never passes a wall.
func along(steps []rgb.Color, step, of int) rgb.Color {
	share := float32(2*step+1-of) / float32(2*of)
	if share < 0 {
		return steps[0].Scale(-share)
	}
	return steps[1].Scale(share)
}
