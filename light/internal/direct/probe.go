package direct

import (
	"context"
	"slices"

	"github.com/gobsp/gobsp/light/internal/match"

	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/geom/ray"
	"github.com/gobsp/gobsp/internal/handover"
	"github.com/gobsp/gobsp/light/internal/grid"
	"github.com/gobsp/gobsp/light/internal/rgb"
	"github.com/gobsp/gobsp/light/internal/shade"
	"github.com/gobsp/gobsp/light/internal/shadow"
	"github.com/gobsp/gobsp/light/internal/source"
)

// Probe is the light at a point of the grid.
type Probe struct {
	// Total is the sum of the lights, and Direction that of their directions, each as long as its light is bright.
	// Directed is the light on a surface that faces along Direction.
	Total, Directed, Direction rgb.Color
}

// Probes returns the light at the points of the grid. Detail within bias of a point shadows it only where it would
// shadow a player who stood there. The blocks of the result are shared, so a caller replaces one to change it.
func (l *Lights) Probes(ctx context.Context, env *handover.Env, scene *shadow.Scene, blocks []grid.Block, bias float32) ([][]Probe, error) {
	probes, before := make([][]Probe, len(blocks)), match.Nones(len(blocks))
	var earlier [][]exposure
	if l.recall != nil {
		before, earlier = l.recall.pairGrid(blocks, float64(bias)), l.recall.gridExposures
	}
	exposures, err := l.light(ctx, env, "light grid", job{scene: scene,
		takes:  func(light *source.Light) bool { return !light.NoGrid },
		bounds: func(block int32) geom.Box { return blocks[block].Bounds },
		margin: func(int32) float64 { return float64(bias) },
		load:   func(w *worker, block int32) bool { return w.loadProbes(&blocks[block], bias) },
	}, before, earlier, func(w *worker, block int32) { probes[block] = w.finishProbes() })
	var dark [ray.Size]Probe
	for block, old := range before {
		if old != match.None {
			probes[block] = l.recall.probes[old]
		} else if probes[block] == nil {
			probes[block] = dark[:len(blocks[block].Points)]
		}
	}
	if l.memory != nil {
		l.memory.grid, l.memory.probes, l.memory.gridExposures = blocks, probes, exposures
	}
	return slices.Clone(probes), err
}

func (w *worker) loadProbes(b *grid.Block, bias float32) bool {
	w.count, w.wantDirection, w.Normal = len(b.Points), true, shade.Vectors{}
	w.casters, w.Facing = w.scene.Casters(1)&^shadow.Patches, shade.Everywhere
	for i, p := range b.Points {
		shade.Put(&w.Rays.Origin, i, p)
		w.Rays.Near[i] = bias
	}
	if !w.choose(b.Bounds) {
		return false
	}
	w.crowded = w.findCrowded(b.Points, float64(bias))
	w.measureFreeSpace(b.Points, bias)
	return true
}

// finishProbes turns the sums into probes.
func (w *worker) finishProbes() []Probe {
	probes := make([]Probe, w.count)
	for i := range probes {
		probes[i] = Probe{Total: shade.ColorAt(&w.sum, i), Direction: shade.ColorAt(&w.direction, i)}
		shade.Put(&w.Normal, i, probes[i].Direction.Vec().Unit().Array32())
	}
	// Now that the mean direction is known, the lights are summed again, on a surface that faces that way.
	w.sum = shade.Vectors{}
	for i := range w.contributions {
		c := &w.contributions[i]
		w.directedShare(c)
		w.Add(&w.sum, &w.Amount, c.lit, c.color)
	}
	for i := range probes {
		probes[i].Directed = shade.ColorAt(&w.sum, i)
	}
	return probes
}

