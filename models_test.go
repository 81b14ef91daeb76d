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
