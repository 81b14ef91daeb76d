package cut

import (
	"math"

	"github.com/gobsp/gobsp/internal/geom"
)

// A proposal is the best cut of one cell.
type proposal struct {
	plane  geom.Plane
	saving float64
	// cost is the cell's players times the triangles that it sees.
	cost float64
	// pairs is how many more pairs of cells will see each other.
	pairs int
}

// An extent is how far some points reach along each of the directions that a cut may face.
type extent struct{ low, high [directions]float32 }

func extentOf(a, b geom.Vec, normals *[directions]geom.Vec) (e extent) {
	for d, normal := range normals {
		x, y := float32(normal.Dot(a)), float32(normal.Dot(b))
		e.low[d], e.high[d] = geom.Lesser(x, y), geom.Greater(x, y)
	}
	return e
}

func (e *extent) add(o *extent) {
	for d := range directions {
		e.low[d], e.high[d] = geom.Lesser(e.low[d], o.low[d]), geom.Greater(e.high[d], o.high[d])
	}
}

// A view is the part of the cell being judged from which another cell has been seen.
type view struct {
	extent
	cell, lines int32
}

// A judge holds one worker's memory.
type judge struct {
	views []view
	// slots has, for each cell, its index in views plus one, or 0.
	slots []int32
}

// propose finds the plane that most lowers the cost of what a cell sees and of what sees it.
func (j *judge) propose(l *level, leaf int32, spans []int32) (best proposal) {
	c, normals := &l.cells[leaf], cutNormals()
	if len(spans) == 0 || c.total == [2]float64{} {
		return best
	}
	whole := j.look(l, spans, &normals)
	best.pairs = len(j.views)
	for i := range j.views {
		best.cost += float64(c.total[ofPlayers] * l.cells[j.views[i].cell].total[ofTriangles])
	}
	for d, normal := range normals {
		p := placesAlong(whole, d)
		if p.count == 0 {
			continue
		}
		// inside holds the cell's own masses between each two places. unseen holds, for the front and the
		// back, the masses of the cells that come out of that side's sight at each place.
		var inside [2][mostPlaces + 1]float64
		var unseen [2][2][mostPlaces + 1]float64
		for kind, masses := range c.masses {
			for _, m := range masses {
				inside[kind][p.behind(normal.Dot(m.at))] += m.weight
			}
		}
		for i := range j.views {
			v := &j.views[i]
			// A few lines cover less than the whole part that sees a cell.
			margin := float64(whole.high[d]-whole.low[d]) * doubt / float64(v.lines)
			last, first := p.behind(float64(v.high[d])+margin), p.behind(float64(v.low[d])-margin)
			for kind, total := range l.cells[v.cell].total {
				unseen[0][kind][last] += total
				unseen[1][kind][first] += total
			}
		}
		for place := range p.count {
			var saving float64
			for kind := range 2 {
				saving += float64(sum(inside[kind][place+1:]) * sum(unseen[0][1-kind][:place+1]))
				saving += float64(sum(inside[kind][:place+1]) * sum(unseen[1][1-kind][place+1:]))
			}
			if saving > best.saving {
				best.saving, best.plane = saving, geom.Plane{Normal: normal, Dist: p.at(place)}
			}
		}
	}
	return best
}

// look fills the views from the lines through a cell, and returns the extent of those lines in it.
func (j *judge) look(l *level, spans []int32, normals *[directions]geom.Vec) (whole extent) {
	for _, v := range j.views {
		j.slots[v.cell] = 0
	}
	j.views = j.views[:0]
	j.slots = append(j.slots, make([]int32, len(l.cells)-len(j.slots))...)
	for n, i := range spans {
		own := l.sight.spans[i]
		line := &l.sight.lines[own.line]
		e := extentOf(line.at(own.from), line.at(own.to), normals)
		if n == 0 {
			whole = e
		}
		whole.add(&e)
		for _, other := range l.sight.spans[line.first:line.end] {
			if j.slots[other.cell] == 0 {
				j.views = append(j.views, view{extent: e, cell: other.cell})
				j.slots[other.cell] = int32(len(j.views))
			}
			v := &j.views[j.slots[other.cell]-1]
			v.add(&e)
			v.lines++
		}
	}
	return whole
}

// places are the evenly spaced distances at which a cell may be cut along one direction.
type places struct {
	first, step float64
	count       int
}

func placesAlong(e extent, d int) places {
	low, high := float64(e.low[d])+leastThickness, float64(e.high[d])-leastThickness
	step := max(1, math.Ceil((high-low)/(mostPlaces-1)))
	first := math.Ceil(low)
	return places{first, step, max(0, int(math.Floor((high-first)/step))+1)}
}

func (p places) at(place int) float64 { return p.first + float64(p.step*float64(place)) }

// behind counts the places that lie behind a distance.
func (p places) behind(distance float64) int {
	return min(max(int(math.Floor((distance-p.first)/p.step))+1, 0), p.count)
}

func sum(values []float64) (total float64) {
	for _, x := range values {
		total += x
	}
	return total
}