// directedShare sets the amounts to the part of a light that counts as coming from each point's mean direction.
func (w *worker) directedShare(c *contribution) {
	ahead, beside := w.options.GridDirectionality, w.options.GridAmbientDirectionality
	if ahead == 1 && beside == 0 {
		w.Project(&c.vectors, c.lit)
		return
	}
	for i := range ray.In(c.lit) {
		v := shade.At(&c.vectors, i)
		w.Amount[i] = float32(max(0, float64(beside*v.Len())+float64((ahead-beside)*v.Dot(shade.At(&w.Normal, i)))))
	}
}

// A grid point lights the players all around it, so a beam or a floor plate that happens to be
// beside it must not darken it. q3map2 ignores all detail within half a step, which also lets the
// sun into a hut of detail brushes. Here near detail casts a shadow only if a crouching player fits at the
// point, and the light is hidden from the middle of the free space around it too.

// freeSpace describes the room around each point of a block of the grid.
type freeSpace struct {
	// crowded has the points that may have a caster within the bias, and fitsPlayer those at which a crouching player fits.
	crowded, fitsPlayer ray.Set
	// middle is, for each point, the middle of the free space around it.
	middle shade.Vectors
}

// findCrowded returns the points that may have a caster within a distance. It halves them until they are clear or few.
func (w *worker) findCrowded(points [][3]float32, distance float64) ray.Set {
	bounds := geom.EmptyBox()
	for _, p := range points {
		bounds = bounds.Add(geom.FromArray(p))
	}
	switch half := len(points) / 2; {
	case !w.scene.Near(bounds.Grow(distance), w.casters):
		return 0
	case len(points) <= 4:
		return ray.First(len(points))
	default:
		return w.findCrowded(points[:half], distance) | w.findCrowded(points[half:], distance)<<half
	}
}

// measureFreeSpace measures the free space along each axis from some points, up to a distance.
func (w *worker) measureFreeSpace(points [][3]float32, distance float32) {
	player := [3]float32{30, 30, 40}
	rays := &w.fine.Rays
	w.fitsPlayer = w.crowded
	for axis := range 3 {
		var free [2]shade.Lanes
		for side, way := range [2]geom.Vec{geom.Axis(axis).Neg(), geom.Axis(axis)} {
			for i := range ray.In(w.crowded) {
				rays.Aim(i, geom.FromArray(points[i]), way, distance)
			}
			w.scene.Closest(rays, w.crowded, w.casters)
			free[side] = rays.Far
		}
		for i := range ray.In(w.crowded) {
			w.middle[axis][i] = points[i][axis] + float32((free[1][i]-free[0][i])/2)
			if free[0][i]+free[1][i] < min(player[axis], distance) {
				w.fitsPlayer &^= 1 << i
			}
		}
	}
	var moved ray.Set
	for i := range ray.In(w.crowded) {
		at := geom.FromArray(points[i])
		if way := shade.At(&w.middle, i).Sub(at); way != (geom.Vec{}) {
			rays.Aim(i, at, way, 1)
			moved |= 1 << i
		}
	}
	for i := range ray.In(w.scene.Blocked(rays, moved, w.casters)) {
		shade.Put(&w.middle, i, points[i])
	}
}

// blockedNearGridPoint returns the active rays that are blocked in the stretch before their Near, which the bias
// skipped.
func (w *worker) blockedNearGridPoint(light *source.Light, active ray.Set, casters uint32) (blocked ray.Set) {
	rays := &w.Rays
	near, far := rays.Near, rays.Far
	for i, end := range &near {
		rays.Near[i], rays.Far[i] = 0, min(end, far[i])
	}
	blocked, byDetail := w.scene.BlockedByFronts(rays, active, casters, w.fitsPlayer)
	rays.Near, rays.Far = near, far
	if byDetail == 0 {
		return blocked
	}
	w.fine.Rays.Origin, w.fine.Rays.Near = w.middle, shade.Lanes{}
	again := w.fine.Aim(light, byDetail)
	if light.Kind == source.Sun {
		again = w.scene.ToSky(&w.fine.Rays, again, light.Sky)
	}
	return blocked | byDetail&^again | w.scene.Blocked(&w.fine.Rays, again, casters|shadow.Structure)
}
