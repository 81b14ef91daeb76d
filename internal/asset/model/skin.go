package model

import (
	"strings"

	"github.com/gobsp/gobsp/internal/savedtext"
)

// Skin is the content of a .skin file: a shader for each mesh or material that it names.
type Skin []skinEntry

type skinEntry struct{ from, to string }

// SkinFile returns the file for a misc_model's _skin key. A number follows DarkPlaces, as in
// box.md3_1.skin, and a word follows Quake III, as in box_red.skin.
func SkinFile(modelName, skin string) string {
	if strings.Trim(skin, "0123456789") != "" {
		modelName = withoutExtension(modelName)
	}
	return slashed(modelName) + "_" + skin + ".skin"
}

// ParseSkin reads lines of the forms "name,shader" and "replace name shader". Others, such as
// those for tags, name no shader.
func ParseSkin(data []byte) Skin {
	var skin Skin
	for _, line := range numberedLines(savedtext.Decode(data)) {
		words := strings.FieldsFunc(line, func(r rune) bool { return r <= ' ' || r == ',' || r == '"' })
		if len(words) >= 3 && words[0] == "replace" {
			words = words[1:]
		} else if len(words) < 2 || !strings.Contains(line, ",") || strings.HasPrefix(words[0], "//") {
			continue
		}
		skin = append(skin, skinEntry{withoutExtension(slashed(words[0])), withoutExtension(slashed(words[1]))})
	}
	return skin
}

// Wearing returns the model in a skin. As in the game, a mesh that the skin does not name is
// left out. An empty skin changes nothing.
func (m *Model) Wearing(skin Skin) *Model {
	if len(skin) == 0 {
		return m
	}
	worn := &Model{}
	for _, mesh := range m.Meshes {
		if shader, ok := skin.shaderFor(mesh); ok {
			mesh.Material = shader
			worn.Meshes = append(worn.Meshes, mesh)
		}
	}
	return worn
}

func (skin Skin) shaderFor(mesh Mesh) (string, bool) {
	for _, entry := range skin {
		if strings.EqualFold(entry.from, mesh.Material) || strings.EqualFold(entry.from, withoutExtension(mesh.Name)) {
			return entry.to, true
		}
	}
	return "", false
}

// wearDefaultSkin serves the many MD3s, players' above all, that name their shaders nowhere else.
func wearDefaultSkin(meshes []Mesh, modelName string, read ReadFile) {
	data, err := read(SkinFile(modelName, "default"))
	if err != nil {
		return
	}
	skin := ParseSkin(data)
	for i, mesh := range meshes {
		if shader, ok := skin.shaderFor(mesh); ok {
			meshes[i].Material = shader
		}
	}
}
