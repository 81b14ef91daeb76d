package light_test

import (
	"image/color"
	"math"
	"testing"

	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/settings"
	"github.com/gobsp/gobsp/internal/testkit/maptest"
)

// pointLaw is the light of intensity 300 on a plane, at a distance from the foot of the lamp.
func pointLaw(height, aside float64) float64 {
	d := math.Hypot(height, aside)
	return 7500 * 300 * height / (d * d * d)
}

func TestPointLightOnAPlane(t *testing.T) {
	t.Parallel()
	m := room()
	m.Light(0, 0, 101, 300)
	b := bake(t, m, settings.Normal())
	for aside := 0.0; aside < 256; aside += 16 {
		near(t, "the floor", b.floor(aside, 0), gray(pointLaw(100, aside)))
	}
}

func TestKeysOfALight(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		name  string
		keys  []string
		aside float64
		want  geom.Vec
	}{
		{"colour is normalised", []string{"_color", "0.5 0.25 0"}, 0, geom.V(225, 112.5, 0)},
		{"raw colour", []string{"_color", "0.5 0.25 0", "spawnflags", "32"}, 0, geom.V(112.5, 56.25, 0)},
		{"scale", []string{"scale", "0.5"}, 0, gray(112.5)},
		{"overflow keeps its hue", []string{"scale", "4", "_color", "1 0.5 0"}, 0, geom.V(255, 127.5, 0)},
		{"linear", []string{"spawnflags", "1"}, 128, gray(0.9375*300 - math.Hypot(100, 128))},
		{"fade", []string{"spawnflags", "1", "fade", "2"}, 0, gray(0.9375*300 - 200)},
		{"no cosine", []string{"spawnflags", "2"}, 128, gray(7500 * 300 / (100*100 + 128*128.0))},
		{"angle scale", []string{"_anglescale", "0.8"}, 128, gray(pointLaw(100, 128) / 0.8)},
		{"extra distance", []string{"_extradist", "100"}, 0, gray(112.5)},
		{"inside a cone", []string{"target", "mark"}, 32, gray(pointLaw(100, 32))},
		{"on a cone's rim", []string{"target", "mark"}, 64, gray(pointLaw(100, 64) / 2)},
		{"outside a cone", []string{"target", "mark"}, 96, gray(0)},
		{"a wider cone", []string{"target", "mark", "radius", "200"}, 96, gray(pointLaw(100, 96))},
		{"a missing target", []string{"target", "nobody"}, 96, gray(pointLaw(100, 96))},
		{"samples share the light", []string{"_deviance", "4", "_samples", "8"}, 64, gray(pointLaw(100, 64))},
		{"grid only", []string{"classname", "lightJunior"}, 0, gray(0)},
	} {
		t.Run(c.name, func(t *testing.T) {
			m := room()
			m.Light(0, 0, 101, 300).Key(c.keys...)
			m.Point("info_null", 0, 0, 1, "targetname", "mark")
			near(t, "the floor", bake(t, m, settings.Normal()).floor(c.aside, 0), c.want)
		})
	}
}

func TestNegativeLightSubtracts(t *testing.T) {
	t.Parallel()
	m := room()
	m.Light(0, 0, 101, 300)
	m.Light(0, 0, 101, -100)
	near(t, "the floor", bake(t, m, settings.Normal()).floor(0, 0), gray(150))
}

func TestKeysOfTheWorld(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		keys         []string
		middle, edge geom.Vec
	}{
		{[]string{"_ambient", "20", "_color", "1 0.5 0"}, geom.V(245, 235, 225), geom.V(20, 10, 0).Add(gray(pointLaw(100, 240)))},
		{[]string{"_minlight", "40"}, gray(225), gray(40)},
		{[]string{"_maxlight", "100"}, gray(100), gray(pointLaw(100, 240))},
	} {
		m := room()
		m.Key(c.keys...)
		m.Light(0, 0, 101, 300)
		b := bake(t, m, settings.Normal())
		near(t, c.keys[0]+" in the middle", b.floor(0, 0), c.middle)
		near(t, c.keys[0]+" at the edge", b.floor(240, 0), c.edge)
	}
}

func TestAGroupsAmbientReplacesTheWorlds(t *testing.T) {
	t.Parallel()
	m := room()
	m.Key("_ambient", "20")
	m.Entity("func_group", "_ambient", "60").Add(maptest.Box(0, 0, 0, 64, 64, 16))
	b := bake(t, m, settings.Normal())
	near(t, "the world", b.floor(-64, 0), gray(20))
	near(t, "the group", b.look(geom.V(32, 32, 64), geom.V(0, 0, -1)), gray(60))
}

// cornerFactor is the form factor of a rectangle from a parallel surface under one of its corners.
func cornerFactor(a, b, height float64) float64 {
	x, y := math.Hypot(a, height), math.Hypot(b, height)
	return (a/x*math.Atan(b/x) + b/y*math.Atan(a/y)) / (2 * math.Pi)
}

