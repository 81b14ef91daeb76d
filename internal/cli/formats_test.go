package cli

import (
	"archive/zip"
	"fmt"
	"image/color"
	"io/fs"
	"math"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/query"
	"github.com/gobsp/gobsp/internal/testkit/maptest"
)

// furnishedRoom has a patch, a door, water, a clip brush, a sky and, where the game plays styles, a styled light.
func furnishedRoom(profile *game.Profile) *maptest.Map {
	m := maptest.Room(0, 0, 0, 384, 256, 192, maptest.Wall, maptest.Wall, maptest.Wall, maptest.Wall, maptest.Floor, maptest.Sky)
	m.Point(profile.SpawnClasses[0], 32, 96, 32)
	m.Add(maptest.Hump(64, 128, 0, 160, 224, 48, maptest.White), maptest.Box(192, 0, 0, 256, 64, 32, maptest.Water))
	m.Add(maptest.Box(192, 192, 0, 256, 256, 40, profile.Tool("clip")))
	m.Entity("func_door").Add(maptest.Box(320, 64, 0, 336, 192, 128))
	m.Light(128, 96, 128, 300)
	if profile.Engine != game.DarkPlaces {
		m.Light(280, 128, 128, 200).Key("style", "1")
	}
	return m
}

func profileNamed(t *testing.T, name string) *game.Profile {
	profile, err := game.Lookup(name)
	if err != nil {
		t.Fatal(err)
	}
	return profile
}

// compiledFor returns the path of a map that has been compiled for a game.
func compiledFor(t *testing.T, name string, m *maptest.Map, files ...maptest.Files) string {
	t.Helper()
	source := m.Write(t, append(files, maptest.RavenScripts())...)
	run(t, "compile", source, "--game", name, "--strict").want(t, exitDone)
	return source
}

func TestEveryGameCompilesAndLightsARoom(t *testing.T) {
	for _, name := range game.Names() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			profile := profileNamed(t, name)
			source := compiledFor(t, name, furnishedRoom(profile))
			run(t, "verify", besideMap(source, ".bsp"), "--map", source, "--game", name, "--strict").want(t, exitDone)
			file, _ := openBeside(t, source)
			if file.Format != profile.Format || len(file.Models) != 2 {
				t.Errorf("the level is %v, with %d models", file.Format, len(file.Models))
			}
			level := query.New(file)
			if got := level.World.PointContents([3]float32{224, 32, 16}); got&profile.Parms["water"].Set.Contents == 0 || got&bsp.ContentsSolid != 0 {
				t.Errorf("the water has the contents %#x", uint32(got))
			}
			for at, want := range map[[2]float32]int{{224, 32}: 0, {224, 224}: 40, {112, 176}: 1} {
				floor := int(level.World.Trace(level.PlayerMove([3]float32{at[0], at[1], 128}, [3]float32{at[0], at[1], 0})).End[2]) - 24
				if floor < want || want != 1 && floor != want {
					t.Errorf("at %v a player stands at %d", at, floor)
				}
			}
			isLit := func(page []uint8) bool { return slices.Max(page) > 32 }
			if !slices.ContainsFunc(file.Pages(), isLit) && contentOf(besideMap(source, "/lm_0000.tga")) == "" {
				t.Error("no page is lit")
			}
			if !slices.ContainsFunc(file.LightGrid, func(c bsp.GridCell) bool { return c.Directed[0] > 16 }) {
				t.Error("the grid is dark")
			}
			native := slices.ContainsFunc(file.SurfaceStyles, func(s bsp.SurfaceStyles) bool { return s.LightmapStyles[1] == 1 })
			generated := strings.Contains(scriptOf(source), "rgbGen wave")
			if native != file.Format.HasStyles() || generated != (!native && profile.Engine != game.DarkPlaces) {
				t.Errorf("the style is in the level: %v, and in a script: %v", native, generated)
			}
		})
	}
}

