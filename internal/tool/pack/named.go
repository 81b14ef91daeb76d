package pack

import (
	"path"
	"slices"
	"strings"
	"unicode"

	"github.com/gobsp/gobsp/internal/asset/picture"
	"github.com/gobsp/gobsp/internal/asset/shader"
	"github.com/gobsp/gobsp/internal/asset/vfs"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/savedtext"
)

// addValue packs whatever a value names, since each game has keys of its own. The value may be one name,
// with spaces in it, or a list. wanted says that any path in it must be an asset.
func (p *packer) addValue(value string, at diag.Place, user string, wanted bool) {
	if p.exists(value) {
		p.addNamed(value, at, user, wanted)
		return
	}
	for word := range strings.FieldsFuncSeq(value, func(r rune) bool { return unicode.IsSpace(r) || r == ';' || r == ',' }) {
		p.addNamed(word, at, user, wanted)
	}
}

func (p *packer) exists(name string) bool {
	return strings.ContainsAny(name, "/.") && (p.own.Files().Find(name) != nil || p.own.FindImage(name) != nil || p.own.FindSound(name) != nil)
}

// addNamed packs the asset that a word names, if any. A word that looks like the name of an asset and is
// none gets a warning.
func (p *packer) addNamed(word string, at diag.Place, user string, wanted bool) {
	word = strings.ReplaceAll(word, `\`, "/")
	if !strings.ContainsFunc(word, unicode.IsLetter) || strings.Contains(word, "://") || !p.first("word", word) {
		return
	}
	extension := strings.ToLower(path.Ext(word))
	among := func(list string) bool { return slices.Contains(strings.Fields(list), extension) }
	switch {
	case among(".md3 .ase .obj .iqm .md5mesh .mdr .mdc .mdl .md2 .dpm .zym .psk .spr .spr32"):
		p.addModel(word, at, user)
	case among(".skin"):
		if !p.addScripted(word) {
			p.missing(at, "skin", word, user)
		}
	case among(".wav .ogg .opus .mp3"):
		p.addSound(word, at, user)
	case slices.Contains(picture.Extensions(), extension):
		p.addShader(word, at, user)
	case !p.addUntyped(word, at, user) && (inAssetFolder(word) || wanted && strings.Contains(word, "/")):
		p.missing(at, "asset", word, user)
	}
}

// addUntyped packs each asset that a name could mean when its extension does not say.
func (p *packer) addUntyped(name string, at diag.Place, user string) (found bool) {
	found = p.addEffect(name)
	isPath := strings.Contains(name, "/")
	if p.own.Shader(name).Text != "" || isPath && (p.own.FindImage(name) != nil || p.own.EngineImage(name) != nil) {
		p.addShader(name, at, user)
		found = true
	}
	if isPath && p.own.FindSound(name) != nil {
		found = p.supply(sound(name))
	}
	if isPath || path.Ext(name) != "" {
		found = p.supply(anyOf(name)) || found
	}
	if isPath {
		for _, side := range (&shader.Look{SkyBox: strings.TrimSuffix(name, "_")}).SkyImages() {
			found = p.addImageAlone(side) || found
		}
	}
	return found
}

func inAssetFolder(name string) bool {
	folder, _, isPath := strings.Cut(strings.ToLower(name), "/")
	return isPath && slices.Contains(strings.Fields("env gfx models music particles scripts sound sprites textures video"), folder)
}

// addScripted packs a text file and, unless players have that already, the assets that it names.
func (p *packer) addScripted(name string) (found bool) {
	found = p.supply(anyOf(name))
	p.addNamedIn(name)
	return found
}

// addNamedIn packs the assets that a text file of the archive names.
func (p *packer) addNamedIn(name string) {
	if p.textOf(name) == "" || !p.first("text", name) {
		return
	}
	// A .mapinfo has this word, which would else start a comment.
	text := strings.ReplaceAll(p.textOf(name), "#include", "")
	for _, word := range shader.Words(text) {
		if !strings.HasSuffix(word, "/nodraw") { // by which a skin hides a mesh
			p.addValue(word, diag.Place{}, name, strings.EqualFold(path.Ext(name), ".skin"))
		}
	}
}

// textOf returns the text of a packed file, or "".
func (p *packer) textOf(name string) string {
	return savedtext.Decode(p.entries[strings.ToLower(name)].Data)
}

// addEffect packs the script that defines a particle or trail system of Tremulous or Unvanquished.
func (p *packer) addEffect(name string) (found bool) {
	if p.effects == nil {
		p.effects = map[string][]string{}
		for _, file := range append(p.own.Files().List("scripts", ".particle"), p.own.Files().List("scripts", ".trail")...) {
			for _, system := range definedIn(file) {
				p.effects[system] = append(p.effects[system], file.Name)
			}
		}
	}
	for _, script := range p.effects[strings.ToLower(name)] {
		found = p.addScripted(script)
	}
	return found
}

// definedIn returns, in lower case, the words of a script that stand outside all braces.
func definedIn(script *vfs.File) (names []string) {
	data, _ := script.Read(largestScript) // one that cannot be read defines nothing
	depth := 0
	for _, word := range shader.Words(savedtext.Decode(data)) {
		switch {
		case word == "{":
			depth++
		case word == "}":
			depth--
		case depth == 0:
			names = append(names, strings.ToLower(word))
		}
	}
	return names
}
