package link

import (
	"cmp"
	"slices"

	"github.com/gobsp/gobsp/internal/aas"
	"github.com/gobsp/gobsp/internal/bots/area"
	"github.com/gobsp/gobsp/internal/bots/move"
	"github.com/gobsp/gobsp/internal/bots/world"
	"github.com/gobsp/gobsp/internal/geom"
)

// Trip is what a jump pad or a teleporter does to a player who presses no key.
type Trip struct {
	// Area is that of the trigger, or 0 if no player can touch it.
	Area int32
	// Outcome and Path are those of a pad's flight, or of a teleporter's worst exit.
	move.Outcome
	Path []geom.Vec
	// Blocked says that an exit lies in a wall.
	Blocked bool
	// Futile marks a steep pad that lifts nobody, and whose every landing is reached sooner on foot.
	Futile bool
	// Chosen marks a pad with several flights, of which a bot chooses one before it steps on.
	Chosen bool
}

// addTrips drops the new players and the items, and links the jump pads and the teleporters.
func (f *finder) addTrips() error {
	for _, spawn := range f.World.Spawns {
		// The game lifts a new player by this much.
		const lift = 9
		origin, _ := Free(f.Map, spawn.Origin.Add(up(lift)), itemReach)
		landing := move.Place(f.Map, origin, geom.Vec{}).Follow(move.Link{}, false, nil)
		if landing.Fate != move.Arrived {
			_, landing.Area = f.Ground(origin, origin.Z-f.World.Bounds.Min.Z)
		}
		f.Spawns = append(f.Spawns, landing.Area)
	}
	for _, item := range f.World.Items {
		_, home := Rest(f.Map, item)
		f.Homes = append(f.Homes, home)
	}
	f.Trips = make([]Trip, len(f.World.Triggers))
	for i, a := range f.Areas {
		if a.Fill.Trigger != 0 {
			f.Trips[a.Fill.Trigger-1].Area = int32(i)
		}
	}
	entries := make([][]Link, len(f.Trips))
	for _, links := range f.Out {
		for _, l := range links {
			if trigger := f.fill(l.To).Trigger; trigger != 0 {
				entries[trigger-1] = append(entries[trigger-1], l)
			}
		}
	}
	return f.gather(len(f.Trips), func(s *scratch, i int) []Link {
		switch trip, trigger := &f.Trips[i], &f.World.Triggers[i]; {
		case trip.Area == 0:
			return nil
		case trigger.IsPad():
			return f.flights(s, trip, trigger, entries[i])
		default:
			return f.teleports(trip, trigger)
		}
	})
}

// middleOf returns the point in a trigger's area at which a bot aims.
func (f *finder) middleOf(own int32, trigger *world.Trigger) geom.Vec {
	center := trigger.Bounds.Center()
	if p, found := f.Ground(center.With(2, trigger.Bounds.Max.Z+f.World.Player.Feet), trigger.Bounds.Size().Z+2*f.World.Player.Feet); found == own {
		return p
	}
	if f.At(center) == own {
		return center
	}
	return f.Areas[own].Center
}

func (f *finder) teleports(trip *Trip, trigger *world.Trigger) (links []Link) {
	trip.Fate = move.Arrived
	for _, exit := range trigger.Exits {
		// The game puts a player a unit above the destination. One who is in a solid gets free only by a step up,
		// or by a move that leaves it within one frame. A bot's frames are longer than a person's.
		arrival := exit.Origin.Add(up(1))
		origin, fits := Free(f.Map, arrival, exitSlack)
		_, personFits := Free(f.Map, arrival, personExitSlack)
		if !personFits && f.At(arrival.Add(up(f.World.Player.Step))) == 0 || !fits {
			trip.Blocked, trip.Outcome, trip.Path = true, move.Outcome{At: exit.Origin}, nil
		}
		if !fits {
			continue
		}
		path := []geom.Vec{origin}
		landing := move.Teleported(f.Map, origin, exit.Facing).Follow(move.Link{}, false, func(p geom.Vec) { path = append(path, p) })
		if trip.Fate == move.Arrived {
			trip.Path = path
		}
		if landing.Fate == move.Stuck {
			if landing.At, landing.Area = f.Ground(origin, origin.Z-f.World.Bounds.Min.Z); landing.Area != 0 {
				landing.Fate = move.Arrived
			}
		}
		if landing.Fate != move.Arrived {
			trip.Outcome = landing
			continue
		}
		l := move.Link{From: trip.Area, To: landing.Area, Travel: aas.Teleport, Start: f.middleOf(trip.Area, trigger), End: landing.At}
		links = append(links, f.timed(l, landing))
		// An item at the exit is taken in passing, even if the player then slides off its floor.
		for i, item := range f.World.Items {
			known := func(other Link) bool { return other.To == f.Homes[i] }
			if f.Homes[i] != 0 && f.zone(f.Homes[i]).island != f.zone(landing.Area).island && passes(path, item.Origin, itemReach) && !slices.ContainsFunc(links, known) {
				l.End, l.To = Rest(f.Map, item)
				links = append(links, Link{Link: l, Time: f.timed(l, landing).Time + passingTime})
			}
		}
	}
	return links
}

