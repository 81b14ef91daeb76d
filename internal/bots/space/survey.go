package space

import (
	"math"

	"github.com/gobsp/gobsp/internal/bots/world"
	"github.com/gobsp/gobsp/internal/geom"
)

// A survey sets volumes against one cell, and chooses the plane to divide it by.
type survey struct {
	cell   cell
	bounds geom.Box
	fill   world.Fill
	// crowded says that there are too many volumes to look at the slanted sides of each.
	crowded bool
	// trim is the best plane with only solid behind it. Such a cut leaves the open space in one piece.
	// carve is the best side of the bulkiest volume.
	trim, carve choice
	backIsSolid bool
}

type choice struct {
	plane geom.Plane
	worth float64
}

func (c *choice) offer(plane geom.Plane, worth float64) {
	if worth > c.worth {
		*c = choice{plane, worth}
	}
}

// sift appends to kept the parts that fill some of the cell, and adds those that fill all of it to the fill.
func (s *survey) sift(kept, given []part, volumes []world.Volume) []part {
	low, high := s.bounds.Min, s.bounds.Max
	for _, p := range given {
		v := &volumes[p.volume]
		from, to := &v.Bounds.Min, &v.Bounds.Max
		if misses(low.X, high.X, from.X, to.X) || misses(low.Y, high.Y, from.Y, to.Y) || misses(low.Z, high.Z, from.Z, to.Z) ||
			s.fill.With(v.Fill) == s.fill {
			continue
		}
		switch cuts, reaches := s.meet(&p, v); {
		case !reaches:
		case cuts > 0:
			kept = append(kept, p)
		case v.Fill.Has(world.Solid):
			s.fill = v.Fill
			return kept
		default:
			s.fill = s.fill.With(v.Fill)
		}
	}
	return kept
}

// misses reports whether a cell's range along an axis lies outside a volume's.
func misses(low, high, from, to float64) bool {
	return low > to-shallow && high > to+flush || high < from+shallow && low < from-flush
}

// meet counts the sides of a volume that pass through the cell, and offers the best of them.
func (s *survey) meet(p *part, v *world.Volume) (cuts int, reaches bool) {
	// The best side has the most of the cell in front of it.
	var best choice
	behind, size := 0.0, s.bounds.Size()
	axial := func(normal geom.Vec, dist, front, extent, favour float64) {
		if front > flush {
			cuts, behind = cuts+1, extent-front
			best.offer(geom.Plane{Normal: normal, Dist: dist}, favour*front/extent)
		}
	}
	from, to := v.Bounds.Min, v.Bounds.Max
	before, after := from.Sub(s.bounds.Min), s.bounds.Max.Sub(to)
	axial(geom.Vec{Z: 1}, to.Z, after.Z, size.Z, levelFavour)
	axial(geom.Vec{Z: -1}, -from.Z, before.Z, size.Z, levelFavour)
	axial(geom.Vec{X: 1}, to.X, after.X, size.X, axialFavour)
	axial(geom.Vec{X: -1}, -from.X, before.X, size.X, axialFavour)
	axial(geom.Vec{Y: 1}, to.Y, after.Y, size.Y, axialFavour)
	axial(geom.Vec{Y: -1}, -from.Y, before.Y, size.Y, axialFavour)
	overlap := to.Min(s.bounds.Max).Sub(from.Max(s.bounds.Min))
	bulk := (overlap.X + 1) * (overlap.Y + 1) * (overlap.Z + 1)
	if !s.crowded || cuts <= 1 {
		for i := range v.Sides {
			if p.passed>>i&1 != 0 {
				continue
			}
			switch low, high := s.cell.span(&v.Sides[i]); {
			case high <= flush:
				p.passed |= 1 << i
			case low >= -shallow:
				return 0, false
			default:
				cuts, behind = cuts+1, -low
				best.offer(v.Sides[i], high/(high-low))
			}
		}
	}
	switch {
	case cuts == 0:
	case !v.Fill.Has(world.Solid):
		s.carve.offer(best.plane, bulk*markerFavour)
	case cuts == 1:
		s.trim.offer(best.plane, behind)
	default:
		s.carve.offer(best.plane, bulk*(1-best.worth/(levelFavour+0.1)))
	}
	return cuts, true
}

// choose returns a plane that passes through the cell.
func (s *survey) choose(parts []part, volumes []world.Volume) geom.Plane {
	if s.trim.worth > 0 {
		s.backIsSolid = true
		return s.trim.plane
	}
	var best choice
	if len(parts) > crowd {
		for axis := range 3 {
			best.offer(s.halve(axis, parts, volumes))
		}
	}
	if best.worth > 0 {
		return best.plane
	}
	return s.carve.plane
}

// halve finds a large axial side of a volume near the middle of them all. Its worth is the inverse of
// the number of volumes that a point in the cell has left to deal with.
func (s *survey) halve(axis int, parts []part, volumes []world.Volume) (geom.Plane, float64) {
	low, high := s.bounds.Min.At(axis), s.bounds.Max.At(axis)
	stride, middle, count := len(parts)/samples+1, 0.0, 0.0
	for i := 0; i < len(parts); i += stride {
		box := &volumes[parts[i].volume].Bounds
		middle, count = middle+geom.Greater(box.Min.At(axis), low)+geom.Lesser(box.Max.At(axis), high), count+2
	}
	middle /= count
	size, at, best := s.bounds.Size().With(axis, 1), 0.0, math.Inf(-1)
	for i := 0; i < len(parts); i += stride {
		box := &volumes[parts[i].volume].Bounds
		share := box.Max.Min(s.bounds.Max).Sub(box.Min.Max(s.bounds.Min)).With(axis, 1)
		cover := share.X * share.Y * share.Z / (size.X * size.Y * size.Z)
		for _, side := range [2]float64{box.Min.At(axis), box.Max.At(axis)} {
			if worth := cover - math.Abs(side-middle)/(high-low); side > low+1 && side < high-1 && worth > best {
				at, best = side, worth
			}
		}
	}
	if math.IsInf(best, -1) {
		return geom.Plane{}, 0
	}
	above, below := 0.0, 0.0
	for i := 0; i < len(parts); i += stride {
		box := &volumes[parts[i].volume].Bounds
		if box.Max.At(axis) > at+shallow {
			above++
		}
		if box.Min.At(axis) < at-shallow {
			below++
		}
	}
	return geom.Plane{Normal: geom.Axis(axis), Dist: at}, 1 / (float64(above*above) + float64(below*below) + 1)
}
