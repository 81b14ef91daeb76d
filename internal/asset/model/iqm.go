package model

import (
	"bytes"
	"errors"
	"fmt"

	"github.com/gobsp/gobsp/internal/gltf"
)

const iqmVersion = 2

// iqmHeader is the start of an Inter-Quake Model's header. The rest is about its animations.
type iqmHeader struct {
	Magic                                                    [16]byte
	Version, FileSize, Flags, Text, TextAt, Meshes, MeshesAt int32
	Arrays, Vertices, ArraysAt, Triangles, TrianglesAt       int32
}

type iqmMesh struct{ Name, Material, FirstVertex, Vertices, FirstTriangle, Triangles int32 }

// iqmArray holds one attribute of all the vertices, each of Size numbers.
type iqmArray struct{ Attribute, Flags, Format, Size, At int32 }

// The attributes that a map needs, and the formats that exporters give them.
const (
	iqmPosition, iqmST, iqmNormal, iqmColor = 0, 1, 2, 6
	iqmByte, iqmFloat                       = 1, 7
)

// readIQM returns the model in its bind pose.
func readIQM(data []byte) ([]Mesh, error) {
	header, err := record[iqmHeader](data, 0)
	switch {
	case !bytes.HasPrefix(data, []byte("INTERQUAKEMODEL\x00")):
		return nil, errors.New("the file is not an IQM")
	case err != nil:
		return nil, err
	case header.Version != iqmVersion:
		return nil, fmt.Errorf("the IQM has version %d, not %d", header.Version, iqmVersion)
	case header.Triangles > maxTriangles || header.Meshes > maxTriangles || header.Vertices > maxPoints:
		return nil, errTooLarge
	}
	text, errText := records[byte](data, int64(header.TextAt), header.Text)
	meshes, errMeshes := records[iqmMesh](data, int64(header.MeshesAt), header.Meshes)
	triangles, errTriangles := records[[3]uint32](data, int64(header.TrianglesAt), header.Triangles)
	if errors.Join(errText, errMeshes, errTriangles) != nil {
		return nil, errDamaged
	}
	total := 0
	for _, mesh := range meshes {
		if min(mesh.FirstTriangle, mesh.Triangles) < 0 || mesh.Triangles > header.Triangles-mesh.FirstTriangle {
			return nil, errDamaged
		}
		// Meshes may share triangles.
		total += int(mesh.Triangles)
		if total > maxTriangles {
			return nil, errTooLarge
		}
	}
	if total == 0 {
		return nil, nil
	}
	arrays, err := header.attributes(data)
	if err != nil {
		return nil, err
	}
	var w welder
	for _, mesh := range meshes {
		name, material := iqmText(text, mesh.Name), iqmText(text, mesh.Material)
		for _, c := range triangles[mesh.FirstTriangle:][:mesh.Triangles] {
			if max(c[0], c[1], c[2]) >= uint32(header.Vertices) {
				return nil, errNoVertex
			}
			// The file's triangles are clockwise.
			t := triangle{arrays.vertex(int(c[0])), arrays.vertex(int(c[2])), arrays.vertex(int(c[1]))}
			if !t.inRange() {
				return nil, errOutOfRange
			}
			w.add(name, material, t)
		}
	}
	return w.meshes, nil
}

func (h *iqmHeader) attributes(data []byte) (all attributes, err error) {
	const mostArrays = 256
	arrays, err := records[iqmArray](data, int64(h.ArraysAt), min(h.Arrays, mostArrays))
	if err != nil {
		return all, err
	}
	wanted := map[int32]*array{iqmPosition: &all.positions, iqmST: &all.sts, iqmNormal: &all.normals, iqmColor: &all.colors}
	for _, a := range arrays {
		into := wanted[a.Attribute]
		if into == nil {
			continue
		}
		kind, known := map[int32]gltf.ComponentType{iqmByte: gltf.UnsignedByte, iqmFloat: gltf.Float}[a.Format]
		if !known || a.Size < 1 || a.Size > 4 {
			return all, fmt.Errorf("vertex array %d has %d numbers of format %d, and only up to 4 floats or unsigned bytes are read", a.Attribute, a.Size, a.Format)
		}
		*into = array{kind: kind, width: int(a.Size), count: int(h.Vertices), normalized: a.Attribute == iqmColor}
		if err := into.locate(data, int(a.At), 0); err != nil {
			return all, err
		}
	}
	if all.positions.count == 0 {
		return all, errors.New("the IQM has no positions")
	}
	return all, nil
}

func iqmText(text []byte, at int32) string {
	const longest = 256
	if at < 0 || int(at) >= len(text) {
		return ""
	}
	name, _, _ := bytes.Cut(text[at:min(int(at)+longest, len(text))], []byte{0})
	return string(name)
}
