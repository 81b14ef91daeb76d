package verify

import (
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/query"
	"github.com/gobsp/gobsp/trace"
)

// checkTraces compares traces through the tree with brute force over all brushes and patches.
func checkTraces(c *checker) {
	const quickTraces, fullTraces = 32, 10_000
	if !c.full {
		c.traceFromLeafBoxes(quickTraces)
		return
	}
	open := c.openCells()
	for i := range min(fullTraces, 200*len(open)) {
		from := open[c.random.IntN(len(open))].sample(c.random)
		q := line(from, from)
		if i%2 == 1 {
			q = c.PlayerMove(q.From, q.To)
		}
		q.To = from.AddScaled(c.direction(), [...]float64{64, 512, 4096}[i%3]).Array32()
		c.compareTrace(q)
	}
}

// traceFromLeafBoxes is the quick form. It needs no leaf shapes, and its short lines make few patches build their collision.
func (c *checker) traceFromLeafBoxes(count int) {
	for range count {
		leaf := &c.Leafs[c.random.IntN(len(c.Leafs))]
		if from := query.Box(leaf.Min, leaf.Max).Center(); c.IsOpen(from) {
			c.compareTrace(line(from, from.AddScaled(c.direction(), 128)))
		}
	}
}

func (c *checker) compareTrace(q trace.Query) {
	missed, ok := c.missedBy(q)
	if !ok || !survivesJitter(func(shift geom.Vec) bool {
		moved := q
		moved.From, moved.To = geom.FromArray(q.From).Add(shift).Array32(), geom.FromArray(q.To).Add(shift).Array32()
		_, ok := c.missedBy(moved)
		return ok
	}) {
		return
	}
	where := at(geom.FromArray(missed.End)).shownBy(q)
	if missed.Surface < 0 {
		c.fail("bsp-trace", where, "a trace through the tree passes through brush %d", missed.Brush)
	} else if c.full {
		c.fail("bsp-trace-patch", where, "a trace through the tree passes through patch %d", missed.Surface)
	}
}

// missedBy returns the hit of brute force, if the trace through the tree goes on past it.
func (l *subject) missedBy(q trace.Query) (trace.Result, bool) {
	brute, tree := l.World.TraceModel(q, trace.Placement{}), l.World.Trace(q)
	hit := geom.FromArray(brute.End)
	past := hit.Sub(geom.FromArray(tree.End)).Dot(geom.FromArray(brute.Plane.Normal))
	if brute.StartSolid || tree.Fraction <= brute.Fraction || past <= geom.VerifySlack {
		return brute, false
	}
	if brute.Surface >= 0 {
		// Solid leafs list no patches, and facets stray from the curve that is listed.
		return brute, l.IsClear(hit)
	}
	return brute, true
}
