package game

// Bots says how a game's bots find their way.
type Bots struct {
	// AAS is the version of the .aas files that they read, or 0 if they read none.
	AAS int `toml:"aas"`
	// Instead names what they use otherwise, for a message.
	Instead string `toml:"instead"`
}

// Player is the size and the movement of a game's players, in units and seconds. Bot navigation is
// proved with it.
type Player struct {
	// The box reaches Radius to each side of the origin and Feet below it. It reaches Head above it,
	// or CrouchedHead.
	Radius       float64 `toml:"radius"`
	Feet         float64 `toml:"feet"`
	Head         float64 `toml:"head"`
	CrouchedHead float64 `toml:"crouched-head"`
	// Step is the highest that a player climbs without a jump, and FloorNormal the least Z of a floor's normal.
	Step        float64 `toml:"step"`
	FloorNormal float64 `toml:"floor-normal"`
	// Gravity applies unless the world's gravity key says otherwise.
	Gravity       float64 `toml:"gravity"`
	Speed         float64 `toml:"speed"`
	CrouchedSpeed float64 `toml:"crouched-speed"`
	SwimSpeed     float64 `toml:"swim-speed"`
	JumpSpeed     float64 `toml:"jump-speed"`
	// RocketSpeed is what a rocket at the feet adds to a jump. At 0 there are no rocket jumps.
	RocketSpeed float64 `toml:"rocket-speed"`
	// LadderSpeed is that of a player who climbs. At 0 the game has no ladders.
	LadderSpeed float64 `toml:"ladder-speed"`
	// The accelerations are the multiples of the wished speed that are gained in a second.
	Acceleration      float64 `toml:"acceleration"`
	AirAcceleration   float64 `toml:"air-acceleration"`
	WaterAcceleration float64 `toml:"water-acceleration"`
	// The frictions are the multiples of the speed that are lost in a second. On the ground, a lower
	// speed than StopSpeed counts as that.
	Friction      float64 `toml:"friction"`
	WaterFriction float64 `toml:"water-friction"`
	StopSpeed     float64 `toml:"stop-speed"`
}

// Quake3Player returns the player of Quake III Arena.
func Quake3Player() Player {
	return Player{
		Radius: 15, Feet: 24, Head: 32, CrouchedHead: 16, Step: 18, FloorNormal: 0.7,
		Gravity: 800, Speed: 320, CrouchedSpeed: 80, SwimSpeed: 160, JumpSpeed: 270, RocketSpeed: 410,
		Acceleration: 10, AirAcceleration: 1, WaterAcceleration: 4, Friction: 6, WaterFriction: 1, StopSpeed: 100,
	}
}

func smokinGunsPlayer() Player {
	return Player{
		Radius: 14, Feet: 24, Head: 28, CrouchedHead: 12, Step: 22, FloorNormal: 0.7,
		Gravity: 900, Speed: 200, CrouchedSpeed: 100, SwimSpeed: 120, JumpSpeed: 270, LadderSpeed: 160,
		Acceleration: 8.4, AirAcceleration: 1, WaterAcceleration: 5.6, Friction: 6, WaterFriction: 1.2, StopSpeed: 20,
	}
}

func reactionPlayer() Player {
	p := Quake3Player()
	p.Speed, p.CrouchedSpeed, p.SwimSpeed, p.LadderSpeed, p.RocketSpeed = 300, 75, 150, 225, 0
	return p
}
