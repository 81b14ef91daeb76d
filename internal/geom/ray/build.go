package ray

import (
	"context"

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
	items := boxItems(triangles)
	nodes, err := buildNodes(ctx, pool, triangles, items)
	if err != nil {
		return nil, err
	}
	facets := make([]facet, len(items))
	err = pool.For(ctx, (len(items)+chunk-1)/chunk, func(c int) {
		for i := c * chunk; i < min(len(items), (c+1)*chunk); i++ {
			facets[i] = newFacet(&triangles[items[i].index], items[i].index)
		}
	})
	if err != nil {
		return nil, err
	}
	return &Tree{source: triangles, nodes: nodes, facets: facets, simd: HasSIMD() && depthOf(nodes, 0) <= maxDepth}, nil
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

// boxItems returns an item for each triangle that can be hit.
func boxItems(triangles []Triangle) []item {
	items := make([]item, 0, len(triangles))
	for i := range triangles {
		t := &triangles[i]
		reach := t.reach()
		if inRange := reach < maxCoord; !inRange || t.Mask == 0 || areaVector(t.corners()) == (geom.Vec{}) {
			continue
		}
		// One tick covers the truncation; the rest, the slack and the box test's rounding.
		margin := 2 + int32(reach*(8*slackPerUnit*ticks))
		it := item{index: int32(i)}
		for axis := range 3 {
			a, b, c := int32(t.Corners[0][axis]*ticks), int32(t.Corners[1][axis]*ticks), int32(t.Corners[2][axis]*ticks)
			it.box.low[axis], it.box.high[axis] = min(a, b, c)-margin, max(a, b, c)+margin
		}
		items = append(items, it)
	}
	return items
}

// buildNodes splits the root, builds its children side by side and joins them
// in order. It leaves items in the order of the leaves.
func buildNodes(ctx context.Context, pool par.Pool, triangles []Triangle, items []item) ([]node, error) {
	if len(items) == 0 {
		return make([]node, 1), nil
	}
	top := builder{triangles: triangles, items: items}
	parts, n := top.divide(part{end: len(items), box: boundsOf(items)})
	var subtrees [width]builder
	var root node
	err := pool.For(ctx, n, func(i int) {
		subtrees[i] = builder{triangles: triangles, items: items, nodes: make([]node, 0, parts[i].size()/8)}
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
	triangles []Triangle
	items     []item
	nodes     []node
	bins      [16]bin
}

// divide splits the largest piece of a part again and again, into the children of one node.
func (b *builder) divide(whole part) (parts [width]part, n int) {
	parts[0] = whole
	for n = 1; n < width; {
		largest, most := -1, -1.0
		for i := range n {
			if area := parts[i].box.area(); !parts[i].leaf && area > most {
				largest, most = i, area
			}
		}
		if largest < 0 {
			break
		}
		if left, right, ok := b.split(parts[largest]); ok {
			parts[largest], parts[n] = left, right
			n++
		} else {
			parts[largest].leaf = true
		}
	}
	return parts, n
}

// setChild makes a part into a child of parent: a leaf, or a node with all below it.
func (b *builder) setChild(parent *node, child int, p part) {
	for axis := range 3 {
		parent.sides[axis][child] = float32(p.box.low[axis]) / ticks
		parent.sides[axis+3][child] = float32(p.box.high[axis]) / ticks
	}
	if p.leaf || p.size() <= smallLeaf {
		parent.links[child] = newLink(p.start, p.size())
		for _, it := range b.items[p.start:p.end] {
			parent.mask[child] |= b.triangles[it.index].Mask
		}
		return
	}
	at := len(b.nodes)
	b.nodes = append(b.nodes, node{})
	parts, n := b.divide(p)
	var inner node
	for i := range n {
		b.setChild(&inner, i, parts[i])
		parent.mask[child] |= inner.mask[i]
	}
	b.nodes[at] = inner
	parent.links[child] = newLink(at, 0)
}
