package cli

import (
	"archive/zip"
	"encoding/json"
	"fmt"
	"image"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/build"
	"github.com/gobsp/gobsp/internal/lightscript"
	"github.com/gobsp/gobsp/internal/query"
	"github.com/gobsp/gobsp/internal/testkit/maptest"
	"github.com/gobsp/gobsp/internal/tool/diff"
)

func flickeringRoom() *maptest.Map {
	m := maptest.Room(0, 0, 0, 512, 512, 192)
	m.Key("_style1rgbGen", "wave square 0.5 0.5 0 2")
	m.Add(maptest.Hump(64, 64, 0, 192, 192, 48, maptest.Floor))
	m.Entity("func_door").Add(maptest.Box(400, 64, 0, 416, 192, 128))
	m.Light(128, 256, 128, 60)
	m.Light(384, 256, 128, 60).Key("style", "1")
	return m
}

func scriptPath(level string) string { return build.ScriptPath(level, "", "scripts") }

func scriptOf(source string) string { return contentOf(scriptPath(source)) }

func TestStylesGetShadersThatComeAndGoWithThem(t *testing.T) {
	source, environment := flickeringRoom().Write(t), map[string]string{"GOBSP_CACHE": t.TempDir()}
	runWith(t, environment, "compile", source, "--strict").want(t, exitDone)
	script, level := contentOf(filepath.Join(source, "../../scripts/q3map2_test.shader")), contentOf(besideMap(source, ".bsp"))
	file, _ := openBeside(t, source)
	for i, s := range query.Part(file.Surfaces, file.Models[0].Surfaces) {
		pattern := `^test/[0-9A-F]{32}$`
		if i == 0 {
			pattern = `^maps/test/nomipmaps0$`
		}
		if name := file.Shaders[s.Shader].Name; !regexp.MustCompile(pattern).MatchString(name) || !strings.Contains(script, "\n"+name+"\n") {
			t.Errorf("surface %d has the shader %s, and the script is:\n%s", i, name, script)
		}
	}
	if world := file.Models[0].Surfaces; world.First != 0 || world.End() != file.Models[1].Surfaces.First || !strings.Contains(script, "rgbGen wave square 0.5 0.5 0 2") {
		t.Errorf("the world has the surfaces %v, and the script is:\n%s", world, script)
	}
	if out := run(t, "verify", besideMap(source, ".bsp"), "--map", source, "--strict").want(t, exitDone); out.stderr != "" {
		t.Error(out.stderr)
	}
	// The script lies among the assets, but is none.
	if out := runWith(t, environment, "compile", source).want(t, exitDone); strings.Count(out.stdout+out.stderr, "(reused)") != 3 ||
		contentOf(besideMap(source, ".bsp")) != level || scriptOf(source) != script {
		t.Errorf("the second build differs, or was not reused:\n%s%s", out.stdout, out.stderr)
	}
	rewrite(t, source, litRoom().Text())
	runWith(t, environment, "compile", source).want(t, exitDone)
	if scriptOf(source) != "" || contentOf(filepath.Join(build.Stem(source), "lm_0000.tga")) != "" {
		t.Error("the script or its pages outlive the styles")
	}
}

func TestOnlyAGeneratedScriptIsReplaced(t *testing.T) {
	source := flickeringRoom().Write(t)
	script := scriptPath(source)
	for old, status := range map[string]int{
		"textures/mine/wall\n{\n}\n":                         exitFailed,
		"// Custom shader file for test.bsp\n":               exitDone,
		strings.ReplaceAll(lightscript.Header, "\n", "\r\n"): exitDone,
	} {
		rewrite(t, script, []byte(old))
		run(t, "compile", source, "--preset=draft").want(t, status)
		if kept := contentOf(script) == old; kept != (status == exitFailed) {
			t.Errorf("kept is %v for the script %q", kept, old)
		}
	}
	rewrite(t, script, nil)
	run(t, "verify", besideMap(source, ".bsp")).want(t, exitDone, "lack the script scripts/q3map2_test.shader")
}

