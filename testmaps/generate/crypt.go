package main

const (
	cryptFloor = -128
	// hallStairs is where the stairs from the hall run, in Y.
	hallStairs = hallSouth + 192
)

func cryptSpaces() []space {
	return []space{
		air(800, -128, cryptFloor, 1312, 896, cryptFloor+160, slate, slate, slate),
		air(960, 64, cryptFloor-16, 1152, 704, cryptFloor, mosaic, mosaic, mosaic),
		air(cloisterHalf, -56, 0, 480, 56, 128, paving, sandstone, sandstone),
		air(480, -64, cryptFloor, 768, 64, 144, slate, slate, slate),
		air(768, -56, cryptFloor, 800, 56, 0, slate, slate, slate),
		air(hallHalf, hallStairs-56, 0, 240, hallStairs+56, 128, paving, sandstone, sandstone),
		air(240, hallStairs-64, cryptFloor, 768, hallStairs+64, 144, slate, slate, slate),
		air(768, hallStairs-56, cryptFloor, 800, hallStairs+56, 0, slate, slate, slate),
	}
}

func crypt(s site) {
	s.spawn(1056, -90, cryptFloor, 90)
	stairwell(s.at(768, 0, cryptFloor, 180), 288)
	stairwell(s.at(768, hallStairs, cryptFloor, 180), 528)
	s.level.Entity("func_door", "angle", "-2", "lip", "0", "speed", "200").Add(s.brush(460, -48, 0, 468, 48, 120, planks))
	s.water(960, 64, cryptFloor-16, 1152, 704, cryptFloor-4)
	floor := s.at(1056, 384, cryptFloor, 0)
	for _, side := range []site{floor, floor.at(0, 0, 0, 180)} {
		side.at(128, -384, 0, 90).arcade(6, 96, slate)
		side.at(224, 128, 0, 0).crystals(56)
		side.light(200, 128, 80, 20, crystalLight)
		side.at(256, -192, 80, 270).torch()
		side.at(0, 512, 80, 0).torch()
		side.light(0, 140, 70, 26, crystalLight)
		side.light(0, 340, 70, 22, "0.75 0.45 1")
		side.at(-256, -320, 80, 90).torch()
		side.item("item_health_small", 192, 0, 0)
		side.item("ammo_cells", 200, 448, 0)
	}
	s.at(1264, -80, cryptFloor, 0).teleporter("gallery")
	floor.at(0, 64, -16, 0).crystals(112)
	floor.item("weapon_plasmagun", 0, 400, 0)
	floor.item("item_armor_body", 192, 256, 0)
}

// stairwell climbs from the crypt's wall at the site, along X, to a doorway at that distance.
func stairwell(s site, length float64) {
	const steps = -cryptFloor / 8
	s.stairs(steps, 64, slate)
	s.box(16*steps, -64, 0, length, 64, -cryptFloor, slate)
	s.at(-16, 0, 0, 90).portal(48, 72, 16, slate)
	s.at(length+16, 0, -cryptFloor, 90).portal(48, 72, 16, sandstone)
	for x := 64.0; x < length; x += 176 {
		s.at(x, 64, min(x/2, -cryptFloor)+80, 0).torch()
		s.light(x, -8, min(x/2, -cryptFloor)+96, 16, firelight)
	}
}

// teleporter is a glowing slab under a glowing canopy.
func (s site) teleporter(target string) {
	s.block(32, 0, 4, marble)
	s.block(24, 4, 6, crystal)
	s.block(24, 104, 108, crystal)
	s.block(32, 108, 160, marble)
	s.level.Entity("trigger_teleport", "target", target).Add(s.brush(-12, -12, 6, 12, 12, 104, "common/trigger"))
}
