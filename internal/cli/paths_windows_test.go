package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/gobsp/gobsp/internal/build"
)

func TestDriveLettersAndBothKindsOfSlash(t *testing.T) {
	source, out := litRoom().Write(t), filepath.Join(t.TempDir(), "two words")
	game := filepath.Dir(filepath.Dir(source))
	run(t, "compile", game+`\maps\*.map`, "--assets", game+`\`, "-o", out+`\`, "--strict").want(t, exitDone)
	level := out + `\test.bsp`
	want := contentOf(level)
	for _, spelling := range []string{filepath.ToSlash(source), strings.ToUpper(game) + `\maps/test.map`, source[len(filepath.VolumeName(source)):]} {
		t.Chdir(game)
		run(t, "compile", spelling, "-o", level, "--strict").want(t, exitDone)
		if want == "" || contentOf(level) != want {
			t.Errorf("%s gives another level", spelling)
		}
	}
	run(t, "pack", level, "--assets", game, "-o", out+`\test.pk3`, "--strict").want(t, exitDone, "textures/test/wall")
	run(t, "verify", out+`\test.pk3:maps\test.bsp`, "--assets", out+`\test.pk3`).want(t, exitDone, "verified")
	run(t, "lint", source, "--sarif", strings.ToUpper(source)).want(t, exitUsage, "would replace the input")
}

func TestTheDropInTakesWindowsPaths(t *testing.T) {
	source := stagedMap().Write(t)
	game, moved := filepath.Dir(filepath.Dir(source)), filepath.Join(t.TempDir(), "my maps", "test.map")
	saveFile(t, moved, []byte(contentOf(source)))
	for _, words := range [][]string{{"-meta"}, {"-vis"}, {"-light", "-fast"}} {
		general := []string{"q3map2", "-fs_basepath", filepath.ToSlash(filepath.Dir(game)) + "/", "-fs_game", filepath.Base(game)}
		if said := run(t, append(append(general, words...), moved)...).want(t, exitDone).stderr; strings.Contains(said, "warning") {
			t.Errorf("%s says %s", words, said)
		}
	}
	wantSameLumps(t, "with the paths", builtFrom(t, moved), stages(t, source, "-meta", "-vis", "-light -fast"))
}

func TestALevelThatAnotherProgramHoldsOpen(t *testing.T) {
	source := litRoom().Write(t)
	level := build.Stem(source) + ".bsp"
	run(t, "compile", source, "--stop-after", "bsp").want(t, exitDone)
	unlit := contentOf(level)
	held, err := os.Open(level)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = held.Close() }()

	run(t, "compile", source).want(t, exitFailed, "close any program that has it open")
	drafts := filepath.Join(filepath.Dir(level), "*.tmp")
	if left, _ := filepath.Glob(drafts); contentOf(level) != unlit || len(left) > 0 {
		t.Fatalf("the failed run changed the level, or left %v", left)
	}

	// The holder lets go only once the new level is waiting to take its place.
	go func() {
		for left := []string(nil); len(left) == 0 && t.Context().Err() == nil; left, _ = filepath.Glob(drafts) {
			time.Sleep(10 * time.Millisecond)
		}
		time.Sleep(200 * time.Millisecond)
		_ = held.Close()
	}()
	run(t, "compile", source).want(t, exitDone)
	if contentOf(level) == unlit {
		t.Error("the level was not replaced")
	}
}