func TestALevelInAFolderBelowMaps(t *testing.T) {
	m, part := flickeringRoom(), maptest.New()
	m.Point("func_instance", 0, 0, 0, "file", "../part.map")
	part.Point("misc_model", 256, 400, 32, "model", "maps/a.gltf")
	maps := filepath.Dir(m.Write(t))
	if err := os.Mkdir(filepath.Join(maps, "mp"), 0o700); err != nil {
		t.Fatal(err)
	}
	source := filepath.Join(maps, "mp", "duel.map")
	rewrite(t, source, m.Text())
	rewrite(t, filepath.Join(maps, "part.map"), part.Text())
	rewrite(t, filepath.Join(maps, "a.gltf"), []byte(maptest.BoxInGLTF(maptest.Plain(8, 8, 200, 0, 0))))
	run(t, "compile", source, "--game=ja", "--preset=draft").want(t, exitDone)
	if out := run(t, "verify", besideMap(source, ".bsp")).want(t, exitDone); strings.Contains(out.stderr, "embedded") {
		t.Error(out.stderr)
	}
	level, archive := besideMap(source, ".bsp"), filepath.Join(t.TempDir(), "a.pk3")
	run(t, "compile", source, "--preset=draft").want(t, exitDone)
	if script := contentOf(build.ScriptPath(level, "mp/duel", "scripts")); !strings.Contains(script, "maps/mp/duel/lm_0000.tga") ||
		contentOf(filepath.Join(maps, "mp", "duel", "lm_0000.tga")) == "" {
		t.Errorf("the game would not find the pages by this script:\n%s", script)
	}
	run(t, "verify", level, "--strict").want(t, exitDone)
	run(t, "pack", level, "-o", archive, "--strict").want(t, exitDone, "maps/mp/duel.bsp", "maps/mp/duel/lm_0000.tga")
	for _, level := range []string{level, archive + ":maps/mp/duel.bsp"} {
		if out := run(t, "render", level, "--assets="+archive, "--size=8x8", "-o", archive+".png").want(t, exitDone); strings.Contains(out.stderr, "lm_") {
			t.Error(out.stderr)
		}
	}
}

func TestAFlareKeepsTheStyleOfItsLight(t *testing.T) {
	m := litRoom()
	m.Light(64, 64, 64, 1).Key("style", "5").Key("_flare", "1")
	source := m.Write(t)
	styleOfFlare := func(file *bsp.File) uint8 {
		return file.SurfaceStyles[slices.IndexFunc(file.Surfaces, func(s bsp.Surface) bool { return s.Type == bsp.Flare })].ColorStyles[0]
	}
	for _, last := range []string{"bsp", "light"} {
		run(t, "compile", source, "--game=ja", "--preset=draft", "--stop-after="+last).want(t, exitDone)
		if style := styleOfFlare(builtFrom(t, source)); style != 5 {
			t.Errorf("after %s the flare has style %d", last, style)
		}
	}
	if style := styleOfFlare(stages(t, source, "-game ja -meta", "-game ja -light -fast")); style != 5 {
		t.Errorf("after the drop-in's light the flare has style %d", style)
	}
}

func TestPackShipsGeneratedShadersAndTheirPages(t *testing.T) {
	source := flickeringRoom().Write(t)
	assets := "--assets=" + filepath.Join(source, "../..")
	for _, level := range []string{besideMap(source, ".bsp"), filepath.Join(t.TempDir(), "a level whose name is over thirty.bsp")} {
		archive, name := filepath.Join(t.TempDir(), "out.pk3"), build.Stem(filepath.Base(level))
		run(t, "compile", source, "-o", level, "--lightmap-size=1024", "--strict").want(t, exitDone)
		run(t, "pack", level, assets, "-o", archive, "--strict").want(t, exitDone)
		packed, err := zip.OpenReader(archive)
		if err != nil {
			t.Fatal(err)
		}
		for _, want := range []string{"maps/" + name + "/lm_0000.tga", "maps/" + name + "/lm_0001.tga", "scripts/" + filepath.Base(scriptPath(level))} {
			if !slices.ContainsFunc(packed.File, func(f *zip.File) bool { return f.Name == want }) {
				t.Errorf("the archive lacks %s", want)
			}
		}
		_ = packed.Close()
		run(t, "verify", archive+":maps/"+name+".bsp", "--assets="+archive, "--strict").want(t, exitDone)
		if script := scriptOf(level); strings.Contains(script, "$lightmap") {
			t.Errorf("a surface without a page draws $lightmap:\n%s", script)
		}
	}
}

