package cli

import (
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/build"
	"github.com/gobsp/gobsp/internal/testkit/maptest"
)

func litRoom() *maptest.Map {
	m := maptest.Room(0, 0, 0, 256, 256, 128)
	m.Light(128, 128, 96, 200)
	return m
}

func leakyRoom() *maptest.Map {
	m := litRoom()
	m.Point("item_health", 1000, 0, 0)
	return m
}

func roomWithAWarning() *maptest.Map {
	m := litRoom()
	m.Add(maptest.Box(100, 100, 0, 132, 132, 32, "test/absent").Detail())
	return m
}

func saveFile(t *testing.T, path string, content []byte) string {
	t.Helper()
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, content, 0o666)); err != nil {
		t.Fatal(err)
	}
	return path
}

// contentOf is empty for a file that is not there.
func contentOf(path string) string {
	data, _ := os.ReadFile(path)
	return string(data)
}

func besideMap(source, extension string) string { return build.Stem(source) + extension }

func openBeside(t *testing.T, source string) (*bsp.File, bsp.Entity) {
	t.Helper()
	file, err := bsp.Open(besideMap(source, ".bsp"))
	if err != nil {
		t.Fatal(err)
	}
	entities, err := file.Entities()
	if err != nil {
		t.Fatal(err)
	}
	return file, entities[0]
}

func TestCompileWritesALitLevelAndASummary(t *testing.T) {
	source := litRoom().Write(t)
	out := run(t, "compile", source, "--gamma", "1.5").want(t, exitDone, "wrote ", "  bsp  ", "  vis  ", "  light  ", "  verify ")
	file, world := openBeside(t, source)
	if len(file.Lightmaps) == 0 || file.Visibility.Clusters == 0 || !strings.HasSuffix(world.Value("_gobsp"), "--preset=normal --gamma=1.5") || out.stdout != "" {
		t.Errorf("%d pages, %d clusters, world %v, standard output %q", len(file.Lightmaps), file.Visibility.Clusters, world, out.stdout)
	}
	if out := run(t, "compile", source, "-q", "--stop-after", "bsp").want(t, exitDone); out.stderr != "" {
		t.Errorf("-q printed %q", out.stderr)
	}
	if file, _ := openBeside(t, source); len(file.Lightmaps) != 0 || file.Visibility.Clusters != 0 {
		t.Error("--stop-after bsp ran later stages")
	}
}

func TestALeakKeepsTheOldLevelAndWritesItsLine(t *testing.T) {
	source := leakyRoom().Write(t)
	level := saveFile(t, besideMap(source, ".bsp"), []byte("old"))
	run(t, "compile", source).want(t, exitFailed, "[leak]", "item_health", "test.lin")
	if line := contentOf(besideMap(source, ".lin")); contentOf(level) != "old" || !strings.Contains(line, "1000 0 ") {
		t.Errorf("the .bsp has %d bytes, and the .lin is %q", len(contentOf(level)), line)
	}
	run(t, "compile", source, "--allow-leak").want(t, exitDone, "warning")
	saveFile(t, source, litRoom().Text())
	run(t, "compile", source).want(t, exitDone)
	if line := contentOf(besideMap(source, ".lin")); line != "" {
		t.Errorf("the mended map still has the .lin %q", line)
	}
}

func TestStrictAndBudgetsFailWithoutWriting(t *testing.T) {
	source := roomWithAWarning().Write(t)
	for flag, want := range map[string]string{
		"--strict": "error: ", "--max-file-size=1KB": "the budget is 1024", "--max-triangles-in-view=3": "triangles may be in view",
	} {
		run(t, "compile", source, flag).want(t, exitFailed, want)
	}
	run(t, "compile", source, "--sample-size=1", "--max-lightmap-pages=1").want(t, exitFailed, "lightmap pages; the budget is 1")
	if contentOf(besideMap(source, ".bsp")) != "" {
		t.Error("a failed build wrote its level")
	}
	run(t, "compile", source, "--max-file-size=1MB", "--max-triangles-in-view=1000", "--max-lightmap-pages=2").want(t, exitDone, "warning: ")
}

func TestFlagsBeatTheProjectFile(t *testing.T) {
	source := roomWithAWarning().Write(t, maptest.Files{"gobsp.toml": "strict = true\ngamma = 2\n[maps.test]\npreset = 'draft'"})
	run(t, "compile", source).want(t, exitFailed, "[missing-texture]")
	run(t, "compile", source, "--strict=false", "--gamma=1").want(t, exitDone)
	if _, world := openBeside(t, source); !strings.HasSuffix(world.Value("_gobsp"), "--preset=draft") {
		t.Errorf("the world is %v", world)
	}
	nearer := filepath.Join(filepath.Dir(source), "gobsp.toml")
	saveFile(t, nearer, []byte("strict = true\nmessages.missing-texture = 'off'"))
	if out := run(t, "compile", source).want(t, exitDone); strings.Contains(out.stderr, "missing-texture") {
		t.Errorf("a message that is off was printed:\n%s", out.stderr)
	}
	saveFile(t, nearer, []byte("\nbounce = 1"))
	run(t, "compile", source).want(t, exitFailed, "gobsp.toml:2:", "did you mean bounces?")
}

