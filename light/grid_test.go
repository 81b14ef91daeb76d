package light_test

import (
	"math"
	"testing"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/settings"
	"github.com/gobsp/gobsp/internal/testkit/maptest"
)

func towardOf(cell bsp.GridCell) geom.Vec {
	polar, azimuth := float64(cell.Polar)*math.Pi/128, float64(cell.Azimuth)*math.Pi/128
	return geom.V(math.Cos(azimuth)*math.Sin(polar), math.Sin(azimuth)*math.Sin(polar), math.Cos(polar))
}

func TestEveryGridPointFollowsTheLaw(t *testing.T) {
	t.Parallel()
	m := maptest.Room(-1000, -900, -520, 1100, 700, 900)
	lamp := geom.V(100, -50, 70)
	m.Light(lamp.X, lamp.Y, lamp.Z, 2000)
	file := bake(t, m, settings.Normal()).File
	grid := must(file.Grid())
	if len(file.LightGrid) != grid.Len() {
		t.Fatalf("the grid has %d points, want %d", len(file.LightGrid), grid.Len())
	}
	for i, cell := range file.LightGrid {
		way := lamp.Sub(geom.FromArray(grid.Position(i)))
		want := min(255, 7500*2000/way.Dot(way))
		if math.Abs(float64(cell.Directed[0])-want) > 1.5 || cell.Ambient != [3]uint8{1, 1, 1} || towardOf(cell).Dot(way.Unit()) < 0.999 {
			t.Fatalf("at %v the grid has %+v, want %.1f from %.2f", grid.Position(i), cell, want, way.Unit())
		}
	}
}

func TestOpposedLightsBecomeAmbient(t *testing.T) {
	t.Parallel()
	m := room()
	m.Light(128, 0, 128, 300)
	m.Light(-128, 0, 128, 150)
	m.Light(0, 128, 128, 300).Key("spawnflags", "16")
	cell := bake(t, m, settings.Normal()).cell(0, 0, 128)
	near(t, "directed", colorOf(cell.Directed), gray(7500*300/128/128.0))
	near(t, "ambient", colorOf(cell.Ambient), gray(7500*150/128/128.0/4))
	near(t, "the direction", towardOf(cell).Scale(100), geom.V(100, 0, 0))
}

func TestGridPointsInWalls(t *testing.T) {
	t.Parallel()
	m := room()
	m.Key("_mingridlight", "10")
	m.Add(maptest.Box(-16, -16, 0, 16, 16, 256).Detail(), maptest.Box(64, 64, 0, 256, 256, 256), maptest.Box(-200, -256, 0, -196, 256, 256))
	m.Spawn(-228, 0, 32)
	m.Light(-160, 0, 128, 300).Key("classname", "lightJunior")
	b := bake(t, m, settings.Normal())
	if cell := b.cell(0, 0, 128); cell.Directed[0] < 50 {
		t.Errorf("in a pillar the grid has %+v, want the light beside it", cell)
	}
	if cell := b.cell(192, 192, 128); cell != (bsp.GridCell{}) {
		t.Errorf("deep in a wall the grid has %+v, want zero, which the engine skips", cell)
	}
	if cell := b.cell(-256, 0, 128); cell != (bsp.GridCell{Ambient: [3]uint8{10, 10, 10}}) {
		t.Errorf("just behind a wall the grid has %+v, want only the least light", cell)
	}
}

func TestADimLampReachesTheGrid(t *testing.T) {
	t.Parallel()
	m := maptest.Room(-1024, -1024, 0, 1024, 1024, 1024)
	m.Light(70, 70, 384, 0.5)
	if cell := bake(t, m, settings.Normal()).cell(64, 64, 384); cell.Directed[0] < 10 {
		t.Errorf("beside the lamp the grid has %+v", cell)
	}
}

func TestAGridWithoutPoints(t *testing.T) {
	t.Parallel()
	m := lampRoom()
	m.Add(maptest.Box(20, 20, 20, 100, 100, 100, "common/lightgrid"))
	if b := bake(t, m, settings.Draft()); len(b.File.LightGrid) != 0 || !b.said("no-light-grid") {
		t.Errorf("the grid has %d points, and the findings are %v", len(b.File.LightGrid), b.messages)
	}
}

func TestTheGridHasNarrowBeams(t *testing.T) {
	t.Parallel()
	m := maptest.Room(-512, -512, -24, 512, 512, 700, maptest.Wall, maptest.Wall, maptest.Wall, maptest.Wall, maptest.Wall, maptest.Sun)
	m.Add(maptest.Box(-512, -512, 600, 40, 512, 616), maptest.Box(90, -512, 600, 512, 512, 616))
	m.Light(-192, 64, 500, 1000).Key("target", "mark", "radius", "20")
	m.Point("info_null", -192, 64, 128, "targetname", "mark")
	b := bake(t, m, settings.Normal())
	near(t, "the sun in its shaft", colorOf(b.cell(64, 192, 128).Directed), gray(100))
	near(t, "beside the shaft", colorOf(b.cell(128, 192, 128).Directed), gray(0))
	near(t, "the spot's axis", colorOf(b.cell(-192, 64, 128).Directed), gray(7500*1000/372/372.0))
	near(t, "beside the cone", colorOf(b.cell(-256, 64, 128).Directed), gray(0))
}

func TestThingsBesideAGridPointDoNotDarkenIt(t *testing.T) {
	t.Parallel()
	for name, thing := range map[string]maptest.Shape{
		"a beam just above":    maptest.Box(-8, -256, 132, 8, 256, 140).Detail(),
		"the gap in a shelf":   maptest.Group{maptest.Box(-200, -200, 132, 200, 200, 136).Detail(), maptest.Box(-200, -200, 116, 200, 200, 120).Detail()},
		"the back of a ground": maptest.Box(-200, -200, 132, 200, 200, 136, maptest.Caulk).Face(maptest.Top, maptest.Wall).Detail(),
	} {
		m := room()
		m.Add(thing)
		m.Light(40, 0, 240, 100)
		near(t, name, colorOf(bake(t, m, settings.Normal()).cell(0, 0, 128).Directed), gray(7500*100/(40*40+112*112.0)))
	}
}

func TestAShelfLetsNoSunIntoADetailHut(t *testing.T) {
	t.Parallel()
	m := room(maptest.Wall, maptest.Wall, maptest.Wall, maptest.Wall, maptest.Wall, maptest.Sun)
	for _, wall := range maptest.Shell(-100, -100, 20, 100, 100, 150) {
		m.Add(wall.(maptest.Brush).Detail())
	}
	m.Add(maptest.Box(-40, -40, 96, 40, 40, 104).Detail())
	near(t, "above the shelf", colorOf(bake(t, m, settings.Normal()).cell(0, 0, 128).Directed), gray(0))
}
