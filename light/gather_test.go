package light_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/settings"
	"github.com/gobsp/gobsp/internal/testkit/maptest"
)

// reflectance is the share of its light that a white surface gives off again.
const reflectance = 500 * 0.375 * 0.75 / 255

// In a closed box that is evenly lit, each bounce adds the last one's light times the reflectance. The box is so
// small that the cut-off drops next to nothing, so the law holds on the default path too.
func TestClosedBoxAfterManyBounces(t *testing.T) {
	t.Parallel()
	for shader, albedo := range map[string]geom.Vec{maptest.White: gray(1), maptest.Wall: gray(128.0 / 255), maptest.Red: geom.V(1, 0, 0)} {
		m := maptest.Room(-128, -128, 0, 128, 128, 256, shader)
		m.Key("_ambient", "100")
		for _, bounces := range []int{1, 2, 40} {
			var want geom.Vec
			for axis := range 3 {
				r := reflectance * albedo.At(axis)
				want = want.With(axis, 100*(1-math.Pow(r, float64(bounces+1)))/(1-r))
			}
			for _, exact := range []bool{false, true} {
				b := bake(t, m, with(settings.Draft(), func(o *settings.Light) { o.Bounces, o.ExactArea = bounces, exact }))
				name := fmt.Sprintf("%s, %d bounces, exact %v", shader, bounces, exact)
				near(t, name+": the middle", b.floor(0, 0), want)
				near(t, name+": a corner", b.floor(122, 122), want)
			}
		}
	}
}

// The cut-off takes the bounce out of a large room, as it does in q3map2 -fast, whose levels these are.
func TestBounceFadesInLargeRooms(t *testing.T) {
	t.Parallel()
	for side, want := range map[float64]float64{512: 110, 1024: 88, 2048: 50, 4096: 50} {
		m := maptest.Room(-side/2, -side/2, 0, side/2, side/2, side, maptest.White)
		m.Key("_ambient", "50", "_lightmapscale", fmt.Sprint(side/256))
		options := with(settings.Normal(), func(o *settings.Light) { o.Bounces, o.NoGrid = 8, true })
		near(t, fmt.Sprint("a cube of ", side), bake(t, m, options).floor(0, 0), gray(want))
		options.ExactArea = true
		near(t, fmt.Sprint("without the cut-off, a cube of ", side), bake(t, m, options).floor(0, 0), gray(50*(1-math.Pow(reflectance, 9))/(1-reflectance)))
	}
}

func sunlitRedFloor() *maptest.Map {
	return room(maptest.White, maptest.Sun, maptest.Sun, maptest.Sun, maptest.Red, maptest.Sun)
}

func TestBounceCarriesTheColourOfTheFloor(t *testing.T) {
	t.Parallel()
	// The form factor of a rectangle from a surface at right angles to it, over one corner, twice.
	const wide, deep, high = 128.0, 256.0, 64.0
	slant := math.Hypot(deep, high)
	factor := 2 * (math.Atan(wide/high) - high/slant*math.Atan(wide/slant)) / (2 * math.Pi)
	m := maptest.Room(-wide, -wide, 0, wide, wide, 128, maptest.White, maptest.Sun, maptest.Sun, maptest.Sun, maptest.Red, maptest.Sun)
	for _, exact := range []bool{false, true} {
		b := bake(t, m, with(settings.Normal(), func(o *settings.Light) { o.Bounces, o.ExactArea = 1, exact }))
		near(t, fmt.Sprint("the wall, exact ", exact), b.look(geom.V(0, 0, high), geom.V(-1, 0, 0)), geom.V(100*reflectance*factor, 0, 0))
	}
}

func TestBounceReachesTheGridOnlyIfAsked(t *testing.T) {
	t.Parallel()
	for _, asked := range []bool{false, true} {
		cell := bake(t, sunlitRedFloor(), with(settings.Draft(), func(o *settings.Light) { o.Bounces, o.BounceGrid = 1, asked })).cell(0, 0, 128)
		if red := cell.Ambient[0] > cell.Ambient[2]+5; red != asked {
			t.Errorf("asked %v: the ambient light is %v", asked, cell.Ambient)
		}
	}
}

func TestDirtDarkensCorners(t *testing.T) {
	t.Parallel()
	options := with(settings.Normal(), func(o *settings.Light) { o.Dirty = true })
	m := room()
	m.Key("_ambient", "100")
	b := bake(t, m, options)
	near(t, "the open floor", b.floor(0, 0), gray(100))
	if wall, corner := b.floor(255, 0).X, b.floor(255, 255).X; wall > 70 || wall < 50 || corner > wall-10 {
		t.Errorf("the floor has %.1f at a wall and %.1f in a corner", wall, corner)
	}
	m = room(own)
	m.Key("_ambient", "100")
	near(t, "a corner with q3map_nodirty", bake(t, m, options, script("q3map_nodirty")).floor(255, 255), gray(100))
}

