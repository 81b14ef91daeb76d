package view

import (
	"math"

	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/trace"
)

// What a vantage point gains or loses, in points of one score. They were set by eye, in this order of weight.
const (
	clearScore    = 16 // for standing in open space
	indoorScore   = 8  // for having walls all round, since the outside of a map that leaks is open too
	hiddenCost    = 6  // at most, for what stands between the eye and the target
	faceOnScore   = 3  // for seeing a flat target, such as a gap, from the front
	distanceCost  = 1  // for each doubling or halving of the best distance
	levelScore    = 1  // for not looking steeply up or down
	sameSideScore = 0.5
)

// Lengths in map units.
const (
	// vantageDistance is the best distance from a point.
	vantageDistance = 128
	// halfHidden is the depth of wall before the target that costs half of hiddenCost.
	halfHidden = 24
)

type vantageQuestion struct {
	// Eye is where the viewer is now, and Box the corners of what is to be seen.
	Eye [3]float32
	Box [2][3]float32
}

// vantage returns a spot from which a place can be seen, inside the level if there is one.
func (l *Snapshot) vantage(q vantageQuestion) (best [3]float32) {
	target := geom.Box{Min: geom.FromArray(q.Box[0]), Max: geom.FromArray(q.Box[1])}
	size, toEye := target.Size(), geom.FromArray(q.Eye).Sub(target.Center()).Unit()
	areas := geom.V(size.Y, size.Z, size.X).Mul(geom.V(size.Z, size.X, size.Y)).Unit()
	top := math.Inf(-1)
	for _, direction := range vantageDirections() {
		for doublings := -2; doublings <= 2; doublings++ {
			spot := target.Center().AddScaled(direction, math.Ldexp(vantageDistance+size.Len(), doublings))
			score := l.scoreSpot(spot, target) - float64(distanceCost*max(doublings, -doublings)) +
				geom.V(direction.Abs().Dot(areas), 1-math.Abs(direction.Z), direction.Dot(toEye)).Dot(geom.V(faceOnScore, levelScore, sameSideScore))
			if score > top {
				top, best = score, spot.Array32()
			}
		}
	}
	return best
}

// vantageDirections lie a little off the axes, so that the line of a leak is not seen end on.
func vantageDirections() (directions []geom.Vec) {
	for _, pitch := range []float64{10, -10, 40, -40, 75, -75} {
		for yaw := 10.0; yaw < 360; yaw += 30 {
			sinPitch, cosPitch := geom.SinCosDegrees(pitch)
			sinYaw, cosYaw := geom.SinCosDegrees(yaw)
			directions = append(directions, geom.V(cosYaw, sinYaw, 0).Scale(cosPitch).With(2, sinPitch))
		}
	}
	return directions
}

func (l *Snapshot) scoreSpot(spot geom.Vec, target geom.Box) float64 {
	// The eye needs some room, or the picture would cut into a wall.
	room := trace.Query{From: spot.Array32(), To: spot.Array32(), Min: [3]float32{-8, -8, -8}, Max: [3]float32{8, 8, 8}}
	if !l.IsOpen(spot) || l.collide(room, doorsShut).StartSolid {
		return 0
	}
	walls := 0.0
	for _, side := range target.Planes() {
		if l.World.Trace(trace.Query{From: spot.Array32(), To: spot.AddScaled(side.Normal, 2*geom.MaxCoord).Array32()}).Fraction < 1 {
			walls++
		}
	}
	stop := l.collide(trace.Query{From: spot.Array32(), To: target.Center().Array32()}, doorsShut).End
	hidden := geom.FromArray(stop).Sub(target.Center()).Len()
	return clearScore + indoorScore*walls/6 - hiddenCost*hidden/(hidden+halfHidden)
}
