package tree

import (
	"container/heap"
	"math"

	"github.com/gobsp/gobsp/internal/geom"
)

// A route is the result of a search outward from some points: for each leaf, the last step to it.
type route struct {
	cells *cells
	steps []step
}

type step struct {
	leaf, from int32
	// at is where the leaf is entered.
	at     geom.Vec
	length float64
}

// routesFrom finds short ways from the starts to every leaf, by the centres of the portals.
func (c *cells) routesFrom(starts []step, passable func(*portal) bool) route {
	r := route{c, make([]step, len(c.Leafs))}
	for i := range r.steps {
		r.steps[i].length = math.Inf(1)
	}
	queue := stepQueue(starts)
	heap.Init(&queue)
	for len(queue) > 0 {
		s := heap.Pop(&queue).(step)
		if r.reaches(s.leaf) {
			continue
		}
		r.steps[s.leaf] = s
		for _, p := range c.openings(s.leaf) {
			if next := p.beyond(s.leaf); next != void && !r.reaches(next) && passable(p) {
				at := p.winding.Center()
				heap.Push(&queue, step{next, s.leaf, at, s.length + at.Sub(s.at).Len()})
			}
		}
	}
	return r
}

func (r route) reaches(leaf int32) bool { return !math.IsInf(r.steps[leaf].length, 1) }

// stepsTo returns the way from a start to a leaf.
func (r route) stepsTo(leaf int32) []step {
	if leaf == void {
		return nil
	}
	return append(r.stepsTo(r.steps[leaf].from), r.steps[leaf])
}

// lineTo returns the points of the way from a start to a point in a leaf.
func (r route) lineTo(leaf int32, end geom.Vec) []geom.Vec {
	var line []geom.Vec
	for _, s := range r.stepsTo(leaf) {
		line = append(line, s.at)
	}
	return append(line, end)
}

func arrays(line []geom.Vec) [][3]float64 {
	out := make([][3]float64, len(line))
	for i, p := range line {
		out[i] = p.Array()
	}
	return out
}

type stepQueue []step

func (q stepQueue) Len() int           { return len(q) }
func (q stepQueue) Less(i, j int) bool { return q[i].length < q[j].length }
func (q stepQueue) Swap(i, j int)      { q[i], q[j] = q[j], q[i] }
func (q *stepQueue) Push(s any)        { *q = append(*q, s.(step)) }

func (q *stepQueue) Pop() any {
	last := (*q)[len(*q)-1]
	*q = (*q)[:len(*q)-1]
	return last
}
