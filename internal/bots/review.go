package bots

import (
	"slices"

	"github.com/gobsp/gobsp/internal/aas"
	"github.com/gobsp/gobsp/internal/bots/link"
	"github.com/gobsp/gobsp/internal/bots/move"
	"github.com/gobsp/gobsp/internal/bots/world"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/geom"
)

// A person moves better than a bot, so the findings leave some slack. Lengths are in units.
const (
	// grabReach is how far beside or above a floor a player takes an item, with a jump.
	grabReach = 96
	// leapReach is how far from a floor a suspended item counts as meant for a leap.
	leapReach = 320
	// smallestPit, in square units, is the least floor of a pit that is worth a finding.
	smallestPit = 32 * 32
)

// A reviewer looks for what is wrong with a level.
type reviewer struct {
	*link.Graph
	log *diag.Log
	// played marks the areas to which players get, with rocket jumps too, and walked those that need none.
	played, walked    []bool
	floors, otherWays *geom.BoxTree
}

func review(g *link.Graph, log *diag.Log) {
	if len(g.Spawns) == 0 {
		log.Warnf("bots-no-spawn", diag.Place{}, "add an info_player_deathmatch", "the level has no spawn point, so no jump between its areas was sought")
		return
	}
	r := reviewer{Graph: g, log: log, otherWays: findOtherWays(g.World)}
	r.played = g.Reach(g.Spawns, false, func(*link.Link) bool { return true })
	r.walked = g.Reach(g.Spawns, false, r.safe)
	r.floors = geom.NewBoxTree(len(g.Areas), func(i int) geom.Box { return g.Areas[i].Bounds })
	r.checkItems()
	r.checkTriggers()
	r.checkIdleTriggers()
	r.checkLadders()
	r.checkPits(r.checkSpawns())
}

func (r *reviewer) safe(l *link.Link) bool {
	return l.Travel.Ordinary() && !r.Areas[l.To].Fill.Has(world.Harmful)
}

// playedNear reports whether players get to within some distance of a point.
func (r *reviewer) playedNear(p geom.Vec, distance float64) bool {
	return slices.ContainsFunc(r.floors.Search(nil, geom.Box{Min: p, Max: p}.Grow(distance)), func(a int32) bool {
		_, near := r.nearestIn(a, p, distance)
		return r.played[a] && near
	})
}

// nearestIn returns the point of an area's outline that is nearest to p, and whether it is near and in sight.
func (r *reviewer) nearestIn(a int32, p geom.Vec, distance float64) (geom.Vec, bool) {
	nearest := r.Areas[a].Center
	for _, b := range r.Areas[a].Borders {
		along := b.B.Sub(b.A)
		q := b.A.Lerp(b.B, min(max(p.Sub(b.A).Dot(along)/along.Dot(along), 0), 1))
		if q.Sub(p).Len() < nearest.Sub(p).Len() {
			nearest = q
		}
	}
	return nearest, nearest.Sub(p).Len() < distance && r.World.Sees(nearest.Add(geom.Vec{Z: r.World.Player.Head - 1}), p)
}

// findOtherWays returns an index of the places where a person may have a way that bots lack.
func findOtherWays(w *world.World) *geom.BoxTree {
	boxes := w.BotClips()
	for _, m := range slices.Concat(w.Machines, w.Doors) {
		boxes = append(boxes, m.Bounds)
	}
	for _, p := range w.Platforms {
		boxes = append(boxes, p.Bounds.Moved(p.Stops[0]).Union(p.Bounds.Moved(p.Stops[1])))
	}
	if w.Player.LadderSpeed > 0 {
		for _, l := range w.Ladders {
			boxes = append(boxes, l.Bounds)
		}
	}
	return geom.NewBoxTree(len(boxes), func(i int) geom.Box { return boxes[i] })
}

// nearOtherWay reports whether something that moves, a ladder, or a wall that only bots meet, is near a place.
func (r *reviewer) nearOtherWay(box geom.Box) bool {
	return len(r.otherWays.Search(nil, box.Grow(grabReach))) > 0
}

func (r *reviewer) checkItems() {
	sources, hopeless := make([][]int32, len(r.Areas)), map[int32]bool{}
	for _, links := range r.Out {
		for _, l := range links {
			sources[l.To] = append(sources[l.To], l.From)
		}
	}
	for _, item := range r.World.Items {
		rest, home := link.Rest(r.Map, item)
		reach := float64(grabReach)
		if item.Suspended {
			rest, reach = item.Origin, leapReach
		}
		flownPast := func(t link.Trip) bool { return t.Passes(rest, reach) }
		if r.played[home] || item.Given || slices.ContainsFunc(r.Trips, flownPast) || r.playedNear(rest, reach) ||
			r.nearOtherWay(geom.BoxOf([]geom.Vec{item.Origin, rest}).Grow(reach-grabReach)) || r.personGetsTo(home, sources, hopeless) {
			continue
		}
		at := item.Place().At(item.Origin.Array())
		if r.At(rest) == 0 {
			r.log.Warnf("item-unreachable", at, "move it to where a player fits", "this %s lies in a wall, in a clip brush or outside the level", item.Class)
			continue
		}
		r.log.Warnf("item-unreachable", at, `add a way to it, or give it "notbot" "1" if it is meant for tricks`,
			"no route leads to this %s from any spawn point", item.Class)
	}
}

