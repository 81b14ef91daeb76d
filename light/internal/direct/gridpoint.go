package direct

import (
	"math/bits"

	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/geom/ray"
	"github.com/gobsp/gobsp/light/internal/shade"
	"github.com/gobsp/gobsp/light/internal/shadow"
	"github.com/gobsp/gobsp/light/internal/source"
)

// A grid point lights the players all around it, so a beam or a floor plate that happens to be
// beside it must not darken it. q3map2 ignores all detail within half a step, which also lets the
// sun into a hut of detail brushes. Here near detail casts a shadow only if a crouching player fits at the
// point, and the light is hidden from the middle of the free space around it too.

// surroundings is what lies near the points of a cloud.
type surroundings struct {
	// roomy has the points at which a crouching player fits.
	roomy ray.Set
	// middle is, for each point, the middle of the free space around it.
	middle shade.Vectors
}

// survey measures the free space along each axis from some points, up to a distance.
func (w *worker) survey(points [][3]float32, distance float32) {
	player := [3]float32{30, 30, 40}
	rays, all := &w.fine.Rays, ray.First(len(points))
	w.roomy = all
	for axis := range 3 {
		var free [2]shade.Lanes
		for side, way := range [2]geom.Vec{geom.Axis(axis).Neg(), geom.Axis(axis)} {
			for i, p := range points {
				rays.Aim(i, geom.FromArray(p), way, distance)
			}
			w.Scene.Closest(rays, all, w.casters)
			free[side] = rays.Far
		}
		for i, p := range points {
			w.middle[axis][i] = p[axis] + float32((free[1][i]-free[0][i])/2)
			if free[0][i]+free[1][i] < min(player[axis], distance) {
				w.roomy &^= 1 << i
			}
		}
	}
	var moved ray.Set
	for i, p := range points {
		if way := shade.At(&w.middle, i).Sub(geom.FromArray(p)); way != (geom.Vec{}) {
			rays.Aim(i, geom.FromArray(p), way, 1)
			moved |= 1 << i
		}
	}
	for cut := w.Scene.Blocked(rays, moved, w.casters); cut != 0; cut &= cut - 1 {
		i := bits.TrailingZeros64(cut)
		shade.Put(&w.middle, i, points[i])
	}
}

// blockedNearGridPoint returns the active rays that something stops before their Near.
func (w *worker) blockedNearGridPoint(light *source.Light, active ray.Set, casters uint32) (blocked ray.Set) {
	rays := &w.Rays
	near, far := rays.Near, rays.Far
	for i, end := range &near {
		rays.Near[i], rays.Far[i] = 0, min(end, far[i])
	}
	blocked, byDetail := w.Scene.BlockedByFronts(rays, active, casters, w.roomy)
	rays.Near, rays.Far = near, far
	if byDetail == 0 {
		return blocked
	}
	w.fine.Rays.Origin, w.fine.Rays.Near = w.middle, shade.Lanes{}
	again := w.fine.Aim(light, byDetail)
	if light.Kind == source.Sun {
		again = w.Scene.ToSky(&w.fine.Rays, again, light.Sky)
	}
	return blocked | byDetail&^again | w.Scene.Blocked(&w.fine.Rays, again, casters|shadow.Structure)
}
