package tree_test

import (
	"reflect"
	"testing"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/geom"
	lt "github.com/gobsp/gobsp/internal/testkit/leveltest"
	mt "github.com/gobsp/gobsp/internal/testkit/maptest"
)

// twoRooms has a wall at x = 0 with a doorway from y = -32 to 32, 128 high.
func twoRooms() *mt.Map {
	m := mt.Room(-256, -256, 0, 256, 256, 256)
	m.Add(mt.Box(-8, -256, 0, 8, -32, 256), mt.Box(-8, 32, 0, 8, 256, 256), mt.Box(-8, -32, 128, 8, 32, 256))
	m.Key("_blocksize", "0")
	return m
}

func TestOutsideAndEmptyPocketsAreFilled(t *testing.T) {
	t.Parallel()
	m := twoRooms()
	m.Add(mt.Shell(64, 64, 64, 128, 128, 128))
	l := lt.Build(t, m).Quiet()
	lt.Same(t, "the far room is open", l.Leaf(200, 0, 64).Cluster >= 0, true)
	lt.Same(t, "outside", l.Leaf(0, 0, 400).Cluster, -1)
	lt.Same(t, "the pocket", l.Leaf(96, 96, 96).Cluster, -1)
	lt.Same(t, "faces outside and in the pocket", len(l.Drawn(0, 100, 272))+len(l.Drawn(96, 96, 64)), 0)
}

func TestDetailLeavesThePortalsAsTheyWere(t *testing.T) {
	t.Parallel()
	plain, m := lt.Build(t, twoRooms()), mt.New()
	m.Add(mt.Wedge(-8.003, 100, 0, 100, 200, 50, mt.East, mt.Wall).Detail())
	edited := twoRooms().Parsed()
	edited.Entities[0].Brushes = append(m.Parsed().Entities[0].Brushes, edited.Entities[0].Brushes...)
	l := lt.Build(t, (*lt.Edited)(edited))
	lt.Same(t, "the same portals", reflect.DeepEqual(l.Portals, plain.Portals), true)
	lt.Same(t, "the wedge", l.Contents(90, 150, 10), bsp.ContentsSolid)
}

func TestBlocksCutAtTheirMultiples(t *testing.T) {
	t.Parallel()
	for size, want := range map[string]int{"": 4, "0": 1, "256 0 0": 4, "128": 8 * 4 * 2} {
		m := mt.Room(-512, -256, 0, 512, 256, 256)
		if size != "" {
			m.Key("_blocksize", size)
		}
		lt.Same(t, "clusters at "+size, lt.Build(t, m).Portals.Clusters, want)
	}
}

func TestAHintSplitsAndItsSkipFacesDoNot(t *testing.T) {
	t.Parallel()
	m := mt.Room(-256, -256, 0, 256, 256, 256)
	m.Key("_blocksize", "0")
	m.Add(mt.Box(-64, -64, 32, 64, 64, 100, "common/skip").Face(mt.Top, "common/hint"))
	l := lt.Build(t, m).Quiet()
	lt.Same(t, "clusters", l.Portals.Clusters, 2)
	lt.Same(t, "the portal is a hint's", l.Portals.Portals[0].Hint, true)
	lt.Same(t, "its height", l.Portals.Portals[0].Winding[0].Z, 100)
}

func TestAnAreaportalDividesAreas(t *testing.T) {
	t.Parallel()
	m := twoRooms()
	m.Add(mt.Box(-2, -32, 0, 2, 32, 128, "common/areaportal"))
	m.Entity("func_door").Add(mt.Box(-4, -32, 0, 4, 32, 128))
	l := lt.Build(t, m).Quiet()
	lt.Same(t, "areas", l.Leaf(-100, 0, 64).Area+l.Leaf(100, 0, 64).Area, 1)
	lt.Same(t, "sight passes", l.World.ClusterVisible(l.Leaf(-100, 0, 64).Cluster, l.Leaf(100, 0, 64).Cluster), true)
}

