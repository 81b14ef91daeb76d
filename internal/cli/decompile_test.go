package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gobsp/gobsp/internal/testkit/maptest"
)

func TestALevelVerifiesAgainstItsDecompiledMap(t *testing.T) {
	m := maptest.Room(0, 0, 0, 256, 256, 256)
	m.Add(maptest.Wedge(128, 128, 0, 200, 256, 64, maptest.North, maptest.Floor).Detail())
	source := m.Write(t)
	level, back := strings.TrimSuffix(source, ".map")+".bsp", filepath.Join(filepath.Dir(source), "back.map")
	run(t, "compile", source, "--stop-after", "vis").want(t, 0)
	run(t, "decompile", level).want(t, exitUsage, "-o")
	run(t, "decompile", level, "-o", back, "--syntax", "doom").want(t, exitUsage, "classic, valve or primitives")
	run(t, "decompile", level, "-o", back, "--syntax", "primitives").want(t, 0, "2 entities, 7 brushes, 0 patches")
	run(t, "verify", level, "--map", back).want(t, 0, "verified")
}

func TestADecompiledMapHasNoStampOfAnyStage(t *testing.T) {
	path := stagedMap().Write(t)
	stages(t, path, "-meta", "-light -fast", "-convert -format map_bp -readbsp")
	text, err := os.ReadFile(strings.TrimSuffix(path, ".map") + "_converted.map")
	if err != nil || strings.Contains(string(text), "_gobsp") {
		t.Errorf("got %.300s, %v", text, err)
	}
}
