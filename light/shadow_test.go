package light_test

import (
	"fmt"
	"testing"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/settings"
	"github.com/gobsp/gobsp/internal/testkit/maptest"
)

func slab(shader string) maptest.Brush { return maptest.Box(-64, -64, 128, 64, 64, 136, shader) }

func TestWhatCastsAShadow(t *testing.T) {
	t.Parallel()
	world := func(shape maptest.Shape) func(*maptest.Map) { return func(m *maptest.Map) { m.Add(shape) } }
	owned := func(class string, keys ...string) func(*maptest.Map) {
		return func(m *maptest.Map) { m.Entity(class, keys...).Add(slab(maptest.Wall).Detail()) }
	}
	for _, c := range []struct {
		name  string
		build func(*maptest.Map)
		want  geom.Vec
	}{
		{"structure", world(slab(maptest.Wall)), gray(0)},
		{"detail", world(slab(maptest.Wall).Detail()), gray(0)},
		{"structural caulk", world(slab(maptest.Caulk)), gray(0)},
		{"detail caulk", world(slab(maptest.Caulk).Detail()), gray(100)},
		{"glass", world(slab(maptest.Glass)), gray(100)},
		{"stained glass", world(slab(maptest.Stained)), geom.V(100, 0, 0)},
		{"a patch", world(maptest.Hump(-64, -64, 128, 64, 64, 160, maptest.Wall)), gray(0)},
		{"a door", owned("func_door"), gray(100)},
		{"a door that casts", owned("func_door", "_castshadows", "1"), gray(0)},
		{"a group that does not", owned("func_group", "_cs", "0"), gray(100)},
		{"a private group", owned("func_group", "_cs", "-2"), gray(100)},
		{"a model", func(m *maptest.Map) { m.Point("misc_model", 0, 0, 64, "model", maptest.BoxMD3, "modelscale", "4") }, gray(0)},
	} {
		t.Run(c.name, func(t *testing.T) {
			m := underSky(maptest.Sun)
			c.build(m)
			b := bake(t, m, settings.Normal())
			near(t, "beneath it", b.floor(0, 0), c.want)
			near(t, "beside it", b.floor(128, 0), gray(100))
		})
	}
}

func TestPatchShadowsCanBeTurnedOff(t *testing.T) {
	t.Parallel()
	m := underSky(maptest.Sun)
	m.Add(maptest.Hump(-64, -64, 128, 64, 64, 160, maptest.Wall))
	near(t, "the floor", bake(t, m, with(settings.Normal(), func(o *settings.Light) { o.PatchShadows = false })).floor(0, 0), gray(100))
}

func TestReceiveGroups(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		cast, receive string
		want          float64
	}{{"1", "0", 100}, {"1", "2", 0}, {"2", "2", 0}, {"3", "2", 100}, {"1", "-2", 100}, {"-2", "-2", 0}} {
		m := underSky(maptest.Sun)
		m.Entity("func_group", "_cs", c.cast).Add(slab(maptest.Wall).Detail())
		m.Entity("func_group", "_rs", c.receive).Add(maptest.Box(-32, -32, 0, 32, 32, 8).Detail())
		near(t, fmt.Sprint(c), bake(t, m, settings.Normal()).look(geom.V(0, 0, 64), geom.V(0, 0, -1)), gray(c.want))
	}
}

func TestAlphaShadow(t *testing.T) {
	t.Parallel()
	m := underSky(maptest.Sun)
	m.Add(maptest.Hump(-128, -128, 128, 128, 128, 128, maptest.Grate))
	b := bake(t, m, settings.Normal())
	near(t, "under the opaque half", b.floor(-64, 0), gray(0))
	near(t, "under the clear half", b.floor(64, 0), gray(100))
}

