package surface_test

import (
	"slices"
	"testing"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/geom"
	lt "github.com/gobsp/gobsp/internal/testkit/leveltest"
	mt "github.com/gobsp/gobsp/internal/testkit/maptest"
)

func room() *mt.Map { return mt.Room(-256, -256, 0, 256, 256, 256) }

// script defines the shader t/NAME for each name and body in turn, with the image of mt.Wall.
func script(namesAndBodies ...string) lt.Setup {
	var setup lt.Setup
	for pair := range slices.Chunk(namesAndBodies, 2) {
		setup.Script += "textures/t/" + pair[0] + "\n{\nqer_editorimage textures/test/wall\n" + pair[1] + "\n{\nmap textures/test/wall\n}\n}\n"
	}
	return setup
}

func TestCoplanarFacesMergeOnlyWithTheSameMapping(t *testing.T) {
	t.Parallel()
	for offset, want := range map[float64]int{0: 2, 64: 2, 5: 4} {
		m := room()
		for i := range 4 {
			x := float64(32 * i)
			m.Add(mt.Box(x, 0, 0, x+32, 64, 8, mt.Caulk).Face(mt.Top, mt.Red).Texture(offset*float64(i/2), 0, 0, 1, 1).Detail())
		}
		l := lt.Build(t, m)
		lt.Same(t, "triangles", l.Triangles(mt.Red), want)
		lt.SameST(t, "the texture", l.One(100, 16, 8).ST, (100+offset)/64, -0.25)
	}
}

func TestAConcaveMergeCoversOnlyItsFaces(t *testing.T) {
	t.Parallel()
	m := room()
	for _, at := range [][2]float64{{0, 0}, {32, 0}, {64, 0}, {0, 32}, {64, 32}, {0, 64}, {32, 64}, {64, 64}} {
		m.Add(mt.Box(at[0], at[1], 0, at[0]+32, at[1]+32, 8, mt.Caulk).Face(mt.Top, mt.Red).Detail())
	}
	l := lt.Build(t, m)
	for x := 3.0; x < 96; x += 10 {
		for y := 5.0; y < 96; y += 10 {
			lt.Same(t, "drawn", len(l.Drawn(x, y, 8)) == 1, x < 32 || x > 64 || y < 32 || y > 64)
		}
	}
	lt.Same(t, "fewer triangles than tiles have", l.Triangles(mt.Red) <= 12, true)
}

func TestEmittersKeepTheirOwnTriangles(t *testing.T) {
	t.Parallel()
	m := room()
	m.Add(mt.Box(0, 0, 0, 32, 64, 8, mt.Caulk).Face(mt.Top, mt.Lamp).Detail(), mt.Box(32, 0, 0, 64, 64, 8, mt.Caulk).Face(mt.Top, mt.Lamp).Detail())
	lt.Same(t, "triangles", lt.Build(t, m).Triangles(mt.Lamp), 4)
}

func TestHiddenFacesAreDropped(t *testing.T) {
	t.Parallel()
	m := room()
	m.Add(mt.Box(0, 0, 0, 64, 64, 32, mt.Red).Detail(), mt.Box(-8, -8, 32, 30, 72, 48).Detail(), mt.Box(30, -8, 32, 72, 72, 48).Detail())
	m.Add(mt.Box(-128, 0, 0, -64, 64, 32, mt.Red).Detail(), mt.Box(-136, -8, 32, -56, 72, 48, mt.Caulk).Detail())
	l := lt.Build(t, m)
	isRed := func(h lt.Hit) bool { return h.Shader == mt.Red }
	lt.Same(t, "on the floor", slices.ContainsFunc(l.Drawn(10, 10, 0), isRed), false)
	lt.Same(t, "under two brushes", slices.ContainsFunc(l.Drawn(10, 10, 32), isRed), false)
	lt.Same(t, "under caulk, which shows it", l.One(-100, 10, 32).Shader, mt.Red)
}

func TestOneOfTwoEqualFacesStays(t *testing.T) {
	t.Parallel()
	m := room()
	m.Add(mt.Box(0, 0, 0, 64, 64, 32, mt.Red).Detail(), mt.Box(0, 0, 0, 64, 64, 32, mt.White).Detail())
	m.Add(mt.Box(8, 8, 0, 24, 24, 32, "common/nodraw").Face(mt.Top, "t/stain"))
	l := lt.Build(t, m, script("stain", "polygonOffset"))
	lt.Same(t, "the first", l.One(40, 40, 32).Shader, mt.Red)
	lt.Same(t, "a stain on it", len(l.Drawn(10, 12, 32)), 2)
}