func TestFloodLightGrowsWithOpenness(t *testing.T) {
	t.Parallel()
	m := room()
	m.Key("_floodlight", "1 0.5 0 128 80")
	m.Add(maptest.Box(-256, -256, 32, -64, 256, 48).Detail())
	b := bake(t, m, settings.Normal())
	near(t, "the open floor", b.floor(96, 0), geom.V(80, 40, 0))
	if low := b.floor(-160, 0).X; low > 45 || low < 20 {
		t.Errorf("under a low roof the floor has %.1f", low)
	}
	if cell := b.cell(64, 0, 128); cell.Ambient[0] < 20 || cell.Directed[0] < 80 || cell.Polar != 0 {
		t.Errorf("the grid has %+v", cell)
	}
	near(t, "a shader's flood", bake(t, room(own), settings.Normal(), script("q3map_floodlight 0 0 1 64 50 1")).floor(0, 0), geom.V(0, 0, 50))
}

func TestAVertexOnAPatchIsNotAllDirt(t *testing.T) {
	t.Parallel()
	m := room()
	m.Key("_ambient", "100")
	m.Add(maptest.Box(0, -32, 0, 64, 32, 8, own), maptest.Grid(maptest.Wall, 3, 3, func(i, j int) geom.Vec { return geom.V(0, float64(64*i-64), float64(32*j)) }))
	b := bake(t, m, with(settings.Normal(), func(o *settings.Light) { o.Dirty = true }), script("surfaceparm nolightmap"))
	if got := b.look(geom.V(1, 0, 32), geom.V(0, 0, -1)).X; got < 50 {
		t.Errorf("the edge that touches the patch has %.1f", got)
	}
}

// lowClutter has things so near the floor and so small that they fit between two gather nodes.
func lowClutter(seed uint64) *maptest.Map {
	random := rand.New(rand.NewPCG(seed, 2))
	m := maptest.Room(-250, -263, -7, 259, 251, 201, maptest.White)
	for range 12 {
		x, y, size, gap := float64(random.IntN(400)-220), float64(random.IntN(400)-220), float64(8+random.IntN(50)), float64(random.IntN(3)*6)
		m.Add(maptest.Box(x, y, gap-7, x+size, y+size, gap+float64(random.IntN(60)), maptest.White).Detail())
	}
	m.Light(10, 20, 150, 200)
	return m
}

func TestGatherNodesAgreeWithEveryTexelAtTheWorstPoint(t *testing.T) {
	t.Parallel()
	for name, options := range map[string]settings.Light{
		"dirt":   with(settings.Normal(), func(o *settings.Light) { o.Dirty = true }),
		"flood":  with(settings.Normal(), func(o *settings.Light) { o.FloodLight = true }),
		"bounce": with(settings.Normal(), func(o *settings.Light) { o.Bounces = 2 }),
	} {
		for seed := range uint64(3) {
			m := lowClutter(seed)
			fast, plain := bake(t, m, options), bake(t, m, with(options, func(o *settings.Light) { o.GatherEveryTexel = true }))
			if where, worst, want := worstOnFloor(fast, plain); worst > 8 {
				t.Errorf("%s, seed %d: at %v the light is %.1f off the %.1f of the plain way", name, seed, where, worst, want)
			}
		}
	}
}

// The dome gives the open floor about 190 levels.
func TestSkyDomeAgreesWithEveryTexelAtTheWorstPoint(t *testing.T) {
	t.Parallel()
	sky := script("surfaceparm sky\nsurfaceparm nolightmap\nq3map_skylight 300 5")
	for seed := range uint64(3) {
		m := lowClutter(seed)
		m.Add(maptest.Box(-250, -263, 190, 259, 251, 201, own))
		fast := bake(t, m, settings.Normal(), sky)
		plain := bake(t, m, with(settings.Normal(), func(o *settings.Light) { o.GatherEveryTexel = true }), sky)
		if where, off, want := worstOnFloor(fast, plain); off > 20 || off == 0 {
			t.Errorf("seed %d: at %v the light is %.1f off the %.1f of the plain way", seed, where, off, want)
		}
	}
}

// worstOnFloor finds the largest difference between two bakes of a lowClutter.
func worstOnFloor(fast, plain *baked) (where geom.Vec, worst, want float64) {
	for x := -245.0; x < 255; x += 8 {
		for y := -260.0; y < 250; y += 8 {
			from, down := geom.V(x, y, -6.5), geom.V(0, 0, -1)
			right := plain.look(from, down).X
			if off := math.Abs(fast.look(from, down).X - right); off > worst {
				worst, where, want = off, from, right
			}
		}
	}
	return where, worst, want
}

func TestDirtDepthLeavesBounceAlone(t *testing.T) {
	t.Parallel()
	m := maptest.Room(-2048, -2048, -9, 2048, 2048, 247, maptest.White)
	m.Key("_ambient", "50", "_lightmapscale", "8", "gridsize", "512 512 512")
	pages := func(dirt bool, depth float64) []bsp.Lightmap {
		return bake(t, m, with(settings.Normal(), func(o *settings.Light) {
			o.Bounces, o.Dirty, o.DirtScale, o.DirtDepth = 2, dirt, 0, depth
		})).File.Lightmaps
	}
	want := pages(false, 128)
	if !slices.Equal(pages(false, 8000), want) || !slices.Equal(pages(true, 8000), want) {
		t.Error("the depth of dirt that darkens nothing changes the lightmaps")
	}
}
