// Package edit describes where a level differs from an earlier one, so that all light which the difference cannot
// affect is kept. Its answers may be true without need, but are never false when something has changed.
package edit

import (
	"context"
	"math"
	"slices"

	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/geom/ray"
	"github.com/gobsp/gobsp/internal/par"
	"github.com/gobsp/gobsp/light/internal/match"
)

// Edit is the difference between two levels with the same tree.
type Edit struct {
	// Surfaces pairs those that have the same triangles, the same keys and the same texels in both.
	Surfaces match.Pairs
	// Boxes hold all triangles and obstacles that only one of the levels has, with room to spare.
	Boxes     []geom.Box
	triangles *ray.Tree
}

// margin, in units, is far more than rounding can move a ray, and than an obstacle's clearance.
const margin = 0.5

// New returns the edit that has added or removed some triangles and obstacles. It returns nil if they are in so many
// places that testing against them would cost more than it saves.
func New(ctx context.Context, pool par.Pool, surfaces match.Pairs, triangles []ray.Triangle, obstacles []geom.Box) (*Edit, error) {
	const mostBoxes = 128
	e := &Edit{Surfaces: surfaces}
	for _, t := range triangles {
		obstacles = append(obstacles, geom.EmptyBox().Add(geom.FromArray(t.Corners[0])).Add(geom.FromArray(t.Corners[1])).Add(geom.FromArray(t.Corners[2])))
	}
	for _, box := range obstacles {
		e.add(box.Grow(margin))
		if len(e.Boxes) > mostBoxes {
			return nil, nil
		}
	}
	var err error
	e.triangles, err = ray.Build(ctx, pool, triangles)
	return e, err
}

// add merges a box with each other for which that makes a target for rays that is no larger than the two apart.
func (e *Edit) add(box geom.Box) {
	// Rays are tested a block at a time, which makes every box seem larger by about this much.
	const blockSize = 64
	area := func(b geom.Box) float64 {
		size := b.Grow(blockSize / 2).Size()
		return size.Dot(geom.V(size.Y, size.Z, size.X))
	}
	for {
		at := slices.IndexFunc(e.Boxes, func(other geom.Box) bool { return area(box.Union(other)) <= area(box)+area(other) })
		if at < 0 {
			break
		}
		box = box.Union(e.Boxes[at])
		e.Boxes = slices.Delete(e.Boxes, at, at+1)
	}
	e.Boxes = append(e.Boxes, box)
}

// Touches reports whether anything may have changed in a box.
func (e *Edit) Touches(box geom.Box) bool { return slices.ContainsFunc(e.Boxes, box.Overlaps) }

// Between reports whether anything may have changed on a line from a point of one box to a point of another.
func (e *Edit) Between(from, to geom.Box) bool {
	// The lines fill the volume that the first box sweeps as it turns into the second, with s running from 0 to 1. Each
	// side of a changed box limits the s at which the two overlap, by gap + s × slope ≤ 0.
	var first, last float64
	limit := func(gap, slope float64) {
		switch {
		case gap <= 0 && gap+slope <= 0:
		case gap > 0 && gap+slope > 0:
			last = math.Inf(-1)
		case slope > 0:
			last = geom.Lesser(last, -gap/slope)
		default:
			first = geom.Greater(first, -gap/slope)
		}
	}
	low, high := to.Min.Sub(from.Min), from.Max.Sub(to.Max)
	for i := range e.Boxes {
		box := &e.Boxes[i]
		first, last = 0, 1
		limit(from.Min.Z-box.Max.Z, low.Z)
		limit(box.Min.Z-from.Max.Z, high.Z)
		limit(from.Min.X-box.Max.X, low.X)
		limit(box.Min.X-from.Max.X, high.X)
		limit(from.Min.Y-box.Max.Y, low.Y)
		limit(box.Min.Y-from.Max.Y, high.Y)
		if first <= last {
			return true
		}
	}
	return false
}

// Meets reports whether any active ray hits a triangle that has come or gone.
func (e *Edit) Meets(rays *ray.Batch, active ray.Set) bool {
	return e.triangles.Blocked(rays, active, ray.All) != 0
}
