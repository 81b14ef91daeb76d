package atlas

import (
	"context"
	"slices"

	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/par"
	"github.com/gobsp/gobsp/light/internal/edit"
	"github.com/gobsp/gobsp/light/internal/match"
)

// History relates the samples of a level to those that it had before an edit to its geometry.
type History struct {
	*edit.Edit
	Earlier *Samples
	// Charts pairs those with the same lattice of texels, and Kept marks the ones among them that have nothing new
	// on them or near them.
	Charts match.Pairs
	Kept   []bool
	// Before has, for each sample, the earlier one with the same place, keys and neighbours, or None.
	Before []int32
	// NodeAfter has, for each earlier node, the one that now serves all its texels, or None. Filled marks the surfaces
	// whose chart has a sample where it had none. Both are nil without a lattice.
	NodeAfter []int32
	Filled    []bool
}

// PairCharts returns the start of a history, which needs its Edit before it can serve. It parts the pairs of surfaces
// whose texels have moved.
func (a *Layout) PairCharts(earlier *Samples, surfaces match.Pairs) *History {
	h := &History{Earlier: earlier, Charts: match.Unpaired(len(earlier.Charts), len(a.Charts)), Kept: make([]bool, len(a.Charts))}
	join := func(old, chart *Chart) {
		if old != nil && chart != nil && h.Charts.Before[chart.Number] == None && h.Charts.After[old.Number] == None && chart.sameTexels(old) {
			h.Charts.Join(old.Number, chart.Number)
		}
	}
	for i, old := range surfaces.Before {
		if old != None {
			join(earlier.ChartOf[old], a.ChartOf[i])
		}
	}
	// A floor that a new brush has cut into other triangles has lost its pair, but most of its samples are as they were.
	unpaired := map[geom.Box]*Chart{}
	for _, old := range earlier.Charts {
		if h.Charts.After[old.Number] == None {
			unpaired[old.bounds] = old
		}
	}
	for _, chart := range a.Charts {
		join(unpaired[chart.bounds], chart)
	}
	for i, old := range surfaces.Before {
		if old == None {
			continue
		}
		before, after := earlier.ChartOf[old], a.ChartOf[i]
		if (before == nil) != (after == nil) || after != nil && h.Charts.Before[after.Number] != before.Number {
			surfaces.Part(int32(i))
		}
	}
	return h
}

func (ch *Chart) sameTexels(old *Chart) bool {
	return ch.Width == old.Width && ch.Height == old.Height && ch.Step == old.Step && ch.axes == old.axes && ch.origin == old.origin &&
		ch.scale == old.scale && slices.Equal(ch.controls[0], old.controls[0]) && slices.Equal(ch.controls[1], old.controls[1])
}

// twin returns the earlier batch with the same texels or corners as a batch of s, or nil.
func (h *History) twin(s *Samples, b *batch) *batch {
	if !b.vertices {
		if old := h.Charts.Before[s.ChartOf[b.surface].Number]; old != None {
			return &h.Earlier.batches[old]
		}
		return nil
	}
	batches := h.Earlier.batches[len(h.Earlier.Charts):]
	if at, found := slices.BinarySearchFunc(batches, h.Surfaces.Before[b.surface], func(b batch, surface int32) int { return int(b.surface - surface) }); found {
		return &batches[at]
	}
	return nil
}

// keepBatches marks the batches that placing would only make again. A nil history keeps none.
func (h *History) keepBatches(s *Samples) {
	for i := 0; h != nil && i < len(s.batches); i++ {
		b := &s.batches[i]
		old := h.twin(s, b)
		if old == nil || h.Touches(old.extent) {
			continue
		}
		if !b.vertices {
			h.Kept[i] = slices.EqualFunc(s.Charts[i].Surfaces, h.Earlier.ChartOf[old.surface].Surfaces, func(now, before int32) bool { return h.Surfaces.Before[now] == before })
		}
		if b.vertices || h.Kept[i] {
			b.kept, b.samples = old, h.Earlier.Points[old.first:][:old.count]
		}
	}
}

