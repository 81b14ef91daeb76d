package move

import (
	"github.com/gobsp/gobsp/internal/aas"
	"github.com/gobsp/gobsp/internal/bots/area"
	"github.com/gobsp/gobsp/internal/bots/world"
	"github.com/gobsp/gobsp/internal/geom"
)

// Fate says how an attempt ended.
type Fate uint8

// The fates. Only a player who has Arrived is in an area.
const (
	Stuck Fate = iota
	Arrived
	// Died is the fate of one who met lava, slime, a trigger that hurts, or the void.
	Died
)

// Outcome is the end of an attempt to follow a link.
type Outcome struct {
	Fate    Fate
	Area    int32
	At      geom.Vec
	Seconds float64
	// Impact is the speed of the fall at the landing.
	Impact float64
}

// Limits of an attempt, in frames.
const (
	longestAttempt = 200
	longestWalk    = 40
	longestStall   = 6
	// settling is how long a bot has to stay on a floor that it has landed on.
	settling = 6
)

// Follow lets a bot follow a link until it stands or swims in another area, touches a trigger, or fails.
// A link without a Travel has no key pressed. With late set, the bot's second decision comes a frame early,
// which shifts all the others. visit, unless nil, sees each position.
func (p Player) Follow(l Link, late bool, visit func(geom.Vec)) Outcome {
	p.wake()
	b := pilot{Link: l}
	if l.Travel == aas.Jump {
		b.runUp = RunUp(p.areas, l)
	}
	var k keys
	flown, stalled, walked := false, 0, 0
	for n := 0; n < longestAttempt && stalled < longestStall && walked < longestWalk && p.leaf != 0; n++ {
		if n == 0 || n%2 == 1 == late {
			k = b.decide(&p, k)
		}
		before, falling, grounded := p.Origin, -p.Velocity.Z, p.walking
		p.step(k)
		if k.rocket && grounded {
			p.Velocity.Z += p.areas.World.Player.RocketSpeed
		}
		if visit != nil {
			visit(p.Origin)
		}
		flown = flown || !p.walking && p.depth < 2
		if fate, over := p.judge(&l, flown); over {
			outcome := Outcome{fate, p.areas.OfLeaf[p.leaf], p.Origin, float64(float64(n+1) * frame), falling}
			if fate == Arrived && flown && !p.settles(k) {
				outcome.Fate = Stuck
			}
			return outcome
		}
		stalled++
		if p.Origin.Sub(before).Len() > 0.5 {
			stalled = 0
		}
		if p.walking {
			walked++
		}
	}
	return Outcome{At: p.Origin}
}

func (b *pilot) decide(p *Player, last keys) keys {
	if !p.walking && !p.fill().Has(world.Liquid) {
		return b.inAir(p)
	}
	k := b.onGround(p)
	// A jump needs its key let go first.
	k.jump = k.jump && (!last.jump || b.Travel == aas.WaterJump)
	return k
}

// judge says whether an attempt is over. While it has not flown, a player may walk through other areas.
// A pad throws the player on for as long as they touch it.
func (p *Player) judge(l *Link, flown bool) (fate Fate, over bool) {
	own := p.areas.OfLeaf[p.leaf]
	here, source := &p.areas.Areas[own], &p.areas.Areas[l.From]
	switch {
	case p.fill().Has(world.Harmful) && !source.Fill.Has(world.Harmful), p.Origin.Z < p.areas.World.Bounds.Min.Z:
		return Died, true
	case here.Fill.Trigger != 0 && own == l.From:
		if trigger := &p.areas.World.Triggers[here.Fill.Trigger-1]; trigger.IsPad() && (!flown || p.Velocity.Z > -1) {
			p.Velocity = trigger.Push
			p.feelGround()
			return Stuck, false
		}
		return Arrived, true
	case here.Fill.Trigger != 0:
		return Arrived, true
	case here.Fill.Has(world.Liquid) && !p.walking:
		return Arrived, !source.Fill.Has(world.Liquid)
	case !p.walking || here.Floor == 0 || p.onPlatform():
		return Stuck, false
	case own == l.To:
		return Arrived, true
	case own == l.From:
		return Stuck, flown && l.Travel != aas.Walk && l.Travel != aas.Ledge
	}
	// A bot that is bound for a ledge goes on down the steps before it.
	early := l.Travel == aas.Ledge && source.Fill.Trigger == 0 && p.Origin.Z > l.Start.Z-p.areas.World.Player.Step && p.Origin.Z > l.End.Z+1
	stillWet := (l.Travel == aas.WaterJump || l.Travel == aas.Ladder) && here.Fill.Has(world.Liquid)
	return Arrived, (flown && !early || l.Travel == 0 && p.slide == 0) && !stillWet
}

func (p *Player) onPlatform() bool {
	return p.Platform != nil && p.Platform.Grow(groundReach).Contains(p.Origin)
}

// settles reports whether a player who has just landed stays there. The keys stay pressed until the
// bot's next decision, and then it brakes.
func (p *Player) settles(k keys) bool {
	if !p.walking || p.areas.Areas[p.areas.OfLeaf[p.leaf]].Fill.Trigger != 0 {
		return true
	}
	landing, step := p.Origin, geom.Vec{Z: p.areas.World.Player.Step}
	ahead := p.trace(landing.Add(geom.Axis(2)), landing.Add(geom.Axis(2)).AddScaled(area.Flat(p.Velocity), 3*frame)).End
	if _, below := p.areas.Ground(ahead, 2*step.Z); below != 0 && !p.areas.Areas[below].Fill.Has(world.Harmful) {
		return true
	}
	for n := range settling {
		if n > 0 {
			k = head(landing.Sub(p.Origin), fullSpeed)
		}
		k.jump = false
		p.step(k)
	}
	_, below := p.areas.Ground(p.Origin, step.Z)
	return below != 0 && p.Origin.Z > landing.Z-2*step.Z && !p.fill().Has(world.Harmful)
}

// Boards reports whether a bot that heads for the end of a link comes to stand on the Platform.
func (p Player) Boards(l Link) bool {
	p.wake()
	b, k := pilot{Link: l}, keys{}
	for n := 0; n < longestWalk && p.leaf != 0; n++ {
		if n%2 == 0 {
			k = b.decide(&p, k)
		}
		p.step(k)
		// The map's own floor may cover the middle of the platform.
		way := l.End.Sub(p.Origin)
		atMiddle := area.Flat(way).Len() < 16 && way.Z > -Barrier && way.Z < 1
		if p.walking && (atMiddle || p.onPlatform() && p.Origin.Z >= p.Platform.Max.Z) {
			return true
		}
	}
	return false
}
