package main

import (
	"fmt"
	"math"

	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/testkit/maptest"
)

// repeat is the length of one repeat of a texture.
const repeat = textureSize / 2

// site is a place in the level to build from. Parts run along its X and face its -Y.
type site struct {
	level  *maptest.Map
	origin geom.Vec
	yaw    float64
}

// at returns a site within this one, turned by a multiple of 90 degrees if it is to hold boxes.
func (s site) at(x, y, z, yaw float64) site {
	return site{s.level, s.point(geom.V(x, y, z)), s.yaw + yaw}
}

// point rounds to the editor's finest grid.
func (s site) point(p geom.Vec) geom.Vec {
	p = geom.NewTransform(geom.V(1, 1, 1), 0, s.yaw, 0, s.origin).Point(p)
	return geom.V(rounded(p.X, 8), rounded(p.Y, 8), rounded(p.Z, 8))
}

func rounded(x, steps float64) float64 { return math.Round(x*steps)/steps + 0 }

func (s site) brush(x0, y0, z0, x1, y1, z1 float64, shader string) maptest.Brush {
	return boxBrush(geom.BoxOf([]geom.Vec{s.point(geom.V(x0, y0, z0)), s.point(geom.V(x1, y1, z1))}), shader)
}

// box adds a detail brush.
func (s site) box(x0, y0, z0, x1, y1, z1 float64, shader string) {
	s.level.Add(s.brush(x0, y0, z0, x1, y1, z1, shader).Detail())
}

// block adds a square box around the site's Z axis.
func (s site) block(half, z0, z1 float64, shader string) {
	s.box(-half, -half, z0, half, half, z1, shader)
}

func (s site) convex(shader string, points ...geom.Vec) {
	for i, p := range points {
		points[i] = s.point(p)
	}
	s.level.Add(maptest.Convex(shader, points...).Detail())
}

// sweep adds a patch from a curve to a second one. It faces (along them) × (across). Its texture
// repeats so many times each way; with no repeats it lines up with that of a wall in its plane.
func (s site) sweep(shader string, from, to []geom.Vec, repeats ...float64) {
	s.patch(shader, len(from), 3, func(i, j int) geom.Vec { return from[i].Lerp(to[i], float64(j)/2) }, repeats...)
}

func (s site) patch(shader string, width, height int, at func(i, j int) geom.Vec, repeats ...float64) {
	patch := maptest.Grid(shader, width, height, func(i, j int) geom.Vec { return s.point(at(i, j)) })
	wall := geom.ClassicProjection(s.point(geom.Axis(1)).Sub(s.origin), [2]float64{}, 0, [2]float64{repeat, repeat})
	for i := range patch.Points {
		p := &patch.Points[i]
		if len(repeats) == 0 {
			p.ST = wall.At(geom.FromArray(p.Position))
		} else {
			p.ST = [2]float64{p.ST[0] * repeats[0], p.ST[1] * repeats[1]}
		}
		p.ST = [2]float64{rounded(p.ST[0], 10000), rounded(p.ST[1], 10000)}
	}
	s.level.Add(patch)
}

// lathe spins a profile about the site's Z axis. The profile is an odd number of control points,
// each a radius and then a height; going up, it faces outward.
func (s site) lathe(shader string, around, up float64, profile ...float64) {
	circle := arc(1, 360)
	s.patch(shader, len(circle), len(profile)/2, func(i, j int) geom.Vec {
		return geom.V(circle[i].X, circle[i].Z, 0).Scale(profile[2*j]).With(2, profile[2*j+1])
	}, around, up)
}

// arc returns control points in the XZ plane, from +X over the top.
func arc(radius, degrees float64) []geom.Vec {
	const step = 22.5
	_, shrink := geom.SinCosDegrees(step)
	var points []geom.Vec
	for i := 0; float64(i)*step <= degrees; i++ {
		sin, cos := geom.SinCosDegrees(float64(i) * step)
		points = append(points, geom.V(cos, 0, sin).Scale([]float64{radius, radius / shrink}[i%2]))
	}
	return points
}

// with returns a curve with one coordinate set throughout.
func with(curve []geom.Vec, axis int, value float64) []geom.Vec {
	moved := make([]geom.Vec, len(curve))
	for i, p := range curve {
		moved[i] = p.With(axis, value)
	}
	return moved
}

func (s site) entity(class string, x, y, z float64, keys ...string) {
	p := s.point(geom.V(x, y, z))
	s.level.Point(class, p.X, p.Y, p.Z, keys...)
}

func (s site) light(x, y, z, intensity float64, color string) {
	s.entity("light", x, y, z, "light", fmt.Sprint(intensity), "_color", color)
}

func (s site) spawn(x, y, floor, angle float64) {
	s.entity("info_player_deathmatch", x, y, floor+25, "angle", fmt.Sprint(angle))
}

func (s site) item(class string, x, y, floor float64) { s.entity(class, x, y, floor+24) }
