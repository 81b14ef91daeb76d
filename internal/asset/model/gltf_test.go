package model

import (
	"encoding/base64"
	"encoding/binary"
	"strings"
	"testing"

	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/testkit/maptest"
)

const (
	// nestedNodes mirrors and doubles the box, moves it along glTF's X, and then turns it a quarter about glTF's Y.
	nestedNodes = `{"rotation": [0, 1, 0, 1], "children": [1]}, {"translation": [100, 0, 0], "scale": [-2, 2, 2], "mesh": 0}`
	// sparsePositions replaces vertex 0 by vertex 1.
	sparsePositions = `"VEC3", "count": 24, "sparse": {"count": 1, "indices": {"bufferView": 1, "componentType": 5125}, "values": {"bufferView": 0, "byteOffset": 20}}`
)

func editedBox(old, edit string) string { return strings.Replace(maptest.BoxInGLTF(""), old, edit, 1) }

// splitBox returns the box with some text in place of its buffer's URI, and the buffer.
func splitBox(uri string) (text, buffer string) {
	before, rest, _ := strings.Cut(maptest.BoxInGLTF(""), `, "uri": "data:application/octet-stream;base64,`)
	encoded, after, _ := strings.Cut(rest, `"`)
	data, _ := base64.StdEncoding.DecodeString(encoded)
	return before + uri + after, string(data)
}

func boxGLB() string {
	word := func(n int) string { return string(binary.LittleEndian.AppendUint32(nil, uint32(n))) }
	text, buffer := splitBox("")
	text += strings.Repeat(" ", -len(text)&3)
	return "glTF" + word(2) + word(28+len(text)+len(buffer)) + word(len(text)) + "JSON" + text + word(len(buffer)) + "BIN\x00" + buffer
}

func loadGLTF(t *testing.T, text string) *Model {
	t.Helper()
	return load(t, "models/a/m.gltf", 0, maptest.Files{"models/a/m.gltf": text})
}

func TestEachFormOfGLTFGivesTheSameBox(t *testing.T) {
	want := bounds(load(t, maptest.BoxGLTF, 0).Meshes[0])
	text, buffer := splitBox(`, "uri": "my%20box.bin"`)
	files := maptest.Files{"models/a/m.glb": boxGLB(), "models/a/m.gltf": "\ufeff" + text, "models/a/my box.bin": buffer}
	for _, name := range []string{"models/a/m.glb", "models/a/m.gltf"} {
		if mesh := load(t, name, 0, files).Meshes[0]; bounds(mesh) != want || mesh.Material != "textures/test/wall" {
			t.Errorf("%s is %v in %s", name, bounds(mesh), mesh.Material)
		}
	}
}

func TestGLTFNodesPlaceTheirChildren(t *testing.T) {
	mesh := loadGLTF(t, editedBox(`{"mesh": 0}`, nestedNodes)).Meshes[0]
	if got := bounds(mesh); got.Min.Sub(geom.V(-16, 68, 0)).Len()+got.Max.Sub(geom.V(16, 132, 64)).Len() > 1e-9 {
		t.Errorf("the box is %v", got)
	}
	for _, w := range windings(mesh) {
		if plane, _ := geom.PlaneThrough(w[0], w[1], w[2]); plane.Distance(geom.V(0, 100, 32)) >= 0 {
			t.Fatalf("the mirrored triangle %v faces inward", w)
		}
	}
}

func TestGLTFSparseAccessor(t *testing.T) {
	if got := len(loadGLTF(t, editedBox(`"VEC3", "count": 24`, sparsePositions)).Meshes[0].Indexes) / 3; got != 11 {
		t.Errorf("%d triangles are left once an edge has collapsed, want 11", got)
	}
}

func TestGLTFTextureTransform(t *testing.T) {
	mesh := loadGLTF(t, editedBox(`{"index": 0}`, `{"index": 0, "extensions": {"KHR_texture_transform": {"offset": [0.5, 0], "scale": [2, 3]}}}`)).Meshes[0]
	if got := mesh.Vertices[0].ST; got != [2]float64{0.5, 3} {
		t.Errorf("the corner at 0 1 has moved to %v", got)
	}
}

func TestAnEmbeddedImageIsNamedByItsContents(t *testing.T) {
	red, blue := loadGLTF(t, maptest.BoxInGLTF(maptest.Plain(4, 4, 255, 0, 0))), loadGLTF(t, maptest.BoxInGLTF(maptest.Plain(4, 4, 0, 0, 255)))
	if name := red.Meshes[0].Material; name+".png" != red.Images[0].Name || name == blue.Meshes[0].Material || !strings.HasPrefix(name, ImagePrefix) {
		t.Errorf("the shaders are %s and %s, and the first image is %s", name, blue.Meshes[0].Material, red.Images[0].Name)
	}
}

func TestGLTFFaultsAreNamed(t *testing.T) {
	unbuffered, _ := splitBox(`, "uri": "absent.bin"`)
	for want, text := range map[string]string{
		"glTF 1":            editedBox(`"2.0"`, `"1.0"`),
		"line 4":            editedBox(`{"mesh": 0}`, `{"mesh" 0}`),
		"within itself":     editedBox(`{"mesh": 0}`, `{"children": [0]}`),
		"names mesh 7":      editedBox(`{"mesh": 0}`, `{"mesh": 7}`),
		"more than":         editedBox(`"count": 36`, `"count": 2000000000`),
		"do not fit":        editedBox(`"count": 36`, `"count": 39`),
		"does not exist":    editedBox(`"count": 24`, `"count": 23`),
		"KHR_draco":         editedBox(`"scenes"`, `"extensionsRequired": ["KHR_draco_mesh_compression"], "scenes"`),
		"absent.bin":        unbuffered,
		"cut short":         boxGLB()[:500],
		"no number within ": editedBox(`{"mesh": 0}`, `{"mesh": 0, "scale": [1e300, 1, 1]}`),
	} {
		if _, err := Read("a.gltf", 0, maptest.Assets(maptest.Files{"a.gltf": text}).ReadFile); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
