package light_test

import (
	"fmt"
	"image/color"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/handover"
	"github.com/gobsp/gobsp/internal/par"
	"github.com/gobsp/gobsp/internal/query"
	"github.com/gobsp/gobsp/internal/settings"
	"github.com/gobsp/gobsp/internal/testkit/maptest"
)

// bakeFor lights a map with Quake III's settings, but in a game's format.
func bakeFor(t *testing.T, profile string, m *maptest.Map, options settings.Light, files ...maptest.Files) *baked {
	t.Helper()
	in := inputFor(t, profile, m.Parsed(), maptest.Assets(files...))
	if options.PageSize == bsp.LightmapSize {
		options.PageSize = in.File.Format.PageSize()
	}
	b := bakeInput(t, in, options, par.Pool{})
	if err := b.File.Validate(); err != nil {
		t.Fatal(err)
	}
	return b
}

// stylesAt returns the stored light of each style on the first surface along a line, in any format.
func (b *baked) stylesAt(from, way geom.Vec) map[uint8]geom.Vec {
	b.t.Helper()
	read := func(level *baked) (geom.Vec, int32, [2]float64) {
		s, point := level.seen(from, way)
		index := int32(slices.IndexFunc(level.File.Surfaces, func(other bsp.Surface) bool { return other.Vertices == s.Vertices }))
		if s.Lightmap < 0 {
			return geom.V(point.Color[0], point.Color[1], point.Color[2]), index, point.Lightmap
		}
		return filteredRows(level.File.Pages()[s.Lightmap], point.Lightmap), index, point.Lightmap
	}
	steady, surface, at := read(b)
	lights := map[uint8]geom.Vec{0: steady}
	for _, layer := range query.FurtherLayers(b.File) {
		if style := layer.SurfaceStyle(surface, true); style != bsp.NoStyle {
			lights[style], _, _ = read(&baked{result: &result{File: layer.File}, t: b.t, triangles: trianglesOf(layer.File)})
		}
	}
	image := func(page int32, gain float64) geom.Vec {
		const header = 18
		bgr := filteredRows(b.Pages[page][header:], [2]float64{at[0], 1 - at[1]})
		return geom.V(bgr.Z, bgr.Y, bgr.X).Scale(1 / gain)
	}
	for _, light := range b.Scripted {
		if light.Surface == surface && light.Page >= 0 {
			lights[0] = image(light.Page, 2)
		}
		for i := 0; light.Surface == surface && i < len(light.Styles); i++ {
			lights[light.Styles[i].Style] = image(light.Styles[i].Page, 4)
		}
	}
	return lights
}

func (b *baked) stylesOnFloor(x, y float64) map[uint8]geom.Vec {
	b.t.Helper()
	return b.stylesAt(geom.V(x, y, 0.5), geom.V(0, 0, -1))
}

