package model

import (
	"cmp"
	"math"
	"path"
	"strings"

	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/gltf"
)

// gltfLook is what a material means for its triangles.
type gltfLook struct {
	shader string
	// texCoord is the set of texture coordinates that the image uses.
	texCoord int
	mapping  stMap
}

// look takes nil for a primitive without a material.
func (r *gltfReader) look(number *int) (gltfLook, error) {
	look := gltfLook{mapping: sameST()}
	if number == nil {
		return look, nil
	}
	source, err := gltfItem(r.Materials, *number, "material")
	if err != nil {
		return look, err
	}
	m := material{name: source.Name}
	if use := cmp.Or(source.PBR.BaseColorTexture, source.Extensions.Glossy.DiffuseTexture); use != nil {
		look.texCoord, look.mapping = mappingOf(use)
		if !m.namesShader() {
			m.image, err = r.imageName(use.Index)
		}
	}
	look.shader = m.shader()
	return look, err
}

func mappingOf(use *gltf.TextureUse) (texCoord int, mapping stMap) {
	t := use.Extensions.Transform
	if t == nil {
		return use.TexCoord, sameST()
	}
	scale := *cmp.Or(t.Scale, &[2]float64{1, 1})
	x, y := finite(scale[0]), finite(scale[1])
	sin, cos := geom.SinCosDegrees(float64(finite(t.Rotation) * (180 / math.Pi)))
	return *cmp.Or(t.TexCoord, &use.TexCoord), stMap{
		geom.V(float64(cos*x), float64(sin*y), finite(t.Offset[0])),
		geom.V(float64(-sin*x), float64(cos*y), finite(t.Offset[1])),
	}
}

// imageName returns the file of a texture's image, or "" if it has none that an engine could load.
func (r *gltfReader) imageName(number int) (string, error) {
	texture, err := gltfItem(r.Textures, number, "texture")
	if err != nil || texture.Source == nil {
		return "", err
	}
	if name, known := r.imageNames[*texture.Source]; known {
		return name, nil
	}
	image, err := gltfItem(r.Images, *texture.Source, "image")
	if err != nil {
		return "", err
	}
	var name string
	if image.BufferView != nil || isDataURI(image.URI) {
		name, err = r.embeddedName(image)
	} else {
		name, err = r.externalName(unescaped(image.URI))
	}
	r.imageNames[*texture.Source] = name
	return name, err
}

// externalName takes a path from the model's folder, as glTF means it, if the image is there. Otherwise
// the path counts as in any other format, which is all that q3map2 does.
func (r *gltfReader) externalName(name string) (string, error) {
	if !strings.Contains(name, "/") {
		return name, nil
	}
	beside := path.Join(path.Dir(r.name), name)
	if data, err := r.read(beside); err == nil {
		return beside, r.spend(len(data))
	}
	return name, nil
}

func (r *gltfReader) embeddedName(source *gltf.Image) (name string, err error) {
	var data []byte
	if source.BufferView != nil {
		data, _, err = r.view(*source.BufferView)
		err = cmp.Or(err, r.spend(len(data)))
	} else {
		data, err = r.load(source.URI)
	}
	if err != nil {
		return "", err
	}
	image, ok := newImage(cmp.Or(source.Name, path.Base(r.name)), data)
	if ok {
		r.images = append(r.images, image)
	}
	return image.Name, nil
}
