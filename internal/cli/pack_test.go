package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gobsp/gobsp/internal/testkit/maptest"
)

func TestAPackedLevelNeedsNothingElse(t *testing.T) {
	m := maptest.Room(-128, -128, 0, 128, 128, 128)
	m.Add(maptest.Box(0, 0, 0, 64, 64, 64).Face(maptest.Top, maptest.Lamp))
	source := m.Write(t)
	level, archive := strings.TrimSuffix(source, ".map")+".bsp", filepath.Join(t.TempDir(), "test.pk3")
	run(t, "compile", source, "--preset", "draft").want(t, exitDone)

	var got struct{ Files []packedFile }
	run(t, "pack", level, "-o", archive, "--strict", "--json").want(t, exitDone).decode(t, &got)
	if len(got.Files) != 4 || got.Files[1].Name != "scripts/test.shader" {
		t.Errorf("packed %v", got.Files)
	}
	run(t, "pack", archive+":maps/test.bsp", "--assets", archive, "-o", archive+".zip", "--strict").want(t, exitDone)
	first, _ := os.ReadFile(archive)
	if second, err := os.ReadFile(archive + ".zip"); err != nil || string(first) != string(second) {
		t.Errorf("packing the archive's own contents gave another archive: %v", err)
	}

	run(t, "pack", level, "-o", archive, "--assets", t.TempDir(), "--strict").want(t, exitFailed, "textures/test/wall is missing")
	if kept, _ := os.ReadFile(archive); string(kept) != string(first) {
		t.Error("a failed run changed the archive")
	}
	folder := t.TempDir()
	run(t, "pack", level, "-o", folder).want(t, exitDone, "test.pk3: 4 files")
	run(t, "pack", level, "-o", folder, "--game", "unvanquished", "--package-version", "1.2").want(t, exitDone, "map-test_1.2.dpk: ")
	run(t, "pack", level).want(t, exitUsage, "name a .pk3 file")
	run(t, "pack", level, "-o", level).want(t, exitUsage, "name a .pk3 file")
}