func panelRoom() *maptest.Map {
	m := room()
	m.Add(maptest.Box(-64, -32, 201, 64, 32, 256).Face(maptest.Bottom, own))
	return m
}

func TestRectangularEmitter(t *testing.T) {
	t.Parallel()
	b := bake(t, panelRoom(), settings.Normal(), script("q3map_surfacelight 4000\nq3map_backsplash 0 0"))
	for x := 0.0; x < 256; x += 32 {
		factor := 2 * (cornerFactor(x+64, 32, 200) - cornerFactor(x-64, 32, 200))
		near(t, "the floor", b.floor(x, 0), gray(0.75*4000*factor))
	}
	near(t, "the ceiling", b.look(geom.V(96, 0, 200), geom.V(0, 0, 1)), gray(0))
}

func TestBacksplashLightsTheEmitter(t *testing.T) {
	t.Parallel()
	b := bake(t, panelRoom(), settings.Normal(), script("q3map_surfacelight 400\nq3map_lightrgb 1 0.5 0"))
	near(t, "the panel", b.look(geom.V(0, 0, 100), geom.V(0, 0, 1)), geom.V(1, 0.5, 0).Scale(0.75*400*0.35*4*cornerFactor(64, 32, 22)))
}

func TestExactAreaKeepsFaintLight(t *testing.T) {
	t.Parallel()
	faint := script("q3map_surfacelight 1000\nq3map_lightsubdivide 8\nq3map_backsplash 0 0")
	near(t, "with the cut-off", bake(t, panelRoom(), settings.Normal(), faint).floor(0, 0), gray(0))
	exact := with(settings.Normal(), func(o *settings.Light) { o.ExactArea = true })
	near(t, "without it", bake(t, panelRoom(), exact, faint).floor(0, 0), gray(0.75*1000*4*cornerFactor(64, 32, 200)))
}

func TestCrossedFlamesDoNotShadowEachOther(t *testing.T) {
	t.Parallel()
	flame := script("q3map_surfacelight 2000\ncull none\nsurfaceparm nolightmap\nq3map_backsplash 0 0")
	sheet := func(along geom.Vec) maptest.Patch {
		return maptest.Grid(own, 3, 3, func(i, j int) geom.Vec { return along.Scale(float64(16*i - 16)).Add(geom.V(0, 0, float64(112+16*j))) })
	}
	light := func(sheets ...maptest.Shape) geom.Vec {
		m := room()
		m.Add(sheets...)
		return bake(t, m, settings.Normal(), flame).floor(128, 96)
	}
	x, y := sheet(geom.Axis(0)), sheet(geom.Axis(1))
	if both := light(x, y); both.X < 4 || both.X < light(x).X+light(y).X-1 {
		t.Errorf("two flames give %v, and each alone %v and %v", both, light(x), light(y))
	}
}

func underSky(sky string) *maptest.Map {
	return room(maptest.Wall, maptest.Wall, maptest.Wall, maptest.Wall, maptest.Wall, sky)
}

func TestSunComesOnlyFromItsOwnSky(t *testing.T) {
	t.Parallel()
	m := underSky(own)
	m.Add(maptest.Box(-256, -256, 248, 0, 256, 256, maptest.Sky))
	b := bake(t, m, settings.Normal(), script("surfaceparm sky\nq3map_sun 2 1 0 100 90 60"))
	near(t, "under the sun's sky", b.floor(128, -64), geom.V(1, 0.5, 0).Scale(100*math.Sin(math.Pi/3)))
	near(t, "under another sky", b.floor(-128, -64), gray(0))
	near(t, "behind the wall", b.floor(128, 192), gray(0))
}

func TestSunIgnoresWhatIsBeyondTheSky(t *testing.T) {
	t.Parallel()
	m := underSky(maptest.Sun)
	m.Add(maptest.Shell(-256, -256, 512, 256, 256, 640))
	m.Spawn(0, 0, 560)
	b := bake(t, m, settings.Normal())
	near(t, "the floor", b.floor(0, 0), gray(100))
	near(t, "the room above", b.look(geom.V(0, 0, 560), geom.V(0, 0, -1)), gray(0))
}

func TestSunEntityAndNoShaderSun(t *testing.T) {
	t.Parallel()
	m := underSky(maptest.Sun)
	m.Key("_noshadersun", "1")
	m.Light(0, 0, 200, 40).Key("target", "mark", "_sun", "1")
	m.Point("info_null", 0, 0, 100, "targetname", "mark")
	near(t, "the floor", bake(t, m, settings.Normal()).floor(128, 128), gray(40))
}

