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
	// Chosen marks a pad whose flight a bot chooses before it steps on.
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
	entries := make([][]geom.Vec, len(f.Trips))
	for _, links := range f.Out {
		for _, l := range links {
			if trigger := f.fill(l.To).Trigger; trigger != 0 {
				entries[trigger-1] = append(entries[trigger-1], l.End)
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
		// The game moves a player out of a wall by a unit, and one who is in it by a little more works free.
		origin, fits := Free(f.Map, exit.Origin.Add(up(1)), exitSlack)
		if !fits {
			trip.Blocked, trip.Outcome = true, move.Outcome{At: exit.Origin}
			continue
		}
		landing := move.Teleported(f.Map, origin, exit.Facing).Follow(move.Link{}, false, nil)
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
	}
	return links
}

// flights returns a pad's links: first to where it throws a player, and then to where a bot can steer.
func (f *finder) flights(s *scratch, trip *Trip, pad *world.Trigger, entries []geom.Vec) (links []Link) {
	l := move.Link{From: trip.Area, Start: f.middleOf(trip.Area, pad)}
	trip.Outcome = move.Place(f.Map, l.Start, pad.Push).Follow(l, false, func(p geom.Vec) { trip.Path = append(trip.Path, p) })
	// A bot takes off where it first touches the pad.
	approaches := []approach{{l.Start, pad.Push, false}}
	for i := 0; i < len(entries); i += len(entries)/padEntries + 1 {
		approaches = append(approaches, approach{entries[i], pad.Push, i%2 == 0})
	}
	l.Travel = aas.Pad
	s.startTiming(len(f.zones))
	try := func(to int32, end geom.Vec, approaches []approach) {
		l.To, l.End = to, end
		if proved, _, ok := f.prove(l, approaches); ok && to != l.From {
			links = append(links, proved)
			f.spread(s, f.zoneOf[to], 1, steeringGain)
		}
	}
	targets := f.steeringTargets(l.Start, pad.Push)
	lands := trip.Fate == move.Arrived && trip.Area != trip.Outcome.Area && (trip.At.Z > l.Start.Z+f.World.Player.Step || area.Flat(trip.At.Sub(l.Start)).Len() > zoneSize/2)
	if lands {
		try(trip.Outcome.Area, trip.At, approaches)
		if links == nil {
			try(trip.Outcome.Area, trip.At, approaches[:1])
		}
	}
	for _, tried := range [2][]approach{approaches, approaches[:1]} {
		for _, t := range targets[:min(len(targets), steeringTries)] {
			if s.times[f.zoneOf[t.area]] == 0 {
				try(t.area, t.at, tried)
			}
		}
		if links != nil {
			break
		}
	}
	return links
}

// A target is a place to steer for, and the share of a player's air control that it takes.
type target struct {
	area   int32
	at     geom.Vec
	effort float64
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
				best = target{own, at, effort}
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
			inAir := slices.ContainsFunc(f.World.Items, func(item world.Spot) bool { return item.Suspended && trip.Passes(item.Origin) })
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

// Passes reports whether a pad's flight comes near enough to a point for a player to take an item there.
func (t *Trip) Passes(p geom.Vec) bool {
	return slices.ContainsFunc(t.Path, func(at geom.Vec) bool { return at.Sub(p).Len() < flightReach })
}
