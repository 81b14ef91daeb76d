package tree

import (
	"context"
	"iter"
	"slices"

	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/handover"
	"github.com/gobsp/gobsp/internal/handover/space"
	"github.com/gobsp/gobsp/internal/par"
)

// cells is a tree together with the polygons between its leaves.
type cells struct {
	*space.Tree
	origins []nodeOrigin
	portals []portal
	// centers holds a point well inside each leaf.
	centers []geom.Vec
	// The portals of leaf i are links[firstLink[i]:firstLink[i+1]].
	links, firstLink []int32
}

type nodeOrigin struct {
	parent int32
	hint   bool
}

// void is the leaf index that stands for all space outside the root's cell.
const void = -1

// A portal is the polygon that two leaves share.
type portal struct {
	winding     geom.Winding
	area        float64
	front, back int32
	// node is -1 on the sides of the root's cell.
	node int32
	tiny bool
	// An areaportal divides areas, and an antiportal blocks sight too.
	areaPortal, antiPortal bool
}

func (p *portal) beyond(leaf int32) int32 { return p.front + p.back - leaf }

func (c *cells) findPortals(ctx context.Context, bounds geom.Box, pool par.Pool) error {
	const nodesPerJob = 32
	found := make([][]portal, 1+(len(c.Nodes)+nodesPerJob-1)/nodesPerJob)
	walls := bounds.Planes()
	err := par.ForScratch(ctx, pool, len(found), func(f *portalFinder, job int) {
		f.cells, f.walls, f.found = c, walls, f.found[:0]
		f.cutter.Tree, f.cutter.Epsilon = c.Tree, geom.Rounding
		if job == 0 {
			f.aroundRoot()
		}
		for node := job * nodesPerJob; node < min((job+1)*nodesPerJob, len(c.Nodes)); node++ {
			f.onNode(int32(node))
		}
		found[job] = slices.Clone(f.found)
	})
	if err != nil {
		return err
	}
	c.portals = slices.Concat(found...)
	c.linkLeafs()
	c.centers = make([]geom.Vec, len(c.Leafs))
	return par.ForSmall(ctx, pool, len(c.Leafs), func(_ *struct{}, leaf int) { c.measureLeaf(int32(leaf)) })
}

type portalFinder struct {
	cells         *cells
	walls         [6]geom.Plane
	cutter        space.Cutter
	kept          geom.Arena
	fronts, backs []space.Part
	found         []portal
}

func (f *portalFinder) inRoot(w geom.Winding) geom.Winding {
	for _, wall := range f.walls {
		w = f.cutter.Arena.Behind(w, wall, geom.Rounding)
	}
	return w
}

func (f *portalFinder) aroundRoot() {
	for _, wall := range f.walls {
		for _, part := range f.cutter.Cut(nil, 0, f.inRoot(geom.BaseWinding(wall)), wall.Normal.Neg()) {
			f.add(part.Winding, void, part.Leaf, -1)
		}
	}
}

// onNode takes the section of the node's plane through its cell, and cuts it along both subtrees.
func (f *portalFinder) onNode(at int32) {
	nodes, arena := f.cells.Nodes, &f.cutter.Arena
	arena.Reset()
	node := &nodes[at]
	section := geom.BaseWinding(node.Plane)
	for child := at; child > 0 && section != nil; {
		parent := f.cells.origins[child].parent
		wall := nodes[parent].Plane
		if nodes[parent].Children[0] == child {
			wall = wall.Flip()
		}
		section, child = arena.Behind(section, wall, geom.Rounding), parent
	}
	section = f.inRoot(section)
	if section == nil {
		return
	}
	f.fronts = f.cutter.Cut(f.fronts[:0], node.Children[0], section, node.Plane.Normal)
	for _, front := range f.fronts {
		f.backs = f.cutter.Cut(f.backs[:0], node.Children[1], front.Winding, node.Plane.Normal.Neg())
		for _, back := range f.backs {
			f.add(back.Winding, front.Leaf, back.Leaf, at)
		}
	}
}

func (f *portalFinder) add(w geom.Winding, front, back, node int32) {
	if area := w.Area(); area > 0 {
		f.found = append(f.found, portal{winding: f.kept.Copy(w), area: area, front: front, back: back, node: node, tiny: w.Tiny()})
	}
}

// measureLeaf gives a leaf its bounds and its centre.
func (c *cells) measureLeaf(at int32) {
	leaf, area := &c.Leafs[at], 0.0
	var center geom.Vec
	for _, i := range c.portalsOf(at) {
		p := &c.portals[i]
		leaf.Bounds, leaf.Rim = leaf.Bounds.Union(p.winding.Bounds()), leaf.Rim || p.front == void
		center, area = center.Add(p.winding.Center().Scale(p.area)), area+p.area
	}
	if area > 0 {
		c.centers[at] = center.Scale(1 / area)
	}
}

// linkLeafs gives each leaf its list of portals.
func (c *cells) linkLeafs() {
	c.firstLink = make([]int32, len(c.Leafs)+1)
	for i := range c.portals {
		for _, at := range [2]int32{c.portals[i].front, c.portals[i].back} {
			if at != void {
				c.firstLink[at+1]++
			}
		}
	}
	for i := range c.Leafs {
		c.firstLink[i+1] += c.firstLink[i]
	}
	c.links = make([]int32, c.firstLink[len(c.Leafs)])
	next := slices.Clone(c.firstLink)
	for i := range c.portals {
		for _, at := range [2]int32{c.portals[i].front, c.portals[i].back} {
			if at != void {
				c.links[next[at]] = int32(i)
				next[at]++
			}
		}
	}
}

func (c *cells) portalsOf(leaf int32) []int32 { return c.links[c.firstLink[leaf]:c.firstLink[leaf+1]] }

// openings yields the portals through which a leaf meets an open leaf or the void.
func (c *cells) openings(leaf int32) iter.Seq2[int32, *portal] {
	return func(yield func(int32, *portal) bool) {
		for _, i := range c.portalsOf(leaf) {
			p := &c.portals[i]
			if other := p.beyond(leaf); !p.tiny && (other == void || c.Leafs[other].Open) && !yield(i, p) {
				return
			}
		}
	}
}

// handOver returns the portals as vis takes them.
func (c *cells) handOver() *handover.Portals {
	out := &handover.Portals{}
	var arena geom.Arena
	cluster := func(leaf int32) int32 {
		if leaf == void {
			return -1
		}
		return c.Leafs[leaf].Cluster
	}
	for i := range c.Leafs {
		out.Clusters = max(out.Clusters, int(c.Leafs[i].Cluster)+1)
	}
	for i := range c.portals {
		p := &c.portals[i]
		front, back := cluster(p.front), cluster(p.back)
		if p.tiny || front < 0 && back < 0 {
			continue
		}
		w := arena.Copy(p.winding)
		for j, v := range w {
			w[j] = geom.FromArray(v.Array32())
		}
		if front >= 0 && back >= 0 && !p.antiPortal {
			out.Portals = append(out.Portals, handover.Portal{Winding: w, Front: front, Back: back, Hint: c.origins[p.node].hint})
			continue
		}
		if front >= 0 {
			out.Walls = append(out.Walls, handover.Wall{Winding: w, Cluster: front})
		}
		if back >= 0 {
			out.Walls = append(out.Walls, handover.Wall{Winding: w.Reversed(), Cluster: back})
		}
	}
	return out
}
