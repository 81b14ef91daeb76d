package asset

import (
	"path"
	"strings"

	"github.com/gobsp/gobsp/internal/asset/shader"
	"github.com/gobsp/gobsp/internal/asset/vfs"
	"github.com/gobsp/gobsp/internal/savedtext"
)

// AddGenerated lets the store find the shaders that were generated for a level, wherever their script is. Their names
// come from their contents, so the compiles that share a store cannot disturb each other.
func (s *Store) AddGenerated(file string, text []byte) {
	script := shader.Scan(file, savedtext.Decode(text))
	catalog := shader.NewCatalog(s.scripts().profile)
	catalog.Add(script)
	for _, d := range script.Definitions {
		s.generated.LoadOrStore(strings.ToLower(d.Name), catalog)
	}
}

// catalogOf returns the catalog to read a name from. A generated script is read only once one of its shaders is asked
// for, since no compile may depend on it.
func (s *Store) catalogOf(name string) *shader.Catalog {
	level := shader.GeneratedFor(name)
	if level == "" {
		return s.scripts().catalog
	}
	if _, known := s.generated.Load(strings.ToLower(name)); !known {
		s.generatedScripts.get(strings.ToLower(level), func() bool {
			file := s.files.Find(path.Join(s.config.Game.ShaderFolder, vfs.GeneratedScript(level)))
			if file == nil || file.Packed {
				return false
			}
			text, err := file.Read(maxScriptSize)
			s.AddGenerated(file.Where(), text)
			return err == nil
		})
	}
	if catalog, known := s.generated.Load(strings.ToLower(name)); known {
		return catalog.(*shader.Catalog)
	}
	return s.scripts().catalog
}

// findPage looks where a build has written an external lightmap for a level that is not in a maps folder.
func (s *Store) findPage(stem string) *vfs.File {
	if beside, inMaps := strings.CutPrefix(stem, "maps/"); inMaps && strings.HasPrefix(path.Base(stem), "lm_") {
		return s.files.Find(beside + ".tga")
	}
	return nil
}
