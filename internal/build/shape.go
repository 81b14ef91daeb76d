package build

import (
	"slices"

	"github.com/gobsp/gobsp/internal/build/cache"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/entity"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/handover"
	"github.com/gobsp/gobsp/parse"
	"github.com/gobsp/gobsp/trace"
)

// shapeKey stands for the entities that are more than seeds. Lines count from each entity's start,
// so that an edit above one does not change it, and its findings can be moved along with it.
func (c *compilation) shapeKey() (cache.Key, error) {
	var keys []cache.Key
	for i := range c.Map.Entities {
		if c.onlySeeds[i] {
			continue
		}
		e := &c.Map.Entities[i]
		runs := slices.Collect(slices.Chunk(e.Brushes, brushesPerKey))
		brushes := make([]cache.Key, len(runs))
		if err := c.Pool.For(c.ctx, len(runs), func(j int) { brushes[j] = brushesKey(runs[j], e.Line) }); err != nil {
			return cache.Key{}, err
		}
		pairs, patches := slices.Clone(e.Keys), slices.Clone(e.Patches)
		for j := range pairs {
			pairs[j].Line -= e.Line
		}
		for j := range patches {
			patches[j].Line -= e.Line
		}
		keys = append(keys, cache.KeyOf(pairs, brushes, patches))
	}
	return cache.KeyOf(keys), nil
}

const brushesPerKey = 64

func brushesKey(brushes []parse.Brush, start int) cache.Key {
	brushes = slices.Clone(brushes)
	for i := range brushes {
		b := &brushes[i]
		b.Line, b.Sides = b.Line-start, slices.Clone(b.Sides)
		for j := range b.Sides {
			b.Sides[j].Line -= start
		}
	}
	return cache.KeyOf(brushes)
}

// seeding stands for all that the bsp stage takes from the entities that are only seeds: which sealed
// rooms they occupy, and where those stand that are not plainly in one. If two sets of entities have
// the same seeding in a level, they flood the same space. It also returns the places of the entities
// that the stage may have findings on.
func (c *compilation) seeding(level *Level) (cache.Key, []anchor) {
	world, rooms := trace.New(level.File), roomsOf(level.Portals)
	occupied := make([]bool, len(rooms))
	var doubtful [][2]string
	var read []anchor
	for i, e := range level.Entities {
		if c.onlySeeds[i] {
			var faults diag.Log
			seed := entity.SeedOf(e, &faults)
			if room := roomAround(seed.Position, level, world, rooms); room >= 0 && len(faults.Messages()) == 0 {
				occupied[room] = true
				continue
			}
			doubtful = append(doubtful, [2]string{seed.Class, e.Keys.Value("origin")})
		}
		read = append(read, anchor{e.Number, e.Line})
	}
	return cache.KeyOf(occupied, doubtful), read
}

// seedMargin is how far, in units, a seed must be from a wall for the file's rounded planes to place
// it as the exact ones did.
const seedMargin = 0.5

// roomAround returns the room that holds a point and its margin, or -1.
func roomAround(p geom.Vec, level *Level, world *trace.World, rooms []int32) int32 {
	room, margin := int32(-1), geom.V(seedMargin, seedMargin, seedMargin)
	for leaf := range world.LeafsInBox(p.Sub(margin).Array32(), p.Add(margin).Array32()) {
		cluster := level.File.Leafs[leaf].Cluster
		if cluster < 0 || room >= 0 && rooms[cluster] != room {
			return -1
		}
		room = rooms[cluster]
	}
	return room
}

// roomsOf gives each cluster the lowest cluster that portals join it to.
func roomsOf(portals *handover.Portals) []int32 {
	rooms := make([]int32, portals.Clusters)
	for i := range rooms {
		rooms[i] = int32(i)
	}
	find := func(cluster int32) int32 {
		for rooms[cluster] != cluster {
			rooms[cluster] = rooms[rooms[cluster]]
			cluster = rooms[cluster]
		}
		return cluster
	}
	for _, portal := range portals.Portals {
		a, b := find(portal.Front), find(portal.Back)
		rooms[max(a, b)] = min(a, b)
	}
	for i := range rooms {
		rooms[i] = find(int32(i))
	}
	return rooms
}
