package cli

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/testkit/maptest"
	"github.com/gobsp/gobsp/internal/tool/info"
	"github.com/gobsp/gobsp/writer"
)

const roomLevel, roomSource = "../../bsp/testdata/room.bsp", "../../bsp/testdata/room.map"

// roomWithoutFloor writes the room with its floor left out of every leaf.
func roomWithoutFloor(t *testing.T) string {
	f, err := bsp.Open(roomLevel)
	if err != nil {
		t.Fatal(err)
	}
	for i, brush := range f.LeafBrushes {
		if brush == int32(maptest.Bottom) {
			f.LeafBrushes[i] = 0
		}
	}
	data, err := writer.Encode(f)
	path := filepath.Join(t.TempDir(), "holed.bsp")
	if err != nil || os.WriteFile(path, data, 0o666) != nil {
		t.Fatal(err)
	}
	return path
}

func TestVerifyGivesACommandThatShowsTheFault(t *testing.T) {
	run(t, "verify", roomLevel, "--map", roomSource, "--assets", maptest.Dir(t), "--strict").want(t, exitDone, "verified")
	run(t, "verify", roomSource).want(t, 1, "yet to be compiled", "[bsp-format]")

	holed := roomWithoutFloor(t)
	failed := run(t, "verify", holed, "-q").want(t, 1, "[bsp-brush-unlisted]")
	_, proof, _ := strings.Cut(failed.stderr[strings.Index(failed.stderr, "[bsp-brush-unlisted]"):], "see: gobsp ")
	proof, _, _ = strings.Cut(proof, "\n")
	words := strings.Fields(proof)
	run(t, words...).want(t, exitDone, "clear to")
	words[1] = roomLevel
	run(t, words...).want(t, exitDone, "stuck in brush 4")
}

func TestTrace(t *testing.T) {
	drop := []string{"trace", roomLevel, "--from", "64,64,150", "--to", "64 64 -106"}
	var got traceAnswer
	run(t, append(drop, "--json", "--mins", "-15,-15,-24", "--maxs", "15,15,32")...).want(t, exitDone).decode(t, &got)
	if got.End != [3]float32{64, 64, 24.125} || got.Normal != [3]float32{0, 0, 1} || got.StartSolid ||
		got.Passed&bsp.ContentsWater == 0 || len(got.Leafs) == 0 {
		t.Errorf("got %+v", got)
	}
	run(t, append(drop, "--mask", "water,solid")...).want(t, exitDone, "(water,trans) at 64 64 48.12")
	run(t, append(drop, "--explain")...).want(t, exitDone, "node 0: plane", "leaf ", "side ", "brush 4: textures/test/wall, hit at")
	run(t, append(drop, "--model", "1", "--origin", "100,64,0")...).want(t, exitDone, "at 64 64 96.12")
	run(t, append(drop, "--model", "2")...).want(t, 1, "no model 2")
	for _, wrong := range [][]string{{"--to", "1,2"}, {"--to", "1,2,NaN"}, {"--mask", "wter"}, {"--mins", "1,1,1"}, {"--origin", "1,1,1"}} {
		run(t, append(drop, wrong...)...).want(t, exitUsage, wrong[0])
	}
	run(t, "trace", roomLevel).want(t, exitUsage, "--from")
}

func TestInfo(t *testing.T) {
	run(t, "info", roomLevel).want(t, exitDone, "checksum", "leafbrushes", "func_door", "textures/test/water")
	run(t, "info", roomLevel, "-v").want(t, exitDone, "Entity 2", "*1")
	var got info.Report
	run(t, "info", roomLevel, "--json").want(t, exitDone).decode(t, &got)
	if len(got.Lumps) != 17 || got.Counts.Patches != 1 || got.Entities[2]["model"] != "*1" ||
		!slices.Contains(got.Limits, info.Limit{Name: "fogs", Used: 1, Max: 31, Share: 1.0 / 31}) {
		t.Errorf("got %+v", got)
	}
}

func TestDiffFailsOnlyOnRequest(t *testing.T) {
	var got struct{ Same bool }
	run(t, "diff", roomLevel, roomLevel, "--json", "--exit-code").want(t, exitDone).decode(t, &got)
	if !got.Same {
		t.Error("a level differs from itself")
	}
	holed := roomWithoutFloor(t)
	run(t, "diff", roomLevel, holed).want(t, exitDone, "collision: changed")
	run(t, "diff", roomLevel, holed, "--exit-code").want(t, 1)
}

func TestTerrainCompilesAsItIs(t *testing.T) {
	folder := t.TempDir()
	heights, output := filepath.Join(folder, "heights.png"), filepath.Join(folder, "hills.map")
	if err := os.WriteFile(heights, []byte(maptest.Plain(4, 4, 51, 51, 51)), 0o666); err != nil {
		t.Fatal(err)
	}
	run(t, "terrain", heights).want(t, exitUsage, "-o")
	run(t, "terrain", heights, "-o", output, "--cell", "0").want(t, exitUsage, "--cell")
	run(t, "terrain", heights, "-o", output, "--height", "500").want(t, exitDone, "4 by 4 points, 15 brushes", "gobsp_terrain.shader")
	run(t, "compile", output, "--strict").want(t, exitDone)
	level := filepath.Join(folder, "hills.bsp")
	run(t, "verify", level, "--map", output, "--strict").want(t, exitDone)
	run(t, "trace", level, "--from", "9,9,300", "--to", "9,9,0").want(t, exitDone, "at 9 9 100.12")

	run(t, "terrain", heights, "-o", output, "--game=ja").want(t, exitDone)
	run(t, "compile", output, "--game=ja", "--preset=draft", "--strict").want(t, exitDone)
}

func TestALevelOrAHeightMapThatIsAnLFSPointerIsCalledThat(t *testing.T) {
	pointer := filepath.Join(t.TempDir(), "a.bsp")
	rewrite(t, pointer, []byte("version https://git-lfs.github.com/spec/v1\noid sha256:0\nsize 1\n"))
	run(t, "info", pointer).want(t, exitFailed, "git lfs pull")
	run(t, "terrain", pointer, "-o", pointer+".map").want(t, exitFailed, "git lfs pull")
}
