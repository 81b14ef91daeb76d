package space

import "github.com/gobsp/gobsp/internal/geom"

// A cell is a convex polyhedron in which exactly three edges meet at each corner. Where more would, several
// corners coincide. So a cut needs no tolerance, and always leaves a consistent shape.
type cell []corner

type corner struct {
	at geom.Vec
	// ends names, for each of the corner's three edges, the other end of that edge.
	ends [3]end
}

// An end is one of the edges of a corner: the corner's index times 4, plus 0, 1 or 2.
type end uint16

func (e end) corner() int { return int(e >> 2) }
func (e end) slot() int   { return int(e & 3) }

func endOf(corner, slot int) end { return end(corner<<2 | slot) }

// around returns the edge that follows one in the outline of a face.
func (c cell) around(e end) end {
	arrival := c[e.corner()].ends[e.slot()]
	return endOf(arrival.corner(), (arrival.slot()+1)%3)
}

func boxCell(box geom.Box) cell {
	c := make(cell, 8)
	// Neighbouring corners are mirror images, so they list the axes in opposite orders.
	slot := func(i, axis int) int {
		if (i^i>>1^i>>2)&1 == 0 {
			return axis
		}
		return 2 - axis
	}
	for i := range c {
		c[i].at = box.Min
		for axis := range 3 {
			if i>>axis&1 == 1 {
				c[i].at = c[i].at.With(axis, box.Max.At(axis))
			}
			other := i ^ 1<<axis
			c[i].ends[slot(i, axis)] = endOf(other, slot(other, axis))
		}
	}
	return c
}

func (c cell) bounds() geom.Box {
	low, high := c[0].at, c[0].at
	for i := 1; i < len(c); i++ {
		low, high = low.Min(c[i].at), high.Max(c[i].at)
	}
	return geom.Box{Min: low, Max: high}
}

func (c cell) center() (sum geom.Vec) {
	for i := range c {
		sum = sum.Add(c[i].at)
	}
	return sum.Scale(1 / float64(len(c)))
}

// span returns the least and the greatest distance of the corners from a plane.
func (c cell) span(p *geom.Plane) (low, high float64) {
	low = p.Normal.Dot(c[0].at)
	high = low
	for i := 1; i < len(c); i++ {
		d := p.Normal.Dot(c[i].at)
		low, high = min(low, d), max(high, d)
	}
	return low - p.Dist, high - p.Dist
}

// A knife cuts cells, and keeps its memory from one cut to the next.
type knife struct {
	distances []float64
	// places holds the new index of each corner that stays, and -1 for the others.
	places []int
}

// behind returns the part of a cell behind a plane that passes through it, in the memory of out.
func (k *knife) behind(out, c cell, p geom.Plane) cell {
	out, k.distances, k.places = out[:0], k.distances[:0], k.places[:0]
	for i := range c {
		d, place := p.Distance(c[i].at), -1
		if d < -geom.Rounding {
			place, out = len(out), append(out, c[i])
		}
		k.distances, k.places = append(k.distances, d), append(k.places, place)
	}
	kept := len(out)
	for i, place := range k.places {
		if place < 0 {
			continue
		}
		for slot, far := range c[i].ends {
			other := far.corner()
			if k.places[other] >= 0 {
				out[place].ends[slot] = endOf(k.places[other], far.slot())
				continue
			}
			share := k.distances[i] / (k.distances[i] - geom.Greater(k.distances[other], 0))
			out[place].ends[slot] = endOf(len(out), 0)
			out = append(out, corner{c[i].at.Lerp(c[other].at, share), [3]end{endOf(place, slot)}})
		}
	}
	// Each new corner is joined to the one that lies at the other end of the same cut face.
	for i := kept; i < len(out); i++ {
		e := out.around(endOf(i, 0))
		for e.corner() < kept {
			e = out.around(e)
		}
		out[i].ends[2], out[e.corner()].ends[1] = e, endOf(i, 2)
	}
	return out
}

// eachFace visits the outlines, which face into the cell. They are valid only during the visit.
func (c cell) eachFace(visit func(geom.Winding)) {
	var points [32]geom.Vec
	var marks [64]uint8
	seen := append(marks[:0], make([]uint8, len(c))...)
	for i := range c {
		for slot := range 3 {
			face := geom.Winding(points[:0])
			for e := endOf(i, slot); seen[e.corner()]>>e.slot()&1 == 0; e = c.around(e) {
				seen[e.corner()] |= 1 << e.slot()
				face = append(face, c[e.corner()].at)
			}
			if len(face) >= 3 {
				visit(face)
			}
		}
	}
}
