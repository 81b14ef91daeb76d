package tree

import (
	"slices"

	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/handover"
)

// remember returns the cells of the last build if their key is the same, as it is after an edit to detail. The
// steps that log messages or read the seeds are cheap, and run each time on a copy of the leaves and the portals.
func (b *builder) remember(step string, key func() handover.Fingerprint, compute func() (*cells, error)) (*cells, error) {
	kept, err := handover.Remember(b.memory, step, key, compute)
	if err != nil || b.memory == nil {
		return kept, err
	}
	c := *kept
	c.Tree = new(*kept.Tree)
	c.Leafs, c.portals = slices.Clone(c.Leafs), slices.Clone(c.portals)
	return &c, nil
}

// roughKey covers all that the first tree and its open leaves depend on.
func (b *builder) roughKey(faces []face) handover.Fingerprint {
	var h handover.Hasher
	handover.Hash(&h, b.bounds)
	for i := range faces {
		f := &faces[i]
		handover.Hash(&h, b.scene.Planes[f.plane])
		handover.Hash(&h, int32(f.plane), int32(f.rank))
		handover.Hash(&h, f.winding...)
		h.Fold(b.memory)
	}
	for _, brush := range b.sealingBrushes() {
		handover.Hash(&h, brush.Bounds)
		for i := range brush.Hull {
			handover.Hash(&h, brush.Hull[i].Plane)
		}
		h.Fold(b.memory)
	}
	return h.Sum(b.memory)
}

// fineKey does the same for the second tree, once the first has been flooded.
func (b *builder) fineKey(roughKey handover.Fingerprint, blocks geom.Vec, rough *cells) handover.Fingerprint {
	var h handover.Hasher
	handover.Hash(&h, roughKey, rough.Fingerprint(b.memory))
	handover.Hash(&h, blocks)
	return h.Sum(b.memory)
}
