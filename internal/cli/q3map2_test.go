package cli

import (
	"bytes"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/asset/picture"
	"github.com/gobsp/gobsp/internal/build"
	"github.com/gobsp/gobsp/internal/testkit/maptest"
)

// stagedMap has something for each stage, and for each thing that the side files must carry.
func stagedMap() *maptest.Map {
	m := maptest.Room(0, 0, 0, 768, 512, 192)
	m.Key("_ambient", "5", "_color", "1 0.8 0.6")
	m.Add(maptest.Box(240, 0, 0, 256, 400, 192), maptest.Box(496, 112, 0, 512, 512, 192))
	m.Entity("func_group", "_lightmapscale", "0.3", "_ambient", "20", "_castshadows", "0").
		Add(maptest.Box(64, 200, 0, 128, 264, 64).Detail().Face(maptest.Top, maptest.Lamp))
	m.Entity("func_door", "angle", "-1", "targetname", "door").Add(maptest.Box(244, 400, 0, 252, 512, 128))
	m.Light(380, 256, 150, 400).Key("_color", "1 0 0")
	m.Light(640, 256, 150, 400).Key("target", "spot")
	m.Point("info_null", 700, 100, 8, "targetname", "spot")
	return m
}

func stage(t *testing.T, line, path string) outcome {
	t.Helper()
	return run(t, slices.Concat([]string{"q3map2"}, strings.Fields(line), []string{path})...)
}

func stages(t *testing.T, path string, lines ...string) *bsp.File {
	t.Helper()
	for _, line := range lines {
		stage(t, line, path).want(t, exitDone)
	}
	return builtFrom(t, path)
}

// builtFrom reads a map's .bsp, without the keys that record the settings.
func builtFrom(t *testing.T, path string) *bsp.File {
	t.Helper()
	file, err := bsp.Open(build.Stem(path) + ".bsp")
	if err != nil {
		t.Fatal(err)
	}
	lines := slices.DeleteFunc(slices.Collect(strings.Lines(file.EntityText)), func(line string) bool { return strings.HasPrefix(line, `"_gobsp`) })
	file.EntityText = strings.Join(lines, "")
	return file
}

func wantSameLumps(t *testing.T, what string, got, want *bsp.File) {
	t.Helper()
	for field, lump := range reflect.ValueOf(*got).Fields() {
		if !reflect.DeepEqual(lump.Interface(), reflect.ValueOf(*want).FieldByName(field.Name).Interface()) {
			t.Errorf("%s: %s differ", what, field.Name)
		}
	}
}

func rewrite(t *testing.T, path string, text []byte) {
	t.Helper()
	if err := os.WriteFile(path, text, 0o666); err != nil {
		t.Fatal(err)
	}
}

func wantFiles(t *testing.T, path, extensions string) {
	t.Helper()
	names, _ := filepath.Glob(build.Stem(path) + ".*")
	for i := range names {
		names[i] = filepath.Ext(names[i])
	}
	if got := strings.Join(names, " "); got != extensions {
		t.Errorf("the files are %s; want %s", got, extensions)
	}
}

func TestStagedRunsGiveTheLumpsOfOneCompile(t *testing.T) {
	for _, c := range []struct{ flags, bsp, light string }{
		{"", "-meta", "-light -fast -patchshadows"},
		{"--preset final --keep-lights --sample-size 24", "-bsp -keeplights -samplesize 24", "-light -fast -patchshadows -samples 3 -bounce 8 -dirty"},
	} {
		path := stagedMap().Write(t)
		run(t, append([]string{"compile", path}, strings.Fields(c.flags)...)...).want(t, exitDone)
		whole := builtFrom(t, path)
		wantSameLumps(t, c.light, stages(t, path, c.bsp, "-vis", c.light), whole)
		wantFiles(t, path, ".bsp .map .srf")
	}
}

func TestLightRunsBeforeVisAndAgainAfterAnEdit(t *testing.T) {
	m := stagedMap()
	path := m.Write(t)
	if file := stages(t, path, "-meta", "-light -fast", "-vis -saveprt"); len(file.Lightmaps) == 0 || file.Visibility.Clusters == 0 {
		t.Errorf("%d lightmaps and vis for %d clusters", len(file.Lightmaps), file.Visibility.Clusters)
	}
	wantFiles(t, path, ".bsp .map .prt .srf")
	m.Light(100, 100, 100, 300)
	rewrite(t, path, m.Text())
	again := stages(t, path, "-light -fast")
	wantSameLumps(t, "relit", again, stages(t, path, "-meta", "-vis", "-light -fast"))
}

