package cli

import (
	"archive/zip"
	"bytes"
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/testkit/maptest"
	"github.com/gobsp/gobsp/trace"
)

// mapIn saves a map at a path inside a new folder, and returns its path and the flag for the test assets.
func mapIn(t *testing.T, name string, text []byte, files ...maptest.Files) (path, assets string) {
	return saveFile(t, filepath.Join(t.TempDir(), name), text), "--assets=" + maptest.Dir(t, files...)
}

func TestUnvanquishedIsFoundAndToldWhatTheLevelHolds(t *testing.T) {
	path, assets := mapIn(t, "pkg/map-m_src.dpkdir/maps/m.map", litRoom().Text())
	run(t, "compile", path, assets).want(t, exitDone, "unvanquished, since the file is in map-m_src.dpkdir")
	file, world := openBeside(t, path)
	if line := world.Value("_q3map2_cmdline"); line != "-light -sRGBcolor -sRGBtex -sRGBlight -deluxe" || len(file.Lightmaps) != 0 {
		t.Errorf("the level says %q, and holds %d pages", line, len(file.Lightmaps))
	}
	if size := len(contentOf(besideMap(path, "/lm_0001.tga"))); size < 3*1024*1024 {
		t.Errorf("the page of directions has %d bytes", size)
	}
	run(t, "info", besideMap(path, ".bsp")).want(t, exitDone, "the game is unvanquished")

	run(t, "compile", path, assets, "--external-lightmaps=false", "--deluxe=false", "--srgb-light=false").want(t, exitDone)
	file, world = openBeside(t, path)
	if line := world.Value("_q3map2_cmdline"); line != "-light -sRGBcolor -sRGBtex" || len(file.Lightmaps) == 0 {
		t.Errorf("the level says %q, and holds %d pages", line, len(file.Lightmaps))
	}
}

func TestRelightingReplacesWhatTheEngineIsTold(t *testing.T) {
	path := litRoom().Write(t)
	stages(t, path, "-game unvanquished -sRGBtex", "-game unvanquished -light -fast -deluxe", "-game unvanquished -light -fast -sRGBlight")
	if _, world := openBeside(t, path); world.Value("_q3map2_cmdline") != "-bsp -sRGBtex; -light -sRGBlight" {
		t.Errorf("the level says %q", world.Value("_q3map2_cmdline"))
	}
}

func TestAProfileFileGivesSettingsTheirDefaults(t *testing.T) {
	path := litRoom().Write(t)
	profile := filepath.Join(t.TempDir(), "mine.toml")
	saveFile(t, profile, []byte("extends = 'unvanquished'\n[light]\nlightmap-size = 128\n[presets.draft]\ndeluxe = false\n"))
	for preset, pages := range map[string]int{"draft": 1, "normal": 2} {
		run(t, "compile", path, "--game", profile, "--preset", preset).want(t, exitDone)
		if file, _ := openBeside(t, path); len(file.Lightmaps) != pages {
			t.Errorf("%s gives %d pages, want %d", preset, len(file.Lightmaps), pages)
		}
	}
	saveFile(t, profile, []byte("[settings]\nbounce = 2\n"))
	run(t, "compile", path, "--game", profile).want(t, exitUsage, "game profile mine", "did you mean bounces?")
}

// floorUnder returns the height at which a point that falls from under the ceiling of litRoom stops.
func floorUnder(file *bsp.File, x, y float32) int {
	return int(trace.New(file).Trace(trace.Query{From: [3]float32{x, y, 120}, To: [3]float32{x, y, -50}, Mask: bsp.ContentsSolid}).End[2])
}

