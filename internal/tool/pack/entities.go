package pack

import (
	"io/fs"
	"path"
	"strings"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/asset/model"
	"github.com/gobsp/gobsp/internal/diag"
)

// addEntity packs the files that an entity's keys make the game load.
func (p *packer) addEntity(entity bsp.Entity, number int) {
	at, class := diag.Entity(0, number), entity.Value("classname")
	if strings.EqualFold(class, "misc_model") { // its triangles are in the level already
		return
	}
	for _, pair := range entity {
		key, value := strings.ToLower(pair.Key), strings.TrimSpace(strings.ReplaceAll(pair.Value, `\`, "/"))
		switch {
		case value == "" || value[0] == '*': // a brush model, or a sound in the player's own voice
		case key == "model" || key == "model2":
			p.addModel(value, at, class)
		case key == "music": // an introduction and a loop
			for track := range strings.FieldsSeq(value) {
				p.addSound(track, at, class)
			}
		case isSoundKey(key, value):
			p.addSound(value, at, class)
		case key == "targetshadernewname":
			p.addShader(value, at, class)
		case strings.HasPrefix(key, "remapshader") || strings.HasPrefix(key, "vertexremapshader"):
			if _, replacement, ok := strings.Cut(value, ";"); ok {
				p.addShader(replacement, at, class)
			}
		}
	}
}

// isSoundKey knows Quake III's one key, and the many of other games by their holding a path.
func isSoundKey(key, value string) bool {
	return key == "noise" || (strings.HasPrefix(key, "noise") || strings.Contains(key, "sound")) && strings.Contains(value, "/")
}

// addSound tries the other formats as the engine does, and DarkPlaces' folder.
func (p *packer) addSound(name string, at diag.Place, user string) {
	stem := strings.TrimSuffix(name, path.Ext(name))
	var names []string
	for _, candidate := range []string{name, stem + ".wav", stem + ".ogg", stem + ".opus"} {
		names = append(names, candidate, "sound/"+candidate)
	}
	if !p.supply(anyOf(names...)) {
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
		if _, packed := p.entries[strings.ToLower(name)]; packed && !p.seen[strings.ToLower(name)] {
			p.seen[strings.ToLower(name)] = true
			p.addMaterials(name, at)
		}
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