func TestOnlyEntsKeepsTheOtherLumps(t *testing.T) {
	m := stagedMap()
	path := m.Write(t)
	before := stages(t, path, "-meta", "-vis", "-light -fast")
	m.Point("item_quad", 64, 64, 32)
	rewrite(t, path, m.Text())
	after := stages(t, path, "-onlyents")
	if want := before.EntityText + "{\n\"classname\" \"item_quad\"\n\"origin\" \"64 64 32\"\n}\n"; after.EntityText != want {
		t.Errorf("the entities are\n%s; want\n%s", after.EntityText, want)
	}
	lump := build.Stem(path) + ".ent"
	rewrite(t, lump, []byte(before.EntityText))
	wantSameLumps(t, "from .ent", stages(t, lump, "-onlyents"), before)
	m.Entity("func_static").Add(maptest.Box(8, 8, 8, 16, 16, 16))
	rewrite(t, path, m.Text())
	stage(t, "-onlyents", path).want(t, exitFailed, "has 2 brush entities, but the .bsp has 1")
}

func leakingMap() *maptest.Map {
	m := stagedMap()
	m.Point("item_quad", -200, 64, 32)
	return m
}

func TestDropInLeakFailsOnlyWithLeaktest(t *testing.T) {
	path := stagedMap().Write(t)
	sealed := stages(t, path, "-meta")
	rewrite(t, path, leakingMap().Text())
	stage(t, "-leaktest", path).want(t, exitFailed, "leak")
	wantSameLumps(t, "after a failed run", builtFrom(t, path), sealed)
	stage(t, "-meta", path).want(t, exitDone, "leak")
	wantFiles(t, path, ".bsp .lin .map .srf")
	stage(t, "-vis", path).want(t, exitFailed, "a leak leaves no .prt")
	stage(t, "-light -fast", path).want(t, exitDone)
	rewrite(t, path, stagedMap().Text())
	stages(t, path, "-meta")
	wantFiles(t, path, ".bsp .map .prt .srf")
}

func TestDropInFaultsExitWith1AndKeepTheFile(t *testing.T) {
	path := stagedMap().Write(t)
	before := stages(t, path, "-meta")
	rewrite(t, build.Stem(path)+".prt", []byte("PRT1\n2\nmany\n"))
	for line, text := range map[string]string{
		"-vis":                 `test.prt:3: error: found "many"`,
		"-light -gamma 2,2":    `-gamma takes a number, not "2,2"`,
		"-light -bounce":       "-bounce lacks a value",
		"-light -gamma 99":     "gamma is 99",
		"-shift 2":             "the stage -shift is not supported",
		"-fast -light":         "-light must come before",
		"-game doom3":          "doom3",
		"-convert -format fbx": "needs -format ase",
	} {
		stage(t, line, path).want(t, exitFailed, text)
	}
	wantSameLumps(t, "after the faults", builtFrom(t, path), before)
}

func TestDropInWritesWhereItIsTold(t *testing.T) {
	t.Parallel()
	path, out := stagedMap().Write(t), t.TempDir()
	in := func(name string) string { return filepath.Join(out, name) }
	// Urcheon makes the side files beforehand, empty.
	rewrite(t, in("portals"), nil)
	for _, words := range [][]string{
		{"-bsp", "-prtfile", in("portals"), "-srffile", in("notes"), "-bspfile", in("m.bsp"), path},
		{"-bsp", "-prtfile", in("portals"), "-srffile", in("notes"), "-bspfile", in("m.bsp"), path},
		{"-vis", "-prtfile", in("portals"), "-saveprt", in("m.bsp")},
		{"-light", "-fast", "-srffile", in("notes"), "-bspfile", in("m.bsp"), "-lightmapdir", in("pages"), path},
	} {
		general := []string{"q3map2", "-game", "unvanquished", "-fs_nobasepath", "-fs_nohomepath", "-fs_pakpath", filepath.Dir(filepath.Dir(path))}
		run(t, append(general, words...)...).want(t, exitDone)
	}
	wantFiles(t, path, ".map")
	if _, err := os.Stat(in("pages/lm_0000.tga")); err != nil || len(builtFrom(t, in("m.bsp")).Visibility.Bits) == 0 {
		t.Errorf("the level lacks its pages or its vis: %v", err)
	}
	run(t, "q3map2", "-bspfile", in("pages"), path).want(t, exitFailed)
	run(t, "q3map2", "-prtfile", path, path).want(t, exitFailed, "would replace the input")
}