// pairSamples sets Before, NodeAfter and Filled.
func (h *History) pairSamples(ctx context.Context, pool par.Pool, s *Samples) error {
	h.Before = make([]int32, len(s.Points))
	if s.Lattice != nil {
		h.NodeAfter, h.Filled = match.Nones(len(h.Earlier.Nodes)), make([]bool, len(s.Surfaces))
	}
	return pool.For(ctx, len(s.batches), func(i int) {
		b := &s.batches[i]
		old, before := h.twin(s, b), h.Before[b.first:][:b.count]
		for k := range before {
			before[k] = None
		}
		if old == nil {
			return
		}
		for slot, sample := range b.slots {
			if was := old.slots[slot]; sample != None && was != None && (!b.vertices && h.Kept[i] || h.sameSample(s, sample, was)) {
				h.Before[sample] = was
			}
		}
		// Rays read the vertices of a surface only if it has no chart.
		if s.Lattice != nil && (!b.vertices || s.ChartOf[b.surface] == nil) {
			h.pairNodes(s, b, old)
		}
	})
}

func (h *History) sameSample(s *Samples, sample, was int32) bool {
	now, old := &s.Points[sample], &h.Earlier.Points[was]
	if now.Position != old.Position || now.normal != old.normal || s.Surfaces[now.Surface].Shader.Name != h.Earlier.Surfaces[old.Surface].Shader.Name {
		return false
	}
	// Antialiasing traces rays from the neighbours too.
	for way := range now.links {
		a, b := &s.Points[sample+int32(now.links[way])], &h.Earlier.Points[was+int32(old.links[way])]
		if (a == now) != (b == old) || a.Position != b.Position || a.normal != b.normal {
			return false
		}
	}
	return true
}

func (h *History) pairNodes(s *Samples, b, old *batch) {
	var split []int32
	filled := false
	for slot, was := range old.slots {
		sample := b.slots[slot]
		if was == None {
			filled = filled || sample != None
			continue
		}
		node := h.Earlier.NodeOf[was]
		if sample == None || h.NodeAfter[node] != None && h.NodeAfter[node] != s.NodeOf[sample] {
			split = append(split, node)
		} else {
			h.NodeAfter[node] = s.NodeOf[sample]
		}
	}
	for _, node := range split {
		h.NodeAfter[node] = None
	}
	if !filled {
		return
	}
	if !b.vertices {
		for _, surface := range s.ChartOf[b.surface].Surfaces {
			h.Filled[surface] = true
		}
		return
	}
	// A triangle takes its light from one of its corners, which may now be another.
	h.Filled[b.surface] = true
	for was := old.first; was < old.first+old.count; was++ {
		h.NodeAfter[h.Earlier.NodeOf[was]] = None
	}
}

// PairBlocks returns, for each block, the earlier one that had the same samples, or None. A nil history says that
// the samples have not changed.
func (h *History) PairBlocks(ctx context.Context, pool par.Pool, earlier, blocks []Block) ([]int32, error) {
	before := match.Nones(len(blocks))
	if len(blocks) > 0 && len(earlier) == len(blocks) && &earlier[0] == &blocks[0] {
		for i := range before {
			before[i] = int32(i)
		}
		return before, nil
	}
	was := func(sample int32) int32 {
		if h == nil {
			return sample
		}
		return h.Before[sample]
	}
	starting := make(map[int32]int32, len(earlier))
	for i := range earlier {
		starting[earlier[i].Samples[0]] = int32(i)
	}
	return before, pool.For(ctx, len(blocks), func(i int) {
		b := &blocks[i]
		old, found := starting[was(b.Samples[0])]
		if found && b.Class == earlier[old].Class && b.Bounds == earlier[old].Bounds &&
			slices.EqualFunc(b.Samples, earlier[old].Samples, func(now, then int32) bool { return was(now) == then }) {
			before[i] = old
		}
	})
}
