package bots_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/gobsp/gobsp/internal/aas"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/par"
	"github.com/gobsp/gobsp/internal/testkit/enginetest"
	"github.com/gobsp/gobsp/internal/testkit/maptest"
)

// A course is a map in which the only way from the spawn point to a prize takes one kind of link.
type course struct {
	travel aas.Travel
	level  *maptest.Map
	// start and floor are the heights of the floors at the spawn point and at the prize, at the east end.
	start, floor float32
}

func with(m *maptest.Map, shapes ...maptest.Shape) *maptest.Map {
	m.Add(shapes...)
	return m
}

func changed(m *maptest.Map, change func(m *maptest.Map)) *maptest.Map {
	change(m)
	return m
}

func courses() map[string]course {
	var stairs maptest.Group
	for i := range 8 {
		stairs = append(stairs, slab(400+16*float64(i), 0, 1024, 16*float64(i+1)))
	}
	high := func(height float64) *maptest.Map { return with(hall(), slab(640, 0, 1024, height)) }
	pool := func(shapes ...maptest.Shape) *maptest.Map {
		m := maptest.New()
		m.Add(maptest.Shell(0, 0, 0, 1024, 256, 640), slab(0, 0, 256, 256), slab(256, 0, 768, 248, maptest.Water), slab(768, 0, 1024, 256))
		m.Spawn(64, 128, 288)
		return with(m, shapes...)
	}
	return map[string]course{
		"walk":    {aas.Walk, with(hall(), maptest.Box(300, 0, 0, 332, 192, 640), maptest.Box(600, 64, 0, 632, 256, 640)), 0, 0},
		"steps":   {aas.Walk, with(hall(), stairs, maptest.Box(300, 0, 0, 332, 192, 640)), 0, 128},
		"curve":   {aas.Walk, with(hall(), maptest.Hump(300, 0, 0, 700, 256, 64, maptest.Wall), maptest.Cylinder(200, 128, 0, 640, 48, maptest.Wall)), 0, 0},
		"crouch":  {aas.Crouch, with(hall(), slab(400, 48, 640, 640), maptest.Box(400, 0, 0, 440, 160, 48), maptest.Box(560, 96, 0, 600, 256, 48)), 0, 0},
		"barrier": {aas.Barrier, high(40), 0, 40},
		"jump":    {aas.Jump, chasm(400, 560), 256, 256},
		"ledge": {aas.Ledge, changed(maptest.New(), func(m *maptest.Map) {
			m.Add(maptest.Shell(0, 0, 0, 1024, 256, 640), slab(0, 0, 400, 192))
			m.Spawn(64, 128, 224)
		}), 192, 0},
		"swim":       {aas.Swim, pool(slab(480, 96, 544, 640)), 256, 256},
		"water jump": {aas.WaterJump, pool(), 256, 256},
		"door":       {aas.Walk, changed(hall(), func(m *maptest.Map) { m.Entity("func_door", "angle", "-1", "speed", "800").Add(slab(500, 0, 516, 640)) }), 0, 0},
		"teleporter": {aas.Teleport, changed(with(hall(), slab(500, 0, 532, 640)), func(m *maptest.Map) { addTeleporter(m, 400, 640, 32) }), 0, 0},
		"jump pad":   {aas.Pad, changed(high(320), func(m *maptest.Map) { addPad(m, 400, 128, 0, 620, 128, 440) }), 0, 320},
		// This pad throws a player straight up, and then onto a shelf to the west if nobody steers.
		"steered pad": {aas.Pad, changed(with(high(320), slab(200, 304, 440, 320)), func(m *maptest.Map) { addPad(m, 540, 128, 0, 470, 128, 560) }), 0, 320},
		"lift": {aas.Lift, changed(high(256), func(m *maptest.Map) {
			m.Entity("func_plat", "height", "248").Add(maptest.Box(512, 64, 240, 640, 192, 256))
		}), 0, 256},
		"rising bob": {aas.Bobbing, changed(high(256), func(m *maptest.Map) {
			m.Entity("func_bobbing", "height", "124", "speed", "8").Add(maptest.Box(512, 64, 124, 640, 192, 132))
		}), 0, 256},
		"level bob": {aas.Bobbing, changed(chasm(256, 768), func(m *maptest.Map) {
			m.Entity("func_bobbing", "height", "192", "speed", "8", "spawnflags", "1").Add(maptest.Box(448, 32, 240, 576, 224, 256))
		}), 256, 256},
		"rocket jump": {aas.RocketJump, changed(high(160), func(m *maptest.Map) {
			for i, class := range []string{"weapon_rocketlauncher", "ammo_rockets", "item_armor_body", "item_health_mega", "item_health_large", "item_health_large"} {
				m.Point(class, 100+48*float64(i), 128, 24, "wait", "4")
			}
		}), 0, 160},
	}
}

func (c course) navigate(t *testing.T) navigation {
	c.level.Point("weapon_railgun", 900, 128, float64(c.floor)+24)
	return navigate(t, c.level)
}

