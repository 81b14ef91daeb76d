package move

import (
	"slices"

	"github.com/gobsp/gobsp/internal/geom"
)

const (
	// overclip pushes a deflected velocity a little away from the surface.
	overclip = 1.001
	// bumps is how many surfaces a player can meet in one frame.
	bumps = 4
)

// deflect returns a velocity without its part along a normal.
func deflect(velocity, normal geom.Vec) geom.Vec {
	into := velocity.Dot(normal)
	if into < 0 {
		return velocity.AddScaled(normal, -into*overclip)
	}
	return velocity.AddScaled(normal, -into/overclip)
}

// glide moves the player for a frame, along whatever is in the way, and reports whether anything was.
func (p *Player) glide(falling bool) (blocked bool) {
	// During the frame the player has its mean velocity, and afterwards the final one.
	mean, final := p.Velocity, p.Velocity
	if falling {
		drop := float64(p.areas.World.Gravity * frame)
		final.Z -= drop
		mean.Z -= float64(drop / 2)
		mean = deflect(mean, p.ground)
	}
	unhindered, left := final, frame
	var room [bumps + 2]geom.Vec
	walls := append(room[:0], p.ground, mean.Unit())
	for range bumps {
		hit := p.trace(p.Origin, p.Origin.AddScaled(mean, left))
		p.Origin, p.leaf = hit.End, hit.Leaf
		if hit.Fraction == 1 {
			break
		}
		blocked, left = true, left-float64(left*hit.Fraction)
		if slices.ContainsFunc(walls, func(wall geom.Vec) bool { return wall.Dot(hit.Normal) > 0.99 }) {
			mean = mean.Add(hit.Normal)
			continue
		}
		walls = append(walls, hit.Normal)
		mean, final = alongWalls(walls, mean, final)
	}
	switch {
	case p.slide > 0 || p.leaping:
		p.Velocity = unhindered
	case falling:
		p.Velocity = final
	default:
		p.Velocity = mean
	}
	return blocked
}

// alongWalls turns two velocities so that the first enters no wall: along one wall, or the crease of two.
func alongWalls(walls []geom.Vec, mean, final geom.Vec) (geom.Vec, geom.Vec) {
	const parting = 0.1
	enters := func(velocity, wall geom.Vec) bool { return wall != geom.Vec{} && velocity.Dot(wall) < parting }
	i := slices.IndexFunc(walls, func(wall geom.Vec) bool { return enters(mean, wall) })
	if i < 0 {
		return mean, final
	}
	turned, turnedFinal := deflect(mean, walls[i]), deflect(final, walls[i])
	for j, second := range walls {
		if j == i || !enters(turned, second) {
			continue
		}
		turned, turnedFinal = deflect(turned, second), deflect(turnedFinal, second)
		if turned.Dot(walls[i]) >= 0 {
			continue
		}
		crease := walls[i].Cross(second).Unit()
		turned, turnedFinal = crease.Scale(crease.Dot(mean)), crease.Scale(crease.Dot(final))
		for k, third := range walls {
			if k != i && k != j && enters(turned, third) {
				return geom.Vec{}, geom.Vec{}
			}
		}
	}
	return turned, turnedFinal
}

// stepAndSlide is glide, but where that is blocked it makes the move a step higher and comes down again.
func (p *Player) stepAndSlide(falling bool) (blocked bool) {
	body, origin, velocity := &p.areas.World.Player, p.Origin, p.Velocity
	if !p.glide(falling) {
		return false
	}
	step := geom.Vec{Z: body.Step}
	if p.Velocity.Z > 0 && p.trace(origin, origin.Sub(step)).Normal.Z < body.FloorNormal {
		return true
	}
	p.Origin, p.Velocity = p.trace(origin, origin.Add(step)).End, velocity
	lifted := p.Origin.Sub(origin)
	p.glide(falling)
	down := p.trace(p.Origin, p.Origin.Sub(lifted))
	p.Origin, p.Velocity = down.End, deflect(p.Velocity, down.Normal)
	return true
}
