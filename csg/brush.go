package csg

import (
	"math"
	"slices"

	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/handover"
	"github.com/gobsp/gobsp/internal/handover/scene"
	"github.com/gobsp/gobsp/internal/par"
	"github.com/gobsp/gobsp/parse"
)

// shapeBrushes gives the map's brushes their faces and bevels. The structural planes are numbered
// first, so that no edit of a detail brush can change the tree.
func (b *builder) shapeBrushes() error {
	var structural, others []*draft
	for i := range b.entities {
		e := &b.entities[i]
		for j := range e.drafts {
			if d := &e.drafts[j]; e.inWorld && !d.Detail {
				structural = append(structural, d)
			} else {
				others = append(others, d)
			}
		}
	}
	b.planes = newPlaneSet(len(structural) + len(others))
	return b.shapeAll("written", append(structural, others...))
}

func (b *builder) shapeGeneratedBrushes() error {
	err := b.shapeAll("generated", b.generated)
	for _, d := range b.generated {
		if len(d.Sides) > 0 {
			b.scene.Models[d.model].Brushes = append(b.scene.Models[d.model].Brushes, d.Brush)
		}
	}
	return err
}

// shapeAll takes the faces and the hull of a brush from the last build, if that had one with the same planes.
func (b *builder) shapeAll(kind string, drafts []*draft) error {
	for _, d := range drafts {
		b.internPlanes(d)
	}
	faces := handover.NewTable[[]geom.Winding](b.memory, "faces of "+kind+" brushes", len(drafts))
	hulls := handover.NewTable[[]scene.HullPlane](b.memory, "hulls of "+kind+" brushes", len(drafts))
	err := par.ForSmall(b.ctx, b.pool, len(drafts), func(s *shaper, i int) {
		d := drafts[i]
		key := func() handover.Fingerprint { return b.shapeKey(&s.hasher, d) }
		if b.dropRepeatedPlanes(d) && b.shape(d, faces.Get(i, key, func() []geom.Winding { return s.facesOf(d.sides) })) {
			d.Hull = hulls.Get(i, key, func() []scene.HullPlane {
				hull := s.hull(&d.Brush, b.planes.list, b.scene.Game.BevelFlags)
				snapBevels(hull[:6], b.scene.Options.BevelStep)
				return hull
			})
			b.demoteIfThin(d)
		}
		d.sides = nil
	})
	if err == nil {
		faces.Keep()
		hulls.Keep()
	}
	return err
}

// shapeKey covers all that a draft's faces and hull depend on.
func (b *builder) shapeKey(h *handover.Hasher, d *draft) handover.Fingerprint {
	handover.Hash(h, b.scene.Options.BevelStep)
	for i := range d.sides {
		handover.Hash(h, d.sides[i].plane)
		handover.Hash(h, d.sides[i].shader.Surface&b.scene.Game.BevelFlags)
	}
	return h.Sum(b.memory)
}

// A shaper holds one worker's memory for faces and hulls.
type shaper struct {
	work, kept geom.Arena
	planes     []scene.HullPlane
	hasher     handover.Hasher
}

// facesOf returns the face of each side, which is nil if it has no area.
func (s *shaper) facesOf(sides []draftSide) []geom.Winding {
	faces := make([]geom.Winding, len(sides))
	box, isBox := boxOf(sides)
	for i := range sides {
		if isBox {
			faces[i] = s.faceOfBox(box, sides[i].plane)
		} else {
			faces[i] = s.faceOf(sides, i)
		}
	}
	return faces
}

// faceOf returns the part of a side's plane that lies behind all the other sides.
func (s *shaper) faceOf(sides []draftSide, i int) geom.Winding {
	s.work.Reset()
	w := geom.BaseWinding(sides[i].plane)
	for j := 0; j < len(sides) && w != nil; j++ {
		if j != i {
			w = s.work.Behind(w, sides[j].plane, geom.Rounding)
		}
	}
	// Where more than three planes meet, rounding in the file leaves several corners for one.
	return s.kept.Copy(w.WithoutFlatCorners(sides[i].plane.Normal, geom.SameDistance))
}

