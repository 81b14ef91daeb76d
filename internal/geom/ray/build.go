package ray

import (
	"cmp"
	"context"
	"slices"

	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/par"
)

// chunk is the number of triangles in one unit of parallel work.
const chunk = 2048

// Build makes the tree of some triangles, which the caller must not change
// afterwards. Queries name a triangle by its index in the slice. Those without
// area or mask, or with a corner that is not a place in any map, are never hit.
// The only error is ctx's.
func Build(ctx context.Context, pool par.Pool, triangles []Triangle) (*Tree, error) {
	items, usable := boxItems(triangles)
	nodes, err := buildNodes(ctx, pool, items)
	if err != nil {
		return nil, err
	}
	facets := make([]facet, len(usable))
	err = pool.For(ctx, (len(usable)+chunk-1)/chunk, func(c int) {
		for i := c * chunk; i < min(len(usable), (c+1)*chunk); i++ {
			facets[i] = newFacet(&triangles[usable[i]], usable[i])
		}
	})
	if err != nil {
		return nil, err
	}
	return &Tree{source: triangles, nodes: nodes, facets: facets, simd: HasSIMD() && depthOf(nodes, 0) <= maxDepth, wide: HasWide()}, nil
}

// depthOf counts the levels of nodes from one down.
func depthOf(nodes []node, at int) int {
	below := 0
	for child, l := range nodes[at].links {
		if nodes[at].mask[child] != 0 && l.count() == 0 {
			below = max(below, depthOf(nodes, l.first()))
		}
	}
	return 1 + below
}

// boxItems returns the triangles that can be hit, and their leaves. Only triangles with the very same box share a leaf,
// as the halves of most walls do. A grazing ray may hit a triangle anywhere in its leaf's box, and so that box must not
// depend on what else is in the tree.
func boxItems(triangles []Triangle) (items []item, usable []int32) {
	items, usable = make([]item, 0, len(triangles)), make([]int32, 0, len(triangles))
	for i := range triangles {
		t := &triangles[i]
		if inRange := t.reach() < maxCoord; !inRange || t.Mask == 0 || areaVector(t.corners()) == (geom.Vec{}) {
			continue
		}
		box := cellOf(t)
		if last := len(items) - 1; last >= 0 && items[last].box == box && items[last].leaf.count() < largeLeaf {
			items[last].leaf++
			items[last].mask |= t.Mask
		} else {
			items = append(items, item{box, newLink(len(usable), 1), t.Mask})
		}
		usable = append(usable, int32(i))
	}
	return items, usable
}

// cellOf returns a box around a triangle, with a margin.
func cellOf(t *Triangle) (box cell) {
	var reach int32
	for axis := range 3 {
		a, b, c := int32(t.Corners[0][axis]*ticks), int32(t.Corners[1][axis]*ticks), int32(t.Corners[2][axis]*ticks)
		box.low[axis], box.high[axis] = min(a, b, c), max(a, b, c)
		reach += max(-box.low[axis], box.high[axis])
	}
	// One tick covers the truncation; the rest, the slack and the box test's rounding.
	margin := 2 + int32(float32(reach)*(8*slackPerUnit))
	for axis := range 3 {
		box.low[axis] -= margin
		box.high[axis] += margin
	}
	return box
}

// buildNodes splits the root, builds its children side by side and joins them
// in order.
func buildNodes(ctx context.Context, pool par.Pool, items []item) ([]node, error) {
	if len(items) == 0 {
		return make([]node, 1), nil
	}
	top := builder{items: items}
	parts, n := top.divide(part{end: len(items), box: boundsOf(items)})
	var subtrees [width]builder
	var root node
	err := pool.For(ctx, n, func(i int) {
		subtrees[i] = builder{items: items, nodes: make([]node, 0, parts[i].size()/4)}
		subtrees[i].setChild(&root, i, parts[i])
	})
	if err != nil {
		return nil, err
	}
	total := 1
	for i := range n {
		total += len(subtrees[i].nodes)
	}
	nodes := make([]node, 1, total)
	for i := range n {
		base := len(nodes)
		root.shift(i, base)
		nodes = append(nodes, subtrees[i].nodes...)
		for k := base; k < len(nodes); k++ {
			for child := range width {
				nodes[k].shift(child, base)
			}
		}
	}
	nodes[0] = root
	return nodes, nil
}

// shift renumbers a child that is a node.
func (n *node) shift(child, by int) {
	if n.links[child].count() == 0 {
		n.links[child] += newLink(by, 0)
	}
}

// builder grows one subtree. Builders share items, but each reorders only its own parts.
type builder struct {
	items []item
	nodes []node
	bins  [16]bin
}

// divide splits the largest piece of a part again and again, into the children of one node.
func (b *builder) divide(whole part) (parts [width]part, n int) {
	if whole.size() <= width {
		for i, it := range b.items[whole.start:whole.end] {
			parts[i] = part{whole.start + i, whole.start + i + 1, it.box}
		}
		return parts, whole.size()
	}
	parts[0] = whole
	for n = 1; n < width; {
		largest, most := -1, -1.0
		for i := range n {
			if area := parts[i].box.area(); parts[i].size() > 1 && area > most {
				largest, most = i, area
			}
		}
		if largest < 0 {
			break
		}
		parts[largest], parts[n] = b.split(parts[largest])
		n++
	}
	return parts, n
}

// setChild makes a part into a child of parent: a leaf, or a node with all below it.
func (b *builder) setChild(parent *node, child int, p part) {
	for axis := range 3 {
		parent.sides[axis][child] = float32(p.box.low[axis]) / ticks
		parent.sides[axis+3][child] = float32(p.box.high[axis]) / ticks
	}
	if p.size() == 1 {
		parent.links[child], parent.mask[child] = b.items[p.start].leaf, b.items[p.start].mask
		return
	}
	at := len(b.nodes)
	b.nodes = append(b.nodes, node{})
	parts, n := b.divide(p)
	// Blocked goes through the children in order. Leaves cost it least, and large ones stop the most rays.
	slices.SortStableFunc(parts[:n], func(a, b part) int {
		return cmp.Or(cmp.Compare(min(a.size(), 2), min(b.size(), 2)), cmp.Compare(b.box.area(), a.box.area()))
	})
	var inner node
	for i := range n {
		b.setChild(&inner, i, parts[i])
		parent.mask[child] |= inner.mask[i]
	}
	b.nodes[at] = inner
	parent.links[child] = newLink(at, 0)
}
