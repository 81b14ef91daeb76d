package model

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/gobsp/gobsp/internal/savedtext"
)

// gltfDocument is the part of a glTF 2.0 file's JSON that a map needs.
type gltfDocument struct {
	Asset                              struct{ Version string }
	ExtensionsUsed, ExtensionsRequired []string
	Scene                              int
	Scenes                             []struct{ Nodes []int }
	Nodes                              []gltfNode
	Meshes                             []gltfMesh
	Accessors                          []gltfAccessor
	BufferViews                        []struct{ Buffer, ByteOffset, ByteLength, ByteStride int }
	Buffers                            []struct{ URI string }
	Materials                          []gltfMaterial
	Textures                           []struct{ Source *int }
	Images                             []gltfImage
}

type gltfNode struct {
	Name     string
	Children []int
	Mesh     *int
	// Matrix is in columns, and Rotation is a quaternion with its real part last.
	Matrix      *[16]float64
	Translation [3]float64
	Rotation    *[4]float64
	Scale       *[3]float64
}

type gltfMesh struct {
	Name       string
	Primitives []gltfPrimitive
}

type gltfPrimitive struct {
	Attributes              map[string]int
	Indices, Material, Mode *int
}

type gltfAccessor struct {
	gltfSlice
	Type       string
	Count      int
	Normalized bool
	Sparse     *struct {
		Count           int
		Indices, Values gltfSlice
	}
}

// gltfSlice says where some numbers start.
type gltfSlice struct {
	BufferView    *int
	ByteOffset    int
	ComponentType numberKind
}

type gltfMaterial struct {
	Name                 string
	PBRMetallicRoughness struct{ BaseColorTexture *gltfTextureUse }
	Extensions           struct {
		Glossy struct{ DiffuseTexture *gltfTextureUse } `json:"KHR_materials_pbrSpecularGlossiness"`
	}
}

type gltfTextureUse struct {
	Index, TexCoord int
	Extensions      struct {
		Transform *struct {
			Offset   [2]float64
			Rotation float64
			Scale    *[2]float64
			TexCoord *int
		} `json:"KHR_texture_transform"`
	}
}

type gltfImage struct {
	Name, URI  string
	BufferView *int
}

// A few bytes of JSON can become a large record, so its punctuation is counted before it is decoded.
const maxGLTFObjects, maxGLTFValues = 1 << 18, 1 << 21

var errGLTF1 = errors.New("the file is glTF 1, and only glTF 2 is read")

// parseGLTF takes either form of the file, whatever its name. Only a GLB has a buffer of its own.
func parseGLTF(data []byte) (document *gltfDocument, buffer []byte, err error) {
	if bytes.HasPrefix(data, []byte("glTF")) {
		data, buffer, err = splitGLB(data)
		if err != nil {
			return nil, nil, err
		}
	}
	// Some exporters pad the JSON with NULs.
	text := strings.TrimRight(savedtext.Decode(data), "\x00\x1a")
	if strings.Count(text, "{") > maxGLTFObjects || strings.Count(text, ",") > maxGLTFValues {
		return nil, nil, fmt.Errorf("the glTF has more than %d objects or %d values", maxGLTFObjects, maxGLTFValues)
	}
	document = &gltfDocument{}
	err = json.Unmarshal([]byte(text), document)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return nil, nil, fmt.Errorf("line %d: the file is not glTF's JSON: %w", lineAt(text, syntax.Offset), err)
	}
	wrong, mistyped := errors.AsType[*json.UnmarshalTypeError](err)
	// Early files give their version as a number, or not at all. Their lists are objects.
	if strings.HasPrefix(document.Asset.Version, "1") || mistyped && document.Asset.Version == "" && wrong.Value == "object" {
		return nil, nil, errGLTF1
	}
	if mistyped {
		return nil, nil, fmt.Errorf("line %d: glTF 2 has no %.40s at %.80q", lineAt(text, wrong.Offset), wrong.Value, wrong.Field)
	}
	if err != nil {
		return nil, nil, err
	}
	return document, buffer, document.check()
}

func lineAt(text string, offset int64) int {
	return 1 + strings.Count(text[:min(int(offset), len(text))], "\n")
}

func splitGLB(data []byte) (text, buffer []byte, err error) {
	const headerSize, chunkHeaderSize = 12, 8
	if len(data) < headerSize+chunkHeaderSize {
		return nil, nil, errDamaged
	}
	if binary.LittleEndian.Uint32(data[4:]) == 1 {
		return nil, nil, errGLTF1
	}
	for rest := data[headerSize:]; len(rest) >= chunkHeaderSize && buffer == nil; {
		size, kind := int64(binary.LittleEndian.Uint32(rest)), string(rest[4:chunkHeaderSize])
		rest = rest[chunkHeaderSize:]
		switch {
		case size > int64(len(rest)):
			return nil, nil, errDamaged
		case kind == "JSON":
			text = rest[:size]
		case kind == "BIN\x00":
			buffer = rest[:size]
		}
		rest = rest[size:]
	}
	return text, buffer, nil
}

// check refuses a file whose triangles would be wrong without an extension that has no reader here.
func (d *gltfDocument) check() error {
	if !strings.HasPrefix(d.Asset.Version, "2") {
		return fmt.Errorf("the file gives its version as %.20q, and only glTF 2 is read", d.Asset.Version)
	}
	const instancing = "EXT_mesh_gpu_instancing"
	needed := d.ExtensionsRequired
	if slices.Contains(d.ExtensionsUsed, instancing) {
		needed = append(needed, instancing)
	}
	for _, name := range needed {
		harmless := func(start string) bool { return strings.HasPrefix(name, start) }
		if !slices.ContainsFunc([]string{"KHR_materials_", "KHR_texture_", "EXT_texture_", "KHR_technique", "KHR_lights_", "KHR_mesh_quantization"}, harmless) {
			return fmt.Errorf("the glTF needs the extension %.60q; export it without compression or instancing", name)
		}
	}
	return nil
}

// gltfItem follows a reference.
func gltfItem[T any](list []T, i int, kind string) (*T, error) {
	if i < 0 || i >= len(list) {
		return nil, fmt.Errorf("the glTF names %s %d, of %d", kind, i, len(list))
	}
	return &list[i], nil
}
