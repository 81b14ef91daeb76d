package csg

import (
	"github.com/gobsp/gobsp/internal/asset/shader"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/entity"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/parse"
)

// A material is what a name on a brush side or a patch stands for.
type material struct {
	name   string
	shader *shader.Shader
	// width and height are those of the image that texture coordinates are measured in.
	width, height int
	firstUse      diag.Place
}

// loadMaterials looks up every name in the map, on all cores, since each may open an image.
func (b *builder) loadMaterials() error {
	b.materials = map[string]*material{}
	var list []*material
	note := func(name string, e *entity.Shape, from *parse.Prefab, line, brush int) {
		if b.materials[name] == nil {
			b.materials[name] = &material{name: name, firstUse: e.Brush(from, line, brush)}
			list = append(list, b.materials[name])
		}
	}
	for shape := range b.input.Shapes {
		e := &b.input.Shapes[shape]
		for _, brush := range e.Brushes {
			for i := range brush.Sides {
				if side := &brush.Sides[i]; i == 0 || side.Shader != brush.Sides[i-1].Shader {
					note(side.Shader, e, brush.From, side.Line, brush.Number)
				}
			}
		}
		for _, patch := range e.Patches {
			note(patch.Shader, e, patch.From, patch.Line, patch.Number)
		}
	}
	return b.pool.For(b.ctx, len(list), func(i int) {
		m := list[i]
		m.shader = b.assets.Shader("textures/" + m.name)
		m.width, m.height = b.checkShader(m.shader, m.firstUse)
	})
}

// checkShader reports a shader that the engine could not use, and returns the size of its image.
func (b *builder) checkShader(s *shader.Shader, use diag.Place) (width, height int) {
	const longestName = 63
	if len(s.Name) > longestName {
		b.log.Errorf("shader-name-too-long", use, "give the texture or its folder a shorter name",
			"the name %s has %d bytes, and the engine takes %d", s.Name, len(s.Name), longestName)
	}
	if s.Compile.Has(game.NoDraw) && !s.Indexed {
		return 1, 1
	}
	width, height, found := b.assets.TextureSize(s)
	if !found && !s.Compile.Has(game.Sky|game.Fog) {
		b.log.Warnf("missing-texture", use, "check the name, or give the folder or pk3 that holds it with --assets",
			"%s has no image, so it is taken as %d by %d and white", s.Name, width, height)
	}
	return width, height
}