// None of these commands is told the game, which each must learn from the level.
func TestEveryCommandTakesEveryFormat(t *testing.T) {
	for _, name := range []string{"quakelive", "et", "ja", "qfusion"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			profile, out := profileNamed(t, name), t.TempDir()
			source := compiledFor(t, name, furnishedRoom(profile))
			level, assets := besideMap(source, ".bsp"), "--assets="+filepath.Join(source, "../..")

			run(t, "info", level).want(t, exitDone, profile.Format.String(), "the game is "+name)
			run(t, "lint", source, "--game", name, "--strict").want(t, exitDone)
			run(t, "trace", level, "--from=224,32,16").want(t, exitDone, "water")
			run(t, "trace", level, "--from=224,224,100", "--to=224,224,-9", "--mask=player").want(t, exitDone, "playerclip", "40.1")
			run(t, "trace", level, "--from=224,32,100", "--to=224,32,-9", "--mask=water").want(t, exitDone, "32.1")

			run(t, "render", level, "-o", out+"/view.png", "--size=16x16", "--camera=128,96,64,89,0", "--light-only").want(t, exitDone)
			if got := color.GrayModel.Convert(readPicture(t, out+"/view.png").At(8, 8)).(color.Gray).Y; got < 100 {
				t.Errorf("under the light, the picture has the grey %d", got)
			}
			run(t, "export", level, "-o", out+"/level.glb").want(t, exitDone)
			if triangles, _ := readBack(t, out+"/level.glb"); triangles < 30 {
				t.Errorf("the model has %d triangles", triangles)
			}

			run(t, "pack", level, "-o", out+"/level.pk3", "--strict").want(t, exitDone)
			archive, err := zip.OpenReader(out + "/level.pk3")
			if err != nil {
				t.Fatal(err)
			}
			if !slices.ContainsFunc(archive.File, func(f *zip.File) bool { return strings.HasPrefix(f.Name, profile.ShaderFolder+"/") }) {
				t.Errorf("the archive has no script in %s", profile.ShaderFolder)
			}
			_ = archive.Close()
			run(t, "verify", out+"/level.pk3:maps/test.bsp", "--assets", out+"/level.pk3", "--strict").want(t, exitDone)

			run(t, "decompile", level, "-o", out+"/back.map").want(t, exitDone)
			run(t, "compile", out+"/back.map", "--game", name, assets, "--stop-after=vis").want(t, exitDone)
			if changes := collisionChanges(t, level, out+"/back.bsp"); changes != 0 {
				t.Errorf("the decompiled map has %d differences in collision", changes)
			}

			// The drop-in lights twice, so that the second run meets the first one's light.
			option := "-game " + name
			once := stages(t, source, option+" -meta", option+" -vis", option+" -light -fast")
			wantSameLumps(t, "lit again", stages(t, source, option+" -light -fast"), once)
			stage(t, option+" -scale 2", level).want(t, exitDone)
			run(t, "verify", besideMap(source, "_s.bsp")).want(t, exitDone)
			stage(t, option+" -minimap -size 32 -o "+out+"/map.tga", level).want(t, exitDone)
		})
	}
}

func collisionChanges(t *testing.T, before, after string) int {
	t.Helper()
	var result struct {
		Collision struct {
			Removed, Added []any
			TracesChanged  int `json:"traces_changed"`
		}
	}
	run(t, "diff", before, after, "--json").want(t, exitDone).decode(t, &result)
	return len(result.Collision.Removed) + len(result.Collision.Added) + result.Collision.TracesChanged
}

func TestAnAdvertisementIsListedByItsCorners(t *testing.T) {
	m := litRoom()
	poster := m.Entity("advertisement", "cellId", "7").
		Add(maptest.Grid(maptest.White, 3, 3, func(i, j int) geom.Vec { return geom.V(64+float64(32*i), 250, 32+float64(16*j)) }))
	source := compiledFor(t, "quakelive", m)
	file, _ := openBeside(t, source)
	if got := fmt.Sprint(file.Advertisements); got != "[{7 [0 -1 0] [[128 250 32] [128 250 64] [64 250 64] [64 250 32]] *1}]" {
		t.Errorf("the advertisements are %s", got)
	}
	stage(t, "-game quakelive -scale 2", besideMap(source, ".bsp")).want(t, exitDone)
	if scaled, _ := openBeside(t, besideMap(source, "_s.bsp")); scaled.Advertisements[0].Corners[0] != [3]float32{256, 500, 64} {
		t.Errorf("at twice the size they are %v", scaled.Advertisements)
	}
	poster.Add(maptest.Box(0, 0, 64, 8, 8, 72))
	run(t, "compile", m.Write(t), "--game=quakelive").want(t, exitFailed, "advertisement-shape", "test.map:")
}

func TestBotsAreRefusedWhereTheyReadAnotherFormat(t *testing.T) {
	source := litRoom().Write(t, maptest.RavenScripts())
	for name, instead := range map[string]string{"wolf": "version 8", "et": "Omni-bot", "jk2": "botroutes", "qfusion": ".nav"} {
		run(t, "compile", source, "--game", name, "--bots", "--stop-after=vis").want(t, exitDone, "bots-other-format", instead)
	}
	if contentOf(besideMap(source, ".aas")) != "" {
		t.Error("there is an .aas file")
	}
}

func TestAHugeTextureScaleIsTaken(t *testing.T) {
	m := litRoom()
	m.Add(maptest.Box(64, 64, 0, 128, 128, 32).Texture(0, 0, 180, 128950068051968, -281474976710656))
	if file, _ := openBeside(t, compiledFor(t, "wolf", m)); floorUnder(file, 96, 96) != 32 {
		t.Error("the brush is missing")
	}
}

