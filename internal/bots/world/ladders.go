package world

import (
	"slices"

	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/query"
)

// Lengths, in units.
const (
	// A floor counts as near a ladder up to ladderMargin beside it, and ladderOverhang above its top.
	ladderMargin, ladderOverhang = 12, 32
	// ladderTouch is how far from a ladder a player who has run into it may be.
	ladderTouch = 0.5
)

// Ladder is a brush with a ladder on some side.
type Ladder struct {
	// Volume is grown by the standing player.
	Volume
	// Middle is the center of the brush.
	Middle geom.Vec
	// faces are the normals of the sides that a player climbs. A brush that is not solid has none.
	faces []geom.Vec
}

func (w *World) findLadders() (ladders []Ladder) {
	for _, m := range append([]Model{{}}, w.Walls...) {
		for _, b := range query.Part(w.level.Brushes, w.level.Models[m.Index].Brushes) {
			var faces []geom.Vec
			for _, side := range query.Part(w.level.Sides, b.Sides) {
				if w.level.Shaders[side.Shader].Flags&w.masks.ladder != 0 {
					faces = append(faces, w.level.Plane(side.Plane).Normal)
				}
			}
			if faces == nil {
				continue
			}
			if w.level.Shaders[b.Shader].Contents&w.masks.solid == 0 {
				faces = nil
			}
			shape := w.shape(b, m.Origin)
			ladders = append(ladders, Ladder{shape.Grown(w.Box(false)), shape.Bounds.Center(), faces})
		}
	}
	slices.SortFunc(ladders, func(a, b Ladder) int { return compareVolumes(a.Volume, b.Volume) })
	return ladders
}

// ladderMarkers gives the floors around each ladder areas of their own. A bot makes straight for the top of
// a ladder from wherever it enters the link's area, so that area must be small.
func (w *World) ladderMarkers() (volumes []Volume) {
	if w.Player.LadderSpeed == 0 {
		return nil
	}
	for _, l := range w.Ladders {
		near := l.Grown(geom.Box{Min: geom.V(-ladderMargin, -ladderMargin, -ladderOverhang), Max: geom.V(ladderMargin, ladderMargin, 0)})
		near.Fill.Contents = NearLadder
		volumes = append(volumes, near)
	}
	return volumes
}

// IsLadder reports whether a player has run into a ladder, given their origin and the normal of what stopped them.
func (w *World) IsLadder(origin, normal geom.Vec) bool {
	const sameFace = 0.99
	inside := origin.AddScaled(normal, -ladderTouch)
	return slices.ContainsFunc(w.Ladders, func(l Ladder) bool {
		return l.Bounds.Contains(inside) &&
			!slices.ContainsFunc(l.Sides, func(side geom.Plane) bool { return side.Distance(inside) > 0 }) &&
			slices.ContainsFunc(l.faces, func(face geom.Vec) bool { return face.Dot(normal) > sameFace })
	})
}