func TestAThinWallHoldsLightBack(t *testing.T) {
	t.Parallel()
	presets := map[string]settings.Light{"draft": settings.Draft(), "normal": settings.Normal(), "final": settings.Final(),
		"filtered": with(settings.Normal(), func(o *settings.Light) { o.Filter = true })}
	for _, x := range []float64{128, 131, 135, 142} {
		wall := maptest.Box(x, -256, 0, x+2, 256, 256)
		for kind, wall := range map[string]maptest.Brush{"structural": wall, "detail": wall.Detail()} {
			m := room(maptest.White)
			m.Add(wall)
			m.Spawn(200, 0, 32)
			m.Light(0, 0, 128, 1000)
			for preset, options := range presets {
				b := bake(t, m, options)
				for behind := x + 2.5; behind < x+32; behind += 4 {
					if got := b.floor(behind, 3); got.X > 2 {
						t.Errorf("%s, %s wall at %v: the floor at %v has %.1f", preset, kind, x, behind, got.X)
					}
				}
				if got := b.floor(x-80, 3); got.X < 100 {
					t.Errorf("%s, %s wall at %v: the lit side has %.1f", preset, kind, x, got.X)
				}
			}
		}
	}
}

func TestNoBlackEdgeAtTheFootOfThings(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		shape maptest.Shape
		foot  geom.Vec
	}{
		"a brush":        {maptest.Box(-37, -37, 0, 37, 37, 64).Detail(), geom.V(37.5, 0, 0)},
		"a turned brush": {maptest.Box(-37, -37, 0, 37, 37, 64).Moved(45, geom.Vec{}).Detail(), geom.V(27, 27, 0)},
		"a capped tube":  {maptest.Group{maptest.Cylinder(0, 0, 0, 64, 37, maptest.Wall), maptest.Box(-35, -12, 56, 35, 12, 64).Detail()}, geom.V(38, 0, 0)},
	} {
		m := underSky(maptest.Sun)
		m.Add(c.shape)
		near(t, "the floor beside "+name, bake(t, m, settings.Normal()).floor(c.foot.X, c.foot.Y), gray(100))
	}
}

func TestAntialiasedShadows(t *testing.T) {
	t.Parallel()
	// Each edge leaves a third of one texel in the sun, and some fall between two blocks of texels.
	for x := 0.0; x < 160; x += 16 {
		m := underSky(maptest.Sun)
		m.Add(maptest.Box(-256, -256, 128, x+3, 256, 136).Detail())
		near(t, "the texel on the edge", bake(t, m, with(settings.Normal(), func(o *settings.Light) { o.Samples = 3 })).floor(x, 0), gray(100.0/3))
	}
}

func TestFilterSoftensAShadow(t *testing.T) {
	t.Parallel()
	m := underSky(maptest.Sun)
	m.Add(maptest.Box(-256, -256, 128, 8, 256, 136).Detail())
	b := bake(t, m, with(settings.Normal(), func(o *settings.Light) { o.Filter = true }))
	near(t, "the last dark texel", b.floor(0, 0), gray(25))
	near(t, "the first bright one", b.floor(16, 0), gray(75))
}

func TestModelsAreLitByVertex(t *testing.T) {
	t.Parallel()
	m := underSky(maptest.Sun)
	m.Point("misc_model", 0, 0, 0, "model", maptest.BoxOBJ)
	m.Point("misc_model", 128, 0, 0, "model", maptest.BoxOBJ, "spawnflags", "4")
	b := bake(t, m, settings.Normal())
	for x, mapped := range map[float64]bool{0: false, 128: true} {
		from, down := geom.V(x, 1, 64), geom.V(0, 0, -1)
		if surface, _ := b.seen(from, down); (surface.Lightmap != bsp.VertexLit) != mapped {
			t.Errorf("the model at %v has lightmap %d", x, surface.Lightmap)
		}
		near(t, "its top", b.look(from, down), gray(100))
	}
}

