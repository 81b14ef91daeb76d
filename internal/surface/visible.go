package surface

import (
	"slices"

	"github.com/gobsp/gobsp/internal/asset/shader"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/handover/scene"
	"github.com/gobsp/gobsp/internal/handover/space"
)

// visibleFaces returns the drawn sides that can be seen, each trimmed to the outline of its parts
// in open leaves. Faces are not cut to their exact visible shape, which would take more triangles.
func (b *builder) visibleFaces() []face {
	brushes := b.model.Brushes
	seen, count := b.visibleSides(), 0
	for _, sides := range seen {
		for _, w := range sides {
			count += min(len(w), 1)
		}
	}
	faces := make([]face, 0, count+count/16)
	for i := range brushes {
		for j, w := range seen[i] {
			if w == nil {
				continue
			}
			side := &brushes[i].Sides[j]
			faces = append(faces, face{brush: &brushes[i], side: side, winding: w, plane: side.Plane, fog: -1})
			if side.Shader.Compile.Has(game.Fog) {
				faces = append(faces, face{brush: &brushes[i], side: side, winding: w.Reversed(), plane: side.Plane.Flip(), fog: -1})
			}
		}
	}
	return faces
}

// cull sets the visible part of each side of some of the brushes, and reports whether it got to the end.
func (b *builder) cull(seen [][]geom.Winding, some []int32) (done bool) {
	brushes, reach := b.model.Brushes, geom.EmptyBox()
	for _, i := range some {
		reach = reach.Union(brushes[i].Bounds)
	}
	covers := make([]cover, len(brushes))
	var around []int32
	for i := range brushes {
		if brushes[i].Bounds.Grow(geom.OnPlane).Overlaps(reach) {
			covers[i], around = coverOf(&brushes[i]), append(around, int32(i))
		}
	}
	index := geom.NewBoxTreeOn(b.pool.Both, len(around), func(i int) geom.Box { return brushes[around[i]].Bounds.Grow(geom.OnPlane) })
	return each(b, len(some), func(h *faceCuller, n int) {
		i := int(some[n])
		h.builder, h.covers, h.around, h.brush, h.near = b, covers, around, i, h.near[:0]
		seen[i] = make([]geom.Winding, len(brushes[i].Sides))
		for j := range brushes[i].Sides {
			if side := &brushes[i].Sides[j]; drawn(&brushes[i], side) {
				seen[i][j] = h.visiblePart(side, index)
			}
		}
	})
}

func drawn(brush *scene.Brush, side *scene.Side) bool {
	return !side.Undrawn && (!side.Shader.Compile.Has(game.NoDraw) || side.Shader.Indexed && brush.Owner.Terrain != nil)
}

// A cover says which faces of other brushes a brush can hide.
type cover uint8

const (
	// coversNothing is for a brush that the compiler made, which hides no face.
	coversNothing cover = iota
	// coversCoincident is for a brush that is see-through or has undrawn sides. It hides only a face that coincides with an opaque one of its own.
	coversCoincident
	// coversWhole is for a brush that counts as opaque but may not look so. It hides only faces that are wholly inside it.
	coversWhole
	// coversAll is for a brush with an opaque texture on every side. It also hides parts of faces.
	coversAll
)

func coverOf(brush *scene.Brush) cover {
	least := coversAll
	for i := range brush.Sides {
		if s := brush.Sides[i].Shader; s.Compile.Has(game.NoDraw) || !brush.Opaque() {
			least = min(least, coversCoincident)
		} else if !looksSolid(s) {
			least = min(least, coversWhole)
		}
	}
	if brush.Number < 0 {
		return coversNothing
	}
	return least
}

func looksSolid(s *shader.Shader) bool {
	displaced := s.Autosprite || s.TessSize > 0 || s.Move != (geom.Box{}) || s.Offset != 0 || s.Indexed
	if displaced || s.Invert || s.BackSided || s.Portal || s.RemapShader != "" || s.Compile.Has(game.Sky|game.Fog) {
		return false
	}
	if len(s.Stages) == 0 {
		return s.Source == shader.Implicit
	}
	return s.Stages[0].Opaque() && s.Stages[0].AlphaTest == ""
}

// A faceCuller removes the hidden parts of brush sides. It holds the scratch memory of one worker.
type faceCuller struct {
	*builder
	covers []cover
	// around has the number of each brush in the index.
	around []int32
	brush  int
	// near lists the brushes that touch this one, and is filled when a side first needs it.
	near   []int32
	cutter space.Cutter
	parts  []space.Part
	open   []geom.Winding
	planes []geom.Plane
	points []geom.Vec
}

