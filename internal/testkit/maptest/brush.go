package maptest

import (
	"slices"

	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/parse"
)

// Direction names a side of a box by the way that it faces.
type Direction int

// The directions, in the order in which Box and Shell take six shaders.
const (
	West   Direction = iota // -X
	East                    // +X
	South                   // -Y
	North                   // +Y
	Bottom                  // -Z
	Top                     // +Z
)

// Normal returns the direction as a vector.
func (d Direction) Normal() geom.Vec { return geom.Vec{}.With(int(d)/2, float64(int(d)%2*2-1)) }

// Brush is a brush in the classic syntax, at a texture scale of 0.5. Its methods return changed copies.
type Brush parse.Brush

func (b Brush) addTo(e *parse.Entity) {
	b.Number = len(e.Brushes) + len(e.Patches)
	e.Brushes = append(e.Brushes, parse.Brush(b))
}

// Box returns a box between its lowest and highest corners. It takes no shader (Wall), one, or
// one for each Direction.
func Box(x0, y0, z0, x1, y1, z1 float64, shaders ...string) Brush {
	low, high := geom.V(x0, y0, z0), geom.V(x1, y1, z1)
	var b Brush
	for d := West; d <= Top; d++ {
		axis := int(d) / 2
		corner, u, v := low, geom.Axis((axis+1)%3).Scale(64), geom.Axis((axis+2)%3).Scale(64)
		if d%2 == 1 {
			corner, u, v = high, v, u
		}
		b = b.Cut(corner, corner.Add(u), corner.Add(v), shaderFor(shaders, d))
	}
	return b
}

func shaderFor(shaders []string, d Direction) string {
	if len(shaders) == 0 {
		return Wall
	}
	return shaders[int(d)%len(shaders)]
}

// Shell returns six walls, 16 units thick, that seal the space between two corners. It takes
// shaders as Box does, and its walls are in the same order: Shell(...)[1:] lacks the west one.
func Shell(x0, y0, z0, x1, y1, z1 float64, shaders ...string) Group {
	const thickness = 16
	var walls Group
	inner := geom.Box{Min: geom.V(x0, y0, z0), Max: geom.V(x1, y1, z1)}
	for d := West; d <= Top; d++ {
		axis, wall := int(d)/2, inner
		for earlier := range axis {
			wall.Min, wall.Max = wall.Min.AddScaled(geom.Axis(earlier), -thickness), wall.Max.AddScaled(geom.Axis(earlier), thickness)
		}
		if d%2 == 0 {
			wall.Min, wall.Max = wall.Min.With(axis, inner.Min.At(axis)-thickness), wall.Max.With(axis, inner.Min.At(axis))
		} else {
			wall.Min, wall.Max = wall.Min.With(axis, inner.Max.At(axis)), wall.Max.With(axis, inner.Max.At(axis)+thickness)
		}
		walls = append(walls, Box(wall.Min.X, wall.Min.Y, wall.Min.Z, wall.Max.X, wall.Max.Y, wall.Max.Z, shaderFor(shaders, d)))
	}
	return walls
}

// Wedge returns the lower half of a box: a ramp that rises toward West, East, South or North.
func Wedge(x0, y0, z0, x1, y1, z1 float64, rising Direction, shader string) Brush {
	base := []geom.Vec{geom.V(x0, y0, z0), geom.V(x1, y0, z0), geom.V(x0, y1, z0), geom.V(x1, y1, z0)}
	centre, points := geom.BoxOf(base).Center(), slices.Clone(base)
	for _, p := range base {
		if p.Sub(centre).Dot(rising.Normal()) > 0 {
			points = append(points, p.With(2, z1))
		}
	}
	return Convex(shader, points...)
}

// Convex returns the smallest brush that holds a few points.
func Convex(shader string, points ...geom.Vec) Brush {
	var b Brush
	var planes []geom.Plane
	try := func(p, q, r geom.Vec) {
		plane, ok := geom.PlaneThrough(p, q, r)
		inFront := func(point geom.Vec) bool { return plane.Distance(point) > geom.Rounding }
		same := func(known geom.Plane) bool { return known.Normal.Sub(plane.Normal).Len() < geom.Rounding }
		if ok && !slices.ContainsFunc(points, inFront) && !slices.ContainsFunc(planes, same) {
			b, planes = b.Cut(p, q, r, shader), append(planes, plane)
		}
	}
	for i, p := range points {
		for j, q := range points[:i] {
			for _, r := range points[:j] {
				try(p, q, r)
				try(p, r, q)
			}
		}
	}
	return b
}

// Cut adds a side through three points, which run clockwise as seen from outside.
func (b Brush) Cut(p, q, r geom.Vec, shader string) Brush {
	b.Sides = append(slices.Clip(b.Sides), parse.Side{Points: [3][3]float64{p.Array(), q.Array(), r.Array()},
		Shader: shader, Texture: parse.Texture{Scale: [2]float64{0.5, 0.5}}})
	return b
}

// Edit changes each side, given its outward normal.
func (b Brush) Edit(change func(side *parse.Side, normal geom.Vec)) Brush {
	b.Sides = slices.Clone(b.Sides)
	for i := range b.Sides {
		p := b.Sides[i].Points
		plane, _ := geom.PlaneThrough(geom.FromArray(p[0]), geom.FromArray(p[1]), geom.FromArray(p[2]))
		change(&b.Sides[i], plane.Normal)
	}
	return b
}

// Detail marks the brush as detail.
func (b Brush) Detail() Brush {
	return b.Edit(func(side *parse.Side, _ geom.Vec) { side.SetDetail() })
}

// Face gives a shader to the sides that face within 45 degrees of a direction.
func (b Brush) Face(d Direction, shader string) Brush {
	return b.Edit(func(side *parse.Side, normal geom.Vec) {
		if normal.Dot(d.Normal()) > 0.707 {
			side.Shader = shader
		}
	})
}

// Texture places the texture of every side.
func (b Brush) Texture(offsetS, offsetT, degrees, scaleS, scaleT float64) Brush {
	return b.Edit(func(side *parse.Side, _ geom.Vec) {
		side.Texture = parse.Texture{Offset: [2]float64{offsetS, offsetT}, Rotation: degrees, Scale: [2]float64{scaleS, scaleT}}
	})
}

// Moved turns the brush about the Z axis and then shifts it. Its textures stay where they are.
func (b Brush) Moved(yaw float64, shift geom.Vec) Brush {
	transform := geom.NewTransform(geom.V(1, 1, 1), 0, yaw, 0, shift)
	return b.Edit(func(side *parse.Side, _ geom.Vec) {
		for i, p := range side.Points {
			side.Points[i] = transform.Point(geom.FromArray(p)).Array()
		}
	})
}