func TestCornersOnAnEdgeBecomeItsPoints(t *testing.T) {
	t.Parallel()
	m := room()
	m.Add(mt.Box(0, 0, 0, 64, 64, 8, mt.Caulk).Face(mt.Top, mt.Red).Detail(), mt.Box(64, 16, 0, 96, 48, 8, mt.Caulk).Face(mt.Top, mt.White).Detail())
	m.Add(mt.Box(-128, 0, 0, -64, 64, 8, mt.Caulk).Face(mt.Top, "t/loose").Detail(), mt.Box(-64, 16, 0, -32, 48, 8, mt.Caulk).Face(mt.Top, mt.White).Detail())
	l := lt.Build(t, m, script("loose", "q3map_notjunc"))
	lt.Same(t, "vertices", l.One(10, 20, 8).Surface.Vertices.Count, 6)
	lt.Same(t, "with q3map_notjunc", l.One(-100, 20, 8).Surface.Vertices.Count, 4)
}

func TestAFaceWithTooManyPointsIsSplit(t *testing.T) {
	t.Parallel()
	m := room()
	m.Add(mt.Box(-200, 0, 0, 200, 64, 8, mt.Caulk).Face(mt.Top, mt.Red).Detail())
	for x := -200.0; x < 200; x += 8 {
		m.Add(mt.Box(x, 64, 0, x+4, 72, 8, mt.Caulk).Face(mt.Top, mt.White).Detail())
	}
	l := lt.Build(t, m)
	lt.Same(t, "triangles", l.Triangles(mt.Red), 4+99-2)
	lt.Same(t, "several surfaces", len(l.Surfaces(mt.Red)) > 1, true)
}

func TestTessSizeCutsAlongItsGrid(t *testing.T) {
	t.Parallel()
	m := room()
	m.Add(mt.Box(-64, -64, 0, 64, 32, 32, "common/nodraw").Face(mt.Top, "t/waves"))
	lt.Same(t, "triangles", lt.Build(t, m, script("waves", "tessSize 32\nsurfaceparm water")).Triangles("t/waves"), 4*3*2)
}

func TestAnAutospriteStaysAQuad(t *testing.T) {
	t.Parallel()
	m := room()
	m.Add(mt.Box(0, 0, -8, 16, 8, 64, "common/nodraw").Face(mt.South, "t/flame"), mt.Box(16, 0, 0, 32, 8, 32).Detail())
	flame := lt.Build(t, m, script("flame", "deformVertexes autosprite2\nsurfaceparm trans")).One(8, 0, -4)
	lt.Same(t, "vertices and indices", [2]int32{flame.Surface.Vertices.Count, flame.Surface.Indices.Count}, [2]int32{4, 6})
	lt.Same(t, "facing", flame.Facing, geom.V(0, -1, 0))
}

func TestAMirrorNeedsItsEntity(t *testing.T) {
	t.Parallel()
	m := room()
	m.Add(mt.Box(200, -64, 0, 256, 64, 128).Face(mt.West, "t/mirror"))
	lt.Build(t, m, script("mirror", "portal")).Says("mirror-without-entity", "200 0 64")
	m.Point("misc_portal_surface", 180, 0, 64)
	lt.Same(t, "its plane", lt.Build(t, m, script("mirror", "portal")).Quiet().One(200, 9, 64).Surface.Vectors[2], [3]float32{-1, 0, 0})
}

func TestSurfacesAreCutAtFog(t *testing.T) {
	t.Parallel()
	m := room()
	m.Add(mt.Box(-256, -256, 0, 256, 256, 64, mt.Fog), mt.Cylinder(0, 0, 0, 200, 32, mt.Red), mt.Hump(64, 64, 0, 192, 192, 128, mt.White))
	m.Entity("func_static").Add(mt.Box(-100, 0, 8, -90, 10, 18))
	l := lt.Build(t, m).Quiet()
	lt.Same(t, "the fog's side", l.File.Fogs[0].VisibleSide, 5)
	lt.Same(t, "its top is drawn both ways", len(l.Drawn(-200, 100, 64)), 2)
	for what, at := range map[string][3]float64{"a wall": {256, 9, 60}, "a tube": {32, 0, 60}, "an entity": {-95, 3, 18}} {
		lt.Same(t, what+" in the fog", l.One(at[0], at[1], at[2]).Surface.Fog, 0)
	}
	lt.Same(t, "the wall above", l.One(256, 9, 70).Surface.Fog, -1)
	lt.Same(t, "the tube above", l.One(32, 0, 70).Surface.Fog, -1)
	lt.Same(t, "the hump keeps its shape", l.One(128, 100, 128).Shader, mt.White)
}

