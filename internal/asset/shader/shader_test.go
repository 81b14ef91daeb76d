package shader

import (
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/geom"
)

func catalogOf(text string) *Catalog {
	// DarkPlaces discards no shader, so the findings are those of the compiler's own reading.
	profile := game.Quake3()
	profile.Engine = game.DarkPlaces
	c := NewCatalog(profile)
	c.Add(Scan("a.shader", text))
	return c
}

// withBody reads a shader whose lines are separated by bars.
func withBody(body string) *Shader {
	return catalogOf("t/a\n{\n" + strings.ReplaceAll(body, "|", "\n") + "\n}").Read("t/a")
}

func difference(got, want *Shader) string {
	return cmp.Diff(want, got, cmpopts.EquateApprox(0, 1e-9), cmpopts.IgnoreFields(Shader{}, "Source", "File", "Line", "Text"))
}

func parm(s *Shader, name string) { s.Flags = s.Apply(game.Quake3().Parms[name]) }

func examples() map[string]func(*Shader) {
	v := geom.V
	return map[string]func(*Shader){
		"qer_trans 0.5|dp_camera|nopicmip":           func(*Shader) {},
		"surfaceparm WATER|q3map_nolightmap":         func(s *Shader) { parm(s, "water"); parm(s, "nolightmap") },
		"surfaceparm nodraw surfaceparm trans":       func(s *Shader) { parm(s, "nodraw"); parm(s, "trans") },
		"surfaceparm nodraw ; surfaceparm trans":     func(s *Shader) { parm(s, "nodraw") },
		"cull disable|tessSize 64 surplus":           func(s *Shader) { s.TwoSided, s.TessSize = true, 64 },
		"q3map_textureSize 512 256|q3map_offset -.5": func(s *Shader) { s.TextureSize, s.Offset = [2]int{512, 256}, -0.5 },
		"fogparms (1 .5 0) 1e3":                      func(s *Shader) { s.Fog = &FogParms{v(1, 0.5, 0), 1000} },
		"q3map_fogDir ( 0 0 -2 )":                    func(s *Shader) { s.FogDirection = v(0, 0, -1) },
		"light 1|q3map_backShader t\\B.tga":          func(s *Shader) { s.FlareShader, s.BackShader = "flareshader", "t/B" },
		"deformVertexes move 0 0 2 sin 1 3 0 1":      func(s *Shader) { s.Move = geom.Box{Min: v(0, 0, 2), Max: v(0, 0, 8)} },
		"deformVertexes autoSprite2": func(s *Shader) {
			s.Autosprite, s.NoClip, s.NoTJunctions = true, true, true
			parm(s, "detail")
		},
		"q3map_tcGen ivector ( 256 0 0 )|( 0 4 0 )": func(s *Shader) { s.TCGen = &[2]geom.Vec{{X: 1.0 / 256}, {Y: 0.25}} },
		"q3map_tcMod scale 2 3|q3map_tcMod shift 5 6|q3map_tcMod rotate 90": func(s *Shader) {
			s.TCMod = &TCMatrix{{0, -2, 5}, {3, 0, 6}}
		},
		"q3map_alphaMod volume|q3map_alphaMod set .5|q3map_rgbMod dotProduct2scale ( 0 0 1 .2 .6 )": func(s *Shader) {
			s.ColorVolume = true
			s.ColorMods = []ColorMod{{ColorSet, true, v(0.5, 0.5, 0.5), 0, 1}, {ColorDotSquared, false, v(0, 0, 1), 0.2, 0.6}}
		},
		"q3map_surfacelight 500|q3map_backsplash 10 4|q3map_lightRGB 1 0 2|q3map_lightmapAxis y": func(s *Shader) {
			s.SurfaceLight, s.Backsplash = 500, &Backsplash{0.1, 4}
			s.LightColor, s.LightmapAxis = v(1, 0, 2), v(0, 1, 0)
		},
		"q3map_sunExt 1 1 .5 200 90 30 2 16|q3map_skylight 80 1": func(s *Shader) {
			s.Suns = []Sun{{v(1, 1, 0.5), 200, v(0, math.Sqrt(0.75), 0.5), 2, 16, 0, 0}}
			s.SkyLights = []SkyLight{{80, 2, 0, 90, true}}
			parm(s, "sky")
		},
		"skyparms env/dusk - -": func(s *Shader) {
			s.SkyParms, s.CloudHeight, s.SkyBox, s.LightImage = true, 512, "env/dusk", "env/dusk_up"
		},
		"{|map $lightmap|blendFunc filter|}|{ animMap 0 t/x.tga t/y.jpg }|qer_editorimage t/e": func(s *Shader) {
			s.Stages = []Stage{lightmapFilter(), imageStage("t/x", "t/y")}
			s.LightImage, s.EditorImage = "t/x", "t/e"
		},
		"qer_editorimage t/e|{|map t/x|blendFunc GL_SRC_ALPHA GL_ONE|alphaFunc GE128|tcMod scale 2 3|rgbGen const ( 0 1 1)|}": func(s *Shader) {
			stage := imageStage("t/x")
			stage.Source, stage.Destination, stage.AlphaTest = SrcAlpha, One, "ge128"
			stage.Scale, stage.RGBGen, stage.Color = [2]float64{2, 3}, "const", v(0, 1, 1)
			s.Stages, s.EditorImage = []Stage{stage}, "t/e"
		},
		"implicitMap -": func(s *Shader) { s.ImplicitImage, s.Stages = "t/a", []Stage{imageStage("t/a"), lightmapFilter()} },
	}
}