func TestTheForksDifferOnMixedFacesAndOBJ(t *testing.T) {
	m := litRoom()
	m.Add(maptest.Box(16, 16, 60, 48, 48, 64).Face(maptest.Top, "common/nodraw"))
	m.Point("misc_model", 200, 200, 8, "model", "models/post.obj", "spawnflags", "2")
	path := m.Write(t, maptest.Files{"models/post.obj": "usemtl textures/test/wall\nv -9 -9 32\nv 9 -9 32\nv 0 9 32\nf 1 2 3\n"})
	for flags, want := range map[string][2]int{
		"--game=quake3": {0, 0}, "--game=xonotic": {64, 40}, "--game=xonotic --mixed-faces=rank --obj-up=y": {0, 0}, "--mixed-faces=first": {64, 0},
	} {
		run(t, append([]string{"compile", path, "--stop-after=vis"}, strings.Fields(flags)...)...).want(t, exitDone)
		file, _ := openBeside(t, path)
		if got := [2]int{floorUnder(file, 32, 32), floorUnder(file, 200, 200)}; got != want {
			t.Errorf("%s: the grate and the model carry at %v, want %v", flags, got, want)
		}
	}
}

// valveBox is a brush as TrenchBroom writes it in the format "Quake3 (Valve)".
func valveBox(x0, y0, z0, x1, y1, z1 int) string {
	text := "// brush 0\n{\n"
	for _, side := range []string{
		"( %[1]d 0 0 ) ( %[1]d 1 0 ) ( %[1]d 0 1 ) test/wall [ 0 -1 0 0 ] [ 0 0 -1 0 ]",
		"( 0 %[2]d 0 ) ( 0 %[2]d 1 ) ( 1 %[2]d 0 ) test/wall [ 1 0 0 0 ] [ 0 0 -1 0 ]",
		"( 0 0 %[3]d ) ( 1 0 %[3]d ) ( 0 1 %[3]d ) test/wall [ -1 0 0 0 ] [ 0 -1 0 0 ]",
		"( 0 0 %[6]d ) ( 0 1 %[6]d ) ( 1 0 %[6]d ) test/wall [ 1 0 0 -1.4210854715202004e-14 ] [ 0 -1 0 -0 ]",
		"( 0 %[5]d 0 ) ( 1 %[5]d 0 ) ( 0 %[5]d 1 ) test/wall [ -1 0 0 0 ] [ 0 0 -1 0 ]",
		"( %[4]d 0 0 ) ( %[4]d 0 1 ) ( %[4]d 1 0 ) test/wall [ 0 1 0 0 ] [ 0 0 -1 0 ]",
	} {
		text += fmt.Sprintf(side+" 0 0.5 0.5\n", x0, y0, z0, x1, y1, z1)
	}
	return text + "}\n"
}

func TestAMapAsTrenchBroomSavesIt(t *testing.T) {
	group := func(body string, keys ...string) string {
		text := "// entity 1\n{\n\"classname\" \"func_group\"\n"
		for _, key := range keys {
			name, value, _ := strings.Cut(key, "=")
			text += fmt.Sprintf("\"_tb_%s\" %q\n", name, value)
		}
		return text + body + "}\n"
	}
	const (
		link  = "linked_group_id={38b3b39d-0000-4999-985d-d40563ce51c1}"
		patch = "// brush 1\n{\npatchDef2\n{\ntest/wall\n( 3 3 0 0 0 )\n(\n" +
			"( ( 16 160 48 0 0 ) ( 16 192 48 0 -0.5 ) ( 16 224 48 0 -1 ) )\n" +
			"( ( 48 160 48 0.5 0 ) ( 48 192 48 0.5 -0.5 ) ( 48 224 48 0.5 -1 ) )\n" +
			"( ( 80 160 48 1 0 ) ( 80 192 48 1 -0.5 ) ( 80 224 48 1 -1 ) )\n)\n}\n}\n"
	)
	text := "// Game: Quake 3\n// Format: Quake3 (Valve)\n" + string(litRoom().Text()) +
		group(patch, "type=_tb_layer", "name=Props", "id=1", "layer_sort_index=0", "layer_hidden=1") +
		group(valveBox(16, 16, 0, 48, 48, 32), "type=_tb_group", "name=Crate", "id=2", link, "layer=1") +
		// The brushes of a linked copy are saved where they stand, so its matrix must not be applied again.
		group(valveBox(80, 16, 0, 112, 48, 32), "type=_tb_group", "name=Crate", "id=3", link, "transformation=1 0 0 64 0 1 0 0 0 0 1 0 0 0 0 1") +
		group("", "type=_tb_layer", "name=Sketches", "id=4", "layer_omit_from_export=1") +
		group("", "type=_tb_group", "name=Outer", "id=5", "layer=4") +
		group(valveBox(208, 16, 0, 240, 48, 32), "type=_tb_group", "name=Crate", "id=6", link, "group=5")
	path, assets := mapIn(t, "m.map", []byte(text))
	run(t, "compile", path, assets, "--strict").want(t, exitDone)
	file, _ := openBeside(t, path)
	for at, want := range map[[2]float32]int{{32, 32}: 32, {96, 32}: 32, {160, 32}: 0, {224, 32}: 0, {40, 190}: 48} {
		if got := floorUnder(file, at[0], at[1]); got != want {
			t.Errorf("at %v the floor is at %d, want %d", at, got, want)
		}
	}
	if strings.Contains(file.EntityText, "func_group") {
		t.Errorf("a group is left in %s", file.EntityText)
	}
}