func TestAnInlineModelIsLitWhereItStands(t *testing.T) {
	t.Parallel()
	m := room()
	m.Light(128, 128, 165, 300)
	m.Entity("func_rotating").Add(maptest.Box(96, 96, 48, 160, 160, 64), maptest.Box(120, 120, 48, 136, 136, 64, "common/origin"))
	// The file has its vertices about its origin.
	near(t, "its top", bake(t, m, settings.Normal()).look(geom.V(0, 0, 32), geom.V(0, 0, -1)), gray(225))
}

func TestShadeAngleSmoothsACrease(t *testing.T) {
	t.Parallel()
	m := room()
	m.Add(maptest.Wedge(-128, -64, 0, 0, 64, 32, maptest.East, maptest.Wall), maptest.Wedge(0, -64, 0, 128, 64, 32, maptest.West, maptest.Wall))
	m.Light(-200, 0, 128, 600)
	step := func(degrees float64) float64 {
		b := bake(t, m, with(settings.Normal(), func(o *settings.Light) { o.ShadeAngle = degrees }))
		return b.look(geom.V(-0.1, 0, 64), geom.V(0, 0, -1)).X - b.look(geom.V(0.1, 0, 64), geom.V(0, 0, -1)).X
	}
	if sharp, smooth := step(0), step(45); sharp < 20 || smooth > 1.5 || smooth < -1.5 {
		t.Errorf("the step at the ridge is %.1f when sharp and %.1f when smooth", sharp, smooth)
	}
}

func TestNoBlotchAtTheCornerOfAShadow(t *testing.T) {
	t.Parallel()
	m := room()
	m.Add(maptest.Box(224, -104, 0, 256, 104, 200).Detail())
	m.Light(0, 0, 201, 1000)
	b := bake(t, m, settings.Normal())
	near(t, "the wall above the corner", b.look(geom.V(200, 96, 208), geom.Axis(0)), gray(pointLaw(255, 96)/0.3))
}

func TestAFilterRadiusSoftensOneLightsShadows(t *testing.T) {
	t.Parallel()
	edge := func(radius string) float64 {
		m := room()
		m.Add(maptest.Box(-256, -256, 64, 6, 256, 68).Detail())
		m.Light(6, 0, 151, 300).Key("_filterradius", radius)
		return bake(t, m, settings.Normal()).floor(0, 0).X
	}
	if hard, soft := edge("0"), edge("16"); hard != 0 || soft < 15 || soft > 50 {
		t.Errorf("just inside the shadow the floor has %.1f when hard and %.1f when soft", hard, soft)
	}
}

func TestAFilterRadiusSetsTheWidthOfTheBlur(t *testing.T) {
	t.Parallel()
	// A roof's edge lies over X = 8, under a sun from straight above.
	at := func(radius string, x float64) float64 {
		m := room(maptest.Wall, maptest.Wall, maptest.Wall, maptest.Wall, maptest.Wall, own)
		m.Add(maptest.Box(-256, -256, 200, 8, 256, 208).Detail())
		sky := script("surfaceparm sky\nq3map_lightmapfilterradius 0 " + radius + "\nq3map_sun 1 1 1 160 0 90")
		return bake(t, m, settings.Normal(), sky).floor(x, 0).X
	}
	near(t, "one texel in, radius 20", gray(at("20", 0)), gray(40))
	near(t, "two texels in, radius 20", gray(at("20", -16)), gray(0))
	near(t, "two texels in, radius 64", gray(at("64", -16)), gray(160*2.5/8))
	near(t, "five texels in, radius 64", gray(at("64", -64)), gray(0))
}

func TestCollisionDoesNotDarkenAThinModel(t *testing.T) {
	t.Parallel()
	top := func(flags string) geom.Vec {
		m := room()
		m.Point("misc_model", 0, 0, 64, "model", maptest.BoxOBJ, "modelscale_vec", "4 8 0.03125", "spawnflags", flags)
		m.Light(0, 0, 200, 300)
		return bake(t, m, settings.Normal()).look(geom.V(10, 5, 80), geom.V(0, 0, -1))
	}
	near(t, "the plain model", top("4"), gray(121))
	near(t, "the solid model", top("6"), top("4"))
}
