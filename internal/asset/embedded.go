package asset

import (
	"strings"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/asset/model"
	"github.com/gobsp/gobsp/internal/asset/shader"
	"github.com/gobsp/gobsp/internal/asset/vfs"
)

// Embed lets the store find images that lie inside models, before any build has written them. Their
// names come from their contents, so the compiles that share a store cannot disturb each other.
func (s *Store) Embed(images []model.Image) {
	for _, image := range images {
		s.embedded.LoadOrStore(shader.CleanName(image.Name), image)
	}
}

func (s *Store) embeddedImage(stem string) (model.Image, bool) {
	found, _ := s.embedded.Load(stem)
	image, ok := found.(model.Image)
	return image, ok
}

// EmbeddedImages returns those that a level's shaders stand for.
func (s *Store) EmbeddedImages(shaders []bsp.Shader) (images []model.Image) {
	seen := map[string]bool{}
	for _, used := range shaders {
		if image, found := s.embeddedImage(used.Name); found && !seen[used.Name] {
			seen[used.Name], images = true, append(images, image)
		}
	}
	return images
}

// findEmbedded also looks where a build has written the image for a map that is not in a maps folder.
func (s *Store) findEmbedded(stem string) *vfs.File {
	name, is := strings.CutPrefix(stem, model.ImagePrefix)
	if !is {
		return nil
	}
	if image, found := s.embeddedImage(stem); found {
		return vfs.InMemory(image.Name, image.Data)
	}
	return s.findImage(model.ImageFolder + name)
}
