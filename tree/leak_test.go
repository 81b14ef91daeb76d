package tree_test

import (
	"testing"

	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/settings"
	lt "github.com/gobsp/gobsp/internal/testkit/leveltest"
	mt "github.com/gobsp/gobsp/internal/testkit/maptest"
)

// holed is a room whose east wall has a hole from y = 0 to width, and from z = 64 to 96.
func holed(width float64) *mt.Map {
	m := mt.New()
	shell := mt.Shell(-256, -256, 0, 256, 256, 256)
	m.Add(shell[0], shell[2:])
	m.Add(mt.Box(256, -272, -16, 272, 0, 272), mt.Box(256, width, -16, 272, 272, 272), mt.Box(256, 0, -16, 272, width, 64), mt.Box(256, 0, 96, 272, width, 272))
	m.Spawn(-200, -200, 32)
	m.Add(mt.Wedge(-100, -256, 0, 0, 0, 200, mt.East, mt.Wall))
	return m
}

func TestALeakNamesItsGap(t *testing.T) {
	t.Parallel()
	m := holed(16)
	m.Point("item_quad", 200, 0, 32)
	l := lt.Refuse(t, m)
	message := l.Says("leak", "item_quad", "entity 2", "32 by 16 units", " 8 80", "brush 5", "brush 8")
	lt.Same(t, "notes", len(message.Notes), 4)
	lt.Same(t, "the way ends at the entity", l.Leak[len(l.Leak)-1], geom.V(200, 0, 32))
	lt.Same(t, "and starts outside", l.Leak[0].X > 272, true)
}

func TestAHairlineLeaksAndANearMissDoesNot(t *testing.T) {
	t.Parallel()
	lt.Refuse(t, holed(0.25)).Says("leak", "32 by 0.25 units")
	lt.Same(t, "outside", lt.Build(t, holed(0.05)).Leaf(400, 0, 80).Cluster, -1)
}

// The crack is 0.15 units wide, and runs at 30 degrees to the ends of its hole.
func TestASlantedCrackIsClosedLikeAStraightOne(t *testing.T) {
	t.Parallel()
	m := holed(64)
	prism := func(corners ...[2]float64) mt.Brush {
		var points []geom.Vec
		for _, c := range corners {
			points = append(points, geom.V(256, c[0], c[1]), geom.V(272, c[0], c[1]))
		}
		return mt.Convex(mt.Wall, points...)
	}
	m.Add(prism([2]float64{0, 64}, [2]float64{4, 64}, [2]float64{60, 96}, [2]float64{0, 96}))
	m.Add(prism([2]float64{4.3, 64}, [2]float64{64, 64}, [2]float64{64, 96}, [2]float64{60.3, 96}))
	lt.Same(t, "outside", lt.Build(t, m).Leaf(400, 0, 80).Cluster, -1)
}

func TestALeakSaysWhyABrushDoesNotSeal(t *testing.T) {
	t.Parallel()
	plug := mt.Box(256, 0, 64, 272, 16, 96)
	for why, add := range map[string]func(*mt.Map){
		"it is detail":                       func(m *mt.Map) { m.Add(plug.Detail()) },
		"textures/test/glass makes it see-t": func(m *mt.Map) { m.Add(plug.Face(mt.West, mt.Glass)) },
		"belongs to a func_door":             func(m *mt.Map) { m.Entity("func_door").Add(mt.Box(248, -8, 56, 256, 24, 104)) },
	} {
		m := holed(16)
		add(m)
		lt.Refuse(t, m).Says("leak", why)
	}
}

func TestAnEntityInTheVoidIsNamedAsSuch(t *testing.T) {
	t.Parallel()
	m := twoRooms()
	m.Light(0, 0, 1000, 300)
	lt.Refuse(t, m).Says("leak", "light stands outside", "0 0 1000")
}

func TestAnEntityInAWallOnlyWarns(t *testing.T) {
	t.Parallel()
	m := twoRooms()
	m.Light(0, 100, 100, 300)
	lt.Build(t, m).Says("entity-in-solid", "light", "0 100 100")
}

func TestAMapWithNoEntityInsideIsRefused(t *testing.T) {
	t.Parallel()
	m := mt.New()
	m.Add(mt.Shell(0, 0, 0, 64, 64, 64))
	lt.Refuse(t, m).Says("no-entity-inside")
}

func TestALeakCanBeAllowed(t *testing.T) {
	t.Parallel()
	m := holed(16)
	l := lt.Build(t, m, lt.Setup{Options: settings.Geometry{AllowLeak: true}})
	lt.Same(t, "severity", l.Says("leak").Severity, diag.Warning)
	lt.Same(t, "no portals", l.Portals == nil, true)
	lt.Same(t, "the outside is drawn", l.One(0, 0, 272).Shader, mt.Wall)

	m.Key("_ignoreleaks", "1")
	lt.Same(t, "_ignoreleaks keeps vis", lt.Build(t, m).File.Visibility.Clusters > 0, true)
}

func TestAnEntityWithoutAnOriginDoesNotLeak(t *testing.T) {
	t.Parallel()
	m := mt.Room(100, 100, 100, 400, 400, 400)
	m.Entity("target_relay")
	l := lt.Build(t, m)
	l.Says("entity-without-origin", "target_relay")
	lt.Same(t, "the void's cluster", l.Leaf(0, 0, 1).Cluster, -1)

	m.Add(mt.Shell(-32, -32, -32, 32, 32, 32))
	lt.Same(t, "a room that it alone is in is open", lt.Build(t, m).Quiet().Leaf(0, 0, 1).Cluster >= 0, true)
}

func TestTargetsAndModelsMayStandInWalls(t *testing.T) {
	t.Parallel()
	m := mt.Room(-256, -256, 0, 256, 256, 256)
	m.Point("info_null", 0, 0, -8)
	m.Point("misc_model", 100, 0, -8, "model", mt.BoxMD3)
	lt.Same(t, "the model's top", lt.Build(t, m).Quiet().One(101, 2, 24).Shader, mt.Wall)
}
