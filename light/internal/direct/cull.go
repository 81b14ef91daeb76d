package direct

import (
	"math"
	"slices"

	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/settings"
	"github.com/gobsp/gobsp/light/internal/level"
	"github.com/gobsp/gobsp/light/internal/shade"
	"github.com/gobsp/gobsp/light/internal/source"
	"github.com/gobsp/gobsp/light/internal/tuning"
)

// Lights is a level's lights, with an index that finds those which may reach a place.
type Lights struct {
	// bounds has an entry for each light of list, and tree the box that each can reach.
	bounds []Bounds
	list   []source.Light
	tree   *geom.BoxTree
	// underSky holds the clusters from which some sky may be seen.
	underSky level.PVS
	geometry *level.Geometry
	options  *settings.Light
	// memory is nil unless the light is to be kept, and recall unless some has been.
	memory *Memory
	recall *recall
}

// Bounds is as much of a light as it takes to say where it cannot reach.
type Bounds struct {
	Origin, Axis geom.Vec
	// ReachSquared is the square of its reach, and Strength the square of the distance at which the
	// inverse square law takes it to its cut-off.
	ReachSquared, Strength float64
	// An area light's polygon lies within Radius of its origin, and at most Depth behind it.
	Radius, Depth float64
	// Cone is a spot's radius at one unit along its axis.
	Cone    float64
	Cluster int32
	Kind    source.Kind
}

// Index prepares some lights for shading.
func Index(g *level.Geometry, list []source.Light, options *settings.Light) *Lights {
	return newLights(g, list, options, g.UnderSky())
}

func newLights(g *level.Geometry, list []source.Light, options *settings.Light, underSky level.PVS) *Lights {
	l := &Lights{bounds: make([]Bounds, len(list)), list: list, underSky: underSky, geometry: g, options: options}
	l.tree = geom.NewBoxTree(len(list), func(i int) geom.Box {
		l.bounds[i] = boundsOf(&list[i], options.HalfLambert)
		return geom.Box{Min: list[i].Origin, Max: list[i].Origin}.Grow(list[i].Reach)
	})
	return l
}

func boundsOf(l *source.Light, halfLambert bool) Bounds {
	// The kernels work in float32, so their idea of a bound is a little different.
	const slack = 1.001
	b := Bounds{Origin: l.Origin, Axis: l.Axis, ReachSquared: l.Reach * l.Reach * slack, Strength: math.MaxFloat32, Cone: l.Cone, Cluster: l.Cluster, Kind: l.Kind}
	for _, corner := range l.Corners {
		offset := l.Origin.Sub(corner)
		b.Radius, b.Depth = max(b.Radius, offset.Len()), max(b.Depth, offset.Dot(l.Axis))
	}
	switch {
	case l.Cutoff == 0:
	case l.Kind == source.Area:
		b.Strength = slack * l.Power * l.Corners.Area() / (math.Pi * l.Cutoff)
	case l.Kind == source.AreaPoint, l.Kind != source.Linear && !l.NoCosine && l.AngleScale == 0 && !halfLambert:
		b.Strength = slack * l.Power / l.Cutoff
	}
	return b
}

// A target bounds the positions and normals of some points, to rule out the lights that can reach none. It can be
// reused.
type target struct {
	box     geom.Box
	region  level.Region
	visible level.PVS
	// Each point's normal is within spread of normal, and its position's dot product with normal is at least floor.
	normal        geom.Vec
	spread, floor float64
}

// cover makes the target stand for any points in a box, facing any way. wider, unless nil, is a region that holds the box.
func (t *target) cover(l *level.Geometry, box geom.Box, wider *level.Region) {
	t.box, t.normal, t.spread, t.floor = box, geom.Vec{}, 1, 0
	if wider == nil {
		t.region.LoadLeaves(l, box.Grow(geom.OnPlane))
	} else {
		t.region.Narrow(wider, box.Grow(geom.OnPlane))
	}
	t.visible = t.visible.From(l, t.region.Clusters)
}