// Under Quake III's law this light would give the floor a level of 220.
func TestWolfensteinsGamesLightLinearly(t *testing.T) {
	m := maptest.Room(0, 0, 0, 256, 256, 128)
	m.Light(128, 128, 64, 120)
	for _, name := range []string{"wolf", "et"} {
		file, _ := openBeside(t, compiledFor(t, name, m))
		if got, want := slices.Max(file.Lightmaps[0][:]), 120*0.9375-64; math.Abs(float64(got)-want) > 2 {
			t.Errorf("%s: the brightest texel is %d, want %g", name, got, want)
		}
	}
}

// redFloorFor compiles a room whose floor has the shader textures/own/floor, and checks that it is drawn red and lit.
func redFloorFor(t *testing.T, name, script string, files maptest.Files) (level string) {
	m := maptest.Room(0, 0, 0, 256, 256, 128, maptest.Wall, maptest.Wall, maptest.Wall, maptest.Wall, "own/floor", maptest.Wall)
	m.Key("_ambient", "16")
	level = besideMap(compiledFor(t, name, m, files, maptest.Files{"scripts/own.shader": script}), ".bsp")
	picture := filepath.Join(t.TempDir(), "floor.png")
	run(t, "render", level, "-o", picture, "--size=16x16", "--camera=128,128,64,89,0").want(t, exitDone)
	if got := color.NRGBAModel.Convert(readPicture(t, picture).At(8, 8)).(color.NRGBA); got.R < 40 || got.R > 120 || got.G != 0 {
		t.Errorf("the floor is drawn as %v", got)
	}
	return level
}

func TestEnemyTerritorysLightmapStage(t *testing.T) {
	redFloorFor(t, "et", "textures/own/floor\n{\n{\nlightmap $lightmap\n}\n{\nmap textures/test/red.png\nblendFunc filter\n}\n}\n", nil)
}

func TestQfusionsMaterialsAreDrawnAndPacked(t *testing.T) {
	const script = `shared
{
	if deluxe
	{
		material textures/test/$1 textures/own/bumps - $blankImage
	}
	endif
	if ! deluxe
	{
		map textures/test/white
	}
	endif
}
textures/own/floor
{
	qer_editorimage textures/test/red
	glossExponent 40
	template shared red
}
`
	image := maptest.Plain(4, 4, 128, 128, 255)
	level := redFloorFor(t, "qfusion", script, maptest.Files{"textures/own/bumps.png": image, "textures/test/red_decal.png": image})
	path := filepath.Join(t.TempDir(), "level.pk3")
	run(t, "pack", level, "-o", path, "--strict").want(t, exitDone)
	archive, err := zip.OpenReader(path)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = archive.Close() }()
	for _, name := range []string{"own/bumps", "test/red", "test/red_decal", "test/white"} {
		if _, err := fs.Stat(archive, "textures/"+name+".png"); err != nil {
			t.Error(err)
		}
	}
	if packed, _ := fs.ReadFile(archive, "scripts/test.shader"); !strings.Contains(string(packed), "material textures/test/$1") {
		t.Errorf("the packed script lacks the template:\n%s", packed)
	}
}

func TestCommandsSeeEachCopyOfFoliage(t *testing.T) {
	const script = "textures/own/lawn\n{\nqer_editorimage textures/test/white\nq3map_foliage models/test/box.md3 0.5 128 1 2\n" +
		"{\nmap textures/test/white\n}\n}\n"
	m, out := litRoom(), t.TempDir()
	m.Add(maptest.Box(64, 64, 0, 192, 192, 8).Face(maptest.Top, "own/lawn"))
	level := besideMap(compiledFor(t, "et", m, maptest.Files{"scripts/own.shader": script}), ".bsp")
	bare := besideMap(compiledFor(t, "et", m, maptest.Files{"scripts/own.shader": strings.Replace(script, "q3map_foliage", "//", 1)}), ".bsp")
	run(t, "export", level, "-o", out+"/grown.obj").want(t, exitDone)
	run(t, "export", bare, "-o", out+"/bare.obj").want(t, exitDone)
	grown, _ := readBack(t, out+"/grown.obj")
	if without, _ := readBack(t, out+"/bare.obj"); grown-without != 4*12 {
		t.Errorf("four boxes add %d triangles to the model", grown-without)
	}
	run(t, "diff", bare, level).want(t, exitDone, "collision: same", "drawn: changed")
	run(t, "decompile", level, "-o", out+"/back.map").want(t, exitDone)
	run(t, "verify", level, "--game=wolf").want(t, exitFailed, "foliage")
}

func TestLintKnowsWhatTheFurtherGamesAllow(t *testing.T) {
	m := litRoom()
	m.Point("target_script_trigger", 64, 64, 64, "target", "alarm")
	run(t, "lint", m.Write(t), "--game=wolf", "--strict").want(t, exitDone)
	m = litRoom()
	m.Point("misc_model_static", 64, 64, -4, "model", maptest.BoxMD3)
	run(t, "lint", m.Write(t), "--game=ja", "--strict").want(t, exitDone)
}
