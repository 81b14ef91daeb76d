package view

import (
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/render/drawable"
	"github.com/gobsp/gobsp/trace"
)

// A Quake III player's ways, in units and seconds. steepest is the least Z of a floor's normal.
const gravity, jumpSpeed, stepHeight, steepest = 800, 270, 18, 0.7

// walker is a player's eye, and how fast it rises.
type walker struct {
	Position [3]float32 `json:"position"`
	Rise     float32    `json:"rise"`
	// Stuck says that the player does not fit at Position.
	Stuck bool `json:"stuck"`
}

type walkQuestion struct {
	walker
	// Velocity is where the keys lead; its Z counts for nothing.
	Velocity [3]float32
	Jump     bool
	Seconds  float64
}

// walk moves a player on by one frame.
func (l *Snapshot) walk(q walkQuestion) walker {
	const longestFrame = 0.1
	seconds, up := min(max(q.Seconds, 0), longestFrame), geom.Axis(2)
	at := geom.FromArray(q.Position).AddScaled(up, -drawable.EyeHeight)
	if l.sweep(at, geom.Vec{}).StartSolid {
		// Mappers sink spawn points a little into the floor, as the game lifts the player.
		at = at.AddScaled(up, stepHeight)
		if l.sweep(at, geom.Vec{}).StartSolid {
			return walker{Position: q.Position, Stuck: true}
		}
	}
	rise := float64(q.Rise)
	standing := rise <= 0 && l.sweep(at, up.Scale(-1)).Plane.Normal[2] >= steepest
	if standing && q.Jump {
		standing, rise = false, jumpSpeed
	}
	move := geom.FromArray(q.Velocity).With(2, 0).Scale(seconds)
	if standing {
		at, rise = l.stride(at, move), 0
	} else {
		fall := float64(gravity * seconds)
		start := at
		at = l.slide(at, move.With(2, (rise-float64(fall/2))*seconds))
		// Whatever stops the move stops the speed.
		rise -= fall
		if seconds > 0 && (rise > 0 && at.Z <= start.Z || l.sweep(at, up.Scale(-1)).Plane.Normal[2] >= steepest && rise < 0) {
			rise = 0
		}
	}
	return walker{Position: at.AddScaled(up, drawable.EyeHeight).Array32(), Rise: float32(rise)}
}

// stride moves along the floor, up and down any steps.
func (l *Snapshot) stride(at, move geom.Vec) geom.Vec {
	lifted := geom.FromArray(l.sweep(at, geom.V(0, 0, stepHeight)).End)
	across := l.slide(lifted, move)
	down := l.sweep(across, geom.V(0, 0, at.Z-lifted.Z-stepHeight))
	switch {
	case down.Fraction == 1:
		return across.With(2, at.Z)
	case down.Plane.Normal[2] < steepest:
		return l.slide(at, move)
	}
	return geom.FromArray(down.End)
}

// slide moves as far as it can, and then along what it has met.
func (l *Snapshot) slide(at, move geom.Vec) geom.Vec {
	const bumps, clearance = 4, 1.001
	for range bumps {
		r := l.sweep(at, move)
		at = geom.FromArray(r.End)
		if r.Fraction == 1 {
			break
		}
		normal := geom.FromArray(r.Plane.Normal)
		move = move.Scale(float64(1 - r.Fraction))
		move = move.AddScaled(normal, -clearance*move.Dot(normal))
	}
	return at
}

// sweep moves a player's box against the world and the brush entities, but for doors, which would open.
func (l *Snapshot) sweep(from, move geom.Vec) trace.Result {
	return l.collide(l.PlayerMove(from.Array32(), from.Add(move).Array32()), doorsOpen).Result
}
