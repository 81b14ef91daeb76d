package direct

import (
	"math"
	"slices"

	"github.com/gobsp/gobsp/internal/codec"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/light/internal/level"
	"github.com/gobsp/gobsp/light/internal/shade"
	"github.com/gobsp/gobsp/light/internal/source"
)

// An index finds the lights that may reach a place.
type index struct {
	tree     *geom.BoxTree
	outlines []outline
	// underSky holds the clusters from which some sky may be seen.
	underSky level.Sight
}

// An outline is as much of a light as it takes to say where it cannot reach.
type outline struct {
	origin, axis geom.Vec
	// range2 is the square of its reach, and strength the square of the distance at which the
	// inverse square law takes it to its cut-off.
	range2, strength float64
	// An area light lies within radius of its origin, and depth behind it.
	radius, depth      float64
	cluster            int32
	kind               source.Kind
	noSurfaces, noGrid bool
	sum                codec.Key
}

// Prepare indexes the lights.
func (e *Engine) Prepare() {
	e.workers, e.outlines = make([]*worker, e.Pool.Workers()), make([]outline, len(e.Lights))
	e.tree = geom.NewBoxTree(len(e.Lights), func(i int) geom.Box {
		light := &e.Lights[i]
		e.outlines[i] = e.outline(light)
		return geom.Box{Min: light.Origin, Max: light.Origin}.Grow(light.Reach)
	})
	e.underSky = e.Level.UnderSky()
}

func (e *Engine) outline(l *source.Light) outline {
	// The kernels work in float32, so their idea of a bound is a little different.
	const slack = 1.001
	o := outline{origin: l.Origin, axis: l.Axis, range2: l.Reach * l.Reach * slack, strength: math.MaxFloat32,
		cluster: l.Cluster, kind: l.Kind, noSurfaces: l.NoSurfaces, noGrid: l.NoGrid}
	for _, corner := range l.Corners {
		offset := l.Origin.Sub(corner)
		o.radius, o.depth = max(o.radius, offset.Len()), max(o.depth, offset.Dot(l.Axis))
	}
	switch {
	case l.Cutoff == 0:
	case l.Kind == source.Area:
		o.strength = slack * l.Power * l.Corners.Area() / (math.Pi * l.Cutoff)
	case l.Kind == source.AreaPoint, l.Kind != source.Linear && !l.NoCosine && l.AngleScale == 0 && !e.HalfLambert:
		o.strength = slack * l.Power / l.Cutoff
	}
	return o
}

// A Target bounds some points, to rule out the lights that cannot reach any. It can be reused.
type Target struct {
	box    geom.Box
	region level.Region
	sight  level.Sight
	// The points' normals are within spread of normal, and none of the points is below floor along it.
	normal        geom.Vec
	spread, floor float64
}

// cover makes the target any points in a box, facing any way.
func (t *Target) cover(l *level.Level, box geom.Box) {
	t.box, t.normal, t.spread, t.floor = box, geom.Vec{}, 1, 0
	t.region.Leaves(l, box.Grow(geom.OnPlane))
	t.sight = t.sight.From(l, t.region.Clusters)
}

// face narrows the target to the normals of a block.
func (t *Target) face(b *shade.Block, count int) {
	t.normal, t.spread, t.floor = shade.At(&b.Normal, count/2), 0, math.MaxFloat64
	for i := range count {
		if off := shade.At(&b.Normal, i).Sub(t.normal); off.Dot(off) > t.spread {
			t.spread = off.Dot(off)
		}
		if height := shade.At(&b.Rays.Origin, i).Dot(t.normal); height < t.floor {
			t.floor = height
		}
	}
	t.spread, t.floor = math.Sqrt(t.spread), t.floor-geom.OnPlane
}

// gap2 returns the square of a point's distance from the box.
func (t *Target) gap2(p *geom.Vec) float64 {
	along := func(x, low, high float64) float64 {
		twice := math.Abs(x-low) + math.Abs(x-high) - (high - low)
		return float64(twice * twice)
	}
	return float64((along(p.X, t.box.Min.X, t.box.Max.X) + along(p.Y, t.box.Min.Y, t.box.Max.Y) + along(p.Z, t.box.Min.Z, t.box.Max.Z)) / 4)
}

// reachedBy bounds a light's amount anywhere in the target, and holds that against its cut-off.
func (t *Target) reachedBy(o *outline) bool {
	if o.kind == source.Sun {
		return t.normal.Dot(o.axis)+t.spread > 0
	}
	square := t.gap2(&o.origin)
	// height is the most that the light stands above the plane of any point.
	height := t.normal.Dot(o.origin) - t.floor
	if square > o.range2 || t.spread == 0 && height < 0 || !t.sight.Has(o.cluster) {
		return false
	}
	gap, strength := math.Sqrt(square), o.strength
	if o.kind == source.Area {
		ahead := o.axis.Dot(t.box.Center().Sub(o.origin)) + float64(o.axis.Abs().Dot(t.box.Size())*0.5)
		if ahead < -1-geom.OnPlane {
			return false
		}
		margin := o.radius + source.Lift + 1
		gap, height = gap-margin, height+margin
		if above := max(ahead, source.Lift) + o.depth; above < gap {
			strength *= above / gap
		}
	}
	if height < 0 {
		height = 0
	}
	return gap <= 1 || strength > gap*gap && strength*(height/gap+t.spread) > gap*gap
}

// search finds the lights that may reach a group of blocks.
func (w *worker) search(box geom.Box, j job) {
	w.target.cover(w.Level, box)
	w.candidates = slices.DeleteFunc(w.tree.Search(w.candidates[:0], box), func(i int32) bool {
		o := &w.outlines[i]
		return !j.takes(&w.Lights[i]) || o.kind != source.Sun && (!w.target.sight.Has(o.cluster) || w.target.gap2(&o.origin) > o.range2)
	})
	slices.Sort(w.candidates)
}

// choose finds those that may reach the block that is loaded.
func (w *worker) choose(box geom.Box) {
	if w.target.cover(w.Level, box); w.Facing == shade.Front {
		w.target.face(w.Block, w.count)
	}
	sunny := w.class.NoSunShadows || w.class.NoShadows || w.Scene.HasSky() && slices.ContainsFunc(w.target.region.Clusters, w.underSky.Has)
	w.chosen = w.chosen[:0]
	for _, i := range w.candidates {
		o := &w.outlines[i]
		barred := o.noSurfaces
		if w.Facing == shade.Everywhere {
			barred = o.noGrid
		}
		if !barred && (sunny || o.kind != source.Sun) && w.target.reachedBy(o) {
			w.chosen = append(w.chosen, i)
		}
	}
}