// boxOf reports whether the sides are just those of an axial box, as most brushes' are.
func boxOf(sides []draftSide) (box geom.Box, ok bool) {
	seen := 0
	for i := range sides {
		plane := sides[i].plane
		axis, axial := plane.Axial()
		switch {
		case !axial:
			return box, false
		case plane.Normal.At(axis) > 0:
			box.Max, seen = box.Max.With(axis, plane.Dist), seen|1<<axis
		default:
			box.Min, seen = box.Min.With(axis, 0-plane.Dist), seen|8<<axis
		}
	}
	size := box.Size()
	return box, len(sides) == 6 && seen == 1<<6-1 && min(size.X, size.Y, size.Z) > geom.OnPlane
}

// faceOfBox gives what faceOf would, without the cuts.
func (s *shaper) faceOfBox(box geom.Box, plane geom.Plane) geom.Winding {
	w := s.kept.Copy(geom.BaseWinding(plane))
	for i, p := range w {
		w[i] = p.Max(box.Min).Min(box.Max)
	}
	return w
}

// shape gives a draft its faces, and reports whether they enclose a volume that the engine can hold.
func (b *builder) shape(d *draft, faces []geom.Winding) bool {
	sides := make([]scene.Side, 0, len(d.sides))
	d.Bounds = geom.EmptyBox()
	for i, w := range faces {
		if w != nil {
			sides = append(sides, b.sideOf(d, &d.sides[i], w))
			d.Bounds = d.Bounds.Union(w.Bounds())
		}
	}
	switch {
	case len(sides) > 0 && !within(d.Bounds, 2*geom.MaxCoord):
		b.warnOfShape(d, "its sides do not close, or it reaches far beyond the edge of the world")
	case len(sides) < 4:
		b.warnOfShape(d, "its sides enclose no space")
	case b.checkBounds(d.Bounds, "brush", d.Place):
		d.Sides = sides
	}
	return d.Sides != nil
}

func (b *builder) sideOf(d *draft, side *draftSide, w geom.Winding) scene.Side {
	out := scene.Side{Plane: side.id, Line: int32(d.Line), Shader: side.shader, Winding: w, Undrawn: side.source == nil}
	if side.source == nil {
		return out
	}
	out.Line = int32(side.source.Line)
	t, width, height := &side.source.Texture, float64(side.material.width), float64(side.material.height)
	switch d.syntax {
	case parse.Primitives:
		out.Texture = geom.PrimitiveProjection(side.plane.Normal, t.Matrix)
	case parse.Valve220:
		axes := [2]geom.Vec{geom.FromArray(t.Axes[0]), geom.FromArray(t.Axes[1])}
		out.Texture = geom.ValveProjection(axes, t.Offset, t.Scale).Divided(width, height)
	default:
		out.Texture = geom.ClassicProjection(side.plane.Normal, t.Offset, t.Rotation, t.Scale).Divided(width, height)
	}
	out.Texture = out.Texture.Moved(d.Owner.Shift)
	if !usable(out.Texture) {
		b.log.Warnf("bad-texture-scale", d.placeOf(side), "reset the side's texture alignment",
			"a side's texture numbers are too extreme to use, so it is drawn in one colour")
		out.Texture = geom.Projection{}
	}
	return out
}

// usable reports whether a projection stays within the numbers that a .bsp holds.
func usable(m geom.Projection) bool {
	const most = 1e15
	return m.Axes[0].Dot(m.Axes[0])+m.Axes[1].Dot(m.Axes[1])+math.Abs(m.Offsets[0])+math.Abs(m.Offsets[1]) < most
}

// demoteIfThin keeps a brush out of the tree if the tree could not tell its two sides apart.
func (b *builder) demoteIfThin(d *draft) {
	if !d.Seals() {
		return
	}
	for i := range d.Sides {
		plane := b.planes.list[d.Sides[i].Plane]
		thick := slices.ContainsFunc(d.Sides, func(other scene.Side) bool { return other.Winding.SideOf(plane, geom.OnPlane) != geom.On })
		if !thick {
			d.Detail = true
			b.log.Warnf("thin-brush", d.Place(), "thicken it, or make it detail",
				"a structural brush is under %g units thick, so it counts as detail and does not seal", geom.OnPlane)
			return
		}
	}
}
