package trace

import (
	"math"

	"github.com/gobsp/gobsp/internal/geom/hull"
)

// standOff is how far short of a side a move stops, in map units.
const standOff = 0.125

// A passage is how a move runs through a convex hull.
type passage struct {
	// The shape comes in through side at the fraction enter. If it starts inside, side is -1.
	enter       float32
	side        int
	endsOutside bool
}

// clearance returns how far the shape is from touching a side, at the start and at the end.
func (s *sweep) clearance(side *hull.Side) (start, end float32) {
	dist := s.pushedOut(side)
	from, to := s.from, s.to
	if s.capsule {
		deeper := s.spine
		if side.Normal.Dot(deeper) > 0 {
			deeper = deeper.Neg()
		}
		from, to = from.Add(deeper), to.Add(deeper)
	}
	return from.Dot(side.Normal) - dist, to.Dot(side.Normal) - dist
}

// pushedOut returns the distance of a side once the shape has been shrunk to a point.
func (s *sweep) pushedOut(side *hull.Side) float32 {
	if s.capsule {
		return side.Dist + s.radius
	}
	return side.Dist + side.Spread.Dot(s.half)
}

// pass reports false if the move stays clear of the hull.
//
// How a move stands to each side is as good as random, so the loop chooses without branches. It
// keeps fractions as their bits, which have the same order as long as they are not negative.
func (s *sweep) pass(sides []hull.Side) (passage, bool) {
	enter, leave, first, endsOutside := int32(-1), int32(math.Float32bits(1)), -1, int32(0)
	for i := range sides {
		side := &sides[i]
		var d1, d2 float32
		if s.capsule {
			d1, d2 = s.clearance(side)
		} else {
			// The same as clearance, which is too large to be inlined in the hottest loop.
			dist := side.Dist + side.Spread.Dot(s.half)
			d1, d2 = s.from.Dot(side.Normal)-dist, s.to.Dot(side.Normal)-dist
		}
		outside := bit(d1 > 0)
		if outside&(bit(d2 >= standOff)|bit(d2 >= d1)) != 0 {
			return passage{}, false
		}
		leaves := bit(d2 > 0) &^ outside
		endsOutside |= leaves
		in, out := int32(math.Float32bits((d1-standOff)/(d1-d2))), int32(math.Float32bits((d1+standOff)/(d1-d2)))
		in = max(in, 0) | (outside - 1)
		if in > enter {
			enter, first = in, i
		}
		leave = min(leave, max(out, 0)|(leaves-1)&math.MaxInt32)
	}
	return passage{math.Float32frombits(uint32(enter)), first, endsOutside != 0}, enter < leave
}

func (s *sweep) startsInside(sides []hull.Side) bool {
	for i := range sides {
		if start, _ := s.clearance(&sides[i]); start > 0 {
			return false
		}
	}
	return true
}

func (s *sweep) throughBrush(index int32, b *brush) {
	sides := s.world.sidesOf(b)
	if s.observe != nil {
		defer s.observeBrush(index, sides)
	}
	if s.still {
		// The bounds have stood in for the six axial sides.
		sides = sides[6:]
	}
	p, touches := s.pass(sides)
	r := &s.result
	switch {
	case !touches:
	case s.gathering:
		r.Contents |= b.contents
	case p.side < 0 && p.endsOutside:
		r.StartSolid = true
	case p.side < 0:
		r.StartSolid, r.AllSolid, r.Fraction = true, true, 0
		r.Contents, r.Brush, r.Surface = b.contents, int(index), -1
	case p.enter < r.Fraction:
		f := s.world.file
		r.Plane, r.Flags = filePlane(sides[p.side].Plane), f.Shaders[f.Sides[int(b.sides.First)+p.side].Shader].Flags
		r.Contents, r.Brush, r.Surface = b.contents, int(index), -1
		s.stopAt(p.enter)
	}
}

func (s *sweep) throughPatch(p *patch) {
	shape := s.world.facets(p)
	if !shape.Bounds.Overlaps(&s.bounds) {
		return
	}
	r := &s.result
	before := r.Fraction
	for i := range shape.Facets {
		switch facet := &shape.Facets[i]; {
		case s.observe == nil && !facet.Bounds.Overlaps(&s.bounds):
		case s.still:
			if s.startsInside(facet.Sides) {
				r.StartSolid, r.AllSolid, r.Fraction = true, true, 0
			}
		case s.line:
			s.lineThroughFacet(facet.Sides)
		default:
			s.shapeThroughFacet(facet.Sides)
		}
	}
	if r.Fraction < before {
		f := s.world.file
		r.Contents, r.Brush, r.Surface = p.contents, -1, int(p.surface)
		if !s.still {
			r.Flags = f.Shaders[f.Surfaces[p.surface].Shader].Flags
		}
	}
	if s.observe != nil {
		s.observe(Step{Kind: StepPatch, Index: int(p.surface), Hit: r.Fraction < before, Fraction: r.Fraction})
	}
}

func (s *sweep) shapeThroughFacet(sides []hull.Side) {
	p, touches := s.pass(sides)
	if touches && p.side >= 0 && p.side < len(sides)-1 && p.enter < s.result.Fraction {
		// The engine reports a facet's side where it lies for the shape's centre.
		side := &sides[p.side]
		s.result.Plane = filePlane(hull.Plane{Normal: side.Normal, Dist: s.pushedOut(side)})
		s.stopAt(p.enter)
	}
}

// lineThroughFacet finds where the line pierces the face, since a line cannot enter a hull that has
// no thickness.
func (s *sweep) lineThroughFacet(sides []hull.Side) {
	face := sides[0].Plane
	d1, d2 := face.Distance(s.from), face.Distance(s.to)
	pierce := crossingAhead(d1, d2)
	if d1 <= 0 || pierce > s.result.Fraction {
		return
	}
	for i := 1; i < len(sides); i++ {
		side := &sides[i]
		start := side.Distance(s.from)
		crossing := crossingAhead(start, side.Distance(s.to))
		startsOutside := start > 0 || start == 0 && side.Closed
		if startsOutside && crossing > pierce || !startsOutside && crossing < pierce {
			return
		}
	}
	s.result.Plane = filePlane(face)
	s.stopAt(max((d1-standOff)/(d1-d2), 0))
}

// crossingAhead returns the fraction at which a line crosses a plane, or one far beyond its end if
// it never will.
func crossingAhead(d1, d2 float32) float32 {
	const never = 99999
	if t := d1 / (d1 - d2); d1 != d2 && t > 0 {
		return t
	}
	return never
}

// bit turns a test into 1 or 0 without a branch.
func bit(b bool) int32 {
	if b {
		return 1
	}
	return 0
}
