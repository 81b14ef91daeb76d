package direct

import (
	"math"
	"slices"

	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/geom/ray"
	"github.com/gobsp/gobsp/internal/settings"
	"github.com/gobsp/gobsp/light/internal/level"
	"github.com/gobsp/gobsp/light/internal/shade"
	"github.com/gobsp/gobsp/light/internal/source"
)

// Lights is a level's lights, with an index that finds those which may reach a place.
type Lights struct {
	list []source.Light
	// The list is cut into batches of 64, which are culled together. tree has the box that each batch can reach.
	batches []batch
	bounds  []shade.Bounds
	tree    *geom.BoxTree
	// underSky holds the clusters from which some sky may be seen.
	underSky level.PVS
	geometry *level.Geometry
	options  *settings.Light
	// memory is nil unless the light is to be kept, and recall unless some has been.
	memory *Memory
	recall *recall
}

// A batch holds the facts about 64 lights that are tested outside shade.Bounds: their kinds and their clusters.
type batch struct {
	suns, spots ray.Set
	clusters    [ray.Size]int32
}

// A lightSet is some lights of one batch.
type lightSet struct {
	batch   int32
	members ray.Set
}

// index returns the place of a member in the list of lights.
func (s lightSet) index(member int) int32 { return s.batch*ray.Size + int32(member) }

// Index prepares some lights for shading.
func Index(g *level.Geometry, list []source.Light, options *settings.Light) *Lights {
	return newLights(g, list, options, g.UnderSky())
}

func newLights(g *level.Geometry, list []source.Light, options *settings.Light, underSky level.PVS) *Lights {
	n := (len(list) + ray.Size - 1) / ray.Size
	l := &Lights{list: list, batches: make([]batch, n), bounds: make([]shade.Bounds, n), underSky: underSky, geometry: g, options: options}
	l.tree = geom.NewBoxTree(n, func(at int) geom.Box {
		b, reach := &l.batches[at], geom.EmptyBox()
		for i := range min(ray.Size, len(list)-at*ray.Size) {
			light := &list[at*ray.Size+i]
			reach = reach.Union(geom.Box{Min: light.Origin, Max: light.Origin}.Grow(light.Reach))
			if light.Kind == source.Sun {
				b.suns |= 1 << i
				continue
			}
			if light.Kind == source.Spot {
				b.spots |= 1 << i
			}
			b.clusters[i] = light.Cluster
			l.bounds[at].Set(i, light, options.HalfLambert)
		}
		return reach
	})
	return l
}

// where returns, for each batch, the lights for which keep is true.
func (l *Lights) where(keep func(*source.Light) bool) []ray.Set {
	sets := make([]ray.Set, len(l.batches))
	for i := range l.list {
		if keep(&l.list[i]) {
			sets[i/ray.Size] |= 1 << (i % ray.Size)
		}
	}
	return sets
}

// A target is some points, for ruling out the lights that can reach none, and the leaves around them. It can be reused.
type target struct {
	shade.Target
	region level.Region
}

// search sets the candidates: the wanted lights that may reach a box, in their own order, so that sums always round alike.
func (w *worker) search(box geom.Box, wanted []ray.Set) {
	w.candidates = w.candidates[:0]
	w.found = slices.DeleteFunc(w.tree.Search(w.found[:0], box), func(at int32) bool { return wanted[at] == 0 })
	if len(w.found) == 0 {
		return
	}
	w.group.Cover(box)
	w.group.region.LoadLeaves(w.geometry, box.Grow(geom.OnPlane))
	slices.Sort(w.found)
	for _, at := range w.found {
		suns := wanted[at] & w.batches[at].suns
		if members := suns | w.MayReach(&w.group.Target, &w.bounds[at], wanted[at]&^suns); members != 0 {
			w.candidates = append(w.candidates, lightSet{at, members})
		}
	}
}

// choose picks the candidates that may reach the block that is loaded, and reports whether there are any.
func (w *worker) choose(box geom.Box) bool {
	t := &w.target
	t.Cover(box)
	t.region.Narrow(&w.group.region, box.Grow(geom.OnPlane))
	w.visible = w.visible.From(w.geometry, t.region.Clusters)
	if w.Facing == shade.Front {
		t.Face(w.Block, w.count)
	}
	sunny := w.class.NoSunShadows || w.class.NoShadows || w.options.NoShadows || w.scene.HasSky() && slices.ContainsFunc(t.region.Clusters, w.underSky.Has)
	w.chosen = w.chosen[:0]
	for _, c := range w.candidates {
		b := &w.batches[c.batch]
		members := w.MayReach(&t.Target, &w.bounds[c.batch], c.members&^b.suns)
		if sunny {
			members |= c.members & b.suns
		}
		for i := range ray.In(members) {
			index, reaches := c.index(i), w.visible.Has(b.clusters[i])
			if b.suns>>i&1 != 0 {
				reaches = t.Faces(w.list[index].Axis)
			} else if b.spots>>i&1 != 0 {
				reaches = reaches && !outsideCone(box, &w.list[index])
			}
			if reaches {
				w.chosen = append(w.chosen, index)
			}
		}
	}
	return len(w.chosen) > 0
}

// outsideCone reports whether the sphere around a box lies outside a spot's cone.
func outsideCone(box geom.Box, spot *source.Light) bool {
	offset, radius := box.Center().Sub(spot.Origin), float64(box.Size().Len()/2)+1
	ahead := offset.Dot(spot.Axis)
	beside := offset.AddScaled(spot.Axis, -ahead).Len()
	return beside-float64(spot.Cone*ahead) > radius*math.Sqrt(1+float64(spot.Cone*spot.Cone))
}
