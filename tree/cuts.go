package tree

import (
	"github.com/gobsp/gobsp/tree/internal/cut"
)

// cutClusters returns the tree with its open leaves divided wherever that takes triangles out of view.
func (b *builder) cutClusters(c *cells) (*cells, error) {
	var openings []cut.Opening
	for i := range c.portals {
		if p := &c.portals[i]; !p.tiny && p.front != void && c.Leafs[p.front].Open && c.Leafs[p.back].Open {
			openings = append(openings, cut.Opening{Winding: p.winding, Leafs: [2]int32{p.front, p.back}})
		}
	}
	cuts, err := cut.Choose(b.ctx, b.scene, c.Tree, openings, b.pool)
	if len(cuts) == 0 {
		return c, err
	}
	// slots says, for each leaf, where a node that divides it is to be stored.
	slots := make([]**buildNode, len(c.Leafs))
	nodes := make([]buildNode, len(c.Nodes))
	for i, node := range c.Nodes {
		nodes[i] = buildNode{plane: node.Plane, hint: c.origins[i].hint}
		for side, child := range node.Children {
			if child >= 0 {
				nodes[i].children[side] = &nodes[child]
			} else {
				slots[^child] = &nodes[i].children[side]
			}
		}
	}
	for _, cut := range cuts {
		node := &buildNode{plane: cut.Plane, hint: true}
		*slots[cut.Leaf] = node
		slots[cut.Leaf] = &node.children[0]
		slots = append(slots, &node.children[1])
	}
	divided, err := b.cellsOf(&nodes[0])
	if err != nil {
		return nil, err
	}
	for i, center := range divided.centers {
		divided.Leafs[i].Open = !divided.Leafs[i].Bounds.Empty() && c.Leafs[c.LeafAt(center)].Open
	}
	divided.closeSlivers(b.scene.Seeds)
	return divided, nil
}
