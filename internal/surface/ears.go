package surface

import (
	"math"
	"slices"

	"github.com/gobsp/gobsp/internal/geom"
)

// A triangulator cuts outlines into triangles, as a strip if it can and otherwise by ear clipping.
type triangulator struct {
	ring []ear
}

// An ear is a corner that is still to be cut off, seen along the polygon's main axis.
type ear struct {
	x, y  float64
	index int32
	// straight says that it lies on the line between its neighbours, as the point of a T-junction does.
	straight bool
	// quality says how well shaped its triangle is, for each of the clearances.
	quality [2]float64
}

// Rounding bends straight edges a little, so an ear that stays well clear of the other corners is preferred.
var clearances = [2]float64{geom.OnEdge, geom.Rounding}

// These are the qualities of an ear that cannot be cut off. A flat or reflex one stays so until a neighbour goes, but
// one that is blocked by another corner may come free at any time.
const blockedEar, unknownEar, flatEar = 0, -1, -2

// triangles covers a clockwise outline, which may be concave and have points along its edges.
func (c *triangulator) triangles(vertices []geom.Vertex, normal geom.Vec) []int32 {
	if len(vertices) < 3 {
		return nil
	}
	axis := normal.MajorAxis()
	u, v := (axis+1)%3, (axis+2)%3
	if normal.At(axis) > 0 {
		u, v = v, u
	}
	c.ring = c.ring[:0]
	for i := range vertices {
		c.ring = append(c.ring, ear{vertices[i].Position.At(u), vertices[i].Position.At(v), int32(i), false, [2]float64{unknownEar, unknownEar}})
	}
	indices := make([]int32, 0, 3*(len(vertices)-2))
	if strip := c.anyStrip(indices, vertices); strip != nil {
		return strip
	}
	for len(c.ring) >= 3 {
		i := c.bestEar(0)
		if i < 0 {
			i = c.bestEar(1)
			c.forgetBlocked()
		}
		if i < 0 {
			i = c.flattest()
		} else {
			before, at, after := c.corner(i)
			indices = append(indices, before.index, at.index, after.index)
		}
		before, _, after := c.corner(i)
		before.quality, after.quality = [2]float64{unknownEar, unknownEar}, [2]float64{unknownEar, unknownEar}
		c.ring = slices.Delete(c.ring, i, i+1)
	}
	return indices
}

// anyStrip tries a strip from each corner in turn, starting with the lowest. q3map2 cuts faces this
// way, and vertex light and vertex alpha depend on where the diagonals run.
func (c *triangulator) anyStrip(indices []int32, vertices []geom.Vertex) []int32 {
	lowest := 0
	for i := range vertices {
		if vertices[i].Position.Compare(vertices[lowest].Position) < 0 {
			lowest = i
		}
		before, at, after := c.corner(i)
		at.straight = math.Abs(left(before, at, after)) <= float64(math.Sqrt(squaredLength(before, after))*geom.OnPlane)
	}
	for turn := range vertices {
		if strip := c.strip(indices, (lowest+turn)%len(vertices)); strip != nil {
			return strip
		}
	}
	return nil
}

// strip zigzags across an outline from one corner. As in q3map2, a point along an edge goes before a true corner, which
// would leave it to a flat triangle. It returns nil if there would be a sliver.
func (c *triangulator) strip(indices []int32, first int) []int32 {
	n := len(c.ring)
	front, back := first+n, first+n-1
	backward := false
	for range n - 2 {
		backward = !backward
		if ahead, behind := c.ring[(front+1)%n].straight, c.ring[(back-1)%n].straight; ahead != behind {
			backward = behind
		}
		next := front + 1
		if backward {
			next = back - 1
		}
		a, b, d := &c.ring[back%n], &c.ring[front%n], &c.ring[next%n]
		if sliver(a, b, d) {
			return nil
		}
		indices = append(indices, a.index, b.index, d.index)
		if backward {
			back = next
		} else {
			front = next
		}
	}
	return indices
}

// sliver reports whether a triangle is too flat for a strip, or faces backward.
func sliver(a, b, c *ear) bool {
	// This is q3map2's bound on the squared sine of the sharpest angle, which lies between the two longest sides.
	const leastSine = 1e-5
	ab, bc, ca, area := squaredLength(a, b), squaredLength(b, c), squaredLength(c, a), left(a, b, c)
	return area <= float64(math.Sqrt(max(ab, bc, ca))*geom.OnEdge) || area*area <= leastSine*max(ab*bc, bc*ca, ca*ab)
}

func (c *triangulator) corner(i int) (before, at, after *ear) {
	n := len(c.ring)
	return &c.ring[(i+n-1)%n], &c.ring[i], &c.ring[(i+1)%n]
}

// left returns twice the area of a triangle, which is positive if it turns as the outline does.
func left(a, b, p *ear) float64 { return float64((b.x-a.x)*(p.y-a.y)) - float64((b.y-a.y)*(p.x-a.x)) }

func squaredLength(a, b *ear) float64 {
	return float64((b.x-a.x)*(b.x-a.x)) + float64((b.y-a.y)*(b.y-a.y))
}

// bestEar returns the best ear for one of the clearances, or -1.
func (c *triangulator) bestEar(clearance int) int {
	best, most := -1, 0.0
	for i := range c.ring {
		quality := &c.ring[i].quality[clearance]
		if *quality == unknownEar {
			*quality = c.quality(i, clearances[clearance])
		}
		if *quality > most {
			best, most = i, *quality
		}
	}
	return best
}

func (c *triangulator) forgetBlocked() {
	for i := range c.ring {
		for clearance, quality := range c.ring[i].quality {
			if quality == blockedEar {
				c.ring[i].quality[clearance] = unknownEar
			}
		}
	}
}

// quality counts an ear as blocked if its triangle holds or nearly holds another corner.
func (c *triangulator) quality(i int, clearance float64) float64 {
	before, at, after := c.corner(i)
	area, chord := left(before, at, after), squaredLength(after, before)
	margin := float64(math.Sqrt(chord) * clearance)
	if area <= margin {
		return flatEar
	}
	for j := range c.ring {
		p := &c.ring[j]
		if p != before && p != at && p != after && left(after, before, p) > -margin && left(before, at, p) >= 0 && left(at, after, p) >= 0 {
			return blockedEar
		}
	}
	return area / (chord + squaredLength(before, at) + squaredLength(at, after))
}

func (c *triangulator) flattest() int {
	flattest, least := 0, math.Inf(1)
	for i := range c.ring {
		if area := math.Abs(left(c.corner(i))); area < least {
			flattest, least = i, area
		}
	}
	return flattest
}
