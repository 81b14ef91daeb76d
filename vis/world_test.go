package vis

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/handover"
)

// cell is a node of a tree of convex cells. A leaf has no children, and is solid if its cluster is -1.
type cell struct {
	plane       geom.Plane
	front, back *cell
	cluster     int32
}

// world is a box cut into cells, with the portals between the open ones.
type world struct {
	root    *cell
	bounds  geom.Box
	portals handover.Portals
}

// cutter chooses the plane that divides the cell around some points, or else says if the cell is solid.
type cutter func(points []geom.Vec) (plane geom.Plane, divide, solid bool)

func newWorld(bounds geom.Box, points []geom.Vec, cut cutter) *world {
	w := &world{bounds: bounds}
	var walls []geom.Plane
	for axis := range 3 {
		walls = append(walls, geom.Plane{Normal: geom.Axis(axis), Dist: bounds.Max.At(axis)},
			geom.Plane{Normal: geom.Axis(axis), Dist: bounds.Min.At(axis)}.Flip())
	}
	w.root = w.grow(points, walls, cut)
	return w
}

func (w *world) grow(points []geom.Vec, walls []geom.Plane, cut cutter) *cell {
	plane, divide, solid := cut(points)
	if !divide {
		if solid {
			return &cell{cluster: -1}
		}
		w.portals.Clusters++
		return &cell{cluster: int32(w.portals.Clusters - 1)}
	}
	side := func(outward geom.Plane) *cell {
		inside := slices.DeleteFunc(slices.Clone(points), func(p geom.Vec) bool { return outward.Distance(p) >= 0 })
		return w.grow(inside, append(slices.Clip(walls), outward), cut)
	}
	c := &cell{plane: plane, front: side(plane.Flip()), back: side(plane)}
	face := geom.BaseWinding(plane)
	for _, wall := range walls {
		face = face.Behind(wall, 1e-6)
	}
	c.front.eachPiece(face, func(front int32, piece geom.Winding) {
		c.back.eachPiece(piece, func(back int32, piece geom.Winding) {
			piece = slices.Clone(piece)
			for i := range piece {
				piece[i] = geom.FromArray(piece[i].Array32())
			}
			w.portals.Portals = append(w.portals.Portals, handover.Portal{Winding: piece, Front: front, Back: back})
		})
	})
	return c
}

func (c *cell) eachPiece(face geom.Winding, visit func(cluster int32, piece geom.Winding)) {
	switch {
	case face == nil:
	case c.front != nil:
		front, back := face.Split(c.plane, 1e-6)
		c.front.eachPiece(front, visit)
		c.back.eachPiece(back, visit)
	case c.cluster >= 0:
		visit(c.cluster, face)
	}
}

// along appends the clusters that a line crosses, in order, with -1 for each solid cell.
func (c *cell) along(a, b geom.Vec, clusters []int32) []int32 {
	if c.front == nil {
		return append(clusters, c.cluster)
	}
	da, db := c.plane.Distance(a), c.plane.Distance(b)
	near, far := c.front, c.back
	if da < 0 {
		near, far = far, near
	}
	if da < 0 == (db < 0) {
		return near.along(a, b, clusters)
	}
	middle := a.Lerp(b, da/(da-db))
	return far.along(middle, b, near.along(a, middle, clusters))
}

func (w *world) clusterAt(p geom.Vec) int32 { return w.root.along(p, p, nil)[0] }

func pointIn(b geom.Box, random *rand.Rand) geom.Vec {
	return b.Min.Add(b.Size().Mul(geom.V(random.Float64(), random.Float64(), random.Float64())))
}

// cave returns random cells, of which some are solid. A share of the planes are slanted.
func cave(seed uint64, cells int, slanted float64, corner geom.Vec) *world {
	random := rand.New(rand.NewPCG(seed, 1))
	bounds := geom.Box{Min: corner, Max: corner.Add(geom.V(4096, 4096, 1024))}
	points := make([]geom.Vec, cells)
	for i := range points {
		points[i] = pointIn(bounds, random)
	}
	return newWorld(bounds, points, func(points []geom.Vec) (geom.Plane, bool, bool) {
		if len(points) < 2 {
			return geom.Plane{}, false, random.Float64() < 0.4
		}
		normal := geom.Axis(points[0].Sub(points[1]).MajorAxis())
		if random.Float64() < slanted {
			normal = points[0].Sub(points[1]).Unit()
		}
		return geom.Plane{Normal: normal, Dist: normal.Dot(points[0].Lerp(points[1], 0.5))}, true, false
	})
}

// floorPlan returns a world with a cell for each letter, solid for '#'. The cells are 128 units high
// and deep, and as wide as given, or else 128.
func floorPlan(widths map[int]float64, rows ...string) *world {
	edges := []float64{0}
	for column := range len(rows[0]) {
		edges = append(edges, edges[column]+cmp.Or(widths[column], 128))
	}
	var points []geom.Vec
	for row := range rows {
		for column := range len(rows[0]) {
			points = append(points, geom.V((edges[column]+edges[column+1])/2, float64(row)*128+64, 64))
		}
	}
	bounds := geom.Box{Max: geom.V(edges[len(edges)-1], float64(len(rows))*128, 128)}
	return newWorld(bounds, points, func(points []geom.Vec) (geom.Plane, bool, bool) {
		box := geom.BoxOf(points)
		left, _ := slices.BinarySearch(edges, box.Min.X)
		right, _ := slices.BinarySearch(edges, box.Max.X)
		top, bottom := int(box.Min.Y/128), int(box.Max.Y/128)
		if right-left > bottom-top {
			return geom.Plane{Normal: geom.Axis(0), Dist: edges[(left+right)/2]}, true, false
		}
		return geom.Plane{Normal: geom.Axis(1), Dist: float64((top+bottom)/2+1) * 128}, top < bottom, rows[top][left-1] == '#'
	})
}