func TestDirectives(t *testing.T) {
	for body, change := range examples() {
		want := New("t/a")
		change(want)
		if diff := difference(withBody(body), want); diff != "" {
			t.Errorf("%s:\n%s", body, diff)
		}
	}
}

func TestFaultyDirectivesAreNamed(t *testing.T) {
	for body, want := range map[string]string{
		"|q3map_surfaceligth 5":       `a.shader:4: warning: unknown shader directive "q3map_surfaceligth" has no effect [unknown-directive]` + "\n    fix: did you mean q3map_surfacelight?",
		"surfaceparm nodrwa":          "did you mean nodraw?",
		"damageShader a 1":            "does not support the shader directive damageshader",
		"q3map_foliage a.md3 1 0 1 0": "has no density",
		"q3map_surfacelight 1,5":      `q3map_surfacelight has "1,5", which is read as 1`,
		"\u00a0cull none":             "a.shader:3: warning: shader t/a has a byte-order mark or a no-break space",
		"tessSize 0.5":                "no effect",
		"q3map_offset nan":            "read as 0",
		"q3map_sun 1 1 1|cull none":   "q3map_sun lacks an argument",
		"q3map_alphaMod fade 1":       `does not know "fade"`,
		"q3map_skylight 1 9999":       "read as 64",
		"q3map_baseShader t/none":     "no script defines the base shader t/none",
		"q3map_baseShader t/a":        "in a circle",
	} {
		if findings := withBody(body).Findings; len(findings) != 1 || !strings.Contains(findings[0].String(), want) {
			t.Errorf("%s: got %v, want %q", body, findings, want)
		}
	}
}

func TestNames(t *testing.T) {
	c := catalogOf(`t/Child { q3map_baseShader t/base
			q3map_offset 2 }
		t/base:q3map { q3map_surfacelight 9
			{ map t/base } }
		T/BASE { q3map_surfacelight 1 }
		t/old { q3map_deprecateShader t/child }
		textures/common/clip { }`)
	if s := c.Read(`T\child.TGA`); s.Name != "t/Child" || s.SurfaceLight != 9 || s.Offset != 2 || s.Stages != nil {
		t.Errorf("the child is %+v", s)
	}
	if s := c.Read("t/old"); s.Name != "t/Child" {
		t.Errorf("a deprecated shader gave %s", s.Name)
	}
	if s := c.Read("textures/common/clip"); s.Source != Scripted || s.Contents != bsp.ContentsSolid {
		t.Errorf("the game's own clip is %+v", s)
	}
	if s := c.Read("Textures/Common/Caulk"); s.Source != BuiltIn || !s.Compile.Has(game.NoDraw) {
		t.Errorf("caulk is %+v", s)
	}
	if s := c.Read("t/v1.5"); s.Source != Implicit || s.Name != "t/v1.5" || s.Flags != game.Plain() {
		t.Errorf("a plain texture is %+v", s)
	}
}

