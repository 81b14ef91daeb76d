package surface_test

import (
	"fmt"
	"image/color"
	"testing"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/geom"
	lt "github.com/gobsp/gobsp/internal/testkit/leveltest"
	mt "github.com/gobsp/gobsp/internal/testkit/maptest"
)

// slab builds a room with a slab whose top, at z = 32, has the shader t/top.
func slab(t *testing.T, setup lt.Setup, more ...mt.Shape) *lt.Level {
	t.Helper()
	m := room()
	m.Add(mt.Box(0, 0, 16, 64, 64, 32, "common/nodraw").Face(mt.Top, "t/top")).Add(more...)
	return lt.Build(t, m, setup)
}

func TestBackAndCloneShadersAddCopies(t *testing.T) {
	t.Parallel()
	l := slab(t, script("top", "q3map_backShader textures/test/red\nq3map_cloneShader textures/t/loop", "loop", "q3map_cloneShader textures/t/top"))
	facing := map[string]float64{}
	for _, hit := range l.Drawn(10, 20, 32) {
		facing[hit.Shader] += hit.Facing.Z
	}
	lt.Same(t, "copies", fmt.Sprint(facing), "map[t/loop:1 t/top:1 test/red:-1]")
}

func TestInvertAndOffset(t *testing.T) {
	t.Parallel()
	hit := slab(t, script("top", "q3map_invert\nq3map_offset 4")).One(10, 20, 28)
	lt.Same(t, "facing, normal and cull plane", [3]float64{hit.Facing.Z, hit.Normal.Z, float64(hit.Surface.Vectors[2][2])}, [3]float64{-1, -1, -1})
}

func TestTCGenAndTCMod(t *testing.T) {
	t.Parallel()
	l := slab(t, script("top", "q3map_tcGen vector ( 0.01 0 0 ) ( 0 0 0.02 )\nq3map_tcMod scale 2 1\nq3map_tcMod translate 0.25 0"))
	lt.SameST(t, "coordinates", l.One(10, 20, 32).ST, 0.45, 0.64)
}

func TestGlobalTextureIsNotMovedTowardZero(t *testing.T) {
	t.Parallel()
	lt.Near(t, "plain", slab(t, script("top", "")).One(48, 20, 32).ST[0], 0.5, 0.001)
	lt.Near(t, "global", slab(t, script("top", "q3map_globalTexture")).One(48, 20, 32).ST[0], 1.5, 0.001)
}

func TestARemapChangesOnlyTheName(t *testing.T) {
	t.Parallel()
	l := slab(t, script("top", "q3map_remapShader textures/test/red"))
	hit := l.One(10, 20, 32)
	lt.Same(t, "names", hit.Shader+" "+l.Notes[hit.Number].Shader, "test/red textures/t/top")
}

func TestColorModsAndTheirVolumes(t *testing.T) {
	t.Parallel()
	setup := script("top", "q3map_rgbMod set ( 1 0.5 0 )\nq3map_alphaMod dotproduct ( 0 0 0.8 )",
		"fade", "q3map_alphaMod volume\nq3map_alphaMod scale 0\nsurfaceparm nodraw\nsurfaceparm nonsolid\nsurfaceparm trans")
	l := slab(t, setup, mt.Box(56, -8, 24, 72, 72, 40, "t/fade"))
	lt.Near(t, "green", l.One(0, 20, 32).Color[1], 127.5, 0.6)
	lt.Near(t, "alpha outside the volume", l.One(0, 20, 32).Color[3], 204, 1)
	lt.Near(t, "alpha half way to it", l.One(32, 20, 32).Color[3], 102, 1)
}

func roof(t *testing.T, body string, keys ...string) *lt.Level {
	t.Helper()
	m := room()
	top := func(b mt.Brush) mt.Brush { return b.Face(mt.Top, "t/roof").Detail() }
	m.Entity("func_group", keys...).Add(top(mt.Wedge(-64, 0, 0, 0, 64, 16, mt.East, mt.Caulk)), top(mt.Wedge(0, 0, 0, 64, 64, 16, mt.West, mt.Caulk)))
	return lt.Build(t, m, script("roof", body))
}

func TestShadeAnglesSmoothOnlyGentlerCreases(t *testing.T) {
	t.Parallel()
	ridge := func(l *lt.Level) float64 { return l.One(0.01, 20, 16).Normal.X }
	lt.Near(t, "by shader", ridge(roof(t, "q3map_shadeAngle 30")), 0, 0.001)
	lt.Near(t, "by key", ridge(roof(t, "", "_shadeangle", "30")), 0, 0.001)
	lt.Near(t, "too sharp", ridge(roof(t, "q3map_shadeAngle 25")), 0.2425, 0.001)
}

func TestNonPlanarFacesShareASurface(t *testing.T) {
	t.Parallel()
	lt.Same(t, "plain", len(roof(t, "").Surfaces("t/roof")), 2)
	joined := roof(t, "q3map_nonplanar").Surfaces("t/roof")
	lt.Same(t, "nonplanar", len(joined), 1)
	lt.Same(t, "no cull plane", joined[0].Vectors[2], [3]float32{})
}

