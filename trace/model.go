package trace

import (
	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/geom/hull"
)

// Placement puts an inline model, such as a door, in the world.
type Placement struct {
	// Model is an index of the file's models: 3 for an entity whose "model" is "*3".
	Model  int
	Origin [3]float32
	// Angles are pitch, yaw and roll, in degrees.
	Angles [3]float32
}

// TraceModel moves a shape against one model alone. As in the engine, a box turns with the model
// and a capsule stays upright, and the Dist of the resulting plane is in the model's own space.
//
// A model has no tree, so each of its brushes and patches is tried in turn. For model 0 that gives
// the answer of [World.Trace] by brute force. A model that the file lacks stops nothing.
func (w *World) TraceModel(q Query, at Placement) Result {
	var s sweep
	s.begin(w, &q)
	axes := newFrame(at.Angles)
	s.from, s.to = axes.into(s.from.Sub(hull.V(at.Origin))), axes.into(s.to.Sub(hull.V(at.Origin)))
	// The engine mirrors the spine's Y, and a trace must agree with it.
	s.spine = axes.into(s.spine)
	s.spine.Y = -s.spine.Y
	s.setBounds()
	s.throughGroup(s.world.model(at.Model))
	s.result.Plane.Normal = axes.outOf(hull.V(s.result.Plane.Normal)).Array()
	return s.finish(&q)
}

// ModelContents is [World.PointContents] for one model alone.
func (w *World) ModelContents(point [3]float32, at Placement) bsp.Contents {
	w = w.orEmpty()
	return w.contentsAt(w.model(at.Model), newFrame(at.Angles).into(hull.V(point).Sub(hull.V(at.Origin))))
}

func (w *World) model(index int) *group {
	if index < 0 || index >= len(w.models) {
		return &w.nothing
	}
	return &w.models[index]
}

// A frame holds a model's axes, as the world sees them.
type frame struct{ forward, left, up hull.Vec }

func newFrame(angles [3]float32) frame {
	turn := func(a, b hull.Vec, degrees float32) (hull.Vec, hull.Vec) {
		if degrees == 0 {
			return a, b
		}
		sin, cos := geom.SinCosDegrees(float64(degrees))
		return a.Scale(float32(cos)).Add(b.Scale(float32(sin))), b.Scale(float32(cos)).Sub(a.Scale(float32(sin)))
	}
	f := frame{hull.Vec{X: 1}, hull.Vec{Y: 1}, hull.Vec{Z: 1}}
	f.forward, f.left = turn(f.forward, f.left, angles[1])
	f.up, f.forward = turn(f.up, f.forward, angles[0])
	f.left, f.up = turn(f.left, f.up, angles[2])
	return f
}

func (f frame) into(v hull.Vec) hull.Vec {
	return hull.Vec{X: f.forward.Dot(v), Y: f.left.Dot(v), Z: f.up.Dot(v)}
}

func (f frame) outOf(v hull.Vec) hull.Vec {
	return f.forward.Scale(v.X).Add(f.left.Scale(v.Y)).Add(f.up.Scale(v.Z))
}
