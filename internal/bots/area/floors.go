package area

import (
	"context"
	"slices"

	"github.com/gobsp/gobsp/internal/bots/space"
	"github.com/gobsp/gobsp/internal/bots/world"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/par"
)

// A floor is a flat, convex piece of a leaf's underside with solid below it.
type floor struct {
	leaf    int32
	outline geom.Winding
	plane   geom.Plane
	// size is the area as seen from above.
	size float64
}

// heightAt returns the Z of the floor's plane above or below a point.
func (f *floor) heightAt(p geom.Vec) float64 { return p.Z - f.plane.Distance(p)/f.plane.Normal.Z }

func shifted(arena *geom.Arena, w geom.Winding, by geom.Vec) geom.Winding {
	w = arena.Copy(w)
	for i := range w {
		w[i] = w[i].Add(by)
	}
	return w
}

// findFloors returns the floors, and a tree in which those of each dry leaf form a convex whole.
func findFloors(ctx context.Context, given *space.Tree, pool par.Pool, floorNormal float64) (*space.Tree, []floor, error) {
	type scratch struct {
		passing, kept geom.Arena
		plan          planner
	}
	found := make([]*division, len(given.Leaves))
	err := par.ForScratch(ctx, pool, len(found), func(s *scratch, i int) {
		var floors []floor
		s.passing.Reset()
		for _, face := range given.Leaves[i].Faces {
			normal := face.AreaVector().Unit()
			if normal.Z < floorNormal {
				continue
			}
			given.Clip(&s.passing, shifted(&s.passing, face, geom.Vec{Z: -nudge}), func(leaf int32, piece geom.Winding) {
				if size := piece.AreaVector().Z; leaf == 0 && size > smallestFloor {
					floors = append(floors, floor{0, shifted(&s.kept, piece, geom.Vec{Z: nudge}), geom.Plane{Normal: normal, Dist: normal.Dot(face[0])}, size})
				}
			})
		}
		switch {
		case floors == nil:
		case given.Leaves[i].Fill.Has(world.Liquid):
			found[i] = &division{floors: floors}
		default:
			found[i] = s.plan.divide(floors)
		}
	})
	if err != nil {
		return nil, nil, err
	}
	g := grafter{tree: &space.Tree{Root: given.Root, Nodes: slices.Clone(given.Nodes), Leaves: slices.Clone(given.Leaves)}}
	for i := range given.Nodes {
		for side, child := range given.Nodes[i].Children {
			if child < 0 && found[-child] != nil {
				root := g.graft(found[-child], int32(-child))
				g.tree.Nodes[i].Children[side] = root
			}
		}
	}
	return g.tree, g.floors, nil
}

// A division is a leaf's floors, or an upright plane with a division on either side.
type division struct {
	floors []floor
	plane  geom.Plane
	sides  [2]*division
}

// divide cuts floors apart until those that stay together form a convex whole.
func (p *planner) divide(floors []floor) *division {
	if len(floors) == 0 {
		return &division{}
	}
	size := 0.0
	p.points = p.points[:0]
	for _, f := range floors {
		size, p.points = size+f.size, append(p.points, f.outline...)
	}
	if box := p.points.Bounds(); max(box.Size().X, box.Size().Y) > widestFloor {
		axis := Flat(box.Size()).MajorAxis()
		return p.cut(floors, geom.Plane{Normal: geom.Axis(axis), Dist: box.Center().At(axis)})
	}
	if len(floors) == 1 {
		return &division{floors: floors}
	}
	if outline := p.hull(); outline.AreaVector().Z <= size+leafDent {
		return &division{floors: fused(floors, outline)}
	}
	if plane, found := bestCut(floors); found {
		return p.cut(floors, plane)
	}
	return &division{floors: floors}
}

func (p *planner) cut(floors []floor, plane geom.Plane) *division {
	var halves [2][]floor
	for _, f := range floors {
		front, back := f.outline.Split(plane, geom.Rounding)
		for side, piece := range [2]geom.Winding{front, back} {
			if size := piece.AreaVector().Z; size > smallestFloor {
				halves[side] = append(halves[side], floor{0, piece, f.plane, size})
			}
		}
	}
	return &division{plane: plane, sides: [2]*division{p.divide(halves[0]), p.divide(halves[1])}}
}

// fused returns one floor for several that lie in one plane within an outline.
func fused(floors []floor, outline geom.Winding) []floor {
	if len(outline) < 3 || slices.ContainsFunc(floors, func(f floor) bool { return f.plane != floors[0].plane }) {
		return floors
	}
	return []floor{{0, slices.Clone(outline), floors[0].plane, outline.AreaVector().Z}}
}

// bestCut returns the upright plane through a long edge that has floors on both sides and cuts few.
func bestCut(floors []floor) (best geom.Plane, found bool) {
	bestWorth := 0.0
	for _, f := range floors {
		for i, a := range f.outline {
			edge := Flat(f.outline[(i+1)%len(f.outline)].Sub(a))
			length := edge.Len()
			if length <= max(bestWorth, geom.ShortEdge) {
				continue
			}
			plane := geom.Plane{Normal: outward(edge)}
			plane.Dist = plane.Normal.Dot(a)
			var count [geom.Across + 1]int
			for _, other := range floors {
				count[other.outline.SideOf(plane, geom.OnPlane)]++
			}
			worth := length / float64(1+2*count[geom.Across])
			if count[geom.Front]+count[geom.Across] > 0 && count[geom.Back] > 0 && worth > bestWorth {
				best, bestWorth = plane, worth
			}
		}
	}
	return best, bestWorth > 0
}

// outward returns the level direction that leads out of an outline across one of its edges.
func outward(edge geom.Vec) geom.Vec { return geom.Vec{X: 0 - edge.Y, Y: edge.X}.Unit() }

// A grafter puts divisions into a tree, and lists their floors.
type grafter struct {
	tree   *space.Tree
	floors []floor
}

func (g *grafter) graft(d *division, leaf int32) space.Ref {
	if d.sides[0] == nil {
		for _, f := range d.floors {
			f.leaf = leaf
			g.floors = append(g.floors, f)
		}
		return space.Ref(-leaf)
	}
	t := g.tree
	node, twin := len(t.Nodes), int32(len(t.Leaves))
	t.Nodes, t.Leaves = append(t.Nodes, space.Node{Plane: d.plane}), append(t.Leaves, t.Leaves[leaf])
	children := [2]space.Ref{g.graft(d.sides[0], leaf), g.graft(d.sides[1], twin)}
	t.Nodes[node].Children = children
	return space.Ref(node)
}
