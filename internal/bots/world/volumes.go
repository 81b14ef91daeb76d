package world

import (
	"context"
	"slices"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/aas"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/geom/hull"
	"github.com/gobsp/gobsp/internal/par"
	"github.com/gobsp/gobsp/internal/query"
)

// swimDepth is how far below its origin a bot looks for liquid, to learn whether it swims.
const swimDepth = 2

// Grown returns the origins at which a box overlaps the volume.
func (v Volume) Grown(box geom.Box) Volume {
	v.Bounds = geom.Box{Min: v.Bounds.Min.Sub(box.Max), Max: v.Bounds.Max.Sub(box.Min)}
	v.Sides = slices.Clone(v.Sides)
	for i := range v.Sides {
		nearest, _ := box.Span(geom.Plane{Normal: v.Sides[i].Normal})
		v.Sides[i].Dist -= nearest
	}
	return v
}

// addSide cuts a volume by a plane of a model that stands at an origin.
func (v *Volume) addSide(side geom.Plane, origin geom.Vec) {
	side.Dist += side.Normal.Dot(origin)
	switch axis, axial := side.Axial(); {
	case !axial:
		v.Sides = append(v.Sides, side)
	case side.Normal.At(axis) > 0:
		v.Bounds.Max = v.Bounds.Max.With(axis, min(v.Bounds.Max.At(axis), side.Dist))
	default:
		v.Bounds.Min = v.Bounds.Min.With(axis, max(v.Bounds.Min.At(axis), 0-side.Dist))
	}
}

// brushes returns the shapes of those brushes of a model that have any of some contents, or of all for no contents.
func (w *World) brushes(m Model, mask bsp.Contents) (shapes []Volume) {
	for _, b := range query.Part(w.level.Brushes, w.level.Models[m.Index].Brushes) {
		if mask != 0 && w.level.Shaders[b.Shader].Contents&mask == 0 {
			continue
		}
		shapes = append(shapes, w.shape(b, m.Origin))
	}
	return shapes
}

func (w *World) shape(b bsp.Brush, origin geom.Vec) Volume {
	shape := Volume{Bounds: w.level.BrushBounds(b).Moved(origin)}
	for _, side := range query.Part(w.level.Sides, b.Sides)[6:] {
		shape.addSide(w.level.Plane(side.Plane), origin)
	}
	slices.SortFunc(shape.Sides, comparePlanes)
	return shape
}

func (w *World) facets(patch *bsp.Surface, origin geom.Vec) []Volume {
	facets := hull.NewMesh(w.level.File, patch).Patch().Facets
	shapes := make([]Volume, len(facets))
	for i, facet := range facets {
		shapes[i].Bounds = query.Box(facet.Bounds.Min.Array(), facet.Bounds.Max.Array()).Moved(origin)
		shapes[i].Sides = make([]geom.Plane, 0, max(len(facet.Sides)-6, 0))
		for _, side := range facet.Sides {
			shapes[i].addSide(geom.Plane{Normal: geom.FromArray(side.Normal.Array()), Dist: float64(side.Dist)}, origin)
		}
	}
	return shapes
}

// solidShapes returns all that stops a bot for good, at its own size.
func (w *World) solidShapes(ctx context.Context, pool par.Pool) ([]Volume, error) {
	var jobs []func() []Volume
	for _, m := range append([]Model{{}}, w.Walls...) {
		jobs = append(jobs, func() []Volume { return w.brushes(m, w.masks.solid) })
		surfaces := query.Part(w.level.Surfaces, w.level.Models[m.Index].Surfaces)
		for i := range surfaces {
			if s := &surfaces[i]; s.Type == bsp.Patch && w.level.Shaders[s.Shader].Contents&w.masks.solid != 0 {
				jobs = append(jobs, func() []Volume { return w.facets(s, m.Origin) })
			}
		}
	}
	shapes := make([][]Volume, len(jobs))
	err := pool.For(ctx, len(jobs), func(i int) { shapes[i] = jobs[i]() })
	return slices.Concat(shapes...), err
}

