// Package export writes what a level draws as a model, for other programs and for use as a misc_model.
package export

import (
	"context"
	"fmt"
	"math"
	"path/filepath"
	"strings"

	"github.com/gobsp/gobsp/bsp"
	"github.com/gobsp/gobsp/internal/asset"
	"github.com/gobsp/gobsp/internal/atomicfile"
	"github.com/gobsp/gobsp/internal/diag"
	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/lightscript"
	"github.com/gobsp/gobsp/internal/par"
	"github.com/gobsp/gobsp/internal/query"
	"github.com/gobsp/gobsp/internal/render/drawable"
)

// Format is the extension of a kind of model, in lower case.
type Format string

// The formats that can be written.
const (
	OBJ Format = ".obj"
	ASE Format = ".ase"
	GLB Format = ".glb"
)

// FormatOf returns the format that a path names, and whether it is one that can be written.
func FormatOf(path string) (Format, bool) {
	format := Format(strings.ToLower(filepath.Ext(path)))
	return format, format == OBJ || format == ASE || format == GLB
}

// Paint says what the materials and the texture coordinates of an OBJ or ASE model stand for.
type Paint uint8

// Directions are the pages of a deluxemapped level that follow its pages of light.
const (
	Textures Paint = iota
	Lightmaps
	Directions
)

// Links says how an OBJ or ASE model names its images.
type Links uint8

const (
	// FromMaps gives each image's path among the assets, as seen from the folder maps.
	FromMaps Links = iota
	// ShaderNames gives the shader's name, which is what a misc_model needs.
	ShaderNames
	// Copies writes the images into a folder beside the model.
	Copies
)

// Options says what to write.
type Options struct {
	// Level is the path of the .bsp, and Output that of the model, whose extension gives the format.
	Level, Output string
	Assets        *asset.Library
	Pool          par.Pool
	// Pages are the files of the external lightmaps that lie beside the level. They win over those among the assets.
	Pages [][]byte
	// Scale multiplies the positions, unless it is 0.
	Scale     float64
	NoPatches bool
	Paint     Paint
	Links     Links
}

// Result is a model's files, with the model first.
type Result struct {
	Files                []atomicfile.File
	Triangles, Materials int
	// SkippedPatches counts the patches that Options.NoPatches has left out.
	SkippedPatches int
}

// mesh is one surface, in the level's own axes. Its triangles run anticlockwise from the front.
type mesh struct {
	entity, model, surface int
	shader                 int32
	// page holds the steady light. Its number is bsp.VertexLit if there is none.
	page      drawable.LightImage
	vertices  []geom.Vertex
	triangles [][3]int32
}

// name is the one that q3map2 gives to the surface.
func (m *mesh) name() string { return fmt.Sprintf("mat%dmodel%dsurf%d", m.shader, m.model, m.surface) }

// exporter holds one model while it is made.
type exporter struct {
	Options
	Result
	ctx context.Context
	log *diag.Log
	// file has the shaders that the mapper chose, and lit the copies that were generated to draw its light.
	file, lit *bsp.File
	entities  []bsp.Entity
	meshes    []mesh
	gain      drawable.Gain
}

// Outputs returns the files that are known before a model is made. A text file replaces only an earlier
// export, since a model that somebody made may well have its level's name.
func Outputs(path string) []atomicfile.Output {
	text := func(path, start string) atomicfile.Output {
		return atomicfile.Output{Path: path, Kind: atomicfile.Kind{Name: "a model that gobsp exported", Start: start}}
	}
	switch format, _ := FormatOf(path); format {
	case OBJ:
		return []atomicfile.Output{text(path, objStart), text(stem(path)+".mtl", objStart)}
	case ASE:
		return []atomicfile.Output{text(path, aseStart)}
	default:
		return []atomicfile.Output{{Path: path, Kind: atomicfile.Kind{Name: "a .glb file", Ending: string(GLB)}}}
	}
}

