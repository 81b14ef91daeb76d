package trace

import (
	"cmp"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/geom/hull"
)

// The masks that Quake III uses.
const (
	MaskPlayer = bsp.ContentsSolid | bsp.ContentsPlayerClip | bsp.ContentsBody
	MaskShot   = bsp.ContentsSolid | bsp.ContentsBody | bsp.ContentsCorpse
)

// Query describes a move. Where From equals To, it asks whether the shape overlaps anything there.
type Query struct {
	From, To [3]float32
	// Min and Max bound the moving box, relative to its position. Leave both zero for a line.
	// A Quake III player spans (-15, -15, -24) to (15, 15, 32).
	Min, Max [3]float32
	// Capsule rounds the box to an upright capsule, whose radius is half the lesser of its sizes
	// along X and Z.
	Capsule bool
	// Mask holds the contents that stop the move. Zero means [bsp.ContentsSolid], so that water and
	// fog stop nothing unless they are asked to.
	Mask bsp.Contents
}

// Result says how a move ended.
type Result struct {
	// Fraction is the share of the move that was made: 1 if nothing was hit. A move stops an
	// eighth of a unit short of what it hits.
	Fraction float32
	End      [3]float32
	// Plane, Flags and Contents describe what was hit. Where AllSolid is set, only Contents does.
	Plane    bsp.Plane
	Flags    bsp.SurfaceFlags
	Contents bsp.Contents
	// Brush is the index of the brush that was hit, and Surface of the patch. Otherwise they are -1.
	Brush, Surface int
	// StartSolid says that the move began inside a brush, or touching one. That brush does not
	// stop it unless the move also ends there, which AllSolid says, with a Fraction of 0.
	StartSolid, AllSolid bool
}

// Trace moves a line, box or capsule through the world, which leaves out inline models.
func (w *World) Trace(q Query) Result {
	var s sweep
	s.begin(w, &q)
	s.throughWorld()
	return s.finish(&q)
}

// ContentsAlong returns the contents of all the world's brushes that the shape touches on its way,
// ORed, whatever the mask. Nothing stops it: to learn what water or fog a trace passed through, set
// To to the trace's End.
func (w *World) ContentsAlong(q Query) bsp.Contents {
	q.Mask = ^bsp.Contents(0)
	s := sweep{gathering: true}
	s.begin(w, &q)
	s.throughWorld()
	return s.result.Contents
}

// A sweep is the state of one trace. The box is centred on from and to.
type sweep struct {
	world          *World
	from, to, half hull.Vec
	mask           bsp.Contents
	// margins says how far from a node's plane the shape may reach, by the node's axis.
	margins [4]float32
	// bounds holds every place where something could still change the result.
	bounds      hull.Box
	line, still bool
	// A capsule's two spheres lie at its centre plus and minus spine.
	capsule bool
	radius  float32
	spine   hull.Vec
	// gathering collects contents instead of stopping.
	gathering bool
	// observe, if set, hears each step, and turns off the short cuts that would hide some.
	observe func(Step)
	result  Result
	// tested remembers recent brushes and patches, since most lie in several leafs. Forgetting one
	// costs only time.
	tested [64]int32
}

// slantedMargin is how far the engine assumes that any box may reach across a slanted plane.
const slantedMargin = 2048

func (s *sweep) begin(w *World, q *Query) {
	center := hull.V(q.Min).Mid(hull.V(q.Max))
	s.world, s.mask = w.orEmpty(), cmp.Or(q.Mask, bsp.ContentsSolid)
	s.from, s.to, s.half = hull.V(q.From).Add(center), hull.V(q.To).Add(center), hull.V(q.Max).Sub(center)
	s.still, s.line = q.From == q.To, s.half == hull.Vec{}
	if !s.line {
		s.margins = [4]float32{s.half.X, s.half.Y, s.half.Z, slantedMargin}
	}
	if q.Capsule {
		s.capsule, s.radius = true, min(s.half.X, s.half.Z)
		s.spine.Z = s.half.Z - s.radius
	}
	s.result.Fraction, s.result.Brush, s.result.Surface = 1, -1, -1
}

// boundsTo returns the space that the shape sweeps on its way to a point.
func (s *sweep) boundsTo(end hull.Vec) hull.Box {
	path := hull.Box{Min: s.from.Min(end), Max: s.from.Max(end)}
	if s.capsule {
		return path.Grow(s.spine.Abs()).Pad(s.radius)
	}
	return path.Grow(s.half)
}

