package lint

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gobsp/gobsp/internal/asset/shader"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/entity"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/handover/scene"
)

const remedyAssets = "check the name, or give the folder or pk3 that holds it with --assets"

// checkImages looks for the images that only the engine reads. The compiler has looked for its own.
func checkImages(c *checker) {
	seen := map[*shader.Shader]bool{}
	visit := func(s *shader.Shader, place func() diag.Place) {
		if seen[s] || s.Compile.Has(game.NoDraw) {
			return
		}
		seen[s] = true
		c.checkDottedNames(s)
		images := s.SkyImages()
		for i := range s.Stages {
			images = append(images, s.Stages[i].Images...)
		}
		if i := slices.IndexFunc(images, func(name string) bool { return c.assets.Store().FindImage(name) == nil }); i >= 0 {
			c.warnf("missing-stage-image", place(), remedyAssets, "the image %s is not found, so the engine cannot draw %s", images[i], s.Name)
		}
	}
	c.eachBrush(func(_ int, b *scene.Brush) {
		for _, side := range b.Sides {
			visit(side.Shader, b.Place)
		}
	})
	for _, model := range c.Models {
		for i := range model.Patches {
			visit(model.Patches[i].Shader, model.Patches[i].Place)
		}
		for _, mesh := range model.Meshes {
			visit(mesh.Shader, mesh.Owner.Place)
		}
	}
}

// isUnknown reports whether a shader has neither a script nor an image. The compiler has said so, and any
// other finding about it would be a guess.
func (c *checker) isUnknown(s *shader.Shader) bool {
	unknown, asked := c.unknown[s]
	if !asked {
		unknown = s.Source == shader.Implicit && c.assets.Store().FindImage(s.Name) == nil
		c.unknown[s] = unknown
	}
	return unknown
}

// checkDottedNames finds an image that a shader names, and that the compiler passes over.
func (c *checker) checkDottedNames(s *shader.Shader) {
	for _, name := range s.Dotted {
		unused := c.assets.Store().FindImage(name.Written)
		if unused == nil || !slices.Contains([]string{s.EditorImage, s.LightImage, s.ImplicitImage}, name.Read) {
			continue
		}
		c.found = append(c.found, diag.Message{
			ID: "dotted-image-name", Severity: diag.Warning, Place: name.Place,
			Text:   fmt.Sprintf("%s is not used for the size or the light of %s: as in q3map2, the name is read as %s", unused.Name, s.Name, name.Read),
			Remedy: fmt.Sprintf("write %s to use that file, which may change the look", unused.Name),
		})
	}
}

func checkSounds(c *checker) {
	for i := range c.source.Entities {
		e := &c.source.Entities[i]
		for _, name := range []string{"noise", "music"} {
			key, _ := e.Key(name)
			if c.assets.Store().FindSound(key.Value) != nil { // one name may have spaces in it
				continue
			}
			// Music may name an introduction and a loop. A sound that starts with * is the player's own.
			for file := range strings.FieldsSeq(strings.ReplaceAll(key.Value, `\`, "/")) {
				if file[0] != '*' && c.assets.Store().FindSound(file) == nil {
					c.warnf("missing-sound", entity.PlaceOfKey(e, key), remedyAssets, "the sound %.80q is not found", file)
				}
			}
		}
	}
}
