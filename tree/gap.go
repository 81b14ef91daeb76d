package tree

import (
	"math"

	"github.com/gobsp/gobsp/internal/geom"
)

// minimumCut finds, by maximum flow, the set of portals of least total size that parts the sources from the
// goals, and marks the leaves on the sources' side. That cut is the gap that a mapper has to close, whereas the narrowest
// portal on the way there is often a sliver in the middle of a room.
func (c *cells) minimumCut(sources []int32, goal func(leaf int32) bool, passable func(*portal) bool, size func(*portal) float64) []bool {
	// A few augmenting paths saturate a real gap. A wide open map could take very many, and has no single gap.
	const mostPaths = 2000
	flow := make([]float64, len(c.portals)) // from front to back
	spare := func(i, from int32) float64 {
		if c.portals[i].front == from {
			return size(&c.portals[i]) - flow[i]
		}
		return size(&c.portals[i]) + flow[i]
	}
	near, via := make([]bool, len(c.Leafs)), make([]int32, len(c.Leafs))
	search := func() (last, end int32, found bool) {
		clear(near)
		queue := append([]int32(nil), sources...)
		for _, leaf := range sources {
			near[leaf], via[leaf] = true, -1
		}
		for n := 0; n < len(queue); n++ {
			for i, p := range c.openings(queue[n]) {
				switch next := p.beyond(queue[n]); {
				case spare(i, queue[n]) < geom.Rounding || !passable(p):
				case goal(next):
					return i, queue[n], true
				case next != void && !near[next]:
					near[next], via[next] = true, i
					queue = append(queue, next)
				}
			}
		}
		return 0, 0, false
	}
	for range mostPaths {
		last, end, found := search()
		if !found {
			break
		}
		along := func(visit func(i, from int32)) {
			visit(last, end)
			for leaf := end; via[leaf] >= 0; {
				i := via[leaf]
				leaf = c.portals[i].beyond(leaf)
				visit(i, leaf)
			}
		}
		amount := math.Inf(1)
		along(func(i, from int32) { amount = min(amount, spare(i, from)) })
		along(func(i, from int32) {
			if c.portals[i].front == from {
				flow[i] += amount
			} else {
				flow[i] -= amount
			}
		})
	}
	return near
}

// gapAt returns the bounds of the connected part of a cut that is nearest to a point.
func (c *cells) gapAt(near []bool, point geom.Vec, passable func(*portal) bool) geom.Box {
	var pieces []geom.Box
	gap, least := geom.Box{Min: point, Max: point}, math.Inf(1)
	for leaf := range int32(len(c.Leafs)) {
		if !near[leaf] {
			continue
		}
		for _, p := range c.openings(leaf) {
			if other := p.beyond(leaf); passable(p) && (other == void || !near[other]) {
				pieces = append(pieces, p.winding.Bounds())
				if distance := p.winding.Center().Sub(point).Len(); distance < least {
					gap, least = p.winding.Bounds(), distance
				}
			}
		}
	}
	for before := geom.EmptyBox(); gap != before; {
		before = gap
		for _, piece := range pieces {
			if piece.Overlaps(before.Grow(geom.OnPlane)) {
				gap = gap.Union(piece)
			}
		}
	}
	return gap
}

// crossing returns the point at which a path last crosses a cut. The path must end on the cut's near side.
func crossing(way []step, near []bool) geom.Vec {
	i := len(way) - 1
	for i > 0 && near[way[i-1].leaf] {
		i--
	}
	return way[i].at
}

func areaOf(p *portal) float64 { return p.area }
