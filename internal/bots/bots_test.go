package bots_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gobsp/gobsp/internal/aas"
	"github.com/gobsp/gobsp/internal/bots"
	"github.com/gobsp/gobsp/internal/bots/space"
	"github.com/gobsp/gobsp/internal/bots/world"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/par"
	"github.com/gobsp/gobsp/internal/query"
	"github.com/gobsp/gobsp/internal/testkit/leveltest"
	"github.com/gobsp/gobsp/internal/testkit/maptest"
	"github.com/gobsp/gobsp/trace"
)

// town returns rooms in a square, joined by doorways, each with some turned crates and some curves.
func town(side, crates, curves int) *maptest.Map {
	const size = 768
	random, end := rand.New(rand.NewPCG(1, 2)), float64(side*size)
	m := maptest.Room(0, 0, 0, end, end, 256)
	for i := range side * side {
		x, y := float64(i%side*size), float64(i/side*size)
		m.Add(maptest.Box(x+size-16, y+128, 0, x+size, y+size, 256), maptest.Box(x+128, y+size-16, 0, x+size, y+size, 256))
		somewhere := func() geom.Vec { return geom.V(x+float64(180+random.IntN(480)), y+float64(180+random.IntN(480)), 0) }
		for range crates {
			m.Add(maptest.Box(-16, -16, 0, 16, 16, float64(8+8*random.IntN(12))).Moved(float64(15*random.IntN(6)), somewhere()).Detail())
		}
		for k := range curves {
			if p := somewhere(); k%2 == 0 {
				m.Add(maptest.Cylinder(p.X, p.Y, 0, 256, 24, maptest.Wall))
			} else {
				m.Add(maptest.Hump(p.X-64, p.Y-32, 0, p.X+64, p.Y+32, 24, maptest.Wall))
			}
		}
	}
	return m
}

func TestTheBytesDependOnNeitherThreadsNorTheOrderOfBrushes(t *testing.T) {
	m := town(2, 12, 4)
	addPad(m, 100, 400, 0, 300, 400, 200)
	shuffled := m.Parsed()
	slices.Reverse(shuffled.Entities[0].Brushes)
	slices.Reverse(shuffled.Entities[0].Patches)
	for i := range shuffled.Entities[0].Brushes {
		shuffled.Entities[0].Brushes[i].Number = i
	}
	a, b := navigateAs(t, m, game.Quake3(), par.Pool{Threads: 1}), navigateAs(t, (*leveltest.Edited)(shuffled), game.Quake3(), par.Pool{Threads: 5})
	if bytes.Equal(a.level, b.level) || !bytes.Equal(a.data[aas.HeaderSize:], b.data[aas.HeaderSize:]) {
		t.Errorf("the levels should differ and their navigation not: %d and %d bytes", len(a.data), len(b.data))
	}
}

func TestAreasHoldWhatIsThere(t *testing.T) {
	m := with(hall(), slab(100, 0, 160, 128, maptest.Water), slab(220, 0, 260, 8, maptest.Lava), slab(320, 0, 360, 8, maptest.Slime),
		slab(420, 0, 460, 128, "common/donotenter"), slab(520, 0, 528, 640, "common/clusterportal"), slab(900, 48, 1024, 640))
	m.Entity("func_door").Add(slab(620, 0, 628, 128))
	m.Entity("trigger_hurt").Add(slab(720, 0, 740, 8, trigger))
	n := navigate(t, m)
	for x, want := range map[float32]aas.Contents{
		50: 0, 130: aas.Water, 240: aas.Lava, 340: aas.Slime, 440: aas.DoNotEnter, 524: aas.ClusterPortal, 624: aas.Mover | 1<<aas.ModelShift, 730: aas.Lava,
	} {
		if s := n.Settings[n.AreaAt(standing(x, 128, 0))]; s.Contents&^aas.ViewPortal != want || s.Presence != aas.Standing|aas.Crouched {
			t.Errorf("at x = %v: %+v, want contents %d", x, s, want)
		}
	}
	if s := n.Settings[n.AreaAt(standing(960, 128, 0))]; s.Presence != aas.Crouched {
		t.Errorf("under the low ceiling: %+v", s)
	}
}

