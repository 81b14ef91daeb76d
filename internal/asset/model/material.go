package model

import (
	"cmp"
	"path"
	"strings"

	"github.com/gobsp/gobsp/internal/geom"
)

// unnamedMaterial stands in where a file names none. It is the name that q3map2 gives, so maps remap it.
const unnamedMaterial = "DefaultMaterial"

// material is what a file says of a surface.
type material struct{ name, image string }

// shader prefers the image, unless the material is plainly named after a shader.
func (m material) shader() string {
	if m.namesShader() {
		return short(m.name)
	}
	return short(cmp.Or(m.image, m.name))
}

func (m material) namesShader() bool {
	name := strings.ToLower(slashed(short(m.name)))
	return strings.HasPrefix(name, "textures/") || strings.HasPrefix(name, "models/")
}

// short cuts a name that no path is as long as, since each of its triangles has to look it up.
func short(name string) string { return name[:min(len(name), 1024)] }

// An stMap changes texture coordinates. Each row is multiplied by (s, t, 1).
type stMap [2]geom.Vec

func sameST() stMap { return stMap{geom.Axis(0), geom.Axis(1)} }

func (m stMap) apply(st [2]float64) [2]float64 {
	v := geom.V(st[0], st[1], 1)
	return [2]float64{m[0].Dot(v), m[1].Dot(v)}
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
