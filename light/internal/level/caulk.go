package level

import (
	"slices"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/query"
)

// Caulk returns the undrawn faces between solid leaves and open space. Together with the drawn faces they enclose all
// that is solid, so triangles alone can cast its shadows.
func (g *Geometry) Caulk() []geom.Winding {
	w := caulkWalk{Geometry: g}
	w.node(0)
	return w.found
}

type caulkWalk struct {
	*Geometry
	arena geom.Arena
	// cell is the planes around the current node's space, facing outward.
	cell  []geom.Plane
	found []geom.Winding
}

// node cuts a node's plane down to its cell, and then into the parts that lie between each two leaves.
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
	split := func(part geom.Winding, by geom.Plane) (front, back geom.Winding) {
		return w.arena.Split(part, by, geom.SameDistance)
	}
	query.Clip(w.compiled(), node.Children[0], face, split, func(frontLeaf int32, part geom.Winding) {
		query.Clip(w.compiled(), node.Children[1], part, split, func(backLeaf int32, part geom.Winding) {
			if front, back := &w.File.Leafs[frontLeaf], &w.File.Leafs[backLeaf]; front.Cluster >= 0 && back.Cluster < 0 {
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

// undrawn keeps the parts of a solid leaf's face that lie on nodraw sides of its brushes.
func (w *caulkWalk) undrawn(solid *bsp.Leaf, face geom.Winding, plane geom.Plane) {
	for _, brush := range query.Part(w.File.LeafBrushes, solid.Brushes) {
		sides := query.Part(w.File.Sides, w.File.Brushes[brush].Sides)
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
		// The part is moved a little into the solid, so that it never hides a drawn face in the same plane.
		sunk := make(geom.Winding, len(part))
		for i, p := range part {
			sunk[i] = p.AddScaled(plane.Normal, -geom.VertexGrid)
		}
		w.found = append(w.found, sunk)
	}
}