func TestWhatTheEngineReads(t *testing.T) {
	c := catalogOf(`t/a:q3map { q3map_offset 1 }
		t/a { { map t/x } }
		t/a { { map t/y } }
		t/b:q3map { { map t/x } }`)
	a, b := c.Read("t/a"), c.Read("t/b")
	if a.Offset != 1 || a.Text != "t/a { { map t/x } }" || a.DrawnImages()[0] != "t/x" || a.Rival != nil {
		t.Errorf("got %+v", a)
	}
	c.Add(Scan("b.shader", "t/c { { map t/x } }\nt/d { { map t/x } }"))
	later := Scan("c.shader", "T/C { /* the same */ { MAP t/x } }\nt/d { { map t/y } }")
	later.EngineRank = 1
	c.Add(later)
	if same, d := c.Read("t/c"), c.Read("t/d"); same.Rival != nil || d.LightImage != "t/x" || d.DrawnImages()[0] != "t/y" || d.Rival.Line != 2 {
		t.Errorf("got %+v and %+v", same, d)
	}
	if b.Text != "" || b.LightImage != "t/x" || b.DrawnImages()[0] != "t/b" {
		t.Errorf("got %+v", b)
	}
}

func TestScriptsAsPeopleSaveThem(t *testing.T) {
	const clean = "// sky\nt/a\n{\n\t/* q3map_offset 1\n*/ q3map_lightimage t/b.tga // why\n\t{\n\t\tmap t/c\n\t}\n}\n"
	want := catalogOf(clean).Read("t/a")
	if want.LightImage != "t/b" || want.Offset != 0 || len(want.Stages) != 1 {
		t.Fatalf("got %+v", want)
	}
	for _, change := range [][2]string{
		{"\n", "\r\n"}, {"\n", "\r"}, {"\n", " \t\n"}, {"t/", `t\`}, {"t/b.tga", `"t/b.JPG"`}, {"map", "MAP"},
	} {
		got := catalogOf(strings.ReplaceAll(clean, change[0], change[1])).Read("t/a")
		if diff := difference(got, want); diff != "" || got.Line != 2 {
			t.Errorf("%q, at line %d:\n%s", change, got.Line, diff)
		}
	}
}

func TestAMisplacedBraceLosesOneShader(t *testing.T) {
	for middle, want := range map[string]string{
		"t/b|{|{|map x|}":                  "a.shader:2: warning: shader t/b lacks a closing brace",
		"t/b|{|{|map x|{|map y|}|}":        "a.shader:6: warning: shader t/b opens a stage inside a stage",
		"t/b|{|map x|}|{|map y|}|}":        "a.shader:6: warning: shader t/b ends too early",
		"t/b|{|{|map x|}|}|cull none|}":    "a.shader:8: warning: shader t/b ends too early",
		"t/b|cull none|{|map x|}|}":        "a.shader:2: warning: shader t/b is not followed by an opening brace",
		"t/b{|cull none|}":                 "a.shader:2: warning: shader t/b is not followed by an opening brace",
		"t/b|{|cull none}":                 "a.shader:2: warning: shader t/b lacks a closing brace",
		"t/b|{|cull none|}// the last one": "a.shader:2: warning: shader t/b lacks a closing brace",
	} {
		c := catalogOf(strings.ReplaceAll("t/a { q3map_offset 1 }|"+middle+"|t/c|{|q3map_offset 3|}", "|", "\n"))
		a, b, last := c.Read("t/a"), c.Read("t/b"), c.Read("t/c")
		if a.Offset != 1 || b.Source != Implicit || last.Offset != 3 {
			t.Errorf("%s: got %v, %v and %v", middle, a.Offset, b.Source, last.Offset)
		}
		// The engine drops the whole file, so the users of its other shaders must hear too.
		for _, s := range []*Shader{a, b, last} {
			if text := fmt.Sprint(s.Findings); !strings.Contains(text, want) || !strings.Contains(text, "ioquake3 ignores") {
				t.Errorf("%s: %s has %s", middle, s.Name, text)
			}
		}
	}
}

func TestTextBetweenShadersLosesNone(t *testing.T) {
	for _, between := range []string{"}", "my lamps", "======", "/ my lamps"} {
		c := catalogOf("t/a { q3map_offset 1 }\n" + between + "\nflare\n{ q3map_offset 3 }")
		if a, b := c.Read("t/a"), c.Read("flare"); a.Offset != 1 || b.Offset != 3 || len(a.Findings) != 1 {
			t.Errorf("%q: got %v and %v, with %v", between, a.Offset, b.Offset, a.Findings)
		}
	}
}

func TestUnseenCharactersLoseNoShader(t *testing.T) {
	for _, odd := range []string{"\ufeff", "\u00a0", "\xa0", "\u200b", "\u3000"} {
		for _, text := range []string{"~t/à { q3map_offset 2 }", "~// b\nt/à { q3map_offset 2 }", "t/à~\n{ q3map_offset 2 }", "t/à {~q3map_offset~2~}"} {
			c := catalogOf("t/a { }\n" + strings.ReplaceAll(text, "~", odd) + "\nt/c { } // " + odd)
			if s := c.Read("t/à"); s.Offset != 2 || len(s.Findings) != 1 || s.Findings[0].Line != 2 {
				t.Errorf("%q in %q: got %v, with %v", odd, text, s.Offset, s.Findings)
			}
			if others := append(c.Read("t/a").Findings, c.Read("t/c").Findings...); len(others) > 0 {
				t.Errorf("%q in %q: the other shaders have %v", odd, text, others)
			}
		}
	}
}

func TestAnOpenCommentNamesTheShadersThatItSwallows(t *testing.T) {
	for text, lost := range map[string]bool{
		"t/a { }|/* old|t/b|{|}":               true,
		"t/a { }|/* old|t/b|{|}|/* new */":     true,
		"t/a {|cull none /* old|}|t/b|{|}":     true,
		"t/a { }|/* old|t/b|{|}|*/":            false,
		"t/a { }|// t/*|/* see /* t/b */|/* x": false,
	} {
		s := catalogOf(strings.ReplaceAll(text, "|", "\n")).Read("t/b")
		if told := strings.Contains(fmt.Sprint(s.Findings), "a.shader:2: warning: a comment is not closed"); told != lost || s.Source != Implicit {
			t.Errorf("%s: got %v, with %v", text, s.Source, s.Findings)
		}
	}
}

func TestASizeBelowOneUnitIsNamed(t *testing.T) {
	for _, directive := range []string{"tessSize", "q3map_lightmapSampleSize", "q3map_lightSubdivide"} {
		for value, warned := range map[string]bool{"0.5": true, "-8": true, "0": false, "1": false} {
			s := catalogOf("t/a {\n" + directive + " " + value + "\n}").Read("t/a")
			if strings.Contains(fmt.Sprint(s.Findings), "has no effect") != warned {
				t.Errorf("%s %s: got %v", directive, value, s.Findings)
			}
		}
	}
}

func TestMods(t *testing.T) {
	color := [4]uint8{200, 100, 50, 200}
	for body, want := range map[string][4]uint8{
		"q3map_alphaMod set 1":                          {200, 100, 50, 255},
		"q3map_rgbMod scale ( 2 .5 -1 )":                {255, 50, 0, 200},
		"q3map_alphaMod dotProduct ( 0 0 .5 )":          {200, 100, 50, 100},
		"q3map_alphaMod dotProduct2 ( 0 0 .5 )":         {200, 100, 50, 50},
		"q3map_rgbMod dotProductScale ( 0 0 1 .5 1.5 )": {100, 50, 25, 200},
	} {
		if got := withBody(body).ColorMods[0].Apply(color, geom.V(0, 0, 1)); got != want {
			t.Errorf("%s: got %v, want %v", body, got, want)
		}
	}
	if s, v := withBody("q3map_tcMod rotate 90|q3map_tcMod translate 1 0").TCMod.Apply(2, 3); s != -2 || v != 2 {
		t.Errorf("got %v %v", s, v)
	}
	if axes, ok := withBody("q3map_terrain").Projection(256, 128); !ok || axes != [2]geom.Vec{{X: 1.0 / 128}, {Y: 1.0 / 64}} {
		t.Errorf("terrain projects by %v", axes)
	}
}

func TestCustomParms(t *testing.T) {
	want := map[string]game.Parm{"nobuild": {Set: game.Flags{Contents: 0x4000}}, "tin": {Set: game.Flags{Surface: 0x80100000}}}
	if got, fault := CustomParms("c.txt", "// mod\n{\nnoBuild 0x4000\n}\n{\ntin 80100000\n}"); fault != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, %v", got, fault)
	}
	if got, fault := CustomParms("c.txt", "{\na 1\nb wood\n}"); len(got) != 1 || fault == nil || fault.Line != 3 {
		t.Errorf("got %v, %v", got, fault)
	}
}

func TestManualListsTheDirectives(t *testing.T) {
	page, err := os.ReadFile("../../../docs/shaders.md")
	if err != nil {
		t.Fatal(err)
	}
	_, reference, _ := strings.Cut(string(page), "## Directives")
	reference, _, _ = strings.Cut(reference, "\n## ")
	listed := map[string]bool{}
	for _, row := range regexp.MustCompile("(?m)^\\| (`.*?) \\|").FindAllStringSubmatch(reference, -1) {
		for _, keyword := range regexp.MustCompile("`(\\w+)[^`]*`").FindAllStringSubmatch(row[1], -1) {
			listed[strings.ToLower(keyword[1])] = true
		}
	}
	if diff := cmp.Diff(slices.Sorted(maps.Keys(directives())), slices.Sorted(maps.Keys(listed))); diff != "" {
		t.Errorf("the code (-) and the manual (+) differ:\n%s", diff)
	}
}

func FuzzScript(f *testing.F) {
	for body := range examples() {
		f.Add("t/a\n{\n" + strings.ReplaceAll(body, "|", "\n") + "\n}\nt/b { q3map_baseShader t/a }")
	}
	f.Add("t/a\n{\n" + strings.Join(slices.Sorted(maps.Keys(directives())), " 1 2\n") + "\n}")
	f.Add("{ wood 0x10 } { tin 20 }")
	f.Add("t/a { if ! deluxe\n{ material $1 - 2 }\nendif\ntemplate t/a b }")
	qfusion, _ := game.Lookup("qfusion")
	c := NewCatalog(qfusion) // it has every keyword of Quake III, and templates besides
	f.Fuzz(func(t *testing.T, text string) {
		CustomParms("c.txt", text)
		clear(c.definitions)
		c.Add(Scan("a.shader", text))
		for name := range c.definitions {
			s := c.Read(name)
			if _, err := json.Marshal(s); err != nil {
				t.Errorf("%s holds a number that is not finite: %v", name, err)
			}
			if again := Scan("b.shader", s.Text); s.Text != "" && len(again.Definitions) != 1 {
				t.Errorf("the text of %s alone holds %d shaders", name, len(again.Definitions))
			}
		}
	})
}
