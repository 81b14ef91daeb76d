package page

import (
	"context"
	"math"
	"slices"

	"github.com/gobsp/gobsp/internal/par"
	"github.com/gobsp/gobsp/light/internal/tuning"
)

// Budget says how many of the texels to keep in a level that was lit with finer ones than usual.
type Budget struct {
	// Finer has the factor by which each surface's texels are finer.
	Finer []float64
	// Texels is the most that the game's pages, or the user's budget, have room for.
	Texels float64
}

// A size is a number of gaps along one axis of a piece, with the error that it brings. That is in levels, summed
// over as many texels as the piece would have without finer ones.
type size struct {
	gaps int
	loss float64
}

// An offer is the sizes that a piece can take along each axis, and its texels had it been lit as usual.
type offer struct {
	// piece is nil if it has the usual texels, and so no choice.
	piece *piece
	sizes [2][]size
	usual int
}

// spendBudget sets the gaps of each piece, so that a texel removes about as much error wherever it is kept.
// Each style has an allowance of its own, in step with its usual texels.
func (p *packer) spendBudget(ctx context.Context, pool par.Pool) error {
	if p.Budget == nil {
		return nil
	}
	perChart := make([][]offer, len(p.PerChart))
	err := par.ForScratch(ctx, pool, len(perChart), func(f *fitter, chart int) {
		for i := 0; p.PerChart[chart].Lightmap.Color != nil && i < len(p.PerChart[chart].Pieces); i++ {
			perChart[chart] = append(perChart[chart], p.offer(f, chart, &p.PerChart[chart].Pieces[i]))
		}
	})
	offers, usual := slices.Concat(perChart...), 0
	for _, o := range offers {
		usual += o.usual
	}
	if p.Layer.Style == 0 {
		// A level takes a whole page, however few its texels are.
		usual = max(usual, p.Options.PageSize*p.Options.PageSize)
	}
	allowed := min(float64(usual)*tuning.KeptTexels, p.Budget.Texels)
	// The price is what a texel must take off the error. The texels fall as it rises.
	low, high := float64(tuning.LeastGain), 256.0
	for range 12 {
		if middle := math.Sqrt(low * high); float64(takeOffers(offers, middle)) > allowed {
			low = middle
		} else {
			high = middle
		}
	}
	takeOffers(offers, high)
	return err
}

// offer lists the sizes of a piece, from all the texels that were lit down to the usual ones.
func (p *packer) offer(f *fitter, chart int, part *piece) offer {
	m, asked := p.cutOut(f, chart, part), p.Budget.Finer[part.Surfaces[0]]
	// Along a side that is too long for a page, the texels are less fine than was asked.
	var finer [2]float64
	for axis, share := range p.Charts[chart].Resolution {
		finer[axis] = max(1, asked*share)
	}
	if part.Parallel {
		return offer{sizes: [2][]size{{{gaps: m.Width - 1}}, {{gaps: m.Height - 1}}}, usual: int(float64(len(m.Marks)) / (finer[0] * finer[1]))}
	}
	gapsAt := func(axis int, factor float64) int {
		all := m.line(axis, 0).gaps
		return min(all, max(1, int(math.Ceil(float64(all)*factor/finer[axis]-0.25))))
	}
	usual := m
	for axis := 0; asked > 1 && axis < 2; axis++ {
		if gaps := gapsAt(axis, 1); gaps > 0 {
			usual = usual.resampled(axis, gaps)
		}
	}
	usual.downsample(0)
	usual.downsample(1)
	if asked == 1 {
		return offer{sizes: [2][]size{{{gaps: usual.Width - 1}}, {{gaps: usual.Height - 1}}}, usual: len(usual.Marks)}
	}
	o := offer{piece: part, usual: len(usual.Marks)}
	for axis := range o.sizes {
		last := m.line(axis, 0).gaps
		o.sizes[axis] = []size{{gaps: last}}
		for _, gaps := range [...]int{gapsAt(axis, 3), gapsAt(axis, 2), gapsAt(axis, 1.4), gapsAt(axis, 1), usual.line(axis, 0).gaps} {
			if gaps < last {
				last, o.sizes[axis] = gaps, append(o.sizes[axis], size{gaps, f.loss(&m, axis, gaps) / (finer[0] * finer[1])})
			}
		}
	}
	return o
}

// takeOffers gives each piece its cheapest gaps at a price, and returns the texels of all.
func takeOffers(offers []offer, price float64) (total int) {
	for _, o := range offers {
		least, texels, gaps := math.Inf(1), 0, [2]int{}
		for _, x := range o.sizes[0] {
			for _, y := range o.sizes[1] {
				count := (x.gaps + 1) * (y.gaps + 1)
				if cost := x.loss + y.loss + float64(price*float64(count)); cost < least {
					least, texels, gaps = cost, count, [2]int{x.gaps, y.gaps}
				}
			}
		}
		total += texels
		if o.piece != nil {
			o.piece.Gaps, o.piece.Fitted = gaps, true
		}
	}
	return total
}
