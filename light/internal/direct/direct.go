// Package direct finds the light that comes straight from the lights, for blocks of 64 points at a time.
//
// A block's light depends only on its points, the lights that reach them and what their rays meet. That is what lets a
// build keep the light of whatever an edit does not touch.
package direct

import (
	"cmp"
	"context"
	"slices"

	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/geom/ray"
	"github.com/gobsp/gobsp/internal/handover"
	"github.com/gobsp/gobsp/internal/par"
	"github.com/gobsp/gobsp/light/internal/atlas"
	"github.com/gobsp/gobsp/light/internal/level"
	"github.com/gobsp/gobsp/light/internal/match"
	"github.com/gobsp/gobsp/light/internal/rgb"
	"github.com/gobsp/gobsp/light/internal/shade"
	"github.com/gobsp/gobsp/light/internal/shadow"
	"github.com/gobsp/gobsp/light/internal/source"
)

// Layer is the light of one style. Style 0 is the steady light.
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
	// exposures has the lights that fall on the block, if they are to be kept.
	exposures []exposure
	// hints has, for each light, what hid it from an earlier block, which is likely to hide it from this one too.
	hints []ray.Hint
	// tints is the share of the current light that each point keeps, and tinted is scratch for its amounts.
	tints  shadow.Tints
	tinted shade.Lanes

	// group bounds some neighbouring blocks, and target this one.
	group, target target
	// visible has the clusters that this block may see.
	visible level.PVS
	// candidates are the lights that may reach a group of blocks, and chosen those that may reach this block.
	candidates []lightSet
	chosen     []int32
	// found, nearby and values are scratch memory.
	found  []int32
	nearby []lightSet
	values []rgb.Color
	antialiaser
	freeSpace
}

// A contribution is the direction to one light, times its amount, at each point that it has lit.
type contribution struct {
	vectors shade.Vectors
	lit     ray.Set
	color   rgb.Color
}

// A job is some blocks to light, by their numbers, with the lights for which takes is true.
type job struct {
	scene  *shadow.Scene
	blocks []int32
	takes  func(*source.Light) bool
	// bounds holds a block's points, and their rays start within margin of that.
	bounds func(block int32) geom.Box
	margin func(block int32) float64
	// load puts a block into a worker, and reports whether any candidate may reach it.
	load func(w *worker, block int32) bool
}

// run calls visit with a few neighbouring blocks at a time, which share the search for their lights.
func (l *Lights) run(ctx context.Context, pool par.Pool, j job, visit func(w *worker, blocks []int32)) error {
	const together = 8
	wanted := l.where(j.takes)
	return par.ForScratch(ctx, pool, (len(j.blocks)+together-1)/together, func(w *worker, group int) {
		if w.Lights == nil {
			w.Lights, w.scene, w.Block, w.fine = l, j.scene, shade.NewBlock(), shade.NewBlock()
			w.hints = make([]ray.Hint, len(l.list))
		}
		blocks, bounds := j.blocks[group*together:min((group+1)*together, len(j.blocks))], geom.EmptyBox()
		for _, block := range blocks {
			bounds = bounds.Union(j.bounds(block))
		}
		w.search(bounds, wanted)
		visit(w, blocks)
	})
}

// light sums the lights on each block of a job, and calls store with the sums, unless no light reaches it. before has
// each block's counterpart in the earlier build, or None, and earlier has that build's shadows. A block whose light is
// as it was is skipped, and for the others before becomes None. The result is nil unless the light is to be kept.
func (l *Lights) light(ctx context.Context, env *handover.Env, step string, j job, before []int32, earlier [][]exposure, store func(w *worker, block int32)) (exposures [][]exposure, err error) {
	paired := slices.Clone(before)
	if l.memory != nil {
		exposures = make([][]exposure, len(before))
	}
	if l.recall != nil {
		if err := l.recall.forgetChanged(ctx, env.Pool, j, before); err != nil {
			return nil, err
		}
	}
	for block, old := range before {
		if old != match.None {
			exposures[block] = earlier[old]
		}
	}
	j.blocks = indicesWhere(before, func(old int32) bool { return old == match.None })
	task := env.Log.Start(step, len(j.blocks))
	return exposures, l.run(ctx, env.Pool, j, func(w *worker, blocks []int32) {
		for _, block := range blocks {
			if len(w.candidates) == 0 || ctx.Err() != nil || !j.load(w, block) {
				continue
			}
			w.sum, w.direction, w.contributions, w.exposures = shade.Vectors{}, shade.Vectors{}, w.contributions[:0], w.exposures[:0]
			if old := paired[block]; old != match.None {
				w.sumLightsAgain(earlier[old], j.bounds(block).Grow(j.margin(block)))
			} else {
				for _, light := range w.chosen {
					w.addLight(light)
				}
			}
			store(w, block)
			if exposures != nil {
				exposures[block] = slices.Clone(w.exposures)
			}
		}
		task.Advance(len(blocks))
	})
}

// addLight traces a light's shadows, and adds it to the sums.
func (w *worker) addLight(index int32) {
	light := &w.list[index]
	hint := cmp.Or(w.hints[index], w.Rays.Hint())
	w.Rays.SetHint(hint)
	open, tinted := w.shine(light)
	if w.Rays.Hint() != hint || open == 0 {
		w.hints[index] = w.Rays.Hint()
	} else if open == ray.First(w.count) {
		w.hints[index] = 0
	}
	w.add(&w.Amount, open&^tinted, light.Color, 1)
	if tinted != 0 {
		w.addTinted(light.Color, tinted)
	}
	if w.memory != nil && open != 0 {
		w.exposures = append(w.exposures, exposure{open, w.memory.ids[index], tinted != 0})
	}
}

// shine sets a light's amounts. It returns the points that are not in its shadow, and those of them that have tints.
func (w *worker) shine(light *source.Light) (open, tinted ray.Set) {
	reached := w.Evaluate(light, ray.First(w.count))
	if reached == 0 {
		return 0, 0
	}
	open, tinted = w.traceShadows(w.Block, light, reached, &w.tints)
	if w.texels != nil {
		return w.antialias(light, reached, open, tinted)
	}
	return open, tinted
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
