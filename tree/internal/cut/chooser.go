package cut

import "github.com/gobsp/gobsp/internal/geom"

// A proposal is the best cut of one cell.
type proposal struct {
	plane  geom.Plane
	saving float64
	// cost is the cell's players times the triangles that it sees.
	cost float64
	// pairs is how many more pairs of cells will see each other.
	pairs int
}

// A view is the part of the cell at hand from which a cell or a surface has been seen.
type view struct {
	extent
	lines int32
	// sample is a span in the cell that is seen. A surface has none.
	sample int32
}

// views has a view for each cell or surface, of which few are in use.
type views struct {
	of   []view
	used []int32
}

func (v *views) reset(count int) {
	for _, i := range v.used {
		v.of[i] = view{}
	}
	v.of, v.used = append(v.of, make([]view, count-len(v.of))...), v.used[:0]
}

func (v *views) add(i int32, e *extent, sample int32) {
	view := &v.of[i]
	if view.lines == 0 {
		v.used, view.sample = append(v.used, i), sample
	}
	view.lines++
	view.add(e)
}

// A chooser finds the best cut of a cell. It holds one worker's memory.
type chooser struct {
	slicer slicer
	// ends are where the lines enter and leave the cell.
	ends            []geom.Vec
	cells, surfaces views
	seeing, seen    tally
	hidden          []hiddenView
	walker          walker
	// next is the last of the ends that a view was tested from.
	next int
}

// A choice is a way to divide a cell into runs of slabs.
type choice struct {
	direction int
	runs      []run
	saving    float64
}

// propose finds the plane that most lowers the cost of what a cell sees and of what sees it.
func (ch *chooser) propose(l *level, leaf int32, spans []int32) (best proposal) {
	c := &l.cells[leaf]
	if len(spans) == 0 || len(c.players) == 0 && len(c.points) == 0 {
		return best
	}
	ch.look(l, spans)
	best.pairs = len(ch.cells.used)
	ch.seeing, ch.seen = tally{}, tally{}
	if len(c.players) > 0 {
		best.cost = float64(c.weight * ch.weighSeeing(l, c, &ch.seeing))
	}
	if len(c.points) > 0 {
		ch.weighSeen(l, c, &ch.seen)
	}
	for _, choice := range ch.choices() {
		if choice.saving <= best.saving {
			continue
		}
		if saving := float64(choice.saving * ch.confirmed(l, c, choice)); saving > best.saving {
			best.saving, best.plane = saving, ch.slicer.plane(choice.direction, choice.runs[0].last)
		}
	}
	return best
}

// choices returns the best way to make two parts, and the best to make three. A corridor that sees the same
// from both ends gains nothing from one cut, so the first of two is credited with half of what they save.
func (ch *chooser) choices() (best [2]choice) {
	const axes = 3
	for d := range directions {
		var savings byRun
		ch.seeing.addSavings(&savings, d)
		ch.seen.addSavings(&savings, d)
		weight := 1.0
		if d >= axes {
			weight = slantWeight
		}
		for a := range ch.slicer[d].count {
			if saving := weight * (savings[0][a] + savings[a+1][slabs-1]); saving > best[0].saving {
				best[0] = choice{d, []run{{0, a}, {a + 1, slabs - 1}}, saving}
			}
			for b := a + 1; b < ch.slicer[d].count; b++ {
				if saving := weight * (savings[0][a] + savings[a+1][b] + savings[b+1][slabs-1]) / 2; saving > best[1].saving {
					best[1] = choice{d, []run{{0, a}, {a + 1, b}, {b + 1, slabs - 1}}, saving}
				}
			}
		}
	}
	return best
}

// look fits the slicer to a cell, and finds from where in it the lines through it reach each cell.
func (ch *chooser) look(l *level, spans []int32) {
	ch.ends = ch.ends[:0]
	for _, i := range spans {
		own := &l.sight.spans[i]
		line := &l.sight.lines[own.line]
		ch.ends = append(ch.ends, line.at(own.from), line.at(own.to))
	}
	const enoughToFit = 256
	ch.slicer.fit(ch.ends[:min(len(ch.ends), enoughToFit)])
	ch.cells.reset(len(l.cells))
	for n, i := range spans {
		e := ch.slicer.measure(ch.ends[2*n], ch.ends[2*n+1])
		line := &l.sight.lines[l.sight.spans[i].line]
		for k, other := range l.sight.spans[line.first:line.end] {
			ch.cells.add(other.cell, &e, line.first+int32(k))
		}
	}
	// A few lines cover less than the whole part that sees a cell.
	for _, other := range ch.cells.used {
		v := &ch.cells.of[other]
		for range doubt / v.lines {
			v.widen()
		}
	}
}

// weighSeeing sets a cell's players against the surfaces in view, and returns the triangles of those.
// The engine draws a surface if any of its cells is in view.
func (ch *chooser) weighSeeing(l *level, c *cell, b *tally) (triangles float64) {
	for _, p := range c.players {
		e := ch.slicer.measure(p.at, p.at)
		b.addOwn(&e, p.weight)
	}
	ch.surfaces.reset(len(l.surfaces))
	for _, other := range ch.cells.used {
		for _, surface := range l.cells[other].surfaces {
			ch.surfaces.add(surface, &ch.cells.of[other].extent, 0)
		}
	}
	for _, surface := range ch.surfaces.used {
		b.addOther(&ch.surfaces.of[surface].extent, l.surfaces[surface].triangles)
		triangles += l.surfaces[surface].triangles
	}
	return triangles
}

// weighSeen sets a cell's surfaces against the players who see it. A surface that lies in other cells
// too counts for less, since those may show it still.
func (ch *chooser) weighSeen(l *level, c *cell, b *tally) {
	ch.surfaces.reset(len(l.surfaces))
	for _, m := range c.points {
		e := ch.slicer.measure(m.at, m.at)
		ch.surfaces.add(m.surface, &e, 0)
	}
	for _, surface := range ch.surfaces.used {
		s := &l.surfaces[surface]
		b.addOwn(&ch.surfaces.of[surface].extent, seenWeight*s.triangles/float64(s.cells))
	}
	for _, other := range ch.cells.used {
		if weight := l.cells[other].weight; weight > 0 {
			b.addOther(&ch.cells.of[other].extent, weight)
		}
	}
}
