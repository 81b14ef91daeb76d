package model

import (
	"cmp"
	"path"
	"strings"
)

// unnamedMaterial stands in where a file names none. It is the name that q3map2 gives, so maps remap it.
const unnamedMaterial = "DefaultMaterial"

// material is what ASE and OBJ say of a surface.
type material struct{ name, image string }

// shader prefers the image, unless the material is plainly named after a shader.
func (m material) shader() string {
	name := strings.ToLower(slashed(m.name))
	if strings.HasPrefix(name, "textures/") || strings.HasPrefix(name, "models/") {
		return m.name
	}
	return cmp.Or(m.image, m.name)
}

// shaderName turns a name from a model, often a path on the artist's machine, into one in the game.
func shaderName(name, modelName string) string {
	name = withoutExtension(slashed(cmp.Or(name, unnamedMaterial)))
	folder, _ := path.Split(modelName)
	if !strings.Contains(name, "/") {
		return folder + name
	}
	if name[0] != '/' && name[1] != ':' && !strings.Contains(name, "..") {
		return name
	}
	for _, root := range []string{"/models/", "/textures/"} {
		for i := 0; i+len(root) <= len(name); i++ {
			if strings.EqualFold(name[i:i+len(root)], root) {
				return name[i+1:]
			}
		}
	}
	return folder + path.Base(name)
}

// slashed turns backslashes into slashes, also the doubled ones that some exporters write.
func slashed(name string) string {
	return strings.ReplaceAll(strings.ReplaceAll(name, `\\`, "/"), `\`, "/")
}

func withoutExtension(name string) string { return strings.TrimSuffix(name, path.Ext(name)) }
