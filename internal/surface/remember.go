package surface

import (
	"slices"

	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/handover"
	"github.com/gobsp/gobsp/internal/handover/scene"
	"github.com/gobsp/gobsp/internal/handover/space"
)

// settingKey covers the tree and the shader scripts, so that a shader's name can stand for the shader.
func settingKey(env *handover.Env, tree *space.Tree) handover.Fingerprint {
	if env.Memory == nil {
		return handover.Fingerprint{}
	}
	var h handover.Hasher
	handover.Hash(&h, tree.Fingerprint(env.Memory))
	h.Text(env.Assets.Store().ShadersKey())
	return h.Sum(env.Memory)
}

// A culling is what one build found to be visible of the world's brushes. Each list has an entry for each brush.
type culling struct {
	keys   []handover.Fingerprint
	bounds []geom.Box
	seen   [][]geom.Winding
}

// visibleSides returns the visible part of each side of each brush, or nil for a side that has none. That depends only
// on the brushes that touch it and on their order, so after an edit it is found again only for those near the edit.
func (b *builder) visibleSides() [][]geom.Winding {
	const step = "visible sides"
	brushes := b.model.Brushes
	now := culling{seen: make([][]geom.Winding, len(brushes))}
	if b.memory != nil {
		now.keys, now.bounds = make([]handover.Fingerprint, len(brushes)), make([]geom.Box, len(brushes))
		if each(b, len(brushes), func(h *handover.Hasher, i int) {
			now.keys[i], now.bounds[i] = b.brushKey(h, &brushes[i]), brushes[i].Bounds
		}) {
			now.takeOver(handover.Recall[culling](b.memory, step))
		}
	}
	var stale []int32
	for i := range brushes {
		if now.seen[i] == nil {
			stale = append(stale, int32(i))
		}
	}
	if b.cull(now.seen, stale) && b.memory != nil {
		b.memory.Keep(step, now)
	}
	return now.seen
}

// takeOver copies the results that still hold. All between the first brush that differs and the last counts as edited.
func (c culling) takeOver(old culling) {
	shorter, first, after := min(len(c.keys), len(old.keys)), 0, 0
	for first < shorter && c.keys[first] == old.keys[first] {
		first++
	}
	for first+after < shorter && c.keys[len(c.keys)-1-after] == old.keys[len(old.keys)-1-after] {
		after++
	}
	if first+after == 0 {
		return
	}
	edited := slices.Concat(c.bounds[first:len(c.keys)-after], old.bounds[first:len(old.keys)-after])
	index := geom.NewBoxTree(len(edited), func(i int) geom.Box { return edited[i].Grow(geom.OnPlane) })
	var near []int32
	take := func(i, from int) {
		near = index.Search(near[:0], c.bounds[i])
		if len(near) == 0 {
			c.seen[i] = old.seen[from]
		}
	}
	for i := range first {
		take(i, i)
	}
	for i := range after {
		take(len(c.keys)-1-i, len(old.keys)-1-i)
	}
}

// brushKey covers all that a faceCuller reads of a brush.
func (b *builder) brushKey(h *handover.Hasher, brush *scene.Brush) handover.Fingerprint {
	handover.Hash(h, b.settingKey)
	handover.Hash(h, brush.Owner.Shape, int(brush.Compile))
	handover.Hash(h, brush.Detail, brush.Number < 0, brush.Owner.Terrain != nil)
	brush.HashFaces(h, b.scene.Planes)
	for i := range brush.Sides {
		h.Text(brush.Sides[i].Shader.Name)
		handover.Hash(h, brush.Sides[i].Undrawn)
	}
	return h.Sum(b.memory)
}

// placeKey covers all that a leafLister reads of a surface.
func (b *builder) placeKey(h *handover.Hasher, s *Surface) handover.Fingerprint {
	handover.Hash(h, b.settingKey)
	h.Text(s.Shader.Name)
	handover.Hash(h, int(s.Type), s.Width, s.Height)
	handover.Hash(h, s.Normal, s.Position)
	handover.Hash(h, s.Indices...)
	for i := range s.Vertices {
		handover.Hash(h, s.Vertices[i].Position)
	}
	return h.Sum(b.memory)
}