func TestTheWorldCanBeFoggedWhole(t *testing.T) {
	t.Parallel()
	m := room()
	m.Key("_fog", "textures/test/fog")
	l := lt.Build(t, m).Quiet()
	lt.Same(t, "the ceiling", l.One(9, 0, 256).Surface.Fog, 0)
	lt.Same(t, "no surface to look through", l.File.Fogs[0].VisibleSide, -1)
	lt.Same(t, "contents", l.Contents(0, 0, 128), bsp.ContentsFog)
}

func TestASharedEdgeNeedsNoPointsUnlessACrackWouldShow(t *testing.T) {
	t.Parallel()
	tile := func(x0, y0, x1, y1 float64, shader string) mt.Brush {
		return mt.Box(x0, y0, 0, x1, y1, 8, mt.Caulk).Face(mt.Top, shader).Detail()
	}
	screen := mt.Box(64, 16, 8, 72, 48, 40, mt.Caulk).Face(mt.West, mt.Wall).Detail()
	ledge := mt.Box(0, 0, 0, 64, 64, 8, mt.Caulk).Face(mt.Top, mt.Red).Face(mt.East, mt.White).Detail()
	// The tile under this block shows on both sides of it, and is drawn only when one of those sides is in view.
	block := mt.Box(64, 16, 8, 128, 48, 256, mt.Caulk).Face(mt.West, mt.Wall)
	oneWay := mt.Box(64, 0, 8, 72, 64, 40, "t/unseen").Face(mt.West, mt.White).Detail()
	for what, c := range map[string]struct {
		brushes []mt.Shape
		want    int
	}{
		"a structural block on a flat seam": {[]mt.Shape{tile(0, 0, 64, 64, mt.Red), tile(64, 0, 128, 64, mt.White), block}, 4},
		"a tile behind a one-way wall":      {[]mt.Shape{tile(0, 0, 64, 64, mt.Red), oneWay, tile(64, 16, 96, 48, mt.White)}, 4},
		"a screen on a flat seam":           {[]mt.Shape{tile(0, 0, 64, 64, mt.Red), tile(64, 0, 128, 64, mt.White), screen}, 2},
		"a screen on a seam of glass":       {[]mt.Shape{tile(0, 0, 64, 64, mt.Red), tile(64, 0, 128, 64, "t/glass"), screen}, 4},
		"a screen on a free edge":           {[]mt.Shape{tile(0, 0, 64, 64, mt.Red), screen}, 4},
		"a tile beside a ledge":             {[]mt.Shape{ledge, tile(64, 16, 96, 48, mt.White)}, 4},
		"a tile at the foot of a wall": {[]mt.Shape{
			tile(0, 0, 64, 64, mt.Red), mt.Box(64, 0, 8, 72, 64, 40, mt.Caulk).Face(mt.West, mt.White).Detail(), tile(64, 16, 96, 48, mt.White),
		}, 2},
		"a corner where two merged tiles met": {[]mt.Shape{
			tile(0, 0, 64, 16, mt.Red), tile(0, 16, 64, 64, mt.Red), mt.Box(64, 16, 8, 72, 48, 40, mt.Caulk).Face(mt.South, mt.Wall).Detail(),
		}, 3},
		"a corner against a free edge": {[]mt.Shape{tile(0, 0, 64, 64, mt.Red), mt.Box(64, 16, 8, 72, 48, 40, mt.Caulk).Face(mt.South, mt.Wall).Detail()}, 3},
	} {
		m := room()
		m.Add(c.brushes...)
		lt.Same(t, what, lt.Build(t, m, script("glass", "surfaceparm trans", "unseen", "surfaceparm trans\nsurfaceparm nodraw")).Triangles(mt.Red), c.want)
	}
}

func TestAThinTrimMergesRoundACorner(t *testing.T) {
	t.Parallel()
	m := room()
	for at := 0.0; at < 128; at += 32 {
		m.Add(mt.Box(at, 0, 0, at+32, 8, 8, mt.Caulk).Face(mt.Top, mt.Red).Detail(), mt.Box(0, at+8, 0, 8, at+40, 8, mt.Caulk).Face(mt.Top, mt.Red).Detail())
	}
	lt.Same(t, "the triangles of an outline with six corners", lt.Build(t, m).Triangles(mt.Red), 4)
}
