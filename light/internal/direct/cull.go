package direct

import (
	"math"
	"slices"

	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/light/internal/level"
	"github.com/gobsp/gobsp/light/internal/shade"
	"github.com/gobsp/gobsp/light/internal/source"
)

// An index finds the lights that may reach a place.
type index struct {
	tree    *geom.BoxTree
	extents []extent
	// underSky holds the clusters from which some sky may be seen.
	underSky level.Sight
}

// extent bounds an area light: it lies within radius of its origin and depth behind it.
type extent struct{ area, radius, depth float64 }

// Prepare indexes the lights.
func (e *Engine) Prepare() {
	e.workers, e.extents = make([]*worker, e.Pool.Workers()), make([]extent, len(e.Lights))
	e.tree = geom.NewBoxTree(len(e.Lights), func(i int) geom.Box {
		light := &e.Lights[i]
		for _, corner := range light.Corners {
			offset := light.Origin.Sub(corner)
			e.extents[i] = extent{light.Corners.Area(), max(e.extents[i].radius, offset.Len()), max(e.extents[i].depth, offset.Dot(light.Axis))}
		}
		return geom.Box{Min: light.Origin, Max: light.Origin}.Grow(light.Reach)
	})
	e.underSky = e.Level.UnderSky()
	e.Memo.prepare(e)
}

// A culler is a worker's memory for choosing lights.
type culler struct {
	// candidates may reach a group of blocks, and chosen the current block, which fills box.
	candidates, chosen []int32
	box                geom.Box
	region             level.Region
	sight              level.Sight
	// The block's normals are within spread of normal, and none of its points is below floor along it.
	normal        geom.Vec
	spread, floor float64
}

func (w *worker) look(box geom.Box) {
	w.region.Leaves(w.Level, box.Grow(geom.OnPlane))
	w.sight = w.sight.From(w.Level, w.region.Clusters)
}

func (w *worker) search(box geom.Box) {
	w.look(box)
	w.candidates = slices.DeleteFunc(w.tree.Search(w.candidates[:0], box), func(i int32) bool {
		light := &w.Lights[i]
		return light.Kind != source.Sun && (!w.sight.Has(light.Cluster) || gapSquared(&box, light.Origin) > light.Reach*light.Reach)
	})
	slices.Sort(w.candidates)
}

func gapSquared(box *geom.Box, p geom.Vec) float64 {
	gap := box.Min.Sub(p).Max(p.Sub(box.Max)).Max(geom.Vec{})
	return gap.Dot(gap)
}

func (w *worker) choose() {
	w.look(w.box)
	w.measureNormals()
	sunny := w.class.NoSunShadows || w.class.NoShadows || w.Scene.HasSky() && slices.ContainsFunc(w.region.Clusters, w.underSky.Has)
	w.chosen = w.chosen[:0]
	for _, i := range w.candidates {
		light := &w.Lights[i]
		switch {
		case w.Facing == shade.Everywhere && light.NoGrid, w.Facing != shade.Everywhere && light.NoSurfaces:
		case light.Kind == source.Sun:
			if sunny && w.normal.Dot(light.Axis)+w.spread > 0 {
				w.chosen = append(w.chosen, i)
			}
		case w.sight.Has(light.Cluster) && w.mayReach(light, &w.extents[i]):
			w.chosen = append(w.chosen, i)
		}
	}
}

func (w *worker) measureNormals() {
	if w.Facing != shade.Front {
		w.normal, w.spread, w.floor = geom.Vec{}, 1, 0
		return
	}
	w.normal, w.spread, w.floor = shade.At(&w.Normal, w.count/2), 0, math.MaxFloat64
	for i := range w.count {
		if off := shade.At(&w.Normal, i).Sub(w.normal); off.Dot(off) > w.spread {
			w.spread = off.Dot(off)
		}
		if height := shade.At(&w.Rays.Origin, i).Dot(w.normal); height < w.floor {
			w.floor = height
		}
	}
	w.spread = math.Sqrt(w.spread)
}

// mayReach bounds a light's amount anywhere in the block, and holds that against its cut-off.
func (w *worker) mayReach(light *source.Light, size *extent) bool {
	square := gapSquared(&w.box, light.Origin)
	if square > light.Reach*light.Reach {
		return false
	}
	// height is the most that the light stands above the plane of any point.
	height := w.normal.Dot(light.Origin) - w.floor
	if w.spread == 0 && height < 0 {
		return false
	}
	gap := math.Sqrt(square)
	cosine := func(height, gap float64) float64 { return min(1, max(0, height)/gap+w.spread) }
	switch light.Kind {
	case source.Area:
		ahead := light.Axis.Dot(w.box.Center().Sub(light.Origin)) + float64(light.Axis.Abs().Dot(w.box.Size())*0.5)
		if ahead < -1 {
			return false
		}
		margin := size.radius + source.Lift + 1
		if gap -= margin; gap <= 1 {
			return true
		}
		facing := min(1, (max(ahead, source.Lift)+size.depth)/gap)
		return light.Power*size.area*facing*cosine(height+margin, gap) > light.Cutoff*math.Pi*gap*gap
	case source.Point, source.Spot:
		return gap <= 1 || light.NoCosine || light.AngleScale != 0 || w.Block.HalfLambert || light.Power*cosine(height, gap) > light.Cutoff*square
	}
	return true
}
