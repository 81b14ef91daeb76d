package level

import (
	"slices"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/geom"
)

// Caulk returns the undrawn faces of solid leaves, facing open space. With the drawn faces they
// make the whole skin of the solid, so triangles alone can cast its shadows.
func (l *Level) Caulk() []geom.Winding {
	if len(l.File.Nodes) == 0 {
		return nil
	}
	w := caulkWalk{Level: l}
	w.node(0)
	return w.found
}

type caulkWalk struct {
	*Level
	arena geom.Arena
	// cell bounds the current node, facing outward.
	cell  []geom.Plane
	found []geom.Winding
}

func (w *caulkWalk) node(index int32) {
	if index < 0 {
		return
	}
	node := &w.File.Nodes[index]
	plane := w.planes[node.Plane]
	w.arena.Reset()
	face := geom.BaseWinding(plane)
	for _, wall := range slices.Backward(w.cell) {
		face = w.arena.Behind(face, wall, geom.Rounding)
	}
	w.leaves(node.Children[0], face, func(front *bsp.Leaf, part geom.Winding) {
		w.leaves(node.Children[1], part, func(back *bsp.Leaf, part geom.Winding) {
			if front.Cluster >= 0 && back.Cluster < 0 {
				w.undrawn(back, part, plane)
			} else if front.Cluster < 0 && back.Cluster >= 0 {
				w.undrawn(front, part.Reversed(), plane.Flip())
			}
		})
	})
	for child, wall := range [2]geom.Plane{plane.Flip(), plane} {
		w.cell = append(w.cell, wall)
		w.node(node.Children[child])
		w.cell = w.cell[:len(w.cell)-1]
	}
}

// leaves shows visit each part of a face with the leaf that it falls in.
func (w *caulkWalk) leaves(index int32, face geom.Winding, visit func(*bsp.Leaf, geom.Winding)) {
	switch {
	case face == nil:
	case index < 0:
		visit(&w.File.Leafs[-1-index], face)
	default:
		node := &w.File.Nodes[index]
		front, back := w.arena.Split(face, w.planes[node.Plane], geom.SameDistance)
		w.leaves(node.Children[0], front, visit)
		w.leaves(node.Children[1], back, visit)
	}
}

// undrawn keeps the parts of a solid leaf's face that lie on nodraw sides of its brushes.
func (w *caulkWalk) undrawn(solid *bsp.Leaf, face geom.Winding, plane geom.Plane) {
	for _, brush := range w.File.LeafBrushes[solid.Brushes.First:solid.Brushes.End()] {
		sides := w.sides(w.File.Brushes[brush])
		at := slices.IndexFunc(sides, func(s bsp.Side) bool { return w.planes[s.Plane] == plane })
		if at < 0 || w.shaders[sides[at].Shader].Compile&(game.NoDraw|game.SeeThrough) != game.NoDraw {
			continue
		}
		part := face
		for i, side := range sides {
			if i != at && part != nil {
				part = w.arena.Behind(part, w.planes[side.Plane], geom.OnPlane)
			}
		}
		// Sunk a little, it never hides a drawn face in the same plane.
		sunk := make(geom.Winding, len(part))
		for i, p := range part {
			sunk[i] = p.AddScaled(plane.Normal, -geom.VertexGrid)
		}
		w.found = append(w.found, sunk)
	}
}