func TestEachStyleIsLitAsIfItWereAlone(t *testing.T) {
	t.Parallel()
	lamps := map[uint8]func(*maptest.Map) *maptest.Holder{
		0: func(m *maptest.Map) *maptest.Holder { return m.Light(0, 100, 101, 40) },
		3: func(m *maptest.Map) *maptest.Holder { return m.Light(-100, 0, 101, 50).Key("_color", "1 0.5 0") },
		7: func(m *maptest.Map) *maptest.Holder { return m.Light(150, 0, 101, 60).Key("_color", "0 0.5 1") },
	}
	world := func(style uint8) *maptest.Map {
		m := room(maptest.White)
		m.Add(maptest.Box(-16, -128, 0, 16, -64, 128, maptest.Red).Detail(), maptest.Hump(100, 100, 8, 200, 200, 48, maptest.White))
		if style == 0 {
			m.Key("_ambient", "5", "_minlight", "8", "_floodlight", "1 1 1 256 6")
		}
		return m
	}
	options := with(settings.Normal(), func(o *settings.Light) { o.Bounces, o.Dirty = 2, true })
	alone, together := map[uint8]*baked{}, world(0)
	for _, style := range []uint8{7, 0, 3} {
		m := world(style)
		lamps[style](m)
		alone[style] = bake(t, m, options)
		lamps[style](together).Key("style", fmt.Sprint(style))
	}
	for name, c := range map[string]struct {
		profile string
		change  func(*settings.Light)
	}{
		"RBSP":                {"ja", func(*settings.Light) {}},
		"FBSP with deluxe":    {"qfusion", func(o *settings.Light) { o.Deluxe = true }},
		"IBSP":                {"quake3", func(*settings.Light) {}},
		"IBSP in large pages": {"quake3", func(o *settings.Light) { o.PageSize = 256 }},
		"IBSP 47 with deluxe": {"et", func(o *settings.Light) { o.Deluxe = true }},
	} {
		b := bakeFor(t, c.profile, together, with(options, c.change))
		for _, at := range []geom.Vec{{X: -100}, {X: 150}, {X: 40, Y: -96}, {X: -40, Y: -96}, {X: 150, Y: 150}} {
			at.Z = 90
			got := b.stylesAt(at, geom.V(0, 0, -1))
			for style, want := range alone {
				near(t, fmt.Sprintf("in %s, style %d under %v", name, style, at), got[style], want.look(at, geom.V(0, 0, -1)))
			}
		}
		if len(b.messages) > 0 {
			t.Errorf("%s: %v", name, b.messages)
		}
	}
}

func TestStylesReachVerticesAndTheGrid(t *testing.T) {
	t.Parallel()
	build := func(style string) *maptest.Map {
		m := room()
		m.Point("misc_model", 64, 64, 0, "model", maptest.BoxMD3)
		m.Light(0, 0, 200, 100).Key("style", style)
		return m
	}
	options := with(settings.Normal(), func(o *settings.Light) { o.Bounces, o.BounceGrid = 1, true })
	steady, styled := bakeFor(t, "ja", build("0"), options), bakeFor(t, "ja", build("5"), options)
	top, down := geom.V(64, 64, 64), geom.V(0, 0, -1)
	if got, want := styled.stylesAt(top, down), steady.look(top, down); want.X < 10 || !reflect.DeepEqual(got, map[uint8]geom.Vec{0: {}, 5: want}) {
		t.Errorf("the model has %v, and would have %v from a steady light", got, want)
	}
	further := query.FurtherLayers(styled.File)[0]
	for i, v := range steady.File.Vertices {
		near(t, "a vertex", colorOf([3]uint8(further.Vertices[i].Color[:])), colorOf([3]uint8(v.Color[:])))
	}
	for i, want := range steady.File.LightGrid {
		styles, wantStyles := styled.File.GridStyles[i].Styles, [4]uint8{0, 5, 255, 255}
		if want == (bsp.GridCell{}) {
			wantStyles = [4]uint8{255, 255, 255, 255}
		}
		if styles != wantStyles || further.LightGrid[i] != want || styled.File.LightGrid[i].Directed != [3]uint8{} {
			t.Fatalf("cell %d has styles %v and light %v, want %v and %v", i, styles, further.LightGrid[i], wantStyles, want)
		}
	}
}

func TestTheWeakestStylesGiveWay(t *testing.T) {
	t.Parallel()
	m, all := room(), room()
	for style, intensity := range []float64{20, 36, 18, 32, 28} {
		m.Light(0, 0, 200, intensity).Key("style", fmt.Sprint(1+style))
		all.Light(0, 0, 200, intensity)
	}
	b := bakeFor(t, "ja", m, settings.Normal())
	if got := b.stylesOnFloor(0, 0); len(got) != 4 || got[2].X == 0 || got[4].X == 0 || got[5].X == 0 || !b.said("light-style") {
		t.Errorf("the floor has %v, and the messages are %v", got, b.messages)
	}
	// In the grid they join the steady light.
	sum := colorOf(b.cell(0, 0, 128).Directed)
	for _, layer := range query.FurtherLayers(b.File) {
		sum = sum.Add(colorOf((&baked{result: &result{File: layer.File}, t: t}).cell(0, 0, 128).Directed))
	}
	near(t, "the grid's light", sum, colorOf(bake(t, all, settings.Normal()).cell(0, 0, 128).Directed))
}

