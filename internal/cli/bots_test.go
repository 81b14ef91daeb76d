package cli

import (
	"archive/zip"
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/gobsp/gobsp/internal/testkit/maptest"
)

// roomWithCell returns a map whose quad lies behind a wall.
func roomWithCell(brightness float64) *maptest.Map {
	m := maptest.Room(0, 0, 0, 768, 256, 256)
	m.Add(maptest.Box(400, 0, 0, 600, 256, 256))
	m.Point("item_health", 200, 128, 24)
	m.Point("item_quad", 700, 128, 24)
	m.Light(128, 128, 128, brightness)
	return m
}

func TestALightEditKeepsTheNavigationAndRestampsIt(t *testing.T) {
	source, cache := roomWithCell(300).Write(t), map[string]string{"GOBSP_CACHE": t.TempDir()}
	stem := strings.TrimSuffix(source, ".map")
	runWith(t, cache, "compile", source, "--bots").want(t, exitDone, "item_quad from any spawn point (entity 3, at 700 128 24) [item-unreachable]")
	if err := os.WriteFile(source, append([]byte("\n\n"), roomWithCell(200).Text()...), 0o666); err != nil {
		t.Fatal(err)
	}
	runWith(t, cache, "compile", source).want(t, exitDone, "[stale-aas]")
	run(t, "info", stem+".bsp").want(t, exitDone, "is for another build")
	var result struct {
		Maps     []mapSummary
		Messages []struct{ Line int }
	}
	runWith(t, cache, "compile", source, "--bots", "--json").want(t, exitDone).decode(t, &result)
	if stage := result.Maps[0].Stages[3]; stage.Name != "bots" || !stage.Reused || result.Messages[0].Line != roomWithCell(200).Parsed().Entities[3].Line+2 {
		t.Errorf("got %+v", result)
	}
	run(t, "info", stem+".bsp").want(t, exitDone, "The .aas beside it fits")
	if o := runWith(t, cache, "compile", source).want(t, exitDone); strings.Contains(o.stderr, "stale-aas") {
		t.Error(o.stderr)
	}
}

func TestEveryWayToTheNavigationGivesOneFile(t *testing.T) {
	source, folder := roomWithCell(300).Write(t), t.TempDir()
	stem := strings.TrimSuffix(source, ".map")
	run(t, "compile", source, "--bots").want(t, exitDone)
	want, _ := os.ReadFile(stem + ".aas")
	for i, words := range [][]string{
		{"bots", stem + ".bsp", "-o"},
		{"bspc", "-optimize", "-forcesidesvisible", "-BSP2AAS", stem + ".bsp", "-output"},
		{"bspc", "-bsp2aas", source, "-threads", "3", "-output"},
	} {
		out := filepath.Join(folder, string(rune('a'+i)))
		run(t, append(words, out)...).want(t, exitDone, "areas 2")
		if got, err := os.ReadFile(filepath.Join(out, filepath.Base(stem)+".aas")); err != nil || !bytes.Equal(got, want) {
			t.Errorf("%v gives another file: %v", words, err)
		}
	}
	if words := commandWords([]string{`C:\radiant\mbspc.exe`, "-bsp2aas"}); words[0] != "bspc" {
		t.Errorf("as mbspc, the command is %v", words)
	}
}

func TestBspcTakesEveryLevelThatIsNamedOrMatchedInAnArchive(t *testing.T) {
	source, folder := roomWithCell(300).Write(t), t.TempDir()
	level := strings.TrimSuffix(source, ".map") + ".bsp"
	run(t, "compile", source, "--stop-after", "bsp").want(t, exitDone)
	data, _ := os.ReadFile(level)
	var packed bytes.Buffer
	z, archive := zip.NewWriter(&packed), filepath.Join(t.TempDir(), "pak0.pk3")
	err := z.AddFS(fstest.MapFS{"maps/dm1.bsp": {Data: data}, "maps/DM2.bsp": {Data: data}, "maps/ctf1.bsp": {Data: data}})
	if err := errors.Join(err, z.Close(), os.WriteFile(archive, packed.Bytes(), 0o666)); err != nil {
		t.Fatal(err)
	}
	run(t, "bspc", "-bsp2aas", level, "-bsp2aas", archive+"/maps/dm*.bsp", "-output", folder).want(t, exitDone, "dm1.aas", "DM2.aas")
	if files, _ := os.ReadDir(folder); len(files) != 3 {
		t.Errorf("the files are %v", files)
	}
}

func TestBotsSaysWhyItWritesNothing(t *testing.T) {
	source := roomWithCell(300).Write(t)
	stem := strings.TrimSuffix(source, ".map")
	run(t, "compile", source, "--bots", "--game", "unvanquished", "--stop-after", "bsp").want(t, exitDone, "navigation meshes [bots-other-format]")
	run(t, "bots", stem+".bsp", "--game", "xonotic").want(t, exitFailed, "[bots-other-format]")
	run(t, "bots", stem+".bsp", "--game", "quake3", "--strict").want(t, exitFailed, "[item-unreachable]")
	run(t, "bots", source).want(t, exitUsage, "compile --bots")
	run(t, "bspc", "-bsp2aas").want(t, exitUsage, "needs a value")
	run(t, "bspc", "-bsp2map", stem).want(t, exitUsage, "gobsp decompile")
	if _, err := os.Stat(stem + ".aas"); err == nil {
		t.Error("a file was written")
	}
}
