package pack

import (
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/asset/model"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/game"
)

// addEntity packs the files that an entity's keys make the game load.
func (p *packer) addEntity(entity bsp.Entity, at diag.Place) {
	class := entity.Value("classname")
	if strings.EqualFold(class, "misc_model") { // its triangles are in the level already
		return
	}
	for _, pair := range entity {
		key, value := strings.ToLower(pair.Key), strings.TrimSpace(strings.ReplaceAll(pair.Value, `\`, "/"))
		switch {
		case value == "" || value[0] == '*': // a brush model, or a sound in the player's own voice
		case isUnloadedKey(key):
		case p.isSkyKey(class, key):
			p.addSkyBox(value, at, class)
		case key == "psname":
			if !p.addEffect(value) {
				p.missing(at, "particle system", value, class)
			}
		case key == "model" || key == "model2":
			p.addModel(value, at, class)
		case key == "music" || isSoundKey(key, value):
			p.addSounds(value, at, class)
		case key == "targetshadernewname":
			p.addShader(value, at, class)
		case strings.HasPrefix(key, "remapshader") || strings.HasPrefix(key, "vertexremapshader"):
			if _, replacement, ok := strings.Cut(value, ";"); ok {
				p.addShader(replacement, at, class)
			}
		default:
			p.addValue(value, at, class, !isProseKey(key) && plainPath.MatchString(value))
		}
	}
}

// isUnloadedKey knows the keys that name something without making the game load it: those of editors and
// compilers, and the shader that another is to replace.
func isUnloadedKey(key string) bool {
	return slices.Contains(strings.Fields("classname target targetname targetshadername alphamap _indexmap _celshader _shader"), key) ||
		slices.ContainsFunc([]string{"_q3map2", "_gobsp", "_remap", "_tb_"}, func(prefix string) bool { return strings.HasPrefix(key, prefix) })
}

func (p *packer) isSkyKey(class, key string) bool {
	return p.own.Game().Engine == game.DarkPlaces && strings.EqualFold(class, "worldspawn") &&
		slices.Contains([]string{"sky", "skyname", "qlsky"}, strings.TrimPrefix(key, "_"))
}

// plainPath is a value that is one path and nothing else. A date or a fraction is none.
var plainPath = regexp.MustCompile(`^[\w-]*[A-Za-z][\w-]+(/[\w.+#-]+)+$`)

// isProseKey knows the keys whose values are for people or link entities, so that a slash in them means no folder.
func isProseKey(key string) bool {
	return slices.ContainsFunc(strings.Fields("message netname longname author title comment desc target team gametype"),
		func(part string) bool { return strings.Contains(key, part) })
}

// addEntityFile packs what the entities of a packed .ent file load.
func (p *packer) addEntityFile(name string) {
	entities, err := (&bsp.File{EntityText: p.textOf(name)}).Entities()
	if err != nil {
		p.log.Warnf("pack-entities", diag.Line(name, 0), "mend or remove it", "%s is packed without the assets that it names: %v", name, err)
	}
	for number, entity := range entities {
		at := diag.Entity(0, number)
		at.File = name
		p.addEntity(entity, at)
	}
}

// isSoundKey knows Quake III's one key, and the many of other games by their holding a path.
func isSoundKey(key, value string) bool {
	return key == "noise" || (strings.HasPrefix(key, "noise") || strings.Contains(key, "sound")) && strings.Contains(value, "/")
}

// addSounds takes one name, or a list such as the introduction and the loop of a level's music.
func (p *packer) addSounds(value string, at diag.Place, user string) {
	if !p.supply(sound(value)) {
		for name := range strings.FieldsSeq(value) {
			p.addSound(name, at, user)
		}
	}
}

func (p *packer) addSound(name string, at diag.Place, user string) {
	if !p.supply(sound(name)) {
		p.missing(at, "sound", name, user)
	}
}

func (p *packer) addModel(name string, at diag.Place, user string) {
	if !p.supply(anyOf(name)) {
		p.missing(at, "model", name, user)
		return
	}
	stem, extension := strings.TrimSuffix(name, path.Ext(name)), path.Ext(name)
	if strings.EqualFold(extension, ".obj") {
		p.supply(anyOf(stem + ".mtl"))
	}
	for _, name := range []string{name, stem + "_1" + extension, stem + "_2" + extension} { // its levels of detail
		p.supply(anyOf(name))
		if _, packed := p.entries[strings.ToLower(name)]; packed && p.first("model", name) {
			p.addSkins(name)
			p.addMaterials(name, at)
		}
	}
}

// addSkins packs the files that DarkPlaces reads beside a model. Its skins are numbered from 0 without a gap.
func (p *packer) addSkins(model string) {
	p.supply(anyOf(model + ".framegroups"))
	skin := 0
	for p.addScripted(fmt.Sprintf("%s_%d.skin", model, skin)) {
		skin++
	}
}

// addMaterials reads a model from the archive's own files, as a player's engine will.
func (p *packer) addMaterials(name string, at diag.Place) {
	m, err := model.Read(name, 0, func(name string) ([]byte, error) {
		if entry, ok := p.entries[strings.ToLower(name)]; ok {
			return entry.Data, nil
		}
		return nil, fs.ErrNotExist
	})
	if err != nil {
		p.log.Warnf("pack-model", at, "add its scripts and images with --include",
			"%s is packed without its materials: %v", name, err)
		return
	}
	for _, mesh := range m.Meshes {
		p.addShader(mesh.Material, at, "the model "+name)
	}
}