func TestTheDropInLightsAStyledLevelAgain(t *testing.T) {
	source := flickeringRoom().Write(t)
	plain := stages(t, source, "-meta", "-vis", "-light -fast")
	script := scriptOf(source)
	if large := stages(t, source, "-light -fast -extlmhacksize 512 256"); len(large.Lightmaps) > 0 || scriptOf(source) == script {
		t.Errorf("with large pages the file still has %d of its own, or the script is the same", len(large.Lightmaps))
	}
	if err := os.Remove(scriptPath(source)); err != nil {
		t.Fatal(err)
	}
	wantSameLumps(t, "lit again", stages(t, source, "-light -fast"), plain)
	if scriptOf(source) != script {
		t.Error("the script differs from the first")
	}
}

func TestDecompileSeesThroughGeneratedShaders(t *testing.T) {
	source, output := flickeringRoom().Write(t), filepath.Join(t.TempDir(), "back.map")
	run(t, "compile", source).want(t, exitDone)
	if out := run(t, "decompile", besideMap(source, ".bsp"), "-o", output).want(t, exitDone); strings.Contains(out.stderr, "not-recovered") ||
		!strings.Contains(contentOf(output), maptest.Floor) {
		t.Errorf("%s\n%s", out.stderr, contentOf(output))
	}
}

func TestNamedLightsAreSwitched(t *testing.T) {
	m := maptest.Room(0, 0, 0, 512, 512, 192)
	m.Light(100, 256, 128, 60).Key("targetname", "a")
	m.Light(200, 256, 128, 60).Key("targetname", "b", "_style", "2")
	m.Light(300, 256, 128, 60).Key("targetname", "A")
	m.Light(400, 256, 128, 60)
	source := m.Write(t)
	for _, compile := range []func(){
		func() { run(t, "compile", source, "--game=ja").want(t, exitDone) },
		func() { stages(t, source, "-game ja -meta", "-game ja -light") },
	} {
		compile()
		file, _ := openBeside(t, source)
		entities, _ := file.Entities()
		var lights []string
		for _, e := range entities {
			if e.Value("classname") == "light" {
				lights = append(lights, e.Value("style")+e.Value("_style")+"/"+e.Value("switch_style"))
			}
		}
		if got := fmt.Sprint(lights, file.SurfaceStyles[0].LightmapStyles); got != fmt.Sprint("[32/ 33/2 32/] ", [4]uint8{0, 32, 33, bsp.NoStyle}) {
			t.Errorf("the lights and a surface have the styles %s", got)
		}
	}
	for i := range 31 {
		m.Light(100, 100, 100, 1).Key("targetname", fmt.Sprint(i))
	}
	run(t, "compile", m.Write(t), "--game=ja").want(t, exitFailed, "too-many-switched-lights")
}

func TestAStyleKeyCannotBreakTheScript(t *testing.T) {
	m := flickeringRoom()
	m.Key("_style1rgbGen", "identity } } other {", "_style1alphaGen", "wave noise 0 1 0 1")
	source := m.Write(t)
	run(t, "compile", source).want(t, exitDone, "_style1rgbGen", "_style1alphaGen")
	if script := scriptOf(source); strings.Contains(script, "other") || strings.Contains(script, "alphaGen") || !strings.Contains(script, "wave noise 0.5 1 0 5.37") {
		t.Error(script)
	}
}

func TestRenderShowsStylesAndLargePagesAsBrightAsSteadyLight(t *testing.T) {
	plan := func(game, style string, flags ...string) image.Image {
		m := maptest.Room(0, 0, 0, 512, 512, 192)
		m.Key("_style1rgbGen", "wave sin 1 0.5 0 1")
		m.Add(maptest.Hump(64, 64, 0, 192, 192, 48, maptest.Floor))
		m.Light(128, 256, 128, 30)
		m.Light(384, 256, 128, 60).Key("style", style, "_color", "1 0.5 0")
		output := filepath.Join(t.TempDir(), "plan.png")
		level := compiledLevel(t, m, append(flags, "--game="+game)...)
		run(t, "render", level, "-o", output, "--plan", "--size=32x32", "--game="+game).want(t, exitDone)
		return readPicture(t, output)
	}
	for _, game := range []string{"quake3", "et", "ja", "unvanquished"} {
		want := plan(game, "0", "--srgb-light=false")
		for _, size := range []string{"128", "256"} {
			got := plan(game, "1", "--srgb-light=false", "--lightmap-size="+size)
			for i := range 32 * 32 {
				a, _, _, _ := got.At(i%32, i/32).RGBA()
				b, _, _, _ := want.At(i%32, i/32).RGBA()
				if max(a, b)-min(a, b) > 6<<8 {
					t.Fatalf("in %s with pages of %s, pixel %d has a red of %d, want %d", game, size, i, a>>8, b>>8)
				}
			}
		}
	}
}

