// Package direct finds the light that comes straight from the lights, for blocks of 64 points at a time.
//
// A point's light depends only on the lights that reach it, and not on the rest of its block. That
// is what lets a build leave alone whatever an edit does not touch.
package direct

import (
	"context"
	"math/bits"

	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/geom/ray"
	"github.com/gobsp/gobsp/internal/par"
	"github.com/gobsp/gobsp/internal/settings"
	"github.com/gobsp/gobsp/light/internal/chart"
	"github.com/gobsp/gobsp/light/internal/level"
	"github.com/gobsp/gobsp/light/internal/rgb"
	"github.com/gobsp/gobsp/light/internal/shade"
	"github.com/gobsp/gobsp/light/internal/shadow"
	"github.com/gobsp/gobsp/light/internal/source"
)

// Engine lights points. Set its exported fields, then call Prepare.
type Engine struct {
	Level       *level.Level
	Scene       *shadow.Scene
	Lights      []source.Light
	Options     *settings.Light
	HalfLambert bool
	Pool        par.Pool

	index
	workers []*worker
}

// A worker holds the block that is being lit.
type worker struct {
	*Engine
	*shade.Block
	count   int
	casters uint32
	class   chart.Class
	// sum is the light so far, and toward the sum of its directions, each as long as it is bright.
	sum, toward shade.Vectors
	// beams keeps each light's part of toward, if directions are wanted.
	beams      []beam
	directions bool
	tints      shadow.Tints
	tinted     shade.Lanes

	target Target
	// candidates may reach a group of blocks, and chosen the current block.
	candidates, chosen []int32
	smoother
	surroundings
}

type beam struct {
	vectors shade.Vectors
	lit     ray.Set
	color   rgb.Color
}

// A job is some blocks of one kind.
type job interface {
	blocks() int
	bounds(block int) geom.Box
	// takes reports whether a light is part of the job.
	takes(light *source.Light) bool
	// load sets the worker's points, its count and its class.
	load(w *worker, block int)
	// prepare does what is needed only if some light may reach the block.
	prepare(w *worker, block int)
	// store takes the worker's sums.
	store(w *worker, block int)
}

// run takes a few neighbouring blocks at a time, which share the search for their lights.
func (e *Engine) run(ctx context.Context, j job, task *diag.Task) error {
	const together = 8
	return e.Pool.ForWorker(ctx, (j.blocks()+together-1)/together, func(number, group int) {
		if e.workers[number] == nil {
			e.workers[number] = &worker{Engine: e, Block: shade.NewBlock(), smoother: smoother{fine: shade.NewBlock()}}
		}
		w, first, end := e.workers[number], group*together, min((group+1)*together, j.blocks())
		bounds := geom.EmptyBox()
		for block := first; block < end; block++ {
			bounds = bounds.Union(j.bounds(block))
		}
		w.search(bounds, j)
		for block := first; block < end && ctx.Err() == nil; block++ {
			j.load(w, block)
			if w.choose(j.bounds(block)); len(w.chosen) > 0 {
				j.prepare(w, block)
				w.light()
				j.store(w, block)
			}
		}
		if task != nil {
			task.Advance(end - first)
		}
	})
}

func (w *worker) light() {
	w.sum, w.toward, w.beams = shade.Vectors{}, shade.Vectors{}, w.beams[:0]
	w.neighborsKnown = false
	for _, index := range w.chosen {
		light := &w.Lights[index]
		reached := w.Shine(light, ray.First(w.count))
		if reached == 0 {
			continue
		}
		open, tinted := w.pass(w.Block, light, reached, &w.tints)
		if w.texels != nil && w.Options.Samples > 1 {
			open, tinted = w.smooth(light, reached, open, tinted)
		}
		w.add(&w.Amount, open&^tinted, light.Color, 1)
		if tinted != 0 {
			w.addTinted(light.Color, tinted)
		}
	}
}

// add sums one colour's amounts. share is the part of a light that the colour is.
func (w *worker) add(amount *shade.Lanes, lit ray.Set, color rgb.Color, share float32) {
	if lit == 0 {
		return
	}
	w.Add(&w.sum, amount, lit, &color)
	if !w.directions {
		return
	}
	if w.Facing == shade.BothSides {
		// A deluxemap is read from the front, where light from behind would turn it dark.
		lit &^= w.Behind(lit)
	}
	if w.Facing != shade.Everywhere {
		w.beams = w.beams[:0]
	}
	if len(w.beams) == cap(w.beams) {
		w.beams = append(w.beams, beam{})[:len(w.beams)]
	}
	w.beams = w.beams[:len(w.beams)+1]
	b := &w.beams[len(w.beams)-1]
	b.lit, b.color = lit, color
	w.Lean(&w.toward, &b.vectors, amount, lit, float32(color.Vec().Len())*share)
}

// addTinted sums a light a channel at a time, as each point has a colour of its own.
func (w *worker) addTinted(color rgb.Color, tinted ray.Set) {
	// The three channels' lengths add up to more than the length of the whole.
	share := float32(color.Vec().Len() / max(color.Vec().Abs().Dot(geom.V(1, 1, 1)), 1e-9))
	for _, channel := range [3]rgb.Color{{R: 1}, {G: 1}, {B: 1}} {
		for rest := tinted; rest != 0; rest &= rest - 1 {
			i := bits.TrailingZeros64(rest) % ray.Size
			part := w.tints[i].Mul(channel)
			w.tinted[i] = w.Amount[i] * (part.R + part.G + part.B)
		}
		w.add(&w.tinted, tinted, color.Mul(channel), share)
	}
}