// stopAt shortens the move, and with it the space that is left to search.
func (s *sweep) stopAt(fraction float32) {
	s.result.Fraction = fraction
	if s.observe == nil {
		left := s.boundsTo(s.from.Lerp(s.to, fraction)).Pad(1)
		s.bounds = hull.Box{Min: s.bounds.Min.Max(left.Min), Max: s.bounds.Max.Min(left.Max)}
	}
}

func (s *sweep) finish(q *Query) Result {
	s.result.End = q.To
	if s.result.Fraction != 1 {
		s.result.End = hull.V(q.From).Lerp(hull.V(q.To), s.result.Fraction).Array()
	}
	return s.result
}

func (s *sweep) setBounds() {
	s.bounds = s.boundsTo(s.to)
	if !s.still {
		s.bounds = s.bounds.Pad(standOff)
	}
}

func (s *sweep) throughWorld() {
	s.setBounds()
	if !s.still {
		s.throughNode(0, 0, 1, s.from, s.to)
		return
	}
	near := hull.BoxOf(s.from).Grow(s.half).Pad(1)
	s.world.walkBox(0, near, func(leaf int) bool {
		s.throughLeaf(int32(leaf))
		return !s.result.AllSolid
	})
}

// throughNode follows the part of the move from a, at fraction ta, to b, at fraction tb.
func (s *sweep) throughNode(index int32, ta, tb float32, a, b hull.Vec) {
	nodes := s.world.nodes
	for ta < s.result.Fraction {
		if index < 0 {
			s.throughLeaf(-1 - index)
			return
		}
		n := &nodes[index]
		da, db, margin := n.Distance(a), n.Distance(b), s.margins[n.axis&3]
		if s.observe != nil {
			s.observe(Step{Kind: StepNode, Index: int(index), Plane: filePlane(n.Plane), From: da, To: db})
		}
		switch clearance := margin + 1; {
		case da >= clearance && db >= clearance:
			index = n.children[0]
		case da < -clearance && db < -clearance:
			index = n.children[1]
		case !n.reach.Overlaps(&s.bounds) && s.observe == nil:
			return
		default:
			near, leave, enter := divide(da, db, margin)
			s.throughNode(n.children[near], ta, ta+float32((tb-ta)*leave), a, a.Lerp(b, leave))
			index, ta, a = n.children[near^1], ta+float32((tb-ta)*enter), a.Lerp(b, enter)
		}
	}
}

// divide returns the child that a move meets first, the share of the move after which the shape has
// left it, and the share before which the shape has not entered the other.
func divide(da, db, margin float32) (near int, leave, enter float32) {
	scale := 1 / (da - db)
	switch {
	case da > db:
		return 0, clampShare((da + margin + standOff) * scale), clampShare((da - margin - standOff) * scale)
	case da < db:
		return 1, clampShare((da - margin + standOff) * scale), clampShare((da + margin + standOff) * scale)
	}
	return 0, 1, 0
}

func clampShare(t float32) float32 {
	switch {
	case t < 0:
		return 0
	case t > 1:
		return 1
	}
	return t
}

func (s *sweep) throughLeaf(leaf int32) {
	if s.observe != nil {
		s.observe(Step{Kind: StepLeaf, Index: int(leaf)})
	}
	s.throughGroup(&s.world.leafs[leaf])
}

func (s *sweep) throughGroup(g *group) {
	brushes := s.world.brushes
	for _, i := range g.brushes {
		if b := &brushes[i]; b.bounds.Overlaps(&s.bounds) && b.contents&s.mask != 0 && s.firstVisit(i+1) {
			s.throughBrush(i, b)
			if s.result.Fraction == 0 {
				return
			}
		}
	}
	if s.gathering {
		return
	}
	for _, i := range g.patches {
		if p := &s.world.patches[i]; p.bounds.Overlaps(&s.bounds) && p.contents&s.mask != 0 && s.firstVisit(-1-i) {
			s.throughPatch(p)
			if s.result.Fraction == 0 {
				return
			}
		}
	}
}

// firstVisit takes a key that is not zero.
func (s *sweep) firstVisit(key int32) bool {
	slot := &s.tested[uint32(key)%uint32(len(s.tested))]
	first := *slot != key
	*slot = key
	return first
}

func filePlane(p hull.Plane) bsp.Plane { return bsp.Plane{Normal: p.Normal.Array(), Dist: p.Dist} }
