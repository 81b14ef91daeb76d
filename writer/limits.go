package writer

import (
	"path"

	"github.com/gobsp/gobsp/internal/asset/shader"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/handover/scene"
	"github.com/gobsp/gobsp/internal/surface"
)

// checkLimits reports the counts that the engine cannot load. Those of single surfaces never get
// here, since such surfaces have been cut.
func checkLimits(s *scene.Scene, surfaces *surface.Set, log *diag.Log) {
	limits := s.Game.Limits
	var models, fogs, shaders diag.Tally
	for _, model := range s.Models {
		models.Add(model.Owner.Class, model.Owner.Place())
	}
	models.Check(log, "too-many-models", "brush entities, the world included", limits.Models,
		"join brush entities that belong together, make those that never move func_group, or share one model with _clone")

	for _, fog := range surfaces.Fogs {
		fogs.Add(fog.Brush.Shader.Name, fog.Brush.Place())
	}
	fogs.Check(log, "too-many-fogs", "fog brushes", limits.Fogs, "replace neighbouring fog brushes by one, which may pass through walls")

	seen := map[*shader.Shader]bool{}
	for _, model := range surfaces.Models {
		for i := range model {
			if s := &model[i]; !seen[s.Shader] {
				seen[s.Shader] = true
				shaders.Add(path.Dir(s.Shader.Name), s.Owner.Place())
				checkName(s, log)
			}
		}
	}
	shaders.Check(log, "too-many-shaders", "shaders that are drawn", limits.Shaders, "use fewer different textures")
}

// checkName covers the names that come from scripts. Those in the map have been checked already.
func checkName(s *surface.Surface, log *diag.Log) {
	if name := recordOf(s.Shader).Name; len(name) >= nameSize {
		log.Errorf("shader-name-too-long", s.Owner.Place().At(s.Bounds().Center().Array()), "give the shader a shorter name",
			"the name %s has %d bytes, and the engine takes %d", name, len(name), nameSize-1)
	}
}