// lightOfDiff returns what diff says of the light on the surfaces of two levels.
func lightOfDiff(t *testing.T, before, after string, says ...string) diff.Brightness {
	t.Helper()
	var report diff.Report
	out := run(t, "diff", before, after, "--json").want(t, exitDone, says...)
	if err := json.Unmarshal([]byte(out.stdout), &report); err != nil || len(says) == 0 && strings.Contains(out.stderr, "lacks") {
		t.Fatal(err, out.stderr)
	}
	return report.Light.Surfaces
}

func TestDiffSeesThroughGeneratedShaders(t *testing.T) {
	level, large := compiledLevel(t, flickeringRoom()), compiledLevel(t, flickeringRoom(), "--lightmap-size=256")
	run(t, "diff", level, large).want(t, exitDone, "drawn: same")
	// Vertex colours have only the steady light.
	brighter := flickeringRoom()
	brighter.Light(256, 64, 128, 20).Key("style", "2")
	after := compiledLevel(t, brighter)
	if light := lightOfDiff(t, level, after); light.Changed == 0 || light.Mean[1] <= light.Mean[0] {
		t.Errorf("a further styled light gives %+v", light)
	}
	// These two builds have the same name and the same shaders, and differ only in their images.
	brighter = flickeringRoom()
	brighter.Light(256, 64, 128, 200).Key("style", "1")
	var pictures struct{ Images []changedView }
	out := run(t, "diff", level, compiledLevel(t, brighter), "--images", t.TempDir(), "--json").want(t, exitDone)
	if err := json.Unmarshal([]byte(out.stdout), &pictures); err != nil || !slices.ContainsFunc(pictures.Images, func(v changedView) bool { return v.Changed > 0 }) {
		t.Errorf("the pictures show no change: %v %+v", err, pictures)
	}
	// A copy of the .bsp alone has lost its pages.
	copied := filepath.Join(filepath.Dir(level), "old.bsp")
	rewrite(t, copied, []byte(contentOf(level)))
	if light := lightOfDiff(t, copied, level, "lacks its external lightmaps"); light.Changed > 0 {
		t.Errorf("a copy gives %+v", light)
	}
}

func TestDiffReadsExternalPagesAtTheBrightnessOfInternalOnes(t *testing.T) {
	for game, strength := range map[string]float64{"quake3": 60, "et": 200, "ja": 60} {
		m := maptest.Room(0, 0, 0, 512, 512, 192)
		m.Light(128, 256, 128, strength)
		inside := compiledLevel(t, m, "--game="+game)
		light := lightOfDiff(t, inside, compiledLevel(t, m, "--game="+game, "--lightmap-size=256"))
		if light.Changed > 0 || light.Mean[0] < 1 || math.Abs(light.Mean[1]/light.Mean[0]-1) > 0.05 {
			t.Errorf("in %s, large pages give %+v", game, light)
		}
	}
}

func TestExportTakesThePagesOfGeneratedShaders(t *testing.T) {
	brightest := func(level string) (most uint32) {
		model := filepath.Join(t.TempDir(), "a.obj")
		run(t, "export", level, "-o", model, "--lightmaps", "--images").want(t, exitDone)
		page := readPicture(t, filepath.Join(model, "../a_images/lm_0000.png"))
		for i := range page.Bounds().Dx() * page.Bounds().Dy() {
			red, _, _, _ := page.At(i%page.Bounds().Dx(), i/page.Bounds().Dx()).RGBA()
			most = max(most, red>>8)
		}
		return most
	}
	m := maptest.Room(0, 0, 0, 512, 512, 192)
	m.Light(128, 256, 96, 30)
	inside, large := brightest(compiledLevel(t, m)), brightest(compiledLevel(t, m, "--lightmap-size=256"))
	if inside == 0 || inside == 255 || max(inside, large)-min(inside, large) > 4 {
		t.Errorf("the brightest texel is %d on a large page, and %d on the file's own", large, inside)
	}
}
