package export

import (
	"cmp"
	"fmt"
	"path"
	"path/filepath"
	"strconv"
	"strings"
	"unicode"

	"github.com/gobsp/gobsp/internal/asset"
	"github.com/gobsp/gobsp/internal/atomicfile"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/render/drawable"
)

// material is one of an OBJ or ASE model, which has a single image.
type material struct {
	name string
	// link is how the model names the image, or empty.
	link string
	// load reads the image, for a model that has copies.
	load func() picture
}

// palette is the materials of a model, and the index of each mesh's own.
type palette struct {
	materials []material
	ofMesh    []int
}

// writeText makes the files of a format whose writer returns one text for each of its Outputs.
func (e *exporter) writeText(write func(palette) [][]byte) error {
	p := e.palette()
	e.Materials = len(p.materials)
	var copies []atomicfile.File
	if e.Links == Copies {
		pictures := make([]picture, len(p.materials))
		if err := e.Pool.For(e.ctx, len(pictures), func(i int) { pictures[i] = p.materials[i].load() }); err != nil {
			return err
		}
		copies = e.linkCopies(p.materials, pictures)
	}
	outputs := Outputs(e.Output)
	for i, text := range write(p) {
		e.Files = append(e.Files, atomicfile.File{Output: outputs[i], Data: text})
	}
	e.Files = append(e.Files, copies...)
	return e.ctx.Err()
}

func (e *exporter) palette() (p palette) {
	known := map[string]int{}
	for i := range e.meshes {
		m := e.materialOf(&e.meshes[i])
		if _, ok := known[m.name]; !ok {
			known[m.name] = len(p.materials)
			p.materials = append(p.materials, m)
		}
		p.ofMesh = append(p.ofMesh, known[m.name])
	}
	return p
}

func (e *exporter) materialOf(m *mesh) material {
	if e.Paint != Textures {
		return e.pageMaterial(m.page)
	}
	name := e.file.Shaders[m.shader].Name
	image := e.imageOf(e.Assets.Shader(name))
	link := "../" + cmp.Or(image, name) + ".tga"
	if e.Links == ShaderNames {
		link = name
	} else if file := e.Assets.Store().FindImage(image); file != nil {
		link = "../" + file.Name
	}
	return material{cmp.Or(plain(name), "noshader"), plain(link), func() picture { return e.texture(image) }}
}

func (e *exporter) pageMaterial(page drawable.LightImage) material {
	if page.Number < 0 {
		return material{name: e.pageName(page), load: func() picture { return picture{} }}
	}
	if e.Paint == Directions {
		page.Number++
	}
	folder := path.Base(e.levelName()) // beside the level
	if e.Links == ShaderNames {
		folder = "maps/" + e.levelName()
	}
	link := asset.PageName(folder, int(page.Number)) + ".tga"
	return material{e.pageName(page), plain(link), func() picture { return e.lightmap(page) }}
}

// pageName keeps a page that a shader draws apart from the one of that number inside the file.
func (e *exporter) pageName(page drawable.LightImage) string {
	name := fmt.Sprintf("lm_%04d", page.Number)
	if page.Image != "" && int(page.Number) < len(e.file.Pages()) {
		return "external_" + name
	}
	return name
}

// linkCopies points the materials at copies of their images, and returns those. The copies lie in one
// folder under harmless names, so that no name in a level can lead out of it.
func (e *exporter) linkCopies(materials []material, pictures []picture) (copies []atomicfile.File) {
	folder := harmless(filepath.Base(stem(e.Output))) + "_images"
	taken := map[string]bool{}
	for i, image := range pictures {
		materials[i].link = ""
		if image.data == nil {
			continue
		}
		name := strings.ToLower(harmless(materials[i].name))
		for taken[name] {
			name += "_"
		}
		taken[name] = true
		extension := map[string]string{"png": ".png", "jpeg": ".jpg"}[image.format]
		materials[i].link = folder + "/" + name + extension
		copies = append(copies, atomicfile.File{Data: image.data, Output: atomicfile.Output{
			Path: filepath.Join(filepath.Dir(e.Output), folder, name+extension), Kind: atomicfile.Kind{Name: "an image", Ending: extension},
		}})
	}
	return copies
}

func harmless(name string) string {
	return strings.Map(func(r rune) rune {
		if r == '-' || unicode.IsLetter(r) || unicode.IsDigit(r) {
			return r
		}
		return '_'
	}, name)
}

// plain keeps a name on its line and inside its quotes, since neither format has escapes.
func plain(name string) string {
	return strings.Map(func(r rune) rune {
		if r == '"' || unicode.IsControl(r) {
			return '_'
		}
		return r
	}, name)
}

// coordinates returns a vertex's place in its material's image. Both formats count from the bottom row.
func (e *exporter) coordinates(v *geom.Vertex) (s, t float64) {
	if e.Paint != Textures {
		return v.Lightmap[0], 1 - v.Lightmap[1]
	}
	return v.ST[0], 1 - v.ST[1]
}

// line appends a line of a keyword and numbers, each with just the digits that give back its 32 bits.
func line(text []byte, keyword string, numbers ...float64) []byte {
	text = append(text, keyword...)
	for _, x := range numbers {
		text = strconv.AppendFloat(append(text, ' '), x, 'f', -1, 32)
	}
	return append(text, '\n')
}

func vectorLine(text []byte, keyword string, v geom.Vec) []byte {
	return line(text, keyword, v.X, v.Y, v.Z)
}
