package bots_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/gobsp/gobsp/internal/aas"
	"github.com/gobsp/gobsp/internal/bots"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/par"
	"github.com/gobsp/gobsp/internal/testkit/leveltest"
	"github.com/gobsp/gobsp/internal/testkit/maptest"
	"github.com/gobsp/gobsp/internal/verify"
	"github.com/gobsp/gobsp/writer"
)

const trigger = "common/trigger"

// A navigation is a level with its bot file.
type navigation struct {
	*aas.File
	level, data []byte
	messages    []diag.Message
}

func levelOf(t testing.TB, m leveltest.Source) []byte {
	t.Helper()
	level, err := writer.Encode(leveltest.Unchecked(t, m).File)
	if err != nil {
		t.Fatal(err)
	}
	return level
}

// navigate makes a map's navigation, and fails the test unless the verifier finds no fault with it.
func navigate(t testing.TB, m leveltest.Source) navigation {
	t.Helper()
	return navigateAs(t, m, game.Quake3(), par.Pool{})
}

func navigateAs(t testing.TB, m leveltest.Source, profile *game.Profile, pool par.Pool) navigation {
	t.Helper()
	n, log := navigation{level: levelOf(t, m)}, &diag.Log{}
	var err error
	if n.File, err = bots.CompileBytes(t.Context(), n.level, profile, log, pool); err != nil {
		t.Fatal(err, log.Messages())
	}
	if n.data, err = n.Encode(); err != nil {
		t.Fatal(err)
	}
	n.messages, log = log.Messages(), &diag.Log{}
	_ = verify.Full(t.Context(), verify.Input{Data: n.level, AAS: n.data, Game: profile}, log, pool)
	for _, m := range log.Messages() {
		if strings.HasPrefix(m.ID, "bsp-aas") {
			t.Error(m)
		}
	}
	return n
}

// travels returns the kinds of link on the route between two origins of a player, and whether there is one.
func (n navigation) travels(from, to [3]float32) (kinds []aas.Travel, found bool) {
	links, _, found := n.Route(n.AreaAt(from), from, n.AreaAt(to))
	for _, l := range links {
		kinds = append(kinds, l.Travel)
	}
	return kinds, found && n.AreaAt(from) != 0
}

func (n navigation) has(travel aas.Travel) bool {
	return slices.ContainsFunc(n.Links, func(l aas.Link) bool { return l.Travel == travel })
}

// standing returns the origin of a player on a floor.
func standing(x, y, floor float32) [3]float32 { return [3]float32{x, y, floor + 24.125} }

// hall returns a room whose floor is at 0 and whose spawn point is at its west end.
func hall() *maptest.Map {
	m := maptest.New()
	m.Add(maptest.Shell(0, 0, 0, 1024, 256, 640))
	m.Spawn(64, 128, 32)
	return m
}

// slab returns a block across the whole width of the hall.
func slab(x0, z0, x1, z1 float64, shaders ...string) maptest.Brush {
	return maptest.Box(x0, 0, z0, x1, 256, z1, shaders...)
}

// chasm returns a hall with floors at 256 on both sides of a deadly gap.
func chasm(from, to float64) *maptest.Map {
	m := maptest.New()
	m.Add(maptest.Shell(0, 0, 0, 1024, 256, 640), slab(0, 0, from, 256), slab(to, 0, 1024, 256))
	m.Entity("trigger_hurt", "dmg", "1000").Add(slab(from, 0, to, 32, trigger))
	m.Spawn(64, 128, 288)
	return m
}

func addPad(m *maptest.Map, x, y, floor, peakX, peakY, peakZ float64) {
	m.Entity("trigger_push", "target", "peak").Add(maptest.Box(x-32, y-32, floor, x+32, y+32, floor+8, trigger))
	m.Point("target_position", peakX, peakY, peakZ, "targetname", "peak")
}

func addTeleporter(m *maptest.Map, x, toX, toZ float64) {
	m.Entity("trigger_teleport", "target", "exit").Add(maptest.Box(x, 96, 0, x+16, 160, 96, trigger))
	m.Point("misc_teleporter_dest", toX, 128, toZ, "targetname", "exit")
}
