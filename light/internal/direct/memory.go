package direct

import (
	"bytes"
	"context"
	"reflect"
	"slices"

	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/geom/ray"
	"github.com/gobsp/gobsp/internal/par"
	"github.com/gobsp/gobsp/light/internal/atlas"
	"github.com/gobsp/gobsp/light/internal/grid"
	"github.com/gobsp/gobsp/light/internal/match"
	"github.com/gobsp/gobsp/light/internal/rgb"
	"github.com/gobsp/gobsp/light/internal/shadow"
	"github.com/gobsp/gobsp/light/internal/source"
)

// Memory is the light on each block, as one build leaves it for the next. That one only reads it.
type Memory struct {
	list []source.Light
	// ids has a number for each light, which it keeps from build to build. All are below idCount.
	ids                  []int32
	idCount              int32
	scene                *shadow.Scene
	visibility, underSky []byte
	passes               map[pass]litBlocks
	grid                 []grid.Block
	probes               [][]Probe
	gridExposures        [][]exposure
}

// An exposure is the points of a block on which one light falls. A block lists them in the order of its lights.
type exposure struct {
	open ray.Set
	id   int32
	// tinted says that some points get only a share of the light. The shares are not kept.
	tinted bool
}

// litBlocks has, for each of some blocks, the colours of its samples and then their directions, or nil if it is dark.
type litBlocks struct {
	blocks    []atlas.Block
	values    [][]rgb.Color
	exposures [][]exposure
}

// A recall is what a build needs to reuse the Memory of an earlier one.
type recall struct {
	*Memory
	// history is nil if the geometry is the same.
	history *atlas.History
	// suspects are the lights whose effect may have changed. The first of them, up to index odd, have come or gone.
	// The rest are in both builds, and reach a place where the geometry has changed.
	suspects *Lights
	odd      int32
	// indexOf has the present index of the light with each earlier id, or None.
	indexOf []int32
}

// Remember has Surfaces and Probes fill the Memory that it returns. Given an earlier one, they light only the blocks
// on which some light now falls differently. history is nil if the geometry is the same. No sample's rays may start
// further than margin from it, and nor may a grid point's.
func (l *Lights) Remember(scene *shadow.Scene, margin float64, earlier *Memory, history *atlas.History) *Memory {
	l.memory = &Memory{list: l.list, scene: scene, visibility: l.geometry.Visibility.Bits, underSky: l.underSky, passes: map[pass]litBlocks{}}
	if earlier == nil || !bytes.Equal(earlier.visibility, l.memory.visibility) || !bytes.Equal(earlier.underSky, l.underSky) {
		l.memory.number(&Memory{}, match.Nones(len(l.list)))
		return l.memory
	}
	pairs := match.InOrder(earlier.list, l.list, func(light *source.Light) [2]geom.Vec { return [2]geom.Vec{light.Origin, light.Axis} },
		func(a, b *source.Light) bool { return a.Origin == b.Origin && reflect.DeepEqual(a, b) })
	indexOf := l.memory.number(earlier, pairs.Before)
	var suspects []source.Light
	match.EachOdd(pairs, earlier.list, l.list, func(light *source.Light) { suspects = append(suspects, *light) })
	odd := int32(len(suspects))
	for i, light := range l.list {
		if history != nil && pairs.Before[i] != match.None && history.Touches(geom.Box{Min: light.Origin, Max: light.Origin}.Grow(light.Reach+margin)) {
			suspects = append(suspects, light)
		}
	}
	l.recall = &recall{earlier, history, newLights(l.geometry, suspects, l.options, l.underSky), odd, indexOf}
	return l.memory
}

// number gives the lights their ids, given each one's earlier index. It returns the index for each earlier id.
func (m *Memory) number(earlier *Memory, before []int32) (indexOf []int32) {
	m.ids, m.idCount, indexOf = make([]int32, len(before)), earlier.idCount, match.Nones(int(earlier.idCount))
	for i, old := range before {
		if old == match.None {
			m.ids[i] = m.idCount
			m.idCount++
		} else {
			m.ids[i], indexOf[earlier.ids[old]] = earlier.ids[old], int32(i)
		}
	}
	return indexOf
}