// growSolids grows each shape by the standing player. Where a floor may lie close enough beneath it
// for a crawl, that volume is only Low, and the shape grown by the crouched player is Solid.
func (w *World) growSolids(shapes []Volume) []Volume {
	standing, crouched := w.Box(false), w.Box(true)
	tops := geom.NewBoxTree(len(shapes), func(i int) geom.Box {
		return Volume{Bounds: shapes[i].facing(1, w.Player.FloorNormal)}.Grown(geom.Box{Min: standing.Min, Max: standing.Max.With(2, standing.Min.Z)}).Bounds
	})
	headroom := geom.Box{Min: standing.Min.With(2, crouched.Max.Z+geom.OnPlane), Max: standing.Max}
	volumes := make([]Volume, 0, 2*len(shapes))
	var below []int32
	for i, shape := range shapes {
		below = tops.Search(below[:0], Volume{Bounds: shape.facing(-1, geom.Rounding)}.Grown(headroom).Bounds.Grow(-geom.OnPlane/2))
		shape.Fill.Contents = Solid
		if slices.ContainsFunc(below, func(other int32) bool { return int(other) != i }) {
			volumes = append(volumes, shape.Grown(crouched))
			shape.Fill.Contents = Low
		}
		volumes = append(volumes, shape.Grown(standing))
	}
	return volumes
}

// facing returns a box around the faces that look up (1) or down (-1) by at least some Z of their normal.
func (v *Volume) facing(way, least float64) geom.Box {
	box := v.Bounds
	switch {
	case slices.ContainsFunc(v.Sides, func(p geom.Plane) bool { return p.Normal.Z*way >= least }):
	case way > 0:
		box.Min.Z = box.Max.Z
	default:
		box.Max.Z = box.Min.Z
	}
	return box
}

// markers returns the volumes that a player can enter.
func (w *World) markers() (volumes []Volume) {
	add := func(shapes []Volume, box geom.Box, fill Fill) {
		for _, shape := range shapes {
			shape.Fill = fill
			volumes = append(volumes, shape.Grown(box))
		}
	}
	addWorld := func(mask bsp.Contents, box geom.Box, contents Contents) {
		if mask != 0 {
			add(w.brushes(Model{}, mask), box, Fill{Contents: contents})
		}
	}
	body := w.Box(false)
	// The game feels for liquid from a unit above the soles.
	wading := geom.Box{Min: body.Min.Add(geom.Axis(2)), Max: body.Max.With(2, 0)}
	swimming := geom.Box{Min: geom.Vec{Z: -swimDepth}, Max: geom.Vec{Z: -swimDepth}}
	addWorld(w.masks.water|w.masks.slime|w.masks.lava, swimming, Liquid)
	addWorld(w.masks.slime, wading, Slime)
	addWorld(w.masks.lava, wading, Lava)
	addWorld(w.masks.doNotEnter, body, DoNotEnter)
	addWorld(w.masks.portal, body, Portal)
	for _, m := range w.Hazards {
		add(w.brushes(m, 0), body, Fill{Contents: Lava})
	}
	for _, m := range w.Doors {
		if m.Index <= aas.MaxDoorModel {
			add(w.brushes(m, w.masks.solid), body, Fill{Door: uint8(m.Index)})
		}
	}
	for i, t := range w.Triggers {
		add(w.brushes(t.Model, 0), body, Fill{Trigger: int32(i + 1)})
	}
	return volumes
}

// BotClips returns the boxes of the world's brushes that stop only bots.
func (w *World) BotClips() (boxes []geom.Box) {
	for _, b := range query.Part(w.level.Brushes, w.level.Models[0].Brushes) {
		if blocks := w.level.Shaders[b.Shader].Contents & w.masks.solid; blocks != 0 && blocks == w.masks.botClip {
			boxes = append(boxes, w.level.BrushBounds(b))
		}
	}
	return boxes
}
