package bots

import (
	"fmt"
	"math"

	"github.com/gobsp/gobsp/internal/aas"
	"github.com/gobsp/gobsp/internal/bots/link"
	"github.com/gobsp/gobsp/internal/bots/world"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/geom"
)

// farthest is twice the engine's largest coordinate, which leaves room for walls around the largest world.
const farthest = 1 << 18

// checkExtent reports whether a world is small enough to be divided, and logs an error if not.
func checkExtent(w *world.World, log *diag.Log) bool {
	room := geom.Box{}.Grow(farthest)
	for _, v := range w.Volumes {
		if !room.Contains(v.Bounds.Min) || !room.Contains(v.Bounds.Max) {
			log.Errorf("bots-limit", diag.Place{}, "move it nearer to the origin, or delete it",
				"a brush or a patch reaches from %s to %s, and navigation ends at %d", diag.Point(v.Bounds.Min.Array()), diag.Point(v.Bounds.Max.Array()), farthest)
			return false
		}
	}
	return true
}

// checkLimits reports whether the engine can use a file, and logs an error for each reason why not.
func checkLimits(g *link.Graph, file *aas.File, log *diag.Log) (fits bool) {
	fits = true
	refuse := func(at diag.Place, remedy, format string, args ...any) {
		log.Errorf("bots-limit", at, remedy, format, args...)
		fits = false
	}
	if len(file.Areas) < 2 {
		log.Errorf("bots-no-space", diag.Place{}, "give the level a sealed room that is larger than a player", "a player fits nowhere in the level")
		return false
	}
	if depth := file.Depth(); depth > aas.MaxDepth {
		refuse(diag.Place{}, "cover the finest detail with common/botclip", "the tree of the areas is %d deep, and the engine takes %d", depth, aas.MaxDepth)
	}
	for _, links := range g.Out {
		for _, l := range links {
			if p := l.Platform; p != nil && !p.Lift && math.Abs(stopOf(p, l.Stop)) > math.MaxInt16 {
				refuse(p.Place().At(p.Bounds.Center().Array()), "move it nearer to the origin", "a bobbing platform travels beyond %d, where an .aas file cannot place it", math.MaxInt16)
			}
		}
	}
	if len(g.Spawns) > 0 && g.Spawns[0] != 0 {
		if far, time := file.Furthest(g.Spawns[0]); time > aas.MaxTime {
			refuse(diag.Place{}.At(g.Areas[far].Center.Array()), "shorten the way, as with a teleporter",
				"the route to here takes %d seconds, and the engine counts to %d", time/100, aas.MaxTime/100)
		}
	}
	return fits
}

// checkMemory warns if the tables that the engine derives from a file leave too little of its zone memory.
func checkMemory(file *aas.File, log *diag.Log) {
	// These are ioquake3's, on 64 bits. Most of a link's bytes are room for the areas that it might pass.
	const bytesPerLink, bytesPerArea, zoneMegs, otherMegs = 184, 64, 48, 8
	if megs := (len(file.Links)*bytesPerLink+len(file.Areas)*bytesPerArea)>>20 + otherMegs; megs > zoneMegs {
		log.Warnf("bots-memory", diag.Place{}, fmt.Sprintf("cover fine detail with common/botclip, or start the game with +set com_zoneMegs %d", 2*megs),
			"the %d links need about %d MiB of zone memory, and ioquake3 has %d", len(file.Links)-1, megs, zoneMegs)
	}
}