func TestAFloorsAreaReachesAboveALowSillBesideIt(t *testing.T) {
	n := navigate(t, with(hall(), slab(300, 0, 700, 0.5)))
	for x := float32(32); x < 280; x += 32 {
		if on, above := n.AreaAt(standing(x, 128, 0)), n.AreaAt(standing(x, 128, 2)); on != above {
			t.Errorf("at x = %v the floor has area %d, and the air 2 units up %d", x, on, above)
		}
	}
}

// Flights are simulated in the tree of areas, which must stop a player where the engine's collision does.
func TestTheTreeStopsAPlayerWhereTheEngineDoes(t *testing.T) {
	level, profile := leveltest.Unchecked(t, town(1, 24, 6)).File, game.Quake3()
	w, err := world.New(t.Context(), level, world.Entities{}, profile, par.Pool{})
	if err != nil {
		t.Fatal(err)
	}
	tree, err := space.Build(t.Context(), w, par.Pool{})
	if err != nil {
		t.Fatal(err)
	}
	engine, random := query.New(level).World, rand.New(rand.NewPCG(3, 4))
	move := func(from, to geom.Vec, grow float64) trace.Result {
		box := w.Box(false).Grow(grow)
		return engine.Trace(trace.Query{From: from.Array32(), To: to.Array32(), Min: box.Min.Array32(), Max: box.Max.Array32(), Mask: trace.MaskPlayer})
	}
	const slack = 0.5
	for range 5000 {
		from := geom.V(768*random.Float64(), 768*random.Float64(), 140+60*random.Float64())
		to := geom.V(768*random.Float64(), 768*random.Float64(), 100*random.Float64())
		if move(from, from, slack).StartSolid || !w.Inside(from) {
			continue
		}
		hit := tree.Trace(from, to, world.Solid|world.Low)
		if move(from, hit.End, -slack).Fraction < 1 {
			t.Fatalf("from %v the tree lets a player pass through something to %v", from, hit.End)
		}
		if hit.Fraction == 1 {
			continue
		}
		// A move ends an eighth of a unit off the surface, which is a long way back at a shallow angle.
		way := to.Sub(from)
		if touch := hit.End.AddScaled(way, -0.125/way.Dot(hit.Normal)); !move(touch, touch, slack).StartSolid {
			t.Fatalf("from %v the tree stops a player in the open, at %v", from, hit.End)
		}
	}
}

func TestALargeLevelIsDividedAtItsDoorways(t *testing.T) {
	n := navigate(t, town(6, 14, 0))
	largest := slices.MaxFunc(n.Clusters, func(a, b aas.Cluster) int { return int(a.Linked - b.Linked) })
	if int(largest.Linked) > len(n.Areas)/2 || len(n.Portals) > len(n.Areas)/24 {
		t.Errorf("%d areas have %d portals and a cluster of %d", len(n.Areas), len(n.Portals), largest.Linked)
	}
	if _, found := n.travels(standing(64, 64, 0), standing(5*768+64, 5*768+64, 0)); !found {
		t.Error("no route crosses the level")
	}
}

// The time for each room should stay about the same as the town grows, to 20,000 brushes or 2,000 patches.
func BenchmarkTown(b *testing.B) {
	for _, c := range [][3]int{{10, 18, 0}, {20, 18, 0}, {32, 18, 0}, {5, 0, 8}, {10, 0, 8}, {16, 0, 8}} {
		side, crates, curves := c[0], c[1], c[2]
		b.Run(fmt.Sprintf("brushes=%d,patches=%d", side*side*(crates+2), side*side*curves), func(b *testing.B) {
			level := levelOf(b, town(side, crates, curves))
			var file *aas.File
			var err error
			for b.Loop() {
				if file, err = bots.CompileBytes(b.Context(), level, game.Quake3(), &diag.Log{}, par.Pool{}); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(b.Elapsed().Seconds()*1000/float64(b.N*side*side), "ms/room")
			b.ReportMetric(float64(len(file.Clusters)-1), "clusters")
		})
	}
}