func (h *faceCuller) visiblePart(side *scene.Side, index *geom.BoxTree) geom.Winding {
	normal := h.scene.Planes[side.Plane].Normal
	whole := h.findOpenParts(side.Winding, normal)
	if len(h.open) == 0 {
		return nil
	}
	outline := side.Winding
	if !whole && !side.Shader.NoClip {
		outline = h.outlineOfOpen(normal)
	}
	if outline == nil || side.Shader.PolygonOffset || side.Shader.Autosprite {
		return outline
	}
	if len(h.near) == 0 {
		h.near = index.Search(h.near, h.model.Brushes[h.brush].Bounds)
		for i, found := range h.near {
			h.near[i] = h.around[found]
		}
		// The index's own order would let a distant brush change the order of the cuts.
		slices.Sort(h.near)
	}
	bounds, trimmed := outline.Bounds().Grow(geom.OnPlane), false
	for _, other := range h.near {
		if int(other) == h.brush || h.covers[other] == coversNothing || !h.model.Brushes[other].Bounds.Overlaps(bounds) {
			continue
		}
		hidden, cut := h.hideBehind(int(other), side, normal)
		if hidden {
			return nil
		}
		trimmed = trimmed || cut
	}
	if trimmed && !side.Shader.NoClip {
		if less := h.outlineOfOpen(normal); len(less) <= len(outline) {
			return less
		}
	}
	return outline
}

// findOpenParts fills h.open, and reports whether no part of the winding is in a solid leaf.
func (h *faceCuller) findOpenParts(w geom.Winding, normal geom.Vec) (whole bool) {
	h.cutter.Arena.Reset()
	h.open = h.open[:0]
	if h.tree != nil {
		h.cutter.Tree, h.cutter.Epsilon = h.tree, geom.OnPlane
		h.parts = h.cutter.Cut(h.parts[:0], 0, w, normal)
		for _, part := range h.parts {
			if h.tree.Leafs[part.Leaf].Open {
				h.open = append(h.open, part.Winding)
			}
		}
		if len(h.open) < len(h.parts) {
			return false
		}
	}
	h.open = append(h.open[:0], w)
	return true
}

func (h *faceCuller) outlineOfOpen(normal geom.Vec) geom.Winding {
	h.points = h.points[:0]
	for _, w := range h.open {
		h.points = append(h.points, w...)
	}
	return geom.Hull(h.points, normal, geom.SameDistance)
}

// hideBehind takes what another brush hides out of h.open.
func (h *faceCuller) hideBehind(number int, side *scene.Side, normal geom.Vec) (hidden, cut bool) {
	other := &h.model.Brushes[number]
	var coplanar *scene.Side // the other's side in the same plane
	h.planes = h.planes[:0]
	hidesParts := h.covers[number] == coversAll && (!other.Seals() || h.tree == nil) && !emits(side.Shader)
	for i := range other.Sides {
		plane := h.scene.Planes[other.Sides[i].Plane]
		switch side.Winding.SideOf(plane, geom.OnPlane) {
		case geom.Front:
			return false, false
		case geom.Across:
			if !hidesParts {
				return false, false
			}
			h.planes = append(h.planes, plane)
		case geom.On:
			coplanar = &other.Sides[i]
		}
	}
	inside := len(h.planes) == 0
	coincident := inside && coplanar != nil && h.holds(side, coplanar.Winding)
	opaqueCoincident := coincident && opaqueSide(coplanar) && !coplanar.Shader.PolygonOffset && !coplanar.Shader.Autosprite
	if h.covers[number] == coversCoincident && !opaqueCoincident {
		return false, false
	}
	// Of two coincident faces that point the same way, one must stay. One must also stay in a brush entity
	// with undrawn sides, since it may move and show its inside.
	if coplanar != nil && (h.scene.Planes[coplanar.Plane].Normal.Dot(normal) > 0 || h.tree == nil && h.covers[number] == coversCoincident) {
		mutual := coincident && (h.covers[h.brush] > coversCoincident || opaqueSide(side))
		return inside && (!mutual || h.givesWayTo(number)), false
	}
	if inside {
		return true, false
	}
	// The parts multiply with every cut, and a face that is already in so many is hardly ever hidden completely.
	const mostParts = 64
	if len(h.open) < mostParts {
		h.open, cut = h.cutter.Arena.SubtractFromAll(h.open, h.planes, geom.OnPlane)
	}
	return len(h.open) == 0, cut
}

func opaqueSide(side *scene.Side) bool {
	return !side.Shader.Compile.Has(game.SeeThrough | game.NoDraw)
}

// holds reports whether a winding in the plane of a side lies within that side.
func (h *faceCuller) holds(side *scene.Side, w geom.Winding) bool {
	var room [8]geom.Plane
	edges := side.Winding.EdgePlanes(room[:0], h.scene.Planes[side.Plane].Normal)
	return !slices.ContainsFunc(edges, func(edge geom.Plane) bool { return w.SideOf(edge, geom.OnPlane)&geom.Front != 0 })
}

// givesWayTo reports whether the other brush's face is the one to keep of two that coincide. As in q3map2,
// that is the one written first, except within a group, where it is the last.
func (h *faceCuller) givesWayTo(other int) bool {
	mine, theirs := &h.model.Brushes[h.brush], &h.model.Brushes[other]
	if mine.Owner == theirs.Owner && mine.Owner != h.model.Owner {
		return h.brush < other
	}
	return h.brush > other
}
