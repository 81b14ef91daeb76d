package export

import (
	"cmp"
	"slices"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/asset/shader"
	"github.com/gobsp/gobsp/internal/game"
	"github.com/gobsp/gobsp/internal/gltf"
	"github.com/gobsp/gobsp/internal/render/drawable"
)

// look is a material of glTF: a shader with one page of light.
type look struct {
	shader *shader.Shader
	stage  shader.Stage
	// page has a negative number for a surface without a lightmap, which may then have its light in its vertices.
	page      drawable.LightImage
	vertexLit bool
}

// looks returns the materials, and the index of each mesh's own.
func (e *exporter) looks() (looks []look, ofMesh []int) {
	type key struct {
		shader *shader.Shader
		page   drawable.LightImage
	}
	known := map[key]int{}
	for i := range e.meshes {
		m := &e.meshes[i]
		k := key{e.Assets.Shader(e.file.Shaders[m.shader].Name), m.page}
		if _, ok := known[k]; !ok {
			known[k] = len(looks)
			stage := e.mainStage(k.shader)
			byVertex := stage.RGBGen == "vertex" || stage.RGBGen == "exactvertex" || stage.RGBGen == "lightingdiffuse"
			plainlyLit := (k.shader.Text == "" || stage.Lit) && !k.shader.Compile.Has(game.VertexLit)
			looks = append(looks, look{k.shader, stage, m.page, byVertex || plainlyLit})
		}
		ofMesh = append(ofMesh, known[k])
	}
	return looks, ofMesh
}

// source names an image among the assets or, if the name is empty, a page of light. A negative page is no image.
type source struct {
	name string
	page drawable.LightImage
}

func (l *look) sources() (texture, light source) {
	texture.page.Number = bsp.VertexLit
	if len(l.stage.Images) > 0 {
		texture.name = l.stage.Images[0]
	}
	return texture, source{page: l.page}
}

// addImages stores each image once, and returns the indices of those that exist.
func (e *exporter) addImages(g *glb, looks []look) (map[source]int, error) {
	var sources []source
	for i := range looks {
		texture, light := looks[i].sources()
		for _, s := range []source{texture, light} {
			if !slices.Contains(sources, s) {
				sources = append(sources, s)
			}
		}
	}
	pictures := make([]picture, len(sources))
	err := e.Pool.For(e.ctx, len(sources), func(i int) {
		if sources[i].page.Number >= 0 {
			pictures[i] = e.lightmap(sources[i].page)
		} else {
			pictures[i] = e.texture(sources[i].name)
		}
	})
	indices := map[source]int{}
	for i, s := range sources {
		if p := pictures[i]; p.data != nil {
			indices[s] = gltf.Add(&g.Images, gltf.Image{Name: cmp.Or(s.name, e.pageName(s.page)), MimeType: "image/" + p.format, BufferView: g.view(p.data, 0)})
		}
	}
	return indices, err
}

func (e *exporter) addMaterials(g *glb, looks []look) error {
	images, err := e.addImages(g, looks)
	if err != nil {
		return err
	}
	samplers := map[bool]int{
		false: gltf.Add(&g.Samplers, gltf.Sampler{WrapS: gltf.Repeat, WrapT: gltf.Repeat}),
		true:  gltf.Add(&g.Samplers, gltf.Sampler{WrapS: gltf.ClampToEdge, WrapT: gltf.ClampToEdge}),
	}
	use := func(image int, clamp bool, texCoord int) *gltf.TextureUse {
		return &gltf.TextureUse{Index: gltf.Add(&g.Textures, gltf.Texture{Source: &image, Sampler: new(samplers[clamp])}), TexCoord: texCoord}
	}
	for i := range looks {
		l := &looks[i]
		texture, light := l.sources()
		material := gltf.Material{Name: l.shader.Name, DoubleSided: l.shader.TwoSided}
		material.PBR.MetallicFactor = new(0.0)
		if image, ok := images[texture]; ok {
			material.PBR.BaseColorTexture = use(image, l.stage.Clamp, 0)
		}
		// glTF has no slot for a lightmap. Readers such as Assimp take the occlusion texture for one.
		if image, ok := images[light]; ok {
			material.OcclusionTexture = use(image, true, 1)
		}
		l.setAlpha(&material)
		g.Materials = append(g.Materials, material)
	}
	return nil
}

// setAlpha comes as near to a shader's blending as glTF can, which neither adds nor multiplies.
func (l *look) setAlpha(material *gltf.Material) {
	stages := l.shader.Stages
	switch {
	case l.stage.AlphaTest == "ge128" || l.stage.AlphaTest == "gt0":
		material.AlphaMode = "MASK"
	case len(stages) == 0 || l.shader.SkyParms || slices.ContainsFunc(stages, func(s shader.Stage) bool { return s.Opaque() }):
	case !slices.ContainsFunc(stages, func(s shader.Stage) bool { return !s.Invisible() }):
		material.AlphaMode, material.PBR.BaseColorFactor = "BLEND", []float64{1, 1, 1, 0}
	case l.stage.Source == shader.SrcAlpha:
		material.AlphaMode = "BLEND"
	default:
		material.AlphaMode, material.PBR.BaseColorFactor = "BLEND", []float64{1, 1, 1, 0.5}
	}
}