func TestEachKindOfLinkLeadsToThePrize(t *testing.T) {
	for name, c := range courses() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			n := c.navigate(t)
			kinds, found := n.travels(standing(64, 128, c.start), standing(900, 128, c.floor))
			if c.travel == aas.RocketJump && (found || !n.has(c.travel)) || c.travel != aas.RocketJump && !slices.Contains(kinds, c.travel) {
				t.Errorf("the route takes %v", kinds)
			}
			if slices.ContainsFunc(n.messages, isAbout("item-unreachable")) {
				t.Error(n.messages)
			}
		})
	}
}

func TestTheEnginesBotTakesEachKindOfLink(t *testing.T) {
	enginetest.Need(t)
	if testing.Short() {
		t.Skip("plays in the engine")
	}
	for name, c := range courses() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			n := c.navigate(t)
			// A bot's choices are random, so it gets further and longer games.
			for _, seconds := range []int{20, 120, 300} {
				if strings.Contains(enginetest.Play(t, n.level, n.data, seconds, "sarge"), "Item: 0 weapon_railgun") {
					return
				}
				t.Logf("no success in %d seconds", seconds)
			}
			t.Error("the bot never took the prize")
		})
	}
}

func TestNoLinkGoesWhereNoPlayerArrives(t *testing.T) {
	for name, c := range map[string]course{
		"a wide gap":          {level: chasm(300, 620), start: 256, floor: 256},
		"a gap under a beam":  {level: with(chasm(400, 560), slab(380, 316, 580, 640)), start: 256, floor: 256},
		"a high wall":         {level: with(hall(), slab(640, 0, 1024, 72)), floor: 72},
		"a clip":              {level: with(hall(), slab(500, 0, 516, 640, "common/clip"))},
		"a bot clip":          {level: with(hall(), slab(500, 0, 516, 640, "common/botclip"))},
		"a crack":             {level: with(hall(), slab(400, 38, 640, 640))},
		"a field of lava":     {level: with(hall(), slab(300, 0, 800, 8, maptest.Lava))},
		"a solid model":       {level: changed(hall(), func(m *maptest.Map) { m.Entity("func_static").Add(slab(500, 0, 516, 640)) })},
		"a jump that is hurt": {level: changed(chasm(400, 560), func(m *maptest.Map) { m.Entity("trigger_hurt").Add(slab(470, 32, 490, 640, trigger)) }), start: 256, floor: 256},
		"strong gravity":      {level: changed(chasm(400, 560), func(m *maptest.Map) { m.Key("gravity", "2400") }), start: 256, floor: 256},
	} {
		n, goal := navigate(t, c.level), standing(900, 128, c.floor)
		if kinds, found := n.travels(standing(64, 128, c.start), goal); found || n.AreaAt(goal) == 0 {
			t.Errorf("%s: the route to area %d takes %v", name, n.AreaAt(goal), kinds)
		}
	}
}

func TestThePhysicsComeFromTheWorldAndTheProfile(t *testing.T) {
	light, athletes := chasm(300, 620), game.Quake3()
	light.Key("gravity", "300")
	athletes.Player.JumpSpeed = 500
	for name, n := range map[string]navigation{"gravity": navigate(t, light), "legs": navigateAs(t, chasm(300, 620), athletes, par.Pool{})} {
		if kinds, _ := n.travels(standing(64, 128, 256), standing(900, 128, 256)); !slices.Contains(kinds, aas.Jump) {
			t.Errorf("%s: the route takes %v", name, kinds)
		}
	}
}

func TestASlowerGamesPlayersJumpLessFar(t *testing.T) {
	cowboys, _ := game.Lookup("smokinguns")
	for gap, want := range map[float64]bool{96: true, 192: false} {
		n := navigateAs(t, chasm(400, 400+gap), cowboys, par.Pool{})
		if _, found := n.travels(standing(64, 128, 256), standing(900, 128, 256)); found != want {
			t.Errorf("a gap of %v is crossed: %v", gap, found)
		}
	}
}

func TestALongFallLeadsToAnItemThatNothingElseDoes(t *testing.T) {
	m := maptest.New()
	m.Add(maptest.Shell(0, 0, 0, 1024, 256, 1280), slab(0, 0, 256, 1024), slab(720, 0, 1024, 128))
	m.Entity("trigger_hurt", "dmg", "1000").Add(slab(256, 0, 720, 32, trigger))
	m.Spawn(64, 128, 1056)
	m.Spawn(960, 128, 160)
	m.Point("item_quad", 900, 128, 152)
	if kinds, found := navigate(t, m).travels(standing(64, 128, 1024), standing(900, 128, 128)); !found {
		t.Errorf("the route takes %v", kinds)
	}
}

func TestATeleporterLeadsToAnItemAtItsExit(t *testing.T) {
	m := with(hall(), maptest.Box(690, 118, 0, 710, 138, 500))
	addTeleporter(m, 400, 700, 524)
	m.Point("item_quad", 700, 128, 524)
	n := navigate(t, m)
	if kinds, _ := n.travels(standing(64, 128, 0), standing(700, 128, 500)); !slices.Contains(kinds, aas.Teleport) || len(n.messages) > 0 {
		t.Errorf("the route takes %v, with the findings %v", kinds, n.messages)
	}
}

func TestAPadHasNoLinkToWhereAShortWalkLeads(t *testing.T) {
	for _, l := range courses()["jump pad"].navigate(t).Links {
		if l.Travel == aas.Pad && l.End[2] < 320 {
			t.Errorf("a flight ends at %v", l.End)
		}
	}
}