// Model makes the files of a valid level's model.
func Model(ctx context.Context, file *bsp.File, options Options, log *diag.Log) (Result, error) {
	entities, err := file.Entities()
	if err != nil {
		return Result{}, fmt.Errorf("%s: %w", options.Level, err)
	}
	e := &exporter{Options: options, ctx: ctx, log: log, file: lightscript.WithOriginals(file, options.Assets.Store()), lit: file, entities: entities}
	e.gain = drawable.GainOf(entities, options.Assets.Game())
	e.gather()
	if e.Triangles > maxTriangles {
		return Result{}, fmt.Errorf("%s draws over %d triangles with all its brush entities, which is the limit for a model", options.Level, maxTriangles)
	}
	if len(e.meshes) == 0 {
		return Result{}, fmt.Errorf("%s draws no triangles, so there is nothing to export", options.Level)
	}
	switch format, _ := FormatOf(options.Output); format {
	case OBJ:
		err = e.writeText(e.obj)
	case ASE:
		err = e.writeText(e.ase)
	default:
		err = e.writeGLB()
	}
	return e.Result, err
}

// maxTriangles bounds a model, since any number of entities may share their surfaces.
const maxTriangles = 8 << 20

// gather collects the surfaces of the world and of each brush entity, where the game first puts it.
func (e *exporter) gather() {
	e.addModel(0, 0, geom.Vec{})
	level := query.Compiled{File: e.file}
	for number, entity := range e.entities {
		if model, _ := level.ModelOf(entity); model > 0 && e.Triangles <= maxTriangles {
			e.addModel(number, model, query.Origin(entity))
		}
	}
}

func (e *exporter) addModel(entity, model int, origin geom.Vec) {
	surfaces := e.file.Models[model].Surfaces
	for index := surfaces.First; index < surfaces.End(); index++ {
		s := &e.file.Surfaces[index]
		// A patch that is not drawn is there for collision.
		if s.Type == bsp.Flare || s.Type == bsp.Patch && query.Flagged(e.file, s.Shader, bsp.SurfaceNoDraw) {
			continue
		}
		if s.Type == bsp.Patch && e.NoPatches {
			e.SkippedPatches++
			continue
		}
		vertices, indices := query.Mesh(e.file, s)
		if len(indices) < 3 {
			continue
		}
		m := mesh{entity: entity, model: model, surface: int(index), shader: s.Shader, page: e.pageOf(&e.lit.Surfaces[index]), vertices: vertices}
		for i := range vertices {
			e.place(&vertices[i], origin)
		}
		for i := 0; i+2 < len(indices); i += 3 {
			m.triangles = append(m.triangles, [3]int32{indices[i], indices[i+2], indices[i+1]})
		}
		e.Triangles += len(m.triangles)
		e.meshes = append(e.meshes, m)
	}
}

func (e *exporter) pageOf(s *bsp.Surface) drawable.LightImage {
	page := drawable.LightImage{Number: s.Lightmap, Gain: e.gain}
	// A page that a shader draws has no directions.
	if e.Paint != Directions {
		page = drawable.ReadScripted(e.Assets.Shader(e.lit.Shaders[s.Shader].Name), page, e.Assets.Game()).Steady
	}
	if page.Number < 0 || s.Type == bsp.TriangleSoup {
		return drawable.LightImage{Number: bsp.VertexLit}
	}
	return page
}

// place moves a vertex into the world. It also mends what readers of models refuse and released levels hold:
// coordinates that are no numbers, and normals with no length.
func (e *exporter) place(v *geom.Vertex, origin geom.Vec) {
	v.Position = v.Position.Add(origin)
	if e.Scale != 0 {
		v.Position = v.Position.Scale(e.Scale)
	}
	for _, x := range []*float64{&v.ST[0], &v.ST[1], &v.Lightmap[0], &v.Lightmap[1]} {
		if math.IsNaN(*x) || math.IsInf(*x, 0) {
			*x = 0
		}
	}
	if length := v.Normal.Len(); length > 0 && !math.IsInf(length, 0) {
		v.Normal = v.Normal.Unit()
	} else {
		v.Normal = geom.V(0, 0, 1)
	}
}

// yUp turns the level's axes into those of OBJ and glTF.
func yUp(v geom.Vec) geom.Vec { return geom.V(v.X, v.Z, 0-v.Y) }

func stem(path string) string { return strings.TrimSuffix(path, filepath.Ext(path)) }

// levelName returns the name under which the game knows the level.
func (e *exporter) levelName() string { return e.Assets.Store().LevelName(e.Level) }