func TestASlipKeepsTheLitLevel(t *testing.T) {
	t.Parallel()
	path := stagedMap().Write(t)
	before := stages(t, path, "-meta", "-light -fast")
	for line, text := range map[string]string{
		"-ligth -fast":         "did you mean -light?",
		"light -meta":          "did you mean -light?",
		"--vis":                "did you mean -vis?",
		"-samplesize 8 -light": "-light must come before",
		"-fast -bounce 8":      "would replace the lit level",
		"-shift 8":             "is not supported",
		"-meta -autocaulk":     "is not supported",
		"-werror -meta -odd":   "-odd",
	} {
		stage(t, line, path).want(t, exitFailed, text)
	}
	wantSameLumps(t, "after the slips", builtFrom(t, path), before)
	stage(t, "-meta -vis -fast", path).want(t, exitDone, "-vis")
}

func TestWerrorStopsEveryStageThatWarns(t *testing.T) {
	t.Parallel()
	m := litRoom()
	m.Point("target_speaker", 64, 64, 64, "noise", "sound/absent.wav")
	path := m.Write(t)
	before := stages(t, path, "-meta")
	m.Light(64, 64, 64, 100).Key("target", "nothing")
	rewrite(t, path, m.Text())
	for line, id := range map[string]string{
		"-light": "light-target", "-pk3": "pack-missing", "-exportents -odd": "unknown-option",
	} {
		stage(t, "-werror "+line, path).want(t, exitFailed, id)
	}
	wantSameLumps(t, "after the warnings", builtFrom(t, path), before)
	if written, _ := filepath.Glob(build.Stem(path) + "_*"); written != nil {
		t.Errorf("%v were written", written)
	}
}

func TestPortalsOfAnotherBuildAreRefused(t *testing.T) {
	t.Parallel()
	path := stagedMap().Write(t)
	stages(t, path, "-meta")
	rewrite(t, build.Stem(path)+".prt", []byte("PRT1\n1\n0\n0\n"))
	stage(t, "-vis", path).want(t, exitFailed, "stale-portals")
}

func TestRarerBSPOptions(t *testing.T) {
	t.Parallel()
	m := stagedMap()
	m.Point("misc_model", 100, 100, 40, "model", maptest.BoxMD3, "spawnflags", "2")
	path := m.Write(t)
	plain := stages(t, path, "-meta")
	const noOverbounce = 0x80000
	for line, holds := range map[string]func(*bsp.File) bool{
		"-noob":             func(f *bsp.File) bool { return f.Shaders[0].Flags&noOverbounce != 0 },
		"-globalflag slick": func(f *bsp.File) bool { return f.Shaders[0].Flags&bsp.SurfaceSlick != 0 },
		"-keepmodels":       func(f *bsp.File) bool { return strings.Contains(f.EntityText, "misc_model") },
		"-rename": func(f *bsp.File) bool {
			return slices.ContainsFunc(f.Shaders, func(s bsp.Shader) bool { return strings.HasSuffix(strings.ToUpper(s.Name), "_BSP") })
		},
		"-clipdepth 5": func(f *bsp.File) bool { return !slices.Equal(f.Planes, plain.Planes) },
		"-flat":        func(f *bsp.File) bool { return f.Vertices[0].ST == f.Vertices[2].ST },
	} {
		if holds(plain) || !holds(stages(t, path, "-meta "+line)) {
			t.Errorf("%s has no effect", line)
		}
	}
	stage(t, "-pk3", path).want(t, exitDone, "test_autopacked.pk3")
}

func TestDropInRemediesNameItsOwnOptions(t *testing.T) {
	m := stagedMap()
	m.Add(maptest.Box(8, 8, 0, 24, 24, 16, "test/absent").Detail())
	stage(t, "-meta", m.Write(t)).want(t, exitDone, "[missing-texture]", "with -fs_pakpath")
}

func TestTheCelShaderOptionStandsInForTheKey(t *testing.T) {
	keyed := stagedMap()
	keyed.Key("_celshader", maptest.Glass)
	want, got := stages(t, keyed.Write(t), "-meta"), stages(t, stagedMap().Write(t), "-meta -celshader "+maptest.Glass)
	got.EntityText = want.EntityText
	wantSameLumps(t, "with the option", got, want)
}

