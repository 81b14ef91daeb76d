package view_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/gobsp/gobsp/internal/testkit/maptest"
)

// starsScript has a sky whose box is missing.
const starsScript = "textures/test/stars\n{\nsurfaceparm sky\nskyparms env/stars - -\n}\n"

// hall returns a room with one of each thing that the page tells of. From its middle, a door lies to the east, a
// clip brush to the north and a trigger to the south. With a gap, its west wall has a hole around -8 128 144.
func hall(gap bool) *maptest.Map {
	m := maptest.New()
	walls := maptest.Shell(0, 0, 0, 512, 256, 256)
	walls[maptest.Top] = maptest.Box(0, 0, 256, 512, 256, 272, "test/stars")
	if gap {
		walls[maptest.West] = maptest.Group{
			maptest.Box(-16, 0, 0, 0, 96, 256), maptest.Box(-16, 160, 0, 0, 256, 256),
			maptest.Box(-16, 96, 0, 0, 160, 128), maptest.Box(-16, 96, 160, 0, 160, 256),
		}
	}
	m.Add(walls, maptest.Cylinder(480, 224, 0, 64, 16, maptest.White), maptest.Box(224, 224, 0, 288, 256, 128, "common/clip"))
	m.Add(maptest.Box(336, 0, 0, 344, 256, 256, "common/skip").Face(maptest.West, "common/hint"))
	m.Entity("trigger_hurt").Add(maptest.Box(224, 0, 0, 288, 32, 128, "common/trigger"))
	m.Entity("func_door").Add(maptest.Box(400, 96, 0, 408, 160, 128, maptest.Floor).Face(maptest.West, maptest.Red))
	for _, x := range []float64{96, 160, 224} {
		m.Spawn(x, 128, 32)
	}
	m.Light(256, 128, 200, 400)
	return m
}

// site is a map on disk, and the server that shows it.
type site struct {
	source, address string
	stop            func()
}

func hallOnDisk(t *testing.T, gap bool) string {
	return hall(gap).Write(t, maptest.Files{"scripts/stars.shader": starsScript, "scripts/shaderlist.txt": "test\nstars\n"})
}

func (s site) save(p page, text []byte) {
	p.Helper()
	if err := os.WriteFile(s.source, text, 0o666); err != nil {
		p.Fatal(err)
	}
}

// lineOf returns the number of the first line of the hall's file that holds a word.
func lineOf(word string) int {
	return 1 + slices.IndexFunc(strings.Split(string(hall(false).Text()), "\n"), func(line string) bool { return strings.Contains(line, word) })
}

func TestPageOfAHall(t *testing.T) {
	p := newPage(t)
	s := site{source: hallOnDisk(t, false)}
	s.address, s.stop = serve(t, s.source)
	p.do(chromedp.Navigate(s.address))
	p.untilText("status", "draft built")
	p.untilDrawn()
	p.step("every view has a legend", testLegends)
	p.step("one count of triangles", testTriangleCount)
	p.step("a missing sky is named", testMissingSky)
	p.step("volumes can be picked", testPickVolumes)
	p.step("a trace meets a door", testTraceMeetsDoor)
	p.step("a bot's route", testRoute)
	p.step("spawn points", func(p page) { testSpawnPoints(p, s) })
	p.step("no room to stand", testNoRoomToStand)
	p.step("focused controls", testFocusedControls)
	p.step("a failure with the panels hidden", func(p page) { testHiddenFailure(p, s) })
	p.step("a leak", func(p page) { testLeak(p, s) })
	p.step("findings can be selected", testSelectFinding)
	p.step("panels do not overlap", testPanelsApart)
	p.step("many tabs", func(p page) { testManyTabs(p, s) })
	p.step("a stopped server", func(p page) { testStoppedServer(p, s) })
	p.step("another map on the port", func(p page) { testAnotherMap(p, s) })
	p.step("a report of several maps", testReport)
}
