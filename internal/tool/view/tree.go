package view

import (
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/query"
)

// eachCell visits every node, and every leaf as -1 - its index, with the planes that it lies behind.
func (l *Snapshot) eachCell(visit func(child int32, bounds []geom.Plane)) {
	const margin = 8
	world := query.Box(l.Models[0].Min, l.Models[0].Max).Grow(margin).Planes()
	var descend func(child int32, bounds []geom.Plane)
	descend = func(child int32, bounds []geom.Plane) {
		visit(child, bounds)
		if child >= 0 {
			node := l.Nodes[child]
			descend(node.Children[0], append(bounds, l.Plane(node.Plane).Flip()))
			descend(node.Children[1], append(bounds, l.Plane(node.Plane)))
		}
	}
	descend(0, world[:])
}

// eachPiece cuts a winding up among the open leaves below a child.
func (l *Snapshot) eachPiece(child int32, w geom.Winding, visit func(leaf int32, piece geom.Winding)) {
	split := func(w geom.Winding, p geom.Plane) (front, back geom.Winding) { return w.Split(p, shapeEpsilon) }
	query.Clip(l.Compiled, child, w, split, func(leaf int32, piece geom.Winding) {
		if l.Leafs[leaf].Cluster >= 0 {
			visit(leaf, piece)
		}
	})
}

type portal struct {
	Leafs   [2]int32 `json:"leafs"`
	Polygon polygon  `json:"polygon"`
}

// portals returns the openings between leaves. The file does not hold them, but its tree implies them.
func (l *Snapshot) portals(struct{}) []portal {
	portals := []portal{}
	l.eachCell(func(child int32, bounds []geom.Plane) {
		if child < 0 {
			return
		}
		node := l.Nodes[child]
		l.eachPiece(node.Children[0], faceWithin(l.Plane(node.Plane), bounds), func(front int32, w geom.Winding) {
			l.eachPiece(node.Children[1], w, func(back int32, w geom.Winding) {
				portals = append(portals, portal{[2]int32{front, back}, polygonOf(w, geom.Vec{})})
			})
		})
	})
	return portals
}
