package bots_test

import (
	"slices"
	"testing"

	"github.com/gobsp/gobsp/internal/aas"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/par"
	"github.com/gobsp/gobsp/internal/testkit/maptest"
)

const ladder = "common/ladder"

func climbers() *game.Profile {
	p := game.Quake3()
	p.Player.LadderSpeed = 200
	return p
}

// ladders returns halls in which only a ladder leads to a prize on a floor at 448.
func ladders() map[string]*maptest.Map {
	cliff := func(shapes ...maptest.Shape) *maptest.Map {
		m := with(with(hall(), slab(640, 0, 1024, 448)), shapes...)
		m.Point("weapon_railgun", 900, 128, 472)
		return m
	}
	return map[string]*maptest.Map{
		"on the wall":       cliff(maptest.Box(632, 32, 0, 640, 64, 448, ladder)),
		"in the corner":     cliff(maptest.Box(636, 232, 0, 640, 256, 448, ladder)),
		"off the floor":     cliff(maptest.Box(632, 160, 32, 640, 192, 448, ladder)),
		"past the ledge":    cliff(maptest.Box(632, 160, 0, 640, 192, 480, ladder)),
		"of two brushes":    cliff(maptest.Box(632, 32, 0, 640, 64, 200, ladder), maptest.Box(632, 32, 200, 640, 64, 448, ladder)),
		"out of deep water": cliff(maptest.Box(632, 32, 0, 640, 64, 448, ladder), slab(200, 0, 640, 128, maptest.Water)),
	}
}

func TestALadderLeadsUpOnlyWherePlayersClimb(t *testing.T) {
	from, to := standing(64, 128, 0), standing(900, 128, 448)
	for name, m := range ladders() {
		n := navigateAs(t, m, climbers(), par.Pool{})
		if kinds, _ := n.travels(from, to); !slices.Contains(kinds, aas.Ladder) || len(n.messages) > 0 {
			t.Errorf("%s: the route takes %v, with the findings %v", name, kinds, n.messages)
		}
		if _, found := n.travels(to, from); !found {
			t.Errorf("%s: no way leads down", name)
		}
		if n = navigate(t, m); n.has(aas.Ladder) || !slices.ContainsFunc(n.messages, isAbout("bots-ladder")) {
			t.Errorf("%s: Quake III's players climb, with the findings %v", name, n.messages)
		}
	}
}

func TestALadderThatNoBotGetsUpIsAFinding(t *testing.T) {
	for name, shapes := range map[string]maptest.Group{
		"too short":     {maptest.Box(639, 32, 0, 640, 64, 448), maptest.Box(638, 32, 0, 639, 64, 200, ladder), maptest.Box(638, 32, 200, 639, 64, 448)},
		"under a beam":  {maptest.Box(632, 32, 0, 640, 64, 448, ladder), slab(600, 200, 640, 216)},
		"out of reach":  {maptest.Box(632, 32, 100, 640, 64, 448, ladder)},
		"behind a clip": {maptest.Box(632, 32, 0, 640, 64, 448, ladder), slab(628, 0, 640, 448, "common/clip")},
	} {
		n := navigateAs(t, with(hall(), slab(640, 0, 1024, 448), shapes), climbers(), par.Pool{})
		if _, found := n.travels(standing(64, 128, 0), standing(900, 128, 448)); found || !slices.ContainsFunc(n.messages, isAbout("bots-ladder")) {
			t.Errorf("%s: the findings are %v", name, n.messages)
		}
	}
}