// sumLightsAgain adds the chosen lights to a block whose rays start in a box. It traces only those whose earlier
// exposures may no longer hold.
func (w *worker) sumLightsAgain(earlier []exposure, from geom.Box) {
	r := w.recall
	for _, index := range w.chosen {
		for len(earlier) > 0 && r.indexOf[earlier[0].id] < index {
			earlier = earlier[1:]
		}
		id := w.memory.ids[index]
		fell := len(earlier) > 0 && earlier[0].id == id
		switch {
		case id >= r.idCount || fell && earlier[0].tinted || r.history != nil && r.passesEdit(&w.list[index], from):
			w.addLight(index)
		case fell:
			w.Evaluate(&w.list[index], earlier[0].open)
			w.add(&w.Amount, earlier[0].open, w.list[index].Color, 1)
			w.exposures = append(w.exposures, earlier[0])
		}
	}
}

// forgetChanged takes the earlier block of each block of a job, and sets it to None where the light has changed.
func (r *recall) forgetChanged(ctx context.Context, pool par.Pool, j job, before []int32) error {
	j.blocks = indicesWhere(before, func(old int32) bool { return old != match.None })
	return r.suspects.run(ctx, pool, j, func(w *worker, blocks []int32) {
		around := geom.EmptyBox()
		for _, block := range blocks {
			around = around.Union(j.bounds(block).Grow(j.margin(block)))
		}
		w.nearby = r.narrow(w.nearby[:0], w.candidates, around)
		for _, block := range blocks {
			w.candidates = r.narrow(w.candidates[:0], w.nearby, j.bounds(block).Grow(j.margin(block)))
			if len(w.candidates) > 0 && j.load(w, block) && slices.ContainsFunc(w.chosen, func(light int32) bool { return r.differs(w, light) }) {
				before[block] = match.None
			}
		}
	})
}

// narrow appends the suspects that have come or gone, or whose rays from a box may pass a change in the geometry.
func (r *recall) narrow(kept, suspects []lightSet, from geom.Box) []lightSet {
	for _, s := range suspects {
		for member := range ray.In(s.members) {
			if i := s.index(member); i >= r.odd && !r.passesEdit(&r.suspects.list[i], from) {
				s.members &^= 1 << member
			}
		}
		if s.members != 0 {
			kept = append(kept, s)
		}
	}
	return kept
}

// passesEdit reports whether a ray from a box to a light may pass a change in the geometry.
func (r *recall) passesEdit(light *source.Light, from geom.Box) bool {
	to := geom.Box{Min: light.Origin, Max: light.Origin}
	if light.Kind == source.Sun {
		to = from.Moved(light.Axis.Scale(source.Everywhere))
	}
	return r.history.Between(from, to)
}

// differs traces a suspect's shadows on the loaded block, and reports whether its part in the block's light has changed.
func (r *recall) differs(w *worker, suspect int32) bool {
	light, scene := &w.list[suspect], w.scene
	open, tinted := w.shine(light)
	if r.history == nil {
		return open != 0
	}
	tints := w.tints
	w.scene = r.scene
	wasOpen, wasTinted := w.shine(light)
	w.scene = scene
	if suspect < r.odd {
		return open|wasOpen != 0
	}
	for i := range ray.In(tinted & wasTinted) {
		if tints[i] != w.tints[i] {
			return true
		}
	}
	return open != wasOpen || tinted != wasTinted
}

func indicesWhere(list []int32, keep func(int32) bool) []int32 {
	indices := make([]int32, 0, len(list))
	for i, item := range list {
		if keep(item) {
			indices = append(indices, int32(i))
		}
	}
	return indices
}

// pairGrid returns, for each block of the grid, the earlier one with the same points and the same room around them, or None.
func (r *recall) pairGrid(blocks []grid.Block, margin float64) []int32 {
	pairs := match.InOrder(r.grid, blocks, func(b *grid.Block) int32 { return b.Cells[0] },
		func(a, b *grid.Block) bool { return slices.Equal(a.Cells, b.Cells) && slices.Equal(a.Points, b.Points) })
	for i := range blocks {
		if r.history != nil && r.history.Touches(blocks[i].Bounds.Grow(margin)) {
			pairs.Before[i] = match.None
		}
	}
	return pairs.Before
}
