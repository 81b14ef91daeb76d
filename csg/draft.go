package csg

import (
	"slices"

	"github.com/gobsp/gobsp/internal/asset/shader"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/handover/scene"
	"github.com/gobsp/gobsp/internal/settings"
	"github.com/gobsp/gobsp/parse"
)

// A draft is a brush whose planes are known and whose faces are not. It ends up with no Sides if it
// turns out to have no volume.
type draft struct {
	scene.Brush
	sides  []draftSide
	syntax parse.Syntax
	// model is where a generated brush belongs.
	model int
}

type draftSide struct {
	plane  geom.Plane
	points [3]geom.Vec
	id     scene.PlaneID
	shader *shader.Shader
	// source and material are nil on a generated brush.
	source   *parse.Side
	material *material
}

func (d *draft) placeOf(side *draftSide) diag.Place {
	return d.Owner.Brush(d.From, side.source.Line, d.Number).At(side.points[0].Array())
}

// place is for a brush that has no bounds, and names a point of its first plane.
func (d *draft) place() diag.Place {
	place := d.Owner.Brush(d.From, d.Line, d.Number)
	if len(d.sides) > 0 {
		return place.At(d.sides[0].points[0].Array())
	}
	return place
}

// newDraft finds the planes of a brush that is moved by shift.
func (b *builder) newDraft(source *parse.Brush, owner *scene.Owner, shift geom.Vec) draft {
	d := draft{Brush: scene.Brush{Owner: owner, From: source.From, Number: source.Number, Line: source.Line}, syntax: source.Syntax}
	d.sides = make([]draftSide, 0, len(source.Sides))
	for i := range source.Sides {
		side := draftSide{source: &source.Sides[i], material: b.materials[source.Sides[i].Shader]}
		side.shader = side.material.shader
		for j, p := range side.source.Points {
			side.points[j] = geom.FromArray(p).Add(shift)
		}
		plane, ok := geom.PlaneThrough(side.points[0], side.points[1], side.points[2])
		if !ok {
			b.log.Warnf("degenerate-plane", d.placeOf(&side), "redraw the brush",
				"the three points of a side lie in one line, so the side is left out")
			continue
		}
		side.plane = snapPlane(plane, side.points[:])
		d.sides = append(d.sides, side)
	}
	b.classify(&d)
	return d
}

// classify works out what a brush is from the shaders of all its sides.
func (b *builder) classify(d *draft) {
	if len(d.sides) == 0 {
		return
	}
	faces := make([]game.Flags, 0, 16)
	d.Compile = 0
	for i := range d.sides {
		side := &d.sides[i]
		faces = append(faces, side.shader.Flags)
		d.Compile |= side.shader.Compile
		if side.source.Detail() {
			d.Compile |= game.Detail
		}
	}
	d.Shader = d.sides[b.scene.Game.Mixed.Or(b.scene.Options.MixedFaces).ContentsFace(faces, b.scene.Game.Format)].shader
	marked := d.Compile.Has(game.Detail) && !b.scene.Options.FullDetail
	d.Detail = (marked || !d.Opaque()) && !d.Compile.Has(game.Structural|game.AreaPortal|game.AntiPortal)
}

// leftOut reports whether the options ask to build without this kind of brush.
func (d *draft) leftOut(o settings.Geometry) bool {
	return o.NoDetail && d.Detail || o.NoWater && d.Compile.Has(game.Liquid) || o.NoHint && d.Compile.Has(game.Hint)
}

func (b *builder) internPlanes(d *draft) {
	for i := range d.sides {
		side := &d.sides[i]
		side.id = b.planes.intern(side.plane, side.points[:])
		side.plane = b.planes.list[side.id]
	}
}

// dropRepeatedPlanes reports false for a brush that two opposed sides leave no thickness.
func (b *builder) dropRepeatedPlanes(d *draft) bool {
	for i := 1; i < len(d.sides); i++ {
		for j := range i {
			if d.sides[j].id.Pair() != d.sides[i].id.Pair() {
				continue
			}
			if d.sides[j].id != d.sides[i].id || d.Number < 0 {
				b.warnOfShape(d, "two of its sides face away from each other in one plane")
				return false
			}
			b.log.Warnf("repeated-plane", d.placeOf(&d.sides[i]), "redraw the brush, or delete the line",
				"a side repeats the plane of an earlier one, so it is left out")
			d.sides = slices.Delete(d.sides, i, i+1)
			b.classify(d)
			i--
			break
		}
	}
	return true
}

func (b *builder) warnOfShape(d *draft, reason string) {
	if d.Number >= 0 {
		b.log.Warnf("broken-brush", d.place(), "delete the brush or redraw it", "a brush is left out, because %s", reason)
	}
}

// generate adds a detail brush that only collides. Each side is given by three clockwise points.
func (b *builder) generate(model int, like scene.Brush, sides [][3]geom.Vec) {
	d := &draft{Brush: like, model: model}
	d.Number, d.Line, d.Detail = -1, like.Owner.Line, true
	for _, points := range sides {
		plane, ok := geom.PlaneThrough(points[0], points[1], points[2])
		if !ok {
			return
		}
		d.sides = append(d.sides, draftSide{plane: snapPlane(plane, points[:]), points: points, shader: like.Shader})
	}
	b.generated = append(b.generated, d)
}

// prism returns the sides of the volume between a clockwise polygon and its copy at depth.
func prism(top geom.Winding, depth geom.Vec) [][3]geom.Vec {
	sides := [][3]geom.Vec{{top[0], top[1], top[2]}, {top[2].Add(depth), top[1].Add(depth), top[0].Add(depth)}}
	for i, p := range top {
		sides = append(sides, [3]geom.Vec{top[(i+1)%len(top)], p, p.Add(depth)})
	}
	return sides
}
