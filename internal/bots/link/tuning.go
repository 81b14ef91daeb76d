package link

import (
	"github.com/gobsp/gobsp/internal/aas"
	"github.com/gobsp/gobsp/internal/bots/world"
)

const liquid = world.Liquid

// Lengths, in units.
const (
	// zoneSize is the side of the cubes that bound zones, and ledgeLength the longest ledge.
	zoneSize    = 256
	ledgeLength = 96
	// walkPast is how far beyond a border a walk ends, and landingInset how far from the edge a jump does.
	walkPast     = 5
	landingInset = 12
	// ladderAim is how far above the upper floor a ladder's link ends, so that a bot looks up to the last.
	ladderAim = 16
	// ledgeMargin keeps a jump away from the ends of a ledge.
	ledgeMargin = 8
	// A bot often misses a border that is narrower than this.
	narrow = 12
	// dropReach and rocketReach are how far from the foot of a ledge a drop ends, and a rocket jump starts.
	dropReach   = 4
	rocketReach = 64
	// rocketMargin allows for a rocket that is fired a little late.
	rocketMargin = 48
	// landingSlack is how far from the end of a link a bot may land.
	landingSlack = 160
	// These bound the search for jumps, also where gravity is low. A dive is a jump to where nothing else leads.
	deepestLeap = 384
	deepestDive = 1536
	longestLeap = 1024
	// A player takes an item from itemReach, or in a steered flight from flightReach.
	itemReach   = 32
	flightReach = 96
	// These say how deep in a wall a teleporter's exit may lie, for a bot and for a person.
	exitSlack, personExitSlack = 16, 4
	// smallestLanding, in square units, is the least floor that a flight is steered for.
	smallestLanding = 64
)

// Times, in hundredths of a second.
const (
	// walkTime is what the engine charges for a unit on foot.
	walkTime = 0.33
	// These keep routes from what is slow, unsure or painful.
	narrowTime, duckTime, liftShaftTime = 30, 100, 1000
	passingTime                         = 100
	painfulFallTime, farFallTime        = 300, 500
	// No drop is sought to where a shortWalk leads, no jump that saves less than leapGain, and no flight to
	// within steeringGain of another. Routes longer than leapHorizon count as none.
	shortWalk    = 120
	leapGain     = 200
	steeringGain = 400
	leapHorizon  = 700
)

// surcharge is added to the simulated time of a link, for the chance that a bot fails in a real game.
func surcharge(travel aas.Travel) float64 {
	switch travel {
	case aas.Barrier, aas.Ladder, aas.Pad:
		return 50
	case aas.Jump, aas.WaterJump, aas.Lift:
		return 200
	case aas.Bobbing:
		return 300
	case aas.RocketJump:
		return 600
	}
	return 20
}

// The speeds of a landing, in units a second, beyond which the game takes 5 and 10 points of health.
const painfulFall, farFall = 632, 775

// These bound the simulation.
const (
	// attempts is the number of places that are tried between two zones.
	attempts = 3
	// A pad is tried from padEntries points of its rim, and toward steeringTries zones.
	padEntries    = 3
	steeringTries = 48
	// leastSquareness is the cosine of the widest angle at which a jump leaves its ledge.
	leastSquareness = 0.3
)