func TestASurfaceSaysWhyItLosesAStyle(t *testing.T) {
	t.Parallel()
	const lightmap, texture = "{\nmap $lightmap\n}\n", "{\nmap textures/test/white.png\nblendFunc filter\n}\n"
	for _, c := range []struct {
		text, warning string
		keeps         bool
	}{
		{lightmap + "q3map_styleMarker\n" + texture, "", true},
		{lightmap + texture, "no q3map_styleMarker", false},
		{lightmap + "q3map_styleMarker\n" + strings.Repeat(texture, 7), "no stage to spare", false},
		{"surfaceparm pointlight\n{\nmap textures/test/white.png\nrgbGen vertex\n}", "lit by its vertices", false},
		{"{\nmap textures/test/white.png\n}", "", false},
	} {
		m := room(own)
		m.Light(0, 0, 101, 100).Key("style", "1")
		b := bake(t, m, settings.Draft(), script(c.text))
		if _, kept := b.stylesOnFloor(0, 0)[1]; kept != c.keeps || (len(b.messages) == 1) != (c.warning != "") || !strings.Contains(fmt.Sprint(b.messages), c.warning) {
			t.Errorf("for %q the style is kept: %v, and the messages are %v", c.text, kept, b.messages)
		}
	}
}

func TestShadersGiveStylesToEmittersAndSuns(t *testing.T) {
	t.Parallel()
	for _, directives := range []string{"q3map_surfacelight 200", "q3map_sun 1 1 1 40 0 90", "q3map_skylight 400 3"} {
		m := room()
		m.Add(maptest.Box(-128, -128, 240, 128, 128, 256, own))
		files := script("q3map_lightStyle 9\nsurfaceparm nolightmap\n" + directives)
		steady := bake(t, m, with(settings.Normal(), func(o *settings.Light) { o.SteadyEmitters = true }), files).stylesOnFloor(0, 0)
		styled := bake(t, m, settings.Normal(), files).stylesOnFloor(0, 0)
		if len(steady) != 1 || steady[0].X < 5 || styled[0].X != 0 {
			t.Errorf("%s gives %v, and %v with its style", directives, steady, styled)
		}
		near(t, directives, styled[9], steady[0])
	}
}

func TestAGameWithoutStylesKeepsTheLightSteady(t *testing.T) {
	t.Parallel()
	m := room()
	m.Light(0, 0, 101, 100).Key("style", "1")
	b := bakeFor(t, "nexuiz", m, settings.Normal())
	near(t, "the floor", b.floor(0, 0), gray(75))
	if !b.said("light-style") || b.Scripted != nil {
		t.Errorf("the messages are %v, and %d surfaces need shaders", b.messages, len(b.Scripted))
	}
}

func TestOnlyStyledSurfacesLeaveTheFileForQuake3(t *testing.T) {
	t.Parallel()
	m := room()
	m.Add(maptest.Box(-8, -256, 0, 8, 256, 256))
	m.Light(-128, 0, 101, 60).Key("style", "1")
	m.Light(-128, 0, 101, 30)
	m.Light(128, 0, 101, 100)
	b := bake(t, m, with(settings.Normal(), func(o *settings.Light) { o.TexelScale = 0.25 }))
	if slices.ContainsFunc(b.Scripted, func(l handover.ScriptedLight) bool { return l.Page < 0 || b.File.Surfaces[l.Surface].Lightmap >= 0 }) || len(b.Pages) != 2 {
		t.Errorf("with %d images, the styled surfaces are %v", len(b.Pages), b.Scripted)
	}
	near(t, "the style", b.stylesOnFloor(-128, 0)[1], gray(45))
	near(t, "the steady light beside it", b.stylesOnFloor(-128, 0)[0], gray(22.5))
	if wall, _ := b.seen(geom.V(128, 0, 101), geom.V(1, 0, 0)); wall.Lightmap < 0 {
		t.Error("a wall of the other room has left the file too")
	}
}

