package gobsp_test

import (
	"cmp"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/gobsp/gobsp"
	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/testkit/maptest"
)

func TestAnEmbeddedImageIsWrittenBesideTheLevel(t *testing.T) {
	png := maptest.Plain(8, 8, 200, 0, 0)
	m := maptest.Room(-128, -128, 0, 128, 128, 128)
	m.Spawn(64, 64, 32)
	m.Light(0, 0, 100, 300)
	m.Point("misc_model", 0, 0, 8, "model", "models/a.gltf")
	options := gobsp.Options{Source: m.Text(), CacheDir: t.TempDir(), Strict: true,
		AssetFS: []fs.FS{maptest.Assets(maptest.Files{"models/a.gltf": maptest.BoxInGLTF(png)})}}
	for _, cached := range []bool{false, true} {
		result, err := gobsp.Compile(t.Context(), "a.map", options)
		if err != nil || result.Stages[1].Reused != cached || result.Stages[3].Reused != cached {
			t.Fatalf("cached %v: %v, %+v", cached, err, result.Stages)
		}
		game := t.TempDir()
		path := filepath.Join(game, "maps", "a.bsp")
		for range 2 {
			if err := result.WriteFile(path); err != nil {
				t.Fatal(err)
			}
		}
		level, err := bsp.Open(path)
		if err != nil {
			t.Fatal(err)
		}
		found := false
		for _, shader := range level.Shaders {
			data, _ := os.ReadFile(filepath.Join(game, shader.Name+".png"))
			found = found || string(data) == png
		}
		if !found {
			t.Errorf("cached %v: none of %v names the image", cached, level.Shaders)
		}
	}
}

func TestTheCacheFollowsAPrefab(t *testing.T) {
	m := maptest.Room(-128, -128, 0, 128, 128, 128)
	m.Spawn(64, 64, 32)
	m.Point("func_instance", 0, 0, 0, "file", "part.map")
	part := maptest.New()
	part.Add(maptest.Box(0, 0, 0, 16, 16, 16, "absent/image"))
	path, cache := m.Write(t), t.TempDir()
	prefab := filepath.Join(filepath.Dir(path), "part.map")
	compile := func(text []byte) (reused bool, line int) {
		if err := os.WriteFile(prefab, text, 0o600); err != nil {
			t.Fatal(err)
		}
		result, err := gobsp.Compile(t.Context(), path, gobsp.Options{CacheDir: cache, Settings: map[string]string{"stop-after": "bsp"}})
		if err != nil || len(result.Messages) != 1 || result.Messages[0].File != prefab {
			t.Fatal(err, result.Messages)
		}
		return result.Stages[1].Reused, result.Messages[0].Line
	}
	_, first := compile(part.Text())
	if reused, line := compile(part.Text()); !reused || line != first {
		t.Errorf("with no edit, reused is %v, and the message has moved from line %d to %d", reused, first, line)
	}
	if _, line := compile(append([]byte("// a comment\n"), part.Text()...)); line != first+1 {
		t.Errorf("after a comment, the message has moved from line %d to %d", first, line)
	}
	part.Add(maptest.Box(32, 0, 0, 48, 16, 16))
	if reused, _ := compile(part.Text()); reused {
		t.Error("a new brush has kept the geometry")
	}
}

func TestFoliageGrowsOnOpaqueLevelGroundAndIsLit(t *testing.T) {
	const script = "textures/t/lawn\n{\nqer_editorimage textures/test/white\nq3map_foliage models/test/box.md3 0.5 64 1 0\nq3map_foliage models/test/box.md3 1 64 1 1\n}"
	m := maptest.Room(-512, -512, -64, 512, 512, 256)
	m.Add(maptest.Box(0, 0, 0, 256, 256, 64, "t/lawn").Detail())
	m.Point("light", 0, 0, 128, "light", "200", "spawnflags", "1")
	result, err := gobsp.Compile(t.Context(), "a.map", gobsp.Options{Source: m.Text(), Game: "et",
		AssetFS: []fs.FS{maptest.Assets(maptest.Files{"scripts/lawn.shader": script})}})
	if err != nil {
		t.Fatal(err, result.Messages)
	}
	level, err := bsp.Read(result.BSP)
	if err != nil {
		t.Fatal(err)
	}
	var copies []bsp.Vertex
	for _, s := range level.Surfaces {
		if s.Type != bsp.Foliage {
			continue
		}
		vertices := level.Vertices[s.Vertices.First:s.Vertices.End()]
		if s.PatchHeight != 24 || s.Vertices.Count != 24+s.PatchWidth || s.Lightmap != bsp.VertexLit || max(vertices[0].Position[0], -vertices[0].Position[0]) != 8 {
			t.Fatalf("the foliage is %+v, and starts with %+v", s, vertices[0])
		}
		copies = append(copies, vertices[24:]...)
	}
	slices.SortFunc(copies, func(a, b bsp.Vertex) int {
		return cmp.Compare(a.Position[0]+a.Position[1], b.Position[0]+b.Position[1])
	})
	if len(copies) != 64 || slices.ContainsFunc(copies, func(v bsp.Vertex) bool { return v.Position[2] != 64 }) {
		t.Fatalf("there are %d copies, want 64 on top of the slab: %v", len(copies), copies)
	}
	if near, far := copies[0].Color[0], copies[63].Color[0]; near < 40 || far > near/4 {
		t.Errorf("the copy by the light has %d, and the farthest %d", near, far)
	}
}
