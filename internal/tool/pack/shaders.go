package pack

import (
	"maps"
	"slices"
	"strings"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/asset/shader"
	"github.com/gobsp/gobsp/internal/asset/vfs"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/lightscript"
)

// addSurfaces packs what is drawn. Collision needs no shaders: the .bsp has their flags.
func (p *packer) addSurfaces(level *bsp.File) {
	for i := range level.Surfaces {
		// "noshader" is what compilers write for a surface that has none.
		if s := level.Shaders[level.Surfaces[i].Shader]; s.Flags&level.Format.SurfaceFlags(bsp.SurfaceNoDraw) == 0 && s.Name != "noshader" {
			p.addShader(s.Name, diag.Place{}, "a surface")
		}
	}
	for _, fog := range level.Fogs {
		p.addShader(fog.Shader, diag.Place{}, "a fog")
	}
}

// addShader packs a shader's definition and images. The place and the user say who needs it.
func (p *packer) addShader(name string, at diag.Place, user string) {
	if !p.first("shader", name) {
		return
	}
	s := p.definition(name)
	if s.Text == "" {
		if !p.addImage(name) {
			p.missing(at, "shader or image", name, user)
		}
		return
	}
	at, user = diag.Line(s.File, s.Line), "the shader "+s.Name
	for _, template := range s.Templates {
		p.definition(template)
	}
	if s.SkyBox != "" {
		p.addSkyBox(s.SkyBox, at, user)
	}
	if s.JoinedSkyBox != "" {
		p.addQfusionCube(s.JoinedSkyBox, at, user)
	}
	for _, cube := range cubeMapsOf(s, p.own.Game().Engine) {
		p.addCubeMap(cube, at, user)
	}
	images := s.SkySides
	for _, stage := range s.Stages {
		images = slices.Concat(images, stage.Images, stage.ExtraImages)
		if video := stage.Video; video != "" && !p.supply(anyOf(video, "video/"+video)) {
			p.missing(at, "video", video, user)
		}
	}
	for _, image := range images {
		for _, written := range asWritten(s, image) {
			if !p.addImage(written) {
				p.missing(at, "image", image, user)
			}
		}
	}
}

// definition returns the shader as players will have it, and packs its text unless the base game has it.
func (p *packer) definition(name string) *shader.Shader {
	own, stock := p.own.Shader(name), p.base.Shader(name)
	switch {
	case stock.Text == "" && own.Text != "":
		p.scripts[strings.ToLower(own.Name)] = p.library.Shader(name).Text
		return own
	case own.Text != "" && (own.Rival != nil || !shader.SameText(own.Text, stock.Text)) && !p.isStockScript(own.File):
		p.shadowed(diag.Line(own.File, own.Line), "the shader "+own.Name)
	}
	return stock
}

// isStockScript keeps the base game's own conflicts, of which it may have many, from being reported.
func (p *packer) isStockScript(where string) bool {
	return slices.ContainsFunc(p.base.Files().List(p.base.Game().ShaderFolder, ".shader"), func(f *vfs.File) bool { return f.Where() == where })
}

// addScript writes the packed definitions into one script, so that no others come along. Those that the compile
// generated keep a script of their own, which the next version of the level then replaces.
func (p *packer) addScript() {
	generated := maps.Clone(p.scripts)
	maps.DeleteFunc(generated, func(name, _ string) bool { return shader.GeneratedFor(name) == "" })
	maps.DeleteFunc(p.scripts, func(name, _ string) bool { return generated[name] != "" })
	p.putScript(strings.TrimSuffix(vfs.GeneratedScript(lightscript.Prefix(p.name)), ".shader"), lightscript.Header+"\n", generated)
	p.putScript(p.flatName(), "", p.scripts)
}

func (p *packer) putScript(stem, header string, definitions map[string]string) {
	if len(definitions) == 0 {
		return
	}
	name := p.own.Game().ShaderFolder + "/" + stem
	for p.isTaken(name + ".shader") {
		name += "_"
	}
	text := header + strings.Join(sortedValues(definitions), "\n\n") + "\n"
	p.put(name+".shader", []byte(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)))
}

// isTaken reports whether a new file of this name would hide another.
func (p *packer) isTaken(name string) bool {
	_, packed := p.entries[strings.ToLower(name)]
	return packed || p.base.Files().Find(name) != nil
}
