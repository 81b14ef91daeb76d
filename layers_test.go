package gobsp_test

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/gobsp/gobsp"

// layers lists the packages from the lowest up. An entry covers the packages below it too, unless a
// longer entry does. Packages under one entry may import each other.
func layers() [][]string {
	return [][]string{
		{"internal/bspformat", "internal/aas", "internal/version", "internal/testkit/enginetest"},
		{"bsp", "internal/geom", "internal/diag", "internal/par", "internal/atomicfile", "internal/savedtext", "internal/codec"},
		{"internal/readahead"},
		{"internal/game", "internal/gltf", "internal/geom/hull", "internal/geom/ray", "parse"},
		{"internal/asset", "internal/settings", "trace"},
		{"internal/entity", "internal/query", "internal/testkit/maptest"},
		{"internal/handover", "internal/prefab", "testmaps"},
		{"internal/lightscript"},
		{"internal/finish"},
		{"stage", "internal/sidefile", "internal/surface"},
		{"csg", "tree", "writer", "vis", "light", "internal/verify", "internal/render", "internal/bots"},
		{"internal/build"},
		{"internal/tool", "internal/testkit/leveltest"},
		{"."},
		{"internal/cli"},
		{"cmd", "examples"},
	}
}

// keptApart lists imports that the layers would allow. Vis and light must be able to run alone, and
// the verifier must not share the mistakes of the stages that it checks.
func keptApart() map[string][]string {
	geometry := []string{"csg", "tree", "internal/surface"}
	return map[string][]string{"vis": geometry, "light": geometry, "internal/verify": geometry}
}

func layerOf(t *testing.T, path string) (entry string, layer int) {
	path = strings.TrimPrefix(strings.TrimPrefix(path, module), "/")
	if path == "" {
		path = "."
	}
	for i, entries := range layers() {
		for _, e := range entries {
			if strings.HasPrefix(path+"/", e+"/") && len(e) > len(entry) {
				entry, layer = e, i
			}
		}
	}
	if entry == "" {
		t.Errorf("%s is in no layer", path)
	}
	return entry, layer
}

func TestPackagesImportOnlyFromLowerLayers(t *testing.T) {
	listing, err := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "./...").Output()
	if err != nil {
		t.Fatal("go list:", err)
	}
	for line := range strings.Lines(string(listing)) {
		paths := strings.Fields(line)
		entry, layer := layerOf(t, paths[0])
		for _, imported := range paths[1:] {
			if !strings.HasPrefix(imported, module) {
				if first, _, _ := strings.Cut(imported, "/"); (entry == "bsp" || entry == "internal/bspformat") && strings.Contains(first, ".") {
					t.Errorf("%s imports %s, but may use only the standard library", entry, imported)
				}
				continue
			}
			other, otherLayer := layerOf(t, imported)
			if other != entry && otherLayer >= layer || slices.Contains(keptApart()[entry], other) {
				t.Errorf("%s may not import %s", paths[0], imported)
			}
		}
	}
}
