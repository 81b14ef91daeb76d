package bots_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/bots"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/par"
	"github.com/gobsp/gobsp/internal/testkit/maptest"
)

func isAbout(id string) func(diag.Message) bool {
	return func(m diag.Message) bool { return m.ID == id }
}

// pitted returns a hall with a hole in the west floor of a chasm that can be jumped.
func pitted(bottom ...maptest.Shape) *maptest.Map {
	m := maptest.New()
	m.Add(maptest.Shell(0, 0, 0, 1024, 256, 640), slab(0, 0, 400, 256), slab(528, 0, 1024, 256))
	m.Spawn(64, 128, 288)
	return with(m, bottom...)
}

func TestEachFaultOfALevelIsOneFindingAtItsEntity(t *testing.T) {
	type fault struct {
		id     string
		entity int
		level  *maptest.Map
	}
	walled := func(change func(m *maptest.Map)) *maptest.Map {
		return changed(with(hall(), slab(500, 0, 600, 640)), change)
	}
	for name, f := range map[string]fault{
		"an item behind a wall": {"item-unreachable", 3, walled(func(m *maptest.Map) { m.Point("item_health", 200, 128, 24); m.Point("item_quad", 620, 128, 24) })},
		"an item on a pillar": {"item-unreachable", 3, changed(with(hall(), slab(640, 0, 1024, 500)), func(m *maptest.Map) {
			m.Point("item_health", 200, 128, 24)
			m.Point("item_quad", 800, 128, 524)
		})},
		"a spawn point in a cell": {"spawn-no-way-out", 2, walled(func(m *maptest.Map) { m.Spawn(800, 128, 32); m.Point("item_health", 200, 128, 24) })},
		"a spawn point in a wall": {"spawn-no-way-out", 2, changed(with(hall(), slab(500, 0, 700, 640).Detail()), func(m *maptest.Map) {
			m.Spawn(600, 128, 32)
			m.Point("item_health", 200, 128, 24)
		})},
		"an item in a wall": {"item-unreachable", 3, changed(with(hall(), slab(500, 0, 1024, 640).Detail()), func(m *maptest.Map) {
			m.Point("item_health", 200, 128, 24)
			m.Point("item_quad", 800, 128, 24)
		})},
		"a cell with an item": {"spawn-no-way-out", 2, changed(with(hall(), slab(860, 0, 900, 640)), func(m *maptest.Map) {
			m.Spawn(960, 64, 32)
			m.Point("item_health", 960, 192, 24)
			m.Point("item_health", 200, 128, 24)
		})},
		"a spawn point over lava":  {"spawn-no-way-out", 2, changed(with(hall(), slab(600, 0, 1024, 8, maptest.Lava)), func(m *maptest.Map) { m.Spawn(800, 128, 200) })},
		"a pad that falls short":   {"jump-pad-misses", 2, changed(with(hall(), slab(640, 0, 1024, 400)), func(m *maptest.Map) { addPad(m, 400, 128, 0, 520, 128, 200) })},
		"a pad aimed down":         {"jump-pad-misses", 2, changed(hall(), func(m *maptest.Map) { addPad(m, 400, 128, 0, 520, 128, 2) })},
		"an exit partly in a wall": {"teleporter-blocked", 2, changed(with(hall(), slab(600, 0, 800, 640).Detail()), func(m *maptest.Map) { addTeleporter(m, 400, 596, 32) })},
		"an exit in a cell":        {"pit-traps-player", 0, changed(with(hall(), slab(600, 0, 800, 640)), func(m *maptest.Map) { addTeleporter(m, 400, 900, 32) })},
		"no exit": {"teleporter-blocked", 2, changed(hall(), func(m *maptest.Map) {
			m.Entity("trigger_teleport", "target", "exit").Add(slab(400, 0, 416, 96, trigger))
			m.Point("info_null", 700, 128, 32, "targetname", "exit")
		})},
		"a ladder":              {"bots-ladder", 0, with(hall(), slab(1000, 0, 1024, 640, "common/ladder"))},
		"a pit":                 {"pit-traps-player", 0, pitted()},
		"a pad into the void":   {"jump-pad-deadly", 3, changed(chasm(200, 960), func(m *maptest.Map) { addPad(m, 160, 128, 256, 340, 128, 300) })},
		"a pad under a ceiling": {"jump-pad-misses", 2, changed(with(hall(), slab(200, 96, 600, 640)), func(m *maptest.Map) { addPad(m, 400, 128, 0, 404, 128, 400) })},
		"an exit in a wall":     {"teleporter-blocked", 2, changed(with(hall(), slab(600, 0, 800, 640).Detail()), func(m *maptest.Map) { addTeleporter(m, 400, 700, 32) })},
		"an exit over lava":     {"teleporter-deadly", 2, changed(with(hall(), slab(600, 0, 1024, 8, maptest.Lava)), func(m *maptest.Map) { addTeleporter(m, 400, 700, 200) })},
	} {
		found := navigate(t, f.level).messages
		if len(found) != 1 || found[0].ID != f.id || *found[0].Entity != f.entity || found[0].Position == nil || found[0].Remedy == "" {
			t.Errorf("%s: want only %s at entity %d, got %v", name, f.id, f.entity, found)
		}
	}
}