func TestDropInTools(t *testing.T) {
	path := stagedMap().Write(t)
	stem := build.Stem(path)
	stages(t, path, "-meta", "-convert -format map_220 -readbsp -v", "-minimap -game unvanquished -size 16")
	stage(t, "-info", stem).want(t, exitDone, "test.bsp")
	stage(t, "-nonsense", stem+"_converted.map").want(t, exitDone, "unknown-option")
	zones, err := os.ReadFile(filepath.Join(stem, "../../minimaps/test.minimap"))
	if err != nil || !bytes.Contains(zones, []byte(`image "minimaps/test" -`)) {
		t.Errorf("the minimap's zones are %q, %v", zones, err)
	}
	var out strings.Builder
	system := System{Stdout: &out, Stderr: &out, Getenv: func(string) string { return "" }}
	if status := Run(t.Context(), []string{`C:\Radiant\Q3MAP2.exe`, "-minimap", path}, system); status != exitDone {
		t.Errorf("under the name q3map2: status %d, %s", status, &out)
	}
	wantFiles(t, path, ".bsp .map .prt .srf .tga")
}

func TestAStagesWordInTheWrongPlaceKeepsTheLitLevel(t *testing.T) {
	t.Parallel()
	path := maptest.Room(0, 0, 0, 128, 128, 128).Write(t)
	stage(t, "-meta -light", path).want(t, exitDone, "runs only one stage")
	before := stages(t, path, "-light -fast")
	for line, text := range map[string]string{
		"-fs_game -light":          "-fs_game lacks a value",
		"-fs_basepath -ligth":      "-fs_basepath lacks a value",
		"-bsp -ligth":              "put -light first",
		"-keeplights -ligth -meta": "put -light first",
		"-meta -light":             "put -light first",
	} {
		stage(t, line, path).want(t, exitFailed, text)
	}
	wantSameLumps(t, "after the slips", builtFrom(t, path), before)
	stage(t, "-meta -keepLights -vis -fast", path).want(t, exitDone, "runs only one stage")
}

func TestScaleAndExportEntitiesTellTheGameFromTheLevel(t *testing.T) {
	t.Parallel()
	path := maptest.Room(0, 0, 0, 128, 128, 128).Write(t)
	stages(t, path, "-game ja -meta")
	for _, line := range []string{"-scale 2", "-exportents", "-onlyents"} {
		stage(t, line, path).want(t, exitDone, "the game is ja")
	}
}

func TestPagesOutsideTheLevel(t *testing.T) {
	t.Parallel()
	path := stagedMap().Write(t)
	stem := build.Stem(path)
	file := stages(t, path, "-game xonotic -meta", "-light -fast -export")
	if got := contentOf(filepath.Join(stem, "lightmap_0001.tga")); got != string(picture.PageTGA(file.Pages()[1], bsp.LightmapSize)) {
		t.Errorf("-export wrote %d bytes", len(got))
	}
	stages(t, path, "-light -fast -externalnames -lightmapsize 512", "-scale 2")
	directions := filepath.Join(stem, "lm_0001.tga")
	if page := contentOf(directions); page == "" || page != contentOf(filepath.Join(stem+"_s", "lm_0001.tga")) {
		t.Error("the scaled level lacks its page of directions")
	}
	if len(stages(t, path, "-light -fast -externalnames").Pages()) > 0 {
		t.Error("-externalnames left pages in the level")
	}
	if err := os.Remove(directions); err != nil {
		t.Fatal(err)
	}
	run(t, "verify", stem+".bsp").want(t, exitDone, "lm_0001")
	run(t, "pack", stem+".bsp", "--strict", "-o", filepath.Join(t.TempDir(), "m.pk3")).want(t, exitFailed, "lm_0001")
	stage(t, "-scale 2", path).want(t, exitDone, "lm_0001")
}

func TestConvertMarksUndrawnFaces(t *testing.T) {
	t.Parallel()
	path := maptest.Room(0, 0, 0, 128, 128, 128).Write(t)
	stages(t, path, "-meta", "-convert -format map_bp -readbsp -modelclip -wtf")
	if marked := strings.Count(contentOf(build.Stem(path)+"_converted.map"), "common/WTF"); marked != 6*5 {
		t.Errorf("%d faces are marked; want all but the inner one of each wall", marked)
	}
}
