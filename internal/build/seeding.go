package build

import (
	"github.com/gobsp/gobsp/internal/entity"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/handover"
	"github.com/gobsp/gobsp/trace"
)

// seeding returns all that the bsp stage takes from the seeds: which sealed rooms they occupy, and where
// those stand that are not plainly in one. Two sets of seeds with the same seeding in a level flood the
// same space. It returns nil for a leak, whose path depends on every seed.
func seeding(in *handover.GeometryInput, level *handover.Geometry) any {
	if level.Portals == nil || level.Leak != nil {
		return nil
	}
	type doubtfulSeed struct {
		entity.Source
		Class    string
		Position geom.Vec
		Nowhere  bool
	}
	var found struct {
		Occupied []bool
		Doubtful []doubtfulSeed
		// Players is where the cuts of clusters take players to be.
		Players []geom.Vec
	}
	world, rooms := trace.New(level.File), roomsOf(level.Portals)
	found.Occupied = make([]bool, len(rooms))
	for _, seed := range in.Seeds {
		if in.Options.CutClusters && seed.IsForPlayers() {
			found.Players = append(found.Players, seed.Position)
		}
		if room := roomAround(seed.Position, level, world, rooms); room >= 0 && !seed.Nowhere {
			found.Occupied[room] = true
			continue
		}
		source := entity.Source{File: seed.Place.File, Line: seed.Place.Line, Number: *seed.Place.Entity}
		found.Doubtful = append(found.Doubtful, doubtfulSeed{source, seed.Class, seed.Position, seed.Nowhere})
	}
	return found
}

// seedMargin is how far, in units, a seed must be from a wall for the file's rounded planes to place
// it as the exact ones did.
const seedMargin = 0.5

// roomAround returns the room that holds a point and its margin, or -1.
func roomAround(p geom.Vec, level *handover.Geometry, world *trace.World, rooms []int32) int32 {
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
