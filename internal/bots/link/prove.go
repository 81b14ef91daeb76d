package link

import (
	"math"

	"github.com/gobsp/gobsp/internal/aas"
	"github.com/gobsp/gobsp/internal/bots/area"
	"github.com/gobsp/gobsp/internal/bots/move"
	"github.com/gobsp/gobsp/internal/geom"
)

// An approach is how a bot comes to a link.
type approach struct {
	origin, velocity geom.Vec
	late             bool
}

// approaches returns the slowest and the quickest ways in which a bot begins a link.
func (f *finder) approaches(l move.Link) []approach {
	standing := approach{origin: l.Start}
	if l.Travel == aas.WaterJump {
		return []approach{standing}
	}
	if l.Travel == aas.Ladder {
		// A bot does not go to the start of a ladder, so the link must hold from anywhere in its area.
		return []approach{standing, {origin: f.Areas[l.From].Center, late: true}}
	}
	runUp := l.Start
	if p, own := f.Ground(move.RunUp(f.Map, l).Add(up(2)), f.World.Player.Step); own != 0 {
		runUp = p
	}
	switch l.Travel {
	case aas.Jump:
		return []approach{{origin: runUp}, {origin: runUp, late: true}}
	case aas.RocketJump:
		return []approach{standing, {origin: runUp}}
	}
	// With little room behind it, a bot comes from the side instead.
	room := l.Start.Sub(runUp)
	return []approach{standing, {runUp, area.Flat(room).Unit().Scale(f.World.Player.Speed * min(room.Len()/64, 1)), true}}
}

// prove lets a bot follow a link from each approach. If it always arrives, the link is returned with its
// time. Otherwise the outcome is that of the failure.
func (f *finder) prove(l move.Link, approaches []approach) (Link, move.Outcome, bool) {
	var outcome move.Outcome
	for _, a := range approaches {
		if outcome = move.Place(f.Map, a.origin, a.velocity).Follow(l, a.late, nil); !f.arrives(l, outcome) {
			return Link{}, outcome, false
		}
	}
	return f.timed(l, outcome), outcome, true
}

// arrives reports whether a bot has ended where the link does, or a few steps from there.
func (f *finder) arrives(l move.Link, o move.Outcome) bool {
	return o.Fate == move.Arrived &&
		(o.Area == l.To || f.zone(o.Area).island == f.zone(l.To).island && o.At.Sub(l.End).Len() < landingSlack && f.stepsApart(o.Area, l.To))
}

// stepsApart tells areas of one island that are close from those with a wall or a cliff between them.
func (f *finder) stepsApart(a, b int32) bool {
	from, to := f.zoneOf[a], f.zoneOf[b]
	for _, l := range f.zones[from].ways {
		if l.to == to {
			return true
		}
	}
	return from == to
}

func (f *finder) timed(l move.Link, o move.Outcome) Link {
	time := float64(100*o.Seconds) + surcharge(l.Travel)
	if !f.fill(o.Area).Has(liquid) && f.fill(o.Area).Trigger == 0 {
		switch {
		case o.Impact > farFall:
			time += farFallTime
		case o.Impact > painfulFall:
			time += painfulFallTime
		}
	}
	return Link{Link: l, Time: time}
}

// jumpHeight returns how high a player's origin rises in a jump.
func (f *finder) jumpHeight() float64 { return f.rise(f.World.Player.JumpSpeed) }

func (f *finder) rise(speed float64) float64 {
	return min(speed*speed/(2*max(f.World.Gravity, 1)), longestLeap)
}

// flightTime returns the seconds after which a player who set off upward at some speed comes down to a
// height. It is NaN if the flight stays below that.
func (f *finder) flightTime(speed, height float64) float64 {
	gravity := max(f.World.Gravity, 1)
	return (speed + math.Sqrt(float64(speed*speed)-float64(2*gravity*height))) / gravity
}
