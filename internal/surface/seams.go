package surface

import (
	"slices"

	"github.com/gobsp/gobsp/internal/asset/shader"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/geom"
)

// straightenSeams removes the points that close no crack, since each costs a triangle: those on a straight edge
// that two regions can draw from the same ends.
func (b *builder) straightenSeams(regions []*region, points []geom.Vec, pinned []int32) {
	s := seams{builder: b, regions: regions, points: points}
	s.link(pinned)
	each(b, len(points), func(_ *struct{}, point int) {
		// This bounds the search where very many faces meet.
		const mostVisits = 16
		if at := s.at(int32(point)); len(at) <= mostVisits {
			for i := range at {
				at[i].partner = s.partnerOf(int32(point), &at[i])
			}
		}
	})
	each(b, len(regions), func(_ *struct{}, i int) {
		if r := regions[i]; r.plain && len(r.outline) > len(r.shaping) {
			r.outline = slices.DeleteFunc(r.outline, func(point int32) bool { return s.needless(int32(i), point) })
		}
	})
}

// A visit is the way of one region's outline through a point.
type visit struct {
	region, before, after int32
	// partner is the region that passes the point the opposite way, if both can do without it, or noRegion.
	partner int32
	// straight says that the region would look the same without the point.
	straight bool
}

// noRegion is also the region of a patch's visit, whose edges are not known.
const noRegion = -1

type seams struct {
	*builder
	regions []*region
	points  []geom.Vec
	// The visits to point i are visits[first[i]:first[i+1]]. A point has none unless some outline runs straight through it.
	visits []visit
	first  []int32
}

func (s *seams) at(point int32) []visit { return s.visits[s.first[point]:s.first[point+1]] }

// link fills visits and first. The pinned points are where patches meet faces.
func (s *seams) link(pinned []int32) {
	passed := make([]bool, len(s.points))
	for _, r := range s.regions {
		for i := 0; r.plain && len(r.outline) > len(r.shaping) && i < len(r.outline); i++ {
			passed[r.outline[i]] = passed[r.outline[i]] || !slices.Contains(r.shaping, r.outline[i])
		}
	}
	eachVisit := func(do func(point, region int32, place int)) {
		for i, r := range s.regions {
			for place, point := range r.outline {
				if passed[point] {
					do(point, int32(i), place)
				}
			}
		}
		for _, point := range pinned {
			if passed[point] {
				do(point, noRegion, 0)
			}
		}
	}
	s.first = make([]int32, len(s.points)+1)
	eachVisit(func(point, _ int32, _ int) { s.first[point]++ })
	for i := range s.points {
		s.first[i+1] += s.first[i]
	}
	s.visits = make([]visit, s.first[len(s.points)])
	eachVisit(func(point, region int32, place int) {
		v := visit{region: region, partner: noRegion}
		if region != noRegion {
			r := s.regions[region]
			n := len(r.outline)
			v.before, v.after = r.outline[(place+n-1)%n], r.outline[(place+1)%n]
			v.straight = r.plain && !slices.Contains(r.shaping, point)
		}
		s.first[point]--
		s.visits[s.first[point]] = v
	})
}

// partnerOf finds the partner of a visit to a point. It gives the same answer from both sides of a seam.
func (s *seams) partnerOf(point int32, own *visit) int32 {
	if !own.straight {
		return noRegion
	}
	// joined says that some face besides the partner has an edge that starts or ends here, along the same line.
	at, partner, joined := s.at(point), int32(noRegion), false
	for i := range at {
		switch v := &at[i]; {
		case v == own:
		case v.region == noRegion:
			joined = true
		case v.before == own.after && v.after == own.before && v.straight && partner == noRegion:
			partner = v.region
		case v.before == own.after && v.after == own.before || v.before == own.before && v.after == own.after:
			return noRegion
		case v.before == own.before || v.before == own.after || v.after == own.before || v.after == own.after:
			joined = true
		}
	}
	if partner == noRegion || joined && !s.fillsCracks(point, own, partner) {
		return noRegion
	}
	return partner
}

// fillsCracks reports whether two regions show through any crack beside a third face that ends on their seam. For that
// they must be opaque, and whoever sees the seam must see the fronts of both, so it must be flat or a hollow corner.
func (s *seams) fillsCracks(point int32, own *visit, partner int32) bool {
	a, b := s.regions[own.region].face, s.regions[partner].face
	if !hidesAll(a.style.Shader) || !hidesAll(b.style.Shader) {
		return false
	}
	mine, theirs := s.scene.Planes[a.plane].Normal, s.scene.Planes[b.plane].Normal
	along := s.points[own.after].Sub(s.points[own.before]).Unit()
	// A corner can be seen from behind through a brush that is not opaque.
	hollow := along.Dot(mine.Cross(theirs)) > geom.SameNormal && a.brush.Opaque() && b.brush.Opaque()
	if a.plane != b.plane && !hollow {
		return false
	}
	// A region that runs under a structural brush is not listed in the leaves there, so the engine may not draw it.
	for _, next := range [2]int32{own.before, own.after} {
		middle := s.points[point].Add(s.points[next]).Scale(0.5)
		if s.openBeside(middle, along, mine) != s.openBeside(middle, along.Neg(), theirs) {
			return false
		}
	}
	return true
}

func hidesAll(s *shader.Shader) bool {
	return looksSolid(s) && !s.Compile.Has(game.SeeThrough|game.NoDraw)
}

// openBeside reports whether a face lies in an open leaf just inside a point on its edge.
func (s *seams) openBeside(p, along, normal geom.Vec) bool {
	const inward, upward = 4 * geom.VertexGrid, 2 * geom.VertexGrid
	return s.tree == nil || s.tree.Leafs[s.tree.LeafAt(p.AddScaled(along.Cross(normal), inward).AddScaled(normal, upward))].Open
}

// needless reports whether a region and its partner both drop a point. They keep it if either has another
// partner at the next point, because the three would then be left with different edges.
func (s *seams) needless(region, point int32) bool {
	own := s.visitOf(region, point)
	if own.partner == noRegion {
		return false
	}
	for _, next := range [2]int32{own.before, own.after} {
		mine, theirs := s.visitOf(region, next).partner, s.visitOf(own.partner, next).partner
		if mine != noRegion && mine != own.partner || theirs != noRegion && theirs != region {
			return false
		}
	}
	return true
}

func (s *seams) visitOf(region, point int32) visit {
	for _, v := range s.at(point) {
		if v.region == region {
			return v
		}
	}
	return visit{partner: noRegion}
}