func TestOneFailureDoesNotStopTheOtherMaps(t *testing.T) {
	folder, output := filepath.Dir(litRoom().Write(t)), filepath.Join(t.TempDir(), "new folder")
	saveFile(t, filepath.Join(folder, "broken.map"), []byte("{\n\"classname\" 1 2"))
	saveFile(t, filepath.Join(folder, "Größe [2].map"), litRoom().Text())
	var got struct {
		document
		mapsResult
	}
	all := filepath.Join(folder, "*.map")
	run(t, "compile", all, "-o", output, "--json").want(t, exitFailed, "broken.map:2:", "2 of 3 maps compiled").decode(t, &got)
	if got.OK || len(got.Maps) != 3 || got.Maps[1].OK || got.Messages[0].Line != 2 || got.Maps[0].Counts.Bytes != len(contentOf(filepath.Join(output, "Größe [2].bsp"))) {
		t.Errorf("got %+v", got)
	}
	run(t, "compile", all, "--shard", "1/2").want(t, exitDone, "2 of 2 maps")
	run(t, "compile", all, "--shard", "2/2").want(t, exitFailed, "broken.map")
	run(t, "compile", all, "--shard", "4/4").want(t, exitDone, "0 of 0 maps")
}

func TestCompileRefusesWhatWouldLoseAFile(t *testing.T) {
	source, namesake := litRoom().Write(t), litRoom().Write(t)
	run(t, "compile", source, "-o", source).want(t, exitUsage, "would replace")
	run(t, "compile", besideMap(source, ".bsp")).want(t, exitUsage, "is a compiled map")
	run(t, "compile", source, namesake, "-o", t.TempDir()).want(t, exitUsage, "would both be written")
	run(t, "compile", source, namesake, "-o", "one.bsp").want(t, exitUsage, "give it a folder")
	run(t, "compile", source, "--shard", "0/2").want(t, exitUsage, "I/N")
	run(t, "compile", source, "--preset", "best").want(t, exitUsage, "draft, normal, final")
	run(t, "compile", source+"s").want(t, exitFailed, "cannot read")
}

func TestFindingsComeAsAnnotationsAndSARIF(t *testing.T) {
	source, sarif := leakyRoom().Write(t), filepath.Join(t.TempDir(), "findings.sarif")
	environment := map[string]string{"GITHUB_WORKSPACE": filepath.Dir(filepath.Dir(source))}
	runWith(t, environment, "compile", source, "--no-cache", "--github-annotations", "--sarif", sarif).
		want(t, exitFailed, "\n::error title=leak,file=maps/test.map,line=")
	if log := contentOf(sarif); !strings.Contains(log, `"ruleId": "leak"`) || !strings.Contains(log, `"uri": "maps/test.map"`) {
		t.Errorf("the SARIF log is:\n%s", log)
	}
}

func TestWhatIsMissingComesAsAnAnnotationAndASARIFResult(t *testing.T) {
	t.Chdir(filepath.Dir(litRoom().Write(t)))
	for line, file := range map[string]string{
		"compile absent.map": "absent.map", "compile test.map --assets absent": "test.map", "lint absent.map test.map": "absent.map",
		"lint test.map --assets absent": "test.map", "verify absent.bsp": "absent.bsp", "pack absent.bsp -o a.pk3": "absent.bsp",
	} {
		said := run(t, strings.Fields(line+" --github-annotations --sarif a.sarif")...).want(t, exitFailed, "\n::error title=failed,file="+file+"::")
		log := contentOf("a.sarif")
		if strings.Count(said.stderr, "::error") != 1 || strings.Count(log, `"ruleId": "failed"`) != 1 || !strings.Contains(log, "absent") {
			t.Errorf("%s printed:\n%s\nand its SARIF log is:\n%s", line, said.stderr, log)
		}
	}
}

func TestTheCacheIsExplainedShownAndCleared(t *testing.T) {
	source, environment := litRoom().Write(t), map[string]string{"GOBSP_CACHE": t.TempDir()}
	runWith(t, environment, "compile", source, "-v").want(t, exitDone, "(not in the cache)")
	runWith(t, environment, "compile", source, "-v", "--gamma=2").want(t, exitDone, "(reused)", "(the light settings changed)")
	var state struct{ Entries, Bytes int }
	runWith(t, environment, "cache", "--json").want(t, exitDone).decode(t, &state)
	if state.Entries < 4 || state.Bytes < 1000 {
		t.Errorf("the cache holds %+v", state)
	}
	runWith(t, environment, "cache", "--clear").want(t, exitDone, "0 entries")
	environment["GOBSP_CACHE"] = source
	runWith(t, environment, "compile", source, "--strict").want(t, exitDone, "this build is not cached")
}

func TestExternalPagesGoBesideTheLevelAndReplaceOlderOnes(t *testing.T) {
	source, environment := litRoom().Write(t), map[string]string{"GOBSP_CACHE": t.TempDir()}
	page := func(name string) string { return filepath.Join(build.Stem(source), name) }
	for _, want := range []string{"wrote", "pages 1 (reused)"} {
		saveFile(t, page("lm_0000.tga"), nil)
		saveFile(t, page("lm_0001.tga"), []byte("old"))
		runWith(t, environment, "compile", source, "--game=nexuiz", "--lightmap-size=256").want(t, exitDone, want)
		if contentOf(page("lm_0000.tga")) == "" || contentOf(page("lm_0001.tga")) != "" {
			t.Error("the pages are not those of this build")
		}
	}
}

func TestTheManualNamesEveryCommandAndJSONField(t *testing.T) {
	for _, c := range commands() {
		if !strings.Contains(contentOf("../../docs/commands.md"), c.name) {
			t.Errorf("docs/commands.md lacks %s", c.name)
		}
	}
	for _, value := range []any{document{}, jsonMessage{}, mapsResult{}, mapSummary{}, stageSummary{}, mapCounts{}} {
		for _, field := range reflect.VisibleFields(reflect.TypeOf(value)) {
			name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
			if name != "" && !strings.Contains(contentOf("../../docs/automation.md"), "`"+name+"`") {
				t.Errorf("docs/automation.md lacks %s", name)
			}
		}
	}
}
