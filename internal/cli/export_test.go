package cli

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gobsp/gobsp/internal/asset/model"
	"github.com/gobsp/gobsp/internal/build"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/testkit/leveltest"
	"github.com/gobsp/gobsp/internal/testkit/maptest"
)

// exportedRoom has a patch, and a cube with an origin that hangs above the middle of the floor.
func exportedRoom(t *testing.T) (level string) {
	m := maptest.Room(0, 0, 0, 512, 256, 128)
	m.Add(maptest.Hump(16, 16, 0, 80, 80, 32, maptest.Floor))
	m.Entity("func_rotating").Add(maptest.Box(240, 112, 48, 272, 144, 80, maptest.Lamp), maptest.Box(248, 120, 56, 264, 136, 72, "common/origin"))
	m.Light(100, 100, 100, 200)
	source := m.Write(t)
	run(t, "compile", source, "--preset", "draft").want(t, exitDone)
	return build.Stem(source) + ".bsp"
}

// readBack returns the triangles of a model as a misc_model would have them, and the box of the cube.
func readBack(t *testing.T, path string) (triangles int, cube geom.Box) {
	t.Helper()
	m, err := model.Read(filepath.Base(path), 0, func(name string) ([]byte, error) { return os.ReadFile(filepath.Join(filepath.Dir(path), name)) })
	if err != nil {
		t.Fatal(err)
	}
	cube = geom.EmptyBox()
	for _, mesh := range m.Meshes {
		triangles += len(mesh.Indexes) / 3
		if mesh.Material != "textures/"+maptest.Lamp {
			continue
		}
		for corners := range slices.Chunk(mesh.Indexes, 3) {
			a, b, c := mesh.Vertices[corners[0]].Position, mesh.Vertices[corners[1]].Position, mesh.Vertices[corners[2]].Position
			cube = cube.Add(a).Add(b).Add(c)
			if outward := a.Sub(geom.V(256, 128, 64)); c.Sub(a).Cross(b.Sub(a)).Dot(outward) <= 0 {
				t.Errorf("%s: a triangle of the cube faces inward", path)
			}
		}
	}
	return triangles, cube
}

func TestAnExportReadsBackAsAModel(t *testing.T) {
	level := exportedRoom(t)
	const faces = 2 * 12
	for _, format := range []string{"obj", "ase"} {
		path := build.Stem(level) + "." + format
		var result struct{ Triangles int }
		run(t, "export", level, "-o", path, "--shader-names", "--json").want(t, exitDone).decode(t, &result)
		triangles, cube := readBack(t, path)
		leveltest.Same(t, format+" triangles", triangles, result.Triangles)
		leveltest.Same(t, format+" cube", cube, geom.Box{Min: geom.V(240, 112, 48), Max: geom.V(272, 144, 80)})
		leveltest.Same(t, format+" has the patch", triangles > faces, true)

		stage(t, "-convert -shadersasbitmap -format "+format, level).want(t, exitDone, "[patches-not-converted]")
		triangles, _ = readBack(t, path)
		leveltest.Same(t, format+" triangles of the drop-in", triangles, faces)
		stage(t, "-convert -readmap -meta -patchmeta -shadersasbitmap -format "+format, level).want(t, exitDone)
		triangles, _ = readBack(t, path)
		leveltest.Same(t, format+" has the patch with -patchmeta", triangles > faces, true)

		rewrite(t, path, []byte("a model of my own"))
		run(t, "export", level, "-o", path).want(t, exitUsage, "not a model that gobsp exported")
		stage(t, "-convert -format "+format, level).want(t, exitFailed, "not a model that gobsp exported")
	}
}

func TestAnOBJNamesItsImagesAsAsked(t *testing.T) {
	level := exportedRoom(t)
	stem := build.Stem(level)
	for options, want := range map[string]string{
		"": "map_Kd ../textures/test/wall.png\n", "-lightmapsastexcoord": "map_Kd test/lm_0000.tga\n",
		"-deluxemapsastexcoord -shadersasbitmap": "map_Kd maps/test/lm_0001.tga\n",
	} {
		stage(t, "-convert -format obj "+options, level).want(t, exitDone)
		if got := contentOf(stem + ".mtl"); !strings.Contains(got, want) {
			t.Errorf("with %q the materials are:\n%s", options, got)
		}
	}
	for flag, image := range map[string]string{"--lightmaps=false": "test_images/textures_test_wall.png", "--lightmaps": "test_images/lm_0000.png"} {
		run(t, "export", level, "-o", stem+".obj", "--images", flag).want(t, exitDone)
		_, err := png.Decode(strings.NewReader(contentOf(filepath.Join(filepath.Dir(level), image))))
		if err != nil || !strings.Contains(contentOf(stem+".mtl"), "map_Kd "+image+"\n") {
			t.Errorf("%s: %v, and the materials are:\n%s", image, err, contentOf(stem+".mtl"))
		}
	}
	run(t, "export", level, "-o", stem+".fbx").want(t, exitUsage, "name a .glb")
	run(t, "export", level, "-o", stem+".obj", "--scale", "NaN").want(t, exitUsage, "--scale must be")
}