// checkLadders reports, once, the ladders that players get to and bots do not climb.
func (r *reviewer) checkLadders() {
	var unused []world.Ladder
	for _, ladder := range r.World.Ladders {
		near := r.floors.Search(nil, ladder.Bounds.Grow(grabReach))
		climbs := func(a int32) bool {
			return r.played[a] && slices.ContainsFunc(r.Out[a], func(l link.Link) bool {
				return l.Travel == aas.Ladder && geom.BoxOf([]geom.Vec{l.Start, l.End}).Overlaps(ladder.Bounds)
			})
		}
		if slices.ContainsFunc(near, func(a int32) bool { return r.played[a] }) && !slices.ContainsFunc(near, climbs) {
			unused = append(unused, ladder)
		}
	}
	if unused == nil {
		return
	}
	why, remedy := "no simulated bot gets up this ladder", "lead a solid ladder from the floor straight up to a ledge, or give bots another way up"
	if r.World.Player.LadderSpeed == 0 {
		why, remedy = "this game's players climb no ladders, so neither will its bots", "add another way up, or set player.ladder-speed in the profile of a mod that has ladders"
	}
	r.log.Warnf("bots-ladder", r.World.Source.Place().At(unused[0].Middle.Array()), remedy, "%s (such ladder brushes: %d)", why, len(unused))
}

func (r *reviewer) checkTriggers() {
	for i, trip := range r.Trips {
		trigger := &r.World.Triggers[i]
		m := diag.Message{Severity: diag.Warning, Place: trigger.Place().At(trigger.Bounds.Center().Array())}
		end := diag.Point(trip.At.Array())
		switch {
		case trip.Area == 0 || !r.played[trip.Area] && !trip.Chosen || trigger.IsPad() && r.padServes(&trip):
			continue
		case trip.Blocked:
			m.ID, m.Text, m.Remedy = "teleporter-blocked", "this teleporter ends in a wall, at "+end, "move its destination to where a player fits"
		case !trigger.IsPad() && trip.Fate == move.Died:
			m.ID, m.Text, m.Remedy = "teleporter-deadly", "this teleporter drops a player to their death, at "+end, "move its destination over a floor"
		case !trigger.IsPad():
			continue
		case trip.Fate == move.Died:
			m.ID, m.Text, m.Remedy = "jump-pad-deadly", "this jump pad throws a player to their death, at "+end, "move its target, which is the top of the flight"
		default:
			m.ID, m.Text, m.Remedy = "jump-pad-misses", "this jump pad takes a player nowhere that a short walk does not: the flight ends at "+end, "raise its target, or clear the way"
		}
		for _, p := range trip.Path {
			m.Path = append(m.Path, p.Array())
		}
		r.log.Add(m)
	}
}

// padServes reports whether a pad is of use to a person, who steers, passes a bot clip and lands on what moves.
func (r *reviewer) padServes(trip *link.Trip) bool {
	if slices.ContainsFunc(trip.Path, func(p geom.Vec) bool { return r.nearOtherWay(geom.Box{Min: p, Max: p}) }) {
		return true
	}
	inFlight := func(item world.Spot) bool { return item.Suspended && trip.Passes(item.Origin, leapReach) }
	return len(r.Out[trip.Area]) > 0 && (!trip.Futile || slices.ContainsFunc(r.World.Items, inFlight))
}

// checkIdleTriggers reports the pads and the teleporters that do nothing for want of a target.
func (r *reviewer) checkIdleTriggers() {
	for _, m := range r.World.IdlePads {
		r.log.Warnf("jump-pad-misses", m.Place().At(m.Bounds.Center().Array()), "aim it at a target_position at the top of the flight; the game removes an info_null",
			"this jump pad has no target above it")
	}
	for _, m := range r.World.IdleTeleporters {
		r.log.Warnf("teleporter-blocked", m.Place().At(m.Bounds.Center().Array()), "aim it at a misc_teleporter_dest; the game removes an info_null",
			"this teleporter has no destination")
	}
}

// checkPits reports each place that a player can drop into, and then neither leave nor die in.
func (r *reviewer) checkPits(spawns []int32) {
	ways := slices.Clone(spawns)
	for i, a := range r.Areas {
		if r.Brinks[i] || a.Fill.Has(world.Harmful|world.Liquid) || a.Fill.Trigger != 0 || r.walked[i] && r.nearOtherWay(a.Bounds) {
			ways = append(ways, int32(i))
		}
	}
	free := r.Reach(ways, true, func(l *link.Link) bool { return l.Travel.Ordinary() })
	for from, links := range r.Out {
		for _, l := range links {
			if !r.walked[from] || !free[from] || free[l.To] || !r.safe(&l) {
				continue
			}
			floor, spawning := 0.0, false
			for _, a := range r.trap(l.To, free) {
				floor, free[a], spawning = floor+r.Areas[a].Floor, true, spawning || slices.Contains(r.Spawns, a)
			}
			free[l.To] = true
			if floor >= smallestPit && !spawning {
				r.log.Add(diag.Message{
					ID: "pit-traps-player", Severity: diag.Warning, Place: r.World.Source.Place().At(l.End.Array()),
					Text:   "a player who gets here from " + diag.Point(l.Start.Array()) + " can neither leave nor die",
					Remedy: "add a way out or a trigger_hurt, or cover it with common/clip", Path: [][3]float64{l.Start.Array(), l.End.Array()},
				})
			}
		}
	}
}
