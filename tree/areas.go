package tree

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/handover/scene"
)

// A barrier is the dividing face of an areaportal, or a face of an antiportal.
type barrier struct {
	brush *scene.Brush
	side  *scene.Side
	// portals lie in the face, wholly or in part.
	portals []int32
}

// dividingSide returns the largest face that is marked as an areaportal.
func dividingSide(brush *scene.Brush) *scene.Side {
	var largest *scene.Side
	for i := range brush.Sides {
		side := &brush.Sides[i]
		if side.Shader.Compile.Has(game.AreaPortal) && (largest == nil || side.Winding.Area() > largest.Winding.Area()+geom.Rounding) {
			largest = side
		}
	}
	return largest
}

func (b *builder) barriers() []barrier {
	var all []barrier
	for i := range b.scene.World().Brushes {
		brush := &b.scene.World().Brushes[i]
		if brush.Detail || !brush.Compile.Has(game.AreaPortal|game.AntiPortal) {
			continue
		}
		dividing := dividingSide(brush)
		for j := range brush.Sides {
			if side := &brush.Sides[j]; side == dividing || side.Shader.Compile.Has(game.AntiPortal) {
				all = append(all, barrier{brush: brush, side: side})
			}
		}
	}
	return all
}

// placeBarriers marks the portals that barriers cover completely.
func (b *builder) placeBarriers(c *cells) []barrier {
	barriers := b.barriers()
	if len(barriers) == 0 {
		return nil
	}
	index := geom.NewBoxTree(len(barriers), func(i int) geom.Box { return barriers[i].side.Winding.Bounds().Grow(geom.OnPlane) })
	var arena geom.Arena
	for i := range c.portals {
		p := &c.portals[i]
		if p.tiny || p.front == void || !c.Leafs[p.front].Open || !c.Leafs[p.back].Open {
			continue
		}
		uncovered, anti := []geom.Winding{p.winding}, false
		for _, j := range index.Search(nil, p.winding.Bounds()) {
			side := barriers[j].side
			plane := b.scene.Planes[side.Plane]
			if p.winding.SideOf(plane, geom.OnPlane) != geom.On {
				continue
			}
			var covers bool
			uncovered, covers = arena.SubtractFromAll(uncovered, side.Winding.EdgePlanes(nil, plane.Normal), geom.OnPlane)
			if covers {
				barriers[j].portals = append(barriers[j].portals, int32(i))
				anti = anti || side.Shader.Compile.Has(game.AntiPortal)
			}
		}
		p.areaPortal = len(uncovered) == 0
		p.antiPortal = p.areaPortal && anti
	}
	return barriers
}

func withinArea(p *portal) bool { return !p.areaPortal }

// numberAreas gives a number to each region that barriers and walls enclose.
func (b *builder) numberAreas(c *cells, barriers []barrier) {
	reached := make([]bool, len(c.Leafs))
	areas := 0
	for i := range c.Leafs {
		if c.Leafs[i].Open && !reached[i] {
			for _, leaf := range c.flood(reached, []int32{int32(i)}, withinArea) {
				c.Leafs[leaf].Area = int32(areas)
			}
			areas++
		}
	}
	if limit := b.scene.Game.Limits.Areas; areas > limit {
		b.log.Errorf("too-many-areas", b.scene.World().Owner.Place(), "remove some areaportals, or join some closed rooms",
			"the map has %d areas and the engine takes %d; they come from %d areaportal and antiportal faces, and from rooms with no way between them",
			areas, limit, len(barriers))
	}
	for _, barrier := range barriers {
		if barrier.side.Shader.Compile.Has(game.AreaPortal) {
			b.checkAreaPortal(c, barrier)
		}
	}
}

// checkAreaPortal warns of an areaportal that has the same area on both sides, with the way round.
func (b *builder) checkAreaPortal(c *cells, barrier barrier) {
	m := diag.Message{ID: "areaportal-divides-nothing", Severity: diag.Warning, Place: barrier.brush.Place()}
	if len(barrier.portals) == 0 {
		m.Text = "the face of an areaportal is not in open space, so it divides nothing"
		m.Remedy = "let the areaportal face span a doorway"
		b.log.Add(m)
		return
	}
	joins := func(i int32) bool { return c.Leafs[c.portals[i].front].Area == c.Leafs[c.portals[i].back].Area }
	first := slices.IndexFunc(barrier.portals, joins)
	if first < 0 {
		return
	}
	// If the face covers only part of a portal, the rest of that portal is the way round.
	if open := slices.IndexFunc(barrier.portals, func(i int32) bool { return !c.portals[i].areaPortal }); open >= 0 {
		first = open
	}
	p := &c.portals[barrier.portals[first]]
	doorway := barrier.side.Winding.EdgePlanes(nil, b.scene.Planes[barrier.side.Plane].Normal)
	var gap geom.Box
	var line []geom.Vec
	if p.areaPortal {
		center := p.winding.Center()
		routes := c.routesFrom([]step{{leaf: p.front, from: void, at: center}}, withinArea)
		near := c.minimumCut([]int32{p.back}, func(leaf int32) bool { return leaf == p.front }, withinArea, avoidingDoorway(doorway))
		gap, line = c.gapAt(near, crossing(routes.stepsTo(p.back), near), withinArea), routes.lineTo(p.back, center)
	} else {
		beside := largestOutside(p.winding, doorway)
		gap, line = beside.Bounds(), []geom.Vec{c.centers[p.front], beside.Center(), c.centers[p.back]}
	}
	m.Text = fmt.Sprintf("an areaportal divides nothing: a way leads round it through %s", describeGap(gap))
	m.Remedy = "close that way with a structural brush or another areaportal, or enlarge this one to fill its doorway"
	m.Notes, m.Path, m.Gap = b.notesOnGap(gap), arrays(line), cornersOf(gap)
	b.log.Add(m)
}

// avoidingDoorway returns portal capacities that steer a minimum cut away from a doorway. Closing the doorway
// would end the way round too, and is often the smaller job, but the doorway is meant to be there.
func avoidingDoorway(doorway []geom.Plane) func(*portal) float64 {
	sizes := map[*portal]float64{}
	return func(p *portal) float64 {
		if _, known := sizes[p]; !known {
			inLine := p.winding
			for _, plane := range doorway {
				plane.Dist += geom.OnPlane
				inLine = inLine.Behind(plane, geom.Rounding)
			}
			sizes[p] = p.area
			if len(inLine) >= 3 && inLine.Area() > doorwayLeastWidth*inLine.Perimeter()/2 {
				sizes[p] *= doorwayPenalty
			}
		}
		return sizes[p]
	}
}

// largestOutside returns the largest part of a polygon that is not behind all the planes.
func largestOutside(w geom.Winding, planes []geom.Plane) geom.Winding {
	parts, _ := new(geom.Arena).SubtractFromAll([]geom.Winding{w}, planes, geom.OnPlane)
	if len(parts) == 0 {
		return w
	}
	return slices.MaxFunc(parts, func(a, b geom.Winding) int { return cmp.Compare(a.Area(), b.Area()) })
}