// face narrows the target to the normals of a block.
func (t *target) face(b *shade.Block, count int) {
	t.normal, t.spread, t.floor = shade.At(&b.Normal, count/2), 0, math.MaxFloat64
	for i := range count {
		off := shade.At(&b.Normal, i).Sub(t.normal)
		t.spread, t.floor = geom.Greater(off.Dot(off), t.spread), geom.Lesser(shade.At(&b.Rays.Origin, i).Dot(t.normal), t.floor)
	}
	t.spread, t.floor = math.Sqrt(t.spread), t.floor-geom.OnPlane
}

// distanceSquared returns the square of a point's distance from the box.
func (t *target) distanceSquared(p *geom.Vec) float64 {
	along := func(x, low, high float64) float64 {
		twice := math.Abs(x-low) + math.Abs(x-high) - (high - low)
		return float64(twice * twice)
	}
	return float64((along(p.X, t.box.Min.X, t.box.Max.X) + along(p.Y, t.box.Min.Y, t.box.Max.Y) + along(p.Z, t.box.Min.Z, t.box.Max.Z)) / 4)
}

// reachedBy reports whether a light may be above its cut-off anywhere in the target. It bounds the distance from below,
// and the cosines at both ends from above.
func (t *target) reachedBy(b *Bounds) bool {
	if b.Kind == source.Sun {
		return t.normal.Dot(b.Axis)+t.spread > 0
	}
	square := t.distanceSquared(&b.Origin)
	// height is the most that the light stands above the plane of any point.
	height := t.normal.Dot(b.Origin) - t.floor
	if square > b.ReachSquared || t.spread == 0 && height < 0 || !t.visible.Has(b.Cluster) {
		return false
	}
	if b.Kind == source.Spot && t.outsideCone(b) {
		return false
	}
	gap, strength := math.Sqrt(square), b.Strength
	if b.Kind == source.Area {
		ahead := b.Axis.Dot(t.box.Center().Sub(b.Origin)) + float64(b.Axis.Abs().Dot(t.box.Size())*0.5)
		if ahead < -1-geom.OnPlane {
			return false
		}
		margin := b.Radius + tuning.AreaLift + 1
		gap, height = gap-margin, height+margin
		if above := max(ahead, tuning.AreaLift) + b.Depth; above < gap {
			strength *= above / gap
		}
	}
	return gap <= 1 || strength > gap*gap && strength*(geom.Greater(0, height)/gap+t.spread) > gap*gap
}

// outsideCone reports whether the sphere around the target lies outside a spot's cone.
func (t *target) outsideCone(b *Bounds) bool {
	offset, radius := t.box.Center().Sub(b.Origin), float64(t.box.Size().Len()/2)+1
	ahead := offset.Dot(b.Axis)
	beside := offset.AddScaled(b.Axis, -ahead).Len()
	return beside-float64(b.Cone*ahead) > radius*math.Sqrt(1+float64(b.Cone*b.Cone))
}

// search sets the candidates: the lights that may reach a box, in their own order, so that sums always round alike.
func (w *worker) search(box geom.Box, takes func(*source.Light) bool) {
	w.candidates = w.tree.Search(w.candidates[:0], box)
	if len(w.candidates) == 0 {
		return
	}
	w.group.cover(w.geometry, box, nil)
	w.candidates = slices.DeleteFunc(w.candidates, func(i int32) bool {
		b := &w.bounds[i]
		return b.Kind != source.Sun && (!w.group.visible.Has(b.Cluster) || w.group.distanceSquared(&b.Origin) > b.ReachSquared) || !takes(&w.list[i])
	})
	slices.Sort(w.candidates)
}

// choose picks the candidates that may reach the block that is loaded, and reports whether there are any.
func (w *worker) choose(box geom.Box) bool {
	w.target.cover(w.geometry, box, &w.group.region)
	if w.Facing == shade.Front {
		w.target.face(w.Block, w.count)
	}
	sunny := w.class.NoSunShadows || w.class.NoShadows || w.options.NoShadows || w.scene.HasSky() && slices.ContainsFunc(w.target.region.Clusters, w.underSky.Has)
	w.chosen = w.chosen[:0]
	for _, i := range w.candidates {
		if b := &w.bounds[i]; (sunny || b.Kind != source.Sun) && w.target.reachedBy(b) {
			w.chosen = append(w.chosen, i)
		}
	}
	return len(w.chosen) > 0
}
