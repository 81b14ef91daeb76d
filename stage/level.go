package stage

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/asset"
	"github.com/gobsp/gobsp/internal/asset/vfs"
	"github.com/gobsp/gobsp/internal/finish"
	"github.com/gobsp/gobsp/internal/handover"
	"github.com/gobsp/gobsp/internal/lightscript"
)

// Level is a finished level.
type Level struct {
	// File is for writer.Encode. The game looks for it at maps/NAME.bsp.
	File *bsp.File
	// SideFiles holds the other files that the game needs, by their paths from its folder, with forward slashes:
	// external lightmaps, the script of generated shaders, and the images that lay inside models.
	SideFiles map[string][]byte
}

// Finish puts the entities and the results of the stages together, as gobsp.Compile does. name is the path of the
// .bsp from the folder maps, without its extension, such as duel or mp/duel. The visibility and the lighting may be zero.
func (p Plan) Finish(name string, g Geometry, visibility bsp.Visibility, lighting Lighting) (Level, error) {
	file, geometry, err := p.unlit(g, visibility)
	if err != nil {
		return Level{}, err
	}
	if !fs.ValidPath(name) || strings.Trim(name, ".") == "" || strings.Contains(name, `\`) {
		return Level{}, fmt.Errorf("gobsp: Finish needs a level's name, such as duel or mp/duel, not %q", name)
	}
	light, store := handover.Open[handover.Lighting](lighting), p.env.Assets.Store()
	if light != nil && !fits(light, *file) {
		return Level{}, errors.New("gobsp: Finish was given the Lighting of another Geometry")
	}
	in := &finish.Input{Name: name, Lighting: light, Entities: p.entities.Entities, Settings: p.settings, Assets: store}
	script, err := finish.Level(file, in, p.env.Log)
	if err != nil {
		return Level{}, err
	}
	sideFiles := map[string][]byte{}
	if script != nil {
		sideFiles[path.Join(store.Game().ShaderFolder, vfs.GeneratedScript(lightscript.Prefix(name)))] = script
	}
	for i := 0; light != nil && i < len(light.Pages); i++ {
		sideFiles[asset.PageName("maps/"+name, i)+".tga"] = bytes.Clone(light.Pages[i])
	}
	for _, image := range geometry.Images {
		sideFiles[image.Name] = bytes.Clone(image.Data)
	}
	return Level{file, sideFiles}, nil
}

// fits reports whether a file stays valid with some light in it.
func fits(light *handover.Lighting, file bsp.File) bool {
	surfaces := len(file.Surfaces)
	light.AddTo(&file)
	return len(file.Surfaces) == surfaces && file.Validate() == nil
}
