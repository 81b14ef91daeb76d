package verify

import (
	"path"
	"slices"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/asset/shader"
	"github.com/gobsp/gobsp/internal/asset/vfs"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/query"
)

// checkAssets looks up what is drawn. The library itself warns of faults in those shaders.
func checkAssets(c *checker) {
	if c.Assets == nil {
		return
	}
	seen := map[string]bool{}
	for i := range c.Surfaces {
		s := &c.Surfaces[i]
		entry := c.Shaders[s.Shader]
		// "noshader" is what compilers write for a surface that has none.
		if !seen[entry.Name] && s.Type != bsp.Flare && !query.Flagged(c.File, s.Shader, bsp.SurfaceNoDraw) && entry.Name != "noshader" {
			seen[entry.Name] = true
			c.checkShader(c.Assets.Shader(entry.Name), c.surfaceSite(s))
		}
	}
}

func (c *checker) checkShader(s *shader.Shader, where site) {
	images := s.DrawnImages()
	i := slices.IndexFunc(images, func(name string) bool { return c.Assets.Store().FindImage(name) == nil })
	switch level := shader.GeneratedFor(s.Name); {
	case i < 0:
	case level != "" && s.Text == "":
		c.fail("bsp-asset-missing", where, "the assets lack the script %s that was generated with the level, or hold that of another build",
			path.Join(c.Game.ShaderFolder, vfs.GeneratedScript(level)))
	default:
		c.fail("bsp-asset-missing", where, "the assets lack the image %s, so the engine cannot draw %s", images[i], s.Name)
	}
	if s.Rival != nil {
		where.notes = []diag.Note{
			{Place: diag.Line(s.File, s.Line), Text: "compilers take this one"},
			{Place: *s.Rival, Text: "the engine takes this one"},
		}
		c.fail("bsp-shader-conflict", where, "%s has two definitions that differ", s.Name)
	}
}
