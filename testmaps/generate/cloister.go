package main

import (
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/testkit/maptest"
)

const (
	// cloisterHalf is the distance from the pool to the walls, and yardHalf that to the arcades.
	cloisterHalf = 448
	yardHalf     = 320
	galleryTop   = 176
	wallTop      = 288
	skyTop       = 832
)

func cloisterSpaces() []space {
	return []space{
		air(-cloisterHalf, -cloisterHalf, 0, cloisterHalf, cloisterHalf, wallTop, paving, sandstone, sky),
		air(-608, -608, wallTop, 608, 528, skyTop, paving, sky, sky),
		air(-144, -144, -32, 144, 144, 0, mosaic, mosaic, mosaic),
	}
}

func cloister(s site) {
	s.entity("info_player_intermission", -150, -336, 100, "angles", "-7 70 0")
	s.spawn(-176, -304, 0, 64)
	s.spawn(150, 310, 0, 240)
	s.spawn(-384, -384, galleryTop, 50)
	for _, yaw := range []float64{90, 270} {
		gallery(s.at(0, 0, 0, yaw))
	}
	for _, yaw := range []float64{90, 180, 270} {
		battlements(s.at(0, 0, wallTop, yaw))
	}
	for _, x := range []float64{-1, 1} {
		s.at(x*496, -496, wallTop, 0).tower(64, 128)
		s.at(x*272, 432, 0, 0).tower(64, 448)
		s.at(x*248, 248, 0, 0).cypress(176)
		s.at(x*248, -248, 0, 0).cypress(144)
		s.at(x*176, -cloisterHalf, 196, 180).torch()
		s.at(x*144, 384, 0, 0).brazier()
		s.at(x*152, cloisterHalf, 272, 0).banner(54)
		s.at(x*48, -400, 48, 90-90*x).stairs(galleryTop/8-6, 48, sandstone)
	}
	s.box(-304, -448, 0, 304, -352, 48, sandstone)
	s.at(0, -256, 0, 270).stairs(6, 48, sandstone)
	s.at(0, -cloisterHalf, 260, 180).banner(72)
	facade(s.at(0, cloisterHalf, 0, 0))
	pool(s)
	s.at(-240, -120, 0, 0).jumpPad(-85, 0, 330)
	s.entity("misc_teleporter_dest", 384, -200, galleryTop+32, "targetname", "gallery", "angle", "90")
	s.item("weapon_railgun", -384, 320, galleryTop)
	s.item("item_armor_combat", 384, 320, galleryTop)
	s.item("weapon_shotgun", -384, 0, 0)
	s.item("ammo_shells", -384, 128, 0)
	s.item("item_health", 384, 256, 0)
	s.item("item_health", 384, -256, 0)
}

// gallery is an arcade before the site's north wall, with a walk on top.
func gallery(s site) {
	const spring = galleryTop - 80
	s.at(-yardHalf, yardHalf, 0, 0).arcade(5, spring, sandstone)
	for _, x := range []float64{-cloisterHalf, yardHalf + 8} {
		s.box(x, yardHalf-8, 0, x+120, yardHalf+8, galleryTop-16, sandstone)
	}
	s.box(-cloisterHalf, yardHalf-16, galleryTop-16, cloisterHalf, yardHalf+16, galleryTop, limestone)
	s.box(-cloisterHalf, yardHalf+16, galleryTop-8, cloisterHalf, cloisterHalf, galleryTop, planks)
	s.at(-yardHalf, yardHalf-8, galleryTop, 0).balustrade(2 * yardHalf)
	for x := -yardHalf; x <= yardHalf; x += bay {
		s.box(float64(x-4), yardHalf+16, galleryTop-20, float64(x+4), cloisterHalf, galleryTop-8, planks)
	}
	s.light(0, 372, 100, 12, firelight)
	for _, x := range []float64{-256, -128, 128, 256} {
		s.at(x, cloisterHalf, 88, 0).torch()
	}
}

// battlements crown the site's north wall.
func battlements(s site) {
	s.box(-cloisterHalf+8, cloisterHalf-8, -12, cloisterHalf, cloisterHalf, 0, limestone)
	for x := -cloisterHalf + 16; x < cloisterHalf; x += 64 {
		s.box(float64(x), cloisterHalf, 0, float64(x+32), cloisterHalf+24, 32, sandstone)
	}
	// This keeps players off the roof.
	s.level.Add(s.brush(-cloisterHalf, cloisterHalf, 0, cloisterHalf, cloisterHalf+24, skyTop-wallTop, "common/clip"))
}

// facade is the gable of the hall, seen from the cloister.
func facade(s site) {
	s.at(0, 16, 0, 0).portal(72, 128, 16, sandstone)
	s.box(-cloisterHalf, 0, wallTop, cloisterHalf, 32, wallTop+32, sandstone)
	s.box(-224, 0, wallTop+32, 224, 32, 416, sandstone)
	s.convex(sandstone, geom.V(-224, 0, 416), geom.V(224, 0, 416), geom.V(0, 0, 528), geom.V(-224, 32, 416), geom.V(224, 32, 416), geom.V(0, 32, 528))
	for _, x := range []float64{-224, 224} {
		var coping []geom.Vec
		for _, corner := range []geom.Vec{{Y: -12}, {Y: 32}, {Y: -12, Z: 16}, {Y: 32, Z: 16}} {
			coping = append(coping, corner.Add(geom.V(x, 0, 416)), corner.Add(geom.V(0, 0, 528)))
		}
		s.convex(limestone, coping...)
	}
	s.box(-208, -8, wallTop-4, 208, 0, wallTop+8, limestone)
	s.at(0, 0, 392, 0).roseWindow(72)
}

// roseWindow stands just before a wall at the site.
func (s site) roseWindow(radius float64) {
	inner, outer := arc(radius, 360), arc(radius+12, 360)
	s.sweep(limestone, with(outer, 1, -6), with(inner, 1, -6), 6, 1)
	s.sweep(limestone, outer, with(outer, 1, -6), 6, 0.1)
	s.sweep(limestone, with(inner, 1, -6), inner, 6, 0.1)
	glass := maptest.Grid(rose, len(inner), 3, func(i, j int) geom.Vec { return s.point(inner[i].Scale(1-float64(j)/2).With(1, -2)) })
	for n := range glass.Points {
		p := inner[n%len(inner)].Scale((1 - float64(n/len(inner))/2) / (2 * radius))
		glass.Points[n].ST = [2]float64{rounded(0.5+p.X, 10000), rounded(0.5-p.Z, 10000)}
	}
	s.level.Add(glass)
}

func pool(s site) {
	s.water(-144, -144, -32, 144, 144, -6)
	for yaw := 0.0; yaw < 360; yaw += 90 {
		s.at(0, 0, 0, yaw).box(-144, 144, 0, 160, 160, 8, marble)
		s.at(0, 0, 0, yaw).box(-48, 120, -32, 48, 144, -16, mosaic)
	}
	s.lathe(marble, 2, 1, 40, -32, 36, 8, 16, 12, 8, 30, 20, 36, 48, 38, 52, 52, 40, 50, 0, 46)
	s.at(0, 0, 44, 0).crystals(88)
}

// jumpPad throws a player along a flight that peaks at a point.
func (s site) jumpPad(x, y, z float64) {
	s.block(32, 0, 4, marble)
	s.block(24, 4, 6, crystal)
	s.level.Entity("trigger_push", "target", "peak").Add(s.brush(-16, -16, 6, 16, 16, 14, "common/trigger"))
	s.entity("target_position", x, y, z, "targetname", "peak")
}