func TestAGLBHoldsItsTrianglesTexturesAndLight(t *testing.T) {
	level := exportedRoom(t)
	path := build.Stem(level) + ".glb"
	var result struct{ Triangles int }
	run(t, "export", level, "-o", path, "--scale", "0.5", "--json").want(t, exitDone).decode(t, &result)
	data := []byte(contentOf(path))
	end := 20 + binary.LittleEndian.Uint32(data[12:])
	leveltest.Same(t, "the stated length", int(binary.LittleEndian.Uint32(data[8:])), len(data))
	type primitive struct {
		Attributes        map[string]int
		Indices, Material int
	}
	var document struct {
		Meshes    []struct{ Primitives []primitive }
		Accessors []struct {
			Count    int
			Min, Max [3]float64
		}
		Materials   []struct{ OcclusionTexture struct{ TexCoord int } }
		Images      []struct{ BufferView int }
		BufferViews []struct{ ByteOffset, ByteLength int }
	}
	if err := json.Unmarshal(data[20:end], &document); err != nil || len(document.Meshes) != 2 {
		t.Fatalf("%v in %s", err, data[20:end])
	}
	corners := 0
	for _, mesh := range document.Meshes {
		for _, p := range mesh.Primitives {
			corners += document.Accessors[p.Indices].Count
		}
	}
	leveltest.Same(t, "corners", corners, 3*result.Triangles)
	cube := document.Accessors[document.Meshes[1].Primitives[0].Attributes["POSITION"]]
	leveltest.Same(t, "the cube, with Y up", [2][3]float64{cube.Min, cube.Max}, [2][3]float64{{120, 24, -72}, {136, 40, -56}})
	wall := document.Meshes[0].Primitives[0]
	leveltest.Same(t, "a wall is lit", document.Materials[wall.Material].OcclusionTexture.TexCoord == 1 && wall.Attributes["TEXCOORD_1"] > 0, true)
	leveltest.Same(t, "images: three textures and a page", len(document.Images), 4)
	for _, image := range document.Images {
		view := document.BufferViews[image.BufferView]
		if _, err := png.Decode(bytes.NewReader(data[end+8:][view.ByteOffset:][:view.ByteLength])); err != nil {
			t.Error(err)
		}
	}
}

func TestAnExportHasEveryClone(t *testing.T) {
	m := litRoom()
	m.Entity("func_static", "_clonename", "crate").Add(maptest.Box(16, 16, 16, 32, 32, 32))
	var triangles [2]int
	for i := range triangles {
		source := m.Write(t)
		run(t, "compile", source, "--stop-after=bsp").want(t, exitDone)
		var result struct{ Triangles int }
		run(t, "export", besideMap(source, ".bsp"), "-o", besideMap(source, ".obj"), "--json").want(t, exitDone).decode(t, &result)
		triangles[i] = result.Triangles
		m.Point("func_static", 32, 0, 0, "_clone", "crate")
	}
	leveltest.Same(t, "the clone's triangles", triangles[1]-triangles[0], 12)
}

func TestAnExportTakesTheLightBesideItsLevel(t *testing.T) {
	source := flickeringRoom().Write(t)
	for _, game := range []string{"--game=quake3", "--game=xonotic"} {
		var models [2]string
		for i, level := range []string{filepath.Join(t.TempDir(), "test.bsp"), besideMap(source, ".bsp")} {
			model := filepath.Join(t.TempDir(), "a.glb")
			run(t, "compile", source, game, "--preset=draft", "--lightmap-size=256", "-o", level).want(t, exitDone)
			if out := run(t, "export", level, game, "--assets", filepath.Join(source, "../.."), "-o", model).want(t, exitDone); out.stderr != "" {
				t.Error(out.stderr)
			}
			models[i] = contentOf(model)
		}
		if models[0] != models[1] {
			t.Errorf("with %s, a level away from its assets gives another model", game)
		}
	}
}
