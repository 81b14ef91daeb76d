package bots

import (
	"slices"

	"github.com/gobsp/gobsp/internal/bots/world"
	"github.com/gobsp/gobsp/internal/geom"
)

// cellShare is the share of the main part's floor below which a separate part of a level is a cell. A larger
// one is taken for another arena.
const cellShare = 0.25

// checkSpawns reports the spawn points from which a player cannot join the game. It returns the areas of the others.
func (r *reviewer) checkSpawns() (sound []int32) {
	armed, inCell := r.Reach(r.Homes, true, r.safe), r.findCells()
	for i, a := range r.Spawns {
		spawn := r.World.Spawns[i]
		warn := func(remedy, text string) {
			r.log.Warnf("spawn-no-way-out", spawn.Place().At(spawn.Origin.Array()), remedy, "%s", text)
		}
		switch {
		case a == 0 && r.nearOtherWay(geom.Box{Min: spawn.Origin, Max: spawn.Origin}):
		case a == 0:
			warn("move it to where a player can stand", "this spawn point is in a wall, or has no floor below it")
		case r.Areas[a].Fill.Has(world.Harmful):
			warn("move it over a safe floor", "this spawn point leaves a player in lava, in slime or in a trigger that hurts")
		case !armed[a] && !r.meetsAnother(i):
			warn("add a way out, or move it", "no route leads from this spawn point to an item or to another player")
		case inCell[i]:
			warn("add a way out, or move it", "no route leads from this spawn point to the main part of the level")
		default:
			sound = append(sound, a)
		}
	}
	return sound
}

// meetsAnother reports whether a spawn point's player can get to where another's can, or is the only one.
func (r *reviewer) meetsAnother(spawn int) bool {
	own, others := r.Reach(r.Spawns[spawn:][:1], false, r.safe), r.Reach(slices.Delete(slices.Clone(r.Spawns), spawn, spawn+1), false, r.safe)
	for a := range own {
		if own[a] && others[a] {
			return true
		}
	}
	return len(r.Spawns) == 1 && !slices.ContainsFunc(r.Homes, func(a int32) bool { return a != 0 })
}

// findCells marks the spawn points that are shut in a small part of the level, whatever else is shut in with them.
func (r *reviewer) findCells() []bool {
	// leadsToMain marks the areas with a route to the part that has the most floor.
	var leadsToMain []bool
	mainFloor := 0.0
	for _, a := range r.Spawns {
		if a == 0 || leadsToMain != nil && leadsToMain[a] {
			continue
		}
		var part []int32
		for other, reached := range r.Reach([]int32{a}, false, r.safe) {
			if reached {
				part = append(part, int32(other))
			}
		}
		if floor := r.floorOf(part); floor > mainFloor {
			mainFloor, leadsToMain = floor, r.Reach(part, true, r.safe)
		}
	}
	inCell := make([]bool, len(r.Spawns))
	for i, a := range r.Spawns {
		if a == 0 || leadsToMain == nil {
			continue
		}
		cell := r.trap(a, leadsToMain)
		inCell[i] = cell != nil && r.floorOf(cell) < cellShare*mainFloor &&
			!slices.ContainsFunc(cell, func(a int32) bool { return r.nearOtherWay(r.Areas[a].Bounds) })
	}
	return inCell
}

func (r *reviewer) floorOf(areas []int32) (size float64) {
	for _, a := range areas {
		size += r.Areas[a].Floor
	}
	return size
}
