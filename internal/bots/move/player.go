// Package move simulates a bot: the physics of a Quake III player, and the keys that the engine's bot
// library presses to follow each kind of link.
package move

import (
	"math"

	"github.com/gobsp/gobsp/internal/bots/area"
	"github.com/gobsp/gobsp/internal/bots/space"
	"github.com/gobsp/gobsp/internal/bots/world"
	"github.com/gobsp/gobsp/internal/geom"
)

// What the game and its server fix.
const (
	// frame is the step by which a server moves bots, in seconds. They decide at every second frame.
	frame = 0.05
	// groundReach is how far below itself a player feels for the ground.
	groundReach = 0.25
	// A player that moves away from the ground faster than kickOff has left it.
	kickOff = 10
	// A player at the surface leaps out if the bank is solid bankReach ahead at bankLow above the origin, and
	// open at bankHigh.
	bankReach, bankLow, bankHigh = 30, 4, 20
	leapForward, leapUp          = 200, 350
	// eye is the height above the origin at which a player is under water.
	eye = 26
	// exitSpeed is that at which a teleporter lets go of a player, who then has no grip for exitFrames.
	exitSpeed, exitFrames = 400, 3
)

// Player is a simulated player.
type Player struct {
	Origin, Velocity geom.Vec
	// Platform, unless nil, is a solid box beside those of the map, already grown by the player.
	Platform *geom.Box

	areas *area.Map
	// ground is the normal of what the player touches below, or zero, and walking says that it is a floor.
	ground  geom.Vec
	walking bool
	leaf    int32
	// depth is 0 when dry, 1 when wading, 2 when swimming and 3 under water.
	depth   int
	ducked  bool
	leaping bool
	// slide counts the frames for which the player has no grip.
	slide int
}

// keys is what a bot presses.
type keys struct {
	// toward is a direction, and effort the share of the full speed.
	toward     geom.Vec
	effort     float64
	jump, duck bool
	// climb says that the player looks up, as is needed on a ladder.
	rocket, climb bool
}

// Place returns a player at a point.
func Place(areas *area.Map, origin, velocity geom.Vec) Player {
	return Player{Origin: origin, Velocity: velocity, areas: areas}
}

// Teleported returns a player who has just left a teleporter.
func Teleported(areas *area.Map, origin, facing geom.Vec) Player {
	return Player{Origin: origin, Velocity: facing.Scale(exitSpeed), areas: areas, slide: exitFrames}
}

// wake takes stock of a new player's surroundings.
func (p *Player) wake() {
	p.leaf = p.areas.LeafAt(p.Origin)
	p.ducked = p.fill().Has(world.Low)
	p.feelGround()
	p.feelLiquid()
}

func (p *Player) fill() world.Fill { return p.areas.Leaves[p.leaf].Fill }

// step moves the player by one frame.
func (p *Player) step(k keys) {
	body := &p.areas.World.Player
	p.ducked = k.duck || p.ducked && p.fill().Has(world.Low)
	touched := true
	switch {
	case k.climb && p.climb(k.toward):
	case p.leaping || p.depth == 2 && p.leap(k.toward):
		p.stepAndSlide(true)
		p.Velocity.Z -= float64(p.areas.World.Gravity * frame)
		p.leaping = p.Velocity.Z >= 0
	case p.depth >= 2:
		p.swim(k)
	case p.walking && !k.jump:
		p.walk(k)
	default:
		if p.walking {
			p.ground, p.walking, p.Velocity.Z = geom.Vec{}, false, body.JumpSpeed
		}
		if k.jump {
			// The jump key takes its share of the effort.
			k.effort *= math.Sqrt2 / 2
		}
		p.brake()
		p.accelerate(area.Flat(k.toward).Unit(), k.effort*body.Speed, body.AirAcceleration)
		p.Velocity = deflect(p.Velocity, p.ground)
		touched = p.stepAndSlide(true) || p.ground != geom.Vec{}
	}
	// A flight that has touched nothing needs no search for the ground.
	if touched {
		p.feelGround()
	}
	p.feelLiquid()
	p.slide = max(p.slide-1, 0)
	p.Velocity = geom.V(math.RoundToEven(p.Velocity.X), math.RoundToEven(p.Velocity.Y), math.RoundToEven(p.Velocity.Z))
}