func TestAnIndexMapChoosesAndBlendsLayers(t *testing.T) {
	t.Parallel()
	setup := script("ground", "q3map_terrain\nsurfaceparm nodraw", "hill_0", "", "hill_1", "", "hill_0to1", "")
	setup.Files = mt.Files{"maps/hill.png": mt.Image(4, 2, func(x, _ int) color.NRGBA { return color.NRGBA{uint8(x / 2 * 255), 0, 0, 255} })}
	m := room()
	hill := m.Entity("func_group", "alphamap", "maps/hill.png", "layers", "2", "shader", "t/hill", "offsets", "0 4")
	for x := 0.0; x < 192; x += 64 {
		hill.Add(mt.Box(x, 0, 0, x+64, 64, 16, mt.Caulk).Face(mt.Top, "t/ground").Detail())
	}
	l := lt.Build(t, m, setup).Quiet()
	lt.Same(t, "west", l.One(10, 20, 16).Shader, "t/hill_0")
	lt.Same(t, "east, raised", l.One(150, 20, 20).Shader, "t/hill_1")
	blend := l.One(80, 20, 17)
	lt.Same(t, "between", blend.Shader, "t/hill_0to1")
	lt.Near(t, "its alpha", blend.Color[3], 255.0/4, 1)
}

func TestFlaresAreMadeWhenAskedFor(t *testing.T) {
	t.Parallel()
	m, setup := room(), script("lamp", "q3map_flare textures/t/glow\nq3map_lightrgb 2 1 0", "glow", "")
	m.Add(mt.Box(0, 0, 0, 64, 64, 32).Face(mt.Top, "t/lamp"))
	m.Light(-100, 0, 100, 300).Key("_flareshader", "textures/t/glow")
	lt.Same(t, "unasked", len(lt.Build(t, m, setup).Surfaces("t/glow")), 0)
	setup.Options.Flares = true
	flares := lt.Build(t, m, setup).Surfaces("t/glow")
	lt.Same(t, "the lamp's", [2][3]float32{flares[0].Origin, flares[0].Vectors[0]}, [2][3]float32{{32, 32, 34}, {1, 0.5, 0}})
	lt.Same(t, "the light's", flares[1].Origin, [3]float32{-100, 0, 100})
	lt.Same(t, "type", flares[1].Type, bsp.Flare)
}

func TestADecalMarksWhatIsUnderIt(t *testing.T) {
	t.Parallel()
	m := room()
	m.Add(mt.Box(32, -64, 0, 128, 128, 16).Detail())
	m.Entity("_decal", "target", "down").Add(mt.Grid("t/mark", 3, 3, func(i, j int) geom.Vec { return geom.V(float64(32*i), float64(32*j), 64) }))
	m.Point("info_null", 32, 32, 8, "targetname", "down")
	l := lt.Build(t, m, script("mark", "polygonOffset")).Quiet()
	mark := l.Drawn(48, 16, 16)[1]
	lt.Same(t, "on the step", mark.Shader, "t/mark")
	lt.SameST(t, "its place in the decal", mark.ST, 0.75, 0.25)
	lt.Near(t, "faded by depth", mark.Color[3], 255.0*8/56, 1)
	lt.Same(t, "the floor is beyond the target", len(l.Drawn(16, 16, 0)), 1)
	lt.Same(t, "the patch itself", len(l.Drawn(16, 16, 64)), 0)
}

func TestAnInvertedWallIsStillDrawn(t *testing.T) {
	t.Parallel()
	m := room()
	m.Add(mt.Box(0, 0, 16, 64, 64, 32, "t/inverted"))
	lt.Same(t, "facing", lt.Build(t, m, script("inverted", "q3map_invert")).One(10, 20, 32).Facing.Z, -1)
}

func TestACelShaderOutlinesWhatIsOpaque(t *testing.T) {
	t.Parallel()
	m := room()
	m.Key("_celshader", "t/ink")
	m.Entity("func_group").Add(mt.Box(0, 0, 16, 64, 64, 32), mt.Box(100, 0, 16, 164, 64, 32, mt.Glass))
	m.Entity("func_group", "_celshader", "t/pencil").Add(mt.Box(-64, 0, 16, 0, 64, 32))
	const outline = "q3map_invert\nq3map_offset -2\nsurfaceparm nolightmap\nsurfaceparm trans\nsurfaceparm nonsolid"
	l := lt.Build(t, m, script("ink", outline, "pencil", outline)).Quiet()
	ink := l.One(10, 20, 34)
	lt.Same(t, "the world's outline", fmt.Sprint(ink.Shader, " ", ink.Facing.Z), "t/ink -1")
	lt.Same(t, "the surface itself", l.One(10, 20, 32).Shader, mt.Wall)
	lt.Same(t, "a group's own outline", l.One(-10, 20, 34).Shader, "t/pencil")
	lt.Same(t, "outlines of glass", len(l.Drawn(110, 20, 34)), 0)
}

func TestAnOffsetOutOfTheWorldNamesItsScript(t *testing.T) {
	t.Parallel()
	m := room()
	m.Add(mt.Hump(0, 0, 8, 64, 64, 40, "t/far"))
	lt.Refuse(t, m, script("far", "q3map_offset 100000")).Says("out-of-bounds", "more.shader:1", "textures/t/far")
}
