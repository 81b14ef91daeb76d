package trace

import (
	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/geom/hull"
)

// Step is one thing that a trace met.
type Step struct {
	Kind StepKind
	// Index is the record's place in its lump. That of a patch is a surface.
	Index int
	// Plane is that of a node or a side. From and To are how far in front of it the move starts
	// and ends: at a node, the part of the move that got there; at a side, the nearest point of the shape.
	Plane    bsp.Plane
	From, To float32
	// Hit says that a brush or a patch is the nearest so far, and Fraction how much of the move is left.
	Hit      bool
	Fraction float32
}

// StepKind says what a trace met.
type StepKind string

// The kinds of [Step].
const (
	StepNode  StepKind = "node"
	StepLeaf  StepKind = "leaf"
	StepSide  StepKind = "side"
	StepBrush StepKind = "brush"
	StepPatch StepKind = "patch"
)

// observeBrush reports the sides that the move is not wholly behind, and then the verdict.
func (s *sweep) observeBrush(index int32, sides []hull.Side) {
	first := int(s.world.brushes[index].sides.First)
	for i := range sides {
		if d1, d2 := s.clearance(&sides[i]); d1 > 0 || d2 > 0 {
			s.observe(Step{Kind: StepSide, Index: first + i, Plane: filePlane(sides[i].Plane), From: d1, To: d2})
		}
	}
	s.observe(Step{Kind: StepBrush, Index: int(index), Hit: s.result.Brush == int(index), Fraction: s.result.Fraction})
}

// Explain is [World.Trace] without its short cuts. It tells observe of each node, leaf, brush side,
// brush and patch that it meets, in order. A brush comes after those of its sides that the move is
// not wholly behind. With a nil observe it is Trace.
func (w *World) Explain(q Query, observe func(Step)) Result {
	s := sweep{observe: observe}
	s.begin(w, &q)
	s.throughWorld()
	return s.finish(&q)
}
