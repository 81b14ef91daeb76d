package pack

import (
	"bytes"
	"image/png"
	"path"
	"slices"
	"strings"

	"github.com/gobsp/gobsp/internal/asset"
	"github.com/gobsp/gobsp/internal/asset/shader"
	"github.com/gobsp/gobsp/internal/asset/vfs"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/game"
)

func image(name string) func(*asset.Store) *vfs.File {
	return func(s *asset.Store) *vfs.File { return s.EngineImage(name) }
}

// addImage also packs the images that newer renderers look for beside it.
func (p *packer) addImage(name string) (found bool) {
	if _, isPage := p.entries[strings.ToLower(shader.CleanName(name)+".tga")]; isPage && strings.HasPrefix(path.Base(name), "lm_") {
		return true
	}
	if !p.addImageAlone(name) {
		return false
	}
	suffixes := []string{"_n", "_nh", "_s", "_norm", "_bump", "_gloss", "_glow", "_reflect"}
	if p.own.Game().Engine == game.Qfusion {
		suffixes = append(suffixes, "_decal", "_add")
	}
	for _, suffix := range suffixes {
		p.addImageAlone(shader.CleanName(name) + suffix)
	}
	return true
}

func (p *packer) addImageAlone(name string) (found bool) {
	p.supply(func(s *asset.Store) *vfs.File { return s.AlphaOf(s.EngineImage(name)) })
	return p.supply(image(name)) || p.addConverted(name)
}

// addConverted deals with an image that exists only in a format which the engine cannot load, and reports
// whether there is one.
func (p *packer) addConverted(name string) (found bool) {
	file := p.own.FindImage(name)
	if file == nil {
		return false
	}
	if !p.first("image", file.Name) {
		return true
	}
	at, format := diag.Line(file.Where(), 0), path.Ext(file.Name)
	var data bytes.Buffer
	pixels, ok := p.own.Library(nil).Image(name)
	if !ok || png.Encode(&data, pixels) != nil {
		p.log.Warnf("pack-image-format", at, "save it as a .tga, .jpg or .png",
			"the engine of %s cannot load a %s image, and gobsp cannot convert %s, so it is left out", p.own.Game().Name, format, file.Name)
		return true
	}
	p.put(shader.CleanName(name)+".png", data.Bytes())
	p.log.Warnf("pack-image-format", at, "save it as a .tga, .jpg or .png, so that the game finds it while you work too",
		"the engine of %s cannot load a %s image, so %s is packed as a .png", p.own.Game().Name, format, file.Name)
	return true
}

// asWritten returns each way in which a shader's stages spell an image, since an extension there tells the
// engine which file to try first.
func asWritten(s *shader.Shader, image string) (names []string) {
	words := shader.Words(s.Text)
	for i := 1; i < len(words); i++ {
		keyword := strings.ToLower(words[i-1])
		forTools := strings.HasPrefix(keyword, "qer_") || strings.HasPrefix(keyword, "q3map_")
		if !forTools && strings.EqualFold(shader.CleanName(words[i]), image) && !slices.Contains(names, words[i]) {
			names = append(names, words[i])
		}
	}
	if len(names) == 0 { // the name is implied, as by implicitMap
		return []string{image}
	}
	return names
}