func TestAShaderChoosesItsOwnPages(t *testing.T) {
	t.Parallel()
	m := lampRoom()
	m.Add(maptest.Box(-64, -64, 0, 64, 64, 1, own))
	b := bake(t, m, settings.Normal(), script("q3map_lightmapSize 512 256\n{\nmap $lightmap\n}"))
	if len(b.File.Lightmaps) != 1 || len(b.Pages) != 1 || len(b.Pages[0]) != 18+3*512*512 {
		t.Fatalf("there are %d pages inside and %d outside", len(b.File.Lightmaps), len(b.Pages))
	}
	near(t, "its light", b.stylesAt(geom.V(0, 0, 9), geom.V(0, 0, -1))[0], gray(76))
	near(t, "the floor's", b.floor(128, 0), bake(t, lampRoom(), settings.Normal()).floor(128, 0))
}

func TestANormalImageTiltsTheLight(t *testing.T) {
	t.Parallel()
	// On a floor s rises toward +X and t toward -Y. Each quarter of the image leans by 26.6 degrees, one way each.
	leans := [4]geom.Vec{{X: 1}, {X: -1}, {Y: -1}, {Y: 1}}
	files := script("q3map_normalImage textures/test/bumps")
	files["textures/test/bumps.png"] = maptest.Image(64, 64, func(x, _ int) color.NRGBA {
		return color.NRGBA{uint8(127 + 127*leans[x/16].X), uint8(127 - 127*leans[x/16].Y), 255, 255}
	})
	m := room()
	m.Add(maptest.Box(0, -64, 0, 256, 64, 16, own).Texture(0, 0, 0, 4, 4))
	m.Light(0, -200, 200, 1000)
	b := bake(t, m, with(settings.Normal(), func(o *settings.Light) { o.Dirty, o.DirtDepth = true, 24 }), files)
	for i, lean := range leans {
		at := geom.V(32+64*float64(i), 0, 17)
		toLight := geom.V(0, -200, 200).Sub(at)
		want := 7500 * 1000 * lean.Add(geom.V(0, 0, 2)).Unit().Dot(toLight.Unit()) / toLight.Dot(toLight)
		near(t, fmt.Sprint("the light at ", at), b.look(at, geom.V(0, 0, -1)), gray(want))
	}
	if b := bake(t, m, settings.Draft(), script("q3map_normalImage textures/test/none")); !b.said("missing-image") {
		t.Errorf("without the image the messages are %v", b.messages)
	}
}

func TestKeptStylesEqualFreshOnes(t *testing.T) {
	t.Parallel()
	options := with(settings.Normal(), func(o *settings.Light) { o.TexelScale, o.Bounces, o.BounceGrid = 2, 1, true })
	memory := &handover.LightMemory{Keep: true}
	for step, styles := range [][]string{{"1", "2"}, {"2", "2"}, {"2", "0"}, {"1", "0"}, {"0", "0"}, {"4", "1"}} {
		m := room()
		m.Add(maptest.Box(0, 0, 0, 32, 32, float64(32+16*(step/2))).Detail())
		for i, style := range styles {
			m.Light(float64(200*i-100), 0, 100, 80).Key("style", style)
		}
		in := inputFor(t, "ja", m.Parsed(), maptest.Assets())
		memory.Prepared = step%2 == 1
		warm, _ := in.relight(t, options, memory)
		if cold := must(in.bake(t.Context(), options, new(diag.Log), par.Pool{Threads: 3})); !reflect.DeepEqual(warm, cold.Lighting) {
			t.Fatalf("after edit %d, the kept light differs from fresh light", step)
		}
	}
}
