// Package direct finds the light that comes straight from the lights, for blocks of 64 points at a time.
//
// A point's light depends only on the lights that reach it, and not on the rest of its block. That
// is what lets a build leave alone whatever an edit does not touch.
package direct

import (
	"context"
	"slices"

	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/geom/ray"
	"github.com/gobsp/gobsp/internal/par"
	"github.com/gobsp/gobsp/light/internal/atlas"
	"github.com/gobsp/gobsp/light/internal/rgb"
	"github.com/gobsp/gobsp/light/internal/shade"
	"github.com/gobsp/gobsp/light/internal/shadow"
	"github.com/gobsp/gobsp/light/internal/source"
)

// Layer is the light of one style. Shading makes a layer for each style, of which there is only 0, the steady light.
type Layer struct {
	Style uint8
	// Color has the light at each sample. Direction, which is nil without a deluxemap, has the sum of the
	// directions to the lights, each as long as its light is bright.
	Color, Direction []rgb.Color
	// Probes has the light at the points of each block of the grid.
	Probes [][]Probe
}

// A worker holds the block of points that one thread is lighting.
type worker struct {
	*Lights
	*shade.Block
	scene *shadow.Scene
	// count is the number of points in the block, and casters the mask of the triangles that shadow them.
	count   int
	casters uint32
	class   atlas.Class
	// sum is the light so far, and direction the sum of its directions, if wantDirection is set.
	sum, direction shade.Vectors
	wantDirection  bool
	// contributions keeps each light's part of direction, which the grid needs again once the sum is known.
	contributions []contribution
	// tints is the share of the current light that each point keeps, and tinted is scratch for its amounts.
	tints  shadow.Tints
	tinted shade.Lanes

	target target
	// candidates are the lights that may reach a group of blocks, and chosen those that may reach this block.
	candidates, chosen []int32
	antialiaser
	freeSpace
}

// A contribution is the direction to one light, times its amount, at each point that it has lit.
type contribution struct {
	vectors shade.Vectors
	lit     ray.Set
	color   rgb.Color
}

// A job is some blocks to light with the lights for which takes is true. Its function light loads a block into
// a worker, has it lit, and stores the result.
type job struct {
	scene  *shadow.Scene
	blocks int
	bounds func(block int) geom.Box
	takes  func(*source.Light) bool
	light  func(w *worker, block int)
}

// run gives each worker a few neighbouring blocks at a time, which share the search for their lights.
func (l *Lights) run(ctx context.Context, pool par.Pool, task *diag.Task, j job) error {
	const together = 8
	return par.ForScratch(ctx, pool, (j.blocks+together-1)/together, func(w *worker, group int) {
		if w.Lights == nil {
			w.Lights, w.scene, w.Block, w.fine = l, j.scene, shade.NewBlock(), shade.NewBlock()
		}
		first, end, bounds := group*together, min((group+1)*together, j.blocks), geom.EmptyBox()
		for block := first; block < end; block++ {
			bounds = bounds.Union(j.bounds(block))
		}
		w.search(bounds, j.takes)
		for block := first; block < end && ctx.Err() == nil; block++ {
			j.light(w, block)
		}
		task.Advance(end - first)
	})
}

// sumLights sets sum and direction from the chosen lights.
func (w *worker) sumLights() {
	w.sum, w.direction, w.contributions, w.neighborsKnown = shade.Vectors{}, shade.Vectors{}, w.contributions[:0], false
	for _, index := range w.chosen {
		light := &w.list[index]
		reached := w.Evaluate(light, ray.First(w.count))
		if reached == 0 {
			continue
		}
		open, tinted := w.traceShadows(w.Block, light, reached, &w.tints)
		if w.texels != nil && w.options.Samples > 1 {
			open, tinted = w.antialias(light, reached, open, tinted)
		}
		w.add(&w.Amount, open&^tinted, light.Color, 1)
		if tinted != 0 {
			w.addTinted(light.Color, tinted)
		}
	}
}

// add adds a colour, times each lit point's amount, to the sums. share scales its weight in the direction.
func (w *worker) add(amount *shade.Lanes, lit ray.Set, color rgb.Color, share float32) {
	if lit == 0 {
		return
	}
	w.Add(&w.sum, amount, lit, color)
	if !w.wantDirection {
		return
	}
	if w.Facing == shade.BothSides {
		// A deluxemap is read from the front, where light from behind would turn it dark.
		lit &^= w.Behind(lit)
	}
	n := 0
	if w.Facing == shade.Everywhere {
		n = len(w.contributions)
	}
	w.contributions = slices.Grow(w.contributions[:n], 1)[:n+1]
	c := &w.contributions[n]
	c.lit, c.color = lit, color
	w.AddDirection(&w.direction, &c.vectors, amount, lit, float32(color.Vec().Len())*share)
}

// addTinted adds a light one channel at a time, because each point sees it in a colour of its own.
func (w *worker) addTinted(color rgb.Color, tinted ray.Set) {
	// The three channels' lengths add up to more than the length of the whole.
	share := float32(color.Vec().Len() / max(color.Vec().Abs().Dot(geom.V(1, 1, 1)), 1e-9))
	for _, channel := range [3]rgb.Color{{R: 1}, {G: 1}, {B: 1}} {
		for i := range ray.In(tinted) {
			part := w.tints[i].Mul(channel)
			w.tinted[i] = w.Amount[i] * (part.R + part.G + part.B)
		}
		w.add(&w.tinted, tinted, color.Mul(channel), share)
	}
}