func TestWhatMappersMeanIsNoFinding(t *testing.T) {
	for name, m := range map[string]*maptest.Map{
		"a deadly pit":                  chasm(400, 560),
		"an exit a little in the floor": changed(hall(), func(m *maptest.Map) { addTeleporter(m, 400, 700, 12) }),
		"a pad that speeds a player on": changed(hall(), func(m *maptest.Map) { addPad(m, 150, 128, 0, 550, 128, 60) }),
		"a pad under a bot clip": changed(with(hall(), slab(640, 0, 1024, 320), slab(200, 160, 640, 168, "common/botclip")), func(m *maptest.Map) {
			addPad(m, 400, 128, 0, 620, 128, 440)
		}),
		"two arenas": changed(with(hall(), slab(500, 0, 600, 640)), func(m *maptest.Map) {
			m.Spawn(400, 128, 32)
			m.Spawn(700, 128, 32)
			m.Spawn(900, 128, 32)
		}),
		"a pit of lava":      pitted(slab(400, 0, 528, 64, maptest.Lava)),
		"a pit with a way":   changed(pitted(), func(m *maptest.Map) { addTeleporter(m, 450, 64, 288) }),
		"an item for people": changed(with(hall(), slab(640, 0, 1024, 500)), func(m *maptest.Map) { m.Point("item_quad", 800, 128, 524, "notbot", "1") }),
		"an item for a person's rocket jump": changed(with(hall(), slab(640, 0, 1024, 340)), func(m *maptest.Map) {
			m.Point("item_health", 200, 128, 24)
			m.Point("item_quad", 900, 128, 364)
		}),
		"an item behind a wall of team games": changed(hall(), func(m *maptest.Map) {
			m.Entity("func_static", "notfree", "1").Add(slab(500, 0, 516, 640))
			m.Point("item_health", 200, 128, 24)
			m.Point("item_quad", 900, 128, 24)
		}),
		"an item that falls out of a clip": changed(with(hall(), slab(500, 100, 1024, 640, "common/clip")), func(m *maptest.Map) { m.Point("item_quad", 900, 128, 300) }),
		"an item behind a bot clip": changed(with(hall(), slab(500, 0, 516, 640, "common/botclip")), func(m *maptest.Map) {
			m.Point("item_health", 200, 128, 24)
			m.Point("item_quad", 900, 128, 24)
		}),
		"an item in a flight": changed(with(hall(), slab(640, 0, 1024, 320)), func(m *maptest.Map) {
			addPad(m, 200, 128, 0, 500, 128, 560)
			m.Point("item_quad", 500, 128, 570, "spawnflags", "1")
		}),
	} {
		if found := navigate(t, m).messages; len(found) > 0 {
			t.Errorf("%s: %v", name, found)
		}
	}
}

func TestWhatTheFormatCannotHoldIsAnError(t *testing.T) {
	far := maptest.New()
	far.Add(maptest.Shell(40000, 0, 0, 41024, 256, 640), slab(40000, 0, 40256, 256), slab(40768, 0, 41024, 256))
	far.Spawn(40064, 128, 288)
	far.Entity("func_bobbing", "height", "192", "spawnflags", "1").Add(slab(40448, 240, 40576, 256))
	winding := maptest.Room(0, 0, 0, 30000, 2048, 128)
	for i := range 7 {
		start := float64(i%2) * 100
		winding.Add(maptest.Box(start, 256*float64(i+1), 0, start+29900, 256*float64(i+1)+16, 128))
	}
	cramped := maptest.New()
	cramped.Add(maptest.Shell(0, 0, 0, 16, 16, 16))
	cramped.Spawn(8, 8, 8)
	unvanquished, _ := game.Lookup("unvanquished")
	for _, c := range []struct {
		id      string
		level   *maptest.Map
		profile *game.Profile
	}{{"bots-limit", far, game.Quake3()}, {"bots-limit", winding, game.Quake3()}, {"bots-no-space", cramped, game.Quake3()}, {"bots-other-format", hall(), unvanquished}} {
		log := &diag.Log{}
		if _, err := bots.CompileBytes(t.Context(), levelOf(t, c.level), c.profile, log, par.Pool{}); err == nil || !slices.ContainsFunc(log.Messages(), isAbout(c.id)) {
			t.Errorf("want %s, got %v with %v", c.id, err, log.Messages())
		}
	}
}

func TestOddPlanesGiveAFileOrAnError(t *testing.T) {
	sound := levelOf(t, town(1, 4, 0))
	random := rand.New(rand.NewPCG(5, 6))
	odd := []float32{0, -1, 1e5, -1e5, 1e9, -1e9, 3e38}
	for range 100 {
		level, err := bsp.Read(sound)
		if err != nil {
			t.Fatal(err)
		}
		p, side := &level.Planes[random.IntN(len(level.Planes))], &level.Sides[random.IntN(len(level.Sides))]
		*[]*float32{&p.Dist, &p.Normal[0], &p.Normal[2]}[random.IntN(3)] = odd[random.IntN(len(odd))]
		side.Plane = random.Int32N(int32(len(level.Planes)))
		log := &diag.Log{}
		file, err := bots.Compile(t.Context(), &bots.Input{Level: level}, game.Quake3(), log, par.Pool{})
		if err == nil {
			err = file.Validate()
		}
		if err != nil && !errors.Is(err, diag.ErrReported) {
			t.Fatal(err)
		}
	}
}
