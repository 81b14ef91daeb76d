package gobsp_test

import (
	"io/fs"
	"os"
	"path/filepath"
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