// flights returns a pad's links: first to where it throws a player, and then to where a bot can steer.
func (f *finder) flights(s *scratch, trip *Trip, pad *world.Trigger, entries []Link) (links []Link) {
	l := move.Link{From: trip.Area, Travel: aas.Pad, Start: f.middleOf(trip.Area, pad)}
	// A bot takes off where it first touches the pad.
	approaches := []approach{{l.Start, pad.Push, false}}
	for i := 0; i < len(entries); i += len(entries)/padEntries + 1 {
		approaches = append(approaches, approach{entries[i].End, pad.Push, i%2 == 0})
	}
	best := f.throw(trip, approaches)
	// A link should hold from every takeoff. Failing that, one is better than a pad that bots do not know.
	takeoffs := [][]approach{approaches, {best}}
	useful, needless := f.sortOutWalks(s, f.steeringTargets(best.origin, pad.Push), entries)
	s.startTiming(len(f.zones))
	try := func(targets ...target) {
		for _, tried := range takeoffs {
			for _, t := range targets[:min(len(targets), steeringTries)] {
				l.To, l.End = t.area, t.at
				if t.area == l.From || s.times[f.zoneOf[t.area]] != 0 {
					continue
				}
				if proved, _, ok := f.prove(l, tried); ok {
					links = append(links, proved)
					f.spread(s, f.zoneOf[t.area], 1, steeringGain)
				}
			}
			if links != nil {
				return
			}
		}
	}
	if way := trip.At.Sub(l.Start); trip.Fate == move.Arrived && (way.Z > f.World.Player.Step || area.Flat(way).Len() > zoneSize/2) {
		try(target{area: trip.Outcome.Area, at: trip.At})
	}
	try(useful...)
	if links == nil {
		try(needless...)
	}
	trip.Futile = pad.Push.Z > area.Flat(pad.Push).Len() && f.futile(s, links, entries)
	return links
}

// futile reports whether a walk from beside a pad beats each of its flights, and none of them leads upward.
func (f *finder) futile(s *scratch, flights, entries []Link) bool {
	var landings []target
	for _, l := range flights {
		if l.End.Z-l.Start.Z > f.jumpHeight() {
			return false
		}
		landings = append(landings, target{area: l.To, seconds: (l.Time - surcharge(aas.Pad)) / 100})
	}
	useful, _ := f.sortOutWalks(s, landings, entries)
	return useful == nil
}

// throw fills in a pad's trip from the first takeoff that ends well, or else from the very first, and returns that.
func (f *finder) throw(trip *Trip, takeoffs []approach) approach {
	for i, a := range takeoffs {
		var path []geom.Vec
		outcome := move.Place(f.Map, a.origin, a.velocity).Follow(move.Link{From: trip.Area}, false, func(p geom.Vec) { path = append(path, p) })
		if i == 0 || outcome.Fate == move.Arrived {
			trip.Outcome, trip.Path = outcome, path
		}
		if outcome.Fate == move.Arrived {
			return a
		}
	}
	return takeoffs[0]
}

// sortOutWalks sets aside the targets that a bot beside the pad reaches sooner on foot.
func (f *finder) sortOutWalks(s *scratch, targets []target, entries []Link) (useful, needless []target) {
	s.startTiming(len(f.zones))
	for _, l := range entries {
		if l.Travel == aas.Walk {
			f.spread(s, f.zoneOf[l.From], 1, steeringGain)
		}
	}
	for _, t := range targets {
		if s.timeTo(f.zoneOf[t.area]) < float64(100*t.seconds)+surcharge(aas.Pad) {
			needless = append(needless, t)
		} else {
			useful = append(useful, t)
		}
	}
	return useful, needless
}

