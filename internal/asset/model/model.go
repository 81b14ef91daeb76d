// Package model reads the meshes that a misc_model places: glTF, GLB, IQM, MD3, MDC, ASE and OBJ.
package model

import (
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/savedtext"
)

// Model is a set of meshes, with Z up.
type Model struct {
	Meshes []Mesh
	// Images are those that the file holds. Each is the Material of some meshes.
	Images []Image
}

// Mesh is the triangles of one material.
type Mesh struct {
	// Name is that of the surface or object, by which a skin can find it.
	Name string
	// Material is a full shader name, with no extension.
	Material string
	// Vertices have unit normals, and t runs down the image. They are white where the file has no colours.
	Vertices []geom.Vertex
	// Indexes has three entries for each triangle, clockwise as seen from its front.
	Indexes []int32
}

// ReadFile returns the content of an asset.
type ReadFile func(name string) ([]byte, error)

// ErrFormat is the error for a kind of model that has no reader.
var ErrFormat = errors.New("only glTF, GLB, IQM, MD3, MDC, ASE and OBJ models can be read")

// Limits on one model, far above real use.
const (
	maxTriangles = 1 << 20
	maxPoints    = 3 * maxTriangles
	// maxMagnitude keeps products of coordinates finite.
	maxMagnitude = 1e9
)

var (
	errTooLarge   = fmt.Errorf("the model has more than %d triangles or %d points", maxTriangles, maxPoints)
	errDamaged    = errors.New("the file is cut short or damaged")
	errNoVertex   = errors.New("a triangle names a vertex that does not exist")
	errOutOfRange = errors.New("a vertex has a position that is no number within ±1e9")
)

// Read loads a model, and the files that go with it: a default skin, an OBJ's materials or a glTF's buffers.
// Only MD3 and MDC have frames. An error from read for the model itself is returned as it is.
func Read(name string, frame int, read ReadFile) (*Model, error) {
	name = slashed(name)
	data, err := read(name)
	if err != nil {
		return nil, err
	}
	var meshes []Mesh
	var images []Image
	switch strings.ToLower(path.Ext(name)) {
	case ".md3":
		meshes, err = readMD3(data, frame)
		wearDefaultSkin(meshes, name, read)
	case ".mdc":
		meshes, err = readMDC(data, frame)
		wearDefaultSkin(meshes, name, read)
	case ".iqm":
		meshes, err = readIQM(data)
		wearDefaultSkin(meshes, name, read)
	case ".gltf", ".glb":
		meshes, images, err = readGLTF(data, name, read)
	case ".ase":
		meshes, err = readASE(savedtext.Decode(data))
	case ".obj":
		meshes, err = readOBJ(savedtext.Decode(data), name, read)
	default:
		err = ErrFormat
	}
	if err != nil {
		return nil, err
	}
	if len(meshes) == 0 {
		return nil, errors.New("the model has no triangles")
	}
	for i := range meshes {
		meshes[i].Material = shaderName(meshes[i].Material, name)
	}
	return &Model{meshes, images}, nil
}

func white() [4]float64 { return [4]float64{255, 255, 255, 255} }

// Placed returns transformed copies of the vertices and the indexes.
func (m *Mesh) Placed(transform geom.Transform) ([]geom.Vertex, []int32) {
	vertices, indexes := slices.Clone(m.Vertices), slices.Clone(m.Indexes)
	for i := range vertices {
		v := &vertices[i]
		v.Position, v.Normal = transform.Point(v.Position), transform.Normal(v.Normal)
	}
	if transform.Mirrors() {
		slices.Reverse(indexes)
	}
	return vertices, indexes
}