func TestSoftSunHasAPenumbra(t *testing.T) {
	t.Parallel()
	m := underSky(own)
	m.Add(maptest.Box(-256, -256, 200, 0, 256, 208).Detail())
	b := bake(t, m, settings.Normal(), script("surfaceparm sky\nq3map_sunExt 1 1 1 100 90 80 10 32"))
	if deep, edge, clear := b.floor(-128, -64).X, b.floor(0, -64).X, b.floor(128, -64).X; deep > 0 || edge < 35 || edge > 65 || clear < 95 {
		t.Errorf("across the shadow's edge the light is %v, %v and %v", deep, edge, clear)
	}
}

func TestSkyLightTakesItsColourFromTheBox(t *testing.T) {
	t.Parallel()
	m := room(own, own, own, own, maptest.Wall, own)
	m.Add(maptest.Box(-16, -16, 0, 16, 16, 128))
	files := script("surfaceparm sky\nq3map_skylight 100 6\nskyparms env/box - -")
	// With no box it is white, and the mean cosine of its 101 suns is 0.55.
	near(t, "open ground", bake(t, m, settings.Normal(), files).look(geom.V(0, 0, 200), geom.V(0, 0, -1)), gray(58.5))
	for side, red := range map[string]uint8{"rt": 255, "lf": 0, "ft": 0, "bk": 0, "up": 0, "dn": 0} {
		files["env/box_"+side+".png"] = maptest.Image(8, 8, func(_, _ int) color.NRGBA { return color.NRGBA{red, 0, 255 - red, 255} })
	}
	b := bake(t, m, settings.Normal(), files)
	if east, west := b.look(geom.V(64, 0, 96), geom.V(-1, 0, 0)), b.look(geom.V(-64, 0, 96), geom.V(1, 0, 0)); east.X < 5 || west.X > 1 || west.Z <= east.Z {
		t.Errorf("under a sky that is red in the east, the east face is %v and the west face %v", east, west)
	}
}

func TestFindings(t *testing.T) {
	t.Parallel()
	for id, keys := range map[string][]string{
		"light-target":   {"target", "nobody"},
		"bad-key-value":  {"light", "40,75"},
		"light-in-solid": {"origin", "100 100 32"},
		"no-lights":      {"classname", "info_null"},
	} {
		m := room()
		m.Add(maptest.Box(64, 64, 0, 128, 128, 64).Detail())
		m.Light(0, 0, 101, 300).Key(keys...)
		if b := bake(t, m, settings.Draft()); !b.said(id) {
			t.Errorf("no %s among %v", id, b.messages)
		}
	}
}

func TestWildKeysGiveAValidFile(t *testing.T) {
	t.Parallel()
	for _, key := range []string{"light", "scale", "fade", "radius", "_anglescale", "_extradist", "_deviance", "_samples", "_color"} {
		for _, value := range []string{"999999999999", "-999999999999", "1e-30"} {
			m := maptest.Room(-64, -64, 0, 64, 64, 128)
			m.Key("_floodlight", value+" 1 1 "+value+" "+value, "_ambient", value)
			m.Light(0, 0, 64, 1e12).Key("spawnflags", "32", "_samples", "2", key, value+" "+value+" 1")
			m.Light(0, 0, 32, 300).Key("spawnflags", "1", key, value)
			if err := bake(t, m, with(settings.Final(), func(o *settings.Light) { o.TexelScale, o.Deluxe = 4, true })).File.Validate(); err != nil {
				t.Errorf("%s %s: %v", key, value, err)
			}
		}
	}
}

func TestAreaAsPoints(t *testing.T) {
	t.Parallel()
	m := room()
	m.Add(maptest.Box(-16, -16, 200, 16, 16, 208, maptest.Caulk).Face(maptest.Bottom, own).Detail())
	lamp := script("q3map_surfacelight 8000\nq3map_backsplash 0 0")
	b := bake(t, m, with(settings.Normal(), func(o *settings.Light) { o.AreaAsPoints = true }), lamp)
	const power = 8000 * 32 * 32 / 4
	near(t, "the floor below", b.floor(0, 0), gray(power/(198*198.0)))
	near(t, "the floor to one side", b.floor(192, 0), gray(power*198*198/((198*198+192*192)*(198*198+192*192.0))))
	near(t, "the grid to one side", colorOf(b.cell(192, 0, 128).Directed), gray(power/(192*192+71*71.0)))
}

func TestCappedValuesAreNamed(t *testing.T) {
	t.Parallel()
	m := room()
	m.Light(0, 0, 128, 300).Key("_samples", "5000")
	if b := bake(t, m, settings.Draft()); !b.said("bad-key-value") {
		t.Errorf("5000 samples give only %v", b.messages)
	}
	m = lampRoom()
	m.Entity("func_group", "_samplesize", "1").Add(maptest.Hump(-200, -200, 10, 200, 200, 60, maptest.Wall))
	if b := bake(t, m, settings.Normal()); !b.said("coarse-lightmap") {
		t.Errorf("a patch 400 texels wide gives only %v", b.messages)
	}
}
