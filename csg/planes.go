package csg

import (
	"math"

	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/handover/scene"
)

// A planeSet gives planes that differ by no more than an editor's rounding one number and one value.
type planeSet struct {
	list []geom.Plane
	// Each bucket holds its newest pair plus one, and older chains each pair to the one before it.
	buckets map[int64]int32
	older   []int32
}

// newPlaneSet makes room for the planes of so many brushes, which share most of them.
func newPlaneSet(brushes int) planeSet {
	pairs := 2 * brushes
	return planeSet{list: make([]geom.Plane, 0, 2*pairs), buckets: make(map[int64]int32, pairs), older: make([]int32, 0, pairs)}
}

// snapPlane straightens a plane about the middle of its points, and rounds an axial one's distance.
func snapPlane(p geom.Plane, points []geom.Vec) geom.Plane {
	normal := geom.SnapNormal(p.Normal)
	if normal != p.Normal {
		p.Dist = normal.Dot(geom.Winding(points).Center())
	}
	p.Normal = normal
	if _, axial := p.Axial(); axial && math.Abs(p.Dist-math.Round(p.Dist)) < geom.SameDistance {
		p.Dist = math.Round(p.Dist)
	}
	return p
}

func samePlane(a, b geom.Plane) bool {
	return math.Abs(a.Dist-b.Dist) < geom.SameDistance && math.Abs(a.Normal.X-b.Normal.X) < geom.SameNormal &&
		math.Abs(a.Normal.Y-b.Normal.Y) < geom.SameNormal && math.Abs(a.Normal.Z-b.Normal.Z) < geom.SameNormal
}

// bucketsOf returns the bucket of a plane and of its opposite, and the only other one that an equal
// plane can be in.
func bucketsOf(p geom.Plane) (own, other int64) {
	const perUnit = 8
	weights := geom.V(37.3, 91.7, 151.1)
	key := float64((math.Abs(p.Dist) + p.Normal.Abs().Dot(weights)) * perUnit)
	own = int64(key)
	if key-float64(own) < 0.5 {
		return own, own - 1
	}
	return own, own + 1
}

// intern returns the number of a snapped plane. A known plane serves only if it also passes through
// the points, since far from the origin a small turn moves a plane a long way.
func (s *planeSet) intern(p geom.Plane, points []geom.Vec) scene.PlaneID {
	_, axial := p.Axial()
	own, other := bucketsOf(p)
	for _, bucket := range [2]int64{own, other} {
		for pair := s.buckets[bucket]; pair > 0; pair = s.older[pair-1] {
			id := scene.PlaneID(2 * (pair - 1))
			if s.list[id].Normal.Dot(p.Normal) < 0 {
				id = id.Flip()
			}
			known := s.list[id]
			if samePlane(known, p) && (axial || known == p || geom.Winding(points).SideOf(known, geom.SameDistance) == geom.On) {
				return id
			}
		}
	}
	id := scene.PlaneID(len(s.list))
	s.older = append(s.older, s.buckets[own])
	s.buckets[own] = int32(len(s.older))
	if p.Normal.At(p.Normal.MajorAxis()) < 0 {
		s.list = append(s.list, p.Flip(), p)
		return id.Flip()
	}
	s.list = append(s.list, p, p.Flip())
	return id
}
