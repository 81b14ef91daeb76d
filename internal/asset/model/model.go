// Package model reads the meshes that a misc_model places: MD3, ASE and OBJ.
package model

import (
	"errors"
	"fmt"
	"path"
	"strings"

	"github.com/gobsp/gobsp/internal/geom"
	"github.com/gobsp/gobsp/internal/savedtext"
)

// Model is a set of meshes, with Z up.
type Model struct {
	Meshes []Mesh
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
var ErrFormat = errors.New("only MD3, ASE and OBJ models can be read")

// Limits on one model, far above real use.
const (
	maxTriangles = 1 << 20
	maxPoints    = 3 * maxTriangles
	// maxMagnitude keeps products of coordinates finite.
	maxMagnitude = 1e9
)

var errTooLarge = fmt.Errorf("the model has more than %d triangles or %d points", maxTriangles, maxPoints)

// Read loads a model, and the files that go with it: an MD3's default skin and an OBJ's materials.
// Only MD3 has frames. An error from read for the model itself is returned as it is.
func Read(name string, frame int, read ReadFile) (*Model, error) {
	name = slashed(name)
	data, err := read(name)
	if err != nil {
		return nil, err
	}
	var meshes []Mesh
	switch strings.ToLower(path.Ext(name)) {
	case ".md3":
		if meshes, err = readMD3(data, frame); err == nil {
			wearDefaultSkin(meshes, name, read)
		}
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
	return &Model{meshes}, nil
}

func white() [4]float64 { return [4]float64{255, 255, 255, 255} }
