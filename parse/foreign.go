package parse

import (
	"slices"
	"strings"
)

const (
	expectedQuake3 = "a Quake III map"
	remedyConvert  = "open it in an editor that knows both games, and save it as a Quake III map"
	remedySource   = "name the .map file that the editor saves"
)

// foreignFile knows, by how they start, the files that get mistaken for a map.
func foreignFile(text string) (Fault, bool) {
	l := newLexer(text)
	l.peek()
	var found string
	remedy := remedyConvert
	switch first := strings.ToLower(l.word()); {
	case strings.HasPrefix(text, "IBSP"), strings.HasPrefix(text, "RBSP"):
		found, remedy = "a compiled .bsp", remedySource
	case strings.HasPrefix(text, "PK\x03\x04"):
		found, remedy = "a pk3 or zip archive", "unpack it, and "+remedySource
	case strings.HasPrefix(text, "version https://git-lfs"):
		found, remedy = "a Git LFS pointer", "run git lfs pull"
	case first == "version":
		found = "a Doom 3 or Quake 4 map"
	case first == "iwmap":
		found = "a Call of Duty map"
	case slices.Contains([]string{"versioninfo", "visgroups", "viewsettings", "world"}, first):
		found = "a Source engine .vmf"
	case strings.HasPrefix(first, "<?xml"):
		found = "an XML file"
	case strings.Contains(text, "\x00"):
		l = newLexer(text)
		l.pass(strings.IndexByte(text, 0))
		return fileFault(idEncoding, l.line, "a NUL byte", "text",
			"if it is UTF-16, save it as UTF-8; otherwise it is damaged, or is no map: "+remedySource), true
	default:
		return Fault{}, false
	}
	return fileFault(idForeign, l.line, found, expectedQuake3, remedy), true
}

// foreignGame knows the maps of older games. They share the syntax, but would compile to a level
// with no textures, and with clip brushes and water turned solid.
func foreignGame(text string, m *Map) (Fault, bool) {
	// TrenchBroom names the game in the first line.
	header := text[:quoteOrLineEnd(text)]
	if game, ok := strings.CutPrefix(header, "// Game: "); ok &&
		slices.Contains([]string{"Quake", "Quake 2", "Half-Life", "Hexen 2", "Heretic 2", "Daikatana", "Kingpin"}, game) {
		return fileFault(idForeign, 1, "a "+game+" map", expectedQuake3, remedyConvert+"; if it is one already, delete this line"), true
	}
	if len(m.Entities) == 0 {
		return Fault{}, false
	}
	world := &m.Entities[0]
	if wad, ok := world.Key("wad"); ok && allShaders(world, func(name string) bool { return !strings.Contains(name, "/") }) {
		return fileFault(idForeign, wad.Line, "a Quake or Half-Life map, with textures from a .wad", expectedQuake3, remedyConvert), true
	}
	if allShaders(world, isQuake2Texture) {
		return fileFault(idForeign, world.Brushes[0].Line, "a Quake 2 map, by its texture names", expectedQuake3, remedyConvert), true
	}
	return Fault{}, false
}

// allShaders reports whether the entity has brush sides and all their shaders pass the test.
func allShaders(e *Entity, test func(name string) bool) bool {
	seen := false
	for _, brush := range e.Brushes {
		for i := range brush.Sides {
			if !test(brush.Sides[i].Shader) {
				return false
			}
			seen = true
		}
	}
	return seen
}

// isQuake2Texture knows that game's folders, which go by episode and unit: e1u1/ to e3u3/.
func isQuake2Texture(name string) bool {
	return len(name) > 5 && name[0] == 'e' && name[1]-'1' < 3 && name[2] == 'u' && name[3]-'1' < 4 && name[4] == '/'
}
