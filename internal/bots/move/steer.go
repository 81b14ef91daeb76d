package move

import (
	"math"

	"github.com/gobsp/gobsp/internal/aas"
	"github.com/gobsp/gobsp/internal/bots/area"
	"github.com/gobsp/gobsp/internal/bots/world"
	"github.com/gobsp/gobsp/internal/geom"
)

// The bot library has its own idea of the physics, whatever the game and the level say.
const (
	// fullSpeed is the speed that it asks for to have the keys pressed all the way.
	fullSpeed      = 400
	assumedGravity = 800
	assumedSpeed   = 320
	// Barrier is the highest obstacle that it jumps of its own accord, on the way to or from a platform.
	Barrier = 32
)

// Link is a way from one area to another.
type Link struct {
	From, To   int32
	Travel     aas.Travel
	Start, End geom.Vec
}

// A pilot presses the keys that the engine's bots do for one link.
type pilot struct {
	Link
	// runUp is where the run for a jump begins, and committed says that the run or the shot has begun.
	runUp     geom.Vec
	committed bool
}

func head(toward geom.Vec, speed float64) keys {
	return keys{toward: toward, effort: min(speed/fullSpeed, 1)}
}

// onGround decides for a player who walks or swims.
func (b *pilot) onGround(p *Player) keys {
	toStart, toEnd := area.Flat(b.Start.Sub(p.Origin)), area.Flat(b.End.Sub(p.Origin))
	distance := toStart.Len()
	switch b.Travel {
	case aas.Walk:
		k := head(toStart, fullSpeed)
		if distance < 10 {
			k.toward, distance = toEnd, toEnd.Len()
		}
		k.duck = distance < 20 && p.areas.Areas[b.To].Fill.Has(world.Low)
		return k
	case aas.Barrier:
		if distance < 9 {
			return keys{jump: true}
		}
		return head(toStart, 6*min(distance, 60))
	case aas.Ladder:
		return keys{toward: toEnd, effort: 1, climb: true}
	case aas.Ledge:
		return b.towardLedge(toStart, toEnd)
	case aas.Jump:
		return b.towardJump(p, toStart, toEnd)
	case aas.WaterJump:
		k := head(b.End.Sub(p.Origin).Add(geom.Vec{Z: 15}), fullSpeed)
		k.jump = toEnd.Len() < 40
		return k
	case aas.RocketJump:
		if distance < 5 {
			b.committed = true
			return keys{toward: toEnd, effort: 1, jump: true, rocket: true}
		}
		return head(toStart, 5*distance)
	case aas.Lift, aas.Bobbing:
		k, ahead, high := head(toEnd, fullSpeed), toEnd.Unit().Scale(16), p.Origin.Add(geom.Vec{Z: Barrier})
		stepped := p.Origin.Add(geom.Vec{Z: p.areas.World.Player.Step})
		k.jump = p.trace(stepped, stepped.Add(ahead)).Fraction < 1 && p.trace(high, high.Add(ahead)).Fraction == 1
		return k
	}
	return keys{}
}

func (b *pilot) towardLedge(toStart, toEnd geom.Vec) keys {
	distance, reach := toStart.Len(), area.Flat(b.End.Sub(b.Start)).Len()
	switch {
	case distance >= 48 && reach < 20:
		return head(toStart, 144+float64(4*distance))
	case distance >= 48:
		return head(toStart, fullSpeed)
	case reach < 20:
		return head(toEnd, 100)
	}
	if speed := reach / math.Sqrt(2*(b.Start.Z-b.End.Z)/assumedGravity); speed <= assumedSpeed {
		return head(toEnd, speed)
	}
	return head(toEnd, fullSpeed)
}

// RunUp returns the point to which a bot backs up for a jump. It does not leave its area for that.
func RunUp(areas *area.Map, l Link) geom.Vec {
	back, length := area.Flat(l.Start.Sub(l.End)).Unit(), 0.0
	for length < 80 && areas.At(l.Start.AddScaled(back, length+10).Add(geom.Vec{Z: 2})) == l.From {
		length += 10
	}
	return l.Start.AddScaled(back, length)
}

func (b *pilot) towardJump(p *Player, toStart, toEnd geom.Vec) keys {
	toRunUp := area.Flat(b.runUp.Sub(p.Origin))
	if toStart.Unit().Dot(toRunUp.Unit()) >= -0.8 && toRunUp.Len() >= 5 {
		return head(toRunUp, 5*toRunUp.Len())
	}
	b.committed = true
	return keys{toward: toEnd, effort: 1, jump: toStart.Len() < 32}
}

// inAir decides for a player who has left the ground.
func (b *pilot) inAir(p *Player) keys {
	toEnd := area.Flat(b.End.Sub(p.Origin))
	switch b.Travel {
	case aas.Walk:
		// A bot slows down before a gap, and to one in the air every way looks like that.
		k := b.onGround(p)
		k.effort /= 10
		return k
	case aas.Ladder:
		return b.onGround(p)
	case aas.Barrier:
		if p.Velocity.Z < 250 {
			return head(toEnd, fullSpeed)
		}
	case aas.Ledge:
		if toEnd.Len() > 16 {
			return airControl(p, b.End.AddScaled(toEnd.Unit(), 16))
		}
		return airControl(p, b.End)
	case aas.Jump:
		passed := toEnd.Len() < 24 && toEnd.Unit().Dot(area.Flat(b.End.Sub(b.Start)).Unit()) < -0.5
		if b.committed && !passed {
			return head(toEnd, fullSpeed)
		}
	case aas.WaterJump:
		if _, wet := p.areas.World.Probe(p.Origin.Sub(geom.Vec{Z: 32})); wet && !p.leaping {
			return head(toEnd, fullSpeed)
		}
	case aas.Pad, aas.RocketJump:
		return airControl(p, b.End)
	case aas.Lift, aas.Bobbing:
		return head(toEnd, 300)
	}
	return keys{}
}

// airControl steers against the amount by which the flight would miss a goal. The bot foresees the flight
// in tenths of a second, for five seconds.
func airControl(p *Player, goal geom.Vec) keys {
	at, stride := p.Origin, p.Velocity.Scale(0.1)
	for range 50 {
		stride.Z -= assumedGravity * 0.01
		if stride.Z < 0 && at.Z+stride.Z < goal.Z {
			miss := goal.Sub(at.AddScaled(stride, (goal.Z-at.Z)/stride.Z))
			return head(miss, 13*miss.Len())
		}
		at = at.Add(stride)
	}
	return head(goal.Sub(p.Origin), fullSpeed)
}
