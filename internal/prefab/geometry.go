package prefab

import (
	"slices"

	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/parse"
)

// moveGeometry gives an entity transformed copies of its brushes and patches, with the textures locked to
// them. Their points are first moved by slide, which the textures of brushes do not follow.
func moveGeometry(e *parse.Entity, place geom.Affine, slide geom.Vec) {
	e.Brushes, e.Patches = slices.Clone(e.Brushes), slices.Clone(e.Patches)
	for i := range e.Brushes {
		brush := &e.Brushes[i]
		brush.Sides = slices.Clone(brush.Sides)
		for j := range brush.Sides {
			moveSide(&brush.Sides[j], brush.Syntax, place, slide)
		}
		// The classic syntax cannot hold every turn of a texture.
		if brush.Syntax == parse.Classic {
			brush.Syntax = parse.Valve220
		}
	}
	for i := range e.Patches {
		patch := &e.Patches[i]
		patch.Points = slices.Clone(patch.Points)
		for j := range patch.Points {
			at := &patch.Points[j].Position
			*at = place.Point(geom.FromArray(*at).Add(slide)).Array()
		}
		if place.Determinant() < 0 {
			for row := range slices.Chunk(patch.Points, max(1, patch.Width)) {
				slices.Reverse(row)
			}
		}
	}
}

func moveSide(side *parse.Side, syntax parse.Syntax, place geom.Affine, slide geom.Vec) {
	m := place.Projection(projectionOf(side, syntax))
	for i, p := range side.Points {
		side.Points[i] = place.Point(geom.FromArray(p).Add(slide)).Array()
	}
	if place.Determinant() < 0 {
		slices.Reverse(side.Points[:])
	}
	if syntax != parse.Primitives {
		side.Texture = parse.Texture{Axes: [2][3]float64{m.Axes[0].Array(), m.Axes[1].Array()}, Offset: m.Offsets, Scale: [2]float64{1, 1}}
		return
	}
	normal := normalOf(side)
	s, t := geom.PrimitiveAxes(normal)
	offsets := m.At(normal.Scale(normal.Dot(geom.FromArray(side.Points[0]))))
	for i, axis := range m.Axes {
		side.Texture.Matrix[i] = [3]float64{axis.Dot(s), axis.Dot(t), offsets[i]}
	}
}

// projectionOf is in repeats for a brush primitive, and in texels otherwise.
func projectionOf(side *parse.Side, syntax parse.Syntax) geom.Projection {
	t := &side.Texture
	switch syntax {
	case parse.Primitives:
		return geom.PrimitiveProjection(normalOf(side), t.Matrix)
	case parse.Valve220:
		return geom.ValveProjection([2]geom.Vec{geom.FromArray(t.Axes[0]), geom.FromArray(t.Axes[1])}, t.Offset, t.Scale)
	}
	return geom.ClassicProjection(normalOf(side), t.Offset, t.Rotation, t.Scale)
}

// normalOf snaps as the geometry stage does, since the axes of a level face depend on its being exactly level.
func normalOf(side *parse.Side) geom.Vec {
	plane, ok := geom.PlaneThrough(geom.FromArray(side.Points[0]), geom.FromArray(side.Points[1]), geom.FromArray(side.Points[2]))
	if !ok {
		return geom.Axis(2) // the geometry stage reports the side
	}
	return geom.SnapNormal(plane.Normal)
}