// A target is a place to steer for, with the share of a player's air control and the time that it takes.
type target struct {
	area            int32
	at              geom.Vec
	effort, seconds float64
}

// steeringTargets returns the easiest landing in each zone that a flight could be turned to. The highest
// come first, since a pad is there to lift a player.
func (f *finder) steeringTargets(start, push geom.Vec) (targets []target) {
	body := &f.World.Player
	for i := range f.zones {
		best := target{effort: 1}
		for _, own := range f.zones[i].areas {
			a := &f.Areas[own]
			if a.Fill.Has(world.Harmful|world.Low) || a.Floor < smallestLanding && a.Fill.Trigger == 0 {
				continue
			}
			seconds := f.flightTime(push.Z, a.Center.Z-start.Z-body.Step)
			control := min(body.AirAcceleration*body.Speed*seconds*seconds/2, body.Speed*seconds)
			if !(control > 0) {
				continue
			}
			landing := start.AddScaled(push, seconds)
			at := a.Center
			if toward := area.Flat(landing.Sub(at)); a.Fill.Trigger == 0 && toward.Len() < control+zoneSize {
				at = f.furthestOnFloor(own, toward)
			}
			if effort := area.Flat(at.Sub(landing)).Len() / control; effort < best.effort {
				best = target{own, at, effort, seconds}
			}
		}
		if best.area != 0 {
			targets = append(targets, best)
		}
	}
	worth := func(t target) float64 { return t.at.Z - float64(t.effort*zoneSize) }
	slices.SortStableFunc(targets, func(a, b target) int { return cmp.Compare(worth(b), worth(a)) })
	return targets
}

// furthestOnFloor goes from an area's center by a shift, or as much of it as stays well on its floor.
func (f *finder) furthestOnFloor(own int32, shift geom.Vec) geom.Vec {
	center, share := f.Areas[own].Center, 1.0
	for _, b := range f.runs[own] {
		if closing := shift.Dot(b.Out); closing > 0 {
			share = min(share, max(b.A.Sub(center).Dot(b.Out)-2*landingInset, 0)/closing)
		}
	}
	if p, found := f.Ground(center.AddScaled(shift, share).Add(up(f.World.Player.Step)), 4*f.World.Player.Step); found == own {
		return p
	}
	return center
}

// aimPads makes bots fly where their route does. In the air above an area that is marked as a pad, a bot
// steers for that area's last link, whatever its goal. So a pad with several flights goes unmarked, and the
// walks onto it become its flights, which a bot keeps to. That cannot serve a pad that bots fly into, or
// one with an item in the air, which the engine finds by the mark.
func (f *finder) aimPads() {
	walkedOnto, flownInto := make([]bool, len(f.Areas)), make([]bool, len(f.Areas))
	for _, links := range f.Out {
		for _, l := range links {
			walkedOnto[l.To] = walkedOnto[l.To] || l.Travel == aas.Walk
			flownInto[l.To] = flownInto[l.To] || l.Travel == aas.Pad || l.Travel == aas.Teleport || l.Travel == aas.Jump
		}
	}
	for i := range f.Trips {
		trip := &f.Trips[i]
		if flights := f.Out[trip.Area]; f.World.Triggers[i].IsPad() && len(flights) > 1 {
			inAir := slices.ContainsFunc(f.World.Items, func(item world.Spot) bool { return item.Suspended && trip.Passes(item.Origin, flightReach) })
			trip.Chosen = walkedOnto[trip.Area] && !flownInto[trip.Area] && !inAir
			slices.Reverse(flights)
		}
	}
	for a, links := range f.Out {
		var kept []Link
		for _, l := range links {
			switch trigger := f.fill(l.To).Trigger; {
			case trigger == 0 || !f.Trips[trigger-1].Chosen:
				kept = append(kept, l)
			case l.Travel == aas.Walk:
				for _, flight := range f.Out[l.To] {
					flight.From, flight.Start, flight.Time = l.From, l.End, flight.Time+l.Time
					kept = append(kept, flight)
				}
			}
		}
		f.Out[a] = kept
	}
}

// Passes reports whether the trip comes within some distance of a point.
func (t *Trip) Passes(p geom.Vec, distance float64) bool { return passes(t.Path, p, distance) }

func passes(path []geom.Vec, p geom.Vec, distance float64) bool {
	return slices.ContainsFunc(path, func(at geom.Vec) bool { return at.Sub(p).Len() < distance })
}
