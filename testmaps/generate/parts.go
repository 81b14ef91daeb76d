package main

import "github.com/gobsp/gobsp/internal/geom"

const (
	firelight    = "1 0.6 0.28"
	crystalLight = "0.25 0.75 1"
)

// arch fills a wall of that half-thickness above a half circle, which springs from the site's
// height, up to 8 units over its crown. A ring of pale stones stands out on both faces.
func (s site) arch(radius, half float64, wall string) {
	const ring, relief = 8, 2
	inner, outer := arc(radius, 180), arc(radius+ring, 180)
	stones := rounded(radius/20, 4)
	s.sweep(limestone, with(inner, 1, -half-relief), with(inner, 1, half+relief), stones, 1)
	for _, face := range []site{s, s.at(0, 0, 0, 180)} {
		face.sweep(wall, with(with(inner, 1, -half), 2, radius+ring), with(inner, 1, -half))
		face.sweep(limestone, with(outer, 1, -half-relief), with(inner, 1, -half-relief), stones, 1)
		face.sweep(limestone, with(outer, 1, -half), with(outer, 1, -half-relief), stones, 0.1)
	}
}

// portal frames a doorway with jambs and an arch. The opening is 8 units wider on each side, and higher.
func (s site) portal(radius, spring, half float64, wall string) {
	s.at(0, 0, spring, 0).arch(radius, half, wall)
	for _, side := range []site{s, s.at(0, 0, 0, 180)} {
		side.box(radius, -half-2, 0, radius+8, half+2, spring-8, marble)
		side.box(radius-2, -half-4, spring-8, radius+12, half+4, spring, marble)
		side.box(radius, -half, spring, radius+8, half, spring+radius+8, wall)
	}
}

func (s site) column(height float64) {
	s.block(16, 0, 8, marble)
	s.lathe(marble, 1, 1, 15, 8, 16, 14, 11, 16, 11, height/2, 9, height-20, 10, height-10, 15, height-8)
	s.block(16, height-8, height, marble)
}

// bay is the distance from one column of an arcade to the next.
const bay = 128

// arcade runs from the site along X. Its arches spring at that height, and its wall ends 64 above.
func (s site) arcade(bays int, spring float64, wall string) {
	for i := range bays + 1 {
		pier := s.at(float64(i*bay), 0, 0, 0)
		pier.column(spring)
		pier.block(8, spring, spring+64, wall)
		if i < bays {
			pier.at(bay/2, 0, spring, 0).arch(bay/2-8, 8, wall)
		}
	}
}

// stairs climb from the site along X, by 8 in every 16.
func (s site) stairs(steps int, half float64, shader string) {
	for i := range steps {
		x, z := float64(16*i), float64(8*i)
		s.box(x-2, -half, z+5, x+16, half, z+8, marble)
		s.box(x, -half, 0, x+16, half, z+5, shader)
	}
}

// balustrade runs from the site along X.
func (s site) balustrade(length int) {
	s.box(0, -5, 26, float64(length), 5, 32, marble)
	for x := 16; x < length; x += 32 {
		s.at(float64(x), 0, 0, 0).block(3, 0, 26, marble)
	}
}

// banner hangs from the site, in soft folds.
func (s site) banner(width float64) {
	s.box(-width/2-4, -8, 0, width/2+4, 0, 3, bronze)
	folds := []float64{0, -3, 0, 3, 0, -3, 0}
	s.patch(banner, len(folds), 3, func(i, j int) geom.Vec {
		return geom.V(rounded(width/6, 1)*float64(3-i), -5+folds[i]*float64(j)/2, -width*float64(j))
	}, 1, 1)
}

func (s site) fire(size, intensity float64) {
	edge := []geom.Vec{geom.V(-size/2, 0, 0), {}, geom.V(size/2, 0, 0)}
	for _, yaw := range []float64{0, 60, 120} {
		s.at(0, 0, 0, yaw).sweep(flame, with(edge, 2, 1.5*size), edge, 1, 1)
	}
	s.light(0, 0, size, intensity, firelight)
}

func (s site) brazier() {
	s.block(12, 0, 6, marble)
	s.lathe(bronze, 1, 1, 10, 6, 2, 10, 3, 26, 16, 28, 18, 40, 10, 38, 0, 36)
	s.at(0, 0, 34, 0).fire(32, 34)
}

// torch stands out from a wall at the site.
func (s site) torch() {
	s.box(-2, -14, -10, 2, 0, -6, bronze)
	bowl := s.at(0, -16, 0, 0)
	bowl.lathe(bronze, 1, 1, 0, -14, 2, -4, 7, 0, 4, -1, 0, -2)
	bowl.at(0, 0, -3, 0).fire(16, 15)
}

// shard is a four-sided crystal that leans along X.
func (s site) shard(half, height, lean float64) {
	points := []geom.Vec{geom.V(lean, 0, height), {}}
	for _, corner := range []geom.Vec{{X: half}, {X: -half}, {Y: half}, {Y: -half}} {
		points = append(points, corner.Add(points[0].Scale(0.625)))
	}
	s.convex(crystal, points...)
}

func (s site) crystals(height float64) {
	s.shard(height/7, height, 0)
	for i, size := range []float64{0.625, 0.5, 0.75, 0.375, 0.5} {
		s.at(0, 0, 0, float64(72*i)).at(height/8, 0, 0, 0).shard(height*size/7, height*size, height/4)
	}
}

// cypress is a clipped tree in a pot.
func (s site) cypress(height float64) {
	s.lathe(roofTiles, 0.125, 0.125, 14, 0, 22, 10, 20, 24, 26, 24, 24, 30, 20, 30, 0, 26)
	s.lathe(foliage, 2, 2, 4, 26, 30, 36, 26, 26+height/3, 22, 26+0.75*height, 0, 26+height)
}

// tower is round, with a pointed roof.
func (s site) tower(radius, height float64) {
	eaves := radius + 16
	s.lathe(sandstone, rounded(radius/20, 1), height/repeat, radius, 0, radius, height/2, radius, height)
	s.lathe(limestone, 6, 1, radius, height-24, radius+2, height-8, eaves, height)
	s.lathe(roofTiles, 4, 2, eaves, height, radius/4, height+radius, 0, height+2.5*radius)
}