func (p *Player) walk(k keys) {
	body := &p.areas.World.Player
	p.brake()
	wish := min(k.effort*body.Speed, body.Speed-(body.Speed-body.SwimSpeed)*float64(p.depth)/3)
	if p.ducked {
		wish = min(wish, body.CrouchedSpeed)
	}
	grip := body.Acceleration
	if p.slide > 0 {
		grip = body.AirAcceleration
	}
	p.accelerate(deflect(area.Flat(k.toward), p.ground).Unit(), wish, grip)
	p.Velocity = deflect(p.Velocity, p.ground).Unit().Scale(p.Velocity.Len())
	if p.Velocity.X != 0 || p.Velocity.Y != 0 {
		p.stepAndSlide(false)
	}
}

func (p *Player) swim(k keys) {
	body := &p.areas.World.Player
	p.brake()
	if k.jump {
		k.toward = k.toward.Unit().Add(geom.Axis(2))
	}
	p.accelerate(k.toward.Unit(), min(k.effort*body.Speed, body.SwimSpeed), body.WaterAcceleration)
	if p.Velocity.Dot(p.ground) < 0 {
		p.Velocity = deflect(p.Velocity, p.ground).Unit().Scale(p.Velocity.Len())
	}
	p.glide(false)
}

// climb moves the player up a ladder if one lies just ahead. Gravity has no hold there.
func (p *Player) climb(toward geom.Vec) bool {
	hit := p.trace(p.Origin, p.Origin.Add(area.Flat(toward).Unit()))
	if !p.areas.World.IsLadder(hit.End, hit.Normal) {
		return false
	}
	p.Velocity = deflect(geom.Vec{Z: p.areas.World.Player.LadderSpeed}, hit.Normal)
	p.glide(false)
	return true
}

// leap starts a jump out of the water if a bank lies ahead.
func (p *Player) leap(toward geom.Vec) bool {
	ahead := p.Origin.AddScaled(area.Flat(toward).Unit(), bankReach)
	low, _ := p.areas.World.Probe(ahead.Add(geom.Vec{Z: bankLow}))
	high, _ := p.areas.World.Probe(ahead.Add(geom.Vec{Z: bankHigh}))
	if !low || high {
		return false
	}
	p.Velocity = toward.Unit().Scale(leapForward).With(2, leapUp)
	return true
}

func (p *Player) brake() {
	body := &p.areas.World.Player
	if !p.walking && p.depth == 0 {
		return
	}
	speed := p.Velocity.Len()
	if p.walking {
		speed = area.Flat(p.Velocity).Len()
	}
	if speed < 1 {
		p.Velocity.X, p.Velocity.Y = 0, 0
		return
	}
	loss := float64(speed * body.WaterFriction * float64(p.depth))
	if p.walking && p.depth <= 1 && p.slide == 0 {
		loss += float64(max(speed, body.StopSpeed) * body.Friction)
	}
	p.Velocity = p.Velocity.Scale(max(speed-float64(loss*frame), 0) / speed)
}

func (p *Player) accelerate(toward geom.Vec, wish, rate float64) {
	if lacking := float64(wish) - p.Velocity.Dot(toward); lacking > 0 {
		p.Velocity = p.Velocity.AddScaled(toward, min(lacking, rate*frame*wish))
	}
}

func (p *Player) feelGround() {
	hit := p.trace(p.Origin, p.Origin.Sub(geom.Vec{Z: groundReach}))
	p.ground = hit.Normal
	if p.Velocity.Z > 0 && p.Velocity.Dot(hit.Normal) > kickOff {
		p.ground = geom.Vec{}
	}
	p.walking = p.ground.Z >= p.areas.World.Player.FloorNormal
	if p.walking {
		p.leaf, p.leaping = hit.Leaf, false
	} else {
		p.leaf = p.areas.LeafAt(p.Origin)
	}
}

func (p *Player) feelLiquid() {
	p.depth = 0
	if !p.areas.World.Wet || !p.walking && !p.fill().Has(world.Liquid) {
		return
	}
	for _, height := range [3]float64{1 - p.areas.World.Player.Feet, 1, eye} {
		if _, wet := p.areas.World.Probe(p.Origin.Add(geom.Vec{Z: height})); !wet {
			return
		}
		p.depth++
	}
}

func (p *Player) trace(from, to geom.Vec) space.Hit {
	stop := world.Solid | world.Low
	if p.ducked {
		stop = world.Solid
	}
	hit := p.areas.Trace(from, to, stop)
	if p.Platform != nil {
		hit = hit.OrBox(*p.Platform, from, to)
	}
	return hit
}
