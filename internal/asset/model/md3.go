package model

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"math"

	"github.com/gobsp/gobsp/internal/geom"
)

const (
	md3Version = 15
	// md3Unit is the length of one step of a vertex's coordinate.
	md3Unit = 1.0 / 64
)

type md3Header struct {
	Magic                                 [4]byte
	Version                               int32
	Name                                  [64]byte
	Flags, Frames, Tags, Surfaces, Skins  int32
	FramesAt, TagsAt, SurfacesAt, FileEnd int32
}

// md3Surface has offsets that count from its own start.
type md3Surface struct {
	Magic                                         [4]byte
	Name                                          [64]byte
	Flags, Frames, Shaders, Vertices, Triangles   int32
	TrianglesAt, ShadersAt, STAt, VerticesAt, End int32
}

type md3Vertex struct {
	X, Y, Z        int16
	FromUp, Around uint8
}

func readMD3(data []byte, frame int) ([]Mesh, error) {
	header, err := record[md3Header](data, 0)
	switch {
	case !bytes.HasPrefix(data, []byte("IDP3")):
		return nil, errors.New("the file is not an MD3")
	case err != nil:
		return nil, err
	case header.Version != md3Version:
		return nil, fmt.Errorf("the MD3 has version %d, not %d", header.Version, md3Version)
	case frame < 0 || frame >= int(header.Frames):
		return nil, fmt.Errorf("there is no frame %d: the MD3 has %d, counted from 0", frame, header.Frames)
	}
	return readSurfaces[md3Surface](data, header.SurfacesAt, header.Surfaces, frame)
}

// A surfaceHeader is that of an MD3 or an MDC.
type surfaceHeader interface {
	base() md3Surface
	mesh(data []byte, frame int) (Mesh, error)
}

func readSurfaces[Header surfaceHeader](data []byte, first, count int32, frame int) ([]Mesh, error) {
	var meshes []Mesh
	var triangles, points int64
	at := int64(first)
	for range count {
		header, err := record[Header](data, at)
		surface := header.base()
		if err != nil || int(surface.End) < binary.Size(header) || int64(surface.End) > int64(len(data))-at {
			return nil, errDamaged
		}
		triangles, points = triangles+int64(surface.Triangles), points+int64(surface.Vertices)
		if triangles > maxTriangles || points > maxPoints {
			return nil, errTooLarge
		}
		mesh, err := header.mesh(data[at:at+int64(surface.End)], frame)
		if err != nil {
			return nil, fmt.Errorf("surface %q: %w", beforeNUL(surface.Name), err)
		}
		if len(mesh.Indexes) > 0 {
			meshes = append(meshes, mesh)
		}
		at += int64(surface.End)
	}
	return meshes, nil
}

func (s md3Surface) base() md3Surface { return s }

func (s md3Surface) mesh(data []byte, frame int) (Mesh, error) {
	mesh := Mesh{Name: beforeNUL(s.Name)}
	frameAt := int64(s.VerticesAt) + int64(frame)*int64(s.Vertices)*int64(binary.Size(md3Vertex{}))
	shaders, errShaders := records[[64]byte](data, int64(s.ShadersAt), min(s.Shaders, 1))
	triangles, errTriangles := records[[3]int32](data, int64(s.TrianglesAt), s.Triangles)
	sts, errST := records[[2]float32](data, int64(s.STAt), s.Vertices)
	vertices, errVertices := records[md3Vertex](data, frameAt, s.Vertices)
	if errors.Join(errShaders, errTriangles, errST, errVertices) != nil {
		return mesh, errDamaged
	}
	if len(shaders) > 0 {
		mesh.Material = beforeNUL(shaders[0])
	}
	mesh.Vertices = make([]geom.Vertex, len(vertices))
	for i, v := range vertices {
		mesh.Vertices[i] = geom.Vertex{
			Position: geom.V(float64(v.X), float64(v.Y), float64(v.Z)).Scale(md3Unit),
			Normal:   v.normal(), ST: [2]float64{finite(sts[i][0]), finite(sts[i][1])}, Color: white(),
		}
	}
	for _, triangle := range triangles {
		if min(triangle[0], triangle[1], triangle[2]) < 0 || max(triangle[0], triangle[1], triangle[2]) >= s.Vertices {
			return mesh, errNoVertex
		}
		mesh.Indexes = append(mesh.Indexes, triangle[:]...)
	}
	return mesh, nil
}

func (v md3Vertex) normal() geom.Vec {
	const step = 360.0 / 256
	out, up := geom.SinCosDegrees(float64(v.FromUp) * step)
	sin, cos := geom.SinCosDegrees(float64(v.Around) * step)
	return geom.V(float64(cos*out), float64(sin*out), up)
}

// finite reads as 0 the NaN that exporters leave on vertices with no mapping.
func finite[T float32 | float64](x T) float64 {
	if math.Abs(float64(x)) <= maxMagnitude {
		return float64(x)
	}
	return 0
}

// records decodes count values at an offset, and allocates only once it knows that they are there.
func records[T any](data []byte, at int64, count int32) ([]T, error) {
	if count == 0 {
		return nil, nil
	}
	if at < 0 || count < 0 || int64(count)*int64(binary.Size(new(T))) > int64(len(data))-at {
		return nil, errDamaged
	}
	values := make([]T, count)
	_, err := binary.Decode(data[at:], binary.LittleEndian, values)
	return values, err
}

func record[T any](data []byte, at int64) (value T, err error) {
	values, err := records[T](data, at, 1)
	if err != nil {
		return value, err
	}
	return values[0], nil
}

func beforeNUL(name [64]byte) string {
	text, _, _ := bytes.Cut(name[:], []byte{0})
	return string(text)
}