func TestLintKnowsWhatXonoticAllows(t *testing.T) {
	m := litRoom()
	m.Point("target_speaker", 64, 64, 64, "noise", "x/coin.wav")
	m.Point("misc_gamemodel", 64, 64, -4, "model", maptest.BoxMD3)
	path := m.Write(t, maptest.Files{"sound/x/coin.ogg": ""})
	run(t, "lint", path, "--game=xonotic", "--strict").want(t, exitDone)
	run(t, "lint", path, "--game=quake3").want(t, exitDone, "missing-sound")
}

func TestLintSaysWhenTheFirstFaceMakesALiquidSolid(t *testing.T) {
	m := litRoom()
	m.Add(maptest.Box(16, 16, 0, 80, 80, 32, maptest.Caulk).Face(maptest.Top, maptest.Water))
	path := m.Write(t)
	run(t, "lint", path, "--game=xonotic").want(t, exitDone, "has a liquid side but is no liquid")
	run(t, "lint", path, "--strict").want(t, exitDone)
	run(t, "lint", m.Write(t, maptest.Files{"gobsp.toml": `mixed-faces = "first"`})).want(t, exitDone, "has a liquid side but is no liquid")
}

func TestALooseFileUnderAPakPathBeatsAnArchiveOfTheGame(t *testing.T) {
	const name, script = "scripts/s.shader", "textures/s/block\n{\nsurfaceparm nodraw\n%s\n}\n"
	m := litRoom()
	m.Add(maptest.Box(16, 16, 0, 48, 48, 32, "s/block").Detail())
	path := m.Write(t)
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	err := archive.AddFS(fstest.MapFS{
		name: {Data: fmt.Appendf(nil, script, "surfaceparm nonsolid")}, "scripts/shaderlist.txt": {Data: []byte("s\n")},
	})
	if err := cmp.Or(err, archive.Close()); err != nil {
		t.Fatal(err)
	}
	saveFile(t, filepath.Join(path, "../../pak0.pk3"), packed.Bytes())
	extra := t.TempDir()
	saveFile(t, filepath.Join(extra, name), fmt.Appendf(nil, script, ""))
	for want, words := range map[int][]string{0: nil, 32: {"-fs_pakpath", extra}} {
		run(t, slices.Concat([]string{"q3map2"}, words, []string{path})...).want(t, exitDone)
		if file, _ := openBeside(t, path); floorUnder(file, 32, 32) != want {
			t.Errorf("with %q the floor is at %d, want %d", words, floorUnder(file, 32, 32), want)
		}
	}
}
