package asset

import (
	"path"
	"slices"
	"strings"

	"github.com/gobsp/gobsp/internal/asset/shader"
	"github.com/gobsp/gobsp/internal/asset/vfs"
	"github.com/gobsp/gobsp/internal/game"
)

// FindFirst returns the first of some files that exists, or nil.
func (s *Store) FindFirst(names ...string) *vfs.File {
	for _, name := range names {
		if file := s.files.Find(name); file != nil {
			return file
		}
	}
	return nil
}

// EngineImage returns the file that the game's engine loads for an image, as a script spells it, or nil.
// The compiler reads more formats, in another order: see FindImage.
func (s *Store) EngineImage(name string) *vfs.File {
	stem := shader.CleanName(name)
	switch s.Game().Engine {
	case game.DarkPlaces: // it pays no heed to the extension that is written
		formats := []string{".tga", ".png", ".jpg"}
		return s.FindFirst(slices.Concat(
			spellings(stem, "", formats), spellings("textures/"+stem, "", formats), []string{stem + ".pcx", "dds/" + stem + ".dds"})...)
	case game.Daemon:
		formats := []string{".webp", ".png", ".tga", ".jpg", ".jpeg", ".dds", ".crn", ".ktx"}
		return s.FindFirst(append(spellings(stem, path.Ext(name), formats), "dds/"+stem+".dds")...)
	default:
		return s.FindFirst(spellings(stem, path.Ext(name), []string{".tga", ".jpg", ".jpeg", ".png", ".pcx", ".bmp"})...)
	}
}

// FindSound returns the file that the game's engine plays for a name, or nil.
func (s *Store) FindSound(name string) *vfs.File {
	name = strings.ReplaceAll(name, `\`, "/")
	written := path.Ext(name)
	stem := strings.TrimSuffix(name, written)
	switch s.Game().Engine {
	case game.DarkPlaces:
		formats := []string{".wav", ".ogg"}
		return s.FindFirst(append(spellings("sound/"+stem, written, formats), spellings(stem, written, formats)...)...)
	case game.Daemon:
		return s.FindFirst(spellings(stem, written, []string{".wav", ".opus", ".ogg"})...)
	case game.OpenJK:
		return s.FindFirst(spellings(stem, written, []string{".wav", ".mp3"})...)
	default:
		return s.FindFirst(spellings(stem, written, []string{".wav", ".ogg", ".opus"})...)
	}
}

// spellings returns a stem with each extension that an engine tries. One that is written comes first, if
// it is among them.
func spellings(stem, written string, extensions []string) (names []string) {
	if slices.Contains(extensions, strings.ToLower(written)) {
		names = append(names, strings.TrimSuffix(stem, written)+written)
	}
	for _, extension := range extensions {
		names = append(names, stem+extension)
	}
	return names
}
