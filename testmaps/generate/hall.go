package main

import "github.com/gobsp/gobsp/internal/geom"

const (
	hallSouth  = 544
	hallLength = 768
	hallHalf   = 208
	hallSpring = 160
)

func hallSpaces() []space {
	return []space{
		air(-hallHalf, hallSouth, 0, hallHalf, hallSouth+hallLength, hallSpring+hallHalf+8, chequer, sandstone, caulk),
		air(-80, cloisterHalf, 0, 80, hallSouth, 208, paving, sandstone, sandstone),
	}
}

// hall runs north from the site.
func hall(s site) {
	s.spawn(0, 24, 0, 90)
	s.at(0, -16, 0, 0).portal(72, 128, 16, sandstone)
	// A hint in the doorway keeps the hall and the cloister from seeing much of each other.
	s.level.Add(s.brush(-80, -56, 0, 80, -40, 208, "common/hint"))
	vault := s.at(0, 0, hallSpring, 0)
	vault.sweep(starVault, arc(hallHalf, 180), with(arc(hallHalf, 180), 1, hallLength), 5, hallLength/repeat)
	for y := 96.0; y < hallLength; y += 192 {
		vault.at(0, y, 0, 0).rib(hallHalf-24, 12)
		for _, side := range []site{s.at(0, y, 0, 90), s.at(0, y, 0, 270)} {
			side.at(0, hallHalf-16, 0, 0).column(hallSpring)
		}
	}
	for _, side := range []site{s.at(0, hallLength/2, 0, 90), s.at(0, hallLength/2, 0, 270)} {
		side.box(-hallLength/2, hallHalf-6, hallSpring-4, hallLength/2, hallHalf, hallSpring+4, limestone)
		side.at(0, hallHalf, 140, 0).banner(54)
		for _, x := range []float64{-192, 0, 192} {
			side.at(x+66, hallHalf, 96, 0).torch()
			side.light(x, 100, 200, 42, "1 0.88 0.75")
		}
	}
	dais(s.at(0, hallLength, 0, 0))
	edge := []geom.Vec{geom.V(-48, 0, 1), geom.V(0, 0, 1), geom.V(48, 0, 1)}
	s.sweep(carpet, edge, with(edge, 1, hallLength-192), 1, 6)
	s.item("ammo_rockets", -150, 192, 0)
	s.item("item_health_large", -150, 384, 0)
}

// rib is a band under a vault, from that radius outward.
func (s site) rib(radius, half float64) {
	inner, outer := arc(radius, 180), arc(radius+26, 180)
	s.sweep(limestone, with(inner, 1, -half), with(inner, 1, half), 6, 1)
	for _, face := range []site{s, s.at(0, 0, 0, 180)} {
		face.sweep(limestone, with(outer, 1, -half), with(inner, 1, -half), 6, 1)
	}
}

// dais stands before the site's wall, under a window.
func dais(s site) {
	s.at(0, -192, 0, 90).stairs(4, 128, sandstone)
	s.box(-160, -128, 0, 160, 0, 32, marble)
	s.at(0, 0, 232, 0).roseWindow(96)
	s.light(0, -96, 220, 70, "0.7 0.55 1")
	for _, x := range []float64{-112, 112} {
		s.at(x, -72, 32, 0).brazier()
	}
	s.item("weapon_rocketlauncher", 0, -64, 32)
}
