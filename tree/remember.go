package tree

import (
	"slices"

	"github.com/gobsp/gobsp/internal/codec"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/handover"
)

// remember returns the cells of the last build if their key is the same, as it is after an edit to detail. The
// steps that log messages or read the seeds are cheap, and run each time on a copy of the leaves and the portals.
func (b *builder) remember(step string, key func() codec.Key, compute func() (*cells, error)) (*cells, error) {
	kept, err := handover.Remember(b.memory, step, key, compute)
	if err != nil || b.memory == nil {
		return kept, err
	}
	c := *kept
	c.Tree = new(*kept.Tree)
	c.Leafs, c.portals = slices.Clone(c.Leafs), slices.Clone(c.portals)
	return &c, nil
}

// keyOfFaces stands for all that partition reads, but for its rule.
func (b *builder) keyOfFaces(faces []face) codec.Key {
	type outline struct {
		Plane                 geom.Plane
		Number, Rank, Corners int64
	}
	outlines, corners := make([]outline, len(faces)), make([]geom.Vec, 0, 4*len(faces))
	for i := range faces {
		f := &faces[i]
		outlines[i] = outline{b.scene.Planes[f.plane], int64(f.plane), int64(f.rank), int64(len(f.winding))}
		corners = append(corners, f.winding...)
	}
	return codec.KeyOf(b.bounds, outlines, corners)
}

func (c *cells) openLeafs() []bool {
	open := make([]bool, len(c.Leafs))
	for i := range open {
		open[i] = c.Leafs[i].Open
	}
	return open
}