func TestAnAreaportalThatDividesNothingShowsTheWayRound(t *testing.T) {
	t.Parallel()
	m := mt.Room(-256, -256, 0, 256, 256, 256)
	m.Add(mt.Box(-8, -256, 0, 8, -32, 256), mt.Box(-8, 32, 0, 8, 240, 256), mt.Box(-8, 240, 24, 8, 256, 256), mt.Box(-8, -32, 128, 8, 32, 256))
	m.Add(mt.Box(-2, -32, 0, 2, 32, 128, "common/areaportal"))
	message := lt.Build(t, m).Says("areaportal-divides-nothing", "brush 10", "24 by 16 units", "248 12", "borders the gap")
	lt.Same(t, "the way returns to its start", message.Path[0], message.Path[len(message.Path)-1])

	m = twoRooms()
	m.Add(mt.Box(-2, -32, 0, 2, 32, 100, "common/areaportal"))
	lt.Build(t, m).Says("areaportal-divides-nothing", "enlarge")
}

func TestAWayRoundThatIsWiderThanTheDoorwayIsStillTheOneNamed(t *testing.T) {
	t.Parallel()
	for _, from := range []float64{240, 200, 100, 32} {
		for _, depth := range []float64{64, 256} {
			m := mt.Room(-depth, -256, 0, depth, 256, 256)
			m.Add(mt.Box(-8, from, 0, 8, 256, 256).Detail(), mt.Box(-8, -256, 0, 8, -32, 256), mt.Box(-8, -32, 96, 8, 32, 256))
			if from > 32 {
				m.Add(mt.Box(-8, 32, 0, 8, from, 256))
			}
			m.Add(mt.Box(-2, -32, 0, 2, 32, 96, "common/areaportal"))
			m.Entity("func_door").Add(mt.Box(-4, -32, 0, 4, 32, 96))
			message := lt.Build(t, m).Says("areaportal-divides-nothing", "it is detail")
			lt.Same(t, "the first brush named", [2]int{*message.Notes[0].Entity, *message.Notes[0].Brush}, [2]int{0, 6})
		}
	}
}

func TestAnAntiportalBlocksSightButNotPlayers(t *testing.T) {
	t.Parallel()
	m := twoRooms()
	m.Spawn(200, 0, 32)
	m.Add(mt.Box(-2, -32, 0, 2, 32, 128, "common/antiportal"))
	l := lt.Build(t, m)
	lt.Same(t, "sight passes", l.World.ClusterVisible(l.Leaf(-100, 0, 64).Cluster, l.Leaf(100, 0, 64).Cluster), false)
	lt.Same(t, "solid", l.Contents(0, 0, 64)&bsp.ContentsSolid, 0)
}

func TestAClipBrushWinsOverTheFloorThatItCovers(t *testing.T) {
	t.Parallel()
	m := twoRooms()
	m.Add(mt.Box(64, 0, -8, 128, 64, 0, "t/ice"))
	l := lt.Build(t, m, lt.Setup{Script: "textures/t/ice\n{\nsurfaceparm nodraw\nsurfaceparm trans\nsurfaceparm slick\n}"})
	lt.Same(t, "slick", l.Drop(100, 32, 64).Flags&bsp.SurfaceSlick, bsp.SurfaceSlick)
}

func TestAThinWedgeOfSpaceDoesNotLeadThroughTheFloor(t *testing.T) {
	t.Parallel()
	// The sides of the two pillars meet just above the floor and open out below it, so the wedge
	// between their planes is under a tenth of a unit wide where it passes the floor's top.
	m := mt.Room(-256, -256, 0, 256, 256, 256)
	for _, x := range []float64{-1, 1} {
		y := 100 * x
		var points []geom.Vec
		for _, y := range []float64{y - 90, y + 90} {
			points = append(points, geom.V(x*0.04, y, 0), geom.V(x*(0.04+6), y, -200), geom.V(x*100, y, 0), geom.V(x*100, y, -200))
		}
		m.Add(mt.Convex(mt.Wall, points...), mt.Convex(mt.Wall, points[0], points[2], points[4], geom.V(x*50, y, 50)))
	}
	l := lt.Build(t, m)
	lt.Same(t, "the room is open", l.Leaf(0, 0, 128).Cluster >= 0, true)
	lt.Same(t, "the floor is not", l.Leaf(0, 0, -8).Cluster, -1)
}
